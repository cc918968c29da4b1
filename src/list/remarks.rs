//! Notes that can be written only once the whole list is read.

use super::settings::priced_nation;
use crate::catalogue::Points;
use crate::price::Priced;
use crate::roster::{Assumed, Assumption, Note, Origin, Roster};

/// `Army: British Reserve` does not make the infantry British, though a player may think so.
pub fn name_and_nation(roster: &mut Roster) {
    let catalogue = &roster.catalogue;
    let header = &roster.header;
    if header.nation.is_some() {
        return;
    }
    let army_name = header.name.as_deref().unwrap_or_default();
    let mut words = army_name.split_whitespace().take(12);
    let Some(nation) = words.find_map(|word| priced_nation(word, catalogue)) else {
        return;
    };
    let plain_class = Assumption {
        fact: Assumed::Class(catalogue.assume.class),
        origin: Origin::Catalogue,
    };
    let mut entries = roster.entries.iter();
    if !entries.any(|entry| entry.assumptions.contains(&plain_class)) {
        return;
    }
    let name = catalogue.vocabulary.nation_name(nation);
    let class = &catalogue.infantry.classes[catalogue.usual_class(Some(nation))].name;
    let message = format!(
        "the army's name does not give its nation; for {class} infantry, add `Nation: {name}`"
    );
    let note = Note {
        line: None,
        message,
    };
    roster.notes.insert(0, note);
}

/// In a list with a total under each formation, the last total may be only the last formation's.
pub fn last_subtotal(roster: &mut Roster) {
    let Some(stated) = roster.header.stated_total else {
        return;
    };
    if is_last_subtotal(stated, roster) {
        roster.header.stated_total = None;
        roster.notes.push(Note {
            line: None,
            message: format!("the last total, {stated}, is taken for its formation's"),
        });
    }
}

fn is_last_subtotal(stated: Points, roster: &Roster) -> bool {
    let priced = Priced::new(roster.clone());
    let subtotals = priced.subtotals();
    let last = roster.entries.last().and_then(|entry| entry.formation);
    let mut around_last = roster.chain(last);
    stated != priced.total && around_last.any(|formation| subtotals[formation] == stated)
}
