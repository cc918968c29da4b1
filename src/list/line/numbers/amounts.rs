//! Numbers that are, or may be, counts, sizes, calibres and points.

use crate::catalogue::{Calibre, Draft, Meaning, Term, Terms};
use crate::list::facts::{Count, CountForm, Piece, Position, Puzzle, Spread, UnitWord, Value};
use crate::list::habit::MOST_UNITS;
use crate::list::line::numeral::{Numeral, Reading};
use crate::list::line::part::{Part, Parts, Role};
use crate::list::line::phrase::{Phrase, Sense, is_capitalised};
use crate::list::line::token::Mark;
use crate::list::senses::{STAFF_ITEMS, look_up, unit_word};

/// Below this a number before a unit word can only be a count, since no unit is so small.
const SMALLEST_SIZE: u32 = 4;
/// Above this a number before a singular `Bty` is more likely the battery's own.
const MOST_BATTERIES: u32 = 6;
/// `page`, `cost` and `box` are labels. A longer word before a number is more likely a name.
const LONGEST_LABEL: usize = 5;

/// `6pdr`, `5.5"`, `batterie de 6`.
pub fn calibre(number: &Numeral) -> Option<Reading> {
    let is_howitzer = |phrase: &Phrase| phrase.has(Term::Howitzer);
    // `6in` is a bore, but the `in` of `6 in reserve` is not.
    let is_inch = |next: &Phrase| {
        let is_plain = !next.has(Term::Filler)
            || number.span.touches(next.span)
            || number.ahead(1, is_howitzer);
        next.is(Mark::Inch) || next.has(Term::Inch) && is_plain
    };
    let inches = Calibre::Inches(
        number
            .value
            .saturating_mul(10)
            .saturating_add(number.figure.tenths.unwrap_or(0)),
    );
    let pounds = Calibre::Pounds(number.value, None);
    let counts_guns = number.next_is(Mark::Times)
        || number
            .next(|next| next.has_any(&[Term::Gun, Term::Models, Term::Figures, Term::Howitzer]));
    let is_announced = number.previous(|previous| previous.has(Term::CalibreFollows))
        && number.any_before(Part::is_gunnery);
    let (calibre, words) = if number.next(is_inch) {
        (inches, 1)
    } else if number.figure.tenths.is_some() {
        number.next(is_howitzer).then_some((inches, 0))?
    } else if number.next_has(Term::Pounder) {
        (pounds, 1)
    } else if is_announced && !counts_guns {
        (
            if number.previous(|previous| previous.has(Term::Howitzer)) {
                inches
            } else {
                pounds
            },
            0,
        )
    } else {
        return None;
    };
    if number.figure.follows_slash || number.previous_is(Mark::Range) {
        return Some(Reading::not_whole().with_next(words));
    }
    let is_plural = words > 0 && number.next_has(Term::Plural);
    Some(
        Reading::of(Role::Guns {
            piece: Piece::Calibre(calibre),
            is_plural,
        })
        .with_next(words),
    )
}

/// `24-36`, `2.5` and `50%` are never a number of anything.
pub fn range_or_fraction(number: &Numeral) -> Option<Reading> {
    let rest = if number.next_is(Mark::Range) {
        2
    } else {
        usize::from(number.next_is(Mark::Numeric))
    };
    let is_broken = rest > 0 || number.figure.tenths.is_some() || number.previous_is(Mark::Range);
    is_broken.then(|| Reading::not_whole().with_next(rest))
}

/// What a number is, if `word` says what it counts. `skip` phrases after it belong to it.
fn measure(number: &Numeral, word: &Meaning, skip: usize) -> Option<Value> {
    let amount = number.amount(skip);
    let points = Value::Points {
        points: number.value.into(),
        is_each: amount.spread == Spread::Each,
    };
    let measures = [
        (Term::Figures, Value::Figures(amount)),
        (Term::Models, Value::Models(amount)),
        (Term::Men, Value::Men(amount)),
        (Term::Points, points),
        (Term::Pickets, Value::Pickets(Some(number.value))),
    ];
    look_up(&measures, word)
        .or(look_up(&STAFF_ITEMS, word).map(|post| Value::Staff(post, Some(number.value))))
}

