//! What a guideline asks of a force's counts, and the same as a linear limit for `fit` to solve.

use super::share::Share;
use super::tally::{Counted, Limit, Tally};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Demand {
    AtMost(Counted, i64),
    Ratio(Allowance),
    /// At least one.
    Needs(Counted),
    Share(Share),
}

/// At most `allowed` of `count` for every `per` of `support`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allowance {
    pub count: Counted,
    pub allowed: i64,
    pub support: Counted,
    pub per: i64,
}

impl Demand {
    /// What it limits or needs.
    pub fn count(self) -> Counted {
        match self {
            Demand::AtMost(count, _) | Demand::Needs(count) => count,
            Demand::Ratio(ratio) => ratio.count,
            Demand::Share(share) => share.count(),
        }
    }

    pub fn limit(self) -> Limit {
        match self {
            Demand::AtMost(count, most) => Limit {
                terms: vec![(count, 1)],
                most,
            },
            Demand::Ratio(ratio) => Limit {
                terms: vec![(ratio.count, ratio.per), (ratio.support, -ratio.allowed)],
                most: 0,
            },
            Demand::Needs(count) => Limit::any_of([count]),
            Demand::Share(share) => share.limit(),
        }
    }

    pub fn is_met(self, tally: &Tally) -> bool {
        self.limit().slack(tally) >= 0
    }

    /// How many more of its count the force could take, if it sets a most.
    pub fn room(self, tally: &Tally) -> Option<i64> {
        let slack = self.limit().slack(tally);
        match self {
            Demand::AtMost(..) => Some(slack),
            Demand::Ratio(ratio) => slack.checked_div(ratio.per),
            Demand::Needs(_) | Demand::Share(_) => None,
        }
    }
}
