//! Whether the numbers on a heading sum up the entries under it.

use super::doubt::{Cause, Doubt};
use super::facts::{Facts, Position, Spread, UnitWord, Value, pick};
use crate::catalogue::{Catalogue, Points};
use crate::price::price;
use crate::roster::{Entry, Unit};

/// What a formation's troops add up to.
#[derive(Default)]
struct Sums {
    units: i64,
    battalions: i64,
    squadrons: i64,
    batteries: i64,
    figures: i64,
    points: Points,
}

impl Sums {
    fn of(entries: &[Entry], catalogue: &Catalogue) -> Sums {
        let mut sums = Sums::default();
        for entry in entries {
            let count = i64::from(entry.count);
            sums.points += count * price(&entry.unit, catalogue).each;
            sums.figures += count * figures(&entry.unit).map_or(0, i64::from);
            match &entry.unit {
                Unit::General(_) => continue,
                Unit::Battalion(_) => sums.battalions += count,
                Unit::Cavalry(unit) => sums.squadrons += count * i64::from(unit.squadrons),
                Unit::Artillery(_) => sums.batteries += count,
                Unit::Squad(_) | Unit::Special(_) => {}
            }
            sums.units += count;
        }
        sums
    }
}

fn figures(unit: &Unit) -> Option<u32> {
    match unit {
        Unit::Battalion(unit) => Some(unit.figures),
        Unit::Cavalry(unit) => Some(unit.figures),
        _ => None,
    }
}

/// A doubt for each number that is no summary of `entries`.
///
/// A heading that `may_be_unit` must sum up several units, since one could match it by chance.
pub fn check(
    summary: &Facts,
    may_be_unit: bool,
    entries: &[Entry],
    catalogue: &Catalogue,
) -> Vec<Doubt> {
    let sums = Sums::of(entries, catalogue);
    let said = |word: Option<UnitWord>| -> i64 {
        let counts =
            summary.all(pick!(Value::Count(count) if count.of == word => i64::from(count.number)));
        counts.map(|count| count.value).sum()
    };
    let is_size = |number: u32, spread: Spread| {
        let is_each = entries
            .iter()
            .any(|entry| figures(&entry.unit) == Some(number));
        i64::from(number) == sums.figures || is_each && spread == Spread::Each
    };
    let is_summary = |value: Value| match value {
        Value::Count(count) => match count.of {
            Some(UnitWord::Battalion) => said(count.of) == sums.battalions,
            Some(UnitWord::Squadron) => said(count.of) == sums.squadrons,
            Some(UnitWord::Battery) => said(count.of) == sums.batteries,
            // Real guns are not models, and a regiment may be any number of battalions.
            Some(UnitWord::Gun) => sums.batteries > 0,
            Some(_) => true,
            None => said(None) <= sums.units,
        },
        Value::Guns(_) => sums.batteries > 0,
        Value::Figures(size) | Value::Models(size) => is_size(size.number, size.spread),
        Value::Bare(bare) => match bare.position {
            Position::AfterTimes => false,
            Position::Leading | Position::Described => {
                i64::from(bare.number) <= sums.units || is_size(bare.number, Spread::Each)
            }
            _ => is_size(bare.number, bare.spread) || i64::from(bare.number) == sums.points,
        },
        _ => !matches!(value, Value::Puzzle(_)),
    };
    let has_enough = sums.units > i64::from(may_be_unit);
    let is_number =
        |value: Value| value.is_amount() || matches!(value, Value::Bare(_) | Value::Puzzle(_));
    let wrong = summary
        .iter()
        .filter(|fact| is_number(fact.value) && !(has_enough && is_summary(fact.value)));
    let Some(whole) = summary
        .iter()
        .map(|fact| fact.span)
        .reduce(crate::base::diagnostic::Span::join)
    else {
        return Vec::new();
    };
    if summary
        .any(|value| value.is_amount() && !matches!(value, Value::Bare(_)) || value.is_troop_word())
    {
        return wrong
            .take(1)
            .map(|_| Cause::WrongSummary.at(whole))
            .collect();
    }
    wrong
        .map(|fact| Cause::HeadingNumber { commander: None }.at(fact.span))
        .collect()
}
