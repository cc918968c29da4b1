//! A force chosen from a collection: what goes on the table, and what stays in the box.

use super::breakdown::{arms_shown, entries, share};
use super::{Document, Look, Table, Tone};
use crate::base::keyword::Keyword;
use crate::price::Priced;

/// The force's table, and then the rest as a short packing list.
pub fn choice(document: &mut Document, force: &Priced, left_out: &Priced, look: Look) {
    entries(document, force, look);
    let roster = &left_out.roster;
    if roster.entries.is_empty() {
        let line = "Left in the box: nothing.";
        document.gap().line(Tone::Strong, line).gap();
        return;
    }
    let mut table = Table::new(&["Left in the box", "Unit"], &["Qty", "Points"]);
    for (index, entry) in roster.entries.iter().enumerate() {
        table.row([
            entry.name.clone().unwrap_or_default(),
            entry.unit.describe(&roster.catalogue),
            entry.count.to_string(),
            left_out.points(index).to_string(),
        ]);
    }
    let total = left_out.total.to_string();
    table.row(["Total", "", "", &total]).total();
    document.table(table);
}

/// Each arm's share of the force, beside its share of the collection.
pub fn mix(document: &mut Document, force: &Priced, collection: &Priced) {
    let mut table = Table::new(&["Arm"], &["Points", "Share", "In the collection"]);
    let percent = |priced: &Priced, arm| format!("{}%", share(priced.arm(arm), priced.total));
    for arm in arms_shown(&[collection]) {
        table.row([
            arm.name().to_owned(),
            force.arm(arm).to_string(),
            percent(force, arm),
            percent(collection, arm),
        ]);
    }
    document.table(table);
}

pub fn proof(document: &mut Document, is_proved: bool) {
    if !is_proved {
        document.gap().line(
            Tone::Warning,
            "This is the best total found. The search stopped before it could prove that none is higher.",
        );
    }
}
