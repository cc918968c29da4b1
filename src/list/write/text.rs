//! A roster as a text list.

use super::description::{details, entry_name, figures, heading, nation, value};
use crate::base::keyword::Keyword;
use crate::base::text::printable;
use crate::roster::{Entry, Roster, Step, Unit};

/// The settings, one a line.
pub fn settings(roster: &Roster) -> Vec<String> {
    let header = &roster.header;
    let texts = [
        ("Army", &header.name),
        ("Nation", &header.nation),
        ("Rules", &header.rules),
    ];
    let numbers = [("Limit", header.limit), ("Total", header.stated_total)];
    let texts = texts
        .into_iter()
        .filter_map(|(key, text)| Some(format!("{key}: {}", value(text.as_ref()?))));
    let numbers = numbers
        .into_iter()
        .filter_map(|(key, number)| Some(format!("{key}: {}", number?)));
    let reason = |reason: &String| format!(", {}", super::description::quoted(reason));
    let waivers = header.waivers.iter().map(|waiver| {
        format!(
            "Waive: {}{}",
            waiver.rule.id(),
            waiver.reason.as_ref().map(reason).unwrap_or_default()
        )
    });
    texts.chain(numbers).chain(waivers).collect()
}

pub fn text(roster: &Roster) -> String {
    let mut lines = settings(roster);
    let mut after_formation = true;
    for (depth, step) in roster.outline() {
        let line = match step {
            // Written as a heading, an empty formation would take whatever came next.
            Step::Open(index) if is_empty(roster, index) => {
                format!(
                    "# {} has nothing under it",
                    printable(&roster.formations[index].name)
                )
            }
            Step::Open(index) => {
                format!("{}:", heading(&roster.formations[index], &roster.catalogue))
            }
            Step::Entry(index) => entry(&roster.entries[index], roster),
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

fn is_empty(roster: &Roster, formation: usize) -> bool {
    let first = roster.entries.get(roster.formations[formation].start);
    first.is_none_or(|entry| {
        roster
            .chain(entry.formation)
            .all(|other| other != formation)
    })
}

fn entry(entry: &Entry, roster: &Roster) -> String {
    let catalogue = &roster.catalogue;
    let count = match (entry.count, &entry.unit) {
        (1, _) => String::new(),
        (count, Unit::Artillery(_)) => format!("{count} batteries of "),
        (count, _) => format!("{count} x "),
    };
    let size = figures(&entry.unit)
        .map(|figures| format!("{figures} {}", if figures < 4 { "figures, " } else { "" }))
        .unwrap_or_default();
    let nation = entry
        .nation
        .as_deref()
        .map(|own| format!(", {}", nation(own, catalogue)))
        .unwrap_or_default();
    let points = entry
        .stated_points
        .map(|points| format!(", {points} pts"))
        .unwrap_or_default();
    format!(
        "{}: {count}{size}{}{nation}{points}",
        entry_name(entry, catalogue),
        details(entry, catalogue)
    )
}
