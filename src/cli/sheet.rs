//! `muster sheet`.

use std::path::PathBuf;

use super::console::{Console, Exit};
use super::input::{self, Input, OnDisk};
use super::output::Destination;
use crate::catalogue::Points;
use crate::job::saving::Product;
use crate::job::sheet::{self, OtherGame};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster sheet army.txt -o army.html")]
pub struct Args {
    /// Army lists, for a page each; - for standard input
    #[arg(required = true, value_name = "LIST")]
    lists: Vec<PathBuf>,
    /// Judge the lists as one side; with two sides, put `vs` between
    #[arg(long)]
    together: bool,
    /// Leave out all points, for the opponent's copy
    #[arg(long)]
    hide_points: bool,
    /// Add each unit's profile or notes for another game
    #[arg(long, value_name = "GAME", value_parser = super::keyword::<OtherGame>(), ignore_case = true)]
    profiles: Option<OtherGame>,
    /// The agreed points, in place of the list's own limit
    #[arg(long, value_name = "N", value_parser = input::points)]
    limit: Option<Points>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        let overrides = self.input.overrides(self.limit);
        let options = sheet::SheetOptions {
            hide_points: self.hide_points,
            profiles: self.profiles,
        };
        let sheet = if self.together {
            let sides = input::parted_at_vs(&self.lists).into_iter();
            let sides: Vec<Vec<OnDisk>> = sides.map(|paths| self.input.lists(paths)).collect();
            sheet::together(&sides, &overrides, options)?
        } else {
            sheet::run(&self.input.lists(&self.lists), &overrides, options)?
        };
        self.destination.check(Product::Sheet)?;
        console.show_aside(&sheet.guesses);
        self.destination.deliver(console, &sheet.html, None)
    }
}
