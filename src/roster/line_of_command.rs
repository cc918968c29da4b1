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
    pub fn above(
        &self,
        formation: Option<usize>,
        roster: &Roster,
    ) -> impl Iterator<Item = (usize, General)> {
        let contingent = roster.contingent(formation);
        let next = move |&own: &Option<usize>| {
            let index = own.filter(|_| own != contingent)?;
            Some(roster.formations[index].parent)
        };
        let formations = std::iter::successors(Some(formation), next);
        formations
            .filter_map(|own| self.0.get(&own))
            .flatten()
            .copied()
    }
}
