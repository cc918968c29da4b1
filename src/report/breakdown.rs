//! The priced order of battle.

use std::collections::HashMap;

use super::{Document, Style, Table, Tone};
use crate::catalogue::{Arm, Points};
use crate::keyword::Keyword;
use crate::price::{Priced, rounded};
use crate::roster::{Assumption, Roster, Step};

#[derive(Clone, Copy)]
pub struct Layout {
    pub style: Style,
    /// Show each price's arithmetic.
    pub working: bool,
}

pub fn heading(document: &mut Document, roster: &Roster) {
    document.line(Tone::Strong, roster.title());
    rules_used(document, roster);
}

pub fn rules_used(document: &mut Document, roster: &Roster) {
    document.line(Tone::Faint, format!("Rules: {}", roster.catalogue.name));
}

/// "Line quality, foot artillery; 3 × 9 pdr (from the default on line 2)".
pub fn assumed(assumptions: &[Assumption]) -> String {
    let mut origins: Vec<(Option<String>, Vec<&str>)> = Vec::new();
    for assumption in assumptions {
        let phrase = assumption.origin.phrase();
        match origins.iter_mut().find(|(known, _)| *known == phrase) {
            Some((_, facts)) => facts.push(&assumption.fact),
            None => origins.push((phrase, vec![&assumption.fact])),
        }
    }
    let group = |(phrase, facts): (Option<String>, Vec<&str>)| {
        facts.join(", ")
            + &phrase
                .map(|phrase| format!(" ({phrase})"))
                .unwrap_or_default()
    };
    origins
        .into_iter()
        .map(group)
        .collect::<Vec<_>>()
        .join("; ")
}

/// Entries that assume the same things share a letter, which keeps the key short.
#[derive(Default)]
pub struct Footnotes {
    texts: Vec<String>,
    known: HashMap<String, usize>,
}

impl Footnotes {
    pub fn all(&self) -> impl Iterator<Item = (String, &str)> {
        self.texts
            .iter()
            .enumerate()
            .map(|(index, text)| (letter(index), text.as_str()))
    }

    pub fn mark(&mut self, assumptions: &[Assumption]) -> String {
        if assumptions.is_empty() {
            return String::new();
        }
        let index = *self
            .known
            .entry(assumed(assumptions))
            .or_insert_with_key(|text| {
                self.texts.push(text.clone());
                self.texts.len() - 1
            });
        format!(" {}", letter(index))
    }
}

fn letter(index: usize) -> String {
    format!(
        "[{}]",
        crate::diagnostic::Cell::letters(index + 1).to_ascii_lowercase()
    )
}

pub fn entries(document: &mut Document, priced: &Priced, layout: Layout) {
    if layout.style == Style::Csv {
        document.table(flat(priced, layout));
        return;
    }
    let (roster, subtotals) = (&priced.roster, priced.subtotals());
    let (mut table, mut footnotes) = (
        Table::new(&["Name", "Unit"], &["Qty", "Each", "Points"]),
        Footnotes::default(),
    );
    let none = String::new;
    for (depth, step) in roster.outline() {
        match step {
            Step::Open(index) => {
                let formation = &roster.formations[index];
                let what = if formation.allied {
                    "allied; subtotal"
                } else {
                    "subtotal"
                };
                let row = table.row([
                    formation.name.clone(),
                    what.to_owned(),
                    none(),
                    none(),
                    subtotals[index].to_string(),
                ]);
                (row.depth, row.tone) = (depth, Tone::Strong);
            }
            Step::Entry(index) => {
                let (entry, price) = (&roster.entries[index], &priced.prices[index]);
                let unit = entry.unit.describe(&roster.catalogue)
                    + if entry.keep { ", keep" } else { "" }
                    + &footnotes.mark(&entry.assumptions);
                let each = format!("{}{}", if price.derived { "~" } else { "" }, price.each);
                table
                    .row([
                        entry.name.clone().unwrap_or_default(),
                        unit,
                        entry.count.to_string(),
                        each,
                        priced.points(index).to_string(),
                    ])
                    .depth = depth;
                for (item, points) in layout
                    .working
                    .then(|| priced.working(index))
                    .into_iter()
                    .flatten()
                {
                    table
                        .row([none(), format!("· {item}"), none(), points.to_string()])
                        .tone = Tone::Faint;
                }
            }
            Step::Close(_) => {}
        }
    }
    table
        .row([
            "Total".to_owned(),
            none(),
            none(),
            none(),
            priced.total.to_string(),
        ])
        .total();
    document.table(table);
    if !footnotes.texts.is_empty() {
        document.text("Assumed, where the list does not say:");
    }
    for (letter, text) in footnotes.all() {
        document.item(Tone::Plain, format!("  {letter}"), text, Vec::new());
    }
    if priced.prices.iter().any(|price| price.derived) {
        document.text(format!(
            "~ Derived: the tables have no column for this size{}.",
            if layout.working {
                ""
            } else {
                " (see --working)"
            }
        ));
    }
    document.gap();
}

