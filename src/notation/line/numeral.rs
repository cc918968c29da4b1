//! A number, and the questions that can be asked about what stands around it.

use super::part::{Part, Role};
use crate::base::diagnostic::Span;
use crate::catalogue::{Meaning, Term, TermSet};
use crate::lexer::{Figure, Mark};
use crate::notation::facts::{
    Amount, Bare, Count, CountForm, Position, Puzzle, Spread, UnitWord, Value,
};

/// No rule looks further from its number than this, which keeps a long line quick.
pub const REACH: usize = 12;

/// The role of a word or number, and how many of its neighbours join it to make one part.
pub struct Claim {
    pub role: Role,
    /// Parts already read, such as the sign of `+2`.
    pub before: usize,
    /// Phrases still to read, such as the word of `24 figures`.
    pub after: usize,
}

impl Claim {
    pub fn of(role: Role) -> Claim {
        Claim {
            role,
            before: 0,
            after: 0,
        }
    }

    pub fn fact(value: Value) -> Claim {
        Claim::of(Role::Fact(value))
    }

    pub fn not_whole() -> Claim {
        Claim::fact(Value::Puzzle(Puzzle::NotWhole))
    }

    pub fn with_next(self, after: usize) -> Claim {
        Claim { after, ..self }
    }

    pub fn with_previous(self, before: usize) -> Claim {
        Claim { before, ..self }
    }
}

/// A number and its surroundings. A method's `skip` passes over that many phrases after it.
pub struct Numeral<'a> {
    pub value: u32,
    pub figure: Figure,
    pub span: Span,
    /// The nearest of the parts already read.
    pub before: &'a [Part],
    pub after: &'a [Part],
    /// It stands in a description, as after a colon, where a plain number is not part of a name.
    pub is_described: bool,
    pub text: &'a str,
}

impl Numeral<'_> {
    pub fn previous(&self, is: impl Fn(&Part) -> bool) -> bool {
        self.before.last().is_some_and(is)
    }

    pub fn any_before(&self, is: impl Fn(&Part) -> bool) -> bool {
        self.before.iter().any(is)
    }

    pub fn next(&self, is: impl Fn(&Part) -> bool) -> bool {
        self.ahead(0, is)
    }

    pub fn ahead(&self, skip: usize, is: impl Fn(&Part) -> bool) -> bool {
        self.after.get(skip).is_some_and(is)
    }

    pub fn next_has(&self, term: Term) -> bool {
        self.next(|next| next.has(term))
    }

    pub fn next_is(&self, mark: Mark) -> bool {
        self.next(|next| next.is(mark))
    }

    pub fn previous_has(&self, term: Term) -> bool {
        self.previous(|previous| previous.has(term))
    }

    pub fn previous_is(&self, mark: Mark) -> bool {
        self.previous(|previous| previous.is(mark))
    }

    /// The `+` or `-` that touches it.
    pub fn sign(&self) -> Option<Mark> {
        let touches = self.previous(|previous| previous.span.touches(self.span));
        [Mark::Plus, Mark::Minus]
            .into_iter()
            .find(|&sign| touches && self.previous_is(sign))
    }

    /// Whether `N x` comes just before.
    pub fn follows_times(&self) -> bool {
        let count = self.before.last().and_then(Part::count);
        count.is_some_and(|count| count.form == CountForm::Times)
    }

    /// Whether a mark or the end of the line comes next.
    pub fn ends_clause(&self, skip: usize) -> bool {
        self.after.get(skip).is_none_or(Part::is_mark)
    }

    /// The known words from here to the end of the clause.
    pub fn words_ahead(&self, skip: usize) -> impl Iterator<Item = &Meaning> + Clone {
        let is_in_clause =
            |phrase: &&Part| phrase.is_word() && !phrase.has_any(&[Term::And, Term::With]);
        let clause = self.after.iter().skip(skip).take_while(is_in_clause);
        clause.take(REACH).filter_map(Part::word)
    }

    /// Whether a word ahead in its clause has one of the terms.
    pub fn leads_to(&self, terms: TermSet) -> bool {
        self.words_ahead(0).any(|word| word.terms.meets(terms))
    }

    /// Whether a word such as `figures` or `pts` says what it counts.
    pub fn is_measured(&self, skip: usize) -> bool {
        self.ahead(skip, |next| {
            next.has_any(&[Term::Figures, Term::Models, Term::Men, Term::Points])
        })
    }

    /// Whether the line goes on to give a size that cannot be mistaken: `(24)` or `24 figures`.
    pub fn is_sized_later(&self) -> bool {
        self.after.windows(3).take(3 * REACH).any(is_plain_size)
    }

    /// Whether it is for each unit or for all of them.
    pub fn spread(&self, skip: usize) -> Spread {
        let mut just_before = self.before.iter().rev().take(2);
        if self.goes_on_to_say(Term::Total, skip) || just_before.any(|part| part.has(Term::Total)) {
            return Spread::Total;
        }
        let is_each = self.previous(|previous| previous.has_any(&[Term::Of, Term::Each]))
            || self.previous_is(Mark::At)
            || self.follows_times()
            || self.goes_on_to_say(Term::Each, skip);
        if is_each {
            Spread::Each
        } else {
            Spread::Unsaid
        }
    }

    /// Whether the term follows, before the line turns to something else.
    fn goes_on_to_say(&self, term: Term, skip: usize) -> bool {
        let ahead = self.after.iter().skip(skip).take(REACH);
        ahead
            .take_while(|phrase| !changes_subject(phrase))
            .any(|phrase| phrase.has(term))
    }

    pub fn amount(&self, skip: usize) -> Amount {
        Amount {
            number: self.value,
            spread: self.spread(skip),
        }
    }

    /// Reads it as a count.
    pub fn counts(&self, of: Option<UnitWord>) -> Claim {
        Claim::fact(Value::Count(Count {
            spread: self.spread(0),
            ..Count::plain(self.value, of)
        }))
    }

    /// Reads it as a number that does not say what it counts.
    pub fn bare(&self, position: Position) -> Claim {
        Claim::fact(Value::Bare(Bare {
            number: self.value,
            position,
            spread: self.spread(0),
        }))
    }
}

/// Whether the middle one of three phrases is a number in brackets, or one before `figures`.
fn is_plain_size(three: &[Part]) -> bool {
    let is_bracketed = three[0].is(Mark::Open) && three[2].is(Mark::Close);
    three[1].is_number() && (is_bracketed || three[2].has_any(&[Term::Figures, Term::Models]))
}

fn changes_subject(phrase: &Part) -> bool {
    phrase.is_number()
        || phrase.is_any(&[Mark::Comma, Mark::Close, Mark::Semicolon, Mark::Plus])
        || phrase.has_any(&[Term::And, Term::With])
}
