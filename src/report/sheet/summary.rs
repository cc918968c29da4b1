//! A large army at a glance. A formation that would split moves to a new page, which leaves room
//! for this on the first.

use maud::{Markup, html};

use super::SheetOptions;
use crate::guidelines::{Tally, counts};
use crate::verdict::Force;

/// The summary goes down this many levels, such as divisions and their brigades.
const LEVELS: usize = 2;

pub fn summary(force: &Force, options: SheetOptions) -> Markup {
    let roster = force.roster();
    let subtotals = force.priced.subtotals();
    let mut tallies = vec![Tally::default(); roster.formations.len()];
    for entry in &roster.entries {
        let adds = counts(&entry.unit, None, &roster.catalogue);
        for formation in roster.chain(entry.formation) {
            tallies[formation].add(&adds, entry.count.into());
        }
    }
    let columns = ["Bns", "Squads", "Sqns", "Guns"];
    let shown = roster
        .formations
        .iter()
        .enumerate()
        .filter(|&(index, _)| roster.chain(Some(index)).count() <= LEVELS);
    html! {
        table.summary {
            tr {
                th { "Formation" }
                @for heading in columns { th.figure { (heading) } }
                @if !options.hides_points() { th.figure { "Points" } }
            }
            @for (index, formation) in shown {
                tr.part[formation.parent.is_some()] {
                    td { (options.text(&formation.name)) }
                    @for sum in tallies[index].strengths() {
                        td.figure { @if sum > 0 { (sum) } }
                    }
                    @if !options.hides_points() { td.figure { (subtotals[index]) } }
                }
            }
        }
    }
}
