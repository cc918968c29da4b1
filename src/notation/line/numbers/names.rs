//! Numbers that belong to a name.

use crate::base::diagnostic::Span;
use crate::catalogue::{Term, TermSet};
use crate::lexer::{Figure, Mark};
use crate::notation::facts::{Amount, Spread, Value};
use crate::notation::habit::HIGHEST_REGIMENT;
use crate::notation::line::numeral::{Claim, Numeral};
use crate::notation::line::part::{Part, Role};
use crate::notation::senses;

/// No regiment has more battalions.
const MOST_BATTALIONS: u32 = 6;

fn is_year(figure: Figure) -> bool {
    (1700..=1850).contains(&figure.value) && !figure.is_grouped
}

/// `9 October`, `June 18th`.
pub fn day(number: &Numeral) -> Option<Claim> {
    // `24 March battalion` is no date.
    if number.value > 31 || number.follows_times() || number.leads_to(TermSet::UNITS) {
        return None;
    }
    let aside = Claim::of(Role::Aside);
    let has_ending = number.next_has(Term::Ordinal);
    let ending = usize::from(has_ending);
    if number.ahead(ending, |next| next.has(Term::Month)) {
        return Some(aside.with_next(ending + 1));
    }
    let just_after = number.after.iter().take(3);
    let has_year = just_after.filter_map(Part::figure).any(is_year);
    let is_day = number.previous_has(Term::Month) && (has_ending || has_year);
    is_day.then(|| aside.with_previous(1).with_next(ending))
}

/// `28mm`.
pub fn scale(number: &Numeral) -> Option<Claim> {
    number
        .next_has(Term::Millimetres)
        .then(|| Claim::of(Role::Aside).with_next(1))
}

/// `1809`, `1813-14`, `1813/14`.
pub fn year(number: &Numeral) -> Option<Claim> {
    if !is_year(number.figure) || number.next_is(Mark::Times) || number.is_measured(0) {
        return None;
    }
    let aside = Claim::of(Role::Aside);
    if number.next_is(Mark::Range) {
        return Some(aside.with_next(2));
    }
    if number.figure.leads_slash {
        return Some(aside.with_next(1));
    }
    let ends_date = number.previous_has(Term::Month)
        || number.previous(|previous| matches!(previous.role, Role::Aside));
    if ends_date || !number.ends_clause(0) {
        return Some(aside);
    }
    // It stands where a size could, so the resolver has to know of it: it may be men.
    Some(Claim::fact(Value::Year(number.value)))
}

/// Whether `ending` makes the number before it an ordinal.
///
/// `5 th` is an ordinal, but the `de` of `5 de ligne` is not.
fn is_ending(ending: &Part, number: Span) -> bool {
    let may_be_word = ending.has_any(&[Term::Filler, Term::Of]) || is_one_letter(ending.span);
    ending.has(Term::Ordinal) && (number.touches(ending.span) || !may_be_word)
}

fn is_one_letter(span: Span) -> bool {
    span.end - span.start == 1
}

/// `24th`, `3e`.
pub fn ordinal(number: &Numeral) -> Option<Claim> {
    let has_ending = number.next(|next| is_ending(next, number.span));
    has_ending.then(|| Claim::of(Role::Ordinal).with_next(1))
}

/// `2/48th` and `2/Soria` are battalions. `24/36`, `1/2 battery` and `Bde 12/3` are not names.
pub fn slashed(number: &Numeral) -> Option<Claim> {
    if number.figure.leads_slash {
        return Some(match Slashes::after(number) {
            None => battalion_or_regiment(number),
            Some(slashes) if slashes.count == 1 => first_of_two(number, &slashes),
            Some(slashes) => first_of_several(number, &slashes),
        });
    }
    if !number.figure.follows_slash {
        None
    } else if number.is_measured(0) {
        Some(Claim::not_whole())
    } else {
        Some(Claim::of(Role::Ordinal))
    }
}

/// The numbers that slashes join to a first one: the 2 and the 3 of `1/2/3rd Foot`.
struct Slashes {
    count: usize,
    last: u32,
    /// The last has an ordinal's ending.
    has_ending: bool,
    /// An ending or a name follows them.
    leads_name: bool,
    /// They follow a formation and lead no name, as in `Bde 12/3`.
    is_of_formation: bool,
}

