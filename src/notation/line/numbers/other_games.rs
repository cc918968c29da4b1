//! Numbers from other games: statistics, grades and modifiers.

use super::names;
use crate::catalogue::{Meaning, Term, TermSet};
use crate::lexer::Mark;
use crate::notation::facts::{Lean, Position, Value};
use crate::notation::line::numeral::{Claim, Numeral};
use crate::notation::line::part::Part;

/// `move 18`, `morale: 4+`, `hits = 9`.
pub fn labelled_statistic(number: &Numeral) -> Option<Claim> {
    let is_link = |part: &&Part| part.is_any(&[Mark::Colon, Mark::Equals, Mark::Plus, Mark::Minus]);
    let backwards = number.before.iter().rev();
    let links = backwards.clone().take(2).take_while(is_link).count();
    let label = backwards.clone().nth(links)?;
    if !label.has_any(&[Term::Statistic, Term::Measure]) {
        return None;
    }
    let may_be_rating = number.sign().is_some() && number.value <= 3 && number.ends_clause(0);
    let is_amount = number.is_measured(0)
        || number.next_is(Mark::Times)
        || number.next(|next| next.meets(TermSet::UNITS));
    if may_be_rating || is_amount {
        return None;
    }
    if number.next(|next| next.means(Meaning::is_troop_word)) {
        return Some(number.bare(Position::Stray));
    }
    let value = if label.has(Term::Measure) {
        Value::Measure
    } else {
        Value::Harmless
    };
    let claim = Claim::fact(value).with_previous(links + 1);
    Some(claim.with_next(tail_length(number)))
}

/// `9 hits`, `+1 morale`, `4+`, and a row of a chart such as `5-4-4-3`.
pub fn unlabelled_statistic(number: &Numeral) -> Option<Claim> {
    let harmless = Claim::fact(Value::Harmless);
    if number.next_is(Mark::Range) && number.ahead(2, |next| next.is(Mark::Range)) {
        return Some(harmless.with_next(tail_length(number)));
    }
    if number.next_has(Term::Measure) && number.ahead(1, |next| next.has(Term::Of)) {
        return Some(number.bare(Position::Stray));
    }
    if number.next_has(Term::Measure) {
        return Some(Claim::fact(Value::Measure).with_next(1));
    }
    if number.sign().is_some() && number.next_has(Term::Statistic) {
        return Some(harmless.with_previous(1).with_next(1));
    }
    let is_die_score = number.value <= 6
        && number.next(|next| next.is(Mark::Plus) && number.span.touches(next.span))
        && number.ends_clause(1);
    is_die_score.then(|| harmless.with_next(1))
}

/// How many phrases touch a statistic and go with it: the rest of `4+`, `12"`, `3/4` or `6,5`.
fn tail_length(number: &Numeral) -> usize {
    let mut previous = number.span;
    for (at, phrase) in number.after.iter().enumerate() {
        let is_joined = previous.touches(phrase.span) || phrase.follows_slash();
        let is_sign = phrase.is_any(&[Mark::Plus, Mark::Inch, Mark::Numeric, Mark::Range]);
        let is_decimal_comma = phrase.is(Mark::Comma)
            && number.ahead(at + 1, |next| {
                next.is_number() && phrase.span.touches(next.span)
            });
        let goes_with_it = is_joined && (is_sign || is_decimal_comma || phrase.is_number());
        if !goes_with_it {
            return at;
        }
        previous = phrase.span;
    }
    number.after.len()
}

/// `3rd class`, `grade 4`, and a `2nd line` that follows its troops and is not their name.
pub fn grade(number: &Numeral) -> Option<Claim> {
    let lean = if number.value > 1 {
        Lean::Worse
    } else {
        Lean::Middling
    };
    let vague = Claim::fact(Value::VagueGrade(lean));
    if number.previous_has(Term::Class) && number.value < 10 && number.ends_clause(0) {
        return Some(vague.with_previous(1));
    }
    // The `D` of `24 D class` is no ending.
    let is_grade = names::ordinal(number).is_some()
        && (number.ahead(1, |word| word.has(Term::Class)) || is_line_grade(number));
    is_grade.then(|| vague.with_next(2))
}

/// The ordinal of `Fusiliers, 2nd line`, but not that of `2nd Line (24)`.
fn is_line_grade(number: &Numeral) -> bool {
    let follows_troops = number.any_before(Part::may_be_size)
        || !number.is_described && number.any_before(Part::is_troop_noun);
    let is_last = number.ends_clause(2) && !number.ahead(3, Part::is_number);
    number.value <= 3 && number.ahead(1, |word| word.has(Term::Line)) && follows_troops && is_last
}

/// `+2`.
pub fn signed(number: &Numeral) -> Option<Claim> {
    let is_negative = number.sign()? == Mark::Minus;
    if counts_something(number) {
        return is_negative.then(|| number.bare(Position::Stray));
    }
    // No game has so large a modifier, so `+90` adds men or figures.
    if number.value > 9 {
        return Some(number.bare(Position::Stray).with_previous(1));
    }
    let size = i64::from(number.value);
    let bonus = if is_negative { -size } else { size };
    Some(Claim::fact(Value::Signed(bonus)).with_previous(1))
}

/// `24 line +2 hussars` adds troops, but `Light +2 cavalry` is a special rule.
fn counts_something(signed: &Numeral) -> bool {
    let opens_line = signed.before.len() == 1;
    let may_add_troops = opens_line || signed.any_before(Part::is_amount);
    let counts_words = signed.leads_to(TermSet::UNITS)
        || may_add_troops && signed.words_ahead(0).any(Meaning::is_troop_word);
    signed.next_is(Mark::Times)
        || signed.next(Part::is_number)
        || counts_words && !signed.next_has(Term::Particle)
}
