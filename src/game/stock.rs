//! A side's collection, cut so that each entry is wholly on the table or wholly at home.
//!
//! Amending a game, sharing it out and adjusting it by hand all change places and labels here.

use serde::{Deserialize, Serialize};

use crate::fit::Chosen;
use crate::price::Priced;
use crate::roster::{Change, Entry, Label, MOST_COUNT, Roster, Tag, set_label};
use crate::verdict::pairing::{Owners, Pairing};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    Table,
    /// It may be chosen.
    Spare,
    /// The umpire has sent it home, and only he can field it again.
    Home,
}

#[derive(Clone)]
pub struct Stock {
    pub roster: Roster,
    /// For each entry.
    pub places: Vec<Place>,
}

type Parts = Vec<(Entry, Place)>;

impl Stock {
    pub fn all_in(place: Place, mut roster: Roster) -> Stock {
        // The entries have these already, and must not take them again once they have changed.
        roster.header.labels.clear();
        for formation in &mut roster.formations {
            formation.labels.clear();
        }
        Stock {
            places: vec![place; roster.entries.len()],
            roster,
        }
    }

    /// A collection, with the units that an earlier stock has too in the places that they have
    /// there. They keep their players, arrivals and pins.
    pub fn like(earlier: &Stock, collection: Roster) -> Stock {
        let [old, new] = [&earlier.roster, &collection].map(|own| Priced::new(own.clone()));
        let mut pairs = Pairing::of(&old, &new, Owners::MustMatch).even_if_sold();
        pairs.sort_by_cached_key(|pair| (pair.new, pair.old));
        let mut pairs = pairs.into_iter().peekable();
        Stock::all_in(Place::Spare, collection).recut(|index, entry, _| {
            let mut parts = Parts::new();
            let mut spare = entry.count;
            while let Some(pair) = pairs.next_if(|pair| pair.new == index) {
                let part = entry.part(pair.count);
                let part = part.map(|part| part.with_role_of(&old.roster.entries[pair.old]));
                parts.extend(part.map(|part| (part, earlier.places[pair.old])));
                spare -= pair.count;
            }
            parts.extend(entry.part(spare).map(|part| (part, Place::Spare)));
            parts
        })
    }

    pub fn force(&self) -> Roster {
        self.roster
            .only(|index| self.places[index] == Place::Table)
            .0
    }

    /// What a force may be chosen from, while some owners are away.
    pub fn offer(&self, absent: &[String]) -> Offer {
        let entries = self.roster.entries.iter().zip(&self.places);
        let may_go = |(entry, &place): (&Entry, &Place)| {
            place != Place::Home && !entry.is_owned_by_any(absent)
        };
        let is_offered = Vec::from_iter(entries.map(may_go));
        let offered = (0..self.places.len()).filter(|&index| is_offered[index]);
        let is_fielded = |index: usize| self.places[index] == Place::Table;
        Offer {
            collection: Priced::new(self.roster.only(|index| is_offered[index]).0),
            was_fielded: offered.map(is_fielded).collect(),
            is_offered,
        }
    }

    /// With the force that has been chosen from an offer on the table.
    pub fn fielding(&self, offer: &Offer, chosen: &Chosen) -> Stock {
        let mut counts = chosen.taken.iter().copied();
        let mut stock = self.recut(|index, entry, place| {
            let taken = offer.is_offered[index]
                .then(|| counts.next())
                .flatten()
                .unwrap_or(0);
            let rest = if place == Place::Home {
                place
            } else {
                Place::Spare
            };
            let parts = [(taken, Place::Table), (entry.count - taken, rest)].into_iter();
            parts
                .filter_map(|(count, place)| Some((entry.part(count)?, place)))
                .collect()
        });
        stock.roster.notes.clone_from(&chosen.force.notes);
        stock
    }

    /// Puts some parts in place of each entry. Neighbours that nothing tells apart become one.
    pub fn recut(&self, mut parts_of: impl FnMut(usize, &Entry, Place) -> Parts) -> Stock {
        let mut all: Vec<(usize, Entry, Place)> = Vec::new();
        for (index, entry) in self.roster.entries.iter().enumerate() {
            for (part, place) in parts_of(index, entry, self.places[index]) {
                match all.last_mut() {
                    Some((_, last, own)) if *own == place && last.can_take_in(&part) => {
                        last.count += part.count;
                    }
                    _ => all.push((index, part, place)),
                }
            }
        }
        let places = all.iter().map(|(_, _, place)| *place).collect();
        let mut parts = vec![Vec::new(); self.places.len()];
        for (index, part, _) in all {
            parts[index].push(part);
        }
        let parts = parts.into_iter().enumerate();
        let changes = Vec::from_iter(parts.map(|(index, parts)| Change::Replace(index, parts)));
        Stock {
            roster: self.roster.after(&changes),
            places,
        }
    }
}

pub struct Offer {
    pub collection: Priced,
    /// For each of the collection's entries.
    pub was_fielded: Vec<bool>,
    /// For each of the stock's.
    is_offered: Vec<bool>,
}

impl Entry {
    fn with_role_of(mut self, earlier: &Entry) -> Entry {
        self.keep |= earlier.keep;
        let is_of_game = |label: &&Label| label.is(Tag::Player) || label.is(Tag::Arrives);
        for label in earlier.labels.iter().filter(is_of_game) {
            set_label(&mut self.labels, label.clone());
        }
        self
    }

    fn can_take_in(&self, other: &Entry) -> bool {
        let is_same_line = self.line == other.line && self.sheet == other.sheet;
        let is_same_place = self.formation == other.formation && self.nation == other.nation;
        let is_called_the_same = self.name == other.name && self.labels == other.labels;
        let has_room = self.stated_points.is_none() && self.count + other.count <= MOST_COUNT;
        self.is_like(other) && is_same_line && is_same_place && is_called_the_same && has_room
    }
}
