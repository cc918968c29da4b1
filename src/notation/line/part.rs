//! A piece of a line: a phrase, a mark, or a number with the words that go with it.

use crate::base::diagnostic::Span;
use crate::catalogue::{Meaning, Points, Term, TermSet};
use crate::lexer::{Figure, Mark};
use crate::notation::facts::{Count, Guns, Piece, Position, UnitWord, Value};
use crate::notation::senses;

#[derive(Clone, Copy, Debug)]
pub enum Role {
    Word(Meaning),
    Unknown,
    Surname,
    Quoted,
    /// A number among a line's phrases. [`roles`](super::roles) gives each one of the roles below.
    Number(Figure),
    /// A number that belongs to the name, such as a regiment's.
    Ordinal,
    /// A date, or a scale such as `28mm`, which belongs to the name too.
    Aside,
    /// A number with its meaning, a clause that was set aside, or a spreadsheet's cell.
    Fact(Value),
    Guns {
        piece: Piece,
        is_plural: bool,
    },
    Mark(Mark),
}

#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub role: Role,
    pub span: Span,
}

impl Part {
    pub(super) fn mark(mark: Mark, span: Span) -> Part {
        Part {
            role: Role::Mark(mark),
            span,
        }
    }

    pub fn word(&self) -> Option<&Meaning> {
        match &self.role {
            Role::Word(meaning) => Some(meaning),
            _ => None,
        }
    }

    pub fn value(&self) -> Option<Value> {
        match self.role {
            Role::Fact(value) => Some(value),
            _ => None,
        }
    }

    /// Whether it is a known word, and its meaning passes the test.
    pub fn means(&self, is: impl Fn(&Meaning) -> bool) -> bool {
        self.word().is_some_and(is)
    }

    /// Whether any fact that it gives passes the test.
    pub fn gives(&self, is: impl Fn(Value) -> bool) -> bool {
        match self.role {
            Role::Word(word) => {
                let mut passes = false;
                senses::each_sense(&word, |value| passes |= is(value));
                passes
            }
            Role::Guns { piece, is_plural } => is(Value::Guns(Guns::uncounted(piece, is_plural))),
            _ => self.value().is_some_and(is),
        }
    }

    pub fn has(&self, term: Term) -> bool {
        self.means(|meaning| meaning.has(term))
    }

    pub fn is_plural_of(&self, term: Term) -> bool {
        self.has(term) && self.has(Term::Plural)
    }

    pub fn has_any(&self, terms: &[Term]) -> bool {
        self.meets(TermSet::of(terms))
    }

    pub fn meets(&self, terms: TermSet) -> bool {
        self.means(|meaning| meaning.terms.meets(terms))
    }

    pub fn is(&self, mark: Mark) -> bool {
        matches!(self.role, Role::Mark(own) if own == mark)
    }

    pub fn is_any(&self, marks: &[Mark]) -> bool {
        marks.iter().any(|&mark| self.is(mark))
    }

    pub fn is_bracket(&self) -> bool {
        self.is_any(&[Mark::Open, Mark::Close])
    }