/// `24 figures`, `640 men`, `2 ADCs`, `42 pts`, `= 42`, `3 limbers`.
pub fn measured(number: &Numeral) -> Option<Reading> {
    let Some(word) = number.after.first().and_then(Phrase::meaning) else {
        let is_sum = number.previous_is(Mark::Equals)
            && number.after.is_empty()
            && number.any_before(Part::is_amount)
            && labelled(number).is_none();
        return is_sum.then(|| {
            Reading::fact(Value::Points {
                points: number.value.into(),
                is_each: false,
            })
        });
    };
    // Every gun is priced with its team, however many are on the table.
    if word.draft == Some(Draft::Horses)
        && number.any_before(Part::is_gunnery)
        && number.ends_clause(1)
        && number.value > 0
    {
        return Some(Reading::fact(Value::Harmless).with_next(1));
    }
    let reading = match measure(number, word, 1)? {
        _ if number.previous_is(Mark::Minus) && number.is_described => {
            Reading::not_whole().with_previous(1)
        }
        Value::Figures(_)
            if number.previous_is(Mark::Plus)
                && let Some(staff) = added_staff(number, 1) =>
        {
            staff
        }
        value => Reading::fact(value),
    };
    Some(reading.with_next(1))
}

/// `Figures: 24`, `Bases = 6`, `Points: 42`.
pub fn labelled(number: &Numeral) -> Option<Reading> {
    let [.., label, link] = number.before else {
        return None;
    };
    // `ADC x2`.
    let counts_staff = link.is(Mark::Times) && label.has_any(&[Term::Adc, Term::Bodyguard]);
    if !(link.is(Mark::Colon) || link.is(Mark::Equals) || counts_staff)
        || !number.ends_clause(0)
        || number.next_is(Mark::Times)
    {
        return None;
    }
    let word = label.word().filter(|_| is_label(label.word()))?;
    if word.has(Term::Bases) {
        return Some(number.counts(Some(UnitWord::Base)));
    }
    Some(Reading::fact(measure(number, word, 0)?).with_previous(2))
}

/// Whether a word before a colon labels the number after it, and is no unit's name.
pub fn is_label(word: Option<&Meaning>) -> bool {
    use Term::{Adc, Bases, Bodyguard, Figures, Measure, Men, Models, Pickets, Points, Statistic};
    word.is_some_and(|word| {
        word.terms.meets(Terms::of(&[
            Adc, Bases, Bodyguard, Figures, Measure, Men, Models, Pickets, Points, Statistic,
        ]))
    })
}

/// `4 officers`, and the 4 of `36+4`.
pub fn staff_figures(number: &Numeral) -> Option<Reading> {
    if number.next_has(Term::StaffFigures) {
        let plus = usize::from(number.previous_is(Mark::Plus));
        return Some(
            Reading::fact(Value::StaffFigures)
                .with_previous(plus)
                .with_next(1),
        );
    }
    added_staff(number, 0)
}

fn added_staff(number: &Numeral, skip: usize) -> Option<Reading> {
    let [.., size, plus] = number.before else {
        return None;
    };
    let figures = size
        .value()
        .and_then(Value::possible_figures)
        .filter(|_| plus.is(Mark::Plus))?;
    let is_tight = size.span.touches(plus.span) && plus.span.touches(number.span);
    let is_troops = |word: &Meaning| {
        let is_counted =
            word.terms.meets(Terms::UNITS) && word.has(Term::Plural) || word.has(Term::Squad);
        let is_other_troops = !is_tight
            && (word.is_troop_word() && word.class.is_none() || word.terms.meets(Terms::UNITS));
        word.gun.is_some()
            || word.terms.meets(Terms::GUNNERY)
            || is_counted && !is_tight
            || is_other_troops
    };
    if number.ahead(skip, |next| next.is(Mark::Times) || next.is_number())
        || number.words_ahead(skip).any(is_troops)
    {
        return None;
    }
    // `36 +2` may be a modifier, which is then shown as passed over.
    if !is_tight && number.sign().is_some() && number.value <= 3 && skip == 0 {
        return None;
    }
    let is_few =
        number.value <= 6 && number.value < figures || is_tight && number.value <= figures / 3;
    let value = if is_few {
        Value::StaffFigures
    } else {
        Value::Puzzle(Puzzle::AnotherPurchase)
    };
    Some(Reading::fact(value).with_previous(1))
}

/// The 24 of `3 x 24 battalions`, which is a size although a unit word follows.
pub fn multiplied(number: &Numeral) -> Option<Reading> {
    let unit = number.words_ahead(0).find_map(unit_word);
    let is_count = number.next(|next| next.is(Mark::Times) || next.is_number())
        || matches!(unit, Some(UnitWord::Gun | UnitWord::Base))
        || number.value < SMALLEST_SIZE && unit.is_some();
    if !number.follows_times() || is_count {
        return None;
    }
    let could_be_squadrons = number.value < 6 && number.next_has(Term::Squadron);
    Some(number.bare(if could_be_squadrons {
        Position::Stray
    } else {
        Position::Each
    }))
}

