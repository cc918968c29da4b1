//! A repair as edits to a text list, which touch only the lines concerned.
//!
//! Each way of writing it is tried by reading the list again, and must give the repaired force.

use std::collections::{BTreeMap, BTreeSet};

use super::resetting::values_of;
use crate::base::diagnostic::Source;
use crate::catalogue::Points;
use crate::error::{Choice, Edit};
use crate::list::Reading;
use crate::list::keys::SettingKey;
use crate::list::spell::{heading, lone_entry};
use crate::list::{self, Options};
use crate::notation::line::without_comment;
use crate::roster::{Entry, Roster, Unit};
use crate::verdict::repair::{Amendment, Fix};

/// The new text of some lines, by their numbers.
type NewLines = BTreeMap<usize, String>;

/// `roster` is what `text` reads as. `None` if no edit gives the repaired force.
pub fn edits_for(fix: &Fix, text: &str, roster: &Roster) -> Option<Vec<Edit>> {
    let reading =
        read(text.to_owned(), roster).filter(|own| own.spans.len() == roster.entries.len())?;
    let wanted = fix.apply(roster);
    let list = List {
        lines: text.lines().collect(),
        source: &reading.source,
        reading: &reading,
    };
    let ways = match &fix.amendment {
        Amendment::Add(entry, beside) => list.additions(entry, *beside),
        Amendment::Replace(changes) => {
            let changes: BTreeMap<usize, &[Entry]> = changes
                .iter()
                .map(|(index, new)| (*index, &new[..]))
                .collect();
            let ways = [Rewriting::Kept, Rewriting::Afresh].into_iter();
            ways.map(|rewriting| list.replacements(&changes, rewriting))
                .collect()
        }
        Amendment::Limit(points) => Vec::from_iter(list.setting(SettingKey::Limit, *points)),
        Amendment::Total(points) => Vec::from_iter(list.setting(SettingKey::Total, *points)),
    };
    let mut choices = ways.into_iter().map(|lines| Choice {
        label: String::new(),
        edits: lines
            .into_iter()
            .map(|(line, text)| Edit { line, text })
            .collect(),
    });
    let gives_force = |choice: &Choice| {
        let again = read(choice.apply(text), roster);
        again.is_some_and(|again| are_same_force(&again.roster, &wanted))
    };
    Some(choices.find(gives_force)?.edits)
}

/// `None` if it has questions.
fn read(text: String, under: &Roster) -> Option<Reading> {
    list::read_text(text, Options::default(), &|_| Ok(under.catalogue.clone()))
        .ok()
        .filter(|reading| reading.stuck.is_empty())
}

/// In any order, since an addition may go at either end.
fn are_same_force(one: &Roster, other: &Roster) -> bool {
    fn units(roster: &Roster) -> Vec<(u32, &Unit, bool, Option<Points>)> {
        let entries = roster.entries.iter();
        let is_allied = |entry: &Entry| roster.contingent(entry.formation).is_some();
        entries
            .map(|own| (own.count, &own.unit, is_allied(own), own.stated_points))
            .collect()
    }
    let mut unmatched = units(one);
    for unit in units(other).into_iter().rev() {
        match unmatched.iter().rposition(|own| *own == unit) {
            Some(place) => drop(unmatched.remove(place)),
            None => return false,
        }
    }
    unmatched.is_empty() && one.header.limit == other.header.limit
}

#[derive(Clone, Copy, PartialEq)]
enum Rewriting {
    /// Where only a count changes, the rest of the line stays as the player wrote it.
    Kept,
    Afresh,
}

struct List<'a> {
    lines: Vec<&'a str>,
    source: &'a Source,
    reading: &'a Reading,
}

