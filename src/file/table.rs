//! A sheet's rows. Their cells are spans of one text.

use super::entered::Entered;
use crate::base::diagnostic::{Problem, Span};

/// A cell with something in it.
#[derive(Clone, Copy)]
pub struct Filled {
    pub column: usize,
    /// Further right than its column, if it is merged across.
    pub last_column: usize,
    pub span: Span,
    pub entered: Entered,
    pub merged: Merged,
}

impl Filled {
    pub fn lack_of_value(&self, text: &str) -> Option<Problem> {
        self.entered.lack_of_value(self.span.text(text), self.span)
    }
}

/// Whether a cell shares its value with other rows.
#[derive(Clone, Copy, PartialEq)]
pub enum Merged {
    No,
    Down,
    FromAbove,
}

pub struct Row {
    pub number: usize,
    /// In the order of their columns.
    pub cells: Vec<Filled>,
    pub is_hidden: bool,
}

impl Row {
    /// A row of a table in a text list, from its cells and their columns.
    pub fn typed(cells: impl Iterator<Item = (usize, Span)>, text: &str) -> Row {
        let filled = |(column, span): (usize, Span)| Filled {
            column,
            last_column: column,
            span,
            entered: Entered::of_text(span.text(text)),
            merged: Merged::No,
        };
        Row {
            number: 0,
            cells: cells.map(filled).collect(),
            is_hidden: false,
        }
    }

    pub fn span(&self) -> Span {
        let spans = self.cells.iter().map(|cell| cell.span);
        spans.reduce(Span::join).unwrap_or_default()
    }

    fn index_of(&self, column: usize) -> Option<usize> {
        self.cells
            .binary_search_by_key(&column, |cell| cell.column)
            .ok()
    }

    pub fn cell(&self, column: usize) -> Option<&Filled> {
        Some(&self.cells[self.index_of(column)?])
    }

    pub fn cell_mut(&mut self, column: usize) -> Option<&mut Filled> {
        let index = self.index_of(column)?;
        Some(&mut self.cells[index])
    }

    /// Those that are not merged down into it.
    pub fn own_cells(&self) -> impl Iterator<Item = &Filled> {
        self.cells
            .iter()
            .filter(|cell| cell.merged != Merged::FromAbove)
    }

    /// Its one cell, if that is merged across.
    pub fn banner(&self) -> Option<&Filled> {
        let mut own = self.own_cells();
        let first = own.next().filter(|_| own.next().is_none())?;
        (first.last_column > first.column).then_some(first)
    }

    pub fn texts<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a str> + Clone {
        self.cells.iter().map(|cell| cell.span.text(text))
    }
}

pub struct Table {
    pub rows: Vec<Row>,
    pub note: Option<String>,
    pub is_delimited: bool,
}
