//! A collection as numbers: what may be taken, and the linear limits that a choice must keep.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use crate::catalogue::{Arm, Points};
use crate::guidelines::{Counted, Guideline, Limit, Tally, binding, disqualification};
use crate::price::Priced;
use crate::roster::Roster;

/// One entry of the collection.
pub struct Item {
    pub price: Points,
    pub arm: Arm,
    /// The fewest and the most of its units that a force may have.
    pub least: u32,
    pub most: u32,
    /// It is in the game that is being amended.
    pub was_fielded: bool,
    /// What one unit adds to each limit that it touches, in the order of the limits.
    pub terms: Vec<(usize, i64)>,
}

impl Item {
    /// How many of its units are a matter of choice.
    pub fn optional(&self) -> i64 {
        i64::from(self.most - self.least)
    }

    /// What one unit adds to this limit.
    pub fn factor(&self, limit: usize) -> i64 {
        let term = self.terms.iter().find(|(own, _)| *own == limit);
        term.map_or(0, |&(_, factor)| factor)
    }
}

/// Holds when all the limits of any one alternative do.
pub struct Condition {
    pub alternatives: Vec<Vec<usize>>,
    /// It is about one formation. There may be thousands, so they wait until one is broken.
    pub is_local: bool,
}

pub struct Model {
    pub items: Vec<Item>,
    /// The most that each limit's sum may be.
    pub limits: Vec<i64>,
    pub conditions: Vec<Condition>,
    /// For each limit, the conditions that it is part of.
    pub users: Vec<Vec<usize>>,
    /// The limits from this one on are about single formations.
    pub first_local: usize,
}

/// Which arms a force must have.
#[derive(Clone, Copy, PartialEq)]
pub enum Arms {
    /// Every arm that the collection has.
    Every,
    Any,
}

/// The forces that a collection could field, in a game of `limit` points.
pub fn of_collection(collection: &Priced, limit: Option<Points>, wanted: Arms) -> Model {
    let roster = &collection.roster;
    let tally = Tally::of(roster);
    let arms = Arm::FIGHTING.map(Counted::Units);
    let mut required = vec![Limit::any_of(arms)];
    for arm in arms {
        if wanted == Arms::Every && tally.get(arm) > 0 {
            required.push(Limit::any_of([arm]));
        }
    }
    // The fewest and the most of an entry's units that a force may have.
    let bounds = |index: usize| match &roster.entries[index] {
        _ if disqualification(collection, index).is_some() => (0, 0),
        entry if entry.keep => (entry.count, entry.count),
        entry => (0, entry.count),
    };
    let mut model = Model::new(
        collection,
        &binding(roster, limit, &tally),
        &required,
        bounds,
    );
    model.keep_generals_with_troops(roster);
    model
}

/// The lowest and the highest that a limit's sum can be.
#[derive(Clone, Copy, Default)]
struct Reach {
    lowest: i64,
    highest: i64,
}

/// Gives each limit its number, as the conditions are stated.
#[derive(Default)]
struct Numbering {
    limits: Vec<Limit>,
    conditions: Vec<Condition>,
}

impl Numbering {
    fn state(&mut self, alternatives: &[&[Limit]], is_local: bool) {
        let mut numbered = Vec::new();
        for limits in alternatives {
            let numbers = limits.iter().map(|limit| self.number(limit, is_local));
            numbered.push(numbers.collect());
        }
        self.conditions.push(Condition {
            alternatives: numbered,
            is_local,
        });
    }

    fn number(&mut self, limit: &Limit, is_local: bool) -> usize {
        // No two formations share a limit, and there are too many of theirs to search.
        if !is_local && let Some(known) = self.limits.iter().position(|own| own == limit) {
            return known;
        }
        self.limits.push(limit.clone());
        self.limits.len() - 1
    }

    /// For each count, the limits that it is in, each with its factor.
    fn by_count(&self) -> BTreeMap<Counted, Vec<(usize, i64)>> {
        let mut by_count: BTreeMap<Counted, Vec<(usize, i64)>> = BTreeMap::new();
        for (index, limit) in self.limits.iter().enumerate() {
            for &(count, factor) in &limit.terms {
                by_count.entry(count).or_default().push((index, factor));
            }
        }
        by_count
    }
}

