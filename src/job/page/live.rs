//! A list while it is being typed: its price and verdict, the edits that would mend it, and its
//! text to take away.

use super::list::List;
use crate::base::diagnostic::Code;
use crate::error::Error;
use crate::job::convert;
use crate::list::Format;
use crate::report::json::Rewrite;
use crate::report::live::Live;
use crate::verdict::Force;
use crate::{edit, file};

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
    let text = file::decode(list.contents())?;
    let finding = force.findings.get(finding);
    let fix = finding.and_then(|finding| finding.fixes.get(fix));
    let edits = fix.and_then(|fix| edit::edits_for(fix, &text, force.roster()));
    let edits = edits.ok_or_else(|| {
        let problem = Code::Unwritable.nowhere("that repair cannot be written into this list");
        problem.help("make the change yourself, on the lines that it names")
    })?;
    Ok(edits.iter().map(Rewrite::of).collect())
}

/// The list in the player's own words, to be read elsewhere. It names its house rules, if it has any.
pub fn to_pass_on(list: &List) -> Result<String, Error> {
    let text = file::decode(list.contents())?;
    match &list.rules {
        None => Ok(text),
        Some(rules) if list.is_text() => Ok(edit::naming_rules(&text, &rules.name)),
        Some(_) => written_as(list, Format::Text),
    }
}

/// The same, ending in its total. That is a comment, so that the list can be pasted back.
pub fn for_a_chat(list: &List) -> Result<String, Error> {
    let text = to_pass_on(list)?;
    Ok(match run(list).summary().filter(|_| list.is_text()) {
        Some(summary) => format!("{}\n# {summary}\n", text.trim_end()),
        None => text,
    })
}

/// The list written afresh, as a file must hold it.
pub fn written_as(list: &List, format: Format) -> Result<String, Error> {
    let rules = list.rules.as_ref().map(|rules| rules.name.clone());
    convert::run(list, &list.overrides())?.write_as_file(format, rules)
}