    pub fn is_mark(&self) -> bool {
        matches!(self.role, Role::Mark(_))
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.role, Role::Unknown)
    }

    pub fn is_quoted(&self) -> bool {
        matches!(self.role, Role::Quoted)
    }

    pub fn is_ordinal(&self) -> bool {
        matches!(
            self.role,
            Role::Ordinal | Role::Fact(Value::BattalionNumber)
        )
    }

    pub fn is_guns(&self) -> bool {
        matches!(self.role, Role::Guns { .. })
    }

    pub fn count(&self) -> Option<Count> {
        match self.role {
            Role::Fact(Value::Count(count)) => Some(count),
            _ => None,
        }
    }

    pub fn is_count(&self) -> bool {
        self.count().is_some()
    }

    /// The 3 of `3 battalions`, but not that of `3 x`.
    pub fn is_plain_count(&self) -> bool {
        self.count().is_some_and(|count| !count.multiplies())
    }

    pub fn points(&self) -> Option<Points> {
        match self.value()? {
            Value::Points { points, .. } => Some(points),
            _ => None,
        }
    }

    pub fn is_points(&self) -> bool {
        self.points().is_some()
    }

    pub fn is_men(&self) -> bool {
        matches!(self.role, Role::Fact(Value::Men(_)))
    }

    pub fn is_harmless(&self) -> bool {
        matches!(self.role, Role::Fact(Value::Harmless))
    }

    /// A year, a fuller date, or a scale such as `28mm`.
    pub fn is_date_or_scale(&self) -> bool {
        matches!(self.role, Role::Aside | Role::Fact(Value::Year(_)))
    }

    pub fn bare_position(&self) -> Option<Position> {
        match self.role {
            Role::Fact(Value::Bare(bare)) => Some(bare.position),
            _ => None,
        }
    }

    pub fn is_bare(&self) -> bool {
        self.bare_position().is_some()
    }

    /// Whether it is a bare number in this position.
    pub fn is_bare_at(&self, position: Position) -> bool {
        self.bare_position() == Some(position)
    }

    pub fn possible_figures(&self) -> Option<u32> {
        self.value()?.possible_figures()
    }

    /// Figures, men or bases.
    pub fn is_size(&self) -> bool {
        self.value().is_some_and(Value::is_size)
    }

    /// A size, or a bare number that may be one.
    pub fn may_be_size(&self) -> bool {
        self.value().is_some_and(Value::may_be_size)
    }

    /// A size, a count or a calibre, or a bare number that may be one of them.
    pub fn is_amount(&self) -> bool {
        self.is_guns() || self.value().is_some_and(Value::is_amount)
    }

    pub fn is_amount_or_ordinal(&self) -> bool {
        self.is_amount() || self.is_ordinal()
    }

    /// An amount that says what it is.
    pub fn is_worded_amount(&self) -> bool {
        self.is_amount() && !self.is_bare()
    }

    /// Whether it says what troops are, or how good.
    pub fn is_troop_word(&self) -> bool {
        self.is_guns()
            || self.means(Meaning::is_troop_word)
            || self.value().is_some_and(Value::is_troop_word)
    }

    /// A troop word other than a grade such as `raw`, which may as well describe a general.
    pub fn is_sure_troop_word(&self) -> bool {
        self.is_troop_word() && !self.has(Term::VagueGrade)
    }

    /// `Hussars`, `veteran` or `battalion`.
    pub fn is_troop_or_unit_word(&self) -> bool {
        self.is_troop_word() || self.is_unit_word()
    }

    pub fn is_troops_or_amount(&self) -> bool {
        self.is_troop_or_unit_word() || self.is_amount()
    }

    pub fn is_troop_noun(&self) -> bool {
        self.gives(Value::is_troop_noun)
    }

    pub fn is_cavalry_type(&self) -> bool {
        self.means(|word| word.cavalry.is_some())
    }

    /// The first word of `profile "Guard"` or `nation "Ruritania"`.
    pub fn takes_quotation(&self) -> bool {
        self.has_any(&[Term::Profile, Term::Nation])
    }

    pub fn is_nation(&self) -> bool {
        self.means(|word| word.nation.is_some())
    }

    pub fn unit_word(&self) -> Option<UnitWord> {
        self.word().and_then(senses::unit_word)
    }

    pub fn is_unit_word(&self) -> bool {
        self.meets(TermSet::UNITS)
    }

    /// A word for some part of a regiment, such as `battalion`.
    pub fn is_subunit_word(&self) -> bool {
        self.is_unit_word() && !self.has(Term::Regiment)
    }

    pub fn is_formation(&self) -> bool {
        self.meets(TermSet::FORMATIONS)
    }

    pub fn is_gunnery(&self) -> bool {
        self.is_guns() || self.meets(TermSet::GUNNERY)
    }

    pub fn is_class(&self) -> bool {
        self.means(|word| word.class.is_some()) || matches!(self.role, Role::Fact(Value::Class(_)))
    }

    /// A grade, a rating, a type or an option.
    pub fn changes_a_unit(&self) -> bool {
        use Term::{Horse, Light, Pickets, Rifle};
        self.is_class()
            || self.is_cavalry_type()
            || self.means(|word| word.draft.is_some() || word.rating.is_some())
            || self.has_any(&[Horse, Light, Pickets, Rifle]) && !self.has(Term::SpecialRule)
    }

    /// A general's job in the game, such as `CinC`.
    pub fn is_role(&self) -> bool {
        self.means(Meaning::is_role)
    }

    /// A military rank, such as `Colonel`.
    pub fn is_title(&self) -> bool {
        self.has(Term::Title)
    }

    pub fn is_rating(&self) -> bool {
        self.means(|word| word.rating.is_some())
            || matches!(self.role, Role::Fact(Value::Signed(_)))
    }

    /// A role, a rating or a title.
    pub fn is_of_commander(&self) -> bool {
        self.is_role() || self.is_rating() || self.is_title()
    }

    /// A word that can only be somebody's or something's name.
    pub fn is_name_word(&self) -> bool {
        matches!(self.role, Role::Unknown | Role::Surname | Role::Quoted)
            || self.has_any(&[Term::Name, Term::Event]) && !self.is_rating()
    }

    /// A word or a number that belongs to a name.
    pub fn is_name(&self) -> bool {
        self.is_name_word() || self.is_ordinal() || self.is_date_or_scale()
    }

    /// `and`, `with`, `+` or `;`, which may stand between two purchases.
    pub fn is_joiner(&self) -> bool {
        self.is_any(&[Mark::Plus, Mark::Semicolon]) || self.has_any(&[Term::And, Term::With])
    }

    /// What ends a clause.
    pub fn is_break(&self) -> bool {
        use Mark::{Close, Colon, Comma, Dash, Open, Semicolon};
        self.is_any(&[Comma, Colon, Dash, Open, Close, Semicolon])
    }
}
