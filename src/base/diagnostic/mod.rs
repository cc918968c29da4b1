//! Mistakes as data: a span, a message and a suggestion.
//!
//! Passes collect [`Problem`]s and carry on. A [`Source`] then turns their spans into places.

mod mistakes;
mod source;

use std::cell::RefCell;
use std::ops::Range;

pub use mistakes::{Diagnostic, MOST_SHOWN, Mistakes};
pub use source::{CellAddress, Place, Source};

use crate::base::keyword::keywords;

keywords! {
    /// The kind of a mistake, for programs.
    pub enum Code {
        Syntax = "syntax",
        UnknownWord = "unknown-word",
        UnknownKey = "unknown-key",
        Conflict = "conflict",
        Missing = "missing",
        Ambiguous = "ambiguous",
        OutOfRange = "out-of-range",
        NoPrice = "no-price",
        TooLarge = "too-large",
        Unreadable = "unreadable",
        Unwritable = "unwritable",
        Usage = "usage",
        NoSolution = "no-solution",
    }
}

impl Code {
    pub fn at(self, span: Span, message: impl Into<String>) -> Problem {
        Problem {
            span: Some(span),
            ..self.nowhere(message)
        }
    }

    /// A mistake in a whole file or command.
    pub fn nowhere(self, message: impl Into<String>) -> Problem {
        Problem {
            code: self,
            span: None,
            message: message.into(),
            help: None,
        }
    }
}

/// A range of bytes in a [`Source`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// The smallest span that holds both.
    pub fn join(self, other: Span) -> Span {
        Span {
            start: self.start.min(other.start),
            end: self.end.max(other.end),
        }
    }

    /// Where `part`, a slice of `whole`, lies in it.
    pub fn of(part: &str, whole: &str) -> Span {
        let start = part.as_ptr().addr() - whole.as_ptr().addr();
        Span {
            start,
            end: start + part.len(),
        }
    }

    /// The empty span at its start, where text can be put in before it.
    pub fn before(self) -> Span {
        Span::from(self.start..self.start)
    }

    /// The empty span at its end.
    pub fn after(self) -> Span {
        Span::from(self.end..self.end)
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// Whether `next` starts just where this ends.
    pub fn touches(self, next: Span) -> bool {
        self.end == next.start
    }

    pub fn text(self, whole: &str) -> &str {
        whole.get(self.start..self.end).unwrap_or_default()
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Span {
        Span {
            start: range.start,
            end: range.end,
        }
    }
}

/// A mistake as a pass finds it. It becomes a [`Diagnostic`] once it is placed in its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub code: Code,
    pub span: Option<Span>,
    pub message: String,
    pub help: Option<String>,
}

impl Problem {
    pub fn help(self, help: impl Into<String>) -> Problem {
        Problem {
            help: Some(help.into()),
            ..self
        }
    }
}

/// The mistakes found so far in one file, shared by the passes that read it.
#[derive(Default)]
pub struct Problems(RefCell<Vec<Problem>>);

impl Problems {
    pub fn add(&self, problem: Problem) {
        self.0.borrow_mut().push(problem);
    }

    /// The value, or `None` with its problem recorded.
    pub fn keep<T>(&self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.add(problem)).ok()
    }

    pub fn count(&self) -> usize {
        self.0.borrow().len()
    }

    pub fn into_vec(self) -> Vec<Problem> {
        self.0.into_inner()
    }

    /// `Ok` if there were none; otherwise all of them, placed in `source`.
    pub fn finish(self, source: &Source) -> Result<(), Mistakes> {
        let problems = self.into_vec();
        if problems.is_empty() {
            Ok(())
        } else {
            Err(Mistakes::located(problems, source))
        }
    }
}
