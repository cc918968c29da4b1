//! A purchase is resolved again where one word has a second reading, to see whether it matters.

use super::resolver::Resolver;
use super::{Context, Resolved};
use crate::base::diagnostic::Span;
use crate::catalogue::{Meaning, Term};
use crate::list::doubt::{Cause, Dilemma, Doubt, DoubtfulNumber};
use crate::list::facts::{
    Amount, Bare, Fact, Facts, Guns, Piece, Position, Purchase, Spread, Value, pick,
};
use crate::list::slips::near_words;

type Outcome = Result<Resolved, Vec<Doubt>>;

/// Enough for any real line, and it bounds the work on a hostile one.
const MOST_SLIPS: usize = 4;

/// The unknown words whose mending would change what is bought.
pub fn slips(purchase: &Purchase, as_written: &Outcome, context: Context) -> Vec<Doubt> {
    let facts = purchase.stated.iter().chain(purchase.name.iter());
    let suspects = facts.filter(|fact| fact.value == Value::Slip);
    let mut doubts = Vec::new();
    for suspect in suspects.take(MOST_SLIPS) {
        let word = suspect.span.text(context.text);
        let matters = |meaning: &Meaning| {
            let mended = mended(purchase, suspect.span, meaning);
            differs(as_written, &Resolver::run(&mended, context), meaning)
        };
        let mut near = near_words(word, &context.catalogue.vocabulary).into_iter();
        if let Some(near) = near.find(|near| matters(&near.meaning)) {
            doubts.push(
                Cause::Slip {
                    meant: near.spelling,
                }
                .at(suspect.span),
            );
        }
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

fn differs(as_written: &Outcome, mended: &Outcome, meaning: &Meaning) -> bool {
    let is_grade_or_type =
        meaning.class.is_some() || meaning.cavalry.is_some() || meaning.has(Term::NoRow);
    match (as_written, mended) {
        (Ok(written), Ok(mended)) => written.points != mended.points,
        // `Lancers` would not suit a battalion, but nor may a battalion be what was meant.
        (Ok(_), Err(_)) => is_grade_or_type,
        (Err(_), Ok(_)) => true,
        (Err(written), Err(mended)) => {
            let is_unread = matches!(written[0].cause, Cause::OnlyAName | Cause::FootOrHorse);
            is_unread && written[0].cause != mended[0].cause
        }
    }
}

/// In `4 x Line @ 10 = 40` the 10 is the player's price for each, unless it is the size as well.
pub fn points_each(purchase: &Purchase, as_size: Outcome, context: Context) -> Outcome {
    let stated = &purchase.stated;
    let Some(total) = stated.first(pick!(Value::Points { points, is_each: false } => points))
    else {
        return as_size;
    };
    let count = stated.counts().next().map_or(1, |count| count.value.number);
    let is_price = |bare: &Fact<Bare>| {
        let follows_at = context.text[..bare.span.start].trim_end().ends_with('@');
        follows_at && i64::from(bare.value.number).saturating_mul(count.into()) == total.value
    };
    let Some(each) = stated.bare_numbers().find(is_price) else {
        return as_size;
    };
    let mut without = purchase.clone();
    without.stated.retain(|fact| fact.span != each.span);
    match (as_size, Resolver::run(&without, context)) {
        (Ok(as_size), Ok(as_price))
            if as_size.points == total.value && as_price.points != total.value =>
        {
            Err(points_or_size(each.value.number, each.span, &as_size))
        }
        (Ok(as_size), _) if as_size.points == total.value => Ok(as_size),
        (_, as_price) => as_price,
    }
}

/// In `24 cuirassiers: 52` the name's number may be the size, and the other the player's points.
pub fn size_in_name(purchase: &Purchase, as_written: Outcome, context: Context) -> Outcome {
    let Ok(written) = &as_written else {
        return as_written;
    };
    let mut amounts = purchase.stated.iter().filter(|fact| fact.value.is_amount());
    let (
        Some(&Fact {
            value: Value::Bare(last),
            span,
        }),
        None,
    ) = (amounts.next(), amounts.next())
    else {
        return as_written;
    };
    let points = i64::from(last.number);
    let own_number = |fact: &Fact| {
        let is_number = matches!(fact.value, Value::Ordinal | Value::Bare(_)) && fact.span < span;
        fact.span
            .text(context.text)
            .parse::<u32>()
            .ok()
            .filter(|_| is_number)
    };
    let mut facts = purchase.name.iter().chain(purchase.stated.iter());
    let Some(number) = facts
        .find_map(own_number)
        .filter(|_| written.points != points)
    else {
        return as_written;
    };
    let mut resized = purchase.clone();
    resized.stated.retain(|fact| fact.span != span);
    resized.stated.push(
        Value::Figures(Amount {
            number,
            spread: Spread::Unsaid,
        }),
        span,
    );
    match Resolver::run(&resized, context) {
        Ok(other) if other.points == points => Err(points_or_size(last.number, span, written)),
        _ => as_written,
    }
}

fn points_or_size(number: u32, span: Span, as_size: &Resolved) -> Vec<Doubt> {
    let doubtful = DoubtfulNumber {
        number,
        dilemma: Dilemma::PointsOrFigures,
        kind: as_size.entry.unit.kind(),
        leads: false,
    };
    vec![Cause::Number(doubtful).at(span)]
}

/// In `2 line battalions - 72` the last number may be the size, or the points by a default size.
pub fn points_or_figures(purchase: &Purchase, as_size: Outcome, context: Context) -> Outcome {
    let last = pick!(Value::Bare(bare) if bare.position == Position::Last => bare.number);
    let Some(last) = purchase.stated.first(last) else {
        return as_size;
    };
    let mut without = purchase.clone();
    without.stated.retain(|fact| fact.span != last.span);
    let points = i64::from(last.value);
    let Some(mut as_points) = Resolver::run(&without, context)
        .ok()
        .filter(|own| own.points == points)
    else {
        return as_size;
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
