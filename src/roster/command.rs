//! Who commands each formation.

use super::{Entry, General, Roster, Unit};

#[derive(Clone, Copy)]
pub struct Commander<'a> {
    pub entry: &'a Entry,
    pub general: General,
}

/// The most senior general directly in each formation. A formation of `None` is the army itself.
pub struct Commanders<'a> {
    roster: &'a Roster,
    of_army: Option<Commander<'a>>,
    of_formations: Vec<Option<Commander<'a>>>,
}

impl<'a> Commanders<'a> {
    pub fn of(roster: &'a Roster) -> Commanders<'a> {
        let mut of_army = None;
        let mut of_formations = vec![None; roster.formations.len()];
        for entry in &roster.entries {
            let Unit::General(general) = entry.unit else {
                continue;
            };
            let post: &mut Option<Commander> = match entry.formation {
                Some(formation) => &mut of_formations[formation],
                None => &mut of_army,
            };
            // Ranks are ordered from the most senior.
            let is_senior = post.is_none_or(|holder| general.rank < holder.general.rank);
            if is_senior && !general.rank.is_staff_post() {
                *post = Some(Commander { entry, general });
            }
        }
        Commanders {
            roster,
            of_army,
            of_formations,
        }
    }

    pub fn own(&self, formation: Option<usize>) -> Option<Commander<'a>> {
        formation.map_or(self.of_army, |formation| self.of_formations[formation])
    }

    /// Its own commander, or else the next above it. Allies use only their own line of command.
    pub fn nearest(&self, formation: Option<usize>) -> Option<Commander<'a>> {
        let contingent = self.roster.contingent(formation);
        for above in self.roster.chain(formation) {
            let commander = self.of_formations[above];
            if commander.is_some() || Some(above) == contingent {
                return commander;
            }
        }
        self.of_army
    }
}
