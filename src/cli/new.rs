//! `muster new`.

use std::path::PathBuf;

use super::console::{Console, Status};
use super::output::Destination;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster new army.txt")]
pub struct Args {
    /// The file to write [default: standard output]
    #[arg(conflicts_with = "output")]
    file: Option<PathBuf>,
    /// Write starter house rules instead
    #[arg(long)]
    house_rules: bool,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self, console: &Console) -> Status {
        let destination = Destination {
            output: self.file.or(self.destination.output),
            ..self.destination
        };
        let text = match self.house_rules {
            true => Ok(include_str!("../../data/starter-rules.toml").to_owned()),
            false => starter(&destination),
        };
        destination.deliver(console, text, Status::Done)
    }
}

/// A file's ending decides how it will be read, so the starter has to match it.
fn starter(destination: &Destination) -> Result<String, crate::error::Error> {
    use crate::list::{self, Format, Options};
    let text = include_str!("../../data/starter.txt");
    match super::convert::format_for(destination.file())? {
        Format::Text => Ok(text.to_owned()),
        format => list::write(
            &list::read(text.as_bytes(), Options::default(), &|_| {
                Ok(crate::catalogue::Catalogue::manx())
            })?,
            format,
        ),
    }
}
