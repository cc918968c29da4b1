//! A force chosen from a collection: what goes on the table, and what stays in the box.

use super::{Document, Table, Tone};
use crate::base::keyword::Keyword;
use crate::catalogue::Arm;
use crate::price::Priced;

/// Entries as a short packing list.
pub fn packing_list(document: &mut Document, title: &str, priced: &Priced) {
    let roster = &priced.roster;
    if roster.entries.is_empty() {
        document
            .gap()
            .line(Tone::Strong, format!("{title}: nothing."))
            .gap();
        return;
    }
    let mut table = Table::new(&[title, "Unit"], &["Qty", "Points"]);
    for (index, entry) in roster.entries.iter().enumerate() {
        table.row([
            entry.name.clone().unwrap_or_default(),
            entry.unit.describe(&roster.catalogue),
            entry.count.to_string(),
            priced.points(index).to_string(),
        ]);
    }
    table
        .row([
            "Total".to_owned(),
            String::new(),
            String::new(),
            priced.total.to_string(),
        ])
        .total();
    document.table(table);
}

/// Each arm's share of the force, beside its share of the collection.
pub fn mix(document: &mut Document, force: &Priced, collection: &Priced) {
    let mut table = Table::new(&["Arm"], &["Points", "Share", "In the collection"]);
    let share = |priced: &Priced, arm: Arm| {
        format!(
            "{}%",
            super::breakdown::share(priced.arm(arm), priced.total)
        )
    };
    for arm in super::breakdown::arms_shown(&[collection]) {
        table.row([
            arm.name().to_owned(),
            force.arm(arm).to_string(),
            share(force, arm),
            share(collection, arm),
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
