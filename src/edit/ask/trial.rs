//! Tries a choice by reading the list again with it taken.
//!
//! This shows whether the choice settles its question, what its lines then buy, and which other
//! prices it would change.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::group::Group;
use crate::base::diagnostic::{Code, Source};
use crate::catalogue::Points;
use crate::error::Edit;
use crate::list::Reading;
use crate::list::keys::SettingKey;
use crate::notation::doubt::{Cause, Stuck};
use crate::notation::message::Topic;
use crate::price::what_is_bought;
use crate::roster::Entry;

/// How many lines the trials of one whole list may read, and those of its excerpts as many again.
/// Past that, choices are offered untried.
///
/// A list of 300 lines gets 200 trials, which is enough for some forty questions.
const BUDGET: usize = 60_000;
/// A list of longer lines counts as so many lines of this length, in bytes.
const USUAL_LINE: usize = 80;
/// An excerpt has so many lines on either side of one that is asked about.
const NEIGHBOURS: usize = 4;

/// The settings that bear on prices wherever they stand.
const BINDING: [SettingKey; 3] = [SettingKey::Nation, SettingKey::Rules, SettingKey::Scale];

/// Reads an edited text, with the options and rules of the first reading.
pub type ReadAgain<'a> = &'a dyn Fn(String) -> Option<Reading>;

pub struct Trials<'a> {
    source: &'a Source,
    reading: &'a Reading,
    read_again: ReadAgain<'a>,
    /// The points on each line that was read and is not asked about.
    points: BTreeMap<usize, Points>,
    left_for_whole: usize,
    left_for_excerpts: usize,
    /// The excerpt for each line that has needed one. `None` if it does not read as the whole does.
    excerpts: HashMap<usize, Option<Vec<usize>>>,
}

/// What taking a choice would do.
#[derive(Default)]
pub struct Effect {
    /// The question's lines that would be asked the same thing again.
    pub unsettled: BTreeSet<usize>,
    /// Most of the question's lines would turn into something that cannot be bought.
    pub is_absurd: bool,
    pub left: Left,
    /// What its lines would buy, in words, if they would buy anything.
    pub bought: Option<String>,
    /// Other lines whose price it changes.
    pub changed: BTreeSet<usize>,
}

/// The worst that a question's lines would be left with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Left {
    Nothing,
    Guess,
    MissingFact,
    #[default]
    Untried,
    Doubt,
}

impl Left {
    pub fn is_question(self) -> bool {
        matches!(self, Left::MissingFact | Left::Doubt)
    }
}

