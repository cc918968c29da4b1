//! The choices of a question in a text list: its lines' readings together, each tried first.

use std::collections::BTreeSet;

use super::Asker;
use super::change::edits;
use super::group::Group;
use super::offers::Offer;
use super::topic::Topic;
use super::trial::{Outcome, Trials};
use crate::base::english::series;
use crate::error::Choice;

/// With "leave out", a question has at most one more.
const MOST_CHOICES: usize = 6;
/// A label names no more readings than this.
const MOST_READINGS: usize = 4;

/// A choice, and what taking it would do.
pub struct Tried {
    pub choice: Choice,
    pub is_optional: bool,
    pub outcome: Outcome,
}

impl Asker<'_> {
    /// Each line's first reading, then each line's second, and so on.
    pub fn candidates(&self, group: &Group, trials: &mut Trials) -> Vec<Tried> {
        let offers: Vec<Vec<Offer>> = group
            .doubts()
            .map(|(stuck, doubt)| self.doubted(stuck, doubt).offers())
            .collect();
        let shared = offers.iter().map(Vec::len).min().unwrap_or(0);
        let mut candidates: Vec<Tried> = Vec::new();
        for index in 0..shared {
            let together: Vec<&Offer> = offers.iter().map(|own| &own[index]).collect();
            let on_the_lines: Option<Vec<&Offer>> = together
                .iter()
                .map(|offer| offer.on_the_line.as_deref())
                .collect();
            // Asked about singly, a line is to get an answer of its own.
            let first = on_the_lines
                .as_ref()
                .filter(|_| group.is_singled_out)
                .unwrap_or(&together);
            let choice = self.choice(first, group);
            if candidates
                .iter()
                .any(|earlier| earlier.choice.edits == choice.edits)
            {
                continue;
            }
            let mut tried = attempt(choice, first, group, trials);
            let reaches_too_far =
                !tried.outcome.changed.is_empty() || !tried.outcome.unsettled.is_empty();
            if let Some(offers) = on_the_lines.filter(|_| reaches_too_far && !group.is_singled_out)
            {
                tried = attempt(self.choice(&offers, group), &offers, group, trials);
            }
            candidates.push(tried);
        }
        candidates
    }

    pub fn leave_out(&self, group: &Group, trials: &mut Trials) -> Tried {
        let offers: Vec<Offer> = group
            .stuck
            .iter()
            .map(|stuck| Offer::leave_out(stuck.line))
            .collect();
        let offers: Vec<&Offer> = offers.iter().collect();
        attempt(self.choice(&offers, group), &offers, group, trials)
    }

    /// "line 3: CinC; lines 8 and 14: general of brigade", for readings that quote no word.
    fn label_by_line(&self, offers: &[&Offer], group: &Group) -> String {
        let mut readings: Vec<(&str, Vec<usize>)> = Vec::new();
        for (offer, (stuck, _)) in offers.iter().zip(group.doubts()) {
            let line = self.source.line(stuck.line);
            match readings.iter_mut().find(|(label, _)| *label == offer.label) {
                Some((_, lines)) => lines.push(line),
                None => readings.push((&offer.label, vec![line])),
            }
        }
        if readings.len() == 1 {
            return label(offers);
        }
        let describe = |(label, lines): &(&str, Vec<usize>)| match lines[..] {
            [line] => format!("line {line}: {label}"),
            _ if lines.len() <= MOST_READINGS => format!("lines {}: {label}", series(lines, "and")),
            _ => format!("line {} and {} more: {label}", lines[0], lines.len() - 1),
        };
        let described: Vec<String> = readings.iter().map(describe).collect();
        described.join("; ")
    }

    fn choice(&self, offers: &[&Offer], group: &Group) -> Choice {
        let changes = offers.iter().flat_map(|offer| &offer.changes);
        let edits = edits(changes, self.source, self.reading.top.unwrap_or_default());
        let is_remarks = group.topic == Topic::Remarks
            && group.stuck.len() > 1
            && offers[0]
                .changes
                .iter()
                .all(|change| matches!(change, super::change::Change::Remark(_)));
        Choice {
            label: if is_remarks {
                "make remarks of them".to_owned()
            } else if matches!(group.topic, Topic::Ranks | Topic::HeadingNumbers) {
                self.label_by_line(offers, group)
            } else {
                label(offers)
            },
            edits: edits.into_iter().map(|(_, edit)| edit).collect(),
        }
    }
}

fn attempt(choice: Choice, offers: &[&Offer], group: &Group, trials: &mut Trials) -> Tried {
    let outcome = trials.run(&choice, group.topic, &group.lines);
    Tried {
        choice,
        is_optional: offers.iter().any(|offer| offer.is_optional),
        outcome,
    }
}

/// The different labels of the offers, in order.
fn label(offers: &[&Offer]) -> String {
    let mut labels: Vec<&str> = Vec::new();
    for offer in offers {
        if labels.contains(&offer.label.as_str()) {
            continue;
        }
        if labels.len() == MOST_READINGS {
            labels.push("and so on");
            break;
        }
        labels.push(&offer.label);
    }
    labels.join("; ")
}

/// The candidates that settle every line, without the absurd ones unless there are no others.
pub fn settling(mut candidates: Vec<Tried>) -> Vec<Tried> {
    candidates.retain(|tried| tried.outcome.unsettled.is_empty());
    if candidates.iter().any(|tried| !tried.outcome.is_absurd) {
        candidates.retain(|tried| !tried.outcome.is_absurd);
    }
    candidates.truncate(MOST_CHOICES);
    candidates
}

/// The lines whose price hangs on the question. Some choice must be kept, even if all are optional.
pub fn waiting(tried: &mut [Tried]) -> BTreeSet<usize> {
    if tried
        .iter()
        .all(|tried| tried.is_optional && !tried.outcome.changed.is_empty())
        && let Some(first) = tried.first_mut()
    {
        first.is_optional = false;
    }
    let needed = tried.iter().filter(|tried| !tried.is_optional);
    needed
        .flat_map(|tried| tried.outcome.changed.iter().copied())
        .collect()
}