fn margin(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn as_comment(line: &str) -> String {
    format!("{}# {}", margin(line), line.trim_start())
}

impl List<'_> {
    fn line(&self, number: usize) -> &str {
        self.lines.get(number - 1).unwrap_or(&"")
    }

    fn lines_of(&self, entry: usize) -> std::ops::RangeInclusive<usize> {
        let span = self.reading.spans[entry];
        self.source.line(span)..=self.source.line(span.after())
    }

    /// The formation that this line is the heading of.
    fn headed_by(&self, line: usize) -> Option<usize> {
        let mut formations = self.reading.roster.formations.iter();
        formations.position(|formation| formation.line == Some(line))
    }

    /// The indentation for an entry that is written on or straight after this line.
    fn margin_at(&self, line: usize) -> &str {
        let mut below = self
            .lines
            .iter()
            .skip(line)
            .filter(|own| !own.trim().is_empty());
        match below.next().filter(|_| self.headed_by(line).is_some()) {
            Some(first_under_it) => margin(first_under_it),
            None => margin(self.line(line)),
        }
    }

    /// A general goes at the top if he can, and troops at the end.
    fn additions(&self, entry: &Entry, beside: Option<usize>) -> Vec<NewLines> {
        let new = lone_entry(entry, &self.reading.roster);
        let after = |line: usize, margin: &str| {
            NewLines::from([(line, format!("{}\n{margin}{new}", self.line(line)))])
        };
        if let Some(beside) = beside {
            let line = *self.lines_of(beside).end();
            return vec![after(line, self.margin_at(line))];
        }
        let last = self.lines.iter().rposition(|line| !line.trim().is_empty());
        let mut ways = vec![after(last.unwrap_or(0) + 1, "")];
        if let Some(top) = self.reading.top.map(|top| self.source.line(top)) {
            ways.push(NewLines::from([(
                top,
                format!("{new}\n{}", self.line(top)),
            )]));
        }
        if !entry.is_troops() {
            ways.reverse();
        }
        ways
    }

    fn replacements(&self, changes: &BTreeMap<usize, &[Entry]>, rewriting: Rewriting) -> NewLines {
        let roster = &self.reading.roster;
        let after = |index: usize| {
            changes
                .get(&index)
                .copied()
                .unwrap_or(&roster.entries[index..=index])
        };
        let all: Vec<usize> = (0..roster.entries.len()).collect();
        let spans = &self.reading.spans;
        let mut edits = NewLines::new();
        for together in all.chunk_by(|&one, &next| spans[one] == spans[next]) {
            if !together.iter().any(|index| changes.contains_key(index)) {
                continue;
            }
            let entries: Vec<&Entry> = together.iter().flat_map(|&index| after(index)).collect();
            let lines = self.lines_of(together[0]);
            let first = *lines.start();
            let recounted = match (together, &entries[..]) {
                (&[old], &[new]) if rewriting == Rewriting::Kept => {
                    recounted(self.line(first), &roster.entries[old], new)
                }
                _ => None,
            };
            if let Some(line) = recounted {
                edits.insert(first, line);
                continue;
            }
            edits.extend(lines.map(|line| (line, as_comment(self.line(line)))));
            edits.extend(self.written(first, &entries).map(|text| (first, text)));
        }
        for line in self.emptied_headings(changes) {
            edits.insert(line, as_comment(self.line(line)));
        }
        edits
    }

    /// The lines of the headings that the changes leave with nothing under them.
    fn emptied_headings(&self, changes: &BTreeMap<usize, &[Entry]>) -> Vec<usize> {
        let roster = &self.reading.roster;
        let above = |index: usize| roster.chain(roster.entries[index].formation);
        let stays = |index: &usize| changes.get(index).is_none_or(|new| !new.is_empty());
        let staying = (0..roster.entries.len()).filter(stays);
        let held: BTreeSet<usize> = staying.flat_map(above).collect();
        let touched = changes.keys().copied().flat_map(above);
        let emptied = touched.filter(|formation| !held.contains(formation));
        emptied
            .filter_map(|formation| roster.formations[formation].line)
            .collect()
    }

    /// A line written afresh for these entries, with its comment. `None` if nothing is left of it.
    fn written(&self, line: usize, entries: &[&Entry]) -> Option<String> {
        let roster = &self.reading.roster;
        let old = self.line(line);
        let mut lines = Vec::new();
        if let Some(formation) = self.headed_by(line) {
            lines.push(format!("{}{}:", margin(old), heading(formation, roster)));
        }
        let margin = self.margin_at(line);
        lines.extend(
            entries
                .iter()
                .map(|entry| format!("{margin}{}", lone_entry(entry, roster))),
        );
        *lines.first_mut()? += &old[without_comment(old).len()..];
        Some(lines.join("\n"))
    }

    fn setting(&self, key: SettingKey, points: Points) -> Option<NewLines> {
        let text = &self.source.text;
        let value = values_of(key, text).pop()?;
        let line = self.source.line(value);
        let mut changed = text.clone();
        changed.replace_range(value.start..value.end, &points.to_string());
        let changed = changed.lines().nth(line - 1)?.to_owned();
        Some(NewLines::from([(line, changed)]))
    }
}

/// The line with its new count, if that is all that changes and the old one stands there only once.
fn recounted(line: &str, old: &Entry, new: &Entry) -> Option<String> {
    if old.unit != new.unit {
        return None;
    }
    let count = old.count.to_string();
    let stands_alone = |&(at, _): &(usize, &str)| {
        let after = &line[at + count.len()..];
        let ends_number =
            after.starts_with(['x', 'X']) || !after.starts_with(char::is_alphanumeric);
        ends_number && !line[..at].ends_with(|c: char| c.is_ascii_digit())
    };
    let mut places = without_comment(line)
        .match_indices(&count)
        .filter(stands_alone);
    let (at, _) = places.next()?;
    if places.next().is_some() {
        return None;
    }
    Some(format!(
        "{}{}{}",
        &line[..at],
        new.count,
        &line[at + count.len()..]
    ))
}
