//! `muster aon`.

use super::{Dice, how_many, show};
use crate::cli::console::{Console, Exit};
use crate::cli::keyword;
use crate::cli::output::Output;
use crate::cli::printer::Outcome;
use crate::job::Look;
use crate::job::aid::aon::{self, Charger};
use crate::job::aid::aon_rules;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster aon fire --bases 4,4,3,2")]
pub struct Args {
    #[command(subcommand)]
    aid: Command,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Subcommand)]
enum Command {
    /// The effect of fire in open order
    #[command(after_help = "Example:\n  muster aon fire --bases 4,4,3,2 --roll")]
    Fire {
        /// The figures on each base that fires
        #[arg(long, required = true, value_name = "LIST", value_delimiter = ',', value_parser = how_many())]
        bases: Vec<u32>,
        /// The highest score that hits [default: 3]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(-6..=6), allow_negative_numbers = true)]
        to_hit: Option<i32>,
        #[command(flatten)]
        dice: Dice,
    },
    /// What becomes of open order that is charged in the open
    #[command(after_help = "Example:\n  muster aon charged --by cavalry --dice 3")]
    Charged {
        /// Who charges
        #[arg(long, value_name = "ARM", value_parser = keyword::<Charger>(), ignore_case = true)]
        by: Charger,
        #[command(flatten)]
        dice: Dice,
    },
    /// How far Cossacks evade
    #[command(after_help = "Example:\n  muster aon evade --roll")]
    Evade(Dice),
    /// The errata and additions, in short
    #[command(after_help = "Example:\n  muster aon rules cossacks")]
    Rules {
        /// One topic, instead of all
        topic: Option<String>,
    },
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        self.output.one(console, |look| self.aid.run(look))
    }
}

impl Command {
    fn run(&self, look: Look) -> Outcome {
        let aid = match self {
            Command::Fire {
                bases,
                to_hit,
                dice,
            } => aon::fire(bases, *to_hit, &dice.throw()),
            Command::Charged { by, dice } => aon::charged(*by, &dice.throw()),
            Command::Evade(dice) => aon::evade(&dice.throw()),
            Command::Rules { topic } => return aon_rules(topic.as_deref(), look),
        };
        show(look, aid)
    }
}
