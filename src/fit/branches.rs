//! The open branches of a depth-first branch and bound, each of which is a set of limits.
//!
//! Limits are added lazily: a search solves under some of them, and if its answer breaks a
//! guideline, that guideline's alternatives are tried one by one.

use std::cmp::Reverse;

use super::model::Model;
use super::pick::Pick;

pub struct Branches {
    /// The next one is last.
    pending: Vec<Vec<usize>>,
}

impl Branches {
    /// Starts from the limits on the whole force that have no alternative.
    pub fn new(model: &Model) -> Branches {
        let mut firm = Vec::new();
        let mut is_possible = true;
        for condition in &model.conditions {
            match &condition.alternatives[..] {
                [] => is_possible = false,
                [only] if !condition.is_local => firm.extend(only),
                _ => {}
            }
        }
        let pending = if is_possible { vec![firm] } else { Vec::new() };
        Branches { pending }
    }

    /// The next set, in order.
    pub fn pop(&mut self) -> Option<Vec<usize>> {
        let mut limits = self.pending.pop()?;
        limits.sort_unstable();
        limits.dedup();
        Some(limits)
    }

    /// Adds the limits that an illegal force broke, with each alternative of one condition in turn.
    pub fn split(&mut self, illegal: &Pick, mut limits: Vec<usize>) {
        let mut fork = None;
        for condition in illegal.broken() {
            match &illegal.model.conditions[condition].alternatives[..] {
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
        branches.sort_by_cached_key(|branch| Reverse(illegal.shortfall(branch)));
        for branch in branches {
            self.pending.push([&limits, branch].concat());
        }
    }
}
