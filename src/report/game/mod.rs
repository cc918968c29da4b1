//! What an umpire needs: who commands what, when it arrives, who brings it, and what has changed.

mod amendments;
mod packing;

use std::collections::BTreeMap;

pub use amendments::{Amendment, amended, amendments};
pub use packing::packing_list;

use super::{Document, Table, Tone};
use crate::base::english::{counted, series};
use crate::base::text::plain_words;
use crate::catalogue::Points;
use crate::price::Priced;
use crate::roster::{Member, Roster, Side, Tag};
use crate::verdict::Force;

/// "On the table at the start: 640 points. Arrives turn 3: 281 points.", if any of it arrives later.
pub fn waves(priced: &Priced) -> Option<String> {
    let mut at_start = 0;
    let mut later: BTreeMap<(usize, String), (String, Points)> = BTreeMap::new();
    for (index, entry) in priced.roster.entries.iter().enumerate() {
        let Some(when) = entry.arrival() else {
            at_start += priced.points(index);
            continue;
        };
        // By their length first, so that turn 10 follows turn 9.
        let key = (when.len(), plain_words(&when));
        later.entry(key).or_insert((when, 0)).1 += priced.points(index);
    }
    if later.is_empty() {
        return None;
    }
    let mut words = format!("On the table at the start: {}.", counted(at_start, "point"));
    for (when, points) in later.into_values() {
        words += &format!(" Arrives {when}: {}.", counted(points, "point"));
    }
    Some(words)
}

pub fn commands(document: &mut Document, forces: [&Force; 2]) {
    let mut table = Table::new(&["Player", "Side", "Commands"], &["Points"]);
    for (side, force) in Side::BOTH.into_iter().zip(forces) {
        let roster = force.roster();
        if roster.players().is_empty() {
            continue;
        }
        for group in force.priced.groups(&Tag::Player.aspect()) {
            let player = group.value.unwrap_or("(nobody)");
            let members = in_brief(roster, &group.entries);
            let points = group.size.points.to_string();
            table.row([player, side.title(), &members, &points]);
        }
    }
    if !table.rows.is_empty() {
        document.line(Tone::Strong, "Who commands what");
        document.table(table);
    }
}

/// Some entries, by the largest formations that they fill: "Soult; Merle and 1st Brigade of 1st Division".
fn in_brief(roster: &Roster, entries: &[usize]) -> String {
    let has = |index: usize| entries.binary_search(&index).is_ok();
    let is_filled = |formation: usize| {
        let start = roster.formations[formation].start;
        let mut own = start..start + roster.contents(formation).len();
        !own.is_empty() && own.all(has)
    };
    let are_filled = Vec::from_iter((0..roster.formations.len()).map(is_filled));
    let mut named: Vec<(Option<usize>, String)> = Vec::new();
    for (_, member) in roster.members() {
        let parent = roster.parent(member);
        let name = match member {
            _ if parent.is_some_and(|own| are_filled[own]) => continue,
            Member::Formation(index) if are_filled[index] => roster.formations[index].name.clone(),
            Member::Entry(index) if has(index) => roster.entries[index].called(&roster.catalogue),
            _ => continue,
        };
        named.push((parent, name));
    }
    let in_words = |fellows: &[(Option<usize>, String)]| {
        let names = series(fellows.iter().map(|(_, name)| name), "and");
        match fellows[0].0 {
            Some(parent) => format!("{names} of {}", roster.formations[parent].name),
            None => names,
        }
    };
    let parts = named.chunk_by(|one, next| one.0 == next.0).map(in_words);
    Vec::from_iter(parts).join("; ")
}
