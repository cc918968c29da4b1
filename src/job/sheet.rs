//! A sheet to print and take to the table, as HTML.

use super::{ListFile, Overrides};
use crate::error::Error;
use crate::report::sheet::sheet;
pub use crate::report::sheet::{OtherGame, SheetOptions};
use crate::verdict::Force;

pub struct Request {
    pub overrides: Overrides,
    pub options: SheetOptions,
}

/// Each list gets a page.
pub fn run(lists: &[impl ListFile], request: &Request) -> Result<String, Error> {
    let rosters = Error::all(lists.iter().map(|list| request.overrides.open(list)))?;
    let forces: Vec<Force> = rosters.into_iter().map(Force::new).collect();
    sheet(&forces, request.options)
}
