//! `muster check`.

use std::path::PathBuf;

use super::console::{Console, Status};
use super::input::{self, Input};
use super::output::Output;
use crate::catalogue::Points;
use crate::force::Force;
use crate::json;
use crate::report::{breakdown, verdict};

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
        self.output.each(console, &self.lists, |printer, path| {
            let force = Force::new(self.input.open(path, self.limit)?.roster);
            let text = printer.render(
                || {
                    if self.all {
                        json::List::with_standings(&force)
                    } else {
                        json::List::of(&force)
                    }
                },
                |document| {
                    breakdown::heading(document, force.roster());
                    if self.all {
                        verdict::all_rules(document, &force);
                    }
                    verdict::summary(document, &force);
                    // The verdict rests on these, and this report has no table to show them in.
                    let assumed = force
                        .roster()
                        .entries
                        .iter()
                        .filter(|entry| !entry.assumptions.is_empty())
                        .count();
                    breakdown::assumptions_hint(document, assumed);
                },
            );
            Ok((text, Status::answer(force.is_legal())))
        })
    }
}
