//! A collection as numbers: what may be taken, and the linear limits that a choice must keep.

use std::collections::BTreeMap;

use crate::catalogue::{Arm, Points};
use crate::guidelines::{Count, Guideline, Limit, Tally, counts};
use crate::price::Priced;

/// One entry of the collection.
pub struct Item {
    pub price: Points,
    pub arm: Arm,
    pub least: u32,
    pub most: u32,
    /// What one unit adds to each limit that it touches, in the order of the limits.
    pub terms: Vec<(usize, i64)>,
}

/// Holds when all the limits of any one alternative do.
pub struct Demand {
    pub alternatives: Vec<Vec<usize>>,
    /// It is about one formation. There may be thousands, so they wait until one is broken.
    pub is_local: bool,
}

pub struct Model {
    pub items: Vec<Item>,
    /// The most that each limit's sum may be.
    pub limits: Vec<i64>,
    pub demands: Vec<Demand>,
    /// For each limit, the demands that it is part of.
    pub users: Vec<Vec<usize>>,
    /// The limits from this one on are about single formations.
    pub first_local: usize,
}

/// "A general, or nobody" as one limit: no more members than its generals times all it could have.
/// Trying both ways for each of many contingents would take for ever.
fn as_one_limit(guideline: &Guideline, all: impl Fn(Count) -> i64) -> Option<Limit> {
    let [led, empty] = &guideline.contingent.and(Some(&guideline.alternatives))?[..] else {
        return None;
    };
    let (&[(generals, -1)], &[(members, 1)]) = (&led.first()?.terms[..], &empty.first()?.terms[..])
    else {
        return None;
    };
    Some(Limit {
        terms: vec![(members, 1), (generals, -all(members))],
        most: 0,
    })
}

impl Model {
    /// `required` must hold as well as the guidelines. `bounds` says how many of an entry may go.
    pub fn new(
        collection: &Priced,
        guidelines: &[Guideline],
        required: &[Limit],
        bounds: impl Fn(usize) -> (u32, u32),
    ) -> Model {
        // A force that must have cavalry cannot be excused for having none.
        let is_ruled_out = |limit: &Limit| matches!(limit.terms[..], [(count, 1)] if limit.most == 0 && required.contains(&Limit::any_of([count])));
        let mut stated: Vec<_> = required
            .iter()
            .map(|limit| (false, vec![std::slice::from_ref(limit)]))
            .collect();
        let tally = std::cell::LazyCell::new(|| Tally::of(&collection.roster));
        let joined: Vec<Option<Limit>> = guidelines
            .iter()
            .map(|guideline| as_one_limit(guideline, |count| tally.get(count)))
            .collect();
        for (guideline, joined) in guidelines.iter().zip(&joined) {
            if let Some(limit) = joined {
                stated.push((true, vec![std::slice::from_ref(limit)]));
                continue;
            }
            let possible = guideline
                .alternatives
                .iter()
                .filter(|limits| !limits.iter().any(is_ruled_out));
            stated.push((
                guideline.contingent.is_some(),
                possible.map(Vec::as_slice).collect(),
            ));
        }
        stated.sort_by_key(|&(is_local, _)| is_local);

        let (mut limits, mut demands, mut first_local) = (Vec::<&Limit>::new(), Vec::new(), 0);
        for (is_local, alternatives) in stated {
            let mut index = |limit| {
                let known = if is_local {
                    None
                } else {
                    limits.iter().position(|known| *known == limit)
                };
                known.unwrap_or_else(|| {
                    limits.push(limit);
                    limits.len() - 1
                })
            };
            let alternatives = alternatives
                .into_iter()
                .map(|limits| limits.iter().map(&mut index).collect())
                .collect();
            demands.push(Demand {
                alternatives,
                is_local,
            });
            first_local = if is_local { first_local } else { limits.len() };
        }
        let mut touched: BTreeMap<Count, Vec<(usize, i64)>> = BTreeMap::new();
        for (index, limit) in limits.iter().enumerate() {
            limit.terms.iter().for_each(|&(count, factor)| {
                touched.entry(count).or_default().push((index, factor))
            });
        }
        let roster = &collection.roster;
        let items = roster.entries.iter().enumerate().map(|(index, entry)| {
            let mut terms = Vec::with_capacity(8);
            for (count, amount) in counts(
                &entry.unit,
                roster.contingent(entry.formation),
                &roster.catalogue,
            ) {
                terms.extend(
                    touched
                        .get(&count)
                        .into_iter()
                        .flatten()
                        .map(|&(limit, factor)| (limit, factor * amount)),
                );
            }
            terms.sort_unstable();
            // A unit may touch one limit through two of its counts.
            terms.dedup_by(|later, first| {
                later.0 == first.0 && {
                    first.1 += later.1;
                    true
                }
            });
            let (least, most) = bounds(index);
            Item {
                price: collection.prices[index].each,
                arm: entry.unit.arm(),
                least,
                most,
                terms,
            }
        });
        let mut model = Model {
            items: items.collect(),
            limits: limits.iter().map(|limit| limit.most).collect(),
            demands,
            users: Vec::new(),
            first_local,
        };
        model.settle();
        model
    }

