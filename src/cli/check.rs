//! `muster check`.

use std::path::PathBuf;

use super::console::{Console, Status};
use super::input::{self, Input, OnDisk};
use super::output::Output;
use crate::catalogue::Points;
use crate::job::{Look, Style, check};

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
    pub fn run(self, console: &Console) -> Status {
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
            return self.summary(console, &lists, &request, printer.look);
        }
        self.output.on_each(printer, &lists, |list, look| {
            check::run(list, &request, look)
        })
    }

    fn summary(
        &self,
        console: &Console,
        lists: &[OnDisk],
        request: &check::Request,
        look: Look,
    ) -> Status {
        let summary = check::summary(lists, request, look);
        let mut status = Status::Done;
        for error in &summary.errors {
            status = status.max(console.fail(error));
            console.tell("");
        }
        let report = |_| Ok(summary.report.clone());
        status.max(self.output.one(console, report))
    }
}
