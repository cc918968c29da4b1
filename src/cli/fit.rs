//! `muster fit`.

use std::path::{Path, PathBuf};

use super::console::{Console, Status};
use super::files;
use super::input::{self, Input, Opened};
use super::output::{Destination, Format};
use crate::catalogue::Points;
use crate::diagnostic::Code;
use crate::error::Error;
use crate::force::Force;
use crate::json;
use crate::price::Priced;
use crate::report::breakdown::{self, Layout};
use crate::report::{selection, verdict};
use crate::roster::Roster;
use crate::{fit, list};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  muster fit collection.txt --points 1500 -o saturday.txt",
    mut_arg("output", |arg| arg.help("Write the force to this file, as a list"))
)]
pub struct Args {
    /// A list of everything you own; - for standard input
    collection: PathBuf,
    /// The agreed points [default: the collection's own limit]
    #[arg(long, value_name = "N", value_parser = input::points, alias = "limit")]
    points: Option<Points>,
    /// Any number, for a different force of the same total
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    destination: Destination,
}

/// A chosen force as a list to be saved at `file`, under the rules of its collection.
pub fn as_list(force: &Roster, collection: &Opened, file: &Path) -> Result<String, Error> {
    let mut force = force.clone();
    collection.point_to_rules(&mut force, files::folder_of(file));
    list::write(&force, super::convert::format_for(Some(file))?)
}

impl Args {
    pub fn run(self, console: &Console) -> Status {
        let printer = self.format.printer(console);
        let answer = || {
            let opened = self.input.open(&self.collection, self.points)?;
            let no_points = || {
                Code::Usage
                    .nowhere("fit needs to know how many points to spend")
                    .help("add --points 1500, or give the collection a `Limit:`")
            };
            let points = opened.roster.header.limit.ok_or_else(no_points)?;
            let collection = Priced::new(opened.roster.clone());
            let chosen = fit::fit(&collection, points, self.seed)?;
            if let Some(file) = &self.destination.output {
                let list = as_list(&chosen.force, &opened, file)?;
                if self.destination.file().is_none() {
                    return Ok((list, Status::Done));
                }
                files::write(&[(file, &list)], self.destination.force)?;
                console.tell(&format!("Wrote {}", file.display()));
            }
            let force = Force::new(chosen.force);
            let text = printer.render(
                || json::List::chosen(&force, &chosen.left_out, chosen.is_proved),
                |document| {
                    breakdown::heading(document, force.roster());
                    breakdown::entries(
                        document,
                        &force.priced,
                        Layout {
                            style: printer.style,
                            working: false,
                        },
                    );
                    selection::packing_list(document, "Left in the box", &chosen.left_out);
                    selection::mix(document, &force.priced, &collection);
                    verdict::summary(document, &force);
                    selection::proof(document, chosen.is_proved);
                },
            );
            Ok((text, Status::Done))
        };
        printer.show(answer())
    }
}
