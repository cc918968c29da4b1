//! `muster price`.

use std::path::PathBuf;

use super::console::{Console, Exit};
use super::input::{self, Input, OnDisk};
use super::output::Output;
use super::watch::watch;
use crate::catalogue::Points;
use crate::job::price;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster price army.txt --limit 1500 --working")]
pub struct Args {
    /// Army lists, as text, spreadsheets, TOML or JSON; - for standard input
    #[arg(required = true, value_name = "LIST")]
    lists: Vec<PathBuf>,
    /// The agreed points, in place of the list's own limit
    #[arg(long, value_name = "N", value_parser = input::points)]
    limit: Option<Points>,
    /// Show each price's arithmetic
    #[arg(long)]
    working: bool,
    /// Show who brings what, by this label or column
    #[arg(long, value_name = "LABEL")]
    by: Option<String>,
    /// Price again at every save, until Ctrl+C
    #[arg(long, conflicts_with = "output")]
    watch: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        let overrides = self.input.overrides(self.limit);
        let job = |list: &OnDisk, look| price::run(list, &overrides, self.by.as_deref(), look);
        let lists = self.input.lists(&self.lists);
        let mut printer = self.output.printer(console);
        printer.shows_so_far = true;
        printer.look.shows_working = self.working;
        match self.watch {
            true => watch(printer, &lists, job),
            false => self.output.on_each(printer, &lists, job),
        }
    }
}