/// For a spreadsheet: every row stands alone, and subtotals keep out of the column of points.
fn flat(priced: &Priced, layout: Layout) -> Table {
    let (roster, subtotals) = (&priced.roster, priced.subtotals());
    let last = if layout.working {
        &["Assumed", "Working"][..]
    } else {
        &["Assumed"]
    };
    let mut table = Table::new(
        &["Formation", "Name", "Unit"],
        &["Qty", "Each", "Points", "Subtotal"],
    )
    .then(last);
    let none = String::new;
    for (_, step) in roster.outline() {
        match step {
            Step::Entry(index) => {
                let (entry, price) = (&roster.entries[index], &priced.prices[index]);
                let notes = [
                    assumed(&entry.assumptions),
                    if price.derived {
                        "derived price".to_owned()
                    } else {
                        none()
                    },
                ];
                let notes = notes
                    .into_iter()
                    .filter(|note| !note.is_empty())
                    .collect::<Vec<_>>()
                    .join("; ");
                let working = priced
                    .working(index)
                    .iter()
                    .map(|(item, points)| format!("{item}: {points}"))
                    .collect::<Vec<_>>()
                    .join("; ");
                let words = [
                    roster.path(entry.formation).join(" > "),
                    entry.name.clone().unwrap_or_default(),
                    entry.unit.describe(&roster.catalogue),
                ];
                let numbers = [entry.count.into(), price.each, priced.points(index)]
                    .map(|number: i64| number.to_string());
                table.row(
                    words
                        .into_iter()
                        .chain(numbers)
                        .chain([none(), notes, working]),
                );
            }
            Step::Close(index) => {
                table.row([
                    roster.path(Some(index)).join(" > "),
                    "Subtotal".to_owned(),
                    none(),
                    none(),
                    none(),
                    none(),
                    subtotals[index].to_string(),
                ]);
            }
            Step::Open(_) => {}
        }
    }
    table.row([
        none(),
        "Total".to_owned(),
        none(),
        none(),
        none(),
        priced.total.to_string(),
    ]);
    table
}

/// A whole per cent.
pub fn share(points: Points, total: Points) -> Points {
    if total == 0 {
        0
    } else {
        rounded(points * 100, total)
    }
}

/// The arms worth a row: specials only where there are some.
pub fn arms_shown(forces: &[&Priced]) -> Vec<Arm> {
    let is_shown =
        |arm: &Arm| *arm != Arm::Special || forces.iter().any(|force| force.arm(*arm) > 0);
    Arm::ALL.iter().copied().filter(is_shown).collect()
}

pub fn arms(document: &mut Document, priced: &Priced, style: Style) {
    const BAR: Points = 40;
    let mut table = Table::new(&["Arm"], &["Points", "Share"]).then(if style == Style::Csv {
        &[]
    } else {
        &[""]
    });
    for arm in arms_shown(&[priced]) {
        let (points, share) = (priced.arm(arm), share(priced.arm(arm), priced.total));
        let bar = "█".repeat(rounded(share * BAR, 100).max(points.signum()) as usize);
        table.row([
            arm.name().to_owned(),
            points.to_string(),
            format!("{share}%"),
            bar,
        ]);
    }
    document.table(table);
}

pub fn assumptions_hint(document: &mut Document, entries: usize) {
    if entries > 0 {
        let entries = crate::words::counted(entries as i64, "entry");
        document.line(
            Tone::Faint,
            format!("`muster price` shows what was assumed for {entries}."),
        );
    }
}
