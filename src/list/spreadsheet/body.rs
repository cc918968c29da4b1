//! A sheet's rows under its header, once they are sorted.

use super::cell::Cell;
use crate::base::diagnostic::Span;
use crate::list::keys::columns::Column;
use crate::roster::{Aspect, Label, Level};

/// The rows under the header.
#[derive(Default)]
pub struct Body {
    pub rows: Vec<BodyRow>,
    pub notes: Vec<(Span, String)>,
    /// Notes that name their own rows.
    pub remarks: Vec<String>,
    /// From the top down. There is at least one.
    pub tables: Vec<TableFacts>,
    /// The headings of the labels that have numbers under them.
    pub columns_of_numbers: Vec<Span>,
    /// The columns that its rows can be chosen by.
    pub aspects: Vec<Aspect>,
    /// It is from a CSV file, which has no merged cells.
    pub is_delimited: bool,
    /// Rows that the player cannot see buy nothing.
    pub only_visible: bool,
}

/// What one table's header says of all its rows.
#[derive(Clone)]
pub struct TableFacts {
    /// The number of the header's row.
    pub row: usize,
    /// The column of figures, if there is one.
    pub size_column: Option<usize>,
    /// A column says what troops each row has.
    pub has_type_column: bool,
    pub has_quantity_column: bool,
    /// A word such as `Cavalry`, over the table or over its names.
    pub arm: Option<Span>,
}

pub struct BodyRow {
    pub number: usize,
    /// Its table's place among them all.
    pub table: usize,
    /// The formations that its cells put it in, outermost first.
    pub path: Vec<Named>,
    /// The formations above it that an empty cell of its own may or may not have ended.
    pub may_be_in: Vec<Named>,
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

/// A formation in a cell.
#[derive(Clone, Copy)]
pub struct Named {
    pub span: Span,
    /// What its column's heading makes it.
    pub level: Option<Level>,
}
