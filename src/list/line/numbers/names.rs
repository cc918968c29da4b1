//! Numbers that belong to a name.

use crate::catalogue::{Term, Terms};
use crate::list::facts::{Amount, Spread, Value};
use crate::list::habit::HIGHEST_REGIMENT;
use crate::list::line::numeral::{Numeral, Reading};
use crate::list::line::part::{Part, Role};
use crate::list::line::phrase::Phrase;
use crate::list::line::token::{Figure, Mark};
use crate::list::senses;

/// No regiment has more battalions.
const MOST_BATTALIONS: u32 = 6;

fn is_year(figure: Figure) -> bool {
    (1700..=1850).contains(&figure.value) && !figure.is_grouped
}

/// `9 October`, `June 18th`, `1809`, `1813-14`, `28mm`.
pub fn date(number: &Numeral) -> Option<Reading> {
    let aside = Reading::of(Role::Aside);
    let ending = usize::from(number.next_has(Term::Ordinal));
    let has_year = number
        .after
        .iter()
        .take(3)
        .any(|next| next.figure().is_some_and(is_year));
    // `24 March battalion` is no date.
    let is_day = number.value <= 31
        && !number.follows_times()
        && !number
            .words_ahead(0)
            .any(|word| word.terms.meets(Terms::UNITS));
    if is_day && number.ahead(ending, |next| next.has(Term::Month)) {
        return Some(aside.with_next(ending + 1));
    }
    if is_day && number.previous(|previous| previous.has(Term::Month)) && (ending > 0 || has_year) {
        return Some(aside.with_previous(1).with_next(ending));
    }
    if number.next_has(Term::Millimetres) {
        return Some(aside.with_next(1));
    }
    if !is_year(number.figure) || number.next_is(Mark::Times) || number.is_measured(0) {
        return None;
    }
    if number.next_is(Mark::Range) || number.figure.leads_slash {
        return Some(aside.with_next(1 + usize::from(number.next_is(Mark::Range))));
    }
    // Only a number that stands where a size could may be men instead.
    let is_in_name = !number.ends_clause(0)
        || number
            .previous(|previous| matches!(previous.role, Role::Aside) || previous.has(Term::Month));
    Some(if is_in_name {
        aside
    } else {
        Reading::fact(Value::Year(number.value))
    })
}

/// Whether `ending` makes the number before it an ordinal.
///
/// `5 th` is an ordinal, but the `de` of `5 de ligne` is not.
fn is_ending(ending: &Phrase, number: &Phrase) -> bool {
    let is_no_word =
        !ending.has_any(&[Term::Filler, Term::Of]) && ending.span.end - ending.span.start > 1;
    ending.has(Term::Ordinal) && (number.span.touches(ending.span) || is_no_word)
}

/// `24th`, `3e`.
pub fn ordinal(number: &Numeral) -> Option<Reading> {
    let own = Phrase {
        sense: crate::list::line::phrase::Sense::Number(number.figure),
        span: number.span,
    };
    let has_ending = number.next(|next| is_ending(next, &own));
    has_ending.then(|| Reading::of(Role::Ordinal).with_next(1))
}

/// `2/48th` and `2/Soria` are battalions. `24/36`, `1/2 battery` and `Bde 12/3` are not names.
pub fn slashed(number: &Numeral) -> Option<Reading> {
    let figure = number.figure;
    if !figure.leads_slash {
        let reading = if number.is_measured(0) {
            Reading::not_whole()
        } else {
            Reading::of(Role::Ordinal)
        };
        return figure.follows_slash.then_some(reading);
    }
    let is_battalion = number.value <= MOST_BATTALIONS;
    let name = if is_battalion {
        Reading::fact(Value::BattalionNumber)
    } else {
        Reading::of(Role::Ordinal)
    };
    let is_slashed = |phrase: &&Phrase| phrase.figure().is_some_and(|figure| figure.follows_slash);
    let others = number.after.iter().take(4).take_while(is_slashed).count();
    let Some(last) = others
        .checked_sub(1)
        .and_then(|last| number.after[last].figure())
    else {
        return Some(name);
    };
    let has_ending = number.ahead(others, |next| is_ending(next, &number.after[others - 1]));
    let leads_name =
        has_ending || number.ahead(others, Phrase::is_word) && !number.is_measured(others);
    let is_half = (number.value, last.value) == (1, 2)
        && number.ahead(1, |next| {
            next.has_any(&[Term::Battery, Term::Battalion, Term::Squadron])
        });
    let is_of_formation = number.any_before(Part::is_formation) && !leads_name;
    Some(match others {
        // `31/1,104` are the officers and men of a return.
        1 if last.value > HIGHEST_REGIMENT && !leads_name => {
            let number = number.value.saturating_add(last.value);
            Reading::fact(Value::Men(Amount {
                number,
                spread: Spread::Total,
            }))
            .with_next(1)
        }
        1 if is_half || is_of_formation => Reading::not_whole().with_next(1),
        1 if has_ending || leads_name && (is_battalion || last.value <= MOST_BATTALIONS) => name,
        1 if is_battalion
            && last.value > number.value
            && !number.is_measured(1)
            && !number.previous_is(Mark::Open) =>
        {
            name
        }
        1 => Reading::not_whole().with_next(1),
        _ if last.value > 1000 => Reading::of(Role::Aside).with_next(others),
        // `1/2/3rd Foot` is several battalions, and `6/4/3` another game's strength.
        _ if leads_name && is_battalion && !is_of_formation => {
            Reading::fact(Value::Each).with_next(others - 1)
        }
        _ if is_of_formation => Reading::not_whole().with_next(others),
        _ => Reading::fact(Value::Measure).with_next(others),
    })
}

/// `No. 12`, `#4`, `3. Regiment`, `1-3rd`, and a code such as `B2`.
pub fn numbered(number: &Numeral) -> Option<Reading> {
    if number.is_measured(0) {
        return None;
    }
    let is_code = number.previous(|previous| {
        previous.span.touches(number.span)
            && (previous.is_unknown()
                || previous.span.end - previous.span.start == 1 && previous.word().is_some())
    });
    if is_code {
        return Some(Reading::of(Role::Surname).with_previous(1));
    }
    let opens_clause = number
        .before
        .last()
        .is_none_or(|previous| previous.is(Mark::Comma) || previous.is(Mark::Dash));
    let opens_name = opens_clause && !number.any_before(Part::is_troop_word);
    let is_before_unit = number
        .words_ahead(0)
        .next()
        .and_then(senses::unit_word)
        .is_some();
    let is_numbered = number
        .previous(|previous| previous.is(Mark::Hash) || previous.has(Term::NumberSign))
        || number.figure.is_dotted && !number.is_described && (opens_name || is_before_unit)
        || number.next_is(Mark::Range) && number.ahead(2, |ending| ending.has(Term::Ordinal));
    is_numbered.then(|| Reading::of(Role::Ordinal))
}
