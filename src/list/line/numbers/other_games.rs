//! Numbers from other games: statistics, grades and modifiers.

use crate::catalogue::{Meaning, Term, Terms};
use crate::list::facts::{Lean, Position, Value};
use crate::list::line::numeral::{Numeral, Reading};
use crate::list::line::part::Part;
use crate::list::line::phrase::Phrase;
use crate::list::line::token::Mark;

/// `move 18`, `morale: 4+`, `9 hits`, `+1 morale`, `4+`.
pub fn statistic(number: &Numeral) -> Option<Reading> {
    let is_link = |part: &&Part| {
        [Mark::Colon, Mark::Equals, Mark::Plus, Mark::Minus]
            .into_iter()
            .any(|mark| part.is(mark))
    };
    let links = number
        .before
        .iter()
        .rev()
        .take(2)
        .take_while(is_link)
        .count();
    let label = number.before.iter().rev().nth(links);
    // After any label, `+2` may still be a general's rating.
    let means_more = number.is_measured(0)
        || number.sign().is_some() && number.value <= 3 && number.ends_clause(0)
        || number.next_is(Mark::Times)
        || number.next(|next| {
            next.meaning()
                .is_some_and(|word| word.terms.meets(Terms::UNITS))
        });
    if let Some(label) =
        label.filter(|label| label.has_any(&[Term::Statistic, Term::Measure]) && !means_more)
    {
        if number.next(|next| next.meaning().is_some_and(|word| word.is_troop_word())) {
            return Some(number.bare(Position::Stray));
        }
        let value = if label.has(Term::Measure) {
            Value::Measure
        } else {
            Value::Harmless
        };
        return Some(
            Reading::fact(value)
                .with_previous(links + 1)
                .with_next(tail(number)),
        );
    }
    // `5-4-4-3` is a row of a chart.
    if number.next_is(Mark::Range) && number.ahead(2, |next| next.is(Mark::Range)) {
        return Some(Reading::fact(Value::Harmless).with_next(tail(number)));
    }
    if number.next_has(Term::Measure) && number.ahead(1, |next| next.has(Term::Of)) {
        return Some(number.bare(Position::Stray));
    }
    if number.next_has(Term::Measure) {
        return Some(Reading::fact(Value::Measure).with_next(1));
    }
    let is_modifier = number.sign().is_some() && number.next_has(Term::Statistic);
    let is_score = number.value <= 6
        && number.next(|next| next.is(Mark::Plus) && number.span.touches(next.span))
        && number.ends_clause(1);
    (is_modifier || is_score).then(|| {
        Reading::fact(Value::Harmless)
            .with_previous(is_modifier.into())
            .with_next(1)
    })
}

/// How many phrases touch a statistic and go with it: the rest of `4+`, `12"`, `3/4` or `6,5`.
fn tail(number: &Numeral) -> usize {
    let mut end = number.span.end;
    let mut goes_with_it = |(at, phrase): &(usize, &Phrase)| {
        let is_decimal_comma = phrase.is(Mark::Comma)
            && number.ahead(at + 1, |next| {
                next.is_number() && phrase.span.touches(next.span)
            });
        let is_sign = [Mark::Plus, Mark::Inch, Mark::Numeric, Mark::Range]
            .into_iter()
            .any(|mark| phrase.is(mark));
        let touches =
            phrase.span.start == end || phrase.figure().is_some_and(|figure| figure.follows_slash);
        end = phrase.span.end;
        touches && (is_sign || is_decimal_comma || phrase.is_number())
    };
    number
        .after
        .iter()
        .enumerate()
        .take_while(|pair| goes_with_it(pair))
        .count()
}

/// `3rd class`, `grade 4`, and a `2nd line` that follows its troops and is not their name.
pub fn grade(number: &Numeral) -> Option<Reading> {
    let lean = if number.value > 1 {
        Lean::Worse
    } else {
        Lean::Middling
    };
    let vague = Reading::fact(Value::VagueGrade(lean));
    if number.previous(|previous| previous.has(Term::Class))
        && number.value < 10
        && number.ends_clause(0)
    {
        return Some(vague.with_previous(1));
    }
    let follows_troops = number.any_before(|part| {
        part.may_be_size() || part.is_troop_noun(|_| false) && !number.is_described
    });
    let is_last =
        !number.after.iter().skip(2).take(2).any(Phrase::is_number) && number.ends_clause(2);
    let is_line = number.value <= 3
        && number.ahead(1, |word| word.has(Term::Line))
        && follows_troops
        && is_last;
    let is_class = number.ahead(1, |word| word.has(Term::Class));
    (number.next_has(Term::Ordinal) && (is_class || is_line)).then(|| vague.with_next(2))
}

/// `+2`.
pub fn signed(number: &Numeral) -> Option<Reading> {
    let sign = number.sign()?;
    // `24 line +2 hussars` adds troops, but `Light +2 cavalry` is a special rule.
    let adds_troops = number.before.len() == 1 || number.any_before(Part::is_amount);
    let is_counted =
        |word: &Meaning| word.terms.meets(Terms::UNITS) || adds_troops && word.is_troop_word();
    let counts_something = number.next_is(Mark::Times)
        || number.next(Phrase::is_number)
        || !number.next_has(Term::Particle) && number.words_ahead(0).any(is_counted);
    if counts_something {
        return (sign == Mark::Minus).then(|| number.bare(Position::Stray));
    }
    let bonus = i64::from(number.value) * if sign == Mark::Minus { -1 } else { 1 };
    // No game has so large a modifier, so `+90` adds men or figures.
    let reading = if number.value > 9 {
        number.bare(Position::Stray)
    } else {
        Reading::fact(Value::Signed(bonus))
    };
    Some(reading.with_previous(1))
}
