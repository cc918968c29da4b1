//! One sheet's cells as they were saved, within the limits.

use std::ops::RangeInclusive;

use super::entered::{Entered, without_rounding_noise};
use crate::base::diagnostic::{CellAddress, Code, Problem};
use crate::limits;

/// No list is this wide, and a cell further out is a stray.
pub const MOST_COLUMNS: usize = 256;
/// The header row is among this many rows at the top that have something in them.
pub const HEADER_WITHIN: usize = 200;
const MOST_CELLS: usize = 2_000_000;

/// A cell with something in it.
pub struct Written {
    pub address: CellAddress,
    /// The far corner of the range that it is merged over, or its own address.
    pub corner: CellAddress,
    pub text: String,
    pub entered: Entered,
}

/// What is left of the limits on cells and their text. A few bytes of a workbook can stand for
/// any amount of either.
#[derive(Clone, Copy)]
pub struct Room {
    cells: usize,
    bytes: usize,
}

impl Default for Room {
    fn default() -> Room {
        Room {
            cells: MOST_CELLS,
            bytes: limits::UNPACKED_BYTES as usize,
        }
    }
}

impl Room {
    pub fn take(&mut self, text: &str) -> Result<(), Problem> {
        let cells = self.cells.checked_sub(1);
        self.cells = cells.ok_or_else(limits::too_many_cells)?;
        let bytes = self.bytes.checked_sub(text.len());
        self.bytes = bytes.ok_or_else(limits::workbook_too_large)?;
        Ok(())
    }
}

#[derive(Default)]
pub struct Worksheet {
    pub name: Option<String>,
    /// What the reader of the file has to say, such as that other sheets were passed over.
    pub note: Option<String>,
    /// Row by row, from the left.
    pub cells: Vec<Written>,
    pub hidden_rows: Vec<RangeInclusive<usize>>,
    pub room: Room,
    /// Only its top is wanted, to see whether it holds a list.
    is_glance: bool,
    filled_rows: usize,
}

impl Worksheet {
    pub fn glance(room: Room) -> Worksheet {
        Worksheet {
            room,
            is_glance: true,
            ..Worksheet::default()
        }
    }

    pub fn is_glance(&self) -> bool {
        self.is_glance
    }

    /// Whether a glance has seen enough by the time it reaches this row.
    pub fn ends_before(&self, row: usize) -> bool {
        self.is_glance && (self.filled_rows > HEADER_WITHIN || row > limits::LINES)
    }

    /// `corner` is the cell's own address, unless it is merged.
    pub fn put(
        &mut self,
        address: CellAddress,
        corner: CellAddress,
        text: &str,
        entered: Entered,
    ) -> Result<(), Problem> {
        self.room.take(text)?;
        let text = text.trim();
        if text.is_empty() || self.is_glance && address.column > MOST_COLUMNS {
            return Ok(());
        }
        if address.row > limits::LINES || address.column > MOST_COLUMNS {
            return Err(too_far(address));
        }
        let last_row = self.cells.last().map(|last| last.address.row);
        self.filled_rows += usize::from(last_row != Some(address.row));
        self.cells.push(Written {
            address,
            corner,
            text: without_rounding_noise(text).unwrap_or_else(|| text.replace(['\n', '\r'], " ")),
            entered: entered.with_text(text),
        });
        Ok(())
    }

    /// Only the rows with something in them.
    pub fn rows(&self) -> impl Iterator<Item = &[Written]> + Clone {
        self.cells
            .chunk_by(|one, next| one.address.row == next.address.row)
    }
}

fn too_far(address: CellAddress) -> Problem {
    let message = format!(
        "cell {} is past the limit of 50,000 entries in {MOST_COLUMNS} columns",
        address.name()
    );
    Code::TooLarge
        .nowhere(message)
        .help("clear whatever is far from the list")
}
