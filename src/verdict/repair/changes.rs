//! The least to change: units are changed one by one until the guideline holds.

use super::ways::{Altered, Way};
use super::{Fix, Mender};
use crate::base::english::series;
use crate::catalogue::Points;
use crate::guidelines::{Guideline, Tally, counts};
use crate::price::price;
use crate::roster::{Change, Entry};

/// A change to more entries than this is no repair, but a new list.
const MOST_CHANGED: usize = 40;

/// The same change, made to some of one entry's units.
struct Batch {
    entry: usize,
    count: u32,
    changed: Altered,
}

/// An attempt to mend one guideline in one way.
struct Attempt<'a> {
    mender: &'a Mender<'a>,
    guideline: &'a Guideline,
    way: Way,
    /// The force's counts, after the steps so far.
    tally: Tally,
    points: Points,
    steps: Vec<Batch>,
}

impl Mender<'_> {
    pub(super) fn change(&self, guideline: &Guideline) -> Option<Fix> {
        let attempt = |&way: &Way| Attempt {
            mender: self,
            guideline,
            way,
            tally: self.tally.clone(),
            points: 0,
            steps: Vec::new(),
        };
        let attempts = Way::to_mend(guideline.rule).iter().map(attempt);
        attempts
            .filter_map(Attempt::run)
            .min_by_key(|fix| fix.points.abs())
    }
}

impl Attempt<'_> {
    fn run(mut self) -> Option<Fix> {
        for index in self.cheapest_first().into_iter().take(MOST_CHANGED) {
            for _ in 0..self.entry(index).count {
                if self.guideline.holds(&self.tally) || !self.change_one(index) {
                    break;
                }
            }
        }
        self.guideline.holds(&self.tally).then(|| self.fix())
    }

    fn entry(&self, index: usize) -> &Entry {
        &self.mender.priced.roster.entries[index]
    }

    /// The entries that can be changed. Of those that cost or save the same, later ones go first.
    fn cheapest_first(&self) -> Vec<usize> {
        let mut costs: Vec<(Points, usize)> = Vec::new();
        for index in (0..self.mender.priced.prices.len()).rev() {
            if let Some(changed) = self.changed(index) {
                costs.push((self.cost(index, &changed).abs(), index));
            }
        }
        costs.sort_by_cached_key(|&(cost, _)| cost);
        costs.into_iter().map(|(_, index)| index).collect()
    }

    /// One unit of this entry, changed, if that makes a different and valid unit.
    fn changed(&self, index: usize) -> Option<Altered> {
        let catalogue = &self.mender.priced.roster.catalogue;
        let unit = &self.entry(index).unit;
        let excess = self.guideline.too_many(&self.tally);
        let changed = self.way.apply(unit, excess, catalogue)?;
        let is_sound = changed.unit != *unit && changed.unit.check(catalogue).is_ok();
        is_sound.then_some(changed)
    }

    fn cost(&self, index: usize, changed: &Altered) -> Points {
        let priced = self.mender.priced;
        let each = price(&changed.unit, &priced.roster.catalogue).each;
        each * Points::from(changed.pieces) - priced.prices[index].each
    }

    /// Changes one more unit of this entry. False if that would not help, or would break a rule.
    fn change_one(&mut self, index: usize) -> bool {
        let Some(changed) = self.changed(index) else {
            return false;
        };
        let after = self.tally_after(index, &changed);
        let guideline = self.guideline;
        let is_nearer = guideline.own_excess(&after) < guideline.own_excess(&self.tally);
        let helps = is_nearer || guideline.holds(&after);
        if !helps || !self.mender.keeps_the_rest(&after) {
            return false;
        }
        self.tally = after;
        self.points += self.cost(index, &changed);
        match self.steps.last_mut() {
            Some(last) if last.entry == index && last.changed.unit == changed.unit => {
                last.count += 1
            }
            _ => self.steps.push(Batch {
                entry: index,
                count: 1,
                changed,
            }),
        }
        true
    }

    fn tally_after(&self, index: usize, changed: &Altered) -> Tally {
        let roster = &self.mender.priced.roster;
        let entry = self.entry(index);
        let contingent = roster.contingent(entry.formation);
        let removed = roster.counts_of(entry);
        let added = counts(&changed.unit, contingent, &roster.catalogue);
        let mut after = self.tally.clone();
        after.add(&removed, -1);
        after.add(&added, changed.pieces.into());
        after
    }

    fn fix(&self) -> Fix {
        let in_words = |step: &Batch| {
            let name = self.mender.priced.roster.refer(step.entry, step.count);
            format!("{} {name}{}", step.changed.verb, step.changed.ending)
        };
        let what = series(self.steps.iter().map(in_words), "and");
        let by_entry = self.steps.chunk_by(|one, other| one.entry == other.entry);
        let replaced = by_entry.map(|own| Change::Replace(own[0].entry, self.replacements(own)));
        Fix::new(what, self.points, replaced.collect())
    }

    /// What one entry becomes: its unchanged units, and then each kind of changed one.
    fn replacements(&self, own: &[Batch]) -> Vec<Entry> {
        let entry = self.entry(own[0].entry);
        let changed: u32 = own.iter().map(|step| step.count).sum();
        let mut entries = Vec::from_iter(entry.part(entry.count - changed));
        for step in own {
            entries.push(Entry {
                count: step.count * step.changed.pieces,
                unit: step.changed.unit.clone(),
                stated_points: None,
                ..entry.clone()
            });
        }
        entries
    }
}
