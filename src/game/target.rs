//! What one side aims at, once the other's force is known.

use crate::catalogue::Points;
use crate::roster::{Ratio, Side};

/// What one side should field, against the points that the other has.
pub struct Target {
    ratio: Ratio,
    side: Side,
    against: Points,
}

impl Target {
    pub fn new(ratio: Ratio, side: Side, against: Points) -> Target {
        Target {
            ratio,
            side,
            against,
        }
    }

    /// The exact total times `times / over`, rounded down. It is `Points::MAX` if it is any higher,
    /// or if `over` is 0.
    fn scaled(&self, times: u32, over: u32) -> Points {
        let own = self.ratio.parts[self.side as usize];
        let other = self.ratio.parts[self.side.other() as usize];
        let numerator = i128::from(self.against) * i128::from(own) * i128::from(times);
        let total = numerator.checked_div(i128::from(other) * i128::from(over));
        total
            .and_then(|total| total.try_into().ok())
            .unwrap_or(Points::MAX)
    }

    pub fn at_most_exact(&self) -> Points {
        self.scaled(1, 1)
    }

    /// Halves go up.
    pub fn nearest_to_exact(&self) -> Points {
        let below = self.at_most_exact();
        let above = below.saturating_add(1);
        std::cmp::min_by_key(above, below, |&total| self.miss(total))
    }

    /// The highest total that is not unfairly strong, where there is such a thing.
    pub fn most_that_is_fair(&self) -> Points {
        if self.ratio.or_more && self.side == Side::Attacker {
            return Points::MAX;
        }
        self.scaled(100, 100 - self.ratio.tolerance)
    }

    /// No total under this one is strong enough to be fair.
    pub fn least_that_is_fair(&self) -> Points {
        if self.ratio.or_more && self.side == Side::Defender {
            return 0;
        }
        self.scaled(100 - self.ratio.tolerance, 100)
    }

    pub fn is_fair(&self, total: Points) -> bool {
        let [attacker, defender] = self.side.pair(total, self.against);
        self.ratio.is_fair(attacker, defender)
    }

    /// How far the game would be from exact. It serves only to compare totals for this target.
    pub fn miss(&self, total: Points) -> i128 {
        let [attacker, defender] = self.ratio.weights(self.side.pair(total, self.against));
        (attacker - defender).abs()
    }
}
