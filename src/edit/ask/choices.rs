//! The choices of a question in a text list. Each takes one proposal for every doubt of the
//! question, and is tried before it is offered.

use std::collections::BTreeSet;

use super::Asker;
use super::group::Group;
use super::proposals::Proposal;
use super::trial::{Effect, Left, Trials};
use crate::base::diagnostic::Span;
use crate::base::english::series;
use crate::edit::splice::{Splice, edits};
use crate::error::Choice;
use crate::notation::doubt::{Cause, Stuck};
use crate::notation::message::Topic;

/// A question has no more choices than this, besides "leave out".
const MOST_CHOICES: usize = 6;
/// A label names no more proposals, or lines, than this.
const MOST_NAMED: usize = 4;

/// A choice, and what taking it would do.
pub struct Tried {
    pub choice: Choice,
    /// It is dropped, rather than make other lines wait because it would change their price.
    pub is_optional: bool,
    /// It leaves unread some troops that have a size or a count.
    pub drops_troops: bool,
    pub effect: Effect,
}

impl Tried {
    pub fn settles(&self) -> bool {
        self.effect.unsettled.is_empty()
    }

    /// The choice, with what its lines would then buy added to its label.
    pub fn into_choice(self) -> Choice {
        let asks_more = self.effect.left.is_question();
        let buys_nothing = !asks_more && self.effect.left != Left::Untried;
        let outcome = [
            self.drops_troops.then(|| "drops troops".to_owned()),
            self.effect
                .bought
                .or(buys_nothing.then(|| "buys nothing".to_owned())),
            asks_more.then(|| "another question follows".to_owned()),
        ];
        let outcome: Vec<String> = outcome.into_iter().flatten().collect();
        let mut choice = self.choice;
        if !outcome.is_empty() {
            choice.label += &format!(" ({})", outcome.join("; "));
        }
        choice
    }

