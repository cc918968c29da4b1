//! `muster diff`.

use std::path::PathBuf;

use super::console::{Console, Exit};
use super::input::Input;
use super::output::Output;
use crate::job::diff;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster diff last-week.txt tonight.txt")]
pub struct Args {
    /// The list as it was; - for standard input
    old: PathBuf,
    /// The list as it is now
    new: PathBuf,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        let overrides = self.input.overrides(None);
        let lists = [&self.old, &self.new].map(|path| self.input.list(path));
        let job = |look| diff::run(&lists, &overrides, look);
        self.output.one(console, job)
    }
}
