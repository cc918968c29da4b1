//! What each line was taken for, which is kept so that the reading can be checked afterwards.

use std::ops::Range;

use super::Builder;
use crate::base::diagnostic::Span;
use crate::plain::{Cell, Holds};
use crate::roster::Member;

#[derive(Clone, Debug)]
pub struct Record {
    /// The line, a unit's few lines, or the row.
    pub span: Span,
    /// Those of a row that bear on its price. A line of text has none.
    pub cells: Vec<Cell>,
    pub taken_for: TakenFor,
    /// What it bought.
    pub entries: Range<usize>,
    /// How many formations are around it.
    pub depth: usize,
    /// The lines of those formations' headings, and of the defaults in force.
    pub under: Vec<usize>,
    /// The note on a commander whom it names, and does not buy.
    pub unbought: Option<String>,
}

#[derive(Clone, Debug)]
pub enum TakenFor {
    Title,
    /// Its `contents` are not known if some of its lines are stuck, or left out.
    Heading {
        formation: usize,
        contents: Option<Range<usize>>,
    },
    /// It `is_under_headings` if each that could give it a fact is clearly over it.
    Purchase {
        is_under_headings: bool,
    },
}

impl Record {
    /// The formation that it heads, if any, and then what it bought.
    pub fn members(&self) -> Vec<Member> {
        let headed = match self.taken_for {
            TakenFor::Heading { formation, .. } => Some(Member::Formation(formation)),
            _ => None,
        };
        let bought = self.entries.clone().map(Member::Entry);
        headed.into_iter().chain(bought).collect()
    }

    /// The first of a row's cells that holds words.
    pub fn wordy_cell(&self) -> Option<&Cell> {
        let mut cells = self.cells.iter();
        cells.find(|cell| matches!(cell.holds, Holds::Name | Holds::Words))
    }
}

impl Builder<'_> {
    /// Records the current line, which has bought the entries from `first` on.
    pub fn record(&mut self, span: Span, taken_for: TakenFor, first: usize) -> &mut Record {
        self.records.push(Record {
            span,
            cells: std::mem::take(&mut self.cells),
            taken_for,
            entries: first..self.roster.entries.len(),
            depth: self.depth(),
            under: self.under(),
            unbought: None,
        });
        let last = self.records.len() - 1;
        &mut self.records[last]
    }

    pub(super) fn record_purchase(&mut self, span: Span, first: usize) -> &mut Record {
        let is_general = self.roster.entries[first..]
            .iter()
            .all(|entry| !entry.is_troops());
        // A general takes his rank from the nearest heading alone.
        let mut givers = self
            .scopes
            .iter()
            .rev()
            .take(if is_general { 1 } else { usize::MAX });
        let is_under_headings = givers.all(|scope| {
            let gives_facts = is_general || scope.gives_facts;
            !gives_facts || scope.place.is_none_or(|place| place.is_over(self.place))
        });
        self.record(span, TakenFor::Purchase { is_under_headings }, first)
    }
}
