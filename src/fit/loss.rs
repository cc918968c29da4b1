//! The least that a list must lose to obey some guidelines, or to come within a budget.

use std::ops::RangeInclusive;

use super::model::Model;
use super::pick::Pick;
use super::polish::{Goal, Polisher};
use super::{search, sums};
use crate::base::keyword::Keyword;
use crate::catalogue::{Arm, Points};
use crate::guidelines::{Counted, Guideline, Limit};
use crate::price::Priced;
use crate::roster::Entry;

/// A loss from this many entries may have a simpler one of the same points, which is looked for.
const MAY_BE_SIMPLER: RangeInclusive<usize> = 3..=8;

/// How many of each entry remain after the smallest loss that obeys `guidelines` within `budget`.
///
/// Entries marked `keep` are given up only if nothing else will do.
pub fn smallest_loss(list: &Priced, guidelines: &[Guideline], budget: Points) -> Option<Vec<u32>> {
    let entries = &list.roster.entries;
    let something = [Limit::any_of(Arm::ALL.iter().copied().map(Counted::Units))];
    let remaining = |fewest: fn(&Entry) -> u32| {
        let bounds = |index: usize| (fewest(&entries[index]), entries[index].count);
        most_within(
            &Model::new(list, guidelines, &something, bounds),
            list,
            budget,
        )
    };
    if entries.iter().any(|entry| entry.keep)
        && let Some(counts) = remaining(|entry| if entry.keep { entry.count } else { 0 })
    {
        return Some(counts);
    }
    remaining(|_| 0)
}

fn most_within(model: &Model, list: &Priced, budget: Points) -> Option<Vec<u32>> {
    let entries = &list.roster.entries;
    let ceiling = sums::ceiling(model, budget)?;
    if ceiling < list.total
        && let Some(counts) = from_few_entries(model, entries, ceiling)
    {
        return Some(counts);
    }
    let exact = search::highest(model, ceiling).pick?;
    let counts = exact.taken.iter().zip(entries);
    let reduced = counts.filter(|(taken, entry)| **taken < entry.count);
    if MAY_BE_SIMPLER.contains(&reduced.count())
        && let Some(counts) = from_few_entries(model, entries, exact.total)
    {
        return Some(counts);
    }
    Some(exact.taken)
}

/// Comes down from the whole list to exactly `total`, changing as few entries as it can.
fn from_few_entries(model: &Model, entries: &[Entry], total: Points) -> Option<Vec<u32>> {
    let order: Vec<usize> = (0..entries.len()).collect();
    let mut pick = Pick::new(model, entries.iter().map(|entry| entry.count).collect());
    let goal = Goal {
        total,
        targets: None,
        slack: 0,
        order: &order,
    };
    let is_reached = Polisher::new(model, goal).polish(&mut pick);
    is_reached.then_some(pick.taken)
}
