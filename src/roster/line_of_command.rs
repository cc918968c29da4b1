//! Whom each formation's troops answer to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{General, Roster, Unit};

/// The generals who stand in each formation, by their entries, the lowest-ranking first. A formation of
/// `None` is the army itself.
pub struct LinesOfCommand(BTreeMap<Option<usize>, Vec<(usize, General)>>);

impl LinesOfCommand {
    pub fn of(roster: &Roster) -> LinesOfCommand {
        let mut all: BTreeMap<Option<usize>, Vec<(usize, General)>> = BTreeMap::new();
        for (index, entry) in roster.entries.iter().enumerate() {
            if let Unit::General(general) = entry.unit
                && !general.rank.is_staff_post()
            {
                let generals = all.entry(entry.formation).or_default();
                generals.push((index, general));
            }
        }
        for generals in all.values_mut() {
            generals.sort_by_cached_key(|(_, general)| Reverse(general.rank));
        }
        LinesOfCommand(all)
    }

    /// A formation's own generals, and then those above it. Allies use only their own.
    pub fn above(&self, formation: Option<usize>, roster: &Roster) -> Vec<(usize, General)> {
        let contingent = roster.contingent(formation);
        let mut line = Vec::new();
        for above in roster.chain(formation).map(Some).chain([None]) {
            line.extend(self.0.get(&above).into_iter().flatten());
            if above == contingent {
                break;
            }
        }
        line
    }
}
