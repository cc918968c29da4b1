//! What a number means. [`SHAPES`] is the whole answer, in order: the first that fits decides.
//!
//! A number with no word to say what it counts is only given its position here. What it counts
//! depends on the kind of unit and on the list's habit, so the resolver decides that.

mod amounts;
mod names;
mod other_games;

pub use amounts::is_label;

use super::numeral::{Numeral, Reading};

const SHAPES: [fn(&Numeral) -> Option<Reading>; 18] = [
    other_games::statistic,
    names::date,
    amounts::calibre,
    other_games::grade,
    names::ordinal,
    names::slashed,
    names::numbered,
    amounts::range_or_fraction,
    amounts::measured,
    amounts::labelled,
    amounts::staff_figures,
    other_games::signed,
    amounts::multiplied,
    amounts::before_unit_word,
    amounts::after_times,
    amounts::before_times,
    amounts::in_brackets,
    amounts::before_words,
];

pub fn read(number: &Numeral) -> Reading {
    let shaped = SHAPES.iter().find_map(|shape| shape(number));
    shaped.unwrap_or_else(|| amounts::alone(number))
}
