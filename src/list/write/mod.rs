//! Writes a roster back as a list, with every fact spelled out.

mod csv;
mod editable;
mod structured;
mod text;

pub use editable::editable;
pub use structured::UnitKeys;

use super::read::{Format, Options, read};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::hint::Hint;
use crate::error::Error;
use crate::limits;
use crate::roster::{Roster, buy_the_same};

/// The list, once it has been read back and found to hold the same units.
pub fn write(roster: &Roster, format: Format) -> Result<String, Error> {
    let roster = &*roster.as_saved();
    let written = match format {
        Format::Text => text::text(roster),
        Format::Toml => {
            check_labels_fit_toml(roster)?;
            without_codes(&structured::toml(roster))
        }
        Format::Json => without_codes(&structured::json(roster)),
        Format::Csv => {
            roster.check_paths_can_be_repeated()?;
            csv::csv(roster)
        }
    };
    let options = Options {
        format: Some(format),
        ..Options::default()
    };
    let again = read(written.as_bytes(), options, &|_| {
        Ok(roster.catalogue.clone())
    });
    match again {
        // JSON puts a formation's units before its parts, so their order may differ.
        Ok(_) if format == Format::Json => Ok(written),
        Ok(again) if buy_the_same(&again.entries, &roster.entries) => Ok(written),
        Ok(_) => Err(unwritable(None)),
        Err(error) => Err(unwritable(error.diagnostics().first())),
    }
}

/// Building a document that is too large to read back would take a hundred times its size.
fn check_labels_fit_toml(roster: &Roster) -> Result<(), Error> {
    let labels = roster.entries.iter().flat_map(|entry| &entry.labels);
    let sizes = labels.map(|label| label.heading.len() + label.value.len() + r#" = "", "#.len());
    match sizes.sum::<usize>() > limits::FILE_BYTES {
        true => Err(Code::TooLarge
            .nowhere("as TOML, its labels would pass the limit of 8 MiB")
            .help("write it as text or CSV")
            .into()),
        false => Ok(()),
    }
}

/// TOML and JSON escape the first control codes, but not these, which a terminal obeys too.
fn without_codes(text: &str) -> String {
    text.replace(|c| matches!(c, '\u{7f}'..='\u{9f}'), " ")
}

fn unwritable(cause: Option<&Diagnostic>) -> Error {
    let cause = cause.map_or(
        "the house rules have changed its words",
        Diagnostic::message,
    );
    Code::Unwritable
        .nowhere(format!("the list would not read back the same: {cause}"))
        .help(format!("write it in another format{}", Hint::OtherFormat))
        .into()
}
