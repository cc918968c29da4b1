//! `muster check`.

use std::path::PathBuf;

use super::console::{Console, Exit, Status};
use super::input::{self, Input};
use super::output::Output;
use crate::catalogue::Points;
use crate::job::{Style, check};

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
    /// Judge the lists as one side, as compare does
    #[arg(long)]
    together: bool,
    /// Give only one row for each list
    #[arg(long, conflicts_with_all = ["all", "together"])]
    summary: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        let request = check::Request {
            overrides: self.input.overrides(self.limit),
            all_rules: self.all,
        };
        let lists = self.input.lists(&self.lists);
        let printer = self.output.printer(console);
        if self.together {
            let job = |look| check::together(&lists, &request, look);
            return self.output.one(console, job);
        }
        // JSON has one line for each list already.
        if self.summary && printer.look.style != Style::Json {
            let (report, errors) = check::summary(&lists, &request, printer.look);
            let mut status = Status::Done;
            for error in &errors {
                status = status.max(console.fail(error));
                console.tell("");
            }
            let shown = self.output.one(console, |_| Ok(report.clone()))?;
            return Ok(status.max(shown));
        }
        self.output.on_each(printer, &lists, |list, look| {
            check::run(list, &request, look)
        })
    }
}
