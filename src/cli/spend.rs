//! `muster spend`.

use std::path::PathBuf;

use super::console::{Console, Exit};
use super::input::{self, Input};
use super::output::Output;
use crate::catalogue::Points;
use crate::job::spend;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster spend army.txt --from club.xlsx --where Owner=Alan")]
pub struct Args {
    /// An army list; - for standard input
    list: PathBuf,
    /// The agreed points, in place of the list's own limit
    #[arg(long, value_name = "N", value_parser = input::points)]
    limit: Option<Points>,
    /// Offer only this collection's units; --where, --sheet and --visible choose its rows
    #[arg(long, value_name = "COLLECTION")]
    from: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        let overrides = self.input.overrides(self.limit);
        let list = self.input.list(&self.list);
        let collection = self.from.as_deref().map(|path| self.input.list(path));
        let job = |look| spend::run(&list, collection.as_ref(), &overrides, look);
        self.output.one(console, job)
    }
}
