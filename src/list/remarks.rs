//! What can only be said of a list once all of it is read.

use crate::price::Priced;
use crate::roster::{Assumed, Assumption, Note, Origin, Roster};

/// An army's name is not read for facts, but a player may think that it is.
pub fn name_and_nation(roster: &mut Roster) {
    let catalogue = &roster.catalogue;
    let Some(name) = roster
        .header
        .name
        .as_ref()
        .filter(|_| roster.header.nation.is_none())
    else {
        return;
    };
    let words = name.split_whitespace().take(12);
    let mut nations = words.filter_map(|word| catalogue.vocabulary.meaning(word)?.nation);
    let Some(nation) = nations.find(|nation| catalogue.assume.national_class.contains_key(nation))
    else {
        return;
    };
    let plain_class = Assumption {
        fact: Assumed::Class(catalogue.assume.class),
        origin: Origin::Catalogue,
    };
    if roster
        .entries
        .iter()
        .any(|entry| entry.assumptions.contains(&plain_class))
    {
        let name = catalogue.vocabulary.nation_name(nation);
        let class = &catalogue.infantry.classes[catalogue.usual_class(Some(nation))].name;
        let message = format!(
            "the army's name does not give its nation; for {class} infantry, add `Nation: {name}`"
        );
        roster.notes.insert(
            0,
            Note {
                line: None,
                message,
            },
        );
    }
}

/// In a list with a total under each formation, the last one is no more the army's than the rest.
pub fn last_subtotal(roster: &mut Roster) {
    let priced = Priced::new(roster.clone());
    let (subtotals, last) = (
        priced.subtotals(),
        roster.entries.last().and_then(|entry| entry.formation),
    );
    let is_subtotal = |stated: &mut i64| {
        *stated != priced.total
            && priced
                .roster
                .chain(last)
                .any(|formation| subtotals[formation] == *stated)
    };
    if let Some(stated) = roster.header.stated_total.take_if(is_subtotal) {
        roster.notes.push(Note {
            line: None,
            message: format!("the last total, {stated}, is taken for its formation's"),
        });
    }
}
