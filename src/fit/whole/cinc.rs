//! A force of whole formations takes the cheapest CinC that will do. These are its other choices.

use super::WholeChooser;
use super::plan::loose_generals;
use crate::catalogue::Rank;
use crate::fit::chooser::Candidate;
use crate::roster::Unit;

impl WholeChooser<'_> {
    /// The force itself, and the same under each better CinC. Each comes with how much better he is.
    pub fn under_each_cinc(&self, force: &Candidate) -> Vec<(i64, Candidate)> {
        let roster = &self.chooser.collection.roster;
        let rated_cinc = |index: usize| match roster.entries[index].unit {
            Unit::General(general) if general.rank == Rank::Cinc => Some((
                index,
                i64::from(roster.catalogue.staff.bonus[&general.rating]),
            )),
            _ => None,
        };
        let cincs = Vec::from_iter(loose_generals(roster).into_iter().filter_map(rated_cinc));
        let mut forces = vec![(0, force.clone())];
        let Some(&(fielded, rating)) = cincs.iter().find(|(index, _)| force.taken[*index] > 0)
        else {
            return forces;
        };
        for &(other, better) in cincs.iter().filter(|(_, own)| *own > rating) {
            let mut taken = force.taken.clone();
            taken[fielded] -= 1;
            taken[other] += 1;
            let swapped = self.chooser.if_legal(taken);
            forces.extend(swapped.map(|swapped| (better - rating, swapped)));
        }
        forces
    }
}
