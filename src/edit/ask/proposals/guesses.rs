//! Proposals for a guess. Accepting one writes out plainly what it bought.

use super::{Doubted, Proposal};
use crate::base::diagnostic::Span;
use crate::edit::lines::{instead_of, title};
use crate::edit::splice::Splice;
use crate::list::builder::{Record, TakenFor};
use crate::list::spell::{heading, plain_entry};
use crate::notation::line::Part;
use crate::plain::Why;
use crate::roster::{Entry, Origin};

impl Doubted<'_> {
    pub(super) fn guesses(
        &self,
        record: &Record,
        why: Why,
        is_always_asked: bool,
    ) -> Vec<Proposal> {
        let accepted = |label| Proposal::new(label, self.accepted(record, why));
        let as_heading = || Proposal::replacing("a heading", self.line, self.heading_of(record));
        match why {
            Why::Sum { .. } if is_always_asked => vec![as_heading(), accepted("a unit of its own")],
            Why::Sum { .. } => vec![accepted("accept"), as_heading()],
            Why::NothingBought if record.unbought.is_some() => {
                [vec![accepted("accept")], self.commander()].concat()
            }
            _ => vec![accepted("accept")],
        }
    }

    pub(super) fn bought(&self, record: &Record) -> &[Entry] {
        &self.reading.roster.entries[record.entries.clone()]
    }

    fn accepted(&self, record: &Record, why: Why) -> Vec<Splice> {
        let roster = &self.reading.roster;
        let mut lines: Vec<String> = self
            .bought(record)
            .iter()
            .map(|entry| plain_entry(entry, roster))
            .collect();
        let mut splices = Vec::new();
        match &record.taken_for {
            TakenFor::Title => {
                let name = roster.header.name.as_deref().unwrap_or_default();
                lines.push(title(self.line, name, self.reading));
            }
            TakenFor::Heading { .. } if why == Why::NothingUnderIt => {}
            TakenFor::Heading { formation, .. } => {
                let new = heading(*formation, roster);
                if !self.has_troop_words_of(&new) {
                    splices.extend(
                        self.heirs_of(record)
                            .flat_map(|heir| self.written_out(heir, 1)),
                    );
                }
                lines.insert(0, format!("{new}:"));
            }
            TakenFor::Purchase { .. } => splices.extend(self.colon_for_heading_above()),
        }
        splices.extend(instead_of(record, lines, self.reading));
        splices
    }

    fn heading_of(&self, record: &Record) -> String {
        let name = self
            .bought(record)
            .first()
            .and_then(|entry| entry.name.as_deref());
        format!("{}:", name.unwrap_or("Troops"))
    }

    /// The lines below this one, as far as the end of its formation.
    pub(super) fn records_below(&self, depth: usize) -> impl Iterator<Item = &Record> {
        let records = &self.reading.records;
        let first = records.partition_point(|own| own.span.start <= self.line.start);
        records[first..]
            .iter()
            .take_while(move |own| own.depth > depth)
    }

    /// Whether a heading's `new` words give its units all that its old ones did.
    fn has_troop_words_of(&self, new: &str) -> bool {
        let old = self.reader().loose_parts(self.line);
        let is_kept =
            |word: &Part| !new.starts_with('"') && new.contains(self.undressed(word.span));
        old.iter().filter(|part| part.is_troop_word()).all(is_kept)
    }

    /// The lines that took a fact from a heading.
    fn heirs_of(&self, heading: &Record) -> impl Iterator<Item = &Record> {
        let is_heir = |record: &&Record| {
            let mut assumptions = self
                .bought(record)
                .iter()
                .flat_map(|entry| &entry.assumptions);
            matches!(record.taken_for, TakenFor::Purchase { .. })
                && assumptions.any(|assumed| assumed.origin == Origin::Heading)
        };
        self.records_below(heading.depth).filter(is_heir)
    }

    /// `20th Jägers` is a heading over `1st Battalion`, but not over a line that stands by itself.
    fn colon_for_heading_above(&self) -> Option<Splice> {
        let records = &self.reading.records;
        let above =
            records[..records.partition_point(|own| own.span.start < self.line.start)].last()?;
        let wording = self.reader().wording(above.span);
        let is_a_guess = self
            .reading
            .stuck
            .binary_search_by_key(&above.span, |stuck| stuck.line)
            .is_ok();
        let needs_colon = matches!(above.taken_for, TakenFor::Heading { .. })
            && above.cells.is_empty()
            && wording.any(Part::is_troop_or_unit_word)
            && !wording.ends_with_colon;
        (needs_colon && !is_a_guess).then(|| Splice::append(above.span, ":"))
    }

    /// Writes out so many `times` what a line bought.
    pub(super) fn written_out(&self, record: &Record, times: u32) -> Vec<Splice> {
        let line = |entry: &Entry| {
            let count = entry.count.saturating_mul(times);
            plain_entry(
                &Entry {
                    count,
                    ..entry.clone()
                },
                &self.reading.roster,
            )
        };
        let lines = self.bought(record).iter().map(line).collect();
        instead_of(record, lines, self.reading)
    }

    /// A named commander lacks a rating, and a role too unless a heading gives him one.
    fn commander(&self) -> Vec<Proposal> {
        let words = self.line.text(self.text).trim_end_matches([':', ' ']);
        let buying = |word: &str| {
            let added = Splice::append(Span::of(words, self.text), format!(" ({word})"));
            Proposal::new("buy him", [added])
        };
        [
            "average",
            "general of brigade",
            "general of division",
            "CinC",
        ]
        .map(buying)
        .into()
    }
}
