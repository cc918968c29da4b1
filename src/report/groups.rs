//! Who brings what.

use super::document::or_blank;
use super::{Document, Style, Table, Tone};
use crate::price::{Priced, Size};
use crate::roster::Aspect;

const NUMBERS: [&str; 4] = ["Qty", "Figures", "Guns", "Points"];

pub fn groups(document: &mut Document, priced: &Priced, by: Option<&Aspect>, style: Style) {
    let Some(aspect) = by else { return };
    let is_flat = style.is_spreadsheet();
    let mut table = match is_flat {
        true => Table::new(&[aspect.heading(), "Name", "Unit"], &NUMBERS),
        false => Table::new(&[&format!("By {}", aspect.heading()), "Unit"], &NUMBERS),
    };
    for (place, group) in priced.groups(aspect).into_iter().enumerate() {
        let value = group.value.unwrap_or("(none)");
        let names = if is_flat {
            &[value, "Subtotal", ""][..]
        } else {
            &[value, "subtotal"]
        };
        let row = table.row(cells(names, None, group.size));
        row.tone = Tone::Strong;
        row.is_ruled_off = place > 0;
        for index in group.entries {
            let entry = &priced.roster.entries[index];
            let name = entry.name.as_deref().unwrap_or_default();
            let unit = entry.unit.describe(&priced.roster.catalogue);
            let names = if is_flat {
                &[value, name, &unit][..]
            } else {
                &[name, &unit]
            };
            let row = table.row(cells(names, Some(entry.count), priced.size_of([index])));
            row.depth = usize::from(!is_flat);
        }
    }
    document.table(table);
}

fn cells(names: &[&str], count: Option<u32>, size: Size) -> Vec<String> {
    let unless_none = |number: i64| or_blank((number > 0).then_some(number));
    let mut cells: Vec<String> = names.iter().copied().map(str::to_owned).collect();
    cells.extend([
        or_blank(count),
        unless_none(size.figures),
        unless_none(size.guns),
        size.points.to_string(),
    ]);
    cells
}
