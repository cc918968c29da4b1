//! The exact highest or lowest legal total.
//!
//! Each step solves a small programme under some of the limits. If its answer breaks a guideline,
//! that guideline's alternatives are tried one by one.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::model::Model;
use super::pick::Pick;
use super::solver::{self, End, Lot};
use crate::catalogue::Points;

/// All the work that one search may do, in nodes. Setting up a programme counts as a few.
const MOST_WORK: u64 = 40_000;

pub struct Best<'a> {
    pub pick: Option<Pick<'a>>,
    /// False if the search ran out of work.
    pub is_proved: bool,
}

pub fn highest(model: &Model, ceiling: Points) -> Best<'_> {
    search(model, 0..=ceiling, End::Highest)
}

pub fn lowest(model: &Model, least: Points, most: Points) -> Best<'_> {
    search(model, least..=most, End::Lowest)
}

struct Search<'a> {
    model: &'a Model,
    end: End,
    /// The totals that would beat the best so far.
    window: RangeInclusive<Points>,
    /// The items that a force may have any of.
    items: Vec<usize>,
    /// Sets of limits that are still to be tried, the next one last.
    pending: Vec<Vec<usize>>,
    work: u64,
    best: Best<'a>,
}

fn search(model: &Model, window: RangeInclusive<Points>, end: End) -> Best<'_> {
    let best = Best {
        pick: None,
        is_proved: true,
    };
    let mut firm = Vec::new();
    for condition in &model.conditions {
        match &condition.alternatives[..] {
            [] => return best,
            [only] if !condition.is_local => firm.extend(only),
            _ => {}
        }
    }
    let items = (0..model.items.len()).filter(|&item| model.items[item].most > 0);
    let search = Search {
        model,
        end,
        window,
        items: items.collect(),
        pending: vec![firm],
        work: 0,
        best,
    };
    search.run()
}

impl<'a> Search<'a> {
    fn run(mut self) -> Best<'a> {
        while let Some(mut limits) = self.pending.pop() {
            if self.window.is_empty() {
                break;
            }
            if self.work > MOST_WORK {
                self.best.is_proved = false;
                break;
            }
            limits.sort_unstable();
            limits.dedup();
            if let Some(pick) = self.solve(&limits) {
                self.consider(pick, limits);
            }
        }
        // Nothing can beat an answer at the very end of the window.
        self.best.is_proved |= self.window.is_empty();
        self.best
    }

    /// The best force under these limits alone.
    fn solve(&mut self, limits: &[usize]) -> Option<Pick<'a>> {
        let model = self.model;
        let groups = model.merged(&self.items, |limit| limits.binary_search(&limit).is_ok());
        let lots: Vec<Lot> = groups.iter().map(|group| lot_of(model, group)).collect();
        let solved = solver::extreme(model, &lots, limits, &self.window, self.end);
        let solving = solved.nodes * (1 + limits.len() as u64 / 32);
        let setting_up = 10 + (self.items.len() + lots.len() * limits.len()) as u64 / 100;
        self.work += solving + setting_up;
        self.best.is_proved &= solved.is_proved;
        Some(share_out(model, &groups, &lots, &solved.counts?))
    }

    fn consider(&mut self, pick: Pick<'a>, limits: Vec<usize>) {
        if pick.shortfall(&limits) > 0 || !self.window.contains(&pick.total) {
            // The solver's rounding has failed it.
            self.best.is_proved = false;
        } else if pick.excess > 0 {
            self.branch(&pick, limits);
        } else {
            self.window = match self.end {
                End::Highest => pick.total + 1..=*self.window.end(),
                End::Lowest => *self.window.start()..=pick.total - 1,
            };
            self.best.pick = Some(pick);
        }
    }

    /// Adds the limits that an illegal force broke, with each alternative of one condition in turn.
    fn branch(&mut self, illegal: &Pick, mut limits: Vec<usize>) {
        let mut fork = None;
        for condition in illegal.broken() {
            match &self.model.conditions[condition].alternatives[..] {
                [only] => limits.extend(only),
                several => fork = fork.or(Some(several)),
            }
        }
        let Some(alternatives) = fork else {
            self.pending.push(limits);
            return;
        };
        // The one nearest to holding is the likeliest to be best, so it is tried first.
        let mut branches: Vec<&[usize]> = alternatives.iter().rev().map(Vec::as_slice).collect();
        branches.sort_by_key(|branch| Reverse(illegal.shortfall(branch)));
        for branch in branches {
            self.pending.push([&limits, branch].concat());
        }
    }
}

fn lot_of(model: &Model, group: &[usize]) -> Lot {
    Lot {
        item: group[0],
        least: solver::units(group, |item| model.items[item].least),
        most: solver::units(group, |item| model.items[item].most),
        is_wanted: true,
    }
}

/// Turns counts of lots into counts of entries. Generals go last, to formations that have troops.
fn share_out<'a>(
    model: &'a Model,
    groups: &[Vec<usize>],
    lots: &[Lot],
    counts: &[i64],
) -> Pick<'a> {
    let mut pick = Pick::least(model);
    let mut order: Vec<usize> = (0..groups.len()).collect();
    order.sort_by_key(|&group| !model.items[lots[group].item].arm.is_fighting());
    for group in order {
        let mut left = counts[group] - lots[group].least;
        for is_choosy in [true, false] {
            for &item in &groups[group] {
                let more = left.min(i64::from(model.items[item].most - pick.taken[item]));
                if more > 0 && (!is_choosy || pick.suits_formations(item, more)) {
                    pick.change(item, more);
                    left -= more;
                }
            }
        }
    }
    pick
}
