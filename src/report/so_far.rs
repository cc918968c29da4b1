//! What could be read of a list with questions, with the other lines in their places.

use super::breakdown::{self, Breakdown};
use super::{Document, Look, Tone, guesses, verdict};
use crate::base::english::counted;
use crate::error::{SoFar, Unread};
use crate::roster::Step;

/// A line that could not be read is cut to this many characters. Its question shows more.
const LONGEST: usize = 44;

pub fn report(document: &mut Document, so_far: &SoFar, look: Look) {
    let roster = &so_far.priced.roster;
    breakdown::heading(document, roster);
    table(document, so_far, look);
    guesses::guesses(document, &roster.guesses);
    verdict::notes(document, roster);
    document.line(Tone::Warning, guesses::with_count(summary(so_far), roster));
}

fn table(document: &mut Document, so_far: &SoFar, look: Look) {
    let roster = &so_far.priced.roster;
    let mut breakdown = Breakdown::new(&so_far.priced, look);
    let mut unread = so_far.unread.iter().peekable();
    for (depth, step) in roster.outline() {
        let line = match step {
            Step::Open(index) => roster.formations[index].line,
            Step::Entry(index) => roster.entries[index].line,
            Step::Close(_) => continue,
        };
        while let Some(earlier) = unread.next_if(|unread| Some(unread.line) <= line) {
            let is_this_line = Some(earlier.line) == line;
            let row_depth = if is_this_line { depth } else { earlier.depth };
            unread_row(&mut breakdown, earlier, row_depth);
        }
        match step {
            _ if line.is_some_and(|line| is_unread(so_far, line)) => {}
            Step::Open(index) => {
                let row = breakdown.plain_row(&roster.formations[index].name, "", "");
                row.depth = depth;
                row.tone = Tone::Strong;
            }
            Step::Entry(index) if so_far.is_counted(index) => breakdown.entry(index, depth),
            Step::Entry(index) => {
                let name = roster.entries[index].called(&roster.catalogue);
                missing_row(&mut breakdown, &name, "hangs on an answer", depth);
            }
            Step::Close(_) => {}
        }
    }
    for later in unread {
        unread_row(&mut breakdown, later, later.depth);
    }
    breakdown.finish(document, "Points so far", so_far.points());
}

/// "210 points so far, with 3 lines missing."
pub fn summary(so_far: &SoFar) -> String {
    let points = counted(so_far.points(), "point");
    let lines = counted(so_far.missing_lines() as i64, "line");
    format!("{points} so far, with {lines} missing.")
}

fn is_unread(so_far: &SoFar, line: usize) -> bool {
    let found = so_far.unread.binary_search_by_key(&line, |own| own.line);
    found.is_ok()
}

fn unread_row(breakdown: &mut Breakdown, unread: &Unread, depth: usize) {
    let text = match unread.text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("{}…", unread.text[..cut].trim_end()),
        None => unread.text.clone(),
    };
    let why = match unread.question {
        Some(index) => format!("line {}: question {}", unread.line, index + 1),
        None => format!("line {}", unread.line),
    };
    missing_row(breakdown, &text, &why, depth);
}

fn missing_row(breakdown: &mut Breakdown, name: &str, why: &str, depth: usize) {
    let row = breakdown.plain_row(name, why, "?");
    row.depth = depth;
    row.tone = Tone::Warning;
}
