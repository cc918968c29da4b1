//! Gathers the stuck lines that share a cause. A line is in one group, for its first doubt.

use std::collections::BTreeSet;

use super::Asker;
use crate::base::diagnostic::{Diagnostic, MOST_SHOWN, Source};
use crate::edit::splice::filled_lines;
use crate::list::{Medium, Reading};
use crate::notation::doubt::{Cause, Doubt, Stuck};
use crate::notation::message::Topic;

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
    /// The question for several lines or rows, after "14 lines". The topic of a mistake is too broad
    /// to name its cause, so that is taken from the `first`.
    pub fn of_several(&self, first: &Diagnostic) -> String {
        let cause = &self.stuck[0].doubts[0].cause;
        let are_alike = self.doubts().all(|(_, doubt)| doubt.cause == *cause);
        let (topic, first) = (self.topic.of_several(), first.message());
        match self.topic {
            Topic::Remarks if self.has_troops => "read as sentences, but speak of troops".into(),
            Topic::Mistakes(_) if are_alike => format!("have the same fault: {first}"),
            Topic::Mistakes(_) => format!("{topic}; in the first, {first}"),
            _ => topic.into(),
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
pub fn one_cause_a_line(reading: &mut Reading) {
    let source = &reading.source;
    let all = &mut reading.stuck;
    all.sort_by_cached_key(|stuck| source.line(stuck.line));
    // TOML and JSON may hold a whole list on one line, so their mistakes are kept apart.
    if reading.medium != Medium::Structured {
        all.dedup_by(|later, first| merge_if_same_line(first, later, source));
    }
    let topic = |doubt: &Doubt| Topic::of(doubt, &reading.roster.catalogue);
    for stuck in all.iter_mut().filter(|stuck| stuck.doubts.len() > 1) {
        let first = topic(&stuck.doubts[0]);
        stuck.doubts.retain(|doubt| topic(doubt) == first);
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

/// What lines must have in common to share a question.
#[derive(PartialEq)]
struct Common<'a> {
    topic: Topic,
    /// Mistakes of one code may have different helps.
    help: Option<&'a str>,
    /// Troops never share a question with chatter.
    is_chatter: bool,
}

impl Asker<'_> {
    fn common<'a>(&self, stuck: &'a Stuck) -> Common<'a> {
        let doubt = &stuck.doubts[0];
        Common {
            topic: Topic::of(doubt, &self.reading.roster.catalogue),
            help: match &doubt.cause {
                Cause::Mistake { help, .. } => help.as_deref(),
                _ => None,
            },
            is_chatter: stuck.is_remark() && !self.has_troops(stuck, stuck.line),
        }
    }

    pub fn group<'a>(&self, stuck: Vec<&'a Stuck>) -> Group<'a> {
        let lines: BTreeSet<usize> = stuck
            .iter()
            .flat_map(|stuck| lines(stuck, self.source))
            .collect();
        Group {
            topic: Topic::of(&stuck[0].doubts[0], &self.reading.roster.catalogue),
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
        // A line that is singled out has nothing in common with any other.
        let mut sets: Vec<(Option<Common>, Vec<&Stuck>)> = Vec::new();
        for &stuck in all {
            let is_shared = singly.binary_search(&self.source.line(stuck.line)).is_err();
            let common = is_shared.then(|| self.common(stuck));
            if let Some((_, set)) = sets.iter_mut().find(|(own, _)| is_shared && *own == common) {
                set.push(stuck);
            } else if sets.len() < MOST_SHOWN {
                sets.push((common, vec![stuck]));
            }
        }
        let group = |(common, set): (Option<Common>, _)| Group {
            is_singled_out: common.is_none(),
            ..self.group(set)
        };
        sets.into_iter().map(group).collect()
    }
}
