//! Numbers with a word that says what they measure: figures, men, points, pickets or staff.

use crate::catalogue::{Draft, Meaning, Term, TermSet};
use crate::lexer::Mark;
use crate::notation::facts::{Puzzle, Spread, UnitWord, Value};
use crate::notation::line::numeral::{Claim, Numeral};
use crate::notation::line::part::Part;
use crate::notation::senses::{STAFF_ITEMS, look_up};

/// What a number is, if `word` says what it counts. `skip` is 1 if that word follows it.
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
pub fn measured(number: &Numeral) -> Option<Claim> {
    if is_line_total(number) {
        return Some(Claim::fact(Value::Points {
            points: number.value.into(),
            is_each: false,
        }));
    }
    let word = number.after.first()?.word()?;
    // Every gun is priced with its team, however many are on the table.
    if word.draft == Some(Draft::Horses)
        && number.any_before(Part::is_gunnery)
        && number.ends_clause(1)
        && number.value > 0
    {
        return Some(Claim::fact(Value::Harmless).with_next(1));
    }
    let value = measure(number, word, 1)?;
    if number.previous_is(Mark::Minus) && number.is_described {
        return Some(Claim::not_whole().with_previous(1).with_next(1));
    }
    if matches!(value, Value::Figures(_))
        && let Some(staff) = added_staff(number, 1)
    {
        return Some(staff.with_next(1));
    }
    Some(Claim::fact(value).with_next(1))
}

/// The 42 of `36 veteran = 42`.
fn is_line_total(number: &Numeral) -> bool {
    number.previous_is(Mark::Equals)
        && number.after.is_empty()
        && number.any_before(Part::is_amount)
        && labelled(number).is_none()
}

/// `Figures: 24`, `Bases = 6`, `Points: 42`, `ADC x2`.
pub fn labelled(number: &Numeral) -> Option<Claim> {
    let [.., label, link] = number.before else {
        return None;
    };
    let counts_staff = link.is(Mark::Times) && label.has_any(&[Term::Adc, Term::Bodyguard]);
    let is_linked = link.is_any(&[Mark::Colon, Mark::Equals]) || counts_staff;
    let stands_alone = number.ends_clause(0) && !number.next_is(Mark::Times);
    if !is_linked || !stands_alone || !is_label(label.word()) {
        return None;
    }
    if label.has(Term::Bases) {
        return Some(number.counts(Some(UnitWord::Base)));
    }
    let value = measure(number, label.word()?, 0)?;
    Some(Claim::fact(value).with_previous(2))
}

/// Whether a word before a colon labels the number after it, and is no unit's name.
pub fn is_label(word: Option<&Meaning>) -> bool {
    use Term::{Adc, Bases, Bodyguard, Figures, Measure, Men, Models, Pickets, Points, Statistic};
    const LABELS: TermSet = TermSet::of(&[
        Adc, Bases, Bodyguard, Figures, Measure, Men, Models, Pickets, Points, Statistic,
    ]);
    word.is_some_and(|word| word.terms.meets(LABELS))
}

/// `4 officers`, and the 4 of `36+4`.
pub fn staff_figures(number: &Numeral) -> Option<Claim> {
    if number.next_has(Term::StaffFigures) {
        let plus = usize::from(number.previous_is(Mark::Plus));
        return Some(
            Claim::fact(Value::StaffFigures)
                .with_previous(plus)
                .with_next(1),
        );
    }
    added_staff(number, 0)
}

/// A number that a `+` adds to a size. A few figures are its staff, and more may be another unit.
fn added_staff(number: &Numeral, skip: usize) -> Option<Claim> {
    let [.., size, plus] = number.before else {
        return None;
    };
    if !plus.is(Mark::Plus) {
        return None;
    }
    let figures = size.possible_figures()?;
    // In `36+4 hussars` the word is for all of them, but `36 + 4 hussars` are two purchases.
    let is_unspaced = size.span.touches(plus.span) && plus.span.touches(number.span);
    let counts_others = number.ahead(skip, |next| next.is(Mark::Times) || next.is_number())
        || number.words_ahead(skip).any(names_guns)
        || !is_unspaced && number.words_ahead(skip).any(names_other_troops);
    // `36 +2` may be a modifier, which is then shown as passed over.
    let may_be_modifier = !is_unspaced && number.sign().is_some() && number.value <= 3 && skip == 0;
    if counts_others || may_be_modifier {
        return None;
    }
    let is_few =
        number.value <= 6 && number.value < figures || is_unspaced && number.value <= figures / 3;
    let value = if is_few {
        Value::StaffFigures
    } else {
        Value::Puzzle(Puzzle::AnotherPurchase)
    };
    Some(Claim::fact(value).with_previous(1))
}

fn names_guns(word: &Meaning) -> bool {
    word.gun.is_some() || word.terms.meets(TermSet::GUNNERY)
}

fn names_other_troops(word: &Meaning) -> bool {
    word.is_troop_word() && word.class.is_none() || word.terms.meets(TermSet::UNITS)
}

/// `2 x ADC` and `6 x pickets`, which do not multiply the general or the regiment.
pub fn extras(number: &Numeral) -> Option<Claim> {
    const EXTRAS: [Term; 4] = [Term::Adc, Term::Bodyguard, Term::Orders, Term::Pickets];
    let word = number.after.get(1).filter(|word| word.has_any(&EXTRAS))?;
    let counts_them =
        number.next_is(Mark::Times) && !number.before.is_empty() && number.ends_clause(2);
    let value = measure(number, word.word()?, 2).filter(|_| counts_them)?;
    Some(Claim::fact(value).with_next(2))
}
