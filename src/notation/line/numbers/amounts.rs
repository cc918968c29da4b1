//! Numbers that are, or may be, counts, sizes, calibres and points.

use crate::catalogue::{Calibre, Meaning, Term, TermSet};
use crate::lexer::Mark;
use crate::notation::facts::{Count, CountForm, Piece, Position, Spread, UnitWord, Value};
use crate::notation::habit::MOST_UNITS;
use crate::notation::line::numeral::{Claim, Numeral};
use crate::notation::line::part::{Part, Role};
use crate::notation::line::parts::Parts;
use crate::notation::line::phrase::is_capitalised;
use crate::notation::senses::{piece, unit_word};

/// Below this a number before a unit word can only be a count, since no unit is so small.
const SMALLEST_SIZE: u32 = 4;
/// Above this a number before a singular `Bty` is more likely the battery's own.
const MOST_BATTERIES: u32 = 6;
/// `page`, `cost` and `box` are labels. A longer word before a number is more likely a name.
const LONGEST_LABEL: usize = 5;

/// `6pdr`, `5.5"`, `batterie de 6`.
pub fn calibre(number: &Numeral) -> Option<Claim> {
    let bore = Calibre::Inches(in_tenths(number));
    let pounds = Calibre::Pounds(number.value, None);
    // `words` is how many phrases after the number belong to the calibre.
    let (calibre, words) = if has_inch_sign(number) {
        (bore, 1)
    } else if number.figure.tenths.is_some() {
        number.next_has(Term::Howitzer).then_some((bore, 0))?
    } else if number.next_has(Term::Pounder) {
        (pounds, 1)
    } else if !is_announced_calibre(number) {
        return None;
    } else if number.previous_has(Term::Howitzer) {
        (bore, 0)
    } else {
        (pounds, 0)
    };
    // `6/8pdr` and `6-8pdr` offer a choice.
    if number.figure.follows_slash || number.previous_is(Mark::Range) {
        return Some(Claim::not_whole().with_next(words));
    }
    let guns = Role::Guns {
        piece: Piece::Calibre(calibre),
        is_plural: words > 0 && number.next_has(Term::Plural),
    };
    Some(Claim::of(guns).with_next(words))
}

fn in_tenths(number: &Numeral) -> u32 {
    let tenths = number.figure.tenths.unwrap_or(0);
    number.value.saturating_mul(10).saturating_add(tenths)
}

/// `6"` and `6in` are bores, but `6 in reserve` is not.
fn has_inch_sign(number: &Numeral) -> bool {
    let may_be_preposition = number.next_has(Term::Filler)
        && !number.next(|next| number.span.touches(next.span))
        && !number.ahead(1, |word| word.has(Term::Howitzer));
    number.next_is(Mark::Inch) || number.next_has(Term::Inch) && !may_be_preposition
}

/// The 6 of `batterie de 6`, but not that of `batterie de 6 canons`.
fn is_announced_calibre(number: &Numeral) -> bool {
    let counted = [Term::Gun, Term::Models, Term::Figures, Term::Howitzer];
    let counts_guns = number.next_is(Mark::Times) || number.next(|next| next.has_any(&counted));
    number.previous_has(Term::CalibreFollows) && number.any_before(Part::is_gunnery) && !counts_guns
}

/// `24-36`, `2.5` and `50%`, which cannot be a count or a size.
pub fn range_or_fraction(number: &Numeral) -> Option<Claim> {
    let rest = if number.next_is(Mark::Range) {
        2
    } else {
        usize::from(number.next_is(Mark::Numeric))
    };
    let is_broken = rest > 0 || number.figure.tenths.is_some() || number.previous_is(Mark::Range);
    is_broken.then(|| Claim::not_whole().with_next(rest))
}

/// The 24 of `3 x 24 battalions`, which is a size although a unit word follows.
pub fn multiplied(number: &Numeral) -> Option<Claim> {
    let unit = number.words_ahead(0).find_map(unit_word);
    let is_count = number.next(|next| next.is(Mark::Times) || next.is_number())
        || matches!(unit, Some(UnitWord::Gun | UnitWord::Base))
        || number.value < SMALLEST_SIZE && unit.is_some();
    if !number.follows_times() || is_count {
        return None;
    }
    if number.value < 6 && number.next_has(Term::Squadron) {
        // `2 x 4 squadrons` may count the squadrons of each regiment.
        return Some(number.bare(Position::Stray));
    }
    Some(number.bare(Position::Each))
}

