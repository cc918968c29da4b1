//! The least to drop.

use super::{Edit, Fix, Mender, steps};
use crate::catalogue::Points;
use crate::compare::Ratio;
use crate::fit::smallest_loss;
use crate::guidelines::{Guideline, Tally};
use crate::price::Priced;

impl Mender<'_> {
    /// The smallest loss of whole units that comes within `budget`, and breaks nothing that now holds.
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
        self.drop_to(limit, &self.kept).unwrap_or_else(|| {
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

/// The smallest loss by the stronger side that makes a game fair. Sides are attacker, then defender.
pub fn to_be_fair(sides: [(&Priced, &Tally); 2], ratio: Ratio) -> Option<Fix> {
    let mut totals = sides.map(|(priced, _)| priced.total);
    let stronger = ratio.stronger(totals);
    let (priced, tally) =
        Some(sides[stronger as usize]).filter(|_| !ratio.is_fair(totals[0], totals[1]))?;
    let mender = Mender::new(priced, tally);
    let fix = mender.drop_to(
        ratio.at_most_fair(stronger, totals[stronger.other() as usize]),
        &mender.kept,
    )?;
    totals[stronger as usize] += fix.points;
    ratio.is_fair(totals[0], totals[1]).then_some(fix)
}
