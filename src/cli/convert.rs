//! `muster convert`.

use std::path::PathBuf;

use super::console::{Console, Exit};
use super::files::folder_of;
use super::input::Input;
use super::output::Destination;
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
    pub fn run(self, console: &Console) -> Exit {
        let list = self.input.list(&self.list);
        let copy = convert::run(&list, &self.input.overrides(None))?;
        for note in copy.notes() {
            console.tell(&format!("note: {note}"));
        }
        console.show_aside(&copy.guesses());
        let format = self.to.unwrap_or(self.destination.list_format()?);
        let text = match self.destination.file() {
            Some(file) => list.write(copy, format, file)?,
            None => list.write_loose(copy, format, folder_of(&self.list), console)?,
        };
        self.destination.deliver(console, &text, list.own_file())
    }
}