/// The alternatives of a guideline that are still open. A force that must have cavalry, for
/// example, cannot be excused for having none.
fn open_alternatives<'a>(guideline: &'a Guideline, required: &[Limit]) -> Vec<&'a [Limit]> {
    let is_ruled_out = |limit: &Limit| match limit.terms[..] {
        [(count, 1)] => limit.most == 0 && required.contains(&Limit::any_of([count])),
        _ => false,
    };
    let all = guideline.alternatives.iter().map(Vec::as_slice);
    all.filter(|limits| !limits.iter().any(is_ruled_out))
        .collect()
}

/// The counts of generals and of members, if a guideline says "a general, or nobody".
fn general_or_nobody(guideline: &Guideline) -> Option<(Counted, Counted)> {
    let [led, empty] = &guideline.alternatives[..] else {
        return None;
    };
    match (&led.first()?.terms[..], &empty.first()?.terms[..]) {
        (&[(generals, -1)], &[(members, 1)]) => Some((generals, members)),
        _ => None,
    }
}

/// What one unit adds to each limit, given what it adds to each count.
fn terms(
    counts: &[(Counted, i64)],
    by_count: &BTreeMap<Counted, Vec<(usize, i64)>>,
) -> Vec<(usize, i64)> {
    let mut terms: Vec<(usize, i64)> = Vec::with_capacity(8);
    for (count, amount) in counts {
        for &(limit, factor) in by_count.get(count).into_iter().flatten() {
            // A unit may touch one limit through two of its counts.
            match terms.iter_mut().find(|(own, _)| *own == limit) {
                Some((_, sum)) => *sum += factor * amount,
                None => terms.push((limit, factor * amount)),
            }
        }
    }
    terms.sort_unstable();
    terms
}

impl Model {
    /// `required` must hold as well as the guidelines. `bounds` says how many of an entry may go.
    pub fn new(
        collection: &Priced,
        guidelines: &[Guideline],
        required: &[Limit],
        bounds: impl Fn(usize) -> (u32, u32),
    ) -> Model {
        let roster = &collection.roster;
        let is_local = |guideline: &&Guideline| guideline.contingent.is_some();
        let mut numbering = Numbering::default();
        for limit in required {
            numbering.state(&[std::slice::from_ref(limit)], false);
        }
        for guideline in guidelines.iter().filter(|own| !is_local(own)) {
            numbering.state(&open_alternatives(guideline, required), false);
        }
        let first_local = numbering.limits.len();
        let tally = LazyCell::new(|| Tally::of(roster));
        for guideline in guidelines.iter().filter(is_local) {
            let Some((generals, members)) = general_or_nobody(guideline) else {
                numbering.state(&open_alternatives(guideline, required), true);
                continue;
            };
            // Trying both alternatives for each of many contingents would take for ever. One
            // limit says the same: each general makes room for all the members there could be.
            let terms = vec![(members, 1), (generals, -tally.get(members))];
            numbering.state(&[&[Limit { terms, most: 0 }]], true);
        }
        let by_count = numbering.by_count();
        let mut items = Vec::with_capacity(roster.entries.len());
        for (index, entry) in roster.entries.iter().enumerate() {
            let (least, most) = bounds(index);
            items.push(Item {
                price: collection.prices[index].each,
                arm: entry.unit.arm(),
                least,
                most,
                was_fielded: false,
                terms: terms(&roster.counts_of(entry), &by_count),
            });
        }
        let mut model = Model {
            items,
            limits: numbering.limits.iter().map(|limit| limit.most).collect(),
            conditions: numbering.conditions,
            users: Vec::new(),
            first_local,
        };
        model.settle();
        model
    }

