//! Gathers the stuck lines that share a cause. A line is in one group, for its first doubt.

use std::collections::BTreeSet;

use super::Medium;
use super::change::filled_lines;
use super::topic::Topic;
use crate::base::diagnostic::{MOST_SHOWN, Source};
use crate::list::doubt::{Cause, Doubt, Stuck};

pub struct Group<'a> {
    pub topic: Topic,
    pub stuck: Vec<&'a Stuck>,
    /// The numbers of its lines, in order.
    pub lines: Vec<usize>,
    /// The player is going through its lines one by one.
    pub is_singled_out: bool,
}

impl<'a> Group<'a> {
    pub fn of(stuck: Vec<&'a Stuck>, source: &Source) -> Group<'a> {
        let lines: BTreeSet<usize> = stuck
            .iter()
            .flat_map(|stuck| lines(stuck, source))
            .collect();
        Group {
            topic: Topic::of(&stuck[0].doubts[0].cause),
            stuck,
            lines: lines.into_iter().collect(),
            is_singled_out: false,
        }
    }

    pub fn doubts(&self) -> impl Iterator<Item = (&'a Stuck, &'a Doubt)> {
        self.stuck
            .iter()
            .flat_map(|&stuck| stuck.doubts.iter().map(move |doubt| (stuck, doubt)))
    }
}

/// The numbers of the lines, or of the row, that it stands on.
fn lines(stuck: &Stuck, source: &Source) -> impl Iterator<Item = usize> {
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

/// The groups, in the order of their first lines.
pub fn groups<'a>(all: &'a [Stuck], source: &Source, singly: &[usize]) -> Vec<Group<'a>> {
    let mut shared: Vec<Vec<&Stuck>> = Vec::new();
    let mut groups = Vec::new();
    for stuck in all {
        if singly.binary_search(&source.line(stuck.line)).is_ok() {
            groups.push(Group {
                is_singled_out: true,
                ..Group::of(vec![stuck], source)
            });
            continue;
        }
        // Later groups are never shown, and searching them would make a long list slow.
        let mut shown = shared.iter_mut().take(MOST_SHOWN);
        match shown.find(|group| have_one_cause(group[0], stuck)) {
            Some(group) => group.push(stuck),
            None => shared.push(vec![stuck]),
        }
    }
    groups.extend(shared.into_iter().map(|stuck| Group::of(stuck, source)));
    groups.sort_by_key(|group| group.lines.first().copied());
    groups
}
