//! What becomes of the words of one old line: as few of them change as will do.

use super::lines::{instead_of, labels_on};
use super::splice::Splice;
use crate::base::diagnostic::Span;
use crate::base::text::are_same_words;
use crate::catalogue::{Term, TermSet};
use crate::list::Reading;
use crate::list::builder::Record;
use crate::list::spell::{entry_name, heading_line, in_braces, plain_entry, quoted, value};
use crate::plain::EMPTY;
use crate::roster::{Entry, Label, Member, Placed, Roster, put_label};

/// A line of the old list, and the roster that the list is to become.
pub struct OldLine<'a> {
    pub record: &'a Record,
    pub reading: &'a Reading,
    pub new: &'a Roster,
}

impl OldLine<'_> {
    /// Changes only counts and names. `None` if more has changed, or if the line's `members` no
    /// longer stand together. `from_here` is the new outline from the first of them on.
    pub fn touched_up(&self, members: &[Member], from_here: &[Placed]) -> Option<Vec<Splice>> {
        let mut splices = Vec::new();
        for (at, &was) in members.iter().enumerate() {
            let placed = from_here.get(at).filter(|own| own.was == Some(was))?;
            splices.extend(self.member(was, placed.member)?);
        }
        Some(splices)
    }

    fn member(&self, was: Member, now: Member) -> Option<Vec<Splice>> {
        let old = &self.reading.roster;
        match (was, now) {
            (Member::Entry(was), Member::Entry(now)) => {
                self.entry(&old.entries[was], &self.new.entries[now])
            }
            (Member::Formation(was), Member::Formation(now)) => {
                let (old, new) = (&old.formations[was], &self.new.formations[now]);
                let was_empty = self.record.span.text(self.reading.words()).ends_with(EMPTY);
                let is_filled = was_empty && !self.new.is_empty(now);
                if is_filled || old.allied != new.allied || old.nation != new.nation {
                    return None;
                }
                match old.name == new.name {
                    true => Some(Vec::new()),
                    false => Some(vec![self.rename(&old.name, value(&new.name))?]),
                }
            }
            _ => None,
        }
    }

    fn entry(&self, old: &Entry, new: &Entry) -> Option<Vec<Splice>> {
        let loses_name = old.name.is_some() && new.name.is_none();
        if !old.is_like(new) || old.nation != new.nation || loses_name {
            return None;
        }
        let mut splices = Vec::new();
        if old.count != new.count {
            // `2 bns` would become `1 bns`, which is a guess.
            if new.count == 1 && self.speaks_of_several_units() {
                return None;
            }
            splices.push(self.swap(&old.count.to_string(), new.count.to_string())?);
        }
        if old.name != new.name {
            splices.push(self.rename(old.name.as_deref()?, entry_name(new, &self.new.catalogue))?);
        }
        Some(splices)
    }

    fn speaks_of_several_units(&self) -> bool {
        let words = self.record.span.text(self.reading.words());
        let mut meanings = self.new.catalogue.vocabulary.word_by_word(words);
        meanings.any(|word| word.has(Term::Plural) && word.terms.meets(TermSet::UNITS))
    }

    fn rename(&self, old: &str, new: String) -> Option<Splice> {
        self.swap(&quoted(old), new.clone())
            .or_else(|| self.swap(old, new))
    }

    /// Replaces a name or a number, if it stands in the line only once.
    fn swap(&self, old: &str, new: String) -> Option<Splice> {
        let text = self.reading.words();
        let words = self.record.span.text(text);
        let stands_alone = |&(at, _): &(usize, &str)| {
            let after = &words[at + old.len()..];
            let is_ended =
                after.starts_with(['x', 'X']) || !after.starts_with(char::is_alphanumeric);
            is_ended && !words[..at].ends_with(|c: char| c.is_ascii_digit())
        };
        let mut places = words.match_indices(old).filter(stands_alone);
        let (_, only) = places.next().filter(|_| places.next().is_none())?;
        Some(Splice::Replace(Span::of(only, text), new))
    }

    /// Spells out one member in place of the line's words. They are kept as a comment if the player
    /// did not ask for this, or if they may say more than was read.
    pub fn afresh(&self, now: Member, is_unasked: bool) -> Vec<Splice> {
        let Reading { source, roster, .. } = self.reading;
        let line = Some(source.line(self.record.span));
        let has_note = roster.notes.iter().any(|note| note.line == line);
        let old = &roster.entries[self.record.entries.clone()];
        let has_own_points = old.iter().any(|entry| entry.stated_points.is_some());
        let keeps_old_words =
            is_unasked || has_note || has_own_points || self.reading.is_guess(self.record);
        let mut splices = instead_of(self.record, vec![words(now, self.new)], self.reading);
        splices.retain(|own| keeps_old_words || !matches!(own, Splice::KeepAsComment(_)));
        splices
    }

    /// Leaves the line with the labels that a member should have, besides those of its headings.
    pub fn relabelled(&self, now: Member) -> Splice {
        let source = &self.reading.source;
        let lines = source.lines_of(self.record.span);
        let written: Vec<Label> = lines
            .flat_map(|line| labels_on(line.text(&source.text)))
            .collect();
        Splice::Labels(self.record.span, own_labels(now, &written, self.new))
    }
}

fn words(member: Member, roster: &Roster) -> String {
    match member {
        Member::Entry(index) => plain_entry(&roster.entries[index], roster),
        Member::Formation(index) => heading_line(index, roster),
    }
}

/// The line for a member that has none yet.
pub fn new_line(member: Member, roster: &Roster) -> String {
    match &own_labels(member, &[], roster)[..] {
        [] => words(member, roster),
        labels => format!("{} {}", words(member, roster), in_braces(labels)),
    }
}

/// The labels to put on a member's line, which has some `written` on it already.
fn own_labels(member: Member, written: &[Label], roster: &Roster) -> Vec<Label> {
    let wanted = match member {
        Member::Entry(index) => &roster.entries[index].labels,
        Member::Formation(index) => &roster.formations[index].labels,
    };
    let mut given = roster.labels_under(roster.parent(member));
    let mut labels = Vec::new();
    for old in written {
        put_label(&mut given, old.clone());
        let has_its_heading = |own: &Label| are_same_words(&own.heading, &old.heading);
        if !wanted.iter().any(has_its_heading) {
            let value = "".into();
            labels.push(Label {
                value,
                ..old.clone()
            });
        }
    }
    labels.extend(wanted.iter().filter(|own| !given.contains(own)).cloned());
    labels
}
