//! The pieces of a line once every number has its role.

use super::token::Mark;
use crate::base::diagnostic::Span;
use crate::catalogue::{Meaning, Term, Terms};
use crate::list::facts::{Facts, Piece, Position, UnitWord, Value};
use crate::list::senses;

#[derive(Clone, Copy, Debug)]
pub enum Role {
    Word(Meaning),
    Unknown,
    Surname,
    Quoted,
    /// A number that belongs to the name, such as a regiment's.
    Ordinal,
    /// A date, a Roman numeral or a figure's height, which belong to the name too.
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

    pub fn has(&self, term: Term) -> bool {
        self.word().is_some_and(|meaning| meaning.has(term))
    }

    pub fn has_any(&self, terms: &[Term]) -> bool {
        self.meets(Terms::of(terms))
    }

    pub fn meets(&self, terms: Terms) -> bool {
        self.word()
            .is_some_and(|meaning| meaning.terms.meets(terms))
    }

    pub fn is(&self, mark: Mark) -> bool {
        matches!(self.role, Role::Mark(own) if own == mark)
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

    pub fn is_count(&self) -> bool {
        matches!(self.role, Role::Fact(Value::Count(_)))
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

    /// Figures, men or bases, or a bare number that may be one of them.
    pub fn may_be_size(&self) -> bool {
        self.value()
            .is_some_and(|value| value.is_size() || value.possible_figures().is_some())
    }

    /// A size, a count or a calibre, or a bare number that may be one of them.
    pub fn is_amount(&self) -> bool {
        self.is_guns() || self.value().is_some_and(Value::is_amount)
    }

    /// An amount that says what it is.
    pub fn is_worded_amount(&self) -> bool {
        self.is_amount() && !self.is_bare()
    }

    pub fn is_troop_word(&self) -> bool {
        self.is_guns()
            || self.word().is_some_and(Meaning::is_troop_word)
            || self.value().is_some_and(Value::is_troop_word)
    }

    /// Whether it names troops, and does more than describe them. "Landwehr" and "Guards" do both.
    pub fn is_troop_noun(&self, is_noun_class: impl Fn(&Meaning) -> bool) -> bool {
        use Term::*;
        let nouns = [
            Infantry,
            Cavalry,
            Artillery,
            Foot,
            UsuallyInfantry,
            FootOrHorse,
            Line,
            Rifle,
            Special,
            NoRow,
        ];
        self.is_guns()
            || self.has_any(&nouns)
            || self
                .word()
                .is_some_and(|word| word.cavalry.is_some() || is_noun_class(word))
    }

    pub fn unit_word(&self) -> Option<UnitWord> {
        self.word().and_then(senses::unit_word)
    }

    pub fn is_unit_word(&self) -> bool {
        self.meets(Terms::UNITS)
    }

    pub fn is_formation(&self) -> bool {
        self.meets(Terms::FORMATIONS)
    }

    pub fn is_gunnery(&self) -> bool {
        self.is_guns() || self.meets(Terms::GUNNERY)
    }

    pub fn is_class(&self) -> bool {
        self.word().is_some_and(|word| word.class.is_some())
            || matches!(self.role, Role::Fact(Value::Class(_)))
    }

    pub fn is_role(&self) -> bool {
        self.word().is_some_and(Meaning::is_role)
    }

    pub fn is_title(&self) -> bool {
        self.has(Term::Title)
    }

    pub fn is_rating(&self) -> bool {
        self.word().is_some_and(|word| word.rating.is_some())
            || matches!(self.role, Role::Fact(Value::Signed(_)))
    }

    /// Words that no table knows, and that can only be somebody's or something's name.
    pub fn is_name_word(&self) -> bool {
        matches!(self.role, Role::Unknown | Role::Surname | Role::Quoted)
            || self.has_any(&[Term::Name, Term::Event]) && !self.is_rating()
    }

    pub fn is_name(&self) -> bool {
        self.is_name_word()
            || self.is_ordinal()
            || matches!(self.role, Role::Aside | Role::Fact(Value::Year(_)))
    }

    pub fn is_joiner(&self) -> bool {
        self.is(Mark::Plus) || self.is(Mark::Semicolon) || self.has_any(&[Term::And, Term::With])
    }

    /// What ends a clause.
    pub fn is_break(&self) -> bool {
        use Mark::{Close, Colon, Comma, Dash, Open, Semicolon};
        matches!(
            self.role,
            Role::Mark(Comma | Colon | Dash | Open | Close | Semicolon)
        )
    }
}

/// Questions about a run of parts.
pub trait Parts {
    fn any(&self, is: impl Fn(&Part) -> bool) -> bool;

    fn span(&self) -> Span;

    /// The facts of its words alone, to tell an arm by.
    fn word_facts(&self) -> Facts;
}

impl Parts for [Part] {
    fn any(&self, is: impl Fn(&Part) -> bool) -> bool {
        self.iter().any(is)
    }

    fn span(&self) -> Span {
        self.iter()
            .map(|part| part.span)
            .reduce(Span::join)
            .unwrap_or_default()
    }

    fn word_facts(&self) -> Facts {
        let mut facts = Facts::default();
        for part in self {
            match &part.role {
                Role::Word(word) => facts.say(word, part.span),
                Role::Guns { .. } => facts.say(&Meaning::of(Term::Artillery), part.span),
                _ => {}
            }
        }
        facts
    }
}