impl<'a> Trials<'a> {
    pub fn new(
        reading: &'a Reading,
        asked: &BTreeSet<usize>,
        read_again: ReadAgain<'a>,
    ) -> Trials<'a> {
        let mut points = reading.roster.points_by_line(|line| line);
        points.retain(|line, _| !asked.contains(line));
        Trials {
            source: &reading.source,
            reading,
            read_again,
            points,
            left_for_whole: BUDGET,
            left_for_excerpts: BUDGET,
            excerpts: HashMap::new(),
        }
    }

    /// A line that is singled out is tried among a few others, so that a long list is no slower.
    pub fn run(&mut self, edits: &[Edit], group: &Group) -> Effect {
        let cost = self
            .source
            .line_count()
            .max(self.source.text.len() / USUAL_LINE);
        if (group.is_singled_out || cost > self.left_for_whole)
            && let Some(effect) = self.run_on_excerpt(edits, group)
        {
            return effect;
        }
        let Some(left) = self.left_for_whole.checked_sub(cost) else {
            return Effect::default();
        };
        self.left_for_whole = left;
        let all: Vec<usize> = (1..=self.source.line_count()).collect();
        self.effect(edits, group, &all)
    }

    fn run_on_excerpt(&mut self, edits: &[Edit], group: &Group) -> Option<Effect> {
        if group.stuck.len() > 1 || self.left_for_excerpts == 0 {
            return None;
        }
        let first = *group.lines.first()?;
        if !self.excerpts.contains_key(&first) {
            self.excerpts.insert(first, self.excerpt(group));
        }
        let kept = self.excerpts[&first].as_deref()?;
        self.left_for_excerpts = self.left_for_excerpts.saturating_sub(kept.len());
        let has_all = edits
            .iter()
            .all(|edit| kept.binary_search(&edit.line).is_ok());
        has_all.then(|| self.effect(edits, group, kept))
    }

    /// The lines that bear on a question's, if they read by themselves as they do in the whole.
    fn excerpt(&self, group: &Group) -> Option<Vec<usize>> {
        let count = self.source.line_count();
        let top = self.reading.top.map_or(1, |top| self.source.line(top));
        let around =
            |line: usize| line.saturating_sub(NEIGHBOURS).max(1)..=count.min(line + NEIGHBOURS);
        let mut kept: BTreeSet<usize> = (1..=top).chain(around(count)).collect();
        kept.extend(group.lines.iter().copied().flat_map(around));
        kept.extend(&group.stuck[0].under);
        let binding = self
            .reading
            .settings
            .iter()
            .filter(|own| BINDING.contains(&own.key));
        kept.extend(binding.map(|own| self.source.line(own.value)));
        let kept: Vec<usize> = kept.into_iter().collect();
        let unedited = self.effect(&[], group, &kept);
        (!unedited.unsettled.is_empty() && unedited.changed.is_empty()).then_some(kept)
    }

    /// The `kept` lines with their edits, and for each line of that, the line that it came from.
    fn edited(&self, edits: &[Edit], kept: &[usize]) -> (String, Vec<usize>) {
        let mut edits = edits.iter().peekable();
        let mut text = String::new();
        let mut original_lines = Vec::with_capacity(kept.len());
        for &line in kept {
            let own = match edits.next_if(|edit| edit.line == line) {
                Some(edit) => &edit.text,
                None => self.source.line_at(line - 1).text(&self.source.text),
            };
            original_lines.extend(own.split('\n').map(|_| line));
            text += own;
            text.push('\n');
        }
        (text, original_lines)
    }

    fn effect(&self, edits: &[Edit], group: &Group, kept: &[usize]) -> Effect {
        let (text, original_lines) = self.edited(edits, kept);
        let Some(reading) = (self.read_again)(text) else {
            return Effect {
                unsettled: group.lines.iter().copied().collect(),
                left: Left::Doubt,
                ..Effect::default()
            };
        };
        let source = &reading.source;
        let original = |line: usize| original_lines.get(line - 1).copied().unwrap_or(line);
        let is_own = |line: usize| group.lines.binary_search(&original(line)).is_ok();
        // A choice for a heading may rewrite the lines below it.
        let is_edited_below = |line: usize| {
            let is_edited = edits
                .binary_search_by_key(&original(line), |edit| edit.line)
                .is_ok();
            is_edited && group.lines.first() < Some(&original(line))
        };
        let is_own_entry = |entry: &&Entry| {
            entry
                .line
                .is_some_and(|line| is_own(line) || is_edited_below(line))
        };
        let bought: Vec<&Entry> = reading.roster.entries.iter().filter(is_own_entry).collect();
        let has_guess = reading
            .roster
            .guesses
            .iter()
            .any(|guess| is_own(guess.line));
        let mut effect = Effect {
            left: if has_guess {
                Left::Guess
            } else {
                Left::Nothing
            },
            bought: (!bought.is_empty())
                .then(|| what_is_bought(&bought, &reading.roster.catalogue)),
            ..Effect::default()
        };
        let mut absurd = BTreeSet::new();
        for stuck in reading
            .stuck
            .iter()
            .filter(|stuck| is_own(source.line(stuck.line)))
        {
            let line = original(source.line(stuck.line));
            if stuck
                .doubts
                .iter()
                .any(|doubt| Topic::of(doubt, &reading.roster.catalogue) == group.topic)
            {
                effect.unsettled.insert(line);
            }
            absurd.extend(is_absurd(&stuck.doubts[0].cause).then_some(line));
            effect.left = effect.left.max(left_by(stuck));
        }
        effect.is_absurd = 2 * absurd.len() > group.lines.len();
        let after = reading.roster.points_by_line(original);
        let has_changed = |line: &&usize| {
            self.points
                .get(line)
                .is_some_and(|own| after.get(line) != Some(own))
        };
        effect.changed.extend(kept.iter().filter(has_changed));
        // An excerpt's far lines have lost their own neighbours.
        if kept.len() < self.source.line_count() {
            let is_near = |line: &usize| {
                group
                    .lines
                    .iter()
                    .any(|own| own.abs_diff(*line) < NEIGHBOURS / 2)
            };
            effect.changed.retain(is_near);
        }
        effect
    }
}

fn left_by(stuck: &Stuck) -> Left {
    match &stuck.doubts[0].cause {
        Cause::Guess {
            is_always_asked: false,
            ..
        } => Left::Guess,
        cause if cause.is_missing_fact() => Left::MissingFact,
        _ => Left::Doubt,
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
