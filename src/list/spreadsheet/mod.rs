//! Lists as spreadsheets: one entry a row, in the vocabulary of the text form. The words for
//! headings and totals are in [`keys`](super::keys), and merged cells are filled by [`crate::file`].
//!
//! 1. [`choose`] finds the sheet, or the separator, that gives a list.
//! 2. [`stack`] cuts it into tables, and [`scan`] sorts their rows into settings, [`totals`] and the
//!    [`body`]. [`header`] says which columns are read, from all its [`tiers`], and [`paths`] which
//!    formations they put a row in, with [`blanks`] for their empty cells.
//! 3. [`content`] says whether a row is a heading, a commander, his [`staff`] or a [`purchase`], and
//!    [`cell`] what each of its cells says.
//! 4. [`row`] hands the rows to the builder. [`cautions`] and [`lost_merges`] point out a sheet that
//!    may not be read as its keeper meant.

mod blanks;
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
mod stack;
mod staff;
mod tiers;
mod totals;
mod unread;

pub use body::{Body, TableFacts};
pub use cautions::counts_troops;
pub use choose::{choose, delimited, header_of, is_delimited, sift};
pub use row::read;
pub use scan::scan;

/// Between the formations in one cell, outermost first.
pub const PATH_SEPARATOR: &str = " > ";
/// A formation cell that means "none", where an empty one may mean "as above".
pub const NO_FORMATION: &str = "(none)";
