//! `muster convert`.

use std::path::PathBuf;

use super::console::{Console, Status};
use super::files::folder_of;
use super::input::{Input, OnDisk};
use super::output::Destination;
use crate::error::Error;
use crate::job::convert;
use crate::list::Format;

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

impl Args {
    pub fn run(self, console: &Console) -> Status {
        let list = self.input.list(&self.list);
        let text = self.convert(&list, console);
        let replacing = list.replacing(self.destination.force);
        self.destination
            .deliver_over(replacing, console, text, Status::Done)
    }

    fn convert(&self, list: &OnDisk, console: &Console) -> Result<String, Error> {
        let copy = convert::run(list, &self.input.overrides(None))?;
        for note in copy.notes() {
            console.tell(&format!("note: {note}"));
        }
        console.write_aside(&copy.guesses(console.stderr()));
        let format = self.to.unwrap_or(self.destination.list_format()?);
        match self.destination.file() {
            Some(file) => list.write(copy, format, file),
            None => list.write_loose(copy, format, folder_of(&self.list), console),
        }
    }
}
