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

/// A formation in a cell.
#[derive(Clone, Copy)]
pub struct Named {
    pub span: Span,
    /// What its column's heading makes it.
    pub level: Option<Level>,
}
