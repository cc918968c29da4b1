//! What a force's spare points could buy.

use super::{Document, Table, verdict};
use crate::catalogue::Points;
use crate::verdict::Force;
use crate::verdict::repair::Fix;

pub fn spending(document: &mut Document, force: &Force, left: Points, offers: &[Fix]) {
    verdict::summary(document, force);
    if offers.is_empty() {
        document.text(why_none(force, left));
        return;
    }
    let mut table = Table::new(&["Any one of these"], &["Left"]);
    for offer in offers {
        table.named_row(&offer.action, [(left - offer.points).to_string()]);
    }
    document.table(table);
}

pub fn why_none(force: &Force, left: Points) -> &'static str {
    match left {
        ..=0 => "There are no points left to spend.",
        _ if force.is_legal() => "Nothing suitable fits the points that are left.",
        _ => "Nothing can be added until the list is legal.",
    }
}
