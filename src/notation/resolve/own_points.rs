//! The points that the player wrote beside an entry, which are kept to check its price against.

use super::resolver::Resolver;
use crate::catalogue::Points;
use crate::notation::doubt::Doubt;
use crate::notation::facts::{Bare, Fact, Position, Value};
use crate::notation::habit::MOST_UNITS;
use crate::roster::Kind;

impl Resolver<'_> {
    /// The points that the player gives for all `count` units, which we price at `each`.
    pub fn own_points(
        &mut self,
        kind: Kind,
        count: u32,
        each: Points,
    ) -> Result<Option<Points>, Doubt> {
        let count = Points::from(count);
        let mut totals = self.ledger.take_all(|value| match value {
            Value::Points {
                points,
                is_each: true,
            } => Some(points.saturating_mul(count)),
            Value::Points { points, .. } => Some(points),
            _ => None,
        });
        // `Hussars (4) - 24` is more likely four squadrons than a wrong price for four figures.
        let last_may_be_size = kind == Kind::Cavalry && each <= Points::from(MOST_UNITS);
        for bare in self.spare_numbers() {
            let Bare {
                number, position, ..
            } = bare.value;
            // A large number at the end of the line is the player's sum, even if it is wrong.
            let is_own_sum = position == Position::Last && number > MOST_UNITS && !last_may_be_size;
            let has_total = !totals.is_empty();
            let total = as_points(bare.value, count, each, has_total);
            if let Some(total) = total.or(is_own_sum.then_some(number.into())) {
                self.ledger.take_at(bare.span);
                totals.push(Fact::new(total, bare.span));
            }
        }
        if kind == Kind::General {
            // `CinC (8)` is his command value in another game.
            self.pass_over(|value| matches!(value, Value::Bare(bare) if is_command_value(bare)));
        }
        // Two figures must agree, as the price of one and of all do in `12 x Line @ 32 = 384`.
        totals.sort_by_cached_key(|total| total.span);
        match totals[..] {
            [] => Ok(None),
            [first, second, _, ..] => Err(Doubt::conflict(first.span, second.span)),
            [first, second]
                if first.value != second.value && first.value * count != second.value =>
            {
                Err(Doubt::conflict(first.span, second.span))
            }
            [.., last] if last.value >= Points::from(u32::MAX) && self.has_overflowed_points() => {
                Err(self.too_dear())
            }
            [.., last] => Ok(Some(last.value)),
        }
    }

    /// The description's bare numbers that nothing has taken.
    fn spare_numbers(&self) -> Vec<Fact<Bare>> {
        let mut spare = Vec::new();
        for fact in self.ledger.untaken() {
            if let Value::Bare(bare) = fact.value
                && self.stated.iter().any(|stated| stated.span == fact.span)
            {
                spare.push(Fact::new(bare, fact.span));
            }
        }
        spare
    }

    /// The text reader caps a number at `u32::MAX`, so points of exactly that many were too large.
    fn has_overflowed_points(&self) -> bool {
        let most = Points::from(u32::MAX);
        self.stated
            .any(|value| matches!(value, Value::Points { points, .. } if points == most))
    }
}

/// The points for all the units, if a number that nothing else needs can be taken for them.
fn as_points(bare: Bare, count: Points, each: Points, has_total: bool) -> Option<Points> {
    let number = Points::from(bare.number);
    // A small number could as well be a count, or another game's grade.
    let is_large = bare.number > MOST_UNITS;
    match bare.position {
        Position::Leading | Position::AfterTimes => None,
        Position::Each if has_total || number == each => Some(number * count),
        _ if number == each * count && (is_large || bare.position == Position::Last) => {
            Some(number)
        }
        Position::Last if number == each => Some(number * count),
        _ => None,
    }
}

fn is_command_value(bare: Bare) -> bool {
    // After a comma, 1 to 3 is as likely to be a Manx rating that has lost its sign.
    let may_be_rating = (1..=3).contains(&bare.number)
        && !matches!(bare.position, Position::Bracketed | Position::Last);
    bare.number <= MOST_UNITS && !may_be_rating
}
