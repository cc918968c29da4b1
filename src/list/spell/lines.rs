//! Whole lines in the text form: settings, and entries with their labels.

use super::description::{description, entry_name, heading, nation, quoted, value};
use crate::base::keyword::Keyword;
use crate::list::keys::SettingKey;
use crate::plain::EMPTY;
use crate::roster::{Entry, Label, Roster};

/// The settings, one a line.
pub fn settings(roster: &Roster) -> Vec<String> {
    let header = &roster.header;
    let texts = [
        ("Army", &header.name),
        ("Nation", &header.nation),
        ("Rules", &header.rules),
        (SettingKey::Player.name(), &header.player),
    ];
    let numbers = [("Limit", header.limit), ("Total", header.stated_total)];
    let mut lines = Vec::new();
    for (key, text) in texts {
        lines.extend(text.as_ref().map(|text| format!("{key}: {}", value(text))));
    }
    for (key, number) in numbers {
        lines.extend(number.map(|number| format!("{key}: {number}")));
    }
    let agreement = header.agreement.map(|own| own.to_string());
    lines.extend(agreement.map(|own| setting_line(SettingKey::Agreement, &own)));
    for waiver in &header.waivers {
        let rule = waiver.rule.id();
        lines.push(match &waiver.reason {
            Some(reason) => format!("Waive: {rule}, {}", quoted(reason)),
            None => format!("Waive: {rule}"),
        });
    }
    lines
}

pub fn setting_line(key: SettingKey, value: &str) -> String {
    format!("{}: {value}", key.name())
}

pub fn heading_line(index: usize, roster: &Roster) -> String {
    let is_empty = roster.is_empty(index) && !roster.formations[index].has_unread;
    heading(index, roster) + if is_empty { EMPTY } else { ":" }
}

pub fn entry_line(entry: &Entry, roster: &Roster) -> String {
    let catalogue = &roster.catalogue;
    let mut line = format!(
        "{}: {}",
        entry_name(entry, catalogue),
        description(entry, catalogue)
    );
    if let Some(own) = &entry.nation {
        line += &format!(", {}", nation(own, catalogue));
    }
    if let Some(points) = entry.stated_points {
        line += &format!(", {points} pts");
    }
    if !entry.labels.is_empty() {
        line += &format!(" {}", in_braces(&entry.labels));
    }
    line
}

/// Without its labels, to stand in a line or a row that has them already. In a player's own list, an
/// entry with no name looks better without `""`.
pub fn plain_entry(entry: &Entry, roster: &Roster) -> String {
    let unlabelled = Entry {
        labels: Vec::new(),
        ..entry.clone()
    };
    let line = entry_line(&unlabelled, roster);
    match line.strip_prefix("\"\": ") {
        Some(description) => description.to_owned(),
        None => line,
    }
}

pub fn in_braces(labels: &[Label]) -> String {
    let labels: Vec<String> = labels.iter().map(label).collect();
    format!("{{{}}}", labels.join(", "))
}

fn label(label: &Label) -> String {
    let heading = match label.heading.contains(|c: char| c.is_ascii_digit()) {
        true => quoted(&label.heading),
        false => value(&label.heading),
    };
    format!("{heading}={}", value(&label.value))
}
