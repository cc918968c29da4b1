//! A sheet's cells, held as text with one cell on each line so that spans can point into them.

use super::columns;
use super::table::{Row, Table};
use crate::base::diagnostic::{CellAddress, Code, Problem, Source, Span};
use crate::list::limits;

/// No list is this wide, and a cell further out is a stray.
pub const MOST_COLUMNS: usize = 256;
pub const MOST_CELLS: usize = 2_000_000;

#[derive(Default)]
pub struct Grid {
    sheet: Option<String>,
    /// What the reader of the file has to say, such as that other sheets were passed over.
    pub note: Option<String>,
    text: String,
    cells: Vec<CellAddress>,
    rows: Vec<Row>,
}

pub fn too_far(cell: CellAddress) -> Problem {
    let message = format!(
        "cell {} is past the limit of 50,000 entries in {MOST_COLUMNS} columns",
        cell.name()
    );
    Code::TooLarge
        .nowhere(message)
        .help("clear whatever is far from the list")
}

impl Grid {
    pub fn named(self, sheet: &str) -> Grid {
        Grid {
            sheet: Some(sheet.to_owned()),
            ..self
        }
    }

    /// Cells must come row by row, from the left.
    pub fn push(&mut self, cell: CellAddress, text: &str) -> Result<(), Problem> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(());
        }
        if cell.row > limits::LINES || cell.column > MOST_COLUMNS || self.cells.len() >= MOST_CELLS
        {
            return Err(too_far(cell));
        }
        if (self.text.len() + text.len()) as u64 > limits::UNPACKED_BYTES {
            return Err(limits::workbook_too_large());
        }
        let start = self.text.len();
        if text.contains(['\n', '\r']) {
            self.text += &text.replace(['\n', '\r'], " ");
        } else {
            self.text += text;
        }
        if self.rows.last().is_none_or(|row| row.number != cell.row) {
            self.rows.push(Row {
                number: cell.row,
                cells: Vec::new(),
            });
        }
        let span = Span {
            start,
            end: self.text.len(),
        };
        self.rows
            .last_mut()
            .into_iter()
            .for_each(|row| row.cells.push((cell.column, span)));
        self.text.push('\n');
        self.cells.push(cell);
        Ok(())
    }

    /// How many columns its header row names; 0 if it has none.
    pub fn headings(&self) -> usize {
        columns::find(&self.rows, &self.text).map_or(0, |(_, known)| known)
    }

    pub fn into_table(self, file: Option<&str>) -> (Source, Table) {
        (
            Source::new(file, self.text).with_cells(self.sheet, self.cells),
            Table {
                rows: self.rows,
                note: self.note,
            },
        )
    }
}
