//! The least to drop.

use super::{Edit, Fix, Mender, steps};
use crate::catalogue::Points;
use crate::fit::smallest_loss;
use crate::guidelines::Guideline;

impl Mender<'_> {
    /// The smallest loss of whole units that comes within `budget` and obeys `guidelines`.
    fn drop_to(&self, budget: Points, guidelines: &[Guideline]) -> Option<Fix> {
        let (entries, kept) = (
            &self.priced.roster.entries,
            smallest_loss(self.priced, guidelines, budget)?,
        );
        let lost: Vec<(usize, u32)> = entries
            .iter()
            .zip(&kept)
            .map(|(entry, kept)| entry.count - kept)
            .enumerate()
            .filter(|&(_, lost)| lost > 0)
            .collect();
        let points: Points = lost
            .iter()
            .map(|&(index, count)| self.priced.prices[index].each * Points::from(count))
            .sum();
        let what = format!(
            "drop {}",
            steps(lost.iter().map(|&(index, count)| self.refer(index, count)))
        );
        let left = lost.iter().map(|&(index, _)| {
            (
                index,
                entries[index].part(kept[index]).into_iter().collect(),
            )
        });
        Some(Fix::new(what, -points, Edit::Replace(left.collect())))
    }

    /// The smallest loss that comes within `budget`, and breaks no guideline that now holds.
    pub fn come_within(&self, budget: Points) -> Option<Fix> {
        self.drop_to(budget, &self.kept)
    }

    pub(super) fn loss(&self, guideline: &Guideline) -> Option<Fix> {
        self.drop_to(
            self.priced.total,
            &[&self.kept[..], std::slice::from_ref(guideline)].concat(),
        )
    }

    pub(super) fn under_the_limit(&self) -> Fix {
        let (total, limit) = (
            self.priced.total,
            self.priced.roster.header.limit.unwrap_or(0),
        );
        self.come_within(limit).unwrap_or_else(|| {
            Fix::new(
                format!(
                    "agree a limit of {total}, as no legal part of this list is within {limit}"
                ),
                0,
                Edit::Limit(total),
            )
        })
    }
}
