//! What a number means. The [`RULES`] are tried in order, and the first that fits decides.
//!
//! A number with no word to say what it counts is only given its position here. What it counts
//! depends on the kind of unit and on the list's habit, so the resolver decides that.

mod amounts;
mod measures;
mod names;
mod other_games;

pub use measures::is_label;

use super::numeral::{Claim, Numeral};

const RULES: [fn(&Numeral) -> Option<Claim>; 22] = [
    other_games::labelled_statistic,
    other_games::unlabelled_statistic,
    names::day,
    names::scale,
    names::year,
    amounts::calibre,
    other_games::grade,
    names::ordinal,
    names::slashed,
    names::numbered,
    amounts::range_or_fraction,
    measures::measured,
    measures::extras,
    measures::labelled,
    measures::staff_figures,
    other_games::signed,
    amounts::multiplied,
    amounts::before_unit_word,
    amounts::after_times,
    amounts::before_times,
    amounts::in_brackets,
    amounts::before_words,
];

pub fn read(number: &Numeral) -> Claim {
    let claim = RULES.iter().find_map(|rule| rule(number));
    claim.unwrap_or_else(|| amounts::alone(number))
}
