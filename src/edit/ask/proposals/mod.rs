//! The ways to settle each doubt, most likely first, as changes to the list.
//!
//! A question about several lines offers all their first proposals as one choice, all their second
//! as another, and so on. So the doubts of one [topic](super::topic) keep to one order, and a doubt
//! repeats a proposal to fill a place. Choices that come out the same are shown only once.

mod causes;
mod guesses;
mod numbers;
mod salvage;
mod sizes;
mod typed;

use super::change::{Change, filled_lines};
use super::usual::Usual;
use crate::base::diagnostic::{Source, Span};
use crate::catalogue::Catalogue;
use crate::list::Reading;
use crate::list::builder::Record;
use crate::list::keys::labels::at_end_of;
use crate::list::text::undress;
use crate::notation::doubt::{Cause, Doubt};
use crate::notation::line::{Reader, without_comment};
use crate::roster::Label;

#[derive(Clone)]
pub struct Proposal {
    pub label: String,
    pub changes: Vec<Change>,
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
    fn new(label: impl Into<String>, changes: impl Into<Vec<Change>>) -> Proposal {
        Proposal {
            label: label.into(),
            changes: changes.into(),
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
        let proposal = Proposal::new(format!("add `{line}`"), [Change::Setting(line)]);
        Proposal {
            on_the_line: Some(Box::new(on_the_line)),
            ..proposal.optional()
        }
    }

    /// Puts `new` in place of some words, which are kept in a comment.
    fn replacing(label: impl Into<String>, words: Span, new: impl Into<String>) -> Proposal {
        Proposal::new(
            label,
            [Change::Replace(words, new.into()), Change::Comment(words)],
        )
    }

    /// Moves some words into a comment.
    fn dropping(label: impl Into<String>, words: Span) -> Proposal {
        Proposal::new(label, [Change::Remove(words), Change::Comment(words)])
    }

    /// The last choice of every question.
    pub fn leave_out(line: Span) -> Proposal {
        Proposal::remark("leave out, as a remark", line).optional()
    }

    fn remark(label: &str, line: Span) -> Proposal {
        Proposal {
            drops: Some(line),
            ..Proposal::new(label, [Change::Remark(line)])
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
        Proposal::new(label, [Change::append(self.doubt.span, text)])
    }

    /// Writes `text` instead of the words at fault.
    fn rewording(&self, label: impl Into<String>, text: String) -> Proposal {
        Proposal::new(label, [Change::Replace(self.doubt.span, text)])
    }

    fn ending_line(&self, label: &str, text: &str) -> Proposal {
        Proposal::new(label, [Change::append(self.line, text)])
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
            text: self.reading.undressed.as_deref().unwrap_or(self.text),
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

    /// Takes in the markup that touches some words, since its other half may be among them.
    fn with_markup(&self, words: Span) -> Span {
        let is_markup = |&at: &usize| {
            let written = self.text.as_bytes()[at];
            let is_blanked = self.reader().text.as_bytes()[at] == b' ';
            is_blanked && written.is_ascii_graphic() && !b"{#".contains(&written)
        };
        let before = (0..words.start).rev().take_while(is_markup).count();
        let after = (words.end..self.text.len()).take_while(is_markup).count();
        Span::from(words.start - before..words.end + after)
    }

    /// Puts `lines` in place of a line's words, or a unit's few lines, which are kept as a comment.
    fn rewritten(&self, old: Span, lines: Vec<String>) -> Vec<Change> {
        if lines.is_empty() {
            return vec![Change::Remark(old)];
        }
        let first = self.source.line_around(old);
        let own = undress(first.text(self.text)).ok();
        let end = own.and_then(|own| Some(first.start + own.lines.first()?.span.end));
        let words = Span::from(old.start..end.unwrap_or(first.end).clamp(old.start, old.end));
        let words = self.with_markup(words);
        let mut changes = vec![Change::Lines(words, lines), Change::Comment(words)];
        for line in filled_lines(old, self.source).skip(1) {
            changes.push(Change::Remark(line));
            changes.push(Change::Labels(old, labels_on(line.text(self.text))));
        }
        changes
    }
}

fn labels_on(line: &str) -> Vec<Label> {
    at_end_of(without_comment(line)).map_or(Vec::new(), |(_, labels)| labels)
}
