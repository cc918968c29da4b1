//! Lists as spreadsheets: one entry a row, in the vocabulary of the text form.
//!
//! A [`workbook`] or a [`delimited`] file gives a [`worksheet`] of cells as they were saved.
//! [`grid`] fills in merged cells and ditto marks, [`scan`] sorts the rows into settings, totals
//! and the body, and [`row`] buys what each row of the body asks for.

mod cautions;
mod cell;
mod columns;
mod content;
mod delimited;
mod entered;
mod grid;
mod header;
mod lost_merges;
mod paths;
mod purchase;
mod row;
mod scan;
mod table;
mod totals;
mod workbook;
mod worksheet;

pub use cautions::counts_troops;
pub use cell::yes_or_no;
pub use columns::{Column, column};
pub use delimited::{delimited, is_delimited, to_csv};
pub use entered::{has_ditto, is_ditto};
pub use table::{Body, Row, Table};
pub use workbook::{is_workbook, workbook, worksheets};
pub use worksheet::{MOST_COLUMNS, Worksheet};

/// Between the formations in one cell, outermost first.
pub const PATH_SEPARATOR: &str = " > ";
/// A formation cell that means "none", where an empty one means "as above".
pub const NO_FORMATION: &str = "(none)";
