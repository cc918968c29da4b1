//! The pieces of a line once every number has its meaning.

use super::token::Mark;
use crate::catalogue::{Meaning, Term, Terms};
use crate::diagnostic::{Problem, Span};
use crate::list::draft::{Measure, Number, Piece};

#[derive(Clone, Debug)]
pub enum Role {
    Word(Meaning),
    Unknown,
    Surname,
    Quoted,
    /// A number that belongs to the name, such as a regiment's.
    Ordinal,
    /// Anything else that belongs to the name: a year, or what brackets say is included.
    Aside,
    Number(Number),
    Guns {
        piece: Piece,
        plural: bool,
    },
    /// Free figures beside a battalion's own.
    StaffFigures,
    Mark(Mark),
    /// A number with no safe meaning. It is a mistake unless it stands in a name.
    Puzzle(Box<Problem>),
}

#[derive(Clone, Debug)]
pub struct Part {
    pub role: Role,
    pub span: Span,
}

impl Part {
    pub fn word(&self) -> Option<&Meaning> {
        if let Role::Word(meaning) = &self.role {
            Some(meaning)
        } else {
            None
        }
    }

    pub fn number(&self) -> Option<&Number> {
        if let Role::Number(number) = &self.role {
            Some(number)
        } else {
            None
        }
    }

    pub fn has(&self, term: Term) -> bool {
        self.word().is_some_and(|meaning| meaning.has(term))
    }

    pub fn meets(&self, terms: Terms) -> bool {
        self.word()
            .is_some_and(|meaning| meaning.terms.meets(terms))
    }

    pub fn is(&self, mark: Mark) -> bool {
        matches!(self.role, Role::Mark(own) if own == mark)
    }

    pub fn is_size(&self) -> bool {
        self.number()
            .is_some_and(|number| matches!(number.measure, Measure::Figures | Measure::Men))
    }

    pub fn is_count(&self) -> bool {
        self.number()
            .is_some_and(|number| matches!(number.measure, Measure::Count(_)))
    }

    pub fn is_guns(&self) -> bool {
        matches!(self.role, Role::Guns { .. })
    }

    /// A size, a count or a calibre.
    pub fn is_amount(&self) -> bool {
        self.is_size() || self.is_count() || self.is_guns()
    }

    pub fn is_troop_word(&self) -> bool {
        self.word().is_some_and(Meaning::is_troop_word)
    }

    pub fn is_role(&self) -> bool {
        self.word().is_some_and(Meaning::is_role)
    }

    pub fn is_rating(&self) -> bool {
        self.word().is_some_and(|meaning| meaning.rating.is_some())
    }

    /// Words that no table knows, and that can only be somebody's or something's name.
    pub fn is_name(&self) -> bool {
        matches!(
            self.role,
            Role::Unknown | Role::Surname | Role::Quoted | Role::Ordinal | Role::Aside
        ) || self.has(Term::Name)
    }

    pub fn is_joiner(&self) -> bool {
        self.is(Mark::Plus)
            || self.is(Mark::Semicolon)
            || self.has(Term::And)
            || self.has(Term::With)
    }

    /// What ends a clause.
    pub fn is_break(&self) -> bool {
        matches!(
            self.role,
            Role::Mark(Mark::Comma | Mark::Colon | Mark::Dash | Mark::Open | Mark::Close)
        ) || self.is_joiner()
    }
}

pub fn span_of(parts: &[Part]) -> Span {
    parts
        .iter()
        .map(|part| part.span)
        .reduce(Span::join)
        .unwrap_or_default()
}
