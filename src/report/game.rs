//! What an umpire needs: who commands what, who brings what, and whom to ring when it changes.

use std::collections::BTreeMap;

use super::difference::signed;
use super::document::or_blank;
use super::{Document, Table, Tone};
use crate::base::english::{counted, series};
use crate::base::text::plain_words;
use crate::catalogue::Points;
use crate::price::Priced;
use crate::roster::{Aspect, Entry, Member, Roster, Side, Tag};
use crate::verdict::Force;
use crate::verdict::difference::Difference;
use crate::verdict::pairing::Owners;

/// "At the start: 640 points. Turn 3: 281 points.", if any of it arrives later.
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
    let wave = |(when, points): &(String, Points)| {
        format!(" Arrives {when}: {}.", counted(*points, "point"))
    };
    let waves: String = later.values().map(wave).collect();
    (!later.is_empty()).then(|| {
        format!(
            "On the table at the start: {}.{waves}",
            counted(at_start, "point")
        )
    })
}

/// Each player, with the largest formations and the other units that are wholly his.
pub fn commands(document: &mut Document, forces: [&Force; 2]) {
    let mut table = Table::new(&["Player", "Side", "Commands"], &["Points"]);
    for (side, force) in Side::BOTH.into_iter().zip(forces) {
        let roster = force.roster();
        if roster.players().is_empty() {
            continue;
        }
        for group in force.priced.groups(&Tag::Player.aspect()) {
            let mut is_his = vec![false; roster.entries.len()];
            group.entries.iter().for_each(|&index| is_his[index] = true);
            let player = group.value.unwrap_or("(nobody)");
            let members = series(largest_members(roster, &is_his), "and");
            table.row([
                player,
                side.title(),
                &members,
                &group.size.points.to_string(),
            ]);
        }
    }
    if !table.rows.is_empty() {
        document
            .line(Tone::Strong, "Who commands what")
            .table(table);
    }
}

fn largest_members(roster: &Roster, is_his: &[bool]) -> Vec<String> {
    let is_all_his = |formation: usize| {
        let own = &is_his[roster.formations[formation].start..][..roster.contents(formation).len()];
        !own.is_empty() && own.iter().all(|&own| own)
    };
    let mut names = Vec::new();
    for (_, member) in roster.members() {
        let parent = roster.parent(member);
        let name = match member {
            _ if parent.is_some_and(is_all_his) => continue,
            Member::Formation(index) if is_all_his(index) => roster.formations[index].name.clone(),
            Member::Entry(index) if is_his[index] => {
                roster.entries[index].called(&roster.catalogue)
            }
            _ => continue,
        };
        names.push(match parent {
            Some(parent) => format!("{name} ({})", roster.formations[parent].name),
            None => name,
        });
    }
    names
}

/// One entry, on its way to the table.
struct Packed<'a> {
    side: Side,
    priced: &'a Priced,
    index: usize,
}

impl<'a> Packed<'a> {
    fn entry(&self) -> &'a Entry {
        &self.priced.roster.entries[self.index]
    }

    /// Those with no value come last, and box 10 follows box 9.
    fn key(&self, tag: Tag) -> (bool, Option<u32>, String) {
        let value = self.entry().tag(tag);
        let number = value.and_then(|value| value.parse().ok());
        (
            value.is_none(),
            number,
            plain_words(value.unwrap_or_default()),
        )
    }
}

/// Both sides' units by owner and then by box, if any has either.
pub fn packing_list(document: &mut Document, forces: [&Force; 2]) {
    let mut all = Vec::new();
    for (side, force) in Side::BOTH.into_iter().zip(forces) {
        let priced = &force.priced;
        all.extend((0..priced.prices.len()).map(|index| Packed {
            side,
            priced,
            index,
        }));
    }
    let is_named = |tag: Tag| all.iter().any(|own| own.entry().tag(tag).is_some());
    if !is_named(Tag::Owner) && !is_named(Tag::Box) {
        return;
    }
    all.sort_by_cached_key(|own| (own.key(Tag::Owner), own.key(Tag::Box)));
    let mut table = Table::new(&["Owner", "Unit", "Played by"], &["Qty", "Figures", "Guns"]);
    for owned in all.chunk_by(|one, next| one.key(Tag::Owner) == next.key(Tag::Owner)) {
        let owner = owned[0].entry().tag(Tag::Owner).unwrap_or("(no owner)");
        table.row(packed_row([owner, "", ""], None, owned)).total();
        let has_boxes = owned[0].entry().tag(Tag::Box).is_some();
        for boxed in owned.chunk_by(|one, next| one.key(Tag::Box) == next.key(Tag::Box)) {
            if has_boxes {
                let name = boxed[0]
                    .entry()
                    .tag(Tag::Box)
                    .map_or("In no box".to_owned(), |name| format!("Box {name}"));
                let row = table.row(packed_row([&name, "", ""], None, boxed));
                (row.tone, row.depth) = (Tone::Strong, 1);
            }
            for packed in boxed {
                table.row(unit_row(packed)).depth = 1 + usize::from(has_boxes);
            }
        }
    }
    document.line(Tone::Strong, "Packing list").table(table);
}

