//! Lists as spreadsheets: one entry a row, in the vocabulary of the text form.

mod cell;
mod columns;
mod delimited;
mod grid;
mod ods;
mod row;
mod table;
mod workbook;

pub use delimited::{delimited, is_delimited, to_csv};
pub use table::{Body, Row, Table};
pub use workbook::{is_workbook, workbook};

/// Between the formations in one cell, outermost first.
pub const PATH_SEPARATOR: &str = " > ";
/// A formation cell that means "none", where an empty one means "as above".
pub const NO_FORMATION: &str = "(none)";
