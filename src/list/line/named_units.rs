//! A line that names several units, such as `1st and 2nd Foot`, and counts none.

use super::part::{Part, Parts};
use super::token::Mark;
use crate::catalogue::Term;
use crate::list::facts::{Count, Facts, Puzzle, Spread, UnitWord, Value};

/// Adds their count where the line shows that they are apart, and otherwise a puzzle.
///
/// `1st & 2nd Bns` and `1st and 2nd Foot, 24 each` are two. `1st and 2nd Foot (24)` may be one.
pub fn count_named_units(parts: &[Part], facts: &mut Facts) {
    let pieces = parts.split(|part| part.is(Mark::Comma) || part.is_joiner());
    let is_numbered =
        |piece: &&[Part]| piece.any(Part::is_ordinal) && !piece.any(Part::is_formation);
    let numbered: Vec<&[Part]> = pieces.filter(is_numbered).collect();
    let [first, second, ..] = numbered[..] else {
        return;
    };
    // `2nd Battalion, 62nd Foot` is one unit, named with the regiment that it is part of.
    let is_subunit =
        |piece: &[Part]| piece.any(|part| part.is_unit_word() && !part.has(Term::Regiment));
    let is_only_number = |piece: &[Part]| piece.iter().all(Part::is_ordinal);
    let is_one_unit = is_subunit(first) != is_subunit(second) && !is_only_number(first);
    if is_one_unit || is_counted(parts) || is_converged(parts) {
        return;
    }
    // A run of bare numbers shares the words of the piece that ends it.
    let run = numbered
        .iter()
        .take_while(|piece| is_only_number(piece))
        .count();
    let named = numbered.len().min(run + 1);
    let plural = parts
        .iter()
        .filter(|part| part.has(Term::Plural))
        .find_map(Part::unit_word);
    let plural = plural.filter(|word| {
        matches!(
            word,
            UnitWord::Battalion | UnitWord::Regiment | UnitWord::Squadron
        )
    });
    let is_whole_run = named == numbered.len()
        || plural.is_some() && named + 1 == numbered.len() && is_subunit(numbered[named - 1]);
    let are_apart = plural.is_some()
        || parts.any(|part| part.has(Term::Each))
        || are_battalions(&numbered, facts);
    let span = first.span().join(second.span());
    if run > 0 && is_whole_run && are_apart {
        let count = Count::plain(small(named), Some(plural.unwrap_or(UnitWord::Unit)));
        let mut counted = Facts::default();
        counted.push(Value::Count(count), span);
        counted.append(std::mem::take(facts));
        *facts = counted;
    } else {
        facts.push(
            Value::Puzzle(Puzzle::SeveralUnits(small(numbered.len()))),
            span,
        );
    }
}

fn small(count: usize) -> u32 {
    u32::try_from(count).unwrap_or(u32::MAX)
}

/// Whether a count of whole units is given, and not only of the parts of each.
fn is_counted(parts: &[Part]) -> bool {
    let of_parts = [UnitWord::Squadron, UnitWord::Base, UnitWord::Company].map(Some);
    let counts_units = |part: &Part| matches!(part.value(), Some(Value::Count(count)) if count.spread != Spread::Each && !of_parts.contains(&count.of));
    parts.first().is_some_and(Part::is_count) || parts.any(counts_units)
}

/// `Light companies of the 29th and 45th` are one unit.
fn is_converged(parts: &[Part]) -> bool {
    parts.first().is_some_and(|first| !first.is_ordinal())
        && parts.any(|part| part.has(Term::Company) && part.has(Term::Plural))
}

/// `1/,2/,3/135th Line`, with no figures that could be those of one merged battalion.
fn are_battalions(numbered: &[&[Part]], facts: &Facts) -> bool {
    let is_battalion =
        |piece: &&[Part]| piece.any(|part| part.value() == Some(Value::BattalionNumber));
    numbered.iter().all(is_battalion)
        && !facts.says_mounted()
        && !facts.any(|value| value.is_gunnery() || value.possible_figures().is_some())
}
