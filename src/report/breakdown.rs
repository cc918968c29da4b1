//! The priced order of battle.

use std::collections::HashMap;

use super::document::{TableRow, or_blank};
use super::{Document, Look, Style, Table, Tone, guesses};
use crate::base::diagnostic::CellAddress;
use crate::base::hint::Hint;
use crate::base::keyword::Keyword;
use crate::catalogue::{Arm, Catalogue, Points};
use crate::price::{Priced, rounded};
use crate::roster::{Assumption, Origin, Roster, Step};

pub fn heading(document: &mut Document, roster: &Roster) {
    document.line(Tone::Strong, roster.title());
    document.rules_used(&roster.catalogue.name);
}

/// "Line quality, foot artillery; 3 × 9 pdr (from the default on line 2)".
pub fn assumed(assumptions: &[Assumption], catalogue: &Catalogue) -> String {
    let mut by_origin: Vec<(Origin, Vec<String>)> = Vec::new();
    for assumption in assumptions {
        let fact = assumption.fact.describe(catalogue);
        let origin = assumption.origin;
        match by_origin.iter_mut().find(|(known, _)| *known == origin) {
            Some((_, facts)) => facts.push(fact),
            None => by_origin.push((origin, vec![fact])),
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
    /// The index of each of `texts`.
    indices: HashMap<String, usize>,
}

impl Footnotes {
    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    /// Each letter, with what it stands for.
    pub fn all(&self) -> impl Iterator<Item = (String, &str)> {
        self.texts
            .iter()
            .enumerate()
            .map(|(index, text)| (letter(index), text.as_str()))
    }

    /// Such as " [a]", to follow an entry's description. Empty if nothing is assumed.
    pub fn mark(&mut self, assumptions: &[Assumption], catalogue: &Catalogue) -> String {
        if assumptions.is_empty() {
            return String::new();
        }
        let text = assumed(assumptions, catalogue);
        let next = self.texts.len();
        let index = *self.indices.entry(text.clone()).or_insert(next);
        if index == next {
            self.texts.push(text);
        }
        format!(" {}", letter(index))
    }
}

/// "[a]" to "[z]", then "[aa]", as a spreadsheet names its columns.
fn letter(index: usize) -> String {
    format!("[{}]", CellAddress::letters(index + 1).to_ascii_lowercase())
}

/// The table of a list's entries, and the key to what they assume.
pub struct Breakdown<'a> {
    priced: &'a Priced,
    look: Look,
    table: Table,
    footnotes: Footnotes,
    has_derived: bool,
}

impl<'a> Breakdown<'a> {
    pub fn new(priced: &'a Priced, look: Look) -> Breakdown<'a> {
        Breakdown {
            priced,
            look,
            table: Table::new(&["Name", "Unit"], &["Qty", "Each", "Points"]),
            footnotes: Footnotes::default(),
            has_derived: false,
        }
    }

    /// A row with no quantity or price of its own.
    pub fn plain_row(&mut self, name: &str, what: &str, points: &str) -> &mut TableRow {
        self.table.row([name, what, "", "", points])
    }

    pub fn entry(&mut self, index: usize, depth: usize) {
        let priced = self.priced;
        let catalogue = &priced.roster.catalogue;
        let entry = &priced.roster.entries[index];
        let price = &priced.prices[index];
        let mut unit = entry.unit.describe(catalogue);
        if entry.keep {
            unit += ", keep";
        }
        let mut assumptions = entry.assumptions.clone();
        // A phone has no room for what anyone would assume.
        if self.look.style == Style::Blocks {
            assumptions.retain(|own| !own.origin.is_ordinary());
        }
        unit += &self.footnotes.mark(&assumptions, catalogue);
        if entry.is_guess {
            unit += &format!(" {}", guesses::MARK);
        }
        let about = if price.derived { "~" } else { "" };
        let row = self.table.row([
            entry.name.clone().unwrap_or_default(),
            unit,
            entry.count.to_string(),
            format!("{about}{}", price.each),
            priced.points(index).to_string(),
        ]);
        row.depth = depth;
        self.has_derived |= price.derived;
        if self.look.shows_working {
            for (item, points) in priced.working(index) {
                let item = format!("· {item}");
                let row = self.table.row(["", &item, "", &points.to_string()]);
                row.tone = Tone::Faint;
                row.is_working = true;
            }
        }
    }

    /// Rules the table off with its sum, and adds it and its key to the document.
    pub fn finish(mut self, document: &mut Document, label: &str, points: Points) {
        self.plain_row(label, "", &points.to_string()).total();
        document.table(self.table);
        if !self.footnotes.is_empty() {
            document.text("Assumed, where the list does not say:");
        }
        for (letter, text) in self.footnotes.all() {
            document.item(Tone::Plain, format!("  {letter}"), text);
        }
        if self.has_derived {
            let hint = or_blank((!self.look.shows_working).then_some(Hint::SeeWorking));
            document.text(format!(
                "~ Derived: the tables have no column for this size{hint}."
            ));
        }
        document.gap();
    }
}

pub fn entries(document: &mut Document, priced: &Priced, look: Look) {
    if look.style.is_spreadsheet() {
        document.table(flat(priced, look));
        return;
    }
    let subtotals = priced.subtotals();
    let mut breakdown = Breakdown::new(priced, look);
    for (depth, step) in priced.roster.outline() {
        match step {
            Step::Open(index) => {
                let formation = &priced.roster.formations[index];
                let what = match (formation.allied, look.style) {
                    (true, Style::Blocks) => "allied",
                    (false, Style::Blocks) => "",
                    (true, _) => "allied; subtotal",
                    (false, _) => "subtotal",
                };
                let row = breakdown.plain_row(&formation.name, what, &subtotals[index].to_string());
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
fn flat(priced: &Priced, look: Look) -> Table {
    let texts = ["Formation", "Name", "Unit"];
    let numbers = ["Qty", "Each", "Points", "Subtotal"];
    let mut table = Table::new(&texts, &numbers).then(&["Assumed"]);
    if look.shows_working {
        table = table.then(&["Working"]);
    }
    let subtotals = priced.subtotals();
    for (_, step) in priced.roster.outline() {
        match step {
            Step::Entry(index) => {
                table.row(flat_entry(priced, index));
            }
            Step::Close(index) => {
                let path = priced.roster.path(Some(index)).join(" > ");
                let subtotal = subtotals[index].to_string();
                table.row([&path, "Subtotal", "", "", "", "", &subtotal]);
            }
            Step::Open(_) => {}
        }
    }
    let total = priced.total.to_string();
    table.row(["", "Total", "", "", "", &total]);
    table
}

fn flat_entry(priced: &Priced, index: usize) -> [String; 9] {
    let roster = &priced.roster;
    let entry = &roster.entries[index];
    let price = &priced.prices[index];
    let mut notes = Vec::new();
    if !entry.assumptions.is_empty() {
        notes.push(assumed(&entry.assumptions, &roster.catalogue));
    }
    if price.derived {
        notes.push("derived price".to_owned());
    }
    if entry.is_guess {
        notes.push("a guess".to_owned());
    }
    let working: Vec<String> = priced
        .working(index)
        .iter()
        .map(|(item, points)| format!("{item}: {points}"))
        .collect();
    [
        roster.path(entry.formation).join(" > "),
        entry.name.clone().unwrap_or_default(),
        entry.unit.describe(&roster.catalogue),
        entry.count.to_string(),
        price.each.to_string(),
        priced.points(index).to_string(),
        String::new(),
        notes.join("; "),
        working.join("; "),
    ]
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
    let has_specials = forces.iter().any(|force| force.arm(Arm::Special) > 0);
    let mut arms = Arm::ALL.to_vec();
    arms.retain(|&arm| arm != Arm::Special || has_specials);
    arms
}

pub fn arms(document: &mut Document, priced: &Priced, style: Style) {
    const FULL_BAR: Points = 40;
    let mut table = Table::new(&["Arm"], &["Points", "Share"]);
    if !style.is_spreadsheet() {
        table = table.then(&[""]);
    }
    for arm in arms_shown(&[priced]) {
        let points = priced.arm(arm);
        let share = share(points, priced.total);
        let shortest_bar = if points > 0 { 1 } else { 0 };
        let bar = "█".repeat(rounded(share * FULL_BAR, 100).max(shortest_bar) as usize);
        table.named_row(arm.name(), [points.to_string(), format!("{share}%"), bar]);
    }
    document.table(table);
}
