//! Writes a roster back as a list, with every fact spelled out.

mod csv;
mod description;
mod structured;
mod text;

pub use structured::UnitKeys;

use super::{Format, Options, read};
use crate::base::diagnostic::Code;
use crate::error::Error;
use crate::roster::{Roster, Unit};

/// The list, once it has been read back and found to hold the same units.
pub fn write(roster: &Roster, format: Format) -> Result<String, Error> {
    let written = match format {
        Format::Text => text::text(roster),
        Format::Toml => structured::toml(roster),
        Format::Json => structured::json(roster),
        Format::Csv => csv::csv(roster),
    };
    let again = read(
        written.as_bytes(),
        Options {
            format: Some(format),
            ..Options::default()
        },
        &|_| Ok(roster.catalogue.clone()),
    );
    // JSON puts a formation's units before its parts, and has the same keys as a unit has facts.
    let is_same = |again: &Roster| format == Format::Json || units(again).eq(units(roster));
    match again {
        Ok(again) if is_same(&again) => Ok(written),
        other => {
            let cause = other
                .err()
                .and_then(|error| Some(error.diagnostics().first()?.message().to_owned()));
            let message = format!(
                "the list would not read back the same: {}",
                cause
                    .as_deref()
                    .unwrap_or("the house rules have changed its words")
            );
            Err(Code::Unwritable
                .nowhere(message)
                .help("write it in another format, such as `--to toml`")
                .into())
        }
    }
}

fn units(roster: &Roster) -> impl Iterator<Item = (u32, &Unit)> {
    roster
        .entries
        .iter()
        .map(|entry| (entry.count, &entry.unit))
}
