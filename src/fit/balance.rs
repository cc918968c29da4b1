//! The biggest fair game from two collections.

use super::{Chooser, Chosen, Picked, search};
use crate::catalogue::Points;
use crate::compare::{Ratio, Side};
use crate::diagnostic::Code;
use crate::error::Error;
use crate::price::Priced;

/// Each step down is a lower total, and a game that needs more than this many is not there.
const MOST_STEPS: usize = 400;

struct Player<'a> {
    chooser: Chooser<'a>,
    cap: Points,
    /// Whether his force must have every arm when it can.
    wants_every_arm: bool,
}

impl Player<'_> {
    fn at_most(&self, budget: Points) -> Option<Picked> {
        let (chooser, budget) = (&self.chooser, budget.min(self.cap));
        let every_arm = self
            .wants_every_arm
            .then(|| chooser.best_of(&chooser.every_arm, budget, None).ok())
            .flatten();
        every_arm.or_else(|| chooser.best_of(chooser.any_arms(), budget, None).ok())
    }

    /// His smallest force from `least` to `most` points.
    fn at_least(&self, least: Points, most: Points) -> Option<Picked> {
        let models = [self.chooser.any_arms(), &self.chooser.every_arm];
        let totals = models.into_iter().filter_map(|model| {
            Some(
                search::lowest(model, least, most.min(self.cap))
                    .choice?
                    .total,
            )
        });
        totals
            .filter_map(|total| self.at_most(total).filter(|picked| picked.total == total))
            .next()
    }
}

/// The attacker's force, then the defender's. `points` caps the defender, in place of his own limit.
pub fn balance(
    collections: [&Priced; 2],
    ratio: Ratio,
    points: Option<Points>,
) -> Result<[Chosen; 2], Error> {
    let limits = [
        collections[0].roster.header.limit,
        points.or(collections[1].roster.header.limit),
    ];
    let player = |side: usize| -> Result<Player, Error> {
        let cap = limits[side].filter(|_| {
            side == 1 && points.is_some()
                || collections[side]
                    .roster
                    .must_obey(crate::catalogue::RuleId::PointsLimit)
        });
        Ok(Player {
            chooser: Chooser::new(collections[side])?,
            cap: cap.unwrap_or(collections[side].total),
            wants_every_arm: true,
        })
    };
    let mut players: [Player; 2] = [player(0)?, player(1)?];
    let largest = [
        players[0].chooser.best(players[0].cap, None)?.total,
        players[1].chooser.best(players[1].cap, None)?.total,
    ];
    // A smaller game with an arm missing is better than none.
    for wants_every_arm in [true, false] {
        players
            .iter_mut()
            .for_each(|player| player.wants_every_arm = wants_every_arm);
        if let Some([attacker, defender]) = step_down(&players, ratio) {
            return Ok([
                players[0].chooser.chosen(&attacker, limits[0])?,
                players[1].chooser.chosen(&defender, limits[1])?,
            ]);
        }
    }
    let message = format!(
        "no two legal forces are within {}% of {ratio}: the attacker can field at most {} points, and the defender {}",
        ratio.tolerance, largest[0], largest[1]
    );
    Err(Code::NoSolution
        .nowhere(message)
        .help("allow more --tolerance, try another ratio, or add some small units")
        .into())
}

/// The side that runs short fields all it can, and the other comes as near as it can.
/// If that is unfair, the other's force is now the one that runs short.
fn step_down(players: &[Player; 2], ratio: Ratio) -> Option<[Picked; 2]> {
    let [attacker, defender] = [
        players[0].at_most(Points::MAX)?,
        players[1].at_most(Points::MAX)?,
    ];
    let mut short = ratio.stronger([attacker.total, defender.total]).other();
    let mut fielded = if short == Side::Attacker {
        attacker
    } else {
        defender
    };
    for _ in 0..MOST_STEPS {
        let (side, against) = (short.other(), fielded.total);
        let (player, exact) = (&players[side as usize], ratio.at_most_exact(side, against));
        let totals = |total: Points| {
            if side == Side::Attacker {
                [total, against]
            } else {
                [against, total]
            }
        };
        let is_fair =
            |picked: &Picked| ratio.is_fair(totals(picked.total)[0], totals(picked.total)[1]);
        let miss = |picked: &Picked| {
            let [x, y] = ratio.weights(totals(picked.total));
            (x - y).abs()
        };
        let below = player.at_most(exact);
        let reach = match &below {
            Some(below) if is_fair(below) => exact + (exact - below.total) + 1,
            _ if ratio.or_more && side == Side::Attacker => Points::MAX,
            _ => ratio.at_most_fair(side, against),
        };
        let above = if below.as_ref().is_some_and(|below| miss(below) == 0) {
            None
        } else {
            player.at_least(exact + 1, reach)
        };
        let (fair, unfair): (Vec<Picked>, Vec<Picked>) =
            above.into_iter().chain(below).partition(is_fair);
        if let Some(nearest) = fair.into_iter().min_by_key(miss) {
            return Some(if side == Side::Attacker {
                [nearest, fielded]
            } else {
                [fielded, nearest]
            });
        }
        (short, fielded) = (
            side,
            unfair.into_iter().find(|picked| picked.total <= exact)?,
        );
    }
    None
}
