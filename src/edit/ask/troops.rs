//! Whether some words hold troops, which a choice should not drop lightly.

use super::Asker;
use crate::base::diagnostic::Span;
use crate::catalogue::Term;
use crate::list::keys::is_meant_as_setting;
use crate::notation::doubt::{Cause, Stuck};
use crate::notation::facts::{Puzzle, Value};
use crate::notation::habit::MOST_UNITS;
use crate::notation::line::{Part, Parts, Reader};

impl Asker<'_> {
    /// Whether `words`, which are all or part of a stuck line, give a size or a count of troops.
    pub fn has_troops(&self, stuck: &Stuck, words: Span) -> bool {
        // Only a text list has choices, and so any need to know.
        let Some(text) = self
            .reading
            .undressed
            .as_ref()
            .filter(|_| !stuck.is_setting)
        else {
            return false;
        };
        if stuck.doubts[0].cause == Cause::Puzzle(Puzzle::AnotherPurchase) {
            return true;
        }
        let line = self.source.line_around(stuck.line);
        let catalogue = &self.reading.roster.catalogue;
        let parts = Reader { text, catalogue }.loose_parts(words);
        let is_range = |part: &Part| part.value() == Some(Value::Puzzle(Puzzle::NotWhole));
        let has_number = parts.any(|part| part.is_amount() || is_range(part));
        // The 24 of `4th Dgns 24` is a size, but the 12 of `Turns: 12` need not be.
        let is_size = |figures: u32| figures > MOST_UNITS && figures <= catalogue.most_figures();
        let is_sized_name = stuck.doubts[0].cause == Cause::OnlyAName
            && parts.any(|part| part.possible_figures().is_some_and(is_size));
        let is_an_entry = words == stuck.line && (!stuck.is_remark() || is_sized_name);
        let is_troops =
            is_an_entry || parts.any(|part| part.is_troop_or_unit_word() || part.is_size());
        let is_summary = parts.has(Term::Total) && stuck.is_remark()
            || is_meant_as_setting(line.text(text).trim());
        // A battalion's light company is in its price.
        let is_part_of_unit = words != stuck.line && parts.has(Term::Company);
        is_troops && !is_part_of_unit && has_number && !is_summary
    }
}
