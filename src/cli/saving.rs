//! Saving what was made from a list, with its rules still found.

use std::path::Path;

use super::console::Console;
use super::files;
use super::input::OnDisk;
use super::output::Destination;
use crate::error::Error;
use crate::job::convert::Unsaved;
use crate::job::{RULES_BESIDE, Report};
use crate::list::Format;

impl OnDisk<'_> {
    /// What the `Rules:` of a copy in `folder` must say, for it to find the same rules.
    pub fn rules_from(&self, folder: &Path) -> Option<String> {
        match self.rules_file() {
            Some(file) => Some(files::relative(&file, folder)),
            None => folder
                .join(RULES_BESIDE)
                .exists()
                .then(|| "Manx".to_owned()),
        }
    }

    /// The file that a new form of this list may replace. A copy of only some rows is none.
    pub fn own_file(&self) -> Option<&Path> {
        (!self.is_read_in_part).then_some(self.path)
    }

    /// This list, or a force from it, as it is to be saved at `file` under the same rules.
    pub fn write(&self, list: Unsaved, format: Format, file: &Path) -> Result<String, Error> {
        list.write_as_file(format, self.rules_from(files::folder_of(file)))
    }

    /// Saves a force from this list, if a file was named, and gives what is to be shown.
    pub fn save(
        &self,
        list: Unsaved,
        report: Report,
        to: &Destination,
        console: &Console,
    ) -> Result<Report, Error> {
        let Some(file) = &to.output else {
            return Ok(report);
        };
        // With `-o -` the list takes the report's place.
        if files::is_standard_stream(file) {
            console.show_aside(&list.guesses());
            let list = self.write_loose(list, Format::Text, Path::new("."), console)?;
            return Ok(list.into());
        }
        let list = self.write(list, to.list_format()?, file)?;
        to.deliver(console, &list, self.own_file())?;
        Ok(report)
    }

    /// A list for standard output, in the hope that it will be saved in `folder`.
    pub fn write_loose(
        &self,
        list: Unsaved,
        format: Format,
        folder: &Path,
        console: &Console,
    ) -> Result<String, Error> {
        let rules = self.rules_from(folder);
        let text = list.write(format, rules.clone())?;
        if let Some(rules) = rules.filter(|_| self.rules_file().is_some()) {
            let folder = match folder.to_str() {
                Some(".") => "this folder".to_owned(),
                _ => folder.display().to_string(),
            };
            console.note(&format!("`Rules: {rules}` is a path from {folder}. Saved anywhere else, the list will look for \
                 another file, and may get other prices; -o FILE keeps the path right."));
        }
        Ok(text)
    }
}
