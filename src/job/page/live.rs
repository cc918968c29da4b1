//! A list while it is being typed: its price and verdict, the edits that would mend it, and its
//! text to take away.

use super::list::List;
use super::menu::Picked;
use super::naming;
use crate::base::diagnostic::Code;
use crate::error::Error;
use crate::file;
use crate::job::{ListFile, change, convert};
use crate::list::{self, Format, Reading};
use crate::report::json::Rewrite;
use crate::report::live::Live;
use crate::roster::Change;
use crate::verdict::Force;

pub fn run(list: &List) -> Live {
    let mut live = match list.overrides().open(list) {
        Ok(roster) => Live::of(&Force::new(roster)),
        Err(error) => Live::of_error(&error),
    };
    if !list.is_text() {
        live.drop_actions();
    }
    live
}

/// The edits for one repair of one finding, each by its place in the list's [`Live`].
pub fn repair(list: &List, finding: usize, fix: usize) -> Result<Vec<Rewrite>, Error> {
    let force = Force::new(list.overrides().open(list)?);
    let finding = force.findings.get(finding);
    let fix = finding.and_then(|finding| finding.fixes.get(fix));
    let fix = fix.ok_or_else(|| Code::Usage.nowhere("the list has no such repair"))?;
    let reading = reading(list)?;
    // A filter leaves entries out, and so gives the rest other indices.
    if reading.roster.entries.len() != force.roster().entries.len() {
        return Err(Code::Usage
            .nowhere("only a whole list can be repaired")
            .into());
    }
    rewrites(&reading, &fix.changes)
}

/// The edits that add a unit below the heading or entry that stands on or above a line.
pub fn add(list: &List, picked: &Picked, line: usize) -> Result<Vec<Rewrite>, Error> {
    let reading = reading(list)?;
    let entry = picked.entry(&reading.roster.catalogue)?;
    let spot = reading.roster.spot_below(line);
    rewrites(&reading, &[Change::Add(Box::new(entry), spot)])
}

fn reading(list: &List) -> Result<Reading, Error> {
    if !list.is_text() {
        let problem = Code::Unwritable.nowhere("only a text list can be changed here");
        return Err(problem.help("make the change in its text").into());
    }
    let text = file::decode(list.contents())?;
    list::read_text(text, list.options(), &|named| list.rules(named))
}

/// A rewrite cannot take a line away, so it is not for moves.
fn rewrites(reading: &Reading, changes: &[Change]) -> Result<Vec<Rewrite>, Error> {
    let lines = change::run(reading, changes)?.lines.into_iter();
    Ok(lines
        .map(|(line, new)| Rewrite {
            line,
            text: new.join("\n"),
        })
        .collect())
}

/// The list in the player's own words, ending in its total. That is a comment, so that the list can
/// be pasted back, and it takes the place of any that came back with it.
pub fn for_a_chat(list: &List) -> Result<String, Error> {
    let text = file::decode(list.contents())?;
    if !list.is_text() {
        return Ok(text);
    }
    let kept = text.lines().filter(|line| !is_old_total(line));
    let text = Vec::from_iter(kept).join("\n");
    Ok(match run(list).summary() {
        Some(summary) => format!("{}\n# {summary}\n", text.trim_end()),
        None => text,
    })
}

fn is_old_total(line: &str) -> bool {
    line.trim().strip_prefix("# ").is_some_and(Live::is_summary)
}

/// The list written afresh, as a file must hold it.
pub fn written_as(list: &List, format: Format) -> Result<String, Error> {
    convert::run(list, &list.overrides())?.write_as_file(format, naming::rules_to_save(list))
}
