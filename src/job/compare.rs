//! Two sides against their agreed ratio.

use super::sides::Sides;
use super::{Filter, Hint, ListFile, Look, Overrides, Report};
use crate::base::diagnostic::Code;
use crate::catalogue::{Catalogue, Scenario};
use crate::error::Error;
use crate::game::{Game, Ratio};
use crate::report::comparison::comparison;
use crate::report::{Document, json, verdict};
use crate::roster::Agreement;
use crate::verdict::Force;

/// What the players have agreed. The lists, or else the rules, give whatever is left out.
#[derive(Clone, Copy, Default)]
pub struct Terms {
    pub scenario: Option<Scenario>,
    /// In place of the scenario's.
    pub ratio: Option<Ratio>,
    /// By how many per cent a fair game may miss the ratio.
    pub tolerance: Option<u32>,
}

impl Terms {
    /// `saved` is what each side's list says of its game.
    pub(super) fn ratio(
        self,
        catalogue: &Catalogue,
        saved: [Option<Agreement>; 2],
    ) -> Result<Ratio, Error> {
        let of_scenario = self.scenario.map(|own| Ratio::of(own, catalogue));
        let given = self.ratio.or(of_scenario);
        let saved = match Agreement::shared(saved) {
            Err(_) if given.is_some() => None,
            saved => saved?,
        };
        let usual = saved.unwrap_or(Ratio::of(Scenario::Encounter, catalogue));
        Ok(Ratio {
            tolerance: self.tolerance.unwrap_or(usual.tolerance),
            ..given.unwrap_or(usual)
        })
    }

    pub(super) fn says_anything(self) -> bool {
        self.scenario.is_some() || self.ratio.is_some() || self.tolerance.is_some()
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
    let Sides { rosters, overlap } =
        Sides::open(sides, &request.overrides, &request.filters, look)?;
    let [attacker, defender] = rosters.map(|lists| Force::side(lists, None));
    look.check_room_for(attacker.roster())?;
    look.check_room_for(defender.roster())?;
    let saved = [&attacker, &defender].map(|own| own.roster().header.agreement);
    let ratio = request.terms.ratio(&attacker.roster().catalogue, saved)?;
    let game = Game::new([&attacker, &defender], ratio);
    let as_json =
        || json::Comparison::of(&game, game.forces.map(json::List::of), overlap.as_deref());
    let as_document = |document: &mut Document| {
        verdict::warning(document, overlap.as_deref());
        comparison(document, &game);
    };
    Ok(Report {
        text: look.render(as_json, as_document),
        is_yes: game.is_fair() && attacker.is_legal() && defender.is_legal(),
    })
}
