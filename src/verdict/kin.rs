//! More troops like an army's own. Repairs and offers both add these, since a player with
//! battalions of 36 Veterans has no use for 8 Militia.

use crate::base::english::counted;
use crate::catalogue::Catalogue;
use crate::roster::{Cavalry, Change, Entry, Member, Roster, Spot, Unit};

/// An army has few sorts of troops. A list with more is a collection, and its first will do.
const MOST_SORTS: usize = 60;

/// A unit that could join an army.
#[derive(Clone)]
pub struct Kin {
    pub unit: Unit,
    /// The entry that it is like, and goes beside.
    pub like: usize,
    /// It has fewer figures or guns than that entry's units.
    pub is_smaller: bool,
}

/// Each sort of troops in the army, and the same a little smaller.
pub fn kin(roster: &Roster) -> Vec<Kin> {
    let mut own: Vec<Kin> = Vec::new();
    for (like, entry) in roster.entries.iter().enumerate() {
        let is_new = own.len() < MOST_SORTS && own.iter().all(|kin| kin.unit != entry.unit);
        if entry.unit.arm().is_fighting() && is_new {
            own.push(Kin {
                unit: entry.unit.clone(),
                like,
                is_smaller: false,
            });
        }
    }
    let mut all = own.clone();
    for Kin { unit, like, .. } in own {
        for unit in smaller(&unit, &roster.catalogue) {
            if unit.check(&roster.catalogue).is_ok() && all.iter().all(|kin| kin.unit != unit) {
                all.push(Kin {
                    unit,
                    like,
                    is_smaller: true,
                });
            }
        }
    }
    all
}

/// The printed sizes down to two thirds, one squadron of a regiment, or a gun fewer.
fn smaller(unit: &Unit, catalogue: &Catalogue) -> Vec<Unit> {
    let figures = unit.size().unwrap_or(0);
    let is_near = |size: &&u32| (figures * 2 / 3..figures).contains(size);
    let sizes = unit.printed_sizes(catalogue).iter().filter(is_near);
    let mut units: Vec<Unit> = sizes.map(|&size| unit.resized(size, catalogue)).collect();
    match unit {
        Unit::Cavalry(regiment) if regiment.squadrons > 1 => units.push(Unit::Cavalry(Cavalry {
            figures: regiment.figures / regiment.squadrons,
            squadrons: 1,
            pickets: 0,
            ..*regiment
        })),
        Unit::Artillery(battery) if battery.guns[0].1 > 2 => {
            let mut battery = battery.clone();
            battery.guns[0].1 -= 1;
            units.push(Unit::Artillery(battery));
        }
        _ => {}
    }
    units
}

impl Kin {
    pub fn added(&self, count: u32, roster: &Roster) -> Change {
        let entry = Entry {
            nation: roster.entries[self.like].nation.clone(),
            ..Entry::new(count, self.unit.clone())
        };
        Change::Add(Box::new(entry), Spot::After(Member::Entry(self.like)))
    }

    /// "add 2 battalions (36 Veteran) beside 34e Ligne (line 8)".
    pub fn in_words(&self, count: u32, roster: &Roster) -> String {
        let what = so_many(count, &self.unit, &roster.catalogue);
        format!("add {what} beside {}", roster.name_and_line(self.like))
    }
}

/// "a battalion (36 Veteran)", or "2 batteries (3 × 8 pdr)".
pub fn so_many(count: u32, unit: &Unit, catalogue: &Catalogue) -> String {
    let noun = unit.noun(catalogue);
    let description = unit.describe(catalogue);
    match count {
        1 => format!("a {noun} ({description})"),
        _ => format!("{} ({description})", counted(count, noun)),
    }
}
