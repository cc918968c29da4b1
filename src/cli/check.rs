//! `muster check`.

use std::path::PathBuf;

use super::console::{Console, Status};
use super::input::{self, Input};
use super::output::Output;
use crate::catalogue::Points;
use crate::job::check;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster check army.txt --waive foot-guns")]
pub struct Args {
    /// Army lists, as text, spreadsheets, TOML or JSON; - for standard input
    #[arg(required = true, value_name = "LIST")]
    lists: Vec<PathBuf>,
    /// The agreed points, in place of the list's own limit
    #[arg(long, value_name = "N", value_parser = input::points)]
    limit: Option<Points>,
    /// Show every rule, with its counts and the room left
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, console: &Console) -> Status {
        let request = check::Request {
            overrides: self.input.overrides(self.limit),
            all_rules: self.all,
        };
        let lists = self.input.lists(&self.lists);
        let printer = self.output.printer(console);
        self.output.on_each(printer, &lists, |list, look| {
            check::run(list, &request, look)
        })
    }
}
