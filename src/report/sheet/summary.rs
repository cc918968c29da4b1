//! A large army at a glance. Its formations each keep a page, which leaves room on the first.

use maud::{Markup, html};

use super::SheetOptions;
use crate::guidelines::{Tally, counts};
use crate::verdict::Force;

pub fn summary(force: &Force, options: SheetOptions) -> Markup {
    let (roster, subtotals) = (force.roster(), force.priced.subtotals());
    let mut tallies = vec![Tally::default(); roster.formations.len()];
    for entry in &roster.entries {
        let adds = counts(&entry.unit, None, &roster.catalogue);
        roster
            .chain(entry.formation)
            .for_each(|formation| tallies[formation].add(&adds, entry.count.into()));
    }
    let columns = ["Bns", "Squads", "Sqns", "Guns"];
    let shown = roster
        .formations
        .iter()
        .enumerate()
        .filter(|&(index, _)| roster.chain(Some(index)).count() <= 2);
    html! {
        table.summary {
            tr { th { "Formation" } @for heading in columns { th.figure { (heading) } } @if !options.hide_points { th.figure { "Points" } } }
            @for (index, formation) in shown {
                tr.part[formation.parent.is_some()] {
                    td { (options.text(&formation.name)) }
                    @for sum in tallies[index].strengths() {
                        td.figure { @if sum > 0 { (sum) } }
                    }
                    @if !options.hide_points { td.figure { (subtotals[index]) } }
                }
            }
        }
    }
}
