//! `muster new`.

use std::path::PathBuf;

use super::console::{Console, Status};
use super::output::Destination;
use crate::error::Error;
use crate::job::saving::{Product, marked_for_excel};
use crate::job::starter;
use crate::list::Format;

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
            let check = destination.check(Product::HouseRules);
            check.map(|()| starter::HOUSE_RULES.to_owned())
        } else {
            starter_list(&destination)
        };
        destination.deliver(console, text, Status::Done)
    }
}

/// A file's ending decides how it will be read, so the starter has to match it.
fn starter_list(destination: &Destination) -> Result<String, Error> {
    let format = destination.list_format()?;
    let list = starter::list(format)?;
    Ok(if format == Format::Csv {
        marked_for_excel(list)
    } else {
        list
    })
}
