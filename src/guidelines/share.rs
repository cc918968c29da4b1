//! A bound on the share of the points that one sort of troops takes.

use super::tally::{Counted, Limit, Tally};
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Bound, Catalogue, Points, Portion};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub portion: Portion,
    pub bound: Bound,
    pub percent: i64,
    /// The agreed points. With none, the share is of the force's total.
    pub of_limit: Option<Points>,
}

impl Share {
    pub fn count(self) -> Counted {
        Counted::PointsOf(self.portion)
    }

    pub fn limit(self) -> Limit {
        let sign = match self.bound {
            Bound::Most => 1,
            Bound::Least => -1,
        };
        match self.of_limit {
            Some(limit) => Limit {
                terms: vec![(self.count(), sign)],
                most: sign * self.points_of(limit),
            },
            None => Limit {
                terms: vec![
                    (self.count(), sign * 100),
                    (Counted::Points, -sign * self.percent),
                ],
                most: 0,
            },
        }
    }

    /// The most or the least that it allows of so many points.
    fn points_of(self, whole: Points) -> Points {
        match self.bound {
            Bound::Most => self.percent * whole / 100,
            Bound::Least => (self.percent * whole + 99) / 100,
        }
    }

    /// "at most 20% artillery".
    pub fn in_words(self, catalogue: &Catalogue) -> String {
        let name = self.portion.name(catalogue);
        format!("{} {}% {name}", self.bound.name(), self.percent)
    }

    /// "126 points of artillery".
    pub fn held(self, tally: &Tally, catalogue: &Catalogue) -> String {
        let points = counted(tally.get(self.count()), "point");
        format!("{points} of {}", self.portion.name(catalogue))
    }

    pub fn breach(self, tally: &Tally, catalogue: &Catalogue) -> String {
        let held = self.held(tally, catalogue);
        let whole = self.of_limit.unwrap_or(tally.get(Counted::Points));
        let basis = if self.of_limit.is_some() {
            "limit"
        } else {
            "total"
        };
        let bound = self.bound.id();
        let points = self.points_of(whole);
        let percent = self.percent;
        format!(
            "{held}, but the {bound} is {points}, which is {percent}% of the {basis} of {whole}"
        )
    }

    /// How many points of it the force could add, or lose. Either moves its total too.
    pub fn room(self, tally: &Tally, catalogue: &Catalogue) -> Option<String> {
        let slack = self.limit().slack(tally);
        let points = match self.of_limit {
            Some(_) => slack,
            None => slack.checked_div(100 - self.percent)?,
        };
        let noun = match self.bound {
            Bound::Most => "more point",
            Bound::Least => "fewer point",
        };
        Some(format!(
            "{} of {}",
            counted(points, noun),
            self.portion.name(catalogue)
        ))
    }
}
