//! The choices of a question in a text list. Each takes one proposal for every doubt of the
//! question, and is tried before it is offered.

use std::collections::BTreeSet;

use super::Asker;
use super::change::{Change, edits};
use super::group::Group;
use super::proposals::Proposal;
use super::topic::Topic;
use super::trial::{Effect, Trials};
use crate::base::english::series;
use crate::error::Choice;

/// A question has no more choices than this, besides "leave out".
const MOST_CHOICES: usize = 6;
/// A label names no more proposals, or lines, than this.
const MOST_NAMED: usize = 4;

/// A choice, and what taking it would do.
pub struct Tried {
    pub choice: Choice,
    /// It is dropped, rather than make other lines wait because it would change their price.
    pub is_optional: bool,
    pub effect: Effect,
}

impl Tried {
    pub fn settles(&self) -> bool {
        self.effect.unsettled.is_empty()
    }

    fn changes_other_lines(&self) -> bool {
        !self.effect.changed.is_empty()
    }
}

impl Asker<'_> {
    /// One candidate of every doubt's first proposal, one of every doubt's second, and so on.
    pub fn candidates(&self, group: &Group, trials: &mut Trials) -> Vec<Tried> {
        let proposals: Vec<Vec<Proposal>> = group
            .doubts()
            .map(|(stuck, doubt)| self.doubted(stuck, doubt).proposals())
            .collect();
        let shared = proposals.iter().map(Vec::len).min().unwrap_or(0);
        let mut candidates: Vec<Tried> = Vec::new();
        for index in 0..shared {
            let mut together: Vec<&Proposal> = proposals.iter().map(|own| &own[index]).collect();
            let mut on_the_lines: Option<Vec<&Proposal>> = together
                .iter()
                .map(|proposal| proposal.on_the_line.as_deref())
                .collect();
            // A line that is asked about singly gets its answer on the line, and not in a setting.
            if group.is_singled_out
                && let Some(own) = on_the_lines.take()
            {
                together = own;
            }
            let choice = self.choice(&together, group);
            if is_among(&choice, &candidates) {
                continue;
            }
            let mut tried = attempt(choice, &together, group, trials);
            if let Some(own) = on_the_lines
                && (tried.changes_other_lines() || !tried.settles())
            {
                tried = attempt(self.choice(&own, group), &own, group, trials);
            }
            candidates.push(tried);
        }
        candidates
    }

    pub fn leave_out(&self, group: &Group, trials: &mut Trials) -> Tried {
        let proposals: Vec<Proposal> = group
            .stuck
            .iter()
            .map(|stuck| Proposal::leave_out(stuck.line))
            .collect();
        let proposals: Vec<&Proposal> = proposals.iter().collect();
        attempt(self.choice(&proposals, group), &proposals, group, trials)
    }

    /// "line 3: CinC; lines 8 and 14: general of brigade", for labels that would not otherwise show
    /// which line they are for.
    fn label_by_line(&self, proposals: &[&Proposal], group: &Group) -> String {
        let mut lines_by_label: Vec<(&str, Vec<usize>)> = Vec::new();
        for (proposal, (stuck, _)) in proposals.iter().zip(group.doubts()) {
            let line = self.source.line(stuck.line);
            match lines_by_label
                .iter_mut()
                .find(|(label, _)| *label == proposal.label)
            {
                Some((_, lines)) => lines.push(line),
                None => lines_by_label.push((&proposal.label, vec![line])),
            }
        }
        if lines_by_label.len() == 1 {
            return label(proposals);
        }
        let described: Vec<String> = lines_by_label
            .iter()
            .map(|(label, lines)| format!("{}: {label}", name_lines(lines)))
            .collect();
        described.join("; ")
    }

    fn choice(&self, proposals: &[&Proposal], group: &Group) -> Choice {
        let is_remark = |change: &Change| matches!(change, Change::Remark(_));
        let label = match group.topic {
            Topic::Remarks
                if group.stuck.len() > 1 && proposals[0].changes.iter().all(is_remark) =>
            {
                "make remarks of them".to_owned()
            }
            Topic::Ranks | Topic::HeadingNumbers => self.label_by_line(proposals, group),
            _ => label(proposals),
        };
        let changes = proposals.iter().flat_map(|proposal| &proposal.changes);
        let edits = edits(changes, self.source, self.reading.top.unwrap_or_default());
        Choice {
            label,
            edits: edits.into_iter().map(|(_, edit)| edit).collect(),
        }
    }
}

fn name_lines(lines: &[usize]) -> String {
    match lines {
        [line] => format!("line {line}"),
        _ if lines.len() <= MOST_NAMED => format!("lines {}", series(lines, "and")),
        _ => format!("line {} and {} more", lines[0], lines.len() - 1),
    }
}

/// Whether one of the `others` makes the same edits.
pub fn is_among(choice: &Choice, others: &[Tried]) -> bool {
    others
        .iter()
        .any(|other| other.choice.edits == choice.edits)
}

fn attempt(choice: Choice, proposals: &[&Proposal], group: &Group, trials: &mut Trials) -> Tried {
    let effect = trials.run(&choice, group.topic, &group.lines);
    Tried {
        choice,
        is_optional: proposals.iter().any(|proposal| proposal.is_optional),
        effect,
    }
}

/// The different labels of the offers, in order.
fn label(proposals: &[&Proposal]) -> String {
    let mut labels: Vec<&str> = Vec::new();
    for proposal in proposals {
        if labels.contains(&proposal.label.as_str()) {
            continue;
        }
        if labels.len() == MOST_NAMED {
            labels.push("and so on");
            break;
        }
        labels.push(&proposal.label);
    }
    labels.join("; ")
}

/// The candidates that settle every line, without the absurd ones unless there are no others.
pub fn settling(mut candidates: Vec<Tried>) -> Vec<Tried> {
    candidates.retain(Tried::settles);
    if candidates.iter().any(|tried| !tried.effect.is_absurd) {
        candidates.retain(|tried| !tried.effect.is_absurd);
    }
    candidates.truncate(MOST_CHOICES);
    candidates
}

/// The other lines whose price depends on the answer.
pub fn waiting(tried: &[Tried]) -> BTreeSet<usize> {
    let mut needed: Vec<&Tried> = tried.iter().filter(|tried| !tried.is_optional).collect();
    // If every choice would be dropped, the first is kept.
    if needed.is_empty() && tried.iter().all(Tried::changes_other_lines) {
        needed.extend(tried.first());
    }
    let changed = needed.iter().flat_map(|tried| &tried.effect.changed);
    changed.copied().collect()
}
