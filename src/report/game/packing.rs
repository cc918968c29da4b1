//! One packing list for both sides of a game.

use crate::base::text::{fold, plain_words};
use crate::price::Priced;
use crate::report::document::or_blank;
use crate::report::{Document, Table, Tone};
use crate::roster::{Entry, Side, Tag};
use crate::verdict::Force;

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
                let name = box_name(boxed[0].entry());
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

fn box_name(entry: &Entry) -> String {
    match entry.tag(Tag::Box) {
        Some(name) if fold(name).contains("box") => name.to_owned(),
        Some(name) => format!("Box {name}"),
        None => "In no box".to_owned(),
    }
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
