//! What some entries come to, in a few words.

use std::collections::BTreeMap;

use super::price;
use crate::base::english::{counted, series};
use crate::catalogue::{Catalogue, Points};
use crate::roster::{Entry, Roster};

/// More entries than this are only counted.
const MOST_NAMED: usize = 3;

impl Entry {
    /// "3 × 36 Veteran".
    pub fn so_many(&self, catalogue: &Catalogue) -> String {
        match (self.count, self.unit.describe(catalogue)) {
            (1, unit) => unit,
            (count, unit) if self.unit.guns() > 0 => format!("{count} batteries of {unit}"),
            (count, unit) => format!("{count} × {unit}"),
        }
    }

    /// For all its units.
    pub fn points(&self, catalogue: &Catalogue) -> Points {
        price(&self.unit, catalogue).each * Points::from(self.count)
    }
}

impl Roster {
    /// The points on each line, under the number that it had in the `original` list.
    pub fn points_by_line(&self, original: impl Fn(usize) -> usize) -> BTreeMap<usize, Points> {
        let mut points = BTreeMap::new();
        for entry in &self.entries {
            let line = original(entry.line.unwrap_or(1));
            *points.entry(line).or_default() += entry.points(&self.catalogue);
        }
        points
    }
}

/// "buys 3 × 36 Veteran, for 126 points", or "buys nothing".
pub fn what_is_bought(entries: &[&Entry], catalogue: &Catalogue) -> String {
    let describe = |entry: &&Entry| entry.so_many(catalogue);
    let what = match entries.len() {
        0 => return "buys nothing".to_owned(),
        1..=MOST_NAMED => series(entries.iter().map(describe), "and"),
        many => format!("{many} entries"),
    };
    let points: Points = entries.iter().map(|entry| entry.points(catalogue)).sum();
    format!("buys {what}, for {}", counted(points, "point"))
}