/// `4 battalions`. Before a singular, as in `9 Bty` or `2 Bn, 5th Foot`, it may be a name.
pub fn before_unit_word(number: &Numeral) -> Option<Reading> {
    let word = number.after.first()?.meaning()?;
    let unit = unit_word(word)?;
    let is_singular = number.value > 1
        && !word.has(Term::Plural)
        && !matches!(unit, UnitWord::Gun | UnitWord::Base);
    if is_singular && word.has(Term::Singular) && !number.is_described {
        return Some(Reading::of(Role::Ordinal));
    }
    let rest: Vec<&Phrase> = number.after[1..]
        .iter()
        .filter(|phrase| !phrase.is(Mark::Comma))
        .take(2)
        .collect();
    let names_regiment = matches!(rest[..], [own, ending] if own.is_number() && ending.has(Term::Ordinal) || own.has(Term::NumberSign) && ending.is_number());
    let is_whole_line =
        number.before.is_empty() && rest.iter().all(|phrase| phrase.has(Term::Artillery));
    let most = if unit == UnitWord::Battery {
        MOST_BATTERIES
    } else {
        MOST_UNITS
    };
    if is_singular && (names_regiment || is_whole_line || number.value > most) {
        return Some(number.bare(Position::Stray));
    }
    let times = usize::from(number.previous_is(Mark::Times));
    Some(number.counts(Some(unit)).with_previous(times))
}

/// `x36`.
pub fn after_times(number: &Numeral) -> Option<Reading> {
    number
        .previous_is(Mark::Times)
        .then(|| number.bare(Position::AfterTimes).with_previous(1))
}

/// `3 x`.
pub fn before_times(number: &Numeral) -> Option<Reading> {
    let unit = number
        .next_is(Mark::Times)
        .then(|| number.words_ahead(1).find_map(unit_word))?;
    let count = Count {
        form: CountForm::Times,
        spread: number.spread(1),
        ..Count::plain(number.value, unit)
    };
    Some(Reading::fact(Value::Count(count)).with_next(1))
}

/// `(36)`. Square brackets are where players put their points.
pub fn in_brackets(number: &Numeral) -> Option<Reading> {
    let open = number
        .before
        .last()
        .filter(|open| open.is(Mark::Open) && number.next_is(Mark::Close))?;
    let is_square = open.span.text(number.text) == "[";
    // `Line (24 figs) x4 (128)`.
    let follows_count = matches!(number.before, [earlier @ .., count, _] if count.bare_position() == Some(Position::AfterTimes) && earlier.any(Part::may_be_size));
    Some(number.bare(if is_square || follows_count {
        Position::Last
    } else {
        Position::Bracketed
    }))
}

/// `3 Ligne`, `24 hussars`, `6 French line battalions`, `3 12pdrs`, `2 Cavalry Brigade`.
pub fn before_words(number: &Numeral) -> Option<Reading> {
    let words = number.words_ahead(0);
    if counts_guns_or_generals(number) {
        return Some(number.counts(None));
    }
    let unit = words
        .clone()
        .find_map(|word| Some((unit_word(word)?, word.has(Term::Plural))));
    let formations = Terms::FORMATIONS.without(Terms::of(&[Term::Reserve]));
    let formation = words.clone().find(|word| word.terms.meets(formations));
    let is_each = number.spread(0) == Spread::Each && !number.before.is_empty();
    let opens_purchase = number
        .before
        .last()
        .is_none_or(|previous| previous.is_joiner() || previous.is(Mark::Comma));
    let has_troops = unit.is_some() || words.clone().any(Meaning::is_troop_word);
    let leads_name = opens_purchase
        && number.next(Phrase::is_word)
        && !number.any_before(|part| part.is_troop_word() || part.is_unit_word());
    Some(match (unit, formation) {
        (Some((UnitWord::Gun, _)), _) => number.counts(Some(UnitWord::Gun)),
        (Some((unit, true)), _) if unit != UnitWord::Troop || number.value <= MOST_UNITS => {
            number.counts(Some(unit))
        }
        (None, Some(formation)) if formation.has(Term::Plural) => number.bare(Position::Stray),
        (None, Some(_)) if !number.is_described => Reading::of(Role::Ordinal),
        _ if !has_troops && (number.is_described || !leads_name) => return None,
        _ if is_each => number.bare(Position::Each),
        (Some((unit, _)), _) if number.value < SMALLEST_SIZE => number.counts(Some(unit)),
        _ if number.is_described => number.bare(Position::Described),
        _ => number.bare(Position::Leading),
    })
}

