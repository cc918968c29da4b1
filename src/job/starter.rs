//! Files for a new player to start from.

use super::convert::Unsaved;
use crate::catalogue::Catalogue;
use crate::error::Error;
use crate::list::{self, Format, Options};

pub const HOUSE_RULES: &str = include_str!("../../data/starter-rules.toml");

const LIST: &str = include_str!("../../data/starter.txt");

/// The list as a file must hold it. Only as text does it keep its comments.
pub fn list(format: Format) -> Result<String, Error> {
    if format == Format::Text {
        return Ok(LIST.to_owned());
    }
    let roster = list::read(LIST.as_bytes(), Options::default(), &|_| {
        Ok(Catalogue::manx())
    })?;
    Unsaved(roster).write_as_file(format, None)
}