/// `4 battalions`. Before a singular, as in `9 Bty` or `2 Bn, 5th Foot`, it may be a name.
pub fn before_unit_word(number: &Numeral) -> Option<Claim> {
    let word = number.after.first()?.word()?;
    let unit = unit_word(word)?;
    let is_singular = number.value > 1
        && !word.has(Term::Plural)
        && !matches!(unit, UnitWord::Gun | UnitWord::Base);
    if is_singular && word.has(Term::Singular) && !number.is_described {
        return Some(Claim::of(Role::Ordinal));
    }
    if is_singular && may_be_own_number(number, unit) {
        return Some(number.bare(Position::Stray));
    }
    let times = usize::from(number.previous_is(Mark::Times));
    Some(number.counts(Some(unit)).with_previous(times))
}

/// Whether a number before a singular unit word may name the unit, instead of counting several.
fn may_be_own_number(number: &Numeral, unit: UnitWord) -> bool {
    let rest: Vec<&Part> = number.after[1..]
        .iter()
        .filter(|phrase| !phrase.is(Mark::Comma))
        .take(2)
        .collect();
    // `2 Bn, 5th Foot` and `2 Bn, No. 5`.
    let names_regiment = match rest[..] {
        [first, second] => {
            first.is_number() && second.has(Term::Ordinal)
                || first.has(Term::NumberSign) && second.is_number()
        }
        _ => false,
    };
    let is_whole_line =
        number.before.is_empty() && rest.iter().all(|phrase| phrase.has(Term::Artillery));
    let most = if unit == UnitWord::Battery {
        MOST_BATTERIES
    } else {
        MOST_UNITS
    };
    names_regiment || is_whole_line || number.value > most
}

/// `x36`.
pub fn after_times(number: &Numeral) -> Option<Claim> {
    number
        .previous_is(Mark::Times)
        .then(|| number.bare(Position::AfterTimes).with_previous(1))
}

/// `3 x`.
pub fn before_times(number: &Numeral) -> Option<Claim> {
    if !number.next_is(Mark::Times) {
        return None;
    }
    let unit = number.words_ahead(1).find_map(unit_word);
    let count = Count {
        form: CountForm::Times,
        spread: number.spread(1),
        ..Count::plain(number.value, unit)
    };
    Some(Claim::fact(Value::Count(count)).with_next(1))
}

/// `(36)`. Square brackets are where players put their points.
pub fn in_brackets(number: &Numeral) -> Option<Claim> {
    let [earlier @ .., open] = number.before else {
        return None;
    };
    if !open.is(Mark::Open) || !number.next_is(Mark::Close) {
        return None;
    }
    let is_square = open.span.text(number.text) == "[";
    // The 128 of `Line (24 figs) x4 (128)`.
    let follows_size_and_count = earlier.split_last().is_some_and(|(count, rest)| {
        count.is_bare_at(Position::AfterTimes) && rest.any(Part::may_be_size)
    });
    let position = if is_square || follows_size_and_count {
        Position::Last
    } else {
        Position::Bracketed
    };
    Some(number.bare(position))
}

/// `3 Ligne`, `24 hussars`, `6 French line battalions`, `3 12pdrs`, `2 Cavalry Brigade`.
pub fn before_words(number: &Numeral) -> Option<Claim> {
    if counts_guns_or_generals(number) {
        return Some(number.counts(None));
    }
    let word = number.words_ahead(0).find(|word| unit_word(word).is_some());
    let unit = word.and_then(unit_word);
    let is_plural = word.is_some_and(|word| word.has(Term::Plural));
    // `24 French troops` are figures.
    let is_soldiers = unit == Some(UnitWord::Troop) && number.value > MOST_UNITS;
    if unit == Some(UnitWord::Gun) || is_plural && !is_soldiers {
        return Some(number.counts(unit));
    }
    if unit.is_none() {
        if let Some(claim) = before_formation(number) {
            return Some(claim);
        }
        if !number.words_ahead(0).any(Meaning::is_troop_word) && !leads_name(number) {
            return None;
        }
    }
    let is_each = number.spread(0) == Spread::Each && !number.before.is_empty();
    Some(if is_each {
        number.bare(Position::Each)
    } else if unit.is_some() && number.value < SMALLEST_SIZE {
        number.counts(unit)
    } else if number.is_described {
        number.bare(Position::Described)
    } else {
        number.bare(Position::Leading)
    })
}

/// The 2 of `2 Cavalry Brigade` is its name, and that of `2 cavalry brigades` counts no units.
fn before_formation(number: &Numeral) -> Option<Claim> {
    let formations = TermSet::FORMATIONS.without(TermSet::of(&[Term::Reserve]));
    let formation = number
        .words_ahead(0)
        .find(|word| word.terms.meets(formations))?;
    if formation.has(Term::Plural) {
        return Some(number.bare(Position::Stray));
    }
    (!number.is_described).then(|| Claim::of(Role::Ordinal))
}