fn unit_row(packed: &Packed) -> Vec<String> {
    let entry = packed.entry();
    let name = entry.name.as_deref().unwrap_or_default();
    let unit = entry.unit.describe(&packed.priced.roster.catalogue);
    let whom = match entry.tag(Tag::Player) {
        Some(player) => format!("{player} ({})", packed.side.name()),
        None => format!("the {}", packed.side.name()),
    };
    packed_row(
        [name, &unit, &whom],
        Some(entry.count),
        std::slice::from_ref(packed),
    )
}

fn packed_row(words: [&str; 3], count: Option<u32>, all: &[Packed]) -> Vec<String> {
    let sizes = || all.iter().map(|own| own.priced.size_of([own.index]));
    let unless_none = |number: i64| or_blank((number > 0).then_some(number));
    let mut cells = Vec::from(words.map(str::to_owned));
    cells.push(or_blank(count));
    cells.push(unless_none(sizes().map(|size| size.figures).sum()));
    cells.push(unless_none(sizes().map(|size| size.guns).sum()));
    cells
}

/// Some units that an amended game has gained or lost. Its fields are promised keys of the JSON output.
#[derive(serde::Serialize)]
pub struct Amendment {
    owner: Option<String>,
    side: Side,
    name: String,
    /// Below 0 for units that are no longer wanted, and 0 for those that have changed.
    count: i64,
    points: Points,
    #[serde(skip)]
    unit: String,
}

/// From the old sides to the new, by the value that `by` has.
pub fn amendments(old: [Roster; 2], new: [&Force; 2], by: &Aspect) -> Vec<Amendment> {
    let mut all = Vec::new();
    for (side, old) in Side::BOTH.into_iter().zip(old.map(Force::unmended)) {
        let difference = Difference::between(&old, new[side as usize], Owners::MustMatch);
        let (old, new) = (difference.old.roster(), difference.new.roster());
        let kinds = [
            (&difference.dropped, -1),
            (&difference.added, 1),
            (&difference.changed, 0),
        ];
        for (items, sign) in kinds {
            for item in items {
                let was = item.old.map(|index| (old, &old.entries[index]));
                let is = item.new.map(|index| (new, &new.entries[index]));
                all.extend(is.or(was).map(|(roster, entry)| {
                    Amendment {
                        owner: roster
                            .traits(entry)
                            .values(by)
                            .first()
                            .map(|&own| own.to_owned()),
                        side,
                        name: entry.called(&roster.catalogue),
                        count: sign * i64::from(item.count),
                        points: item.points,
                        unit: entry.unit.describe(&roster.catalogue),
                    }
                }));
            }
        }
    }
    all.sort_by_cached_key(Amendment::key);
    all
}

impl Amendment {
    fn key(&self) -> (bool, Option<String>) {
        (self.owner.is_none(), self.owner.as_deref().map(plain_words))
    }
}

/// Whom to ring, and what to tell him.
pub fn amended(document: &mut Document, amendments: &[Amendment], by: &Aspect) {
    if amendments.is_empty() {
        document
            .gap()
            .line(Tone::Strong, "The game has not changed.");
        return;
    }
    let mut table = Table::new(&[by.heading(), "Unit", "Side"], &["Qty", "Points"]);
    for owned in amendments.chunk_by(|one, next| one.key() == next.key()) {
        let owner = owned[0].owner.as_deref().unwrap_or("(none)");
        let points: Points = owned.iter().map(|own| own.points).sum();
        table.row([owner, "", "", "", &signed(points)]).total();
        for own in owned {
            let (count, points) = (signed(own.count), signed(own.points));
            table
                .row([&own.name, &own.unit, own.side.name(), &count, &points])
                .depth = 1;
        }
    }
    document.gap().line(Tone::Strong, "What has changed");
    document.text("Units with a plus are to be brought, and those with a minus stay at home.");
    document.table(table);
}
