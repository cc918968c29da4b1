//! A list while it is being typed: its price and verdict, and the edits that would mend it.

use super::memory::InMemory;
use super::{Overrides, convert};
use crate::base::diagnostic::Code;
use crate::error::Error;
use crate::list::Format;
pub use crate::report::live::{Live, Rewrite};
use crate::verdict::Force;
use crate::{edit, file};

pub fn run(list: &InMemory, overrides: &Overrides) -> Live {
    let mut live = match overrides.open(list) {
        Ok(roster) => Live::of(&Force::new(roster)),
        Err(error) => Live::of_error(&error),
    };
    if !list.is_text() {
        live.drop_actions();
    }
    live
}

/// The edits for one repair of one finding, each by its place in the list's [`Live`].
pub fn repair(
    list: &InMemory,
    overrides: &Overrides,
    finding: usize,
    fix: usize,
) -> Result<Vec<Rewrite>, Error> {
    let force = Force::new(overrides.open(list)?);
    let text = file::decode(&list.bytes)?;
    let fix = force
        .findings
        .get(finding)
        .and_then(|own| own.fixes.get(fix));
    let edits = fix.and_then(|fix| edit::edits_for(fix, &text, force.roster()));
    let edits = edits.ok_or_else(|| {
        let problem = Code::Unwritable.nowhere("that repair cannot be written into this list");
        problem.help("make the change yourself, on the lines that it names")
    })?;
    Ok(edits.iter().map(Rewrite::from).collect())
}

/// The list in the player's own words, to be read elsewhere. It names its house rules, if it has any.
pub fn to_pass_on(list: &InMemory) -> Result<String, Error> {
    let text = file::decode(&list.bytes)?;
    let Some(rules) = &list.rules else {
        return Ok(text);
    };
    if list.is_text() {
        return Ok(edit::naming_rules(&text, &rules.file));
    }
    convert::run(list, &Overrides::default())?.write(Format::Text, Some(rules.file.clone()))
}

/// The same, ending in its total. That is a comment, so that the list can be pasted back.
pub fn for_a_chat(list: &InMemory) -> Result<String, Error> {
    let text = to_pass_on(list)?;
    let summary = run(list, &Overrides::default()).summary();
    Ok(match summary.filter(|_| list.is_text()) {
        Some(summary) => format!("{}\n# {summary}\n", text.trim_end()),
        None => text,
    })
}
