//! The exact highest or lowest legal total, by branch and bound over the guidelines' alternatives,
//! with a small integer programme for each set of limits.

use std::ops::RangeInclusive;

use microlp::OptimizationDirection::{self, Maximize, Minimize};

use super::branches::Branches;
use super::model::Model;
use super::pick::Pick;
use super::solver::{self, Lot};
use crate::catalogue::Points;

/// All the work that one search may do, in nodes. Setting up a programme counts as a few.
const MOST_WORK: u64 = 40_000;

pub struct Best<'a> {
    pub pick: Option<Pick<'a>>,
    /// False if the search ran out of work.
    pub is_proved: bool,
}

pub fn highest(model: &Model, ceiling: Points) -> Best<'_> {
    search(model, 0..=ceiling, Maximize)
}

pub fn lowest(model: &Model, least: Points, most: Points) -> Best<'_> {
    search(model, least..=most, Minimize)
}

/// `window` is narrowed, as forces are found, to the totals that would beat the best so far.
fn search(
    model: &Model,
    mut window: RangeInclusive<Points>,
    direction: OptimizationDirection,
) -> Best<'_> {
    let items = Vec::from_iter((0..model.items.len()).filter(|&item| model.items[item].most > 0));
    let mut branches = Branches::new(model);
    let mut best = None;
    let mut is_proved = true;
    let mut work = 0;
    while let Some(limits) = branches.pop().filter(|_| !window.is_empty()) {
        if work > MOST_WORK {
            is_proved = false;
            break;
        }
        let groups = model.merged(&items, |limit| limits.binary_search(&limit).is_ok());
        let lots: Vec<Lot> = groups.iter().map(|group| lot_of(model, group)).collect();
        let solved = solver::extreme(model, &lots, &limits, &window, direction);
        let solving = solved.nodes * (1 + limits.len() as u64 / 32);
        let setting_up = 10 + (items.len() + lots.len() * limits.len()) as u64 / 100;
        work += solving + setting_up;
        is_proved &= solved.is_proved;
        let Some(counts) = solved.counts else {
            continue;
        };

        let pick = share_out(model, &groups, &lots, &counts);
        if pick.shortfall(&limits) > 0 || !window.contains(&pick.total) {
            // The solver's rounding has failed it.
            is_proved = false;
        } else if pick.excess > 0 {
            branches.split(&pick, limits);
        } else {
            window = match direction {
                Maximize => pick.total + 1..=*window.end(),
                Minimize => *window.start()..=pick.total - 1,
            };
            best = Some(pick);
        }
    }
    Best {
        pick: best,
        // Nothing can beat an answer at the very end of the window.
        is_proved: is_proved || window.is_empty(),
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
    order.sort_by_cached_key(|&group| !model.items[lots[group].item].arm.is_fighting());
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
