//! Notes that can be written only once the whole list is read.

use crate::base::english::cite;
use crate::catalogue::{NationId, Points, Term};
use crate::list::keys::priced_nation;
use crate::price::Priced;
use crate::roster::{Assumed, Assumption, Entry, NewSetting, Note, Origin, Roster};

/// `Army: British Reserve` does not make the infantry British, though a player may think so. Nor
/// does Wellington.
pub fn name_and_nation(roster: &mut Roster) {
    let catalogue = &roster.catalogue;
    if roster.header.nation.is_some() {
        return;
    }
    let Some((nation, remark)) = by_army_name(roster).or_else(|| by_unit_names(roster)) else {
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
    let message = format!("{remark}; for {class} infantry, add `Nation: {name}`");
    let note = Note::new(None, message).advising(NewSetting::Nation(Some(name.to_owned())));
    roster.notes.insert(0, note);
}

fn by_army_name(roster: &Roster) -> Option<(NationId, String)> {
    let mut words = roster.header.name.as_deref()?.split_whitespace().take(12);
    let nation = words.find_map(|word| priced_nation(word, &roster.catalogue))?;
    Some((
        nation,
        "the army's name does not give its nation".to_owned(),
    ))
}

fn by_unit_names(roster: &Roster) -> Option<(NationId, String)> {
    const FIRST_FEW: usize = 100;
    let catalogue = &roster.catalogue;
    let is_british = |word: &&str| {
        let meaning = catalogue.vocabulary.meaning(word);
        meaning.is_some_and(|meaning| meaning.has(Term::SuggestsBritain))
    };
    let has_no_nation = |entry: &&Entry| roster.traits(entry).spelled_nation().is_none();
    let entries = roster.entries.iter().take(FIRST_FEW).filter(has_no_nation);
    let names = entries.filter_map(|entry| entry.name.as_deref());
    let word = names.flat_map(str::split_whitespace).find(is_british)?;
    let nation = priced_nation("Britain", catalogue)?;
    Some((
        nation,
        format!("{} does not give the list a nation", cite(word)),
    ))
}

/// In a list with a total under each formation, the last total may be only the last formation's.
pub fn last_subtotal(roster: &mut Roster) {
    let Some(stated) = roster.header.stated_total else {
        return;
    };
    if is_last_subtotal(stated, roster) {
        roster.header.stated_total = None;
        roster.note(format!(
            "the last total, {stated}, is taken for its formation's"
        ));
    }
}

fn is_last_subtotal(stated: Points, roster: &Roster) -> bool {
    let priced = Priced::new(roster.clone());
    let subtotals = priced.subtotals();
    let last = roster.entries.last().and_then(|entry| entry.formation);
    let mut around_last = roster.chain(last);
    stated != priced.total && around_last.any(|formation| subtotals[formation] == stated)
}
