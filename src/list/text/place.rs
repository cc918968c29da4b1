//! A number, and the questions that can be asked about what stands around it.

use super::part::{Part, Role};
use super::phrase::{Phrase, Sense};
use super::token::{Figure, Mark};
use crate::catalogue::{Catalogue, Meaning, Term, Terms};
use crate::diagnostic::{Code, Span};
use crate::list::draft::{Measure, Number, Spread};

/// A number's role, and how many of the phrases after it belong to it.
pub type Reading = Option<(Role, usize)>;

/// A number and what stands around it.
pub struct Place<'a> {
    pub value: u32,
    pub figure: Figure,
    pub span: Span,
    pub before: &'a [Phrase],
    pub after: &'a [Phrase],
    /// The parts already read.
    pub parts: &'a [Part],
    /// Whether this follows a colon, where no number belongs to a name unless it looks it.
    pub in_description: bool,
    pub catalogue: &'a Catalogue,
}

impl Place<'_> {
    pub fn previous(&self, is: impl Fn(&Phrase) -> bool) -> bool {
        self.before.last().is_some_and(is)
    }

    pub fn next(&self, is: impl Fn(&Phrase) -> bool) -> bool {
        self.after.first().is_some_and(is)
    }

    pub fn second(&self, is: impl Fn(&Phrase) -> bool) -> bool {
        self.after.get(1).is_some_and(is)
    }

    pub fn touches_next(&self, next: &Phrase) -> bool {
        next.span.start == self.span.end
    }

    pub fn touches_previous(&self, previous: &Phrase) -> bool {
        previous.span.end == self.span.start
    }

    /// Whether `N x` comes just before.
    pub fn follows_times(&self) -> bool {
        matches!(self.parts, [.., last] if last.number().is_some_and(|number| number.times))
    }

    /// The known words from here to the end of the clause.
    pub fn words_ahead(&self, skip: usize) -> impl Iterator<Item = &Meaning> + Clone {
        let in_clause = |phrase: &&Phrase| match phrase.sense {
            Sense::Known(meaning) => !meaning.terms.meets(Terms::of(&[Term::And, Term::With])),
            sense => matches!(sense, Sense::Unknown | Sense::Surname | Sense::Quoted),
        };
        self.after
            .iter()
            .skip(skip)
            .take_while(in_clause)
            .take(12)
            .filter_map(Phrase::meaning)
    }

    /// Whether the line gives its size in a way that cannot be mistaken.
    pub fn is_sized_elsewhere(&self) -> bool {
        let is_size = |window: &[Phrase]| match window {
            [open, number, close] if open.is(Mark::Open) && close.is(Mark::Close) => {
                number.figure().is_some()
            }
            [_, number, word] => {
                number.figure().is_some() && (word.has(Term::Figures) || word.has(Term::Models))
            }
            _ => false,
        };
        self.after.windows(3).take(40).any(is_size)
    }

    pub fn number(&self, measure: Measure, taken: usize) -> Number {
        let rest = self.after[taken..]
            .iter()
            .take_while(|phrase| phrase.figure().is_none() && !phrase.is_break())
            .take(12);
        let says = |term| rest.clone().any(|phrase| phrase.has(term));
        let follows = self.previous(|phrase| {
            phrase.has(Term::Of)
                || phrase.is(Mark::At)
                || phrase.is(Mark::Times)
                || phrase.has(Term::Each)
        });
        let spread = match () {
            () if says(Term::Total)
                || self
                    .before
                    .iter()
                    .rev()
                    .take(2)
                    .any(|phrase| phrase.has(Term::Total)) =>
            {
                Spread::Total
            }
            () if follows || says(Term::Each) => Spread::Each,
            () => Spread::Unsaid,
        };
        let span = self.after[..taken]
            .iter()
            .fold(self.span, |span, phrase| span.join(phrase.span));
        Number {
            spread,
            ..Number::new(self.value, measure, span)
        }
    }

    pub fn is(&self, measure: Measure, taken: usize) -> Reading {
        Some((Role::Number(self.number(measure, taken)), taken))
    }

    pub fn ask(&self, message: String, help: String) -> Reading {
        Some((
            Role::Puzzle(Box::new(Code::Ambiguous.at(self.span, message).help(help))),
            0,
        ))
    }

    pub fn unclear(&self) -> (Role, usize) {
        let value = self.value;
        let help = format!(
            "write `{value} figures` for a size or `{value} x` for a count; in a name, write `No. {value}`"
        );
        (
            Role::Puzzle(Box::new(
                Code::Ambiguous
                    .at(self.span, format!("it is not clear what {value} counts"))
                    .help(help),
            )),
            0,
        )
    }
}

impl Phrase {
    pub fn is_break(&self) -> bool {
        matches!(
            self.sense,
            Sense::Mark(Mark::Comma | Mark::Close | Mark::Semicolon | Mark::Plus)
        ) || self.has(Term::And)
            || self.has(Term::With)
    }
}

pub fn is_open(before: &[Phrase]) -> bool {
    before.last().is_some_and(|phrase| phrase.is(Mark::Open))
}
