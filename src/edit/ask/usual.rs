//! The likeliest sizes for units that give none: first the list's own commonest, then the hobby's.

use std::collections::BTreeMap;

use crate::catalogue::Calibre;
use crate::list::Reading;
use crate::notation::doubt::{Cause, Unsized};
use crate::roster::{Origin, Unit};

const BATTALIONS: [u32; 4] = [24, 36, 32, 18];
const REGIMENTS: [u32; 4] = [18, 24, 12, 32];
const SQUADRONS: [u32; 4] = [6, 8, 4, 10];
const BATTERIES: [(u32, &str); 4] = [(3, "6pdr"), (3, "9pdr"), (3, "8pdr"), (2, "6pdr")];

pub struct Usual {
    battalions: Vec<u32>,
    regiments: Vec<u32>,
    squadrons: Vec<u32>,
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
            // A size that was worked out from men says nothing of the other units.
            let mut assumptions = entry.assumptions.iter();
            if assumptions.any(|assumed| assumed.origin == Origin::Scale) {
                continue;
            }
            match &entry.unit {
                Unit::Battalion(unit) => battalions.push(unit.figures),
                Unit::Cavalry(unit) if unit.squadrons > 1 => regiments.push(unit.figures),
                Unit::Cavalry(unit) => squadrons.push(unit.figures),
                Unit::Artillery(unit) => {
                    let (first_gun, _) = unit.guns[0];
                    let calibre = catalogue.artillery.guns[first_gun].calibre;
                    if let Some(Calibre::Pounds(pounds, _)) = calibre {
                        batteries.push((unit.models(), format!("{pounds}pdr")));
                    }
                }
                _ => {}
            }
        }
        let nation = roster.header.nation.as_deref();
        let nation = nation.and_then(|nation| catalogue.vocabulary.nation_of(nation));
        let class = &catalogue.infantry.classes[catalogue.usual_class(nation)];
        let common_batteries = BATTERIES.map(|(count, gun)| (count, gun.to_owned()));
        let mut doubts = reading.stuck.iter().flat_map(|stuck| &stuck.doubts);
        Usual {
            battalions: likeliest(battalions, BATTALIONS),
            regiments: likeliest(regiments, REGIMENTS),
            squadrons: likeliest(squadrons, SQUADRONS),
            batteries: likeliest(batteries, common_batteries),
            class: class.name.to_lowercase(),
            needs_calibre: doubts
                .any(|doubt| matches!(doubt.cause, Cause::NoGuns | Cause::NoCalibre)),
        }
    }

    pub fn sizes(&self, what: Unsized) -> &[u32] {
        match what {
            Unsized::Battalion => &self.battalions,
            Unsized::Regiment => &self.regiments,
            Unsized::Squadron => &self.squadrons,
        }
    }
}

/// The commonest of `seen`, then `others`: four in all.
fn likeliest<T: Ord>(seen: Vec<T>, others: [T; 4]) -> Vec<T> {
    let mut times: BTreeMap<T, usize> = BTreeMap::new();
    for size in seen {
        *times.entry(size).or_default() += 1;
    }
    let commonest = times.into_iter().max_by_key(|(_, times)| *times);
    let mut sizes = Vec::from_iter(commonest.map(|(size, _)| size));
    for other in others {
        if !sizes.contains(&other) {
            sizes.push(other);
        }
    }
    sizes.truncate(4);
    sizes
}
