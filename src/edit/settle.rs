//! Writing down what a player says that a line is, when it was asked about or guessed at.
//!
//! Such a line has no entry to change, or the wrong one. So its words are replaced, and the list is
//! read again to see that the new ones buy what he said.

use super::lines::{instead_of, rewritten};
use super::splice::{Splice, edits};
use crate::base::diagnostic::{Code, Problem, Span};
use crate::catalogue::Points;
use crate::error::{Edit, with_edits};
use crate::list::Reading;
use crate::list::spell::{entry_line, heading_line, plain_entry};
use crate::roster::{Entry, Formation, Roster, buy_the_same};

/// With neither a heading nor an entry, the line is a remark.
#[derive(Default)]
pub struct Said {
    pub heading: Option<Formation>,
    /// Their labels are those of the line.
    pub entries: Vec<Entry>,
}

pub struct Settled {
    pub reading: Reading,
    /// Those that the line now buys.
    pub entries: Vec<usize>,
    /// The other lines whose price changes, as when they lose a heading.
    pub repriced: Vec<Repriced>,
}

pub struct Repriced {
    pub line: usize,
    pub was: Points,
    pub is: Points,
}

type Spelling = fn(&Entry, &Roster) -> String;

pub fn settle(line: usize, said: &Said, reading: &Reading) -> Result<Settled, Problem> {
    // A line with no name may be taken for more of the one above it, but not if it has a colon.
    let spellings: [Spelling; 2] = [plain_entry, entry_line];
    let mut attempts = spellings.into_iter();
    let settled = attempts.find_map(|spelling| attempt(line, said, spelling, reading));
    let problem = Code::Unwritable.nowhere("the lines around it would not let it be read so");
    settled.ok_or(problem.help("settle those first, or change it in the text"))
}

fn attempt(line: usize, said: &Said, spelling: Spelling, old: &Reading) -> Option<Settled> {
    let lines = said.lines(spelling, &old.roster);
    let own = line..line + lines.len();
    let splices = in_place_of(line, lines, old)?;
    let edits = edits(splices.iter(), &old.source, Span::default());
    let edits: Vec<Edit> = edits.into_iter().map(|(_, edit)| edit).collect();
    let new = old.again(with_edits(&old.source.text, &edits)).ok()?;

    let is_own = |line: Option<usize>| line.is_some_and(|line| own.contains(&line));
    let all = &new.roster.entries;
    let entries = Vec::from_iter((0..all.len()).filter(|&index| is_own(all[index].line)));
    let bought = entries.iter().map(|&index| &all[index]);
    let is_headed = new.roster.formations.iter().any(|own| is_own(own.line));
    if !buy_the_same(bought, &said.entries) || is_headed != said.heading.is_some() {
        return None;
    }
    let repriced = repriced(old, &new, line, own.len().saturating_sub(1));
    Some(Settled {
        reading: new,
        entries,
        repriced,
    })
}

impl Said {
    fn lines(&self, spelling: Spelling, roster: &Roster) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(formation) = &self.heading {
            let mut alone = Roster::empty(&roster.catalogue, None, roster.header.clone());
            alone.formations.push(Formation {
                parent: None,
                start: 0,
                has_unread: true,
                ..formation.clone()
            });
            lines.push(heading_line(0, &alone));
        }
        lines.extend(self.entries.iter().map(|entry| spelling(entry, roster)));
        lines
    }
}

fn in_place_of(line: usize, lines: Vec<String>, reading: &Reading) -> Option<Vec<Splice>> {
    let source = &reading.source;
    let mut records = reading.records.iter();
    if let Some(record) = records.rfind(|own| source.line(own.span) == line) {
        return Some(instead_of(record, lines, reading));
    }
    let mut spans = reading.stuck.iter().map(|stuck| stuck.line);
    let span = spans.find(|&span| source.line(span) == line)?;
    Some(rewritten(span, lines, reading))
}

/// The text has gained so many lines, `added` below the one that was `settled`.
fn repriced(old: &Reading, new: &Reading, settled: usize, added: usize) -> Vec<Repriced> {
    let after = new.roster.points_by_line(|line| line);
    let mut repriced = Vec::new();
    for (line, was) in old.roster.points_by_line(|line| line) {
        let now = if line > settled { line + added } else { line };
        // One that is now asked about is no secret.
        let is_asked = (new.stuck.iter()).any(|own| new.source.line(own.line) == now);
        let is = after.get(&now).copied().unwrap_or(0);
        if line != settled && is != was && !is_asked {
            repriced.push(Repriced { line, was, is });
        }
    }
    repriced
}
