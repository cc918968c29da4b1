//! A roster as a text list.

use std::borrow::Cow;

use crate::list::spell::{entry_line, heading_line, in_braces, settings};
use crate::roster::{Entry, Label, Member, Roster, Step, Tag};

/// These go on a heading where they can, so that one change gives a whole brigade to another player.
const RAISED: [Tag; 2] = [Tag::Player, Tag::Arrives];

pub fn text(roster: &Roster) -> String {
    let raised = raised(roster);
    let labelled = |line: String, labels: &[Label]| match labels {
        [] => line,
        _ => format!("{line} {}", in_braces(labels)),
    };
    let is_above = |label: &Label, formation: Option<usize>| {
        let mut above = roster.chain(formation);
        above.any(|index| raised[index].contains(label))
    };
    let heading = |index: usize| {
        let mut labels = raised[index].clone();
        labels.retain(|label| !is_above(label, roster.formations[index].parent));
        labelled(heading_line(index, roster), &labels)
    };
    let line = |entry: &Entry| {
        let mut own = Cow::Borrowed(entry);
        if entry
            .labels
            .iter()
            .any(|label| is_above(label, entry.formation))
        {
            own.to_mut()
                .labels
                .retain(|label| !is_above(label, entry.formation));
        }
        entry_line(&own, roster)
    };
    laid_out(roster, heading, line)
}

/// For each formation, those of `RAISED` that all its entries have.
fn raised(roster: &Roster) -> Vec<Vec<Label>> {
    let shared = |index: usize, tag: Tag| {
        let label = roster.shared_by(Member::Formation(index), |entry| {
            entry.labels.iter().find(|own| own.is(tag))
        });
        label.cloned()
    };
    let labels = |index: usize| {
        RAISED
            .iter()
            .filter_map(|&tag| shared(index, tag))
            .collect()
    };
    (0..roster.formations.len()).map(labels).collect()
}

pub fn with_lines(roster: &Roster, line_of: impl Fn(&Entry) -> String) -> String {
    laid_out(roster, |index| heading_line(index, roster), line_of)
}

fn laid_out(
    roster: &Roster,
    heading_of: impl Fn(usize) -> String,
    line_of: impl Fn(&Entry) -> String,
) -> String {
    let mut lines = settings(roster);
    let mut after_formation = true;
    for (depth, step) in roster.outline() {
        let line = match step {
            Step::Open(index) => heading_of(index),
            Step::Entry(index) => line_of(&roster.entries[index]),
            Step::Close(_) => {
                after_formation = true;
                continue;
            }
        };
        if !lines.is_empty() && (after_formation || depth == 0 && matches!(step, Step::Open(_))) {
            lines.push(String::new());
        }
        after_formation = false;
        lines.push("  ".repeat(depth) + &line);
    }
    lines.join("\n") + "\n"
}
