//! What a reading is told besides the list itself.

use std::sync::Arc;

use super::format::Format;
use crate::catalogue::Catalogue;
use crate::error::Error;
use crate::list::filter::Sieve;

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// Its name for messages. Its ending, if it is a known one, gives its format.
    pub file: Option<&'a str>,
    /// The name's ending says nothing of the format.
    pub ignores_ending: bool,
    pub format: Option<Format>,
    pub sheet: Option<&'a str>,
    /// A workbook's hidden rows are left out.
    pub only_visible: bool,
    /// Chooses the rows to read, if not all are wanted.
    pub sieve: Option<&'a Sieve>,
    /// As if each were a `Default:` at the top.
    pub defaults: &'a [String],
    /// The first line is an entry, never the army's name.
    pub untitled: bool,
    /// A table's rows that would be asked about become entries that are marked `unread`. The roster
    /// is then fit only for `write::editable`.
    pub keeps_unread: bool,
    /// Guesses are asked about.
    pub is_strict: bool,
}

/// Gives the rules for a list, from the house-rules file that it names, if it names one.
pub type FindRules<'a> = &'a dyn Fn(Option<&str>) -> Result<Arc<Catalogue>, Error>;
