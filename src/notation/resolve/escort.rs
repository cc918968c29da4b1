//! Troops on the same line as some guns, who must not be taken for the guns' crew or count.

use super::resolver::Resolver;
use crate::base::diagnostic::Span;
use crate::catalogue::Arm;
use crate::notation::doubt::{Cause, Doubt};
use crate::notation::facts::{CountForm, Fact, Position, Puzzle, UnitWord, Value};
use crate::notation::habit::MOST_UNITS;

/// With its officer and drivers, one gun model has no more figures than this.
const LARGEST_CREW: u32 = 8;

/// The count that goes with a word for guns, and where it stands.
fn count_of_guns(fact: &Fact) -> Option<Fact<u32>> {
    match fact.value {
        Value::Guns(guns) => guns.count,
        Value::Count(count) if count.is_of(UnitWord::Gun) || count.is_of(UnitWord::Battery) => {
            Some(Fact::new(count.number, fact.span))
        }
        _ => None,
    }
}

/// A number that is not the player's points, and is not said to count guns.
fn is_loose_amount(fact: &&Fact) -> bool {
    match fact.value {
        Value::Bare(bare) => !matches!(bare.position, Position::Last | Position::Stray),
        Value::Guns(_) | Value::Men(_) => false,
        value => value.is_amount() && count_of_guns(fact).is_none(),
    }
}

/// Beside guns, `foot` is a kind of artillery.
fn names_other_troops(value: Value) -> bool {
    value.may_be_troop_noun() && !value.is_gunnery() && value != Value::Foot
}

impl Resolver<'_> {
    /// Asks about `45e Ligne: 36 figs, 1 battalion gun` and `2 line one field gun`.
    pub fn check_is_only_guns(&self) -> Result<(), Doubt> {
        let stated = self.stated;
        let Some(gunnery) = stated.find(Value::is_gunnery) else {
            return Ok(());
        };
        if self.name.any(Value::is_gunnery) {
            return Ok(());
        }
        let counts: Vec<Fact<u32>> = stated.iter().filter_map(count_of_guns).collect();
        let start = counts
            .first()
            .map_or(gunnery.span, |count| count.span.min(gunnery.span));
        let guns = counts
            .iter()
            .map(|count| count.value)
            .fold(0, u32::saturating_add);
        let is_battery =
            stated.has_unit(UnitWord::Battery) || stated.has(Value::Arm(Arm::Artillery));
        let mut earlier = stated.iter().filter(|fact| fact.span < start);
        let has_troops =
            self.name.any(names_other_troops) || earlier.any(|fact| names_other_troops(fact.value));
        let is_of_other_troops = |amount: &&Fact| {
            let figures = amount.value.possible_figures().unwrap_or(0);
            let is_too_many = !is_battery && figures > LARGEST_CREW.saturating_mul(guns.max(1));
            // In `2 line artillery` the 2 is all that counts the guns.
            let is_spare =
                figures > MOST_UNITS || counts.first().is_some_and(|count| count.span == start);
            let is_first = amount.span < start && !is_quantity(amount.value);
            is_too_many || has_troops && is_spare && is_first
        };
        match stated
            .iter()
            .filter(is_loose_amount)
            .find(is_of_other_troops)
        {
            Some(amount) => Err(self.another_purchase(amount.span, start)),
            None => Ok(()),
        }
    }

    /// Marks whichever of the troops and the guns come last, with any comma before them.
    fn another_purchase(&self, troops: Span, guns: Span) -> Doubt {
        let first = troops.min(guns);
        let last = troops.max(guns);
        let between = Span::from(first.end..last.start).text(self.context.text);
        let comma = between.rfind(',').filter(|_| !between.contains('\n'));
        let start = comma.map_or(last.start, |at| first.end + at);
        let end = self.purchase.span.end.max(last.end);
        Cause::Puzzle(Puzzle::AnotherPurchase).at(Span { start, end })
    }
}

/// A row's quantity counts whatever the row is.
fn is_quantity(value: Value) -> bool {
    matches!(value, Value::Count(count) if count.form == CountForm::Field)
}
