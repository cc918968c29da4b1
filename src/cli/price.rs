//! `muster price`.

use std::path::PathBuf;

use super::console::{Console, Status};
use super::input::{self, Input};
use super::output::{Answer, Output, Printer};
use crate::catalogue::Points;
use crate::force::Force;
use crate::json;
use crate::report::breakdown::{self, Layout};
use crate::report::verdict;
use crate::roster::Roster;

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
    /// Price again at every save, until Ctrl+C
    #[arg(long, conflicts_with = "output")]
    watch: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, console: &Console) -> Status {
        let printer = self.output.printer(console).showing_so_far(self.working);
        if self.watch {
            let printer = printer.in_a_stream();
            return super::watch::watch(&self.lists, console, &printer, |path, rules| {
                self.report(
                    &printer,
                    self.input
                        .open_noting_rules(path, self.limit, rules)?
                        .roster,
                )
            });
        }
        self.output
            .each_with(printer, &self.lists, |printer, path| {
                self.report(printer, self.input.open(path, self.limit)?.roster)
            })
    }

    fn report(&self, printer: &Printer, roster: Roster) -> Answer {
        let force = Force::new(roster);
        let text = printer.render(
            || json::List::of(&force),
            |document| {
                breakdown::heading(document, force.roster());
                breakdown::entries(
                    document,
                    &force.priced,
                    Layout {
                        style: printer.style,
                        working: self.working,
                    },
                );
                breakdown::arms(document, &force.priced, printer.style);
                verdict::summary(document, &force);
            },
        );
        Ok((text, Status::Done))
    }
}