    /// Whether it is an answer that keeps the troops, and leaves at most a fact to give.
    fn is_sound(&self) -> bool {
        let keeps_troops = self.effect.bought.is_some() || self.effect.left == Left::MissingFact;
        self.settles() && keeps_troops && self.effect.left <= Left::MissingFact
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
            let mut tried = self.attempt_choice(choice, &together, group, trials);
            if let Some(own) = on_the_lines
                && (tried.changes_other_lines() || !tried.settles())
            {
                tried = self.attempt(&own, group, trials);
            }
            candidates.push(tried);
        }
        candidates
    }

    /// The choices to offer, from the `candidates` for the question's own cause.
    pub fn offered(
        &self,
        candidates: Vec<Tried>,
        group: &Group,
        trials: &mut Trials,
    ) -> Vec<Tried> {
        let mut tried = settling(candidates);
        let only_lacks_fact = group.stuck[0].doubts[0].cause.is_missing_fact() && !tried.is_empty();
        let may_be_saved = group.has_troops || matches!(group.topic, Topic::Mistakes(_));
        if may_be_saved && group.topic != Topic::Guesses && !only_lacks_fact {
            self.add_salvage(&mut tried, group, trials);
        }
        if group.topic == Topic::Guesses {
            // The line has a price already, so a choice is no use that would take that away.
            let mut seen = BTreeSet::new();
            tried.retain(|own| {
                !own.effect.left.is_question() && seen.insert(own.effect.bought.clone())
            });
        }
        let leave_out = self.leave_out(group, trials);
        tried.sort_by_cached_key(|own| (own.drops_troops, own.effect.left == Left::Doubt));
        tried.truncate(MOST_CHOICES);
        if !is_among(&leave_out.choice, &tried) {
            tried.push(leave_out);
        }
        tried
    }

    /// A lone line gets every sound salvage that buys something new. Several lines get the best of
    /// each, and only if all else would drop them.
    fn add_salvage(&self, tried: &mut Vec<Tried>, group: &Group, trials: &mut Trials) {
        let is_needed = group.has_troops && tried.iter().all(|own| own.drops_troops);
        if let [only] = group.stuck[..] {
            for (proposal, salvage) in self.salvage(only, is_needed, trials) {
                let bought = &salvage.effect.bought;
                let is_like = |own: &Tried| {
                    own.drops_troops <= salvage.drops_troops && own.effect.bought == *bought
                };
                if proposal.is_likeliest {
                    tried.insert(0, salvage);
                } else if bought.is_none() || !tried.iter().any(is_like) {
                    tried.push(salvage);
                }
            }
        } else if is_needed {
            let best_of =
                |stuck: &&Stuck| match self.salvage(stuck, true, trials).into_iter().next() {
                    Some((proposal, _)) => proposal,
                    None => Proposal::leave_out(stuck.line),
                };
            let best: Vec<Proposal> = group.stuck.iter().map(best_of).collect();
            let best: Vec<&Proposal> = best.iter().collect();
            tried.push(self.attempt(&best, group, trials));
        }
    }

    /// The sound ways to keep one line's troops. If one `is_needed`, the last resorts are tried too.
    fn salvage(
        &self,
        stuck: &Stuck,
        is_needed: bool,
        trials: &mut Trials,
    ) -> Vec<(Proposal, Tried)> {
        let group = self.singled_out(stuck);
        let doubted = self.doubted(stuck, &stuck.doubts[0]);
        let mut if_sound = |proposal: Proposal| {
            let tried = self.attempt(&[&proposal], &group, trials);
            tried.is_sound().then_some((proposal, tried))
        };
        let mut sound: Vec<(Proposal, Tried)> = doubted
            .salvage()
            .into_iter()
            .filter_map(&mut if_sound)
            .collect();
        if is_needed && sound.iter().all(|(_, own)| own.drops_troops) {
            sound.splice(..0, doubted.last_resorts().into_iter().find_map(if_sound));
        }
        sound
    }

    /// The best way to write a player's own words into the first line of a question.
    pub fn typed(&self, reply: &str, group: &Group, trials: &mut Trials) -> Option<Tried> {
        let stuck = group.stuck[0];
        let group = self.singled_out(stuck);
        let proposals = self.doubted(stuck, &stuck.doubts[0]).typed(reply);
        let tried = proposals
            .iter()
            .map(|own| self.attempt(&[own], &group, trials));
        // A guess is no reason to lose what the line says already.
        tried.min_by_key(|own| match own.effect.left {
            Left::Guess if group.topic != Topic::Guesses => Left::Nothing,
            left => left,
        })
    }

    /// Tries the choice that takes all these proposals.
    fn attempt(&self, proposals: &[&Proposal], group: &Group, trials: &mut Trials) -> Tried {
        self.attempt_choice(self.choice(proposals, group), proposals, group, trials)
    }

    fn attempt_choice(
        &self,
        choice: Choice,
        proposals: &[&Proposal],
        group: &Group,
        trials: &mut Trials,
    ) -> Tried {
        let drops_troops = |words: Span| {
            let after = group
                .stuck
                .partition_point(|own| own.line.start <= words.start);
            self.has_troops(group.stuck[after.saturating_sub(1)], words)
        };
        Tried {
            effect: trials.run(&choice.edits, group),
            choice,
            is_optional: proposals.iter().any(|proposal| proposal.is_optional),
            drops_troops: proposals
                .iter()
                .filter_map(|own| own.drops)
                .any(drops_troops),
        }
    }

    fn leave_out(&self, group: &Group, trials: &mut Trials) -> Tried {
        let proposals: Vec<Proposal> = group
            .stuck
            .iter()
            .map(|stuck| Proposal::leave_out(stuck.line))
            .collect();
        let proposals: Vec<&Proposal> = proposals.iter().collect();
        self.attempt(&proposals, group, trials)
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
        let is_remark = |splice: &Splice| matches!(splice, Splice::CommentOut(_));
        let label = match group.stuck[0].doubts[0].cause {
            Cause::Sentence | Cause::OnlyAName
                if group.stuck.len() > 1 && proposals[0].splices.iter().all(is_remark) =>
            {
                "make remarks of them".to_owned()
            }
            Cause::NoRank { .. } | Cause::HeadingNumber { .. } => {
                self.label_by_line(proposals, group)
            }
            _ => label(proposals),
        };
        let splices = proposals.iter().flat_map(|proposal| &proposal.splices);
        let edits = edits(splices, self.source, self.reading.top.unwrap_or_default());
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
fn is_among(choice: &Choice, others: &[Tried]) -> bool {
    others
        .iter()
        .any(|other| other.choice.edits == choice.edits)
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
fn settling(mut candidates: Vec<Tried>) -> Vec<Tried> {
    candidates.retain(Tried::settles);
    if candidates.iter().any(|tried| !tried.effect.is_absurd) {
        candidates.retain(|tried| !tried.effect.is_absurd);
    }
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