/// `3 heavy 6pdrs`, `2 howitzers`, `4 brigade generals`, `3 24 figure battalions`.
fn counts_guns_or_generals(number: &Numeral) -> bool {
    let is_adjective = |phrase: &&Phrase| {
        phrase.meaning().is_some_and(|word| {
            !word.terms.meets(Terms::UNITS) && !word.has(Term::And) && !word.has(Term::With)
        })
    };
    let adjectives = number.after.iter().take(8).take_while(is_adjective).count();
    let is_calibre = number.ahead(adjectives, Phrase::is_number)
        && number.ahead(adjectives + 1, |word| {
            word.is(Mark::Inch) || word.has_any(&[Term::Pounder, Term::Inch])
        });
    let is_sized = number.next(Phrase::is_number)
        && number.ahead(1, |word| word.has_any(&[Term::Figures, Term::Models]));
    let is_counted =
        |word: &Meaning| word.gun.is_some() || word.has(Term::Howitzer) || word.is_role();
    is_calibre || is_sized && number.value <= MOST_UNITS || number.words_ahead(0).any(is_counted)
}

/// `of 24`, `5th Foot, 24`, `Brigade 2`: only what is behind it can tell.
pub fn alone(number: &Numeral) -> Reading {
    if has_unknown_measure(number) || has_unknown_label(number) {
        return number.bare(Position::Stray);
    }
    let Some(previous) = number.before.last() else {
        return number.bare(if number.is_described {
            Position::Described
        } else {
            Position::AfterName
        });
    };
    let is_own_number = previous.is_formation()
        && (number.value < MOST_UNITS || !number.any_before(Part::is_troop_word));
    let is_regiment = previous.has(Term::Regiment);
    let is_own_unit = is_regiment || previous.is_unit_word() && !previous.has(Term::Plural);
    let is_introduced = number.any_before(|part| part.is_ordinal() || part.is_count());
    let position = match previous.role {
        _ if previous.has(Term::Of) || previous.is(Mark::At) => Position::Each,
        Role::Mark(Mark::Dash | Mark::Equals) if number.ends_clause(0) => Position::Last,
        _ if number.is_described => Position::Described,
        Role::Mark(Mark::Close) if number.value <= MOST_UNITS => Position::Stray,
        Role::Mark(_) => Position::AfterName,
        _ if number.next_is(Mark::Plus) => Position::AfterName,
        _ if is_own_number
            || number.is_sized_later() && (is_own_unit || number.value > SMALLEST_SIZE) =>
        {
            return Reading::of(Role::Ordinal);
        }
        _ if previous.is_formation() => Position::Stray,
        _ if is_introduced || number.value >= 16 && !is_regiment => Position::AfterName,
        _ => Position::Stray,
    };
    number.bare(position)
}

/// `1st Foot, page 36` and `1st Foot ML 12`, but not `5th Foot Northumberland 24`.
fn has_unknown_label(number: &Numeral) -> bool {
    let [earlier @ .., label] = number.before else {
        return false;
    };
    if !label.is_unknown() {
        return false;
    }
    let word = label.span.text(number.text);
    let is_in_capitals = |part: &Part| !part.span.text(number.text).contains(char::is_lowercase);
    let stands_out = word.starts_with(char::is_lowercase)
        && earlier.any(|part| is_capitalised(part.span.text(number.text)))
        || is_in_capitals(label) && !earlier.iter().all(is_in_capitals);
    stands_out
        && earlier.any(Part::is_troop_word)
        && !number.is_sized_later()
        && word.len() <= LONGEST_LABEL
}

/// `12 XP` and `6 wibbles` count something, but `36 Die Hards` has only its name after it.
fn has_unknown_measure(number: &Numeral) -> bool {
    let is_name =
        |next: &Phrase| number.value > MOST_UNITS && is_capitalised(next.span.text(number.text));
    let is_regiment = number.previous(|previous| previous.has(Term::Regiment));
    number.next(|next| next.sense == Sense::Unknown && !is_name(next))
        && !is_regiment
        && !number.previous(Part::is_formation)
}
