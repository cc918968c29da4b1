//! What an umpire does by hand to one unit or formation of a side.

use super::stock::{Place, Stock};
use crate::roster::{Entry, Label, Member, Tag, put_label};

#[derive(serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub enum Adjustment {
    GiveTo(String),
    /// With no words, it is there from the start.
    Arrives(String),
    /// What is pinned stays on the table, however the game is amended.
    Pin(bool),
    /// All of it, or else only so many of an entry's units.
    Field(Option<u32>),
    SendHome(Option<u32>),
}

impl Adjustment {
    pub fn in_words(&self, name: &str) -> String {
        let some = |count: &Option<u32>| count.map(|own| format!("{own} of ")).unwrap_or_default();
        match self {
            Adjustment::GiveTo(player) => format!("Gave {name} to {player}."),
            Adjustment::Arrives(when) if when.trim().is_empty() => {
                format!("{name} starts on the table.")
            }
            Adjustment::Arrives(_) => format!("{name} arrives later."),
            Adjustment::Pin(true) => format!("Pinned {name}."),
            Adjustment::Pin(false) => format!("Unpinned {name}."),
            Adjustment::Field(count) => format!("Fielded {}{name}.", some(count)),
            Adjustment::SendHome(count) => format!("Sent {}{name} home.", some(count)),
        }
    }

    /// What becomes of one entry.
    fn parts(&self, entry: &Entry, place: Place) -> Vec<(Entry, Place)> {
        let mut changed = entry.clone();
        let is_fielded = place == Place::Table;
        let (count, to) = match self {
            Adjustment::Field(count) if !is_fielded => (*count, Place::Table),
            Adjustment::SendHome(count) if is_fielded => (*count, Place::Home),
            _ => (None, place),
        };
        match self {
            Adjustment::GiveTo(player) if is_fielded => changed.give_to(player),
            // With no label at all, it would take its collection's again when the game is amended.
            Adjustment::Arrives(when) if when.trim().is_empty() && entry.arrival().is_some() => {
                put_label(&mut changed.labels, Label::of(Tag::Arrives, "-"))
            }
            Adjustment::Arrives(when) if is_fielded => {
                put_label(&mut changed.labels, Label::of(Tag::Arrives, when))
            }
            Adjustment::Pin(is_pinned) if is_fielded => changed.keep = *is_pinned,
            Adjustment::SendHome(_) => changed.keep = false,
            _ => {}
        }
        let count = count.unwrap_or(entry.count).min(entry.count);
        let mut parts = Vec::from_iter(changed.part(count).map(|part| (part, to)));
        parts.extend(entry.part(entry.count - count).map(|part| (part, place)));
        // What is fielded comes first, so that an entry's parts can be joined again.
        parts.sort_by_cached_key(|(_, place)| *place != Place::Table);
        parts
    }
}

impl Stock {
    pub fn adjusted(&self, member: Member, adjustment: &Adjustment) -> Stock {
        let roster = &self.roster;
        let is_meant = |index: usize, entry: &Entry| match member {
            Member::Entry(own) => own == index,
            Member::Formation(own) => roster.holds(Some(own), entry),
        };
        let adjusted = self.recut(|index, entry, place| match is_meant(index, entry) {
            true => adjustment.parts(entry, place),
            false => vec![(entry.clone(), place)],
        });
        adjusted.with_commanders(&self.formations_fielded())
    }

    fn formations_fielded(&self) -> Vec<bool> {
        self.roster
            .which_have_troops(|index| self.places[index] == Place::Table)
    }

    /// A commander comes with the first of his troops, and goes home with the last.
    fn with_commanders(mut self, were_fielded: &[bool]) -> Stock {
        let are_fielded = self.formations_fielded();
        for (index, formation) in self.roster.formations.iter().enumerate() {
            let Some(commander) = formation.commander else {
                continue;
            };
            let place = &mut self.places[commander];
            *place = match (were_fielded[index], are_fielded[index], *place) {
                (false, true, _) => Place::Table,
                (true, false, Place::Table) => Place::Spare,
                (.., place) => place,
            };
        }
        self
    }
}
