//! A purchase is resolved again where one word has a second reading, to see whether it matters.

use super::resolver::Resolver;
use super::{Context, Resolved};
use crate::base::diagnostic::Span;
use crate::catalogue::{Meaning, Term};
use crate::notation::doubt::{Cause, Dilemma, Doubt, DoubtfulNumber};
use crate::notation::facts::{
    Amount, Bare, Fact, Facts, Guns, Piece, Position, Purchase, Puzzle, Spread, Value, pick,
};
use crate::notation::slips::slip_that_matters;
use crate::roster::Assumed;

type Resolution = Result<Resolved, Vec<Doubt>>;

/// Enough for any real line, and it bounds the work on a hostile one.
pub const MOST_SLIPS: usize = 4;

/// The unknown words whose mending would change what is bought.
pub fn slips(purchase: &Purchase, as_written: &Resolution, context: Context) -> Vec<Doubt> {
    let facts = purchase.stated.iter().chain(purchase.name.iter());
    let suspects = facts.filter(|fact| fact.value == Value::Slip);
    let mut doubts = Vec::new();
    for suspect in suspects.take(MOST_SLIPS) {
        let matters = |meant: &Meaning| {
            let mended = mended(purchase, suspect.span, meant);
            differs(as_written, &Resolver::run(&mended, context), meant)
        };
        doubts.extend(slip_that_matters(
            suspect.span,
            context.text,
            &context.catalogue.vocabulary,
            matters,
        ));
    }
    doubts
}

fn mended(purchase: &Purchase, slip: Span, meaning: &Meaning) -> Purchase {
    let mut mended = purchase.clone();
    for facts in [&mut mended.stated, &mut mended.name] {
        if facts.iter().any(|fact| fact.span == slip) {
            mend(facts, slip, meaning);
        }
    }
    mended
}

/// Replaces the facts of a misspelt word with those of the word that may have been meant.
pub fn mend(facts: &mut Facts, slip: Span, meaning: &Meaning) {
    facts.retain(|fact| fact.span != slip);
    facts.say(meaning, slip);
    let howitzer = meaning.has(Term::Howitzer).then_some(Piece::AnyHowitzer);
    if let Some(piece) = meaning.gun.map(Piece::Row).or(howitzer) {
        let guns = Guns {
            piece,
            count: None,
            weight: None,
            is_plural: false,
        };
        facts.push(Value::Guns(guns), slip);
    }
}

fn differs(as_written: &Resolution, mended: &Resolution, meaning: &Meaning) -> bool {
    let is_grade_or_type =
        meaning.class.is_some() || meaning.cavalry.is_some() || meaning.has(Term::NoRow);
    match (as_written, mended) {
        (Ok(written), Ok(mended)) => written.points != mended.points,
        // Mended, `24 line lancres` is a conflict. That is a reason to ask, not to price a
        // battalion.
        (Ok(_), Err(_)) => is_grade_or_type,
        (Err(_), Ok(_)) => true,
        (Err(written), Err(mended)) => {
            let is_unread = matches!(written[0].cause, Cause::OnlyAName | Cause::FootOrHorse);
            is_unread && written[0].cause != mended[0].cause
        }
    }
}

/// Asks if words that may be about something else have made the unit, or changed its price.
pub fn other_troops(purchase: &Purchase, read: &Resolved, context: Context) -> Result<(), Doubt> {
    let unclear = |words: Span| Err(Cause::Puzzle(Puzzle::Unclear).at(words));
    let mut assumptions = read.entry.assumptions.iter();
    let has_default_size = assumptions.any(|assumed| matches!(assumed.fact, Assumed::Figures(_)));
    if let Some(subject) = purchase.other_subject.filter(|_| has_default_size) {
        return unclear(subject);
    }
    let figures = read.entry.unit.figures(context.catalogue);
    let has_parts = figures > context.catalogue.cavalry.largest_squadron;
    let Some(part) = purchase.part.filter(|_| has_parts) else {
        return Ok(());
    };
    let mut whole = purchase.clone();
    for facts in [&mut whole.stated, &mut whole.name] {
        facts.retain(|fact| fact.span.join(part) != part);
    }
    match Resolver::run(&whole, context) {
        Ok(whole) if whole.points != read.points => unclear(part),
        _ => Ok(()),
    }
}

/// In `4 x Line @ 10 = 40` the 10 is the player's price for each, unless it is the size as well.
pub fn points_each(purchase: &Purchase, as_size: Resolution, context: Context) -> Resolution {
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
                Err(points_or_size(each.value.number, each.span, &as_size))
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

/// In `24 cuirassiers: 52` the name's number may be the size, and the other the player's points.
pub fn size_in_name(purchase: &Purchase, as_written: Resolution, context: Context) -> Resolution {
    let Ok(written) = &as_written else {
        return as_written;
    };
    let Some(last) = sole_bare_amount(&purchase.stated) else {
        return as_written;
    };
    let points = i64::from(last.value);
    if written.points == points {
        return as_written;
    }
    let Some(number) = number_before(purchase, last.span, context.text) else {
        return as_written;
    };
    let mut resized = without(purchase, last.span);
    let size = Amount {
        number,
        spread: Spread::Unsaid,
    };
    resized.stated.push(Value::Figures(size), last.span);
    match Resolver::run(&resized, context) {
        Ok(other) if other.points == points => Err(points_or_size(last.value, last.span, written)),
        _ => as_written,
    }
}

/// The only amount among the facts, if it is a bare number.
fn sole_bare_amount(facts: &Facts) -> Option<Fact<u32>> {
    let mut amounts = facts.iter().filter(|fact| fact.value.is_amount());
    let first = amounts.next()?;
    match first.value {
        Value::Bare(bare) if amounts.next().is_none() => Some(Fact::new(bare.number, first.span)),
        _ => None,
    }
}

/// The first number before `span` that is written in digits alone: `24`, but not `24th`.
fn number_before(purchase: &Purchase, span: Span, text: &str) -> Option<u32> {
    let facts = purchase.name.iter().chain(purchase.stated.iter());
    facts
        .filter(|fact| matches!(fact.value, Value::Ordinal | Value::Bare(_)) && fact.span < span)
        .find_map(|fact| fact.span.text(text).parse().ok())
}

fn points_or_size(number: u32, span: Span, as_size: &Resolved) -> Vec<Doubt> {
    let doubtful = DoubtfulNumber {
        number,
        dilemma: Dilemma::PointsOrFigures,
        kind: as_size.entry.unit.kind(),
        precedes_troops: false,
    };
    vec![doubtful.at(span)]
}

/// In `2 line battalions - 72` the last number may be the size, or the points by a default size.
pub fn points_or_figures(purchase: &Purchase, as_size: Resolution, context: Context) -> Resolution {
    let last = pick!(Value::Bare(bare) if bare.position == Position::Last => bare.number);
    let Some(last) = purchase.stated.first(last) else {
        return as_size;
    };
    let points = i64::from(last.value);
    let mut as_points = match Resolver::run(&without(purchase, last.span), context) {
        Ok(resolved) if resolved.points == points => resolved,
        _ => return as_size,
    };
    match as_size {
        Ok(as_size) if as_size.points == points => Ok(as_size),
        Ok(as_size) => Err(points_or_size(last.value, last.span, &as_size)),
        Err(_) => {
            as_points.entry.stated_points = Some(points);
            Ok(as_points)
        }
    }
}
