//! The units that have been added, dropped, changed and moved between one list and another.

use super::Force;
use super::pairing::{Owners, Pairing};
use crate::catalogue::Points;

/// Some units, by their entries in the old list and in the new.
#[derive(Clone, Copy)]
pub struct Item {
    pub old: Option<usize>,
    pub new: Option<usize>,
    pub count: u32,
    /// What they add to the total.
    pub points: Points,
}

/// The points of all its items add up to the change in the total.
pub struct Difference<'a> {
    pub old: &'a Force,
    pub new: &'a Force,
    pub added: Vec<Item>,
    pub dropped: Vec<Item>,
    pub changed: Vec<Item>,
    /// A move is free. A unit that has changed too has its points under `changed`.
    pub moved: Vec<Item>,
}

impl<'a> Difference<'a> {
    pub fn between(old_force: &'a Force, new_force: &'a Force, owners: Owners) -> Difference<'a> {
        let item = |old: Option<usize>, new: Option<usize>, count: u32| {
            let was = old.map_or(0, |index| old_force.priced.prices[index].each);
            let is = new.map_or(0, |index| new_force.priced.prices[index].each);
            let points = (is - was) * Points::from(count);
            Item {
                old,
                new,
                count,
                points,
            }
        };
        let mut pairing = Pairing::of(&old_force.priced, &new_force.priced, owners);
        let added = pairing.added().into_iter();
        let dropped = pairing.dropped().into_iter();
        let mut difference = Difference {
            old: old_force,
            new: new_force,
            added: Vec::from_iter(added.map(|(new, count)| item(None, Some(new), count))),
            dropped: Vec::from_iter(dropped.map(|(old, count)| item(Some(old), None, count))),
            changed: Vec::new(),
            moved: Vec::new(),
        };
        pairing.pairs.sort_by_cached_key(|pair| pair.new);
        for pair in pairing.pairs {
            let item = item(Some(pair.old), Some(pair.new), pair.count);
            if pair.is_changed {
                difference.changed.push(item);
            }
            if pair.is_moved {
                difference.moved.push(Item { points: 0, ..item });
            }
        }
        difference
    }

    pub fn points(&self) -> Points {
        self.new.priced.total - self.old.priced.total
    }
}
