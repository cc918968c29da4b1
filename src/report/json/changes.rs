//! Changes to a list, as JSON: those on offer, and those between two lists.

use serde::Serialize;

use super::errors::Rewrite;
use super::list::{Entry, List};
use crate::base::tree::FORMAT;
use crate::catalogue::Points;
use crate::verdict::Force;
use crate::verdict::difference;

#[derive(Serialize)]
pub struct Spending<'a> {
    #[serde(flatten)]
    pub list: List<'a>,
    pub offers: Vec<Offer<'a>>,
}

#[derive(Serialize)]
pub struct Offer<'a> {
    pub action: &'a str,
    pub points: Points,
    pub edits: &'a [Rewrite],
}

#[derive(Serialize)]
pub struct Difference<'a> {
    format: u32,
    points: Points,
    added: Vec<Item<'a>>,
    dropped: Vec<Item<'a>>,
    changed: Vec<Item<'a>>,
    moved: Vec<Item<'a>>,
    old: List<'a>,
    new: List<'a>,
}

#[derive(Serialize)]
struct Item<'a> {
    name: Option<&'a str>,
    count: u32,
    points: Points,
    old: Option<Entry<'a>>,
    new: Option<Entry<'a>>,
}

impl<'a> Difference<'a> {
    pub fn of(difference: &difference::Difference<'a>) -> Difference<'a> {
        let (old, new) = (difference.old, difference.new);
        let name =
            |force: &'a Force, index: Option<usize>| force.roster().entries[index?].name.as_deref();
        let item = |item: &difference::Item| Item {
            name: name(new, item.new).or(name(old, item.old)),
            count: item.count,
            points: item.points,
            old: item.old.map(|index| Entry::of(&old.priced, index)),
            new: item.new.map(|index| Entry::of(&new.priced, index)),
        };
        Difference {
            format: FORMAT,
            points: difference.points(),
            added: difference.added.iter().map(item).collect(),
            dropped: difference.dropped.iter().map(item).collect(),
            changed: difference.changed.iter().map(item).collect(),
            moved: difference.moved.iter().map(item).collect(),
            old: List::of(old),
            new: List::of(new),
        }
    }
}
