//! Words that look like a unit's, but may be about something else. The resolver asks about them
//! if they turn out to bear on its price.

use super::Reader;
use super::clause::{Clause, clauses, first_clause};
use super::part::Part;
use super::parts::Parts;
use super::wording::Wording;
use crate::base::diagnostic::Span;
use crate::catalogue::Term;

/// Up to this many companies are part of a battalion, and not all of it.
const FEW_COMPANIES: u32 = 3;

/// A clause about one part of the unit: the end of `36 line, 1 light company`.
pub fn part_of_unit(parts: &[Part]) -> Option<Span> {
    let is_about_part = |clause: &Clause| {
        let own = clause.of(parts);
        let follows_unit = clause.is_bracketed || parts[..clause.range.start].any(Part::is_amount);
        let is_few = own
            .iter()
            .filter_map(Part::count)
            .any(|count| count.number <= FEW_COMPANIES);
        let is_part = |part: &Part| match part.has(Term::Plural) {
            true => part.has(Term::Company) && is_few,
            false => part.has_any(&[Term::Company, Term::Squadron, Term::Troop]),
        };
        follows_unit
            && own.any(is_part)
            && own.any(Part::changes_a_unit)
            && !own.any(Part::may_be_size)
    };
    let clause = clauses(parts).into_iter().skip(1).find(is_about_part)?;
    Some(clause.of(parts).span())
}

impl Reader<'_> {
    /// What a line is about, if its troop word only describes that: `2 line colonels`,
    /// `6 infantry markers`, `Front line: Col. Hill`.
    pub(super) fn other_subject(&self, wording: &Wording) -> Option<Span> {
        if wording.any(|part| part.is_ordinal() || part.is_unit_word() || part.is_guns()) {
            return None;
        }
        let mut troop_words = wording.parts.iter().filter(|part| part.is_troop_word());
        let is_position =
            !wording.any(Part::is_amount) && troop_words.all(|part| part.has(Term::Line));
        let description = wording.description();
        if is_position && wording.divider.is_some() && description.any(Part::is_title) {
            return Some(description.span());
        }
        let clause = first_clause(description);
        let last_troops = clause.iter().rposition(Part::is_troop_word)?;
        let subject = &clause[last_troops + 1..];
        let is_other_noun = |part: &Part| {
            let is_ordinary = self.is_lowercase(part) || self.written(part).ends_with('s');
            part.is_title() || part.is_unknown() && is_ordinary
        };
        let is_adjective = !clause[last_troops].has(Term::Plural) && !subject.has(Term::Of);
        (is_adjective && clause.opens_with(Part::is_amount) && subject.closes_with(is_other_noun))
            .then(|| subject.span())
    }
}
