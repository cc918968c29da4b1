//! `muster fit`.

use std::path::PathBuf;

use super::console::{Console, Exit};
use super::input::{self, Input};
use super::output::{Destination, ReportFormat};
use crate::catalogue::Points;
use crate::error::Error;
use crate::job::{Look, Report, fit};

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
    /// Take only whole formations, each with its commander
    #[arg(long)]
    whole: bool,
    /// Show who brings what, by this label or column
    #[arg(long, value_name = "LABEL")]
    by: Option<String>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    format: ReportFormat,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        self.format.show(console, |look| self.fit(console, look))
    }

    fn fit(&self, console: &Console, look: Look) -> Result<Report, Error> {
        let request = fit::Request {
            overrides: self.input.overrides(self.points),
            seed: self.seed,
            whole: self.whole,
            by: self.by.clone(),
        };
        let collection = self.input.list(&self.collection);
        let fitted = fit::run(&collection, &request, look)?;
        let [force] = fitted.lists;
        collection.save(force, fitted.report, &self.destination, console)
    }
}
