//! A line that names several units, such as `1st and 2nd Foot`, and counts none.

use super::part::{Part, Parts};
use super::token::Mark;
use crate::catalogue::Term;
use crate::list::facts::{Count, Facts, Puzzle, Spread, UnitWord, Value};

/// Adds their count where the line shows that they are apart, and otherwise a puzzle.
///
/// `1st & 2nd Bns` and `1st and 2nd Foot, 24 each` are two. `1st and 2nd Foot (24)` may be one.
pub fn count_named_units(parts: &[Part], facts: &mut Facts) {
    let numbered: Vec<&[Part]> = parts
        .split(|part| part.is(Mark::Comma) || part.is_joiner())
        .filter(|piece| piece.any(Part::is_ordinal) && !piece.any(Part::is_formation))
        .collect();
    let [first, second, ..] = numbered[..] else {
        return;
    };
    // `2nd Battalion, 62nd Foot` is one unit, named with the regiment that it is part of.
    let is_one_unit = is_subunit(first) != is_subunit(second) && !is_only_number(first);
    if is_one_unit || is_counted(parts) || is_converged(parts) {
        return;
    }
    // In `1st, 2nd and 3rd Foot`, the leading numbers share the words of the piece after them.
    let leading = numbered
        .iter()
        .take_while(|piece| is_only_number(piece))
        .count();
    let named = numbered.len().min(leading + 1);
    let plural = plural_unit(parts);
    // `1st and 2nd Bns, 62nd Foot` has one more number, which is their regiment's.
    let ends_with_regiment =
        plural.is_some() && named + 1 == numbered.len() && is_subunit(numbered[named - 1]);
    let is_one_series = leading > 0 && (named == numbered.len() || ends_with_regiment);
    let are_apart = plural.is_some() || parts.has(Term::Each) || are_battalions(&numbered, facts);
    let span = first.span().join(second.span());
    if is_one_series && are_apart {
        let count = Count::plain(to_u32(named), Some(plural.unwrap_or(UnitWord::Unit)));
        let others = std::mem::take(facts);
        facts.push(Value::Count(count), span);
        facts.append(others);
    } else {
        let puzzle = Puzzle::SeveralUnits(to_u32(numbered.len()));
        facts.push(Value::Puzzle(puzzle), span);
    }
}

fn to_u32(count: usize) -> u32 {
    u32::try_from(count).unwrap_or(u32::MAX)
}

fn is_subunit(piece: &[Part]) -> bool {
    piece.any(Part::is_subunit_word)
}

fn is_only_number(piece: &[Part]) -> bool {
    piece.all(Part::is_ordinal)
}

/// The first plural unit word, if it is `battalions`, `regiments` or `squadrons`.
fn plural_unit(parts: &[Part]) -> Option<UnitWord> {
    use UnitWord::{Battalion, Regiment, Squadron};
    let mut plurals = parts.iter().filter(|part| part.has(Term::Plural));
    let word = plurals.find_map(Part::unit_word)?;
    matches!(word, Battalion | Regiment | Squadron).then_some(word)
}

/// Whether a count of whole units is given, and not only of the parts of each.
fn is_counted(parts: &[Part]) -> bool {
    parts.opens_with(Part::is_count) || parts.iter().filter_map(Part::count).any(is_of_whole_units)
}

fn is_of_whole_units(count: Count) -> bool {
    use UnitWord::{Base, Company, Squadron};
    count.spread != Spread::Each && !matches!(count.of, Some(Squadron | Base | Company))
}

/// `Light companies of the 29th and 45th` are one unit.
fn is_converged(parts: &[Part]) -> bool {
    !parts.opens_with(Part::is_ordinal) && parts.any(|part| part.is_plural_of(Term::Company))
}

/// `1/,2/,3/135th Line`, with no figures that could be those of one merged battalion.
fn are_battalions(numbered: &[&[Part]], facts: &Facts) -> bool {
    let is_battalion = |part: &Part| part.value() == Some(Value::BattalionNumber);
    numbered.iter().all(|piece| piece.any(is_battalion))
        && !facts.says_mounted()
        && !facts.any(|value| value.is_gunnery() || value.possible_figures().is_some())
}
