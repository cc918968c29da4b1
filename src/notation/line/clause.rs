//! The runs of parts between commas, dashes, colons and brackets.

use std::ops::Range;

use super::part::Part;
use crate::lexer::Mark;

pub struct Clause {
    /// Where it stands among the line's parts. It is never empty.
    pub range: Range<usize>,
    pub is_bracketed: bool,
    pub is_first: bool,
}

pub fn clauses(parts: &[Part]) -> Vec<Clause> {
    let mut clauses: Vec<Clause> = Vec::new();
    let mut depth = 0_usize;
    let mut start = 0;
    for end in 0..=parts.len() {
        let part = parts.get(end);
        if part.is_some_and(|part| !part.is_break()) {
            continue;
        }
        if start < end {
            clauses.push(Clause {
                range: start..end,
                is_bracketed: depth > 0,
                is_first: clauses.is_empty(),
            });
        }
        start = end + 1;
        match part {
            Some(part) if part.is(Mark::Open) => depth += 1,
            Some(part) if part.is(Mark::Close) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    clauses
}

/// The parts of the first clause, or none if there are only marks that end clauses.
pub fn first_clause(parts: &[Part]) -> &[Part] {
    let mut runs = parts.split(Part::is_break);
    runs.find(|run| !run.is_empty()).unwrap_or_default()
}

impl Clause {
    pub fn of<'p>(&self, parts: &'p [Part]) -> &'p [Part] {
        &parts[self.range.clone()]
    }
}
