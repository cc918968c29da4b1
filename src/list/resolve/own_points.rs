//! The player's own figure for an entry, which is checked and never used.

use super::resolver::Resolver;
use crate::catalogue::Points;
use crate::list::doubt::Doubt;
use crate::list::facts::{Bare, Fact, Position, Value, pick};
use crate::list::habit::MOST_UNITS;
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
        let for_all = pick!(Value::Points { points, is_each } => points.saturating_mul(if is_each { count } else { 1 }));
        let mut totals = self.ledger.take_all(for_all);
        let bare = self.ledger.untaken().filter_map(|fact| match fact.value {
            Value::Bare(bare) => Some(Fact {
                value: bare,
                span: fact.span,
            }),
            _ => None,
        });
        for bare in bare.collect::<Vec<_>>() {
            let is_stated = self.stated.iter().any(|fact| fact.span == bare.span);
            // `Hussars (4) - 24` is more likely four squadrons than a wrong price for four figures.
            let may_be_size = kind == Kind::Cavalry && each <= Points::from(MOST_UNITS);
            let is_own_sum = bare.value.position == Position::Last
                && bare.value.number > MOST_UNITS
                && !may_be_size;
            let total = as_points(bare.value, count, each, !totals.is_empty())
                .or(is_own_sum.then_some(bare.value.number.into()));
            if let Some(total) = total.filter(|_| is_stated) {
                self.ledger.take_at(bare.span);
                totals.push(Fact {
                    value: total,
                    span: bare.span,
                });
            }
        }
        if kind == Kind::General {
            // `CinC (8)` is his command value in another game.
            self.pass_over(|value| matches!(value, Value::Bare(bare) if is_command_value(bare)));
        }
        // `@ 32 = 384` says the same thing twice. If it does not add up, check the sum.
        totals.sort_by_key(|total| total.span);
        match totals[..] {
            [] => Ok(None),
            [first, second, _, ..] => Err(Doubt::conflict(first.span, second.span)),
            [first, second]
                if first.value != second.value && first.value * count != second.value =>
            {
                Err(Doubt::conflict(first.span, second.span))
            }
            [.., last] if last.value >= Points::from(u32::MAX) && self.is_typed() => {
                Err(self.too_dear())
            }
            [.., last] => Ok(Some(last.value)),
        }
    }

    /// Whether it comes from words, whose numbers stop at `u32::MAX`, and not from keys.
    fn is_typed(&self) -> bool {
        self.stated.has(Value::Points {
            points: u32::MAX.into(),
            is_each: false,
        }) || self.stated.has(Value::Points {
            points: u32::MAX.into(),
            is_each: true,
        })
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
