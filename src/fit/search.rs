//! The exact highest or lowest legal total, by branch and bound over the guidelines' alternatives,
//! with a small integer programme for each set of limits.

use std::ops::RangeInclusive;

use super::branches::Branches;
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
    branches: Branches,
    work: u64,
    best: Best<'a>,
}

fn search(model: &Model, window: RangeInclusive<Points>, end: End) -> Best<'_> {
    let best = Best {
        pick: None,
        is_proved: true,
    };
    let items = (0..model.items.len()).filter(|&item| model.items[item].most > 0);
    let search = Search {
        model,
        end,
        window,
        items: items.collect(),
        branches: Branches::new(model),
        work: 0,
        best,
    };
    search.run()
}

impl<'a> Search<'a> {
    fn run(mut self) -> Best<'a> {
        while let Some(limits) = self.branches.pop() {
            if self.window.is_empty() {
                break;
            }
            if self.work > MOST_WORK {
                self.best.is_proved = false;
                break;
            }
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
            self.branches.split(&pick, limits);
        } else {
            self.window = match self.end {
                End::Highest => pick.total + 1..=*self.window.end(),
                End::Lowest => *self.window.start()..=pick.total - 1,
            };
            self.best.pick = Some(pick);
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
