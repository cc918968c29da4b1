//! What one side aims at, once the other's force is known.

use crate::catalogue::Points;
use crate::fit::Candidate;
use crate::game::{Ratio, Side};

/// What one side should field, against the points that the other has.
pub struct Target {
    pub ratio: Ratio,
    pub side: Side,
    pub against: Points,
}

impl Target {
    pub fn at_most_exact(&self) -> Points {
        self.ratio.at_most_exact(self.side, self.against)
    }

    pub fn most_that_is_fair(&self) -> Points {
        if self.ratio.or_more && self.side == Side::Attacker {
            return Points::MAX;
        }
        self.ratio.at_most_fair(self.side, self.against)
    }

    pub fn least_that_is_fair(&self) -> Points {
        if self.ratio.or_more && self.side == Side::Defender {
            return 0;
        }
        self.ratio.at_least_fair(self.side, self.against)
    }

    pub fn is_fair(&self, candidate: &Candidate) -> bool {
        self.is_fair_total(candidate.total)
    }

    pub fn is_fair_total(&self, total: Points) -> bool {
        let [attacker, defender] = self.side.pair(total, self.against);
        self.ratio.is_fair(attacker, defender)
    }

    /// How far the game would be from exact. It serves only to compare candidates for this target.
    pub fn miss(&self, candidate: &Candidate) -> i128 {
        let totals = self.side.pair(candidate.total, self.against);
        let [attacker, defender] = self.ratio.weights(totals);
        (attacker - defender).abs()
    }
}
