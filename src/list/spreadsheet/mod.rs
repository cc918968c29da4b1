//! Lists as spreadsheets: one entry a row, in the vocabulary of the text form.
//!
//! [`choose`] finds the list in a file, [`scan`] sorts its rows into settings, totals and the
//! [`body`], and [`row`] buys what each row of the body asks for.

mod body;
mod cautions;
mod cell;
mod choose;
mod content;
mod header;
mod lost_merges;
mod paths;
mod purchase;
mod row;
mod scan;
mod totals;

pub use body::Body;
pub use cautions::counts_troops;
pub use choose::{choose, delimited, header_of, is_delimited, sift};
pub use row::read;
pub use scan::scan;

/// Between the formations in one cell, outermost first.
pub const PATH_SEPARATOR: &str = " > ";
/// A formation cell that means "none", where an empty one means "as above".
pub const NO_FORMATION: &str = "(none)";
