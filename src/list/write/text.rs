//! A roster as a text list.

use crate::base::text::printable;
use crate::list::spell::{entry_line, heading, settings};
use crate::roster::{Roster, Step};

pub fn text(roster: &Roster) -> String {
    let mut lines = settings(roster);
    let mut after_formation = true;
    for (depth, step) in roster.outline() {
        let line = match step {
            // Written as a heading, an empty formation would take whatever came next.
            Step::Open(index) if roster.is_empty(index) => {
                format!(
                    "# {} has nothing under it",
                    printable(&roster.formations[index].name)
                )
            }
            Step::Open(index) => {
                format!("{}:", heading(index, roster))
            }
            Step::Entry(index) => entry_line(&roster.entries[index], roster),
            Step::Close(_) => {
                after_formation = true;
                continue;
            }
        };
        if !lines.is_empty() && (after_formation || depth == 0 && matches!(step, Step::Open(_))) {
            lines.push(String::new());
        }
        after_formation = false;
        lines.push("  ".repeat(depth) + &line);
    }
    lines.join("\n") + "\n"
}
