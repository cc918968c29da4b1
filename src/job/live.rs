//! A list while it is being typed: its price and verdict, and the edits that would mend it.

use std::cell::Cell;

use super::memory::InMemory;
use super::{ListFile, Overrides};
use crate::base::diagnostic::Code;
use crate::error::Error;
use crate::list::{self, Options};
pub use crate::report::live::{Live, Rewrite};
use crate::verdict::Force;

pub fn run(list: &impl ListFile, overrides: &Overrides) -> Live {
    match overrides.open(list) {
        Ok(roster) => Live::of(&Force::new(roster)),
        Err(error) => Live::of_error(&error),
    }
}

/// The edits for one repair of one finding, each by its place in the list's [`Live`].
pub fn repair(list: &InMemory, finding: usize, fix: usize) -> Result<Vec<Rewrite>, Error> {
    let force = Force::new(Overrides::default().open(list)?);
    let text = list::decode(&list.bytes)?;
    let fix = force
        .findings
        .get(finding)
        .and_then(|own| own.fixes.get(fix));
    let edits = fix.and_then(|fix| list::edits_for(fix, &text, force.roster()));
    let edits = edits.ok_or_else(|| {
        let problem = Code::Unwritable.nowhere("that repair cannot be written into this list");
        problem.help("make the change yourself, on the lines that it names")
    })?;
    Ok(edits.iter().map(Rewrite::from).collect())
}

/// The list in the player's own words, to be read elsewhere. It names its house rules, if it has any.
pub fn to_pass_on(list: &InMemory) -> Result<String, Error> {
    let text = list::decode(&list.bytes)?;
    let names_rules = Cell::new(false);
    let find_rules = |named: Option<&str>| {
        names_rules.set(named.is_some());
        list.rules(named)
    };
    drop(list::read(&list.bytes, Options::default(), &find_rules));
    Ok(match list.rules.as_ref().filter(|_| !names_rules.get()) {
        Some(rules) => format!("{}\n{text}", list::rules_line(&rules.file)),
        None => text,
    })
}
