//! A side's commands, as JSON.

use serde::Serialize;

use super::list::{Guess, List};
use crate::base::tree::FORMAT;
use crate::catalogue::Points;
use crate::report::commands::Commands;
use crate::roster::Note;

#[derive(Serialize)]
pub struct Split<'a> {
    format: u32,
    total: Points,
    legal: bool,
    commands: Vec<List<'a>>,
    notes: &'a [Note],
    guesses: Vec<Guess<'a>>,
}

impl<'a> Split<'a> {
    pub fn of(Commands { side, commands }: &'a Commands) -> Split<'a> {
        Split {
            format: FORMAT,
            total: side.priced.total,
            legal: side.is_legal(),
            commands: commands.iter().map(List::of).collect(),
            notes: &side.roster().notes,
            guesses: Guess::all(side.roster()),
        }
    }
}
