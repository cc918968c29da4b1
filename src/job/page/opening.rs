//! What a file that a player has opened turns out to be.

use crate::error::Error;
use crate::file;
use crate::job::house_rules;
use crate::list::{self, Options};

#[derive(serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Contents {
    /// A list that can be edited as it stands.
    Text {
        text: String,
    },
    Rules {
        text: String,
    },
    /// A spreadsheet, or a list in TOML or JSON.
    Other {
        is_workbook: bool,
    },
}

pub fn contents(name: &str, bytes: &[u8]) -> Result<Contents, Error> {
    let options = Options {
        file: Some(name),
        ..Options::default()
    };
    let text = || file::decode(bytes).map_err(|problem| Error::in_file(problem, Some(name)));
    if list::is_text(bytes, options) {
        return Ok(Contents::Text { text: text()? });
    }
    if name.to_ascii_lowercase().ends_with(".toml") && !list::has_toml_entries(&text()?) {
        let text = rules_text(name, bytes)?;
        return Ok(Contents::Rules { text });
    }
    list::check_opens(bytes, options)?;
    let is_workbook = file::is_workbook(bytes);
    Ok(Contents::Other { is_workbook })
}

/// The text of a house-rules file, if it has no mistakes.
pub fn rules_text(name: &str, bytes: &[u8]) -> Result<String, Error> {
    house_rules(Some(name), bytes)?;
    Ok(file::decode(bytes)?)
}
