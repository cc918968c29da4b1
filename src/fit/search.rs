//! The exact highest or lowest legal total.
//!
//! Each step solves a small programme under some of the limits. If its answer breaks a guideline,
//! that guideline's alternatives are tried one by one.

use super::choice::Choice;
use super::model::Model;
use super::solver::{self, Lot};
use crate::catalogue::Points;

/// All the work that one search may do, in nodes. Setting up a programme counts as a few.
const MOST_WORK: u64 = 40_000;

pub struct Found<'a> {
    pub choice: Option<Choice<'a>>,
    pub is_proved: bool,
}

pub fn highest(model: &Model, ceiling: Points) -> Found<'_> {
    search(model, (0, ceiling), true)
}

pub fn lowest(model: &Model, least: Points, most: Points) -> Found<'_> {
    search(model, (least, most), false)
}

fn search(model: &Model, mut window: (Points, Points), highest: bool) -> Found<'_> {
    let mut found = Found {
        choice: None,
        is_proved: true,
    };
    if model
        .demands
        .iter()
        .any(|demand| demand.alternatives.is_empty())
    {
        return found;
    }
    let firm = model
        .demands
        .iter()
        .filter(|demand| !demand.is_local && demand.alternatives.len() == 1);
    let mut pending: Vec<Vec<usize>> = vec![
        firm.flat_map(|demand| demand.alternatives[0].clone())
            .collect(),
    ];
    let (order, mut work): (Vec<usize>, u64) = (
        (0..model.items.len())
            .filter(|&item| model.items[item].most > 0)
            .collect(),
        0,
    );
    while let Some(mut limits) = pending.pop().filter(|_| window.0 <= window.1) {
        if work > MOST_WORK {
            found.is_proved = false;
            break;
        }
        limits.sort_unstable();
        limits.dedup();
        let groups = model.merged(&order, |limit| limits.binary_search(&limit).is_ok());
        let sum = |group: &[usize], count: fn(&super::model::Item) -> u32| {
            group
                .iter()
                .map(|&item| i64::from(count(&model.items[item])))
                .sum()
        };
        let lots: Vec<Lot> = groups
            .iter()
            .map(|group| Lot {
                item: group[0],
                least: sum(group, |item| item.least),
                most: sum(group, |item| item.most),
                is_wanted: true,
            })
            .collect();
        let solved = solver::extreme(model, &lots, &limits, window, highest);
        work += solved.nodes * (1 + limits.len() as u64 / 32)
            + 10
            + (order.len() + lots.len() * limits.len()) as u64 / 100;
        found.is_proved &= solved.is_proved;
        let Some(counts) = solved.counts else {
            continue;
        };
        let choice = share_out(model, &groups, &lots, &counts);
        let broken: Vec<_> = choice
            .broken()
            .map(|demand| &model.demands[demand].alternatives)
            .collect();
        if choice.shortfall(&limits) > 0 || !(window.0..=window.1).contains(&choice.total) {
            // The solver's rounding has failed it.
            found.is_proved = false;
        } else if broken.is_empty() {
            window = if highest {
                (choice.total + 1, window.1)
            } else {
                (window.0, choice.total - 1)
            };
            found.choice = Some(choice);
        } else {
            limits.extend(
                broken
                    .iter()
                    .filter(|alternatives| alternatives.len() == 1)
                    .flat_map(|alternatives| &alternatives[0]),
            );
            let mut branches: Vec<&[usize]> = broken
                .iter()
                .find(|alternatives| alternatives.len() > 1)
                .map_or(vec![&[]], |open| open.iter().map(Vec::as_slice).collect());
            // The last is tried first, and the nearest to holding is the likeliest to be best.
            branches.reverse();
            branches.sort_by_key(|branch| std::cmp::Reverse(choice.shortfall(branch)));
            pending.extend(
                branches
                    .into_iter()
                    .map(|branch| [&limits, branch].concat()),
            );
        }
    }
    // Nothing can beat an answer at the very end of the window.
    found.is_proved |= window.0 > window.1;
    found
}

/// Turns counts of lots into counts of entries. Generals go last, to the formations that have troops.
fn share_out<'a>(
    model: &'a Model,
    groups: &[Vec<usize>],
    lots: &[Lot],
    counts: &[i64],
) -> Choice<'a> {
    let mut choice = Choice::new(model, model.items.iter().map(|item| item.least).collect());
    let mut order: Vec<usize> = (0..groups.len()).collect();
    order.sort_by_key(|&group| !model.items[lots[group].item].arm.is_fighting());
    for group in order {
        let mut left = counts[group] - lots[group].least;
        for is_choosy in [true, false] {
            for &item in &groups[group] {
                let more = left.min(i64::from(model.items[item].most - choice.taken[item]));
                if more > 0 && (!is_choosy || choice.suits_formations(item, more)) {
                    choice.change(item, more);
                    left -= more;
                }
            }
        }
    }
    choice
}
