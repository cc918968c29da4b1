//! From a file's bytes to text, or to a table of cells. Nothing here knows about armies.
//!
//! A [`workbook`] or a [`delimited`] file gives a [`worksheet`] of cells as they were saved, and
//! [`grid`] makes that a [`table`] in which merged cells and ditto marks have their values.

mod decode;
pub mod delimited;
mod entered;
mod grid;
mod table;
pub mod workbook;
mod worksheet;

pub use decode::{Saved, decode};
pub use delimited::to_csv;
pub use entered::Entered;
pub use table::{Filled, Merged, Row, Table};
pub use workbook::is_workbook;
pub use worksheet::{HEADER_WITHIN, MOST_COLUMNS, Room, Worksheet, Written};
