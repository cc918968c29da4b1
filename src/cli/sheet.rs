//! `muster sheet`.

use std::path::PathBuf;

use super::compare::Fairness;
use super::console::{Console, Exit};
use super::input::{self, Input};
use super::output::Destination;
use crate::catalogue::Points;
use crate::job::saving::Product;
use crate::job::sheet::{self, OtherGame, Shown};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  muster sheet army.txt -o army.html\n  muster sheet attacker.txt defender.txt --by Player -o game.html"
)]
pub struct Args {
    /// Army lists, for a page each; - for standard input
    #[arg(required = true, value_name = "LIST")]
    lists: Vec<PathBuf>,
    /// Judge the lists as one side; with two sides, put `vs` between
    #[arg(long)]
    together: bool,
    /// Start a page for each value of this label, such as Player
    #[arg(long, value_name = "LABEL")]
    by: Option<String>,
    /// Leave out all points
    #[arg(long)]
    hide_points: bool,
    /// Give only what can be seen on the table, for the opponent's copy
    #[arg(long, conflicts_with = "profiles")]
    as_seen: bool,
    /// Add each unit's profile or notes for another game
    #[arg(long, value_name = "GAME", value_parser = super::keyword::<OtherGame>(), ignore_case = true)]
    profiles: Option<OtherGame>,
    /// End each player's pages with a page of the Manx procedures
    #[arg(long, conflicts_with = "as_seen")]
    reference: bool,
    /// The agreed points, in place of the list's own limit
    #[arg(long, value_name = "N", value_parser = input::points)]
    limit: Option<Points>,
    #[command(flatten)]
    fairness: Fairness,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        let mut sides = input::parted_at_vs(&self.lists);
        let are_opposed = sides.len() > 1;
        if !self.together && !are_opposed {
            sides = self.lists.chunks(1).collect();
        }
        let shown = match (self.as_seen, self.hide_points) {
            (true, _) => Shown::AsSeen,
            (false, true) => Shown::NoPoints,
            (false, false) => Shown::Everything,
        };
        let request = sheet::Request {
            overrides: self.input.overrides(self.limit),
            options: sheet::SheetOptions {
                shown,
                profiles: self.profiles,
                has_reference: self.reference,
            },
            by: self.by.clone(),
            terms: self.fairness.terms(),
            are_opposed,
        };
        let sides = Vec::from_iter(sides.into_iter().map(|paths| self.input.lists(paths)));
        let sheet = sheet::run(&sides, &request)?;
        self.destination.check(Product::Sheet)?;
        console.show_aside(&sheet.guesses);
        self.destination.deliver(console, &sheet.html, None)
    }
}
