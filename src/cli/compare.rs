//! `muster compare`.

use std::path::{Path, PathBuf};

use super::console::{Console, Status};
use super::input::Input;
use super::output::Output;
use crate::catalogue::{Catalogue, Scenario};
use crate::compare::Ratio;
use crate::diagnostic::Code;
use crate::error::Error;
use crate::force::Force;
use crate::game::Game;
use crate::json;
use crate::report::comparison::comparison;

#[derive(clap::Args)]
#[command(
    override_usage = "muster compare [OPTIONS] <ATTACKER> <DEFENDER>\n       muster compare [OPTIONS] <ATTACKER>... vs <DEFENDER>...",
    after_help = "Example:\n  muster compare french.txt vs british.txt portuguese.txt --ratio 3:2"
)]
pub struct Args {
    /// The attacker's list, then the defender's; with several a side, put `vs` between
    #[arg(required = true, value_name = "LIST")]
    lists: Vec<PathBuf>,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

// What the players have agreed.
#[derive(clap::Args)]
pub struct Terms {
    /// Attacker to defender, such as 3:2
    #[arg(long, value_name = "A:D", value_parser = ratio, conflicts_with = "scenario")]
    ratio: Option<Ratio>,
    /// encounter is 1:1, open 3:2, and fortified 3:1 or more
    #[arg(long, value_parser = super::keyword::<Scenario>(), ignore_case = true, default_value = "encounter")]
    scenario: Scenario,
    /// By how many per cent a fair game may miss the ratio [default: 5]
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    tolerance: Option<u32>,
}

fn ratio(text: &str) -> Result<Ratio, &'static str> {
    let parts = text.split_once(':').and_then(|(attacker, defender)| {
        attacker
            .trim()
            .parse()
            .ok()
            .zip(defender.trim().parse().ok())
    });
    parts
        .and_then(|(attacker, defender)| Ratio::new(attacker, defender, 0))
        .ok_or("expected two whole numbers from 1 to 1000, such as 3:2")
}

fn percent(text: &str) -> Result<u32, &'static str> {
    text.trim_end_matches('%')
        .parse()
        .ok()
        .filter(|&percent| percent <= 100)
        .ok_or("expected a whole number from 0 to 100")
}

impl Terms {
    pub fn ratio(&self, catalogue: &Catalogue) -> Ratio {
        let usual = Ratio::of(self.scenario, catalogue);
        Ratio {
            tolerance: self.tolerance.unwrap_or(usual.tolerance),
            ..self.ratio.unwrap_or(usual)
        }
    }
}

impl Args {
    pub fn run(self, console: &Console) -> Status {
        self.output.one(console, |printer| {
            let [attacker, defender] = self.sides()?;
            let ratio = self.terms.ratio(&attacker.roster().catalogue);
            let game = Game::new([&attacker, &defender], ratio);
            let text = printer.render(
                || json::Comparison::of(&game, game.forces.map(json::List::of)),
                |document| comparison(document, &game),
            );
            Ok((
                text,
                Status::answer(game.is_fair() && attacker.is_legal() && defender.is_legal()),
            ))
        })
    }

    fn sides(&self) -> Result<[Force; 2], Error> {
        let usage = || {
            Code::Usage
                .nowhere("compare needs an attacker and a defender")
                .help("write `compare a d`, or `compare a1 a2 vs d1 d2` for several lists a side")
        };
        let is_vs = |path: &PathBuf| path.as_os_str().eq_ignore_ascii_case("vs");
        let attackers = match self.lists.split(is_vs).map(<[_]>::len).collect::<Vec<_>>()[..] {
            [2] => 1,
            [attackers, defenders] if attackers.min(defenders) > 0 => attackers,
            _ => return Err(usage().into()),
        };
        let paths: Vec<&Path> = self
            .lists
            .iter()
            .filter(|path| !is_vs(path))
            .map(PathBuf::as_path)
            .collect();
        let mut lists = self
            .input
            .open_together(&paths)?
            .into_iter()
            .map(|opened| opened.roster);
        let mut side = |count: usize| {
            Some(Force::side(
                lists.next()?,
                lists.by_ref().take(count - 1).collect(),
            ))
        };
        Ok([
            side(attackers).ok_or_else(usage)?,
            side(paths.len() - attackers).ok_or_else(usage)?,
        ])
    }
}
