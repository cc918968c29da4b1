//! Gathers the stuck lines that share a cause. A line is in one group, for its first doubt.

use std::collections::BTreeSet;

use super::Asker;
use super::change::filled_lines;
use super::topic::Topic;
use crate::base::diagnostic::{MOST_SHOWN, Source};
use crate::list::Medium;
use crate::notation::doubt::{Cause, Doubt, Stuck};

pub struct Group<'a> {
    pub topic: Topic,
    pub stuck: Vec<&'a Stuck>,
    /// The numbers of its lines, in order.
    pub lines: Vec<usize>,
    /// The player is going through its lines one by one.
    pub is_singled_out: bool,
    /// Some of its lines have a size or a count.
    pub has_troops: bool,
}

impl<'a> Group<'a> {
    /// The question for several lines or rows, after "14 lines".
    pub fn of_several(&self) -> &'static str {
        match self.topic {
            Topic::Remarks if self.has_troops => "read as sentences, but speak of troops",
            topic => topic.of_several(),
        }
    }

    pub fn doubts(&self) -> impl Iterator<Item = (&'a Stuck, &'a Doubt)> {
        self.stuck
            .iter()
            .flat_map(|&stuck| stuck.doubts.iter().map(move |doubt| (stuck, doubt)))
    }
}

/// The numbers of the lines, or of the row, that it stands on.
pub fn lines(stuck: &Stuck, source: &Source) -> impl Iterator<Item = usize> {
    let doubts = stuck.doubts.iter().map(|doubt| doubt.span);
    let spans = filled_lines(stuck.line, source).chain(doubts);
    spans.map(|span| source.line(span))
}

/// Leaves each line only the doubts that share its first topic, since settling those may end the
/// rest.
pub fn one_cause_a_line(all: &mut Vec<Stuck>, source: &Source, medium: Medium) {
    all.sort_by_key(|stuck| source.line(stuck.line));
    // TOML and JSON may hold a whole list on one line, so their mistakes are kept apart.
    if !matches!(medium, Medium::Structured) {
        all.dedup_by(|later, first| merge_if_same_line(first, later, source));
    }
    for stuck in all {
        let topic = Topic::of(&stuck.doubts[0].cause);
        stuck
            .doubts
            .retain(|doubt| Topic::of(&doubt.cause) == topic);
        stuck.doubts.dedup();
    }
}

fn merge_if_same_line(first: &mut Stuck, later: &mut Stuck, source: &Source) -> bool {
    let is_same_line = source.line(later.line) == source.line(first.line);
    if is_same_line {
        first.doubts.append(&mut later.doubts);
        first.is_setting |= later.is_setting;
    }
    is_same_line
}

/// Mistakes of one code share a question only if they have the same help.
fn have_one_cause(one: &Stuck, other: &Stuck) -> bool {
    let one = &one.doubts[0].cause;
    let other = &other.doubts[0].cause;
    Topic::of(one) == Topic::of(other) && own_help(one) == own_help(other)
}

fn own_help(cause: &Cause) -> Option<&str> {
    match cause {
        Cause::Mistake { help, .. } => help.as_deref(),
        _ => None,
    }
}

impl Asker<'_> {
    pub fn group<'a>(&self, stuck: Vec<&'a Stuck>) -> Group<'a> {
        let lines: BTreeSet<usize> = stuck
            .iter()
            .flat_map(|stuck| lines(stuck, self.source))
            .collect();
        Group {
            topic: Topic::of(&stuck[0].doubts[0].cause),
            has_troops: stuck.iter().any(|own| self.has_troops(own, own.line)),
            stuck,
            lines: lines.into_iter().collect(),
            is_singled_out: false,
        }
    }

    /// A line by itself, as if the player were going through them one by one.
    pub fn singled_out<'a>(&self, stuck: &'a Stuck) -> Group<'a> {
        Group {
            is_singled_out: true,
            ..self.group(vec![stuck])
        }
    }

    /// The first groups of these lines, in order. Those in `singly`, which is sorted, get one each.
    pub fn groups<'a>(&self, all: &[&'a Stuck], singly: &[usize]) -> Vec<Group<'a>> {
        // Each set of lines, with what others must have in common to join it.
        let mut sets: Vec<(Option<bool>, Vec<&Stuck>)> = Vec::new();
        for &stuck in all {
            let is_shared = singly.binary_search(&self.source.line(stuck.line)).is_err();
            // Troops never share a question with chatter.
            let is_chatter =
                is_shared.then(|| stuck.is_remark() && !self.has_troops(stuck, stuck.line));
            let mut shared = sets
                .iter_mut()
                .filter(|(own, _)| is_shared && *own == is_chatter);
            if let Some((_, set)) = shared.find(|(_, set)| have_one_cause(set[0], stuck)) {
                set.push(stuck);
            } else if sets.len() < MOST_SHOWN {
                sets.push((is_chatter, vec![stuck]));
            }
        }
        let group = |(is_chatter, set): (Option<bool>, _)| Group {
            is_singled_out: is_chatter.is_none(),
            ..self.group(set)
        };
        sets.into_iter().map(group).collect()
    }
}
