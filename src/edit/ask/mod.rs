//! From doubts to questions: one for each cause, with choices that are edits.
//!
//! [`group`] gathers lines by their topic. [`proposals`] gives the ways to settle one doubt, each
//! as splices of the text. [`choices`] combines those for all of a question's lines, and keeps the
//! ones that pass a [`trial`]. The sizes and guns that are offered come from [`usual`].
//! [`likeliest`] takes first choices on a player's behalf.

mod answering;
mod cells;
mod choices;
mod group;
mod likeliest;
mod proposals;
mod trial;
mod troops;
mod usual;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

pub use answering::{Answering, ChangedLine};
pub use likeliest::{accept, questions_on, understood};

use self::choices::Tried;
use self::group::Group;
use self::proposals::Doubted;
use self::trial::{ReadAgain, Trials};
use self::usual::Usual;
use crate::base::diagnostic::{Diagnostic, Source, Span};
use crate::error::{About, Choice, Error, Question, SoFar, Unread};
use crate::list::{self, FindRules, Medium, Options, Reading};
use crate::notation::doubt::{Doubt, Stuck};
use crate::notation::message::Topic;
use crate::price::Priced;
use crate::roster::Roster;

/// A question keeps this many of its mistakes to show.
const MOST_EXAMPLES: usize = 40;
/// No more of an unread line is shown.
const MOST_WORDS: usize = 30;

/// Where a player stands who is answering a text list's questions one at a time.
#[derive(Clone, Copy, Default)]
pub struct Progress<'a> {
    /// The lines that each get a question of their own, in order.
    pub singly: &'a [usize],
    /// The lines that he has passed over, in order. They are asked about only once no other is left.
    pub skipped: &'a [usize],
    /// Every question has its choices, and not only the next.
    pub asks_all: bool,
    /// His own words for the first line of the next question, which are then its only choice.
    pub typed: Option<&'a str>,
}

struct Asker<'a> {
    source: &'a Source,
    reading: &'a Reading,
    usual: Usual,
}

/// A question, with the choices that would settle it.
type OpenQuestion<'a> = (Group<'a>, Vec<Tried>);

/// A list's roster, or the command that it is for, or else its questions.
pub fn read_or_ask(
    bytes: &[u8],
    options: Options,
    progress: Option<Progress>,
    find_rules: FindRules,
) -> Result<Roster, Error> {
    let roster = list::read_or(bytes, options, find_rules, |reading| {
        // A choice is tried by reading the list again, which need not open its rules again.
        let rules = reading.roster.header.rules.clone();
        let catalogue = Arc::clone(&reading.roster.catalogue);
        let same_rules = |named: Option<&str>| match named == rules.as_deref() {
            true => Ok(Arc::clone(&catalogue)),
            false => find_rules(named),
        };
        let read_again = |text: String| list::read_text(text, options, &same_rules).ok();
        ask(reading, progress, &read_again)
    })?;
    let command = roster.for_its_player();
    command.map_err(|problem| Error::in_file(problem, options.file))
}

