//! Taking the first choice of questions for a player: to accept guesses, and to fill in a form
//! with what a line most likely is.

use super::{Answering, Progress, ask};
use crate::base::diagnostic::{Code, Problem};
use crate::edit::settle::Said;
use crate::error::Question;
use crate::list::{self, Options, Reading};
use crate::roster::{Entry, buy_the_same};

/// An answer may bring up another question, but seldom more than a few.
const MOST_ROUNDS: usize = 5;

/// The questions about these lines alone, with any guess among them as a question too.
pub fn questions_on(lines: &[usize], is_each_apart: bool, reading: &Reading) -> Vec<Question> {
    let read = |text: String| {
        let options = Options {
            is_strict: true,
            ..Options::default()
        };
        list::read_text(text, options, &|_| Ok(reading.roster.catalogue.clone())).ok()
    };
    let Some(strict) = read(reading.source.text.clone()) else {
        return Vec::new();
    };
    let source = strict.source.clone();
    let asked = Vec::from_iter(strict.stuck.iter().map(|own| source.line(own.line)));
    let (wanted, mut skipped): (Vec<usize>, _) = asked.iter().partition(|own| lines.contains(own));
    if wanted.is_empty() {
        return Vec::new();
    }
    skipped.sort_unstable();
    let progress = Progress {
        singly: if is_each_apart { lines } else { &[] },
        skipped: &skipped,
        asks_all: true,
        typed: None,
    };
    ask(strict, Some(progress), &read).questions
}

/// The list with the guesses on these lines written out plainly. It buys exactly what it did.
pub fn accept(lines: &[usize], reading: &Reading) -> Result<Reading, Problem> {
    let accepted = |is_each_apart: bool| {
        let questions = questions_on(lines, is_each_apart, reading);
        let mut list = Answering::new(&reading.source.text).ok()?;
        let mut edited = Vec::new();
        // From the bottom, so that added lines do not move those still to be edited.
        for choice in questions.iter().rev().filter_map(|own| own.choices.first()) {
            if choice
                .edits
                .iter()
                .all(|edit| edited.iter().all(|&done| edit.line < done))
            {
                edited.extend(choice.edits.iter().map(|edit| edit.line));
                list.choose(choice);
            }
        }
        let again = reading.again(list.text()).ok()?;
        let is_sound = buy_the_same(&again.roster.entries, &reading.roster.entries)
            && again.stuck.len() <= reading.stuck.len()
            && again.roster.guesses.len() < reading.roster.guesses.len();
        is_sound.then_some(again)
    };
    let problem = Code::Unwritable.nowhere("written out plainly, it would change other lines");
    let refusal = problem.help("say what the line is, or change it in the text");
    accepted(false).or_else(|| accepted(true)).ok_or(refusal)
}

/// What a line is taken for, or would be if each of its questions had the likeliest answer.
pub fn understood(line: usize, reading: &Reading) -> Said {
    let Ok(mut list) = Answering::new(&reading.source.text) else {
        return Said::default();
    };
    list.single_out(line);
    let mut latest: Option<Reading> = None;
    for _ in 0..MOST_ROUNDS {
        let now = latest.as_ref().unwrap_or(reading);
        let own = list.apart();
        let is_own = |span| own.contains(&now.source.line(span));
        let is_asked = now.stuck.iter().any(|stuck| is_own(stuck.line));
        let mut records = now.records.iter();
        let has_unbought = records.any(|record| is_own(record.span) && record.unbought.is_some());
        if !is_asked && !has_unbought {
            break;
        }
        let questions = questions_on(&own, true, now);
        // The last choice leaves the line out, and the first for a guess changes nothing.
        let choices = questions.first().and_then(|own| own.choices.split_last());
        let Some(choice) = choices.and_then(|(_, rest)| rest.get(usize::from(!is_asked))) else {
            break;
        };
        list.choose(choice);
        latest = reading.again(list.text()).ok();
    }
    said_on(&list.apart(), latest.as_ref().unwrap_or(reading))
}

fn said_on(lines: &[usize], reading: &Reading) -> Said {
    let is_own = |line: Option<usize>| line.is_some_and(|line| lines.contains(&line));
    let roster = &reading.roster;
    let heading = roster.formations.iter().rfind(|own| is_own(own.line));
    let entries = roster.entries.iter().filter(|own| is_own(own.line));
    let unlabelled = |entry: &Entry| Entry {
        labels: Vec::new(),
        ..entry.clone()
    };
    Said {
        heading: heading.cloned(),
        entries: entries.map(unlabelled).collect(),
    }
}
