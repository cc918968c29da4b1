//! Who brings what: a force's entries, gathered by one of their labels.

use std::collections::HashMap;

use super::Priced;
use crate::base::text::plain_words;
use crate::catalogue::Points;
use crate::roster::Aspect;

/// Its fields, and those of its size, are promised keys of the JSON output.
#[derive(serde::Serialize)]
pub struct Group<'a> {
    /// As it is first spelled. `None` is for the entries that have no value.
    pub value: Option<&'a str>,
    #[serde(skip)]
    pub entries: Vec<usize>,
    #[serde(flatten)]
    pub size: Size,
}

#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Size {
    pub points: Points,
    /// Of infantry and cavalry.
    pub figures: i64,
    pub guns: i64,
}

impl Priced {
    /// The size of some of its entries together.
    pub fn size_of(&self, entries: impl IntoIterator<Item = usize>) -> Size {
        let mut size = Size::default();
        for index in entries {
            let entry = &self.roster.entries[index];
            let count = i64::from(entry.count);
            size.points += self.points(index);
            size.figures += count * i64::from(entry.unit.figures(&self.roster.catalogue));
            size.guns += count * i64::from(entry.unit.guns());
        }
        size
    }

    /// In the order that their values first appear.
    pub fn groups(&self, aspect: &Aspect) -> Vec<Group<'_>> {
        let mut groups: Vec<Group> = Vec::new();
        let mut places: HashMap<Option<String>, usize> = HashMap::new();
        for (index, entry) in self.roster.entries.iter().enumerate() {
            let value = self.roster.traits(entry).values(aspect).first().copied();
            let place = *places.entry(value.map(plain_words)).or_insert(groups.len());
            if place == groups.len() {
                groups.push(Group {
                    value,
                    entries: Vec::new(),
                    size: Size::default(),
                });
            }
            groups[place].entries.push(index);
        }
        for group in &mut groups {
            group.size = self.size_of(group.entries.iter().copied());
        }
        groups
    }
}
