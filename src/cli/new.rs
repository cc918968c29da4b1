//! `muster new`.

use std::path::PathBuf;

use super::console::{Console, Status};
use super::output::Destination;
use crate::job::starter;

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
        let text = if self.house_rules {
            Ok(starter::HOUSE_RULES.to_owned())
        } else {
            // A file's ending decides how it will be read, so the starter has to match it.
            destination.list_format().and_then(starter::list)
        };
        destination.deliver(console, text, Status::Done)
    }
}
