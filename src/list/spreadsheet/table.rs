//! A sheet's rows, as they stand and once they are sorted.

use super::cell::Cell;
use super::columns::{self, Column};
use super::entered::Entered;
use super::paths::Named;
use crate::base::diagnostic::{Problem, Span};
use crate::list::builder::Builder;
use crate::list::line::{Reader, without_comment};
use crate::roster::{Aspect, Label};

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
            entered: Entered::Typed.with_text(span.text(text)),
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

    pub fn is_comment(&self, text: &str) -> bool {
        match self.cells[..] {
            [] => true,
            [only] => {
                only.entered != Entered::Error && without_comment(only.span.text(text)).is_empty()
            }
            _ => false,
        }
    }
}

pub struct Table {
    pub rows: Vec<Row>,
    pub note: Option<String>,
    pub is_delimited: bool,
}

/// The rows under the header.
#[derive(Default)]
pub struct Body {
    pub rows: Vec<BodyRow>,
    pub notes: Vec<(Span, String)>,
    /// Notes that name their own rows.
    pub remarks: Vec<String>,
    /// The column of figures, if there is one.
    pub size_column: Option<usize>,
    /// A column says what troops each row has.
    pub has_type_column: bool,
    pub has_quantity_column: bool,
    /// The headings of the labels that have numbers under them.
    pub columns_of_numbers: Vec<Span>,
    /// The columns that its rows can be chosen by.
    pub aspects: Vec<Aspect>,
    /// It is from a CSV file, which has no merged cells.
    pub is_delimited: bool,
    /// Rows that the player cannot see buy nothing.
    pub only_visible: bool,
}

pub struct BodyRow {
    pub number: usize,
    /// The formations that its cells put it in, outermost first.
    pub path: Vec<Named>,
    pub holds: Holds,
    pub labels: Vec<Label>,
    pub is_hidden: bool,
}

impl BodyRow {
    pub fn nation<'a>(&self, text: &'a str) -> Option<&'a str> {
        let Holds::Cells(cells) = &self.holds else {
            return None;
        };
        let is_nation = |cell: &&Cell| cell.column == Column::Nation && cell.is_read(text);
        cells.iter().find(is_nation).map(|cell| cell.text(text))
    }
}

pub enum Holds {
    Default(Span),
    /// One cell, merged across.
    Banner(Cell),
    Cells(Vec<Cell>),
}

impl Table {
    /// A table with no rows yet, if `header` names its columns.
    pub fn under(header: Row, text: &str) -> Option<Table> {
        let found = columns::find([header.texts(text)].into_iter())?;
        (found.known > 1).then_some(Table {
            rows: vec![header],
            note: None,
            is_delimited: false,
        })
    }
}

impl Body {
    pub fn read(self, reader: Reader, builder: &mut Builder) -> Result<(), Problem> {
        super::row::read(self, reader, builder)
    }
}
