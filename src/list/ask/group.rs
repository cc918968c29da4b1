//! Gathers the stuck lines that share a cause. A line is in one group, for its first doubt.

use std::collections::BTreeSet;

use super::topic::Topic;
use crate::base::diagnostic::{MOST_SHOWN, Source};
use crate::list::doubt::{Cause, Doubt, Stuck};

pub struct Group<'a> {
    pub topic: Topic,
    pub stuck: Vec<&'a Stuck>,
    /// In order.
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

/// The lines or the row that it stands on.
pub fn lines(stuck: &Stuck, source: &Source) -> impl Iterator<Item = usize> {
    let spans = source
        .lines_of(stuck.line)
        .filter(|line| !line.text(&source.text).trim().is_empty());
    let doubts = stuck.doubts.iter().map(|doubt| doubt.span);
    spans.chain(doubts).map(|span| source.line(span))
}

/// Leaves each line only the doubts that share its first cause. The rest may go once that is settled.
///
/// TOML and JSON may hold a whole list on one line, so there each mistake stands.
pub fn one_cause_a_line(all: &mut Vec<Stuck>, source: &Source, is_structured: bool) {
    all.sort_by_key(|stuck| source.line(stuck.line));
    if !is_structured {
        all.dedup_by(|later, first| {
            let is_same_line = source.line(later.line) == source.line(first.line);
            if is_same_line {
                first.doubts.append(&mut later.doubts);
                first.is_setting |= later.is_setting;
            }
            is_same_line
        });
    }
    for stuck in all {
        let topic = Topic::of(&stuck.doubts[0].cause);
        stuck
            .doubts
            .retain(|doubt| Topic::of(&doubt.cause) == topic);
        stuck.doubts.dedup();
    }
}

/// Mistakes that have no topic of their own are alike if they are mended in the same way.
fn have_one_cause(one: &Stuck, other: &Stuck) -> bool {
    match [&one.doubts[0].cause, &other.doubts[0].cause] {
        [
            Cause::Mistake { code, help, .. },
            Cause::Mistake {
                code: other_code,
                help: other_help,
                ..
            },
        ] => (code, help) == (other_code, other_help),
        [one, other] => Topic::of(one) == Topic::of(other),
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
        } else if let Some(group) = shared
            .iter_mut()
            .take(MOST_SHOWN)
            .find(|group| have_one_cause(group[0], stuck))
        {
            group.push(stuck);
        } else {
            shared.push(vec![stuck]);
        }
    }
    groups.extend(shared.into_iter().map(|stuck| Group::of(stuck, source)));
    groups.sort_by_key(|group| group.lines.first().copied());
    groups
}
