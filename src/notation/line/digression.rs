//! A remark or an `including` within an entry, which is read as one fact.

use std::cmp::Reverse;
use std::ops::Range;

use super::clause::Clause;
use super::part::{Part, Role};
use super::parts::Parts;
use super::wording::Wording;
use crate::catalogue::Term;
use crate::notation::facts::{Puzzle, Value};

/// Parts within an entry that are to be read as one fact.
struct Digression {
    range: Range<usize>,
    value: Value,
}

/// `prose` and `plain` are the wording's clauses.
pub fn collapse_digressions(prose: &[Clause], plain: &[Clause], wording: &mut Wording) {
    let remarks = prose.iter().map(|clause| remark(clause, wording));
    let inclusions = plain
        .iter()
        .filter_map(|clause| inclusion(clause, &wording.parts));
    let mut digressions: Vec<Digression> = remarks.chain(inclusions).collect();
    // The last goes first, so that the ranges of the others stay true.
    digressions.sort_by_cached_key(|digression| Reverse(digression.range.start));
    for digression in digressions {
        collapse(digression, wording);
    }
}

/// A prose clause is passed over, unless it may change the price.
fn remark(clause: &Clause, wording: &Wording) -> Digression {
    // In place of the name, as in `Still to paint: 24 hussars`, it may mean that they are not bought.
    let is_the_name = clause.is_first && wording.has_colon() && !wording.ends_with_colon;
    let value = if is_the_name || clause.of(&wording.parts).any(bears_on_price) {
        Value::Puzzle(Puzzle::Unclear)
    } else {
        Value::Harmless
    };
    Digression {
        range: clause.range.clone(),
        value,
    }
}

/// The parts from `including` to the end of its clause, and what they come to.
fn inclusion(clause: &Clause, line: &[Part]) -> Option<Digression> {
    let start = clause
        .range
        .clone()
        .find(|&at| line[at].has(Term::Including))?;
    let included = &line[start + 1..clause.range.end];
    // Pickets, ADCs and bodyguards are bought the same way, whatever word brings them in.
    if included.any(is_bought_with_unit)
        && included.all(|part| is_bought_with_unit(part) || is_staff_figures(part))
    {
        return None;
    }
    let value = if included.all(is_staff_figures) {
        Value::StaffFigures
    } else if included.any(|part| is_other_unit(part) || is_bought_with_unit(part)) {
        Value::Puzzle(Puzzle::Unclear)
    } else {
        let has_troops = included.any(Part::is_troop_or_unit_word);
        Value::Included { has_troops }
    };
    Some(Digression {
        range: start..clause.range.end,
        value,
    })
}

/// Any part of `2 officers and drummer`.
fn is_staff_figures(part: &Part) -> bool {
    part.value() == Some(Value::StaffFigures) || part.has(Term::StaffFigures) || part.is_joiner()
}

/// Pickets, or a number of ADCs, bodyguards or orders.
fn is_bought_with_unit(part: &Part) -> bool {
    matches!(part.value(), Some(Value::Pickets(_) | Value::Staff(..))) || part.has(Term::Pickets)
}

fn is_other_unit(part: &Part) -> bool {
    part.is_unit_word() && !part.has(Term::Company)
        || part.is_guns()
        || part.is_class()
        || part.has(Term::Rifle)
        || part.is_cavalry_type() && !part.has(Term::FootOrHorse)
}

/// Puts one part in place of all those of the digression.
fn collapse(Digression { range, value }: Digression, wording: &mut Wording) {
    if let Some(divider) = &mut wording.divider
        && *divider >= range.end
    {
        *divider -= range.len() - 1;
    }
    let part = Part {
        role: Role::Fact(value),
        span: wording.parts[range.clone()].span(),
    };
    wording.parts.splice(range, [part]);
}

fn bears_on_price(part: &Part) -> bool {
    part.is_amount()
        || part.is_role()
        || part.changes_a_unit()
        || part.has_any(&[Term::Absent, Term::Denial, Term::VagueGrade])
}