    /// No general may be left with a formation that has lost all its troops.
    pub fn keep_generals_with_troops(&mut self, roster: &Roster) {
        let mut generals = vec![0; roster.formations.len()];
        for (entry, item) in roster.entries.iter().zip(&self.items) {
            if let Some(formation) = entry.formation.filter(|_| item.arm == Arm::Staff) {
                generals[formation] += i64::from(item.most);
            }
        }
        let mut limit_of = Vec::with_capacity(generals.len());
        for (formation, has_troops) in roster.which_have_troops(|_| true).into_iter().enumerate() {
            let needs_limit = has_troops && generals[formation] > 0;
            limit_of.push(needs_limit.then(|| self.add_local_limit()));
        }
        // Each general adds 1 to his formation's limit, and any of its units cancels them all.
        for (entry, item) in roster.entries.iter().zip(&mut self.items) {
            if item.arm.is_fighting() {
                for formation in roster.chain(entry.formation) {
                    let term = limit_of[formation].map(|limit| (limit, -generals[formation]));
                    item.terms.extend(term);
                }
            } else if item.arm == Arm::Staff {
                let limit = entry.formation.and_then(|formation| limit_of[formation]);
                item.terms.extend(limit.map(|limit| (limit, 1)));
            }
            item.terms.sort_unstable();
        }
        self.settle();
    }

    fn add_local_limit(&mut self) -> usize {
        let limit = self.limits.len();
        self.limits.push(0);
        self.conditions.push(Condition {
            alternatives: vec![vec![limit]],
            is_local: true,
        });
        limit
    }

    /// Takes out what cannot matter, so that searches are smaller.
    pub fn settle(&mut self) {
        let reach = self.reach();
        self.drop_settled_conditions(&reach);
        self.rule_out_items(&reach);
        self.users = vec![Vec::new(); self.limits.len()];
        for (index, condition) in self.conditions.iter().enumerate() {
            for &limit in condition.alternatives.iter().flatten() {
                self.users[limit].push(index);
            }
        }
        for item in &mut self.items {
            item.terms
                .retain(|&(limit, _)| !self.users[limit].is_empty());
        }
    }

    fn reach(&self) -> Vec<Reach> {
        let mut reach = vec![Reach::default(); self.limits.len()];
        for item in &self.items {
            for &(limit, factor) in &item.terms {
                let with_least = factor * i64::from(item.least);
                let with_most = factor * i64::from(item.most);
                reach[limit].lowest += with_least.min(with_most);
                reach[limit].highest += with_least.max(with_most);
            }
        }
        reach
    }

    /// Drops the alternatives that no choice can meet, and the conditions that none can break.
    fn drop_settled_conditions(&mut self, reach: &[Reach]) {
        let can_hold = |&limit: &usize| reach[limit].lowest <= self.limits[limit];
        let can_break = |&limit: &usize| reach[limit].highest > self.limits[limit];
        for condition in &mut self.conditions {
            let alternatives = &mut condition.alternatives;
            alternatives.retain(|limits| limits.iter().all(can_hold));
            for limits in alternatives {
                limits.retain(can_break);
            }
        }
        self.conditions
            .retain(|condition| !condition.alternatives.iter().any(Vec::is_empty));
    }

    /// If a limit must hold and has no room even at its lowest, nothing may add to it.
    fn rule_out_items(&mut self, reach: &[Reach]) {
        let mut is_full = vec![false; self.limits.len()];
        for condition in &self.conditions {
            if let [only] = &condition.alternatives[..] {
                for &limit in only {
                    is_full[limit] = reach[limit].lowest == self.limits[limit];
                }
            }
        }
        let overfills = |&(limit, factor): &(usize, i64)| factor > 0 && is_full[limit];
        for item in &mut self.items {
            if item.terms.iter().any(overfills) {
                item.most = item.least;
            }
        }
    }

    /// The points of what must go, and of all that may.
    pub fn span(&self) -> (Points, Points) {
        let mut least = 0;
        let mut most = 0;
        for item in &self.items {
            least += item.price * i64::from(item.least);
            most += item.price * i64::from(item.most);
        }
        (least, most)
    }

    /// Groups the items that have the same price and arm, and add the same to each active limit.
    pub fn merged(&self, order: &[usize], is_active: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        let mut group_of: foldhash::HashMap<Vec<i64>, usize> = Default::default();
        let mut key = Vec::new();
        for &index in order {
            let item = &self.items[index];
            key.clear();
            key.extend([item.price, item.arm as i64]);
            for &(limit, factor) in &item.terms {
                if is_active(limit) {
                    key.extend([limit as i64, factor]);
                }
            }
            match group_of.get(&key) {
                Some(&group) => groups[group].push(index),
                None => {
                    group_of.insert(key.clone(), groups.len());
                    groups.push(vec![index]);
                }
            }
        }
        groups
    }
}
