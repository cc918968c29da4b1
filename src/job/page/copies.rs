//! A list as another text: for a chat, for a file, or in place of a table.

use super::list::List;
use super::live::{self, Live};
use super::naming;
use crate::error::Error;
use crate::file;
use crate::job::{Overrides, convert};
use crate::list::{self, Format};

/// The list in the player's own words, ending in its total. That is a comment, so that the list can
/// be pasted back, and it takes the place of any that came back with it.
pub fn for_a_chat(list: &List) -> Result<String, Error> {
    let text = file::decode(list.contents())?;
    if !list.is_text() {
        return Ok(text);
    }
    let kept = text.lines().filter(|line| !is_old_total(line));
    let text = Vec::from_iter(kept).join("\n");
    Ok(match live::run(list, &[]).summary() {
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

/// A text list in place of any other, even one with rows that are asked about.
pub fn editable(list: &List) -> Result<String, Error> {
    let overrides = Overrides {
        keeps_unread: true,
        ..list.overrides()
    };
    let mut roster = overrides.open(list)?;
    roster.header.rules = naming::names(list).rules;
    list::editable(&roster.as_saved())
}
