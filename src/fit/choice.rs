//! How many of each entry are taken, with every sum kept up to date.

use super::model::Model;
use crate::base::keyword::Keyword;
use crate::catalogue::{Arm, Points};

pub type ByArm = [Points; Arm::ALL.len()];

#[derive(Clone)]
pub struct Choice<'a> {
    pub model: &'a Model,
    pub taken: Vec<u32>,
    pub total: Points,
    pub arms: ByArm,
    /// How far all the demands are from holding; 0 for a legal force.
    pub excess: i64,
    sums: Vec<i64>,
    excesses: Vec<i64>,
}

/// The excess of a demand that has no alternative left.
const HOPELESS: i64 = 1;

impl<'a> Choice<'a> {
    pub fn new(model: &'a Model, taken: Vec<u32>) -> Choice<'a> {
        let mut choice = Choice {
            model,
            taken: vec![0; taken.len()],
            total: 0,
            arms: ByArm::default(),
            excess: 0,
            sums: vec![0; model.limits.len()],
            excesses: Vec::new(),
        };
        taken
            .into_iter()
            .enumerate()
            .for_each(|(item, count)| choice.count(item, count.into()));
        choice.excesses = (0..model.demands.len())
            .map(|demand| choice.excess_of(demand))
            .collect();
        choice.excess = choice.excesses.iter().sum();
        choice
    }

    fn count(&mut self, index: usize, change: i64) {
        let item = &self.model.items[index];
        self.taken[index] = (i64::from(self.taken[index]) + change) as u32;
        self.total += item.price * change;
        self.arms[item.arm as usize] += item.price * change;
        item.terms
            .iter()
            .for_each(|&(limit, factor)| self.sums[limit] += factor * change);
    }

    pub fn change(&mut self, index: usize, change: i64) {
        self.count(index, change);
        for &demand in self.model.items[index]
            .terms
            .iter()
            .flat_map(|&(limit, _)| &self.model.users[limit])
        {
            let excess = self.excess_of(demand);
            self.excess += excess - std::mem::replace(&mut self.excesses[demand], excess);
        }
    }

    pub fn allows(&self, index: usize, change: i64) -> bool {
        let item = &self.model.items[index];
        (i64::from(item.least)..=i64::from(item.most))
            .contains(&(i64::from(self.taken[index]) + change))
    }

    /// Whether this change leaves the limits of every formation as they were, or better.
    pub fn suits_formations(&self, index: usize, change: i64) -> bool {
        let local = self.model.items[index]
            .terms
            .iter()
            .filter(|(limit, _)| *limit >= self.model.first_local);
        local.into_iter().all(|&(limit, factor)| {
            factor * change < 0 || self.sums[limit] + factor * change <= self.model.limits[limit]
        })
    }

    /// Whether this change eases a demand on one formation that is now broken.
    pub fn mends_formation(&self, index: usize, change: i64) -> bool {
        let is_broken = |limit: usize| {
            limit >= self.model.first_local
                && self.model.users[limit]
                    .iter()
                    .any(|&demand| self.excesses[demand] > 0)
        };
        self.model.items[index]
            .terms
            .iter()
            .any(|&(limit, factor)| factor * change < 0 && is_broken(limit))
    }

    pub fn shortfall(&self, limits: &[usize]) -> i64 {
        limits
            .iter()
            .map(|&limit| (self.sums[limit] - self.model.limits[limit]).max(0))
            .sum()
    }

    fn excess_of(&self, demand: usize) -> i64 {
        self.model.demands[demand]
            .alternatives
            .iter()
            .map(|limits| self.shortfall(limits))
            .min()
            .unwrap_or(HOPELESS)
    }

    pub fn broken(&self) -> impl Iterator<Item = usize> {
        (0..self.excesses.len()).filter(|&demand| self.excesses[demand] > 0)
    }
}
