//! Tries a choice by reading the list again with it taken.
//!
//! That is how every choice is known to settle its question, and how the entries are found whose
//! price hangs on one.

use std::collections::{BTreeMap, BTreeSet};

use super::topic::Topic;
use crate::base::diagnostic::{Code, Source};
use crate::catalogue::Points;
use crate::error::Choice;
use crate::list::doubt::Cause;
use crate::list::reading::Reading;
use crate::price::price;

/// How many lines all the trials of one list may read. Past it, choices are offered untried.
///
/// A list of 300 lines gets 200 trials, which is enough for some forty questions.
const BUDGET: usize = 60_000;

pub type ReadAgain<'a> = &'a dyn Fn(String) -> Option<(Source, Reading)>;

pub struct Trials<'a> {
    source: &'a Source,
    read_again: ReadAgain<'a>,
    /// The points on each line that was read and is not asked about.
    points: BTreeMap<usize, Points>,
    lines_left: usize,
}

#[derive(Default)]
pub struct Outcome {
    /// The question's lines that would be asked the same thing again.
    pub unsettled: BTreeSet<usize>,
    /// Most of its lines would turn into something that cannot be bought.
    pub is_absurd: bool,
    /// Other lines whose price it changes.
    pub changed: BTreeSet<usize>,
}

impl<'a> Trials<'a> {
    pub fn new(
        source: &'a Source,
        reading: &Reading,
        asked: &BTreeSet<usize>,
        read_again: ReadAgain<'a>,
    ) -> Trials<'a> {
        let mut points = points_by_line(reading, |line| line);
        points.retain(|line, _| !asked.contains(line));
        Trials {
            source,
            read_again,
            points,
            lines_left: BUDGET,
        }
    }

    pub fn run(&mut self, choice: &Choice, topic: Topic, lines: &[usize]) -> Outcome {
        let Some(lines_left) = self.lines_left.checked_sub(self.source.line_count()) else {
            return Outcome::default();
        };
        self.lines_left = lines_left;
        let Some((source, reading)) = (self.read_again)(choice.apply(&self.source.text)) else {
            return Outcome {
                unsettled: lines.iter().copied().collect(),
                ..Outcome::default()
            };
        };
        let origins = origins(choice, self.source.line_count());
        let origin = |line: usize| origins.get(line - 1).copied().unwrap_or(line);
        let mut outcome = Outcome::default();
        let mut absurd = 0;
        let mut stuck_lines = BTreeSet::new();
        for stuck in &reading.stuck {
            let line = origin(source.line(stuck.line));
            let is_first = stuck_lines.insert(line);
            if lines.binary_search(&line).is_err() {
                continue;
            }
            if stuck
                .doubts
                .iter()
                .any(|doubt| Topic::of(&doubt.cause) == topic)
            {
                outcome.unsettled.insert(line);
            }
            absurd += usize::from(is_first && is_absurd(&stuck.doubts[0].cause));
        }
        outcome.is_absurd = 2 * absurd > lines.len();
        let after = points_by_line(&reading, origin);
        let has_changed = |(line, points): &(&usize, &Points)| {
            after.get(line) != Some(points) || stuck_lines.contains(line)
        };
        outcome.changed = self
            .points
            .iter()
            .filter(has_changed)
            .map(|(line, _)| *line)
            .collect();
        outcome
    }
}

fn is_absurd(cause: &Cause) -> bool {
    matches!(
        cause,
        Cause::Conflict { .. }
            | Cause::Misplaced(_)
            | Cause::Mistake {
                code: Code::OutOfRange | Code::Conflict,
                ..
            }
    )
}

fn points_by_line(reading: &Reading, origin: impl Fn(usize) -> usize) -> BTreeMap<usize, Points> {
    let roster = &reading.roster;
    let mut points = BTreeMap::new();
    for entry in &roster.entries {
        let own = price(&entry.unit, &roster.catalogue).each * Points::from(entry.count);
        *points.entry(origin(entry.line.unwrap_or(1))).or_default() += own;
    }
    points
}

/// For each line of the edited list, the line that it was or came from.
fn origins(choice: &Choice, line_count: usize) -> Vec<usize> {
    let mut edits = choice.edits.iter().peekable();
    let mut origins = Vec::with_capacity(line_count);
    for line in 1..=line_count {
        let added = edits
            .next_if(|edit| edit.line == line)
            .map_or(0, |edit| edit.text.matches('\n').count());
        origins.extend(std::iter::repeat_n(line, 1 + added));
    }
    origins
}