impl Slashes {
    fn after(number: &Numeral) -> Option<Slashes> {
        let ahead = number.after.iter().take(4);
        let count = ahead.take_while(|next| next.follows_slash()).count();
        let last = number.after[..count].last()?;
        let has_ending = number.ahead(count, |next| is_ending(next, last.span));
        let leads_name =
            has_ending || number.ahead(count, Part::is_word) && !number.is_measured(count);
        Some(Slashes {
            count,
            last: last.figure()?.value,
            has_ending,
            leads_name,
            is_of_formation: number.any_before(Part::is_formation) && !leads_name,
        })
    }
}

fn battalion_or_regiment(number: &Numeral) -> Claim {
    if number.value <= MOST_BATTALIONS {
        Claim::fact(Value::BattalionNumber)
    } else {
        Claim::of(Role::Ordinal)
    }
}

fn first_of_two(number: &Numeral, slashes: &Slashes) -> Claim {
    let first = number.value;
    let second = slashes.last;
    // `31/1,104` are the officers and men of a return.
    if second > HIGHEST_REGIMENT && !slashes.leads_name {
        let men = Amount {
            number: first.saturating_add(second),
            spread: Spread::Total,
        };
        return Claim::fact(Value::Men(men)).with_next(1);
    }
    let units = [Term::Battery, Term::Battalion, Term::Squadron];
    let is_half = first == 1 && second == 2 && number.ahead(1, |next| next.has_any(&units));
    // `2/48th`, `2/48 Foot`, `48/2 Foot`.
    let is_named = slashes.has_ending || slashes.leads_name && first.min(second) <= MOST_BATTALIONS;
    // `2/48`, but neither `2/48 figures` nor `(2/48)`.
    let looks_like_battalion = first <= MOST_BATTALIONS
        && second > first
        && !number.is_measured(1)
        && !number.previous_is(Mark::Open);
    if (is_named || looks_like_battalion) && !is_half && !slashes.is_of_formation {
        battalion_or_regiment(number)
    } else {
        Claim::not_whole().with_next(1)
    }
}

fn first_of_several(number: &Numeral, slashes: &Slashes) -> Claim {
    if slashes.last > 1000 {
        // `18/6/1815` is a date.
        Claim::of(Role::Aside).with_next(slashes.count)
    } else if slashes.leads_name && number.value <= MOST_BATTALIONS {
        // `1/2/3rd Foot` is several battalions.
        Claim::fact(Value::Each).with_next(slashes.count - 1)
    } else if slashes.is_of_formation {
        Claim::not_whole().with_next(slashes.count)
    } else {
        // `6/4/3` is another game's strength.
        Claim::fact(Value::Measure).with_next(slashes.count)
    }
}

/// `No. 12`, `#4`, `3. Regiment`, `1-3rd`, and a code such as `B2`.
pub fn numbered(number: &Numeral) -> Option<Claim> {
    if number.is_measured(0) {
        return None;
    }
    if number.previous(|previous| previous.span.touches(number.span) && may_open_code(previous)) {
        return Some(Claim::of(Role::Surname).with_previous(1));
    }
    let follows_sign = number.previous_is(Mark::Hash) || number.previous_has(Term::NumberSign);
    let opens_range =
        number.next_is(Mark::Range) && number.ahead(2, |ending| ending.has(Term::Ordinal));
    let is_ordinal = follows_sign || opens_range || is_dotted_ordinal(number);
    is_ordinal.then(|| Claim::of(Role::Ordinal))
}

fn may_open_code(letters: &Part) -> bool {
    letters.is_unknown() || letters.word().is_some() && is_one_letter(letters.span)
}

/// The 3 of `3. Husaren`, but not the 24 of `Hussars, 24. Veteran`, which only ends a sentence.
fn is_dotted_ordinal(number: &Numeral) -> bool {
    if !number.figure.is_dotted || number.is_described {
        return false;
    }
    let opens_clause = number.before.is_empty()
        || number.previous(|previous| previous.is_any(&[Mark::Comma, Mark::Dash]));
    let opens_name = opens_clause && !number.any_before(Part::is_troop_word);
    let next_word = number.words_ahead(0).next();
    opens_name || next_word.and_then(senses::unit_word).is_some()
}
