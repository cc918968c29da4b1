//! A general who leads nothing is bought only if some guideline would be broken without him.

use std::collections::{BTreeSet, HashMap};

use crate::fit::model::{Condition, Model};

/// One of the model's limits, and what one general adds to it.
type Reliance = (usize, i64);

impl Model {
    pub(super) fn take_only_if_needed(&mut self, generals: &[usize]) {
        let needs: Vec<_> = generals
            .iter()
            .map(|&general| self.needs(general))
            .collect();
        let mut limit_for: HashMap<Reliance, usize> = HashMap::new();
        for (&general, needs) in generals.iter().zip(needs) {
            let stays_at_home = self.limits.len();
            self.limits.push(0);
            self.items[general].terms.push((stays_at_home, 1));
            let mut alternatives = vec![vec![stays_at_home]];
            for need in needs {
                let limit = |reliance| {
                    let known = limit_for.entry(reliance);
                    *known.or_insert_with(|| self.add_broken_without(reliance))
                };
                alternatives.push(need.into_iter().map(limit).collect());
            }
            self.conditions.push(Condition {
                alternatives,
                is_local: true,
            });
        }
        self.settle();
    }

    /// The ways in which he could be needed. Each is some limits that, if all were passed without
    /// him, would leave a condition with no alternative.
    fn needs(&self, general: usize) -> Vec<Vec<Reliance>> {
        let item = &self.items[general];
        let eased = item.terms.iter().filter(|(_, factor)| *factor < 0);
        let conditions: BTreeSet<usize> = eased
            .flat_map(|(limit, _)| self.users[*limit].clone())
            .collect();
        let mut needs = Vec::new();
        for condition in conditions {
            let mut ways = vec![Vec::new()];
            for limits in &self.conditions[condition].alternatives {
                let mut longer = Vec::new();
                for way in &ways {
                    for &limit in limits {
                        longer.push([&way[..], &[(limit, item.factor(limit))]].concat());
                    }
                }
                ways = longer;
            }
            needs.extend(ways);
        }
        needs
    }

    /// A new limit, which holds when the old one would be passed without the general.
    fn add_broken_without(&mut self, (limit, factor): Reliance) -> usize {
        let opposite = self.limits.len();
        self.limits.push(-(self.limits[limit] + 1 + factor));
        for item in &mut self.items {
            let own = item.factor(limit);
            if own != 0 {
                item.terms.push((opposite, -own));
            }
        }
        opposite
    }
}
