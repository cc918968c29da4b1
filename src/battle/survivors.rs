//! The list that a battle leaves for the next.

use std::ops::Range;

use super::{Battle, Piece, Troops};
use crate::base::english::counted;
use crate::base::text::are_same_words;
use crate::roster::{
    Artillery, Battalion, Cavalry, Change, Entry, General, Header, Label, Roster, Squad, Tag, Unit,
    set_label,
};

const FIRST_STRENGTH: &str = "First strength";
const TITLE_ENDING: &str = ", survivors";

pub struct Survivors {
    pub roster: Roster,
    pub remnants: Vec<Remnant>,
}

/// Figures that are too few to be bought as a unit, or are the staff of a dead general.
pub struct Remnant {
    pub unit: Range<usize>,
    pub figures: u32,
}

impl Battle {
    /// They are for a new game, so they have no limit and no terms, and none of them arrives late.
    pub fn survivors(&self) -> Survivors {
        let mut remnants = Vec::new();
        let mut changes = Vec::new();
        for (index, entry) in self.side.entries.iter().enumerate() {
            let mut entries = Vec::new();
            for unit in self.units_of(index).filter(|_| self.is_own(entry)) {
                let (survivor, figures) = self.survivor(unit.clone());
                entries.extend(survivor);
                remnants.extend((figures > 0).then_some(Remnant { unit, figures }));
            }
            changes.push(Change::Replace(index, rejoined(entry, entries)));
        }
        let mut roster = self.side.after(&changes);
        for entry in &mut roster.entries {
            entry.labels.retain(|label| !label.is(Tag::Arrives));
        }
        let title = self.title.trim_end_matches(TITLE_ENDING);
        roster.header = Header {
            name: Some(format!("{title}{TITLE_ENDING}")),
            limit: None,
            agreement: None,
            ..roster.header
        };
        Survivors { roster, remnants }
    }

    /// What is left of a unit as an entry, and how many of its figures have no place in that.
    fn survivor(&self, unit: Range<usize>) -> (Option<Entry>, u32) {
        let catalogue = self.catalogue();
        let pieces = &self.pieces[unit.clone()];
        let entry = self.entry(&pieces[0]);
        let figures: u32 = pieces.iter().map(Piece::strength).sum();
        let left = match &entry.unit {
            Unit::General(general) => return self.commander(unit.start, *general),
            Unit::Artillery(battery) => surviving_guns(battery, pieces),
            Unit::Special(_) => (figures > 0).then(|| entry.unit.clone()),
            // House rules may refuse some sizes, and then it is fielded at the next below.
            _ => (1..=figures)
                .rev()
                .find_map(|figures| self.with_figures(pieces, figures)),
        };
        let Some(left) = left else {
            return (None, figures);
        };
        let over = match left {
            Unit::Artillery(_) | Unit::Special(_) => 0,
            _ => figures - left.figures(catalogue),
        };
        let mut survivor = one_of(entry, &pieces[0], left);
        survivor.is_guess = self.is_guess(unit.clone());
        if !matches!(entry.unit, Unit::Special(_)) {
            set_label(&mut survivor.labels, self.first_strength(unit.start));
        }
        (Some(survivor), over)
    }

    /// The same troops with this many figures, if such a unit can be bought.
    fn with_figures(&self, pieces: &[Piece], figures: u32) -> Option<Unit> {
        let catalogue = self.catalogue();
        let unit = match (pieces[0].troops, &self.entry(&pieces[0]).unit) {
            (Troops::Battalion(own), _) => Unit::Battalion(Battalion { figures, ..own }),
            (Troops::Squad(own), _) => {
                let cornet = figures.checked_sub(catalogue.squads.figures)? > 0;
                Unit::Squad(Squad { cornet, ..own })
            }
            (_, &Unit::Cavalry(own)) => {
                let squadrons = pieces.iter().filter(|own| own.strength() > 0).count() as u32;
                let pickets = own.pickets.min(figures);
                let as_it_stands = Unit::Cavalry(Cavalry {
                    figures,
                    squadrons,
                    pickets,
                    ..own
                });
                match as_it_stands.check(catalogue) {
                    Ok(()) => as_it_stands,
                    Err(_) => as_it_stands.resized(figures, catalogue),
                }
            }
            _ => return None,
        };
        unit.check(catalogue).is_ok().then_some(unit)
    }

