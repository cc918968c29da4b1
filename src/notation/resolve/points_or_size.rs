//! Whether a bare number is the unit's size or the player's points.
//!
//! It is read as the size first. It is then tried as points, to see whether the unit would cost that.

use super::resolver::Resolver;
use super::{Context, Resolution, Resolved};
use crate::base::diagnostic::Span;
use crate::catalogue::Points;
use crate::notation::doubt::{Dilemma, Doubt, DoubtfulNumber};
use crate::notation::facts::{Amount, Bare, Fact, Purchase, Spread, Value, pick};

/// The size may come instead from a default, as in `2 line battalions - 72`, or from the name, as
/// in `24 cuirassiers: 52`.
pub fn points_or_size(purchase: &Purchase, as_size: Resolution, context: Context) -> Resolution {
    let as_size = after_at(purchase, as_size, context);
    let last = purchase.stated.last_number();
    let sole = match purchase.stated.sole_amount() {
        Some(Fact {
            value: Value::Bare(bare),
            span,
        }) => Some(Fact::new(bare.number, span)),
        _ => None,
    };
    let Some(number) = last.or(sole) else {
        return as_size;
    };
    let points = Points::from(number.value);
    let costs_that = |read: &Resolved| read.points == points;
    if as_size.as_ref().is_ok_and(costs_that) {
        return as_size;
    }
    let as_points = |other: Purchase| Resolver::run(&other, context).ok().filter(costs_that);
    let by_default = last.and_then(|last| as_points(without(purchase, last.span)));
    let by_name =
        sole.and_then(|sole| as_points(sized_by_name(purchase, sole.span, context.text)?));
    match (as_size, by_default, by_name) {
        (Err(_), Some(mut read), _) | (_, Some(mut read), Some(_)) => {
            read.entry.stated_points = Some(points);
            Ok(read)
        }
        (Ok(as_size), Some(_), None) | (Ok(as_size), None, Some(_)) => Err(ask(number, &as_size)),
        (as_size, None, _) => as_size,
    }
}

/// In `4 x Line @ 10 = 40` the 10 is the player's price for each, unless it is the size as well.
fn after_at(purchase: &Purchase, as_size: Resolution, context: Context) -> Resolution {
    let stated = &purchase.stated;
    let Some(total) = stated.first(pick!(Value::Points { points, is_each: false } => points))
    else {
        return as_size;
    };
    let count = stated.counts().next().map_or(1, |count| count.value.number);
    let follows_at = |span: Span| context.text[..span.start].trim_end().ends_with('@');
    let makes_total = |each: u32| i64::from(each).saturating_mul(count.into()) == total.value;
    let is_price = |bare: &Fact<Bare>| follows_at(bare.span) && makes_total(bare.value.number);
    let Some(each) = stated.bare_numbers().find(is_price) else {
        return as_size;
    };
    let as_price = Resolver::run(&without(purchase, each.span), context);
    match as_size {
        Ok(as_size) if as_size.points == total.value => {
            if as_price.is_ok_and(|as_price| as_price.points != total.value) {
                Err(ask(Fact::new(each.value.number, each.span), &as_size))
            } else {
                Ok(as_size)
            }
        }
        _ => as_price,
    }
}

/// The purchase without the words at `span` in its description.
fn without(purchase: &Purchase, span: Span) -> Purchase {
    let mut purchase = purchase.clone();
    purchase.stated.retain(|fact| fact.span != span);
    purchase
}

/// The purchase with an earlier number as its size, in place of the one at `span`.
fn sized_by_name(purchase: &Purchase, span: Span, text: &str) -> Option<Purchase> {
    let size = Amount {
        number: number_before(purchase, span, text)?,
        spread: Spread::Unsaid,
    };
    let mut resized = without(purchase, span);
    resized.stated.push(Value::Figures(size), span);
    Some(resized)
}

/// The first number before `span` that is written in digits alone: `24`, but not `24th`.
fn number_before(purchase: &Purchase, span: Span, text: &str) -> Option<u32> {
    let facts = purchase.name.iter().chain(purchase.stated.iter());
    facts
        .filter(|fact| matches!(fact.value, Value::Ordinal | Value::Bare(_)) && fact.span < span)
        .find_map(|fact| fact.span.text(text).parse().ok())
}

fn ask(number: Fact<u32>, as_size: &Resolved) -> Vec<Doubt> {
    let doubtful = DoubtfulNumber {
        number: number.value,
        dilemma: Dilemma::PointsOrFigures,
        kind: as_size.entry.unit.kind(),
        precedes_troops: false,
    };
    vec![doubtful.at(number.span)]
}
