//! `muster compare`.

use std::path::PathBuf;

use super::console::{Console, Exit};
use super::input::{self, Input};
use super::output::Output;
use crate::catalogue::Scenario;
use crate::game::Ratio;
use crate::job::{Criterion, Filter, compare};

#[derive(clap::Args)]
#[command(
    override_usage = "muster compare [OPTIONS] <ATTACKER> <DEFENDER>\n       muster compare [OPTIONS] <ATTACKER>... vs <DEFENDER>...",
    after_help = "Example:\n  muster compare french.txt vs british.txt portuguese.txt --ratio 3:2"
)]
pub struct Args {
    /// The attacker's list, then the defender's; with several a side, put `vs` between.
    /// One will do for both, with --attacker-where and --defender-where
    #[arg(required = true, value_name = "LIST")]
    lists: Vec<PathBuf>,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

// What the players have agreed, and which rows are whose.
#[derive(clap::Args)]
pub struct Terms {
    /// As --where, for the attacker alone
    #[arg(long, value_name = "COLUMN=VALUE", display_order = 56)]
    attacker_where: Vec<Criterion>,
    /// As --where, for the defender alone
    #[arg(long, value_name = "COLUMN=VALUE", display_order = 57)]
    defender_where: Vec<Criterion>,
    #[command(flatten)]
    fairness: Fairness,
}

#[derive(clap::Args)]
pub struct Fairness {
    /// Attacker to defender, such as 3:2
    #[arg(long, value_name = "A:D", value_parser = ratio, conflicts_with = "scenario")]
    ratio: Option<Ratio>,
    /// encounter is 1:1, open 3:2, and fortified 3:1 or more [default: a saved game's, or encounter]
    #[arg(long, value_parser = super::keyword::<Scenario>(), ignore_case = true)]
    scenario: Option<Scenario>,
    /// By how many per cent a fair game may miss the ratio [default: 5]
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    tolerance: Option<u32>,
}

fn ratio(text: &str) -> Result<Ratio, &'static str> {
    let parse = || {
        let (attacker, defender) = text.split_once(':')?;
        let attacker = attacker.trim().parse().ok()?;
        let defender = defender.trim().parse().ok()?;
        Ratio::new(attacker, defender, 0)
    };
    parse().ok_or("expected two whole numbers from 1 to 1000, such as 3:2")
}

fn percent(text: &str) -> Result<u32, &'static str> {
    match text.trim_end_matches('%').parse() {
        Ok(percent @ ..=100) => Ok(percent),
        _ => Err("expected a whole number from 0 to 100"),
    }
}

impl Fairness {
    pub fn terms(&self) -> compare::Terms {
        compare::Terms {
            scenario: self.scenario,
            ratio: self.ratio,
            tolerance: self.tolerance,
        }
    }
}

impl Terms {
    pub fn request(&self, input: &Input) -> compare::Request {
        compare::Request {
            overrides: input.overrides(None),
            filters: [&self.attacker_where, &self.defender_where].map(|own| Filter::new(own)),
            terms: self.fairness.terms(),
        }
    }

    /// Whether one file can give both sides.
    fn chooses_rows(&self) -> bool {
        !self.attacker_where.is_empty() || !self.defender_where.is_empty()
    }
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        let request = self.terms.request(&self.input);
        let [attacker, defender] = self.sides().map(|paths| self.input.lists(paths));
        self.output.one(console, |look| {
            compare::run([&attacker[..], &defender], &request, look)
        })
    }

    /// The lists on either side of `vs`. If they make no two sides, the defender has none.
    fn sides(&self) -> [&[PathBuf]; 2] {
        match input::parted_at_vs(&self.lists)[..] {
            [only @ [_]] if self.terms.chooses_rows() => [only, only],
            [both @ [_, _]] => [&both[..1], &both[1..]],
            [attacker, defender] => [attacker, defender],
            _ => [&self.lists, &[]],
        }
    }
}
