//! A roster as a text list.

use crate::list::spell::{entry_line, heading_line, settings};
use crate::roster::{Entry, Roster, Step};

pub fn text(roster: &Roster) -> String {
    with_lines(roster, |entry| entry_line(entry, roster))
}

pub fn with_lines(roster: &Roster, line_of: impl Fn(&Entry) -> String) -> String {
    let mut lines = settings(roster);
    let mut after_formation = true;
    for (depth, step) in roster.outline() {
        let line = match step {
            Step::Open(index) => heading_line(index, roster),
            Step::Entry(index) => line_of(&roster.entries[index]),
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
