//! A game of whole formations. The side that runs short takes the most troops that can be answered
//! fairly, and the other comes as near to the ratio as it can.

use std::ops::RangeInclusive;

use super::{Player, no_game, with_most_arms};
use crate::base::hint::Hint;
use crate::catalogue::Points;
use crate::error::Error;
use crate::fit::{Aim, Arms, Candidate, Purpose, WholeChooser};
use crate::game::target::Target;
use crate::game::{Ratio, Side};

/// One side's forces, within its cap and with the arms that are asked of it.
#[derive(Clone, Copy)]
struct Forces<'a> {
    chooser: &'a WholeChooser<'a>,
    cap: Points,
    arms: Arms,
}

impl Forces<'_> {
    fn find(self, aim: Aim, totals: RangeInclusive<Points>) -> Option<Candidate> {
        let totals = *totals.start()..=self.cap.min(*totals.end());
        self.chooser.find(aim, totals, self.arms)
    }

    fn with_most_troops(self, totals: RangeInclusive<Points>) -> Option<Candidate> {
        self.find(Aim::MostTroops, totals)
    }

    fn at_most(self, most: Points) -> Option<Candidate> {
        self.find(Aim::HighestTotal, 0..=most)
    }

    fn at_least(self, least: Points) -> Option<Candidate> {
        self.find(Aim::LowestTotal, least..=Points::MAX)
    }

    /// The fair force that is nearest to exact, with the most troops for its total.
    fn reply_to(self, target: &Target) -> Result<Candidate, Gap> {
        let exact = target.at_most_exact();
        // With little tolerance, it may be that no total at all would be fair.
        if !target.is_fair(exact) && !target.is_fair(exact + 1) {
            return Err(Gap {
                below: Some(exact),
                above: Some(exact + 1),
            });
        }
        // A large collection nearly always has a force of the very total, and that is quick to find.
        let exactly = |total| self.with_most_troops(total..=total);
        let is_fair = |reply: &Candidate| target.is_fair(reply.total);
        if let Some(reply) = exactly(target.nearest_to_exact()).filter(is_fair) {
            return Ok(reply);
        }
        let below = self.at_most(exact);
        let above = self.at_least(exact + 1);
        let gap = Gap {
            below: below.as_ref().map(|force| force.total),
            above: above.as_ref().map(|force| force.total),
        };
        let fair = above.into_iter().chain(below).filter(is_fair);
        let nearest = fair
            .min_by_key(|reply| target.miss(reply.total))
            .ok_or(gap)?;
        Ok(exactly(nearest.total).unwrap_or(nearest))
    }
}

/// A side has no force between these totals.
struct Gap {
    below: Option<Points>,
    above: Option<Points>,
}

pub fn game(players: &[Player; 2], ratio: Ratio) -> Result<[Candidate; 2], Error> {
    let choosers = players
        .each_ref()
        .map(|player| WholeChooser::new(&player.chooser, Purpose::NewForce { seed: None }));
    let sides = |arms: [Arms; 2]| {
        [0, 1].map(|side| Forces {
            chooser: &choosers[side],
            cap: players[side].cap,
            arms: arms[side],
        })
    };
    let game = with_most_arms(|arms| fair_game(sides(arms), ratio), |force| force.troops);
    if let Some(game) = game {
        return Ok(with_best_cincs(game, sides([Arms::Any; 2]), ratio));
    }
    let mut nearest = [0, 0];
    for side in [0, 1] {
        nearest[side] = choosers[side].best(players[side].cap)?.total;
    }
    let [attacker, defender] = nearest_game(sides([Arms::Any; 2]), ratio, nearest);
    let detail = format!("the nearest game is {attacker} points against {defender}");
    let percent = ratio.tolerance_needed([attacker, defender]);
    let hint = Hint::Tolerance { percent };
    let help =
        format!("a tolerance of {percent}% would allow it{hint}; or let formations be broken up");
    Err(no_game(
        players,
        ratio,
        "forces of whole formations",
        &detail,
        &help,
    ))
}

/// The same troops, under the best CinCs that leave the game fair.
fn with_best_cincs(game: [Candidate; 2], sides: [Forces; 2], ratio: Ratio) -> [Candidate; 2] {
    let [attackers, defenders] = [0, 1].map(|side| {
        let mut forces = sides[side].chooser.under_each_cinc(&game[side]);
        forces.retain(|(_, force)| force.total <= sides[side].cap);
        forces
    });
    let pairs = attackers
        .iter()
        .flat_map(|one| defenders.iter().map(move |other| (one, other)));
    let fair = pairs.filter(|((_, one), (_, other))| ratio.is_fair(one.total, other.total));
    let best = fair.max_by_key(|((gain, one), (other_gain, other))| {
        (
            gain + other_gain,
            -ratio.miss([one.total, other.total], 1_000_000),
        )
    });
    best.map_or(game, |((_, one), (_, other))| [one.clone(), other.clone()])
}

fn fair_game(sides: [Forces; 2], ratio: Ratio) -> Option<[Candidate; 2]> {
    let attacker = sides[0].with_most_troops(0..=Points::MAX)?;
    let defender = sides[1].with_most_troops(0..=Points::MAX)?;
    let replying = ratio.stronger([attacker.total, defender.total]);
    let short = replying.other();
    let first = match short {
        Side::Attacker => attacker,
        Side::Defender => defender,
    };
    // The short side's best force in each range of totals that might yet be answered.
    let mut untried = vec![(first, 0..=Points::MAX)];
    while let Some((fielded, totals)) = untried.pop() {
        let target = Target::new(ratio, replying, fielded.total);
        let gap = match sides[replying as usize].reply_to(&target) {
            Ok(reply) => return Some(replying.pair(reply, fielded)),
            Err(gap) => gap,
        };
        let answering = |against| Target::new(ratio, short, against);
        let lower = gap.below.map(|below| {
            let most = answering(below).most_that_is_fair().min(fielded.total - 1);
            *totals.start()..=most
        });
        let higher = gap.above.map(|above| {
            let least = answering(above).least_that_is_fair().max(fielded.total + 1);
            least..=*totals.end()
        });
        for totals in lower.into_iter().chain(higher) {
            let best = sides[short as usize].with_most_troops(totals.clone());
            untried.extend(best.map(|best| (best, totals)));
        }
        untried.sort_by_cached_key(|(force, _)| force.troops);
    }
    None
}

/// The two totals that are nearest to the ratio. `known` is any two that can be fielded.
///
/// Going down from the top, each side in turn answers the other from just above and just below.
fn nearest_game(sides: [Forces; 2], ratio: Ratio, known: [Points; 2]) -> [Points; 2] {
    let mut games = vec![known];
    let mut replying = Side::Defender;
    let mut fielded = sides[0].at_most(Points::MAX);
    while let Some(against) = fielded.map(|force| force.total) {
        let forces = sides[replying as usize];
        let exact = Target::new(ratio, replying, against).at_most_exact();
        let above = forces.at_least(exact + 1);
        fielded = forces.at_most(exact);
        let replies = above.iter().chain(&fielded);
        games.extend(replies.map(|reply| replying.pair(reply.total, against)));
        // Nothing is nearer than a game that is exact, and the two would answer each other for ever.
        let is_exact = |&game: &[Points; 2]| ratio.tolerance_needed(game) == 0;
        if games.last().is_some_and(is_exact) {
            break;
        }
        replying = replying.other();
    }
    let nearest = games
        .into_iter()
        .min_by_key(|&game| ratio.miss(game, 1_000_000));
    nearest.unwrap_or(known)
}
