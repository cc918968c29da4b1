//! Specials: whatever the tables lack, at a price that the players agree.

use super::resolver::{Resolver, Units};
use crate::base::diagnostic::Code;
use crate::notation::doubt::Doubt;
use crate::notation::facts::{Value, pick};
use crate::roster::{Kind, Unit};

impl Resolver<'_> {
    /// The first points on the line are its price.
    pub fn special(&mut self) -> Result<Units, Doubt> {
        let points = pick!(Value::Points { points, is_each } => (points, is_each));
        let Some(price) = self.stated.first(points) else {
            let problem = Code::Missing.at(self.purchase.span, "a special needs its agreed price");
            return Err(problem.help("write it as `special, 15 pts`").into());
        };
        self.ledger.take_at(price.span);
        let (points, is_each) = price.value;

        let count = self.ledger.take_only(pick!(Value::Count(count) => count))?;
        // In `2 x hussars, special, 15 pts` the 2 may only describe one special.
        let names_troops = self
            .stated
            .any(|value| value != Value::Kind(Kind::Special) && value.is_troop_word());
        if let Some(count) = count
            && (!count.value.multiplies() || names_troops && !is_each)
        {
            let message = "the price could be for each of these, or for all of them";
            let help =
                "put the details in the name, and write `2 x special, 15 pts` for two at 15 each";
            return Err(Code::Ambiguous.at(count.span, message).help(help).into());
        }
        self.ledger.accept(is_detail);
        self.size_is_given();
        Ok(Units {
            count: count.map_or(1, |count| count.value.number),
            unit: Unit::Special(points),
        })
    }
}

/// Whether it only says what a special stands for.
fn is_detail(value: Value) -> bool {
    value.is_troop_word()
        || value.may_be_size()
        || matches!(
            value,
            Value::Unit { .. } | Value::Draft(_) | Value::Each | Value::StaffFigures
        )
}
