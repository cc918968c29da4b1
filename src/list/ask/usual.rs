//! The likeliest sizes for units that give none: first the list's own commonest, then the hobby's.

use std::collections::BTreeMap;

use crate::catalogue::Calibre;
use crate::list::doubt::Cause;
use crate::list::reading::Reading;
use crate::roster::{Origin, Unit};

const BATTALIONS: [u32; 4] = [24, 36, 32, 18];
const REGIMENTS: [u32; 4] = [18, 24, 12, 32];
const SQUADRONS: [u32; 4] = [6, 8, 4, 10];
const BATTERIES: [(u32, &str); 4] = [(3, "6pdr"), (3, "9pdr"), (3, "8pdr"), (2, "6pdr")];

pub struct Usual {
    pub battalions: Vec<u32>,
    pub regiments: Vec<u32>,
    pub squadrons: Vec<u32>,
    /// So many guns of a calibre.
    pub batteries: Vec<(u32, String)>,
    /// The class of a battalion that states none.
    pub class: String,
    /// Some artillery has no calibre, so a default for guns must give one.
    pub needs_calibre: bool,
}

impl Usual {
    pub fn of(reading: &Reading) -> Usual {
        let roster = &reading.roster;
        let catalogue = &roster.catalogue;
        let mut battalions = Vec::new();
        let mut regiments = Vec::new();
        let mut squadrons = Vec::new();
        let mut batteries = Vec::new();
        for entry in &roster.entries {
            match &entry.unit {
                // A size that came from men is that battalion's alone.
                _ if entry
                    .assumptions
                    .iter()
                    .any(|assumed| assumed.origin == Origin::Scale) => {}
                Unit::Battalion(unit) => battalions.push(unit.figures),
                Unit::Cavalry(unit) if unit.squadrons > 1 => regiments.push(unit.figures),
                Unit::Cavalry(unit) => squadrons.push(unit.figures),
                Unit::Artillery(unit) => {
                    let calibre = catalogue.artillery.guns[unit.guns[0].0].calibre;
                    if let Some(Calibre::Pounds(pounds, _)) = calibre {
                        batteries.push((unit.models(), format!("{pounds}pdr")));
                    }
                }
                _ => {}
            }
        }
        let nation = roster
            .header
            .nation
            .as_deref()
            .and_then(|nation| catalogue.vocabulary.meaning(nation)?.nation);
        Usual {
            needs_calibre: reading.stuck.iter().any(|stuck| {
                stuck
                    .doubts
                    .iter()
                    .any(|doubt| matches!(doubt.cause, Cause::NoGuns | Cause::NoCalibre))
            }),
            battalions: likeliest(battalions, BATTALIONS),
            regiments: likeliest(regiments, REGIMENTS),
            squadrons: likeliest(squadrons, SQUADRONS),
            batteries: likeliest(
                batteries,
                BATTERIES.map(|(count, gun)| (count, gun.to_owned())),
            ),
            class: catalogue.infantry.classes[catalogue.usual_class(nation)]
                .name
                .to_lowercase(),
        }
    }
}

/// The commonest of `seen`, then `others`: four in all.
fn likeliest<T: Ord>(seen: Vec<T>, others: [T; 4]) -> Vec<T> {
    let mut times: BTreeMap<T, usize> = BTreeMap::new();
    for size in seen {
        *times.entry(size).or_default() += 1;
    }
    let mut sizes: Vec<T> = times
        .into_iter()
        .max_by_key(|(_, times)| *times)
        .map(|(size, _)| size)
        .into_iter()
        .collect();
    for other in others {
        if !sizes.contains(&other) {
            sizes.push(other);
        }
    }
    sizes.truncate(4);
    sizes
}
