//! Resolves a purchase again with a slip mended or a remark left out, to see whether that matters.

use super::resolver::Resolver;
use super::{Context, Resolution, Resolved};
use crate::base::diagnostic::Span;
use crate::catalogue::{Meaning, Term};
use crate::notation::doubt::{Cause, Doubt};
use crate::notation::facts::{Fact, Facts, Guns, Purchase, Puzzle, Value};
use crate::notation::senses;
use crate::notation::slips::near_words;
use crate::roster::Assumed;

/// Enough for any real line, and it bounds the work on a hostile one.
const MOST_SLIPS: usize = 4;

/// The first few unknown words among `facts` that are near a word whose meaning `matters` there.
pub fn slips_that_matter<'a>(
    facts: impl Iterator<Item = &'a Fact>,
    context: Context,
    matters: impl Fn(Span, &Meaning) -> bool,
) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    for slip in facts
        .filter(|fact| fact.value == Value::Slip)
        .take(MOST_SLIPS)
    {
        let near = near_words(slip.span.text(context.text), &context.catalogue.vocabulary);
        if let Some(near) = near
            .into_iter()
            .find(|near| matters(slip.span, &near.meaning))
        {
            let meant = near.spelling;
            doubts.push(Cause::Slip { meant }.at(slip.span));
        }
    }
    doubts
}

/// The unknown words whose mending would change what is bought.
pub fn slips(purchase: &Purchase, as_written: &Resolution, context: Context) -> Vec<Doubt> {
    let facts = purchase.stated.iter().chain(purchase.name.iter());
    slips_that_matter(facts, context, |slip, meant| {
        let mended = mended(purchase, slip, meant);
        differs(as_written, &Resolver::run(&mended, context), meant)
    })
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
    if let Some(piece) = senses::piece(meaning) {
        facts.push(Value::Guns(Guns::uncounted(piece, false)), slip);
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