    /// Whoever now holds a post, in its rank, with its staff and his own.
    fn commander(&self, post: usize, first: General) -> (Option<Entry>, u32) {
        let catalogue = self.catalogue();
        let staff_of = |general: usize, troops: Troops| -> u32 {
            let pieces = self.pieces[self.unit_of(general)].iter();
            pieces
                .filter(|own| own.troops == troops)
                .map(Piece::strength)
                .sum()
        };
        let own = &self.pieces[post];
        // A Spare General is listed at the post that he has taken, if he and it are this player's.
        let is_own = |&index: &usize| self.is_own(self.entry(&self.pieces[index]));
        if own.post.as_ref().is_some_and(is_own) && own.strength() > 0 {
            return (None, 0);
        }
        let himself = (own.strength() > 0).then_some(post);
        let Some(holder) = himself.or_else(|| self.holder(post).filter(is_own)) else {
            return (
                None,
                staff_of(post, Troops::Adcs) + staff_of(post, Troops::Bodyguards),
            );
        };
        let staff = |troops: Troops| match holder == post {
            true => staff_of(post, troops),
            false => staff_of(post, troops) + staff_of(holder, troops),
        };
        let piece = &self.pieces[holder];
        let himself = piece.general().unwrap_or(first);
        let mut general = General {
            rating: himself.rating,
            adcs: staff(Troops::Adcs),
            bodyguards: staff(Troops::Bodyguards),
            ..first
        };
        if general.adcs < first.adcs {
            let most = general.most_orders(catalogue) as u32;
            general.orders = general.orders.map(|orders| orders.min(most));
        }
        // House rules may have no price for his rating in that rank.
        if Unit::General(general).check(catalogue).is_err() {
            general.rank = himself.rank;
        }
        (
            Some(one_of(self.entry(piece), piece, Unit::General(general))),
            0,
        )
    }

    /// That of each battalion that it was reformed from. One from an earlier battle is kept.
    fn first_strength(&self, index: usize) -> Label {
        let strength = |&index: &usize| {
            let entry = self.entry(&self.pieces[index]);
            let mut labels = entry.labels.iter();
            match labels.find(|label| are_same_words(&label.heading, FIRST_STRENGTH)) {
                Some(label) => label.value.to_string(),
                None if entry.unit.guns() > 0 => counted(entry.unit.guns(), "gun"),
                None => entry.unit.figures(self.catalogue()).to_string(),
            }
        };
        let parents = std::iter::once(&index).chain(&self.pieces[index].joined_by);
        Label {
            heading: FIRST_STRENGTH.into(),
            value: Vec::from_iter(parents.map(strength)).join(" + ").into(),
            is_note: false,
        }
    }
}

/// A gun comes with a full crew, however few it has left.
fn surviving_guns(battery: &Artillery, pieces: &[Piece]) -> Option<Unit> {
    let mut pieces = pieces.iter();
    let mut guns = battery.guns.clone();
    for (_, count) in &mut guns {
        let of_this_kind = pieces.by_ref().take(*count as usize);
        *count = of_this_kind.filter(|own| own.strength() > 0).count() as u32;
    }
    guns.retain(|&(_, count)| count > 0);
    (!guns.is_empty()).then_some(Unit::Artillery(Artillery { guns, ..*battery }))
}

fn one_of(entry: &Entry, piece: &Piece, unit: Unit) -> Entry {
    Entry {
        name: entry.name.as_ref().map(|_| piece.name.clone()),
        count: 1,
        unit,
        stated_points: None,
        ..entry.clone()
    }
}

/// An entry's units stay on one line if they are all there, and all alike.
fn rejoined(entry: &Entry, mut units: Vec<Entry>) -> Vec<Entry> {
    let is_alike = |own: &Entry| {
        let first = &units[0];
        own.unit == first.unit && own.labels == first.labels && own.is_guess == first.is_guess
    };
    let is_whole = entry.count > 1 && units.len() == entry.count as usize;
    if is_whole && units.iter().all(is_alike) {
        units.truncate(1);
        units[0].count = entry.count;
        units[0].name.clone_from(&entry.name);
    }
    units
}