fn ask(mut reading: Reading, progress: Option<Progress>, read_again: ReadAgain) -> Error {
    group::one_cause_a_line(&mut reading);
    let source = &*reading.source;
    let medium = reading.medium;
    let asker = Asker {
        source,
        reading: &reading,
        usual: Usual::of(&reading),
    };
    let Progress {
        singly, skipped, ..
    } = progress.unwrap_or_default();
    let is_open = |stuck: &&Stuck| skipped.binary_search(&source.line(stuck.line)).is_err();
    let mut asked: Vec<&Stuck> = reading.stuck.iter().filter(is_open).collect();
    let progress = progress.filter(|_| !asked.is_empty());
    if asked.is_empty() {
        asked.extend(&reading.stuck);
    }
    let groups = asker.groups(&asked, singly);
    let mut waiting = asker.held_up();
    let open: Vec<OpenQuestion> = match medium {
        Medium::Text => asker.with_choices(groups, &mut waiting, progress, read_again),
        _ => groups
            .into_iter()
            .map(|group| (group, Vec::new()))
            .collect(),
    };
    let unread = asker.unread(&open);
    let questions = open
        .into_iter()
        .map(|open| asker.question(open, &waiting, medium))
        .collect();
    let mistakes = reading.mistakes();
    let read_lines = reading.roster.entries.iter().filter_map(|entry| entry.line);
    let waiting = read_lines.filter(|line| waiting.contains(line)).collect();
    let so_far = SoFar {
        priced: Priced::new(reading.roster),
        waiting,
        unread,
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
            depth: stuck.depth,
            source: self.source,
            reading: self.reading,
            text: &self.source.text,
            catalogue: &self.reading.roster.catalogue,
            usual: &self.usual,
        }
    }

    /// The lines whose price must wait for an answer: those that are asked about, and those below a
    /// faulty setting that assume anything.
    fn held_up(&self) -> BTreeSet<usize> {
        let all = self.reading.stuck.iter();
        let mut lines: BTreeSet<usize> = all
            .flat_map(|stuck| group::lines(stuck, self.source))
            .collect();
        if let Some(setting) = self.reading.stuck.iter().find(|stuck| stuck.is_setting) {
            let setting_line = self.source.line(setting.line);
            for entry in &self.reading.roster.entries {
                if !entry.assumptions.is_empty() {
                    lines.extend(entry.line.filter(|&line| line > setting_line));
                }
            }
        }
        lines
    }

    /// Finds each group's choices, and adds to `waiting` the lines whose price they would change.
    fn with_choices(
        &self,
        groups: Vec<Group<'a>>,
        waiting: &mut BTreeSet<usize>,
        progress: Option<Progress>,
        read_again: ReadAgain,
    ) -> Vec<OpenQuestion<'a>> {
        let mut trials = Trials::new(self.reading, waiting, read_again);
        let first_line = groups
            .first()
            .and_then(|first| first.lines.first().copied());
        let mut open = Vec::new();
        let mut to_do: Vec<Group> = groups.into_iter().rev().collect();
        while let Some(group) = to_do.pop() {
            let is_next = group.lines.first().copied() == first_line;
            if progress.is_some_and(|progress| !progress.asks_all) && !is_next {
                open.push((group, Vec::new()));
                continue;
            }
            let tried = if let Some(reply) = progress.and_then(|progress| progress.typed) {
                Vec::from_iter(self.typed(reply, &group, &mut trials))
            } else {
                let candidates = self.candidates(&group, &mut trials);
                if let Some(halves) = self.split(&group, &candidates) {
                    to_do.extend(halves);
                    continue;
                }
                self.offered(candidates, &group, &mut trials)
            };
            waiting.extend(choices::waiting(&tried));
            open.push((group, tried));
        }
        open.sort_by_cached_key(|(group, _)| group.lines.first().copied());
        open
    }

    /// If no choice settles the whole group, splits off the lines that the likeliest one does
    /// settle.
    fn split(&self, group: &Group<'a>, candidates: &[Tried]) -> Option<[Group<'a>; 2]> {
        if candidates.iter().any(Tried::settles) {
            return None;
        }
        let unsettled = &candidates.first()?.effect.unsettled;
        let is_unsettled = |stuck: &&Stuck| unsettled.contains(&self.source.line(stuck.line));
        let (hard, easy): (Vec<&Stuck>, Vec<&Stuck>) =
            group.stuck.iter().copied().partition(is_unsettled);
        if hard.is_empty() || easy.is_empty() {
            return None;
        }
        Some([self.group(hard), self.group(easy)])
    }

    fn question(&self, open: OpenQuestion, waiting: &BTreeSet<usize>, medium: Medium) -> Question {
        let (group, tried) = open;
        let examples: Vec<Diagnostic> = group
            .doubts()
            .take(MOST_EXAMPLES)
            .map(|(_, doubt)| self.reading.diagnostic(doubt))
            .collect();
        let is_sheet = matches!(medium, Medium::Spreadsheet);
        let lines = if is_sheet { "rows" } else { "lines" };
        let mut message = match group.stuck.len() {
            1 => examples[0].message().to_owned(),
            several => format!("{several} {lines} {}", group.of_several(&examples[0])),
        };
        if is_sheet {
            message = self.about_cells(&group, &message, examples[0].help());
        }
        // A choice may not change a price that has been shown as settled.
        let is_safe = |tried: &Tried| tried.effect.changed.is_subset(waiting);
        let choices: Vec<Choice> = tried
            .into_iter()
            .filter(is_safe)
            .map(Tried::into_choice)
            .collect();
        Question {
            message,
            lines: group.lines,
            choices,
            is_for_a_player: !matches!(medium, Medium::Structured),
            about: match group.topic {
                Topic::Guesses => About::Guesses,
                Topic::Mistakes(_) => About::Mistakes,
                _ => About::Doubts,
            },
            examples,
        }
    }

    fn unread(&self, open: &[OpenQuestion]) -> Vec<Unread> {
        let mut question_of_line: HashMap<usize, usize> = HashMap::new();
        for (index, (group, _)) in open.iter().enumerate() {
            question_of_line.extend(group.lines.iter().map(|&line| (line, index)));
        }
        let mut unread = Vec::new();
        for stuck in &self.reading.stuck {
            let line = self.source.line(stuck.line);
            unread.push(Unread {
                line,
                text: self.first_words(stuck),
                quote: self.quote(stuck),
                depth: stuck.depth,
                question: question_of_line.get(&line).copied(),
            });
        }
        unread
    }

    fn quote(&self, stuck: &Stuck) -> [String; 3] {
        // No player is asked about JSON, which may have thousands of faults on its one line.
        if matches!(self.reading.medium, Medium::Structured) {
            return Default::default();
        }
        let source = self.source;
        let whole = source.lines_of(stuck.line).reduce(Span::join);
        let whole = whole.unwrap_or(stuck.line);
        let fault = stuck.doubts[0].span;
        let is_part = fault != stuck.line && whole.start <= fault.start && fault.end <= whole.end;
        let fault = if is_part { fault } else { whole.after() };
        let pieces = [
            whole.start..fault.start,
            fault.start..fault.end,
            fault.end..whole.end,
        ];
        let between = if source.is_cells() { ", " } else { "\n" };
        pieces.map(|piece| source.text[piece].replace('\n', between))
    }

    fn first_words(&self, stuck: &Stuck) -> String {
        let line = if stuck.line.is_empty() {
            self.source.line_around(stuck.line)
        } else {
            stuck.line
        };
        let words = line.text(&self.source.text).split_whitespace();
        let words: Vec<&str> = words.take(MOST_WORDS).collect();
        words.join(" ")
    }
}
