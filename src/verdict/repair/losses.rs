//! The least to drop.

use super::{Amendment, Fix, Mender, steps};
use crate::catalogue::Points;
use crate::fit::smallest_loss;
use crate::guidelines::Guideline;

impl Mender<'_> {
    /// The smallest loss of whole units that comes within `budget` and obeys `guidelines`.
    fn drop_to(&self, budget: Points, guidelines: &[Guideline]) -> Option<Fix> {
        let remaining = smallest_loss(self.priced, guidelines, budget)?;
        let mut saved = 0;
        let mut names = Vec::new();
        let mut replaced = Vec::new();
        for (index, entry) in self.priced.roster.entries.iter().enumerate() {
            let lost = entry.count - remaining[index];
            if lost > 0 {
                saved += self.priced.prices[index].each * Points::from(lost);
                names.push(self.refer(index, lost));
                replaced.push((index, Vec::from_iter(entry.part(remaining[index]))));
            }
        }
        let what = format!("drop {}", steps(names.into_iter()));
        Some(Fix::new(what, -saved, Amendment::Replace(replaced)))
    }

    /// The smallest loss that comes within `budget`, and breaks no guideline that now holds.
    pub fn come_within(&self, budget: Points) -> Option<Fix> {
        self.drop_to(budget, &self.kept)
    }

    pub(super) fn loss(&self, guideline: &Guideline) -> Option<Fix> {
        let mut guidelines = self.kept.clone();
        guidelines.push(guideline.clone());
        self.drop_to(self.priced.total, &guidelines)
    }

    pub(super) fn under_the_limit(&self) -> Fix {
        let total = self.priced.total;
        let limit = self.priced.roster.header.limit.unwrap_or(0);
        if let Some(fix) = self.come_within(limit) {
            return fix;
        }
        let what =
            format!("agree a limit of {total}, as no legal part of this list is within {limit}");
        Fix::new(what, 0, Amendment::Limit(total))
    }
}