    /// No general may be left with a formation that has lost all its troops.
    pub fn keep_generals_with_troops(&mut self, collection: &Priced) {
        let roster = &collection.roster;
        let (mut generals, mut has_troops) = (
            vec![0; roster.formations.len()],
            vec![false; roster.formations.len()],
        );
        for (entry, item) in roster.entries.iter().zip(&self.items) {
            if item.arm.is_fighting() {
                roster
                    .chain(entry.formation)
                    .for_each(|formation| has_troops[formation] = true);
            } else if let Some(formation) = entry.formation.filter(|_| item.arm == Arm::Staff) {
                generals[formation] += i64::from(item.most);
            }
        }
        let mut limit_of = vec![None; generals.len()];
        for formation in (0..generals.len())
            .filter(|&formation| has_troops[formation] && generals[formation] > 0)
        {
            limit_of[formation] = Some(self.limits.len());
            self.demands.push(Demand {
                alternatives: vec![vec![self.limits.len()]],
                is_local: true,
            });
            self.limits.push(0);
        }
        // Its generals must not outnumber its troops times all the generals that it could have.
        for (entry, item) in roster.entries.iter().zip(&mut self.items) {
            if item.arm.is_fighting() {
                item.terms.extend(
                    roster
                        .chain(entry.formation)
                        .filter_map(|formation| Some((limit_of[formation]?, -generals[formation]))),
                );
            } else if item.arm == Arm::Staff {
                item.terms.extend(
                    entry
                        .formation
                        .and_then(|formation| limit_of[formation])
                        .map(|limit| (limit, 1)),
                );
            }
            item.terms.sort_unstable();
        }
        self.settle();
    }

    /// Drops the alternatives that no choice can meet, and the demands that none can break.
    fn settle(&mut self) {
        let mut reach = vec![(0, 0); self.limits.len()];
        for item in &self.items {
            for &(limit, factor) in &item.terms {
                let ends = (
                    factor * i64::from(item.least),
                    factor * i64::from(item.most),
                );
                reach[limit] = (
                    reach[limit].0 + ends.0.min(ends.1),
                    reach[limit].1 + ends.0.max(ends.1),
                );
            }
        }
        for demand in &mut self.demands {
            demand.alternatives.retain(|limits| {
                limits
                    .iter()
                    .all(|&limit| reach[limit].0 <= self.limits[limit])
            });
            demand
                .alternatives
                .iter_mut()
                .for_each(|limits| limits.retain(|&limit| reach[limit].1 > self.limits[limit]));
        }
        self.demands
            .retain(|demand| !demand.alternatives.iter().any(Vec::is_empty));
        // Where a limit must hold and is already at its lowest, nothing that adds to it can go.
        let mut is_full = vec![false; self.limits.len()];
        for limits in self
            .demands
            .iter()
            .filter(|demand| demand.alternatives.len() == 1)
            .flat_map(|demand| &demand.alternatives)
        {
            limits
                .iter()
                .for_each(|&limit| is_full[limit] = reach[limit].0 == self.limits[limit]);
        }
        for item in self.items.iter_mut().filter(|item| {
            item.terms
                .iter()
                .any(|&(limit, factor)| factor > 0 && is_full[limit])
        }) {
            item.most = item.least;
        }
        self.users = vec![Vec::new(); self.limits.len()];
        for (index, demand) in self.demands.iter().enumerate() {
            demand
                .alternatives
                .iter()
                .flatten()
                .for_each(|&limit| self.users[limit].push(index));
        }
        for item in &mut self.items {
            item.terms
                .retain(|&(limit, _)| !self.users[limit].is_empty());
        }
    }

    /// The points of what must go, and of all that may.
    pub fn span(&self) -> (Points, Points) {
        self.items.iter().fold((0, 0), |(least, most), item| {
            (
                least + item.price * i64::from(item.least),
                most + item.price * i64::from(item.most),
            )
        })
    }

    /// Groups the items that the limits which are `active` cannot tell apart.
    pub fn merged(&self, order: &[usize], active: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        let (mut known, mut key) = (foldhash::HashMap::<Vec<i64>, usize>::default(), Vec::new());
        for &index in order {
            let item = &self.items[index];
            key.clear();
            key.extend([item.price, item.arm as i64]);
            key.extend(
                item.terms
                    .iter()
                    .filter(|(limit, _)| active(*limit))
                    .flat_map(|&(limit, factor)| [limit as i64, factor]),
            );
            match known.get(&key) {
                Some(&group) => groups[group].push(index),
                None => {
                    known.insert(key.clone(), groups.len());
                    groups.push(vec![index]);
                }
            }
        }
        groups
    }
}
