//! The ways to settle each doubt, most likely first, as changes to the list.
//!
//! A question about several lines offers all their first proposals as one choice, all their second
//! as another, and so on. So the doubts of one topic keep to one order, and a doubt
//! repeats a proposal to fill a place. Choices that come out the same are shown only once.

mod causes;
mod guesses;
mod numbers;
mod salvage;
mod sizes;
mod typed;

use super::usual::Usual;
use crate::base::diagnostic::{Source, Span};
use crate::catalogue::Catalogue;
use crate::edit::lines::rewritten;
use crate::edit::splice::Splice;
use crate::list::Reading;
use crate::list::builder::Record;
use crate::notation::doubt::{Cause, Doubt};
use crate::notation::line::Reader;

#[derive(Clone)]
pub struct Proposal {
    pub label: String,
    pub splices: Vec<Splice>,
    /// The same answer written on the line itself, where a setting would reach too far.
    pub on_the_line: Option<Box<Proposal>>,
    /// It is only offered if it leaves every other line's price alone.
    pub is_optional: bool,
    /// It goes before the others, whichever was thought of first.
    pub is_likeliest: bool,
    /// The words that it leaves unread.
    pub drops: Option<Span>,
}

impl Proposal {
    fn new(label: impl Into<String>, splices: impl Into<Vec<Splice>>) -> Proposal {
        Proposal {
            label: label.into(),
            splices: splices.into(),
            on_the_line: None,
            is_optional: false,
            is_likeliest: false,
            drops: None,
        }
    }

    fn optional(self) -> Proposal {
        Proposal {
            is_optional: true,
            ..self
        }
    }

    fn setting(line: String, on_the_line: Proposal) -> Proposal {
        let proposal = Proposal::new(format!("add `{line}`"), [Splice::Setting(line)]);
        Proposal {
            on_the_line: Some(Box::new(on_the_line)),
            ..proposal.optional()
        }
    }

    /// Puts `new` in place of some words, which are kept in a comment.
    fn replacing(label: impl Into<String>, words: Span, new: impl Into<String>) -> Proposal {
        Proposal::new(
            label,
            [
                Splice::Replace(words, new.into()),
                Splice::KeepAsComment(words),
            ],
        )
    }

    /// Moves some words into a comment.
    fn dropping(label: impl Into<String>, words: Span) -> Proposal {
        Proposal::new(label, [Splice::Remove(words), Splice::KeepAsComment(words)])
    }

    /// The last choice of every question.
    pub fn leave_out(line: Span) -> Proposal {
        Proposal::remark("leave out, as a remark", line).optional()
    }

    fn remark(label: &str, line: Span) -> Proposal {
        Proposal {
            drops: Some(line),
            ..Proposal::new(label, [Splice::CommentOut(line)])
        }
    }
}

/// One doubt, and what is needed to write its proposals.
pub struct Doubted<'a> {
    pub doubt: &'a Doubt,
    /// The whole of its line, or of its unit's lines.
    pub line: Span,
    pub depth: usize,
    pub source: &'a Source,
    pub reading: &'a Reading,
    pub text: &'a str,
    pub catalogue: &'a Catalogue,
    pub usual: &'a Usual,
}

impl Doubted<'_> {
    fn words(&self) -> &str {
        self.doubt.span.text(self.text)
    }

    /// Writes `text` after the words at fault.
    fn adding(&self, label: impl Into<String>, text: impl Into<String>) -> Proposal {
        Proposal::new(label, [Splice::append(self.doubt.span, text)])
    }

    /// Writes `text` instead of the words at fault.
    fn rewording(&self, label: impl Into<String>, text: String) -> Proposal {
        Proposal::new(label, [Splice::Replace(self.doubt.span, text)])
    }

    fn ending_line(&self, label: &str, text: &str) -> Proposal {
        Proposal::new(label, [Splice::append(self.line, text)])
    }

    fn pass_over(&self) -> Proposal {
        let passed_over = Proposal::dropping("pass over the marked words", self.doubt.span);
        // Any other words that are passed over only describe the line's own troops.
        let drops = matches!(self.doubt.cause, Cause::Puzzle(_)).then_some(self.doubt.span);
        Proposal {
            drops,
            ..passed_over
        }
    }

    fn remark(&self) -> Proposal {
        Proposal::remark("make a remark of it", self.line)
    }

    fn reader(&self) -> Reader<'_> {
        Reader {
            text: self.reading.words(),
            catalogue: self.catalogue,
        }
    }

    /// Some words without their markup.
    fn undressed(&self, span: Span) -> &str {
        span.text(self.reader().text)
    }

    /// What the line was taken for, if it is a guess.
    fn record(&self) -> Option<&Record> {
        match self.doubt.cause {
            Cause::Guess { index, .. } => self.reading.records.get(index),
            _ => None,
        }
    }

    fn rewritten(&self, lines: Vec<String>) -> Vec<Splice> {
        rewritten(self.line, lines, self.reading)
    }
}
