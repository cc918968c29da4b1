//! What has changed from one list to another.

use super::document::signed;
use super::verdict::{self, Verdict};
use super::{Document, Table, Tone, guesses};
use crate::roster::{Entry, Roster};
use crate::verdict::difference::{Difference, Item};

pub fn difference(document: &mut Document, difference: &Difference) {
    let [old, new] = [difference.old, difference.new].map(|force| force.roster());
    let unit = |roster: &Roster, entry: &Entry| entry.unit.describe(&roster.catalogue);
    let mut table = Table::new(&["Name", "Unit"], &["Qty", "Points"]);
    let mut section = |heading: &str, items: &[Item], words: &dyn Fn(&Roster, &Entry) -> String| {
        if !items.is_empty() {
            table.row([heading]).tone = Tone::Strong;
        }
        for item in items {
            let was = item.old.map(|index| (old, &old.entries[index]));
            let is = item.new.map(|index| (new, &new.entries[index]));
            let both = Vec::from_iter(was.into_iter().chain(is));
            let name = both.iter().rev().find_map(|(_, entry)| entry.name.clone());
            let states = both.iter().map(|(roster, entry)| words(roster, entry));
            let cells = [
                name.unwrap_or_else(|| both[0].1.unit.noun(&both[0].0.catalogue).to_owned()),
                Vec::from_iter(states).join(" → "),
                item.count.to_string(),
                signed(item.points),
            ];
            table.row(cells).depth = 1;
        }
    };
    section("Added", &difference.added, &unit);
    section("Dropped", &difference.dropped, &unit);
    section("Changed", &difference.changed, &unit);
    section("Moved", &difference.moved, &place);
    if table.rows.is_empty() {
        document.text("No unit is added, dropped, changed or moved.");
    } else {
        let change = signed(difference.points());
        table.row(["Total", "", "", &change]).total();
        document.table(table);
    }
    document.gap();
    if !old.catalogue.plays_as(&new.catalogue) {
        let (was, is) = (&old.catalogue.name, &new.catalogue.name);
        verdict::remark(
            document,
            Some(&format!("the rules were {was}, and are {is}")),
        );
    }
    let guessed = [(old, "before"), (new, "after")].into_iter();
    let guessed = guessed.flat_map(|(roster, source)| roster.guesses_in(source));
    guesses::guesses(document, &Vec::from_iter(guessed));
    for (label, force) in [("Before", difference.old), ("After", difference.new)] {
        let words = Verdict::of(force).words;
        document.line(verdict::tone(force.is_legal()), format!("{label}: {words}"));
    }
}

fn place(roster: &Roster, entry: &Entry) -> String {
    match entry.formation {
        Some(_) => roster.path(entry.formation).join(" > "),
        None => "the army".to_owned(),
    }
}
