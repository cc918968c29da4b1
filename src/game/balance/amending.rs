//! The fair game that keeps the most points of an earlier one, and then adds the fewest.
//!
//! It is found by branch and bound. Each side takes its best force within a range of totals, as if
//! the other were not there. If the two are not fair, the ranges are cut so as to rule that pair out.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::{Player, Request};
use crate::catalogue::Points;
use crate::fit::{Aim, Arms, Candidate, Purpose, WholeChooser};
use crate::game::target::Target;
use crate::game::{Ratio, Side};

/// The search gives up after cutting this many ranges.
const MOST_CUTS: usize = 300;

type Totals = RangeInclusive<Points>;

/// One side's forces.
struct Forces<'a> {
    chooser: WholeChooser<'a>,
    /// The best that has been found in each range.
    known: HashMap<Totals, Option<Candidate>>,
}

/// No game within these totals is better than these two forces would be.
struct Branch {
    totals: [Totals; 2],
    forces: [Candidate; 2],
}

pub fn game(
    players: &[Player; 2],
    was_fielded: [Vec<bool>; 2],
    request: Request,
) -> Option<[Candidate; 2]> {
    let ratio = request.ratio;
    let [attacking, defending] = was_fielded;
    let mut sides = [
        Forces::new(&players[0], attacking, request.whole),
        Forces::new(&players[1], defending, request.whole),
    ];
    let any = players.each_ref().map(|player| 0..=player.cap);
    let mut open = Vec::from_iter(Branch::new(any, &mut sides, ratio));
    for _ in 0..MOST_CUTS {
        let branch = open.pop()?;
        if branch.is_fair(ratio) {
            return Some(branch.forces);
        }
        for totals in branch.halves(ratio) {
            open.extend(Branch::new(totals, &mut sides, ratio));
        }
        open.sort_by_cached_key(Branch::merit);
    }
    players[0].chooser.has_run_out.set(true);
    let best_fair = open.into_iter().rfind(|branch| branch.is_fair(ratio));
    best_fair.map(|branch| branch.forces)
}

impl<'a> Forces<'a> {
    fn new(player: &'a Player, was_fielded: Vec<bool>, is_whole: bool) -> Forces<'a> {
        let purpose = Purpose::Amending {
            was_fielded,
            is_whole,
        };
        Forces {
            chooser: WholeChooser::new(&player.chooser, purpose),
            known: HashMap::new(),
        }
    }

    /// The force that keeps the most, and then has the lowest total.
    fn best(&mut self, totals: &Totals) -> Option<Candidate> {
        // The best of a wider range is the best of any narrower one that has it.
        for (wider, best) in &self.known {
            let is_within = wider.contains(totals.start()) && wider.contains(totals.end());
            if is_within
                && best
                    .as_ref()
                    .is_none_or(|best| totals.contains(&best.total))
            {
                return best.clone();
            }
        }
        let best = self.search(totals);
        self.known.insert(totals.clone(), best.clone());
        best
    }

    fn search(&self, totals: &Totals) -> Option<Candidate> {
        let keeping_most = |totals: Totals| self.chooser.find(Aim::MostKept, totals, Arms::Any);
        let mut best = keeping_most(totals.clone())?;
        let mut least = best.kept.max(*totals.start());
        // The first is nearly always the lowest, so that is tried before any halving.
        let mut most = best.total - 1;
        while least < best.total {
            match keeping_most(least..=most).filter(|lower| lower.kept >= best.kept) {
                Some(lower) => best = lower,
                None => least = most + 1,
            }
            most = (least + best.total - 1) / 2;
        }
        Some(best)
    }
}

impl Branch {
    /// `None` if a side has no force that could be fair against the other's totals.
    fn new(mut totals: [Totals; 2], sides: &mut [Forces; 2], ratio: Ratio) -> Option<Branch> {
        for side in Side::BOTH {
            let (own, other) = (&totals[side as usize], &totals[side.other() as usize]);
            let least = Target::new(ratio, side, *other.start()).least_that_is_fair();
            let most = Target::new(ratio, side, *other.end()).most_that_is_fair();
            totals[side as usize] = least.max(*own.start())..=most.min(*own.end());
        }
        if totals.iter().any(Totals::is_empty) {
            return None;
        }
        let forces = [sides[0].best(&totals[0])?, sides[1].best(&totals[1])?];
        Some(Branch { totals, forces })
    }

    fn is_fair(&self, ratio: Ratio) -> bool {
        ratio.is_fair(self.forces[0].total, self.forces[1].total)
    }

    fn merit(&self) -> (Points, Points) {
        let [attacker, defender] = &self.forces;
        (
            attacker.kept + defender.kept,
            -attacker.total - defender.total,
        )
    }

    /// Either the weaker side grows at least half way to being fair, or the stronger must shrink.
    fn halves(&self, ratio: Ratio) -> [[Totals; 2]; 2] {
        let found = self.forces.each_ref().map(|force| force.total);
        let strong = ratio.stronger(found);
        let weak = strong.other();
        let enough = Target::new(ratio, weak, found[strong as usize]).least_that_is_fair();
        let cut = ((found[weak as usize] + enough - 1) / 2).max(found[weak as usize]);
        let (start, end) = self.totals[weak as usize].clone().into_inner();
        let others = || self.totals[strong as usize].clone();
        [start..=cut.min(end), cut + 1..=end].map(|totals| weak.pair(totals, others()))
    }
}
