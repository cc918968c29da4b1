//! A list written out again, in any format.

use super::saving::{Product, marked_for_excel};
use super::{Document, ListFile, Overrides, Report};
use crate::error::Error;
use crate::list::{self, Format};
use crate::report::guesses;
use crate::roster::Roster;

/// What a job that chooses forces gives: a report, and the lists that it is about.
pub struct Produced<Lists> {
    pub report: Report,
    pub lists: Lists,
}

/// A list that is ready to be saved, once it is known where.
pub struct Unsaved(pub(super) Roster);

impl Unsaved {
    /// `rules` names its house-rules file, as seen from where it will be saved.
    pub fn write(mut self, format: Format, rules: Option<String>) -> Result<String, Error> {
        self.0.header.rules = rules;
        list::write(&self.0, format)
    }

    /// The same, as a file must hold it.
    pub fn write_as_file(self, format: Format, rules: Option<String>) -> Result<String, Error> {
        let text = self.write(format, rules)?;
        Ok(match format {
            Format::Csv => marked_for_excel(text),
            _ => text,
        })
    }

    /// The remarks on how it was read, which no format keeps.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.0.notes_besides_guesses().map(ToString::to_string)
    }

    /// The lines that were guessed at. What is saved no longer shows them.
    pub fn guesses(&self) -> Document {
        guesses::apart([&self.0])
    }
}

pub fn run(list: &impl ListFile, overrides: &Overrides) -> Result<Unsaved, Error> {
    overrides.open(list).map(Unsaved)
}

/// The format that a file's name asks for. Any unknown ending is text.
pub fn format_for(name: &str) -> Result<Format, Error> {
    Product::List.check_name(name)?;
    Ok(Format::of_file(name).unwrap_or(Format::Text))
}
