//! A number, and the questions that can be asked about what stands around it.

use super::part::{Part, Role};
use super::phrase::{Phrase, Sense};
use super::token::{Figure, Mark};
use crate::base::diagnostic::Span;
use crate::catalogue::{Meaning, Term};
use crate::list::facts::{
    Amount, Bare, Count, CountForm, Position, Puzzle, Spread, UnitWord, Value,
};

/// No rule looks further from its number than this, which keeps a long line quick.
pub const REACH: usize = 12;

/// A number's role, and how much on either side belongs to it.
pub struct Reading {
    pub role: Role,
    /// Parts already read, such as the sign of `+2`.
    pub before: usize,
    /// Phrases still to read, such as the word of `24 figures`.
    pub after: usize,
}

impl Reading {
    pub fn of(role: Role) -> Reading {
        Reading {
            role,
            before: 0,
            after: 0,
        }
    }

    pub fn fact(value: Value) -> Reading {
        Reading::of(Role::Fact(value))
    }

    pub fn not_whole() -> Reading {
        Reading::fact(Value::Puzzle(Puzzle::NotWhole))
    }

    pub fn with_next(self, after: usize) -> Reading {
        Reading { after, ..self }
    }

    pub fn with_previous(self, before: usize) -> Reading {
        Reading { before, ..self }
    }
}

pub struct Numeral<'a> {
    pub value: u32,
    pub figure: Figure,
    pub span: Span,
    /// The nearest of the parts already read.
    pub before: &'a [Part],
    pub after: &'a [Phrase],
    /// Whether this follows a colon, where no number belongs to a name unless it looks it.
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

    pub fn next(&self, is: impl Fn(&Phrase) -> bool) -> bool {
        self.ahead(0, is)
    }

    pub fn ahead(&self, skip: usize, is: impl Fn(&Phrase) -> bool) -> bool {
        self.after.get(skip).is_some_and(is)
    }

    pub fn next_has(&self, term: Term) -> bool {
        self.next(|next| next.has(term))
    }

    pub fn next_is(&self, mark: Mark) -> bool {
        self.next(|next| next.is(mark))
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
        self.previous(|previous| matches!(previous.role, Role::Fact(Value::Count(count)) if count.form == CountForm::Times))
    }

    /// Whether no word or number follows in its clause.
    pub fn ends_clause(&self, skip: usize) -> bool {
        !self.ahead(skip, |next| next.is_word() || next.is_number())
    }

    /// The known words from here to the end of the clause.
    pub fn words_ahead(&self, skip: usize) -> impl Iterator<Item = &Meaning> + Clone {
        let is_in_clause =
            |phrase: &&Phrase| phrase.is_word() && !phrase.has_any(&[Term::And, Term::With]);
        let clause = self.after.iter().skip(skip).take_while(is_in_clause);
        clause.take(REACH).filter_map(Phrase::meaning)
    }

    /// Whether a word such as `figures` or `pts` says what it counts.
    pub fn is_measured(&self, skip: usize) -> bool {
        self.ahead(skip, |next| {
            next.has_any(&[Term::Figures, Term::Models, Term::Men, Term::Points])
        })
    }

    /// Whether the line goes on to give its size in a way that cannot be mistaken.
    pub fn is_sized_later(&self) -> bool {
        let is_size = |three: &[Phrase]| {
            let is_bracketed = three[0].is(Mark::Open) && three[2].is(Mark::Close);
            three[1].is_number()
                && (is_bracketed || three[2].has_any(&[Term::Figures, Term::Models]))
        };
        self.after.windows(3).take(3 * REACH).any(is_size)
    }

    /// Whether it is for each unit or for all. `skip` phrases belong to it already.
    pub fn spread(&self, skip: usize) -> Spread {
        let ends_it = |phrase: &Phrase| {
            use Mark::{Close, Comma, Plus, Semicolon};
            matches!(
                phrase.sense,
                Sense::Number(_) | Sense::Mark(Comma | Close | Semicolon | Plus)
            ) || phrase.has_any(&[Term::And, Term::With])
        };
        let says = |term| {
            self.after
                .iter()
                .skip(skip)
                .take(REACH)
                .take_while(|phrase| !ends_it(phrase))
                .any(|phrase| phrase.has(term))
        };
        let leads_to_each =
            |part: &Part| part.has_any(&[Term::Of, Term::Each]) || part.is(Mark::At);
        if says(Term::Total)
            || self
                .before
                .iter()
                .rev()
                .take(2)
                .any(|part| part.has(Term::Total))
        {
            Spread::Total
        } else if self.previous(leads_to_each) || self.follows_times() || says(Term::Each) {
            Spread::Each
        } else {
            Spread::Unsaid
        }
    }

    pub fn amount(&self, skip: usize) -> Amount {
        Amount {
            number: self.value,
            spread: self.spread(skip),
        }
    }

    pub fn count(&self, of: Option<UnitWord>) -> Count {
        Count {
            spread: self.spread(0),
            ..Count::plain(self.value, of)
        }
    }

    pub fn counts(&self, of: Option<UnitWord>) -> Reading {
        Reading::fact(Value::Count(self.count(of)))
    }

    pub fn bare(&self, position: Position) -> Reading {
        Reading::fact(Value::Bare(Bare {
            number: self.value,
            position,
            spread: self.spread(0),
        }))
    }
}
