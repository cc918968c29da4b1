//! From a file's bytes to text, or to a table of cells. Nothing here knows of troops or prices.
//!
//! 1. [`decode`] finds a text's encoding. [`workbook`] opens XLSX and ODS, and [`delimited`] CSV.
//! 2. Either of those gives a [`worksheet`] of cells as they were saved, within the limits.
//!    [`entered`] tells formulas, errors and dates from what was typed.
//! 3. [`grid`] makes that a [`table`] in which merged cells and dittos have their values.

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
