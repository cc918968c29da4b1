//! `muster new`.

use std::path::PathBuf;

use super::console::{Console, Exit};
use super::output::Destination;
use crate::job::saving::Product;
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
    pub fn run(self, console: &Console) -> Exit {
        let destination = Destination {
            output: self.file.or(self.destination.output),
            ..self.destination
        };
        if self.house_rules {
            destination.check(Product::HouseRules)?;
            return destination.deliver(console, starter::HOUSE_RULES, None);
        }
        // A file's ending decides how it will be read, so the starter has to match it.
        let list = starter::list(destination.list_format()?)?;
        destination.deliver(console, &list, None)
    }
}
