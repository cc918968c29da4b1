//! A line that names several units, such as `1st and 2nd Foot`, and counts none.

use super::part::Part;
use super::parts::Parts;
use crate::base::diagnostic::Span;
use crate::catalogue::Term;
use crate::lexer::Mark;
use crate::notation::facts::{Count, Facts, Purchase, Puzzle, Spread, UnitWord, Value};

/// Adds their count where the line shows that they are apart, and otherwise a puzzle.
///
/// `1st & 2nd Bns` and `1st and 2nd Foot, 24 each` are two. `1st and 2nd Foot (24)` may be one.
pub fn count_named_units(parts: &[Part], facts: &mut Facts) {
    let numbered = numbered_pieces(parts);
    let [first, second, ..] = numbered[..] else {
        return;
    };
    // `2nd Battalion, 62nd Foot` is one unit, named with the regiment that it is part of.
    let is_one_unit = is_subunit(first) != is_subunit(second) && !is_only_number(first);
    if is_one_unit || is_converged(parts) {
        return;
    }
    if let Some(each) = CountOfEach::among(parts) {
        return each.ask(numbered.len(), facts);
    }
    if is_counted(parts) {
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

/// The same for a name before a colon, which is one unit's unless the line shows otherwise.
pub fn count_units_in_name(name: &[Part], description: &[Part], purchase: &mut Purchase) {
    let numbered = numbered_pieces(name);
    let is_series = numbered.len() > 1 && is_only_number(numbered[0]);
    let is_uncounted = purchase.stated.counts().next().is_none();
    if is_series && description.has(Term::Each) {
        count_named_units(&[name, description].concat(), &mut purchase.stated);
    } else if is_uncounted && name.any(|part| part.is_plural_of(Term::Battalion)) {
        count_named_units(name, &mut purchase.stated);
    } else if is_series && !is_counted(description) {
        purchase.names_several = true;
    } else if name.any(Part::is_joiner)
        && let Some(each) = CountOfEach::among(description).filter(|each| each.ends_clause)
    {
        each.ask(pieces(name).count(), &mut purchase.stated);
    }
}

/// The `2 bns each` of `5th and 42nd: 2 bns each 32 figures`, which may be 2 battalions or 4.
struct CountOfEach {
    count: u32,
    span: Span,
    /// No size follows that `each` could be about.
    ends_clause: bool,
}

impl CountOfEach {
    fn among(parts: &[Part]) -> Option<CountOfEach> {
        let each = parts.iter().position(|part| part.has(Term::Each))?;
        let [.., number, word] = &parts[..each] else {
            return None;
        };
        let count = number.count().filter(|_| word.is_unit_word())?;
        (!is_of_parts(count)).then(|| CountOfEach {
            count: count.number,
            span: number.span.join(parts[each].span),
            ends_clause: parts.get(each + 1).is_none_or(Part::is_break),
        })
    }

    fn ask(self, named: usize, facts: &mut Facts) {
        let puzzle = Puzzle::CountOfEach {
            named: to_u32(named),
            count: self.count,
        };
        facts.push(Value::Puzzle(puzzle), self.span);
    }
}

fn pieces(parts: &[Part]) -> impl Iterator<Item = &[Part]> {
    let pieces = parts.split(|part| part.is(Mark::Comma) || part.is_joiner());
    pieces.filter(|piece| !piece.is_empty())
}

fn numbered_pieces(parts: &[Part]) -> Vec<&[Part]> {
    let is_numbered =
        |piece: &&[Part]| piece.any(Part::is_ordinal) && !piece.any(Part::is_formation);
    pieces(parts).filter(is_numbered).collect()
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
    // The squadrons of `1st and 2nd Hussars, 4 squadrons each` are not what is named.
    let is_uncounted = |&at: &usize| !parts[..at].closes_with(Part::is_count);
    let uncounted = (0..parts.len()).filter(is_uncounted).map(|at| &parts[at]);
    let mut plurals = uncounted.filter(|part| part.has(Term::Plural));
    let word = plurals.find_map(Part::unit_word)?;
    matches!(word, Battalion | Regiment | Squadron).then_some(word)
}

/// Whether a count of whole units is given, and not only of the parts of each.
fn is_counted(parts: &[Part]) -> bool {
    parts.opens_with(Part::is_count) || parts.iter().filter_map(Part::count).any(is_of_whole_units)
}

fn is_of_whole_units(count: Count) -> bool {
    count.spread != Spread::Each && !is_of_parts(count)
}

fn is_of_parts(count: Count) -> bool {
    use UnitWord::{Base, Company, Gun, Squadron};
    matches!(count.of, Some(Squadron | Base | Company | Gun))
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
