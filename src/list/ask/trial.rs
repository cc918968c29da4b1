//! Tries a choice by reading the list again with it taken.
//!
//! This shows whether the choice settles its question, and which other prices it would change.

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
/// A list of longer lines counts as so many lines of this length, in bytes.
const USUAL_LINE: usize = 80;

/// Reads an edited text, with the options and rules of the first reading.
pub type ReadAgain<'a> = &'a dyn Fn(String) -> Option<(Source, Reading)>;

pub struct Trials<'a> {
    source: &'a Source,
    read_again: ReadAgain<'a>,
    /// The points on each line that was read and is not asked about.
    points: BTreeMap<usize, Points>,
    lines_left: usize,
}

/// What taking a choice would do.
#[derive(Default)]
pub struct Effect {
    /// The question's lines that would be asked the same thing again.
    pub unsettled: BTreeSet<usize>,
    /// Most of the question's lines would turn into something that cannot be bought.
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

    /// Tries a choice for the question of this `topic` and these `lines`.
    pub fn run(&mut self, choice: &Choice, topic: Topic, lines: &[usize]) -> Effect {
        let usual_lines = self.source.text.len() / USUAL_LINE;
        let cost = self.source.line_count().max(usual_lines);
        let Some(lines_left) = self.lines_left.checked_sub(cost) else {
            return Effect::default();
        };
        self.lines_left = lines_left;
        let Some((source, reading)) = (self.read_again)(choice.apply(&self.source.text)) else {
            return Effect {
                unsettled: lines.iter().copied().collect(),
                ..Effect::default()
            };
        };
        let original_lines = original_lines(choice, self.source.line_count());
        let original = |line: usize| original_lines.get(line - 1).copied().unwrap_or(line);
        let mut effect = Effect::default();
        let mut absurd = 0;
        let mut stuck_lines = BTreeSet::new();
        for stuck in &reading.stuck {
            let line = original(source.line(stuck.line));
            let is_first = stuck_lines.insert(line);
            if lines.binary_search(&line).is_err() {
                continue;
            }
            let mut topics = stuck.doubts.iter().map(|doubt| Topic::of(&doubt.cause));
            if topics.any(|own| own == topic) {
                effect.unsettled.insert(line);
            }
            if is_first && is_absurd(&stuck.doubts[0].cause) {
                absurd += 1;
            }
        }
        effect.is_absurd = 2 * absurd > lines.len();
        let after = points_by_line(&reading, original);
        for (line, points) in &self.points {
            if after.get(line) != Some(points) || stuck_lines.contains(line) {
                effect.changed.insert(*line);
            }
        }
        effect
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

/// The points on each line, under the number that it had in the `original` list.
fn points_by_line(reading: &Reading, original: impl Fn(usize) -> usize) -> BTreeMap<usize, Points> {
    let roster = &reading.roster;
    let mut points = BTreeMap::new();
    for entry in &roster.entries {
        let own = price(&entry.unit, &roster.catalogue).each * Points::from(entry.count);
        *points.entry(original(entry.line.unwrap_or(1))).or_default() += own;
    }
    points
}

/// For each line of the edited list, the line that it was or came from.
fn original_lines(choice: &Choice, line_count: usize) -> Vec<usize> {
    let mut edits = choice.edits.iter().peekable();
    let mut original_lines = Vec::with_capacity(line_count);
    for line in 1..=line_count {
        let edit = edits.next_if(|edit| edit.line == line);
        let added = edit.map_or(0, |edit| edit.text.matches('\n').count());
        original_lines.extend(std::iter::repeat_n(line, 1 + added));
    }
    original_lines
}
