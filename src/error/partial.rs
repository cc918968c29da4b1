//! What could be read of a list that still has questions.

use std::collections::BTreeSet;

use crate::catalogue::Points;
use crate::price::Priced;

#[derive(Clone, Debug)]
pub struct SoFar {
    pub priced: Priced,
    /// The lines of entries that were read, but whose price hangs on a question.
    pub waiting: BTreeSet<usize>,
    /// In the order of their lines.
    pub unread: Vec<Unread>,
}

/// A line that a question is about.
#[derive(Clone, Debug)]
pub struct Unread {
    pub line: usize,
    pub text: String,
    /// The whole of its lines: what is before the words at fault, those, and what is after.
    pub quote: [String; 3],
    /// How many formations are around it.
    pub depth: usize,
    /// The index of its question, unless there are too many to ask.
    pub question: Option<usize>,
}

impl SoFar {
    pub fn is_counted(&self, entry: usize) -> bool {
        let line = self.priced.roster.entries[entry].line;
        line.is_none_or(|line| !self.waiting.contains(&line))
    }

    /// The indices of the entries whose price is settled.
    pub fn counted(&self) -> impl Iterator<Item = usize> {
        (0..self.priced.prices.len()).filter(|&entry| self.is_counted(entry))
    }

    pub fn points(&self) -> Points {
        self.counted().map(|entry| self.priced.points(entry)).sum()
    }

    pub fn missing_lines(&self) -> usize {
        let unread = self.unread.iter().map(|unread| unread.line);
        let missing: BTreeSet<usize> = unread.chain(self.waiting.iter().copied()).collect();
        missing.len()
    }
}
