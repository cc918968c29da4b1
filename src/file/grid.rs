//! From a worksheet to rows in which merged cells and ditto marks have their values.
//!
//! The cells are held as text, one on each line, so that spans can point into them.

use super::entered::Entered;
use super::table::{Filled, Merged, Row, Table};
use super::worksheet::{MOST_COLUMNS, Room, Worksheet, Written};
use crate::base::diagnostic::{CellAddress, Problem, Source, Span};
use crate::limits;

const USUAL_CELL: usize = 40;

/// A merged cell that may reach into the row being filled.
struct Reaching<'a> {
    cell: &'a Written,
    /// Its own row's place among the rows.
    row_index: usize,
}

#[derive(Default)]
struct Grid<'a> {
    text: String,
    addresses: Vec<CellAddress>,
    rows: Vec<Row>,
    room: Room,
    /// The bytes by which the cells that have been repeated were longer than usual.
    long_copies: usize,
    /// For each column, the last merged cell that began over it.
    merges: Vec<Option<Reaching<'a>>>,
    /// The last column that has had a cell so far. No merge comes down beyond it.
    width: usize,
}

impl Worksheet {
    /// `find_header` gives the place of the header among the rows, once they are in order. A cell
    /// that `is_ditto` repeats the one above it.
    pub fn into_table(
        mut self,
        file: Option<&str>,
        find_header: impl Fn(&Worksheet) -> Option<usize>,
        is_ditto: fn(&str) -> bool,
    ) -> Result<(Source, Table), Problem> {
        self.cells
            .sort_by_key(|cell| (cell.address.row, cell.address.column));
        self.hidden_rows.sort_by_key(|rows| *rows.start());
        let header = find_header(&self).unwrap_or(usize::MAX);
        let mut grid = Grid::default();
        grid.merges.resize_with(MOST_COLUMNS + 1, || None);
        for (index, cells) in self.rows().enumerate() {
            // A title or a heading is no value for the rows below it.
            let has_values_above = index > header.saturating_add(1);
            let repeats = |text: &str| has_values_above && is_ditto(text);
            grid.add_row(cells, self.is_hidden(cells[0].address.row), repeats)?;
            if index < header {
                grid.merges.fill_with(|| None);
            }
        }
        let Grid {
            text,
            addresses,
            rows,
            ..
        } = grid;
        let table = Table {
            rows,
            note: self.note,
            // Only a workbook's sheets have names.
            is_delimited: self.name.is_none(),
        };
        let source = Source::new(file, text).with_cells(self.name, addresses);
        Ok((source, table))
    }

    fn is_hidden(&self, row: usize) -> bool {
        let after = self
            .hidden_rows
            .partition_point(|rows| *rows.start() <= row);
        self.hidden_rows[..after]
            .last()
            .is_some_and(|rows| rows.contains(&row))
    }
}

impl<'a> Grid<'a> {
    /// A row with no cell of its own never comes here. It is only the lower half of a tall row.
    fn add_row(
        &mut self,
        own: &'a [Written],
        is_hidden: bool,
        repeats: impl Fn(&str) -> bool,
    ) -> Result<(), Problem> {
        let number = own[0].address.row;
        let last_own = own[own.len() - 1].address.column;
        self.width = self.width.max(last_own).min(MOST_COLUMNS);
        let mut cells = Vec::with_capacity(own.len());
        let mut own = own.iter().peekable();
        let mut column = 1;
        while column <= self.width {
            // A spreadsheet may keep what was in a cell before a merge covered it.
            while own
                .next_if(|covered| covered.address.column < column)
                .is_some()
            {}
            let address = CellAddress {
                row: number,
                column,
            };
            let filled = match self.merged_into(address)? {
                Some(filled) => Some(filled),
                None => match own.next_if(|cell| cell.address == address) {
                    Some(cell) => Some(self.own(cell, repeats(&cell.text))?),
                    None => None,
                },
            };
            column = filled.map_or(column, |filled| filled.last_column) + 1;
            cells.extend(filled);
        }
        self.rows.push(Row {
            number,
            cells,
            is_hidden,
        });
        Ok(())
    }

    /// The value that a cell above gives to this one, by being merged down over it.
    fn merged_into(&mut self, address: CellAddress) -> Result<Option<Filled>, Problem> {
        let merge = self.merges[address.column].as_ref();
        let Some(&Reaching { cell, row_index }) =
            merge.filter(|merge| merge.cell.corner.row >= address.row)
        else {
            return Ok(None);
        };
        if let Some(first) = self.rows[row_index].cell_mut(address.column) {
            first.merged = Merged::Down;
        }
        let span = self.copy(address, &cell.text)?;
        Ok(Some(Filled {
            merged: Merged::FromAbove,
            ..filled(cell, span, cell.entered)
        }))
    }

    fn own(&mut self, cell: &'a Written, repeats: bool) -> Result<Filled, Problem> {
        let column = cell.address.column;
        let row_index = self.rows.len();
        self.merges[column] = Some(Reaching { cell, row_index });
        let Some(above) = self.value_above(column).filter(|_| repeats) else {
            let span = self.write(cell.address, &cell.text)?;
            return Ok(filled(cell, span, cell.entered));
        };
        let text = above.span.text(&self.text).to_owned();
        let span = self.copy(cell.address, &text)?;
        Ok(filled(cell, span, above.entered))
    }

    /// What a ditto mark repeats. A row of one cell is a heading, which it does not.
    fn value_above(&self, column: usize) -> Option<Filled> {
        let above = self.rows.last().filter(|row| row.cells.len() > 1)?;
        above.cell(column).copied()
    }

    /// A small file could otherwise repeat a very long cell down thousands of rows.
    fn copy(&mut self, address: CellAddress, text: &str) -> Result<Span, Problem> {
        self.long_copies += text.len().saturating_sub(USUAL_CELL);
        if self.long_copies > limits::REPEATED_BYTES {
            return Err(limits::too_much_repeated());
        }
        self.write(address, text)
    }

    fn write(&mut self, address: CellAddress, text: &str) -> Result<Span, Problem> {
        self.room.take(text)?;
        let start = self.text.len();
        self.text += text;
        let span = Span::from(start..self.text.len());
        self.text.push('\n');
        self.addresses.push(address);
        Ok(span)
    }
}

fn filled(cell: &Written, span: Span, entered: Entered) -> Filled {
    let column = cell.address.column;
    Filled {
        column,
        last_column: cell.corner.column.clamp(column, MOST_COLUMNS),
        span,
        entered,
        merged: Merged::No,
    }
}
