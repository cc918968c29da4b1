//! Making typed changes to a text list.

use std::sync::Arc;

pub use crate::edit::Edited;
pub use crate::list::Reading;
pub use crate::roster::{Change, Entry, Label, Member, NewSetting, Spot};

use crate::catalogue::Catalogue;
use crate::error::Error;
use crate::list::{self, Options};
use crate::{edit, file};

/// All that can be read of a list. Changes name its entries and formations by their indices here.
pub fn read(list: &[u8], rules: Option<Arc<Catalogue>>) -> Result<Reading, Error> {
    let rules = rules.unwrap_or_else(Catalogue::manx);
    list::read_text(file::decode(list)?, Options::default(), &|_| {
        Ok(Arc::clone(&rules))
    })
}

pub fn run(reading: &Reading, changes: &[Change]) -> Result<Edited, Error> {
    Ok(edit::apply(changes, reading)?)
}
