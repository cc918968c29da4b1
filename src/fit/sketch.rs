//! A greedy first idea of the force, as a player would pick it: whole formations, from all over
//! the collection.

use super::model::Model;
use super::pick::{ByArm, Pick};
use crate::base::keyword::Keyword;
use crate::catalogue::{Arm, Points};
use crate::price::Priced;
use crate::roster::{Entry, Roster, Unit};

pub struct Sketch {
    /// The points that each arm would have at the collection's shares.
    pub targets: ByArm,
    /// Every item, those that a player would take first coming first.
    pub order: Vec<usize>,
    pub wanted: Vec<u32>,
}

impl Sketch {
    pub fn new(
        model: &Model,
        collection: &Priced,
        total: Points,
        random: &mut fastrand::Rng,
    ) -> Sketch {
        let entries = &collection.roster.entries;
        let targets = targets(collection, total);
        let order = order(&collection.roster, random);
        let of_arm = |arm: Arm| -> Vec<usize> {
            let items = order.iter().copied();
            items.filter(|&item| model.items[item].arm == arm).collect()
        };
        let mut pick = Pick::least(model);
        for arm in Arm::FIGHTING.into_iter().chain([Arm::Special]) {
            let items = of_arm(arm);
            for group in items.chunk_by(|&a, &b| entries[a].formation == entries[b].formation) {
                let points = optional_points(model, group);
                let left = targets[arm as usize] - pick.arms[arm as usize];
                // Troops in no formation come first, and must leave room for the formations.
                let is_loose = entries[group[0]].formation.is_none() && group.len() < items.len();
                let share = match is_loose {
                    true => scaled(points, total, collection.total),
                    false => points,
                };
                take_evenly(&mut pick, group, share.min(left));
            }
        }
        for general in of_arm(Arm::Staff) {
            take_general(&mut pick, general, targets[Arm::Staff as usize]);
        }
        Sketch {
            targets,
            order,
            wanted: pick.taken,
        }
    }
}

/// `part / whole` of `amount`, rounded down.
fn scaled(amount: Points, part: Points, whole: Points) -> Points {
    (i128::from(amount) * i128::from(part))
        .checked_div(whole.into())
        .map_or(0, |scaled| scaled as Points)
}

/// Each arm's share of `total`. Running sums are rounded, so that the shares add up exactly.
fn targets(collection: &Priced, total: Points) -> ByArm {
    let mut targets = ByArm::default();
    let mut so_far = 0;
    for &arm in Arm::ALL {
        let before = scaled(total, so_far, collection.total);
        so_far += collection.arm(arm);
        targets[arm as usize] = scaled(total, so_far, collection.total) - before;
    }
    targets
}

/// Troops by formation, and then generals from the most senior.
fn order(roster: &Roster, random: &mut fastrand::Rng) -> Vec<usize> {
    let turns = shuffled_turns(roster, random);
    let rank = |entry: &Entry| match entry.unit {
        Unit::General(general) => Some(general.rank),
        _ => None,
    };
    let mut order: Vec<usize> = (0..roster.entries.len()).collect();
    order.sort_by_cached_key(|&item| {
        let entry = &roster.entries[item];
        let turn = entry.formation.map(|formation| turns[formation]);
        (rank(entry), turn, random.u32(..))
    });
    order
}

/// Each formation's turn to be taken. The parts of each formation are shuffled among themselves,
/// which keeps a division together and favours neither end of the file.
fn shuffled_turns(roster: &Roster, random: &mut fastrand::Rng) -> Vec<usize> {
    let draws: Vec<u32> = roster.formations.iter().map(|_| random.u32(..)).collect();
    let mut formations: Vec<usize> = (0..draws.len()).collect();
    formations.sort_by_cached_key(|&formation| {
        let chain = roster.chain(Some(formation));
        let mut path: Vec<(u32, usize)> = chain.map(|own| (draws[own], own)).collect();
        path.reverse();
        path
    });
    let mut turns = vec![0; draws.len()];
    for (turn, formation) in formations.into_iter().enumerate() {
        turns[formation] = turn;
    }
    turns
}

fn optional_points(model: &Model, group: &[usize]) -> Points {
    let items = group.iter().map(|&item| &model.items[item]);
    items.map(|item| item.optional() * item.price).sum()
}

/// Spends about `room` points on a group, taking the same share of each of its items.
fn take_evenly(pick: &mut Pick, group: &[usize], room: Points) {
    if room <= 0 {
        return;
    }
    let model = pick.model;
    let points = optional_points(model, group);
    let start = pick.total;
    let mut offered = 0;
    for &index in group {
        let item = &model.items[index];
        offered += item.optional() * item.price;
        let owed = scaled(offered, room, points) - (pick.total - start);
        let price = item.price.max(1);
        let rounded = (owed + price / 2) / price;
        pick.change(index, rounded.clamp(0, item.optional()));
    }
}

/// Takes a general if he mends a guideline, or if at least half his price fits the staff's share.
fn take_general(pick: &mut Pick, item: usize, staff_share: Points) {
    let price = pick.model.items[item].price;
    while pick.allows(item, 1) && pick.suits_formations(item, 1) {
        let excess = pick.excess;
        let left = staff_share - pick.arms[Arm::Staff as usize];
        pick.change(item, 1);
        let is_too_dear = pick.excess == excess && price > 2 * left;
        if pick.excess > excess || is_too_dear {
            pick.change(item, -1);
            break;
        }
    }
}
