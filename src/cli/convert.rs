//! `muster convert`.

use std::path::{Path, PathBuf};

use super::console::{Console, Status};
use super::files::folder_of;
use super::input::Input;
use super::output::Destination;
use crate::error::Error;
use crate::list::{self, Format};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster convert pasted.txt --to csv -o army.csv")]
pub struct Args {
    /// An army list; - for standard input
    list: PathBuf,
    /// The format to write [default: by the ending of -o, or text]
    #[arg(long, value_name = "FORMAT", value_parser = super::keyword::<Format>(), ignore_case = true)]
    to: Option<Format>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    destination: Destination,
}

/// The format that a file's name asks for.
pub fn format_for(file: Option<&Path>) -> Result<Format, Error> {
    let name = file
        .map(|file| file.to_string_lossy().to_ascii_lowercase())
        .unwrap_or_default();
    if [".xlsx", ".xls", ".ods"]
        .iter()
        .any(|ending| name.ends_with(ending))
    {
        return Err(crate::diagnostic::Code::Usage
            .nowhere("muster does not write workbooks")
            .help("name the file .csv, which any spreadsheet opens")
            .into());
    }
    Ok(Format::of_file(&name).unwrap_or(Format::Text))
}

impl Args {
    pub fn run(self, console: &Console) -> Status {
        self.destination
            .deliver(console, self.convert(console), Status::Done)
    }

    fn convert(&self, console: &Console) -> Result<String, Error> {
        let (file, opened) = (self.destination.file(), self.input.open(&self.list, None)?);
        let mut roster = opened.roster.clone();
        opened.point_to_rules(&mut roster, folder_of(file.unwrap_or(&self.list)));
        for note in &roster.notes {
            console.tell(&format!("note: {note}"));
        }
        list::write(&roster, self.to.map_or_else(|| format_for(file), Ok)?)
    }
}