/// The 36 of `36 Die Hards`, which opens a purchase that has only a name.
fn leads_name(number: &Numeral) -> bool {
    let opens_purchase = number.before.is_empty()
        || number.previous(|previous| previous.is_joiner() || previous.is(Mark::Comma));
    opens_purchase
        && !number.is_described
        && number.next(Part::is_word)
        && !number.any_before(Part::is_troop_or_unit_word)
}

/// `3 heavy 6pdrs`, `2 howitzers`, `4 brigade generals`, `3 24 figure battalions`.
fn counts_guns_or_generals(number: &Numeral) -> bool {
    let ahead = number.after.iter().take(8);
    let adjectives = ahead.take_while(|next| is_adjective(next)).count();
    let leads_calibre = number.ahead(adjectives, Part::is_number)
        && number.ahead(adjectives + 1, |word| {
            word.is(Mark::Inch) || word.has_any(&[Term::Pounder, Term::Inch])
        });
    let leads_size = number.value <= MOST_UNITS
        && number.next(Part::is_number)
        && number.ahead(1, |word| word.has_any(&[Term::Figures, Term::Models]));
    leads_calibre || leads_size || number.words_ahead(0).any(is_gun_or_general)
}

fn is_adjective(phrase: &Part) -> bool {
    phrase.word().is_some()
        && !phrase.meets(TermSet::UNITS)
        && !phrase.has_any(&[Term::And, Term::With])
}

fn is_gun_or_general(word: &Meaning) -> bool {
    piece(word).is_some() || word.is_role()
}

/// `of 24`, `5th Foot, 24`, `Brigade 2`: a number that only what stands before it can explain.
pub fn alone(number: &Numeral) -> Claim {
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
    let position = if previous.has(Term::Of) || previous.is(Mark::At) {
        Position::Each
    } else if previous.is_any(&[Mark::Dash, Mark::Equals]) && number.ends_clause(0) {
        Position::Last
    } else if number.is_described {
        Position::Described
    } else if previous.is(Mark::Close) && number.value <= MOST_UNITS {
        Position::Stray
    } else if previous.is_mark() || number.next_is(Mark::Plus) {
        Position::AfterName
    } else {
        return after_word(number, previous);
    };
    number.bare(position)
}

/// A number straight after a name belongs to it in `Brigade 2`, and is a size in `5th Foot 24`.
fn after_word(number: &Numeral, previous: &Part) -> Claim {
    let is_regiment = previous.has(Term::Regiment);
    let is_one_unit = is_regiment || previous.is_unit_word() && !previous.has(Term::Plural);
    let numbers_formation = previous.is_formation()
        && (number.value < MOST_UNITS || !number.any_before(Part::is_troop_word));
    // `Regiment 12 (24)`.
    let numbers_unit = number.is_sized_later() && (is_one_unit || number.value > SMALLEST_SIZE);
    if numbers_formation || numbers_unit {
        return Claim::of(Role::Ordinal);
    }
    let is_numbered_already = number.any_before(|part| part.is_ordinal() || part.is_count());
    let may_be_size = is_numbered_already || number.value >= 16 && !is_regiment;
    if may_be_size && !previous.is_formation() {
        number.bare(Position::AfterName)
    } else {
        number.bare(Position::Stray)
    }
}

/// `1st Foot, page 36` and `1st Foot ML 12`, but not `5th Foot Northumberland 24`.
fn has_unknown_label(number: &Numeral) -> bool {
    let [earlier @ .., label] = number.before else {
        return false;
    };
    if !label.is_unknown() {
        return false;
    }
    let written = |part: &Part| part.span.text(number.text);
    let is_in_capitals = |part: &Part| !written(part).contains(char::is_lowercase);
    let is_small_among_names = written(label).starts_with(char::is_lowercase)
        && earlier.any(|part| is_capitalised(written(part)));
    let is_abbreviation = is_in_capitals(label) && !earlier.all(is_in_capitals);
    (is_small_among_names || is_abbreviation)
        && written(label).len() <= LONGEST_LABEL
        && earlier.any(Part::is_troop_word)
        && !number.is_sized_later()
}

/// `12 XP` and `6 wibbles` count something, but `36 Die Hards` has only its name after it.
fn has_unknown_measure(number: &Numeral) -> bool {
    let leads_name = number.value > MOST_UNITS
        && number.next(|next| is_capitalised(next.span.text(number.text)));
    let may_be_own = number.previous_has(Term::Regiment) || number.previous(Part::is_formation);
    number.next(|next| next.is_unknown()) && !leads_name && !may_be_own
}
