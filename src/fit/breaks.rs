//! Which formations a force has broken up.

use crate::base::english::series;
use crate::base::hint::Hint;
use crate::roster::{Makeup, Note, Roster};

const MOST_NAMED: usize = 12;

/// A note, if a force with so many of each entry has only part of a formation that goes whole, or
/// some of a higher one's troops without its commander.
pub fn broken_up(collection: &Roster, taken: &[u32]) -> Option<Note> {
    let makeups = collection.makeups();
    let mut is_fielded = vec![false; makeups.len()];
    let mut lacks_some = vec![false; makeups.len()];
    for (index, entry) in collection.entries.iter().enumerate() {
        for formation in collection.chain(entry.formation) {
            is_fielded[formation] |= taken[index] > 0 && entry.is_troops();
        }
        if let Some(formation) = entry.formation {
            let is_commander = collection.formations[formation].commander == Some(index);
            let should_go = makeups[formation] == Makeup::Single || is_commander;
            lacks_some[formation] |= should_go && taken[index] < entry.count;
        }
    }
    let broken = (0..makeups.len()).filter(|&index| is_fielded[index] && lacks_some[index]);
    let mut names: Vec<String> = broken.map(|index| name(collection, index)).collect();
    if names.is_empty() {
        return None;
    }
    if names.len() > MOST_NAMED + 1 {
        let others = names.drain(MOST_NAMED..).count();
        names.push(format!("{others} other formations"));
    }
    let names = series(names, "and");
    let advice = format!(
        "to prevent that, ask for whole formations{}",
        Hint::WholeFormations
    );
    let message = format!("this force breaks up {names}; {advice}");
    Some(Note::new(None, message))
}

/// A brigade's number means little without its division.
fn name(collection: &Roster, index: usize) -> String {
    let formation = &collection.formations[index];
    match formation.parent {
        Some(parent) => format!(
            "{} of {}",
            formation.name, collection.formations[parent].name
        ),
        None => formation.name.clone(),
    }
}
