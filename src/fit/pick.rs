//! How many of each entry are taken, with every sum kept up to date.

use super::model::Model;
use crate::base::keyword::Keyword;
use crate::catalogue::{Arm, Points};

pub type ByArm = [Points; Arm::ALL.len()];

#[derive(Clone)]
pub struct Pick<'a> {
    pub model: &'a Model,
    pub taken: Vec<u32>,
    pub total: Points,
    pub arms: ByArm,
    /// How far all the conditions are from holding; 0 for a legal force.
    pub excess: i64,
    sums: Vec<i64>,
    excesses: Vec<i64>,
}

/// The excess of a condition that has no alternative left.
const HOPELESS: i64 = 1;

impl<'a> Pick<'a> {
    pub fn new(model: &'a Model, taken: Vec<u32>) -> Pick<'a> {
        let mut pick = Pick {
            model,
            taken: vec![0; taken.len()],
            total: 0,
            arms: ByArm::default(),
            excess: 0,
            sums: vec![0; model.limits.len()],
            excesses: Vec::new(),
        };
        for (item, count) in taken.into_iter().enumerate() {
            pick.count(item, count.into());
        }
        pick.excesses = (0..model.conditions.len())
            .map(|condition| pick.excess_of(condition))
            .collect();
        pick.excess = pick.excesses.iter().sum();
        pick
    }

    /// Only what every force must have.
    pub fn least(model: &'a Model) -> Pick<'a> {
        Pick::new(model, model.items.iter().map(|item| item.least).collect())
    }

    /// The points of all but its generals.
    pub fn troops(&self) -> Points {
        self.total - self.arms[Arm::Staff as usize]
    }

    /// The points of what was in the game that is being amended.
    pub fn kept(&self) -> Points {
        let items = self.model.items.iter().zip(&self.taken);
        let kept = items.filter(|(item, _)| item.was_fielded);
        kept.map(|(item, &count)| item.price * Points::from(count))
            .sum()
    }

    fn count(&mut self, index: usize, change: i64) {
        let item = &self.model.items[index];
        self.taken[index] = (i64::from(self.taken[index]) + change) as u32;
        self.total += item.price * change;
        self.arms[item.arm as usize] += item.price * change;
        for &(limit, factor) in &item.terms {
            self.sums[limit] += factor * change;
        }
    }

    pub fn change(&mut self, index: usize, change: i64) {
        self.count(index, change);
        let model = self.model;
        for &(limit, _) in &model.items[index].terms {
            for &condition in &model.users[limit] {
                let excess = self.excess_of(condition);
                self.excess += excess - self.excesses[condition];
                self.excesses[condition] = excess;
            }
        }
    }

    /// What `excess` would be after these changes, each an item and how many more of it.
    pub fn excess_after(&mut self, changes: impl Iterator<Item = (usize, i64)> + Clone) -> i64 {
        let model = self.model;
        let terms = || {
            changes.clone().flat_map(|(index, change)| {
                let terms = model.items[index].terms.iter();
                terms.map(move |&(limit, factor)| (limit, factor * change))
            })
        };
        // Only a limit that is passed before or after can change how far any condition is from holding.
        let mut touched: Vec<usize> = Vec::new();
        for (limit, added) in terms() {
            let sum = &mut self.sums[limit];
            if (*sum).max(*sum + added) > model.limits[limit] {
                touched.extend(&model.users[limit]);
            }
            *sum += added;
        }
        touched.sort_unstable();
        touched.dedup();
        let change = |&condition: &usize| self.excess_of(condition) - self.excesses[condition];
        let excess = self.excess + touched.iter().map(change).sum::<i64>();
        for (limit, added) in terms() {
            self.sums[limit] -= added;
        }
        excess
    }

    pub fn allows(&self, index: usize, change: i64) -> bool {
        let item = &self.model.items[index];
        let after = i64::from(self.taken[index]) + change;
        i64::from(item.least) <= after && after <= i64::from(item.most)
    }

    /// What this change would add to each limit that is about one formation.
    fn local_changes(&self, index: usize, change: i64) -> impl Iterator<Item = (usize, i64)> {
        let terms = self.model.items[index].terms.iter();
        terms
            .filter(|(limit, _)| *limit >= self.model.first_local)
            .map(move |&(limit, factor)| (limit, factor * change))
    }

    /// Whether this change leaves the limits of every formation as they were, or better.
    pub fn suits_formations(&self, index: usize, change: i64) -> bool {
        let has_room =
            |limit: usize, added: i64| self.sums[limit] + added <= self.model.limits[limit];
        self.local_changes(index, change)
            .all(|(limit, added)| added < 0 || has_room(limit, added))
    }

    /// Whether this change eases a broken condition on one formation.
    pub fn mends_formation(&self, index: usize, change: i64) -> bool {
        let is_broken = |&condition: &usize| self.excesses[condition] > 0;
        self.local_changes(index, change)
            .any(|(limit, added)| added < 0 && self.model.users[limit].iter().any(is_broken))
    }

    /// How far these limits are passed, in all.
    pub fn shortfall(&self, limits: &[usize]) -> i64 {
        limits
            .iter()
            .map(|&limit| (self.sums[limit] - self.model.limits[limit]).max(0))
            .sum()
    }

    fn excess_of(&self, condition: usize) -> i64 {
        self.model.conditions[condition]
            .alternatives
            .iter()
            .map(|limits| self.shortfall(limits))
            .min()
            .unwrap_or(HOPELESS)
    }

    pub fn broken(&self) -> impl Iterator<Item = usize> {
        (0..self.excesses.len()).filter(|&condition| self.excesses[condition] > 0)
    }
}
