//! `muster play`, `muster quarrie` and `muster aon`.

pub mod aon;
pub mod play;
pub mod quarrie;

use super::printer::Outcome;
use crate::aids::Aid;
use crate::base::diagnostic::Problem;
use crate::job::aid::dice::Throw;
use crate::job::{self, Look};

// With none of these flags, an aid gives only the chances.
#[derive(clap::Args)]
struct Dice {
    /// Resolve the dice that were thrown at the table, such as 3,4
    #[arg(long, value_delimiter = ',', conflicts_with_all = ["roll", "seed"], display_order = 40)]
    dice: Option<Vec<u32>>,
    /// Throw the dice here
    #[arg(long, display_order = 41)]
    roll: bool,
    /// Any number, to repeat a throw
    #[arg(long, value_name = "N", display_order = 42)]
    seed: Option<u64>,
}

impl Dice {
    fn throw(&self) -> Throw {
        match (&self.dice, self.seed) {
            (Some(dice), _) => Throw::Made(dice.clone()),
            (None, Some(seed)) => Throw::Rolled(seed),
            (None, None) if self.roll => Throw::Rolled(fastrand::u64(..)),
            (None, None) => Throw::None,
        }
    }
}

/// A count of figures or units. No game has over 1,000, and the limit keeps sums from overflowing.
fn how_many() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(0..=1000)
}

fn show(look: Look, aid: Result<Aid, Problem>) -> Outcome {
    Ok(job::aid::run(&aid?, look))
}
