//! The priced order of battle.

use std::collections::HashMap;

use super::document::Row;
use super::{Document, Style, Table, Tone};
use crate::base::keyword::Keyword;
use crate::catalogue::{Arm, Catalogue, Points};
use crate::price::{Priced, rounded};
use crate::roster::{Assumption, Origin, Roster, Step};

#[derive(Clone, Copy)]
pub struct BreakdownOptions {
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
pub fn assumed(assumptions: &[Assumption], catalogue: &Catalogue) -> String {
    let mut by_origin: Vec<(Origin, Vec<String>)> = Vec::new();
    for assumption in assumptions {
        let fact = assumption.fact.describe(catalogue);
        match by_origin
            .iter_mut()
            .find(|(origin, _)| *origin == assumption.origin)
        {
            Some((_, facts)) => facts.push(fact),
            None => by_origin.push((assumption.origin, vec![fact])),
        }
    }
    let groups = by_origin
        .iter()
        .map(|(origin, facts)| facts.join(", ") + &origin.suffix());
    groups.collect::<Vec<_>>().join("; ")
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

    pub fn mark(&mut self, assumptions: &[Assumption], catalogue: &Catalogue) -> String {
        if assumptions.is_empty() {
            return String::new();
        }
        let index = *self
            .known
            .entry(assumed(assumptions, catalogue))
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
        crate::base::diagnostic::Cell::letters(index + 1).to_ascii_lowercase()
    )
}

/// The table of a list's entries, and the key to what they assume.
pub struct Breakdown<'a> {
    priced: &'a Priced,
    options: BreakdownOptions,
    table: Table,
    footnotes: Footnotes,
    has_derived: bool,
}

impl<'a> Breakdown<'a> {
    pub fn new(priced: &'a Priced, options: BreakdownOptions) -> Breakdown<'a> {
        Breakdown {
            priced,
            options,
            table: Table::new(&["Name", "Unit"], &["Qty", "Each", "Points"]),
            footnotes: Footnotes::default(),
            has_derived: false,
        }
    }

    /// A row with no quantity or price of its own.
    pub fn plain_row(&mut self, name: &str, what: &str, points: String) -> &mut Row {
        self.table.row([
            name.to_owned(),
            what.to_owned(),
            String::new(),
            String::new(),
            points,
        ])
    }

    pub fn entry(&mut self, index: usize, depth: usize) {
        let priced = self.priced;
        let catalogue = &priced.roster.catalogue;
        let entry = &priced.roster.entries[index];
        let price = &priced.prices[index];
        let keep = if entry.keep { ", keep" } else { "" };
        let unit = entry.unit.describe(catalogue)
            + keep
            + &self.footnotes.mark(&entry.assumptions, catalogue);
        let each = format!("{}{}", if price.derived { "~" } else { "" }, price.each);
        let name = entry.name.clone().unwrap_or_default();
        self.table
            .row([
                name,
                unit,
                entry.count.to_string(),
                each,
                priced.points(index).to_string(),
            ])
            .depth = depth;
        self.has_derived |= price.derived;
        if self.options.working {
            for (item, points) in priced.working(index) {
                let cells = [
                    String::new(),
                    format!("· {item}"),
                    String::new(),
                    points.to_string(),
                ];
                self.table.row(cells).tone = Tone::Faint;
            }
        }
    }

    /// Rules the table off with its sum, and adds it and its key to the document.
    pub fn finish(mut self, document: &mut Document, label: &str, points: Points) {
        self.plain_row(label, "", points.to_string()).total();
        document.table(self.table);
        if !self.footnotes.texts.is_empty() {
            document.text("Assumed, where the list does not say:");
        }
        for (letter, text) in self.footnotes.all() {
            document.item(Tone::Plain, format!("  {letter}"), text, Vec::new());
        }
        if self.has_derived {
            let hint = if self.options.working {
                ""
            } else {
                " (see --working)"
            };
            document.text(format!(
                "~ Derived: the tables have no column for this size{hint}."
            ));
        }
        document.gap();
    }
}

pub fn entries(document: &mut Document, priced: &Priced, options: BreakdownOptions) {
    if options.style == Style::Csv {
        document.table(flat(priced, options));
        return;
    }
    let subtotals = priced.subtotals();
    let mut breakdown = Breakdown::new(priced, options);
    for (depth, step) in priced.roster.outline() {
        match step {
            Step::Open(index) => {
                let formation = &priced.roster.formations[index];
                let what = if formation.allied {
                    "allied; subtotal"
                } else {
                    "subtotal"
                };
                let row = breakdown.plain_row(&formation.name, what, subtotals[index].to_string());
                row.depth = depth;
                row.tone = Tone::Strong;
            }
            Step::Entry(index) => breakdown.entry(index, depth),
            Step::Close(_) => {}
        }
    }
    breakdown.finish(document, "Total", priced.total);
}

/// For a spreadsheet: every row stands alone, and subtotals keep out of the column of points.
fn flat(priced: &Priced, options: BreakdownOptions) -> Table {
    let (roster, subtotals) = (&priced.roster, priced.subtotals());
    let last = if options.working {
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
                    assumed(&entry.assumptions, &roster.catalogue),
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
        let entries = crate::base::english::counted(entries as i64, "entry");
        document.line(
            Tone::Faint,
            format!("`muster price` shows what was assumed for {entries}."),
        );
    }
}
