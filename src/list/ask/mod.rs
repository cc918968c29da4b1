//! From doubts to questions: one for each cause, with choices that are edits.
//!
//! [`group`] gathers lines by their [`topic`], [`message`] words each error, and [`offers`] gives
//! each doubt's readings as a [`change`] to the text. [`choices`] puts those together, and keeps
//! the ones that pass a [`trial`].

mod cells;
mod change;
mod choices;
mod group;
mod message;
mod offers;
mod topic;
mod trial;
mod usual;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

pub use message::{problem, problem_about};
pub use trial::ReadAgain;

use self::choices::Tried;
use self::group::Group;
use self::offers::Doubted;
use self::trial::Trials;
use self::usual::Usual;
use super::doubt::{Doubt, Stuck};
use super::reading::Reading;
use crate::base::diagnostic::{Diagnostic, MOST_SHOWN, Mistakes, Source};
use crate::error::{Choice, Error, Question, SoFar, Unread};
use crate::price::Priced;

/// A question keeps this many of its mistakes to show.
const MOST_EXAMPLES: usize = 40;

/// What can be done about a list's questions.
#[derive(Clone, Copy)]
pub enum Medium<'a> {
    /// Text can be edited, and read again.
    Text(ReadAgain<'a>),
    Spreadsheet,
    Structured,
}

struct Asker<'a> {
    source: &'a Source,
    reading: &'a Reading,
    usual: Usual,
}

/// A question, with the choices that would settle it.
struct Open<'a> {
    group: Group<'a>,
    tried: Vec<Tried>,
}

/// The error for a reading with stuck lines. Those in `singly`, in order, are asked about one by one.
pub fn ask(mut reading: Reading, source: &Source, singly: &[usize], medium: Medium) -> Error {
    group::one_cause_a_line(
        &mut reading.stuck,
        source,
        matches!(medium, Medium::Structured),
    );
    let asker = Asker {
        source,
        reading: &reading,
        usual: Usual::of(&reading),
    };
    let mut groups = group::groups(&reading.stuck, source, singly);
    let mut waiting = asker.held_up(&groups);
    groups.truncate(MOST_SHOWN);
    let open: Vec<Open> = match medium {
        Medium::Text(read_again) => asker.with_choices(groups, &mut waiting, read_again),
        _ => groups
            .into_iter()
            .map(|group| Open {
                group,
                tried: Vec::new(),
            })
            .collect(),
    };
    let unread = asker.unread(&open);
    let questions = open
        .into_iter()
        .map(|open| asker.question(open, &waiting, medium))
        .collect();
    let mistakes = asker.mistakes();
    let read_lines = reading.roster.entries.iter().filter_map(|entry| entry.line);
    let waiting = read_lines.filter(|line| waiting.contains(line)).collect();
    let so_far = SoFar {
        priced: Priced::new(reading.roster),
        waiting,
        unread,
        top: reading.top.map_or(1, |top| source.line(top)),
    };
    Error {
        mistakes,
        questions,
        so_far: Some(Arc::new(so_far)),
    }
}

impl<'a> Asker<'a> {
    fn doubted<'d>(&'d self, stuck: &Stuck, doubt: &'d Doubt) -> Doubted<'d> {
        Doubted {
            doubt,
            line: stuck.line,
            text: &self.source.text,
            catalogue: &self.reading.roster.catalogue,
            usual: &self.usual,
        }
    }

    fn diagnostic(&self, doubt: &Doubt) -> Diagnostic {
        Diagnostic::located(
            problem(doubt, &self.source.text, &self.reading.roster.catalogue),
            self.source,
        )
    }

    fn mistakes(&self) -> Mistakes {
        let doubts = || self.reading.stuck.iter().flat_map(|stuck| &stuck.doubts);
        Mistakes {
            shown: doubts()
                .take(MOST_SHOWN)
                .map(|doubt| self.diagnostic(doubt))
                .collect(),
            omitted: doubts().count().saturating_sub(MOST_SHOWN),
        }
    }

