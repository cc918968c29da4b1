//! Two sides against their agreed ratio.

use super::{ListFile, Look, Overrides, Report};
use crate::base::diagnostic::Code;
use crate::catalogue::{Catalogue, Scenario};
use crate::error::Error;
use crate::game::{Game, Ratio};
use crate::report::comparison::comparison;
use crate::report::json;
use crate::roster::Roster;
use crate::verdict::Force;

/// What the players have agreed. The rules give whatever is left out.
#[derive(Clone, Copy)]
pub struct Terms {
    pub scenario: Scenario,
    /// In place of the scenario's.
    pub ratio: Option<Ratio>,
    /// By how many per cent a fair game may miss the ratio.
    pub tolerance: Option<u32>,
}

impl Terms {
    pub(super) fn ratio(self, catalogue: &Catalogue) -> Ratio {
        let usual = Ratio::of(self.scenario, catalogue);
        Ratio {
            tolerance: self.tolerance.unwrap_or(usual.tolerance),
            ..self.ratio.unwrap_or(usual)
        }
    }
}

pub struct Request {
    pub overrides: Overrides,
    pub terms: Terms,
}

/// `sides` are the attacker's lists, then the defender's.
pub fn run(sides: [&[impl ListFile]; 2], request: &Request, look: Look) -> Result<Report, Error> {
    if sides.iter().any(|lists| lists.is_empty()) {
        return Err(no_two_sides());
    }
    let mut attacking = request
        .overrides
        .open_together(sides.into_iter().flatten())?;
    let defending = attacking.split_off(sides[0].len());
    let attacker = side(attacking);
    let defender = side(defending);
    let ratio = request.terms.ratio(&attacker.roster().catalogue);
    let game = Game::new([&attacker, &defender], ratio);
    let as_json = || json::Comparison::of(&game, game.forces.map(json::List::of));
    Ok(Report {
        text: look.render(as_json, |document| comparison(document, &game)),
        is_yes: game.is_fair() && attacker.is_legal() && defender.is_legal(),
    })
}

fn side(mut lists: Vec<Roster>) -> Force {
    let first = lists.remove(0);
    Force::side(first, lists)
}

fn no_two_sides() -> Error {
    let problem = Code::Usage.nowhere("compare needs an attacker and a defender");
    let help = "write `compare a d`, or `compare a1 a2 vs d1 d2` for several lists a side";
    problem.help(help).into()
}
