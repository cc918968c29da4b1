//! Two sides against their agreed ratio.

use super::sides::Sides;
use super::{Filter, Hint, ListFile, Look, Overrides, Report};
use crate::base::diagnostic::Code;
use crate::catalogue::{Catalogue, Scenario};
use crate::error::Error;
use crate::game::{Game, Ratio};
use crate::report::comparison::comparison;
use crate::report::{Document, json, verdict};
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
    /// Choose the attacker's rows, and the defender's.
    pub filters: [Filter; 2],
    pub terms: Terms,
}

/// `sides` are the attacker's lists, then the defender's.
pub fn run(sides: [&[impl ListFile]; 2], request: &Request, look: Look) -> Result<Report, Error> {
    if sides.iter().any(|lists| lists.is_empty()) {
        let problem = Code::Usage.nowhere("compare needs an attacker and a defender");
        return Err(problem.help(Hint::TwoSides.to_string()).into());
    }
    let Sides { rosters, remark } = Sides::open(sides, &request.overrides, &request.filters)?;
    let [attacker, defender] = rosters.map(|lists| Force::side(lists, None));
    look.check_room_for(attacker.roster())?;
    look.check_room_for(defender.roster())?;
    let ratio = request.terms.ratio(&attacker.roster().catalogue);
    let game = Game::new([&attacker, &defender], ratio);
    let as_json = || json::Comparison::of(&game, game.forces.map(json::List::of));
    let as_document = |document: &mut Document| {
        comparison(document, &game);
        verdict::remark(document, remark.as_deref());
    };
    Ok(Report {
        text: look.render(as_json, as_document),
        is_yes: game.is_fair() && attacker.is_legal() && defender.is_legal(),
    })
}