    /// The lines that are asked about, and those that assume anything below a faulty setting.
    fn held_up(&self, groups: &[Group]) -> BTreeSet<usize> {
        let mut lines: BTreeSet<usize> = groups
            .iter()
            .flat_map(|group| group.lines.iter().copied())
            .collect();
        if let Some(setting) = self.reading.stuck.iter().find(|stuck| stuck.is_setting) {
            let assuming = self
                .reading
                .roster
                .entries
                .iter()
                .filter(|entry| !entry.assumptions.is_empty());
            lines.extend(
                assuming
                    .filter_map(|entry| entry.line)
                    .filter(|&line| line > self.source.line(setting.line)),
            );
        }
        lines
    }

    /// Finds each group's choices, and adds to `waiting` the lines whose price they would change.
    fn with_choices(
        &self,
        groups: Vec<Group<'a>>,
        waiting: &mut BTreeSet<usize>,
        read_again: ReadAgain,
    ) -> Vec<Open<'a>> {
        let mut trials = Trials::new(self.source, self.reading, waiting, read_again);
        let mut open = Vec::new();
        let mut to_do: Vec<Group> = groups.into_iter().rev().collect();
        while let Some(group) = to_do.pop() {
            let candidates = self.candidates(&group, &mut trials);
            if let Some(halves) = self.split(&group, &candidates) {
                to_do.extend(halves);
                continue;
            }
            let mut tried = choices::settling(candidates);
            let leave_out = self.leave_out(&group, &mut trials);
            if tried
                .iter()
                .all(|other| other.choice.edits != leave_out.choice.edits)
            {
                tried.push(leave_out);
            }
            waiting.extend(choices::waiting(&mut tried));
            open.push(Open { group, tried });
        }
        open.sort_by_key(|open| open.group.lines.first().copied());
        open
    }

    /// Parts the lines that the likeliest choice would not settle from those that it would.
    fn split(&self, group: &Group<'a>, candidates: &[Tried]) -> Option<[Group<'a>; 2]> {
        let is_stuck = candidates
            .iter()
            .all(|tried| !tried.outcome.unsettled.is_empty());
        let unsettled = &candidates.first().filter(|_| is_stuck)?.outcome.unsettled;
        let (hard, easy): (Vec<&Stuck>, Vec<&Stuck>) = group
            .stuck
            .iter()
            .partition(|stuck| unsettled.contains(&self.source.line(stuck.line)));
        (!hard.is_empty() && !easy.is_empty())
            .then(|| [Group::of(hard, self.source), Group::of(easy, self.source)])
    }

    fn question(&self, open: Open, waiting: &BTreeSet<usize>, medium: Medium) -> Question {
        let Open { group, tried } = open;
        let examples: Vec<Diagnostic> = group
            .doubts()
            .take(MOST_EXAMPLES)
            .map(|(_, doubt)| self.diagnostic(doubt))
            .collect();
        let is_sheet = matches!(medium, Medium::Spreadsheet);
        let mut message = match group.stuck.len() {
            1 => examples[0].message().to_owned(),
            several => format!(
                "{several} {} {}",
                if is_sheet { "rows" } else { "lines" },
                group.topic.of_several()
            ),
        };
        if is_sheet {
            message = self.about_cells(&group, &message, examples[0].help());
        }
        let is_safe = |tried: &Tried| tried.outcome.changed.is_subset(waiting);
        let choices: Vec<Choice> = tried
            .into_iter()
            .filter(is_safe)
            .map(|tried| tried.choice)
            .collect();
        Question {
            message,
            lines: group.lines,
            choices,
            is_for_a_player: !matches!(medium, Medium::Structured),
            examples,
        }
    }

    fn unread(&self, open: &[Open]) -> Vec<Unread> {
        let mut questions: HashMap<usize, usize> = HashMap::new();
        for (index, open) in open.iter().enumerate() {
            questions.extend(open.group.lines.iter().map(|&line| (line, index)));
        }
        let unread = |stuck: &Stuck| {
            let line = self.source.line(stuck.line);
            let whole = if stuck.line.is_empty() {
                self.source.line_around(stuck.line)
            } else {
                stuck.line
            };
            let words: Vec<&str> = whole
                .text(&self.source.text)
                .split_whitespace()
                .take(30)
                .collect();
            Unread {
                line,
                text: words.join(" "),
                depth: stuck.depth,
                question: questions.get(&line).copied(),
            }
        };
        self.reading.stuck.iter().map(unread).collect()
    }
}
