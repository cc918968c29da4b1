//! The name and the house rules that a list gives itself, and changing its `Rules:` line.

use std::cell::RefCell;

use serde::Serialize;

use super::folder::MANX;
use super::list::List;
use crate::catalogue::Catalogue;
use crate::error::Error;
use crate::file;
use crate::job::{RULES_BESIDE, change, convert};
use crate::list::keys::SettingKey;
use crate::list::{self, Format, spell};
use crate::roster::{Change, NewSetting};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Names {
    army: Option<String>,
    /// The house-rules file, whether or not it is at hand. `None` is the Manx tables.
    pub rules: Option<String>,
}

/// Neither questions nor missing rules stand in the way.
pub fn names(list: &List) -> Names {
    let (army, named) = as_written(list.contents(), list);
    Names {
        army,
        rules: list
            .folder
            .file_meant(list.instead.as_deref().or(named.as_deref())),
    }
}

/// The army's name and the value of `Rules:`, if these were the list's contents.
fn as_written(contents: &[u8], list: &List) -> (Option<String>, Option<String>) {
    let rules = RefCell::new(None);
    let note_rules = |named: Option<&str>| {
        rules.replace(named.map(str::to_owned));
        Ok(list
            .folder
            .load(named)
            .unwrap_or_else(|_| Catalogue::manx()))
    };
    let so_far = RefCell::new(None);
    let note_army = |reading: list::Reading| {
        so_far.replace(reading.roster.header.name.clone());
        reading.mistakes().into()
    };
    let army = match file::decode(contents) {
        // A text may have a name before it has any entry.
        Ok(text) if list.is_text() => list::read_text(text, list.options(), &note_rules)
            .map(|reading| reading.roster.header.name),
        _ => list::read_or(contents, list.options(), &note_rules, note_army)
            .map(|roster| roster.header.name),
    };
    (army.unwrap_or_else(|_| so_far.take()), rules.take())
}

/// The list's text, with a `Rules:` line that names `file`. It keeps the player's words if it can.
pub fn under(list: &List, file: &str) -> Result<String, Error> {
    let text = file::decode(list.contents())?;
    let named_in = |text: &str| as_written(text.as_bytes(), list).1;
    if named_in(&text).as_deref().unwrap_or(MANX) == file {
        return Ok(text);
    }
    with_line(list, file)
}

fn with_line(list: &List, file: &str) -> Result<String, Error> {
    if list.is_text() {
        // Only the name is written, so rules that are missing or have a mistake do no harm.
        let reading = change::read(list.contents(), None)?;
        let naming = Change::Set(NewSetting::Rules(Some(file.to_owned())));
        return Ok(change::run(&reading, &[naming])?.text);
    }
    match table_with_line(list, file) {
        Some(table) => Ok(table),
        None => convert::run(&list.under(file), &list.overrides())?
            .write(Format::Text, Some(file.to_owned())),
    }
}

/// A table that was pasted from a spreadsheet can have the line above it.
fn table_with_line(list: &List, file: &str) -> Option<String> {
    let line = |value: &str| spell::setting_line(SettingKey::Rules, value);
    let text = file::decode(list.contents()).ok()?;
    let table = match text.split_once('\n') {
        Some((first, rest)) if first.starts_with(&line("")) => rest,
        _ => &text,
    };
    let new = format!("{}\n{table}", line(&spell::value(file)));
    let named_in = |text: &str| as_written(text.as_bytes(), list).1;
    let is_table = |text: &str| Format::of_text(text) == Format::Csv;
    let has_only_the_line = named_in(table).is_none() && named_in(&new)? == file;
    (is_table(table) && is_table(&new) && has_only_the_line).then_some(new)
}

/// What `Rules:` must say in a file that is saved beside all the house rules that the page keeps.
pub fn rules_to_save(list: &List) -> Option<String> {
    let beside = list.folder.find(RULES_BESIDE);
    names(list).rules.or(beside.map(|_| MANX.to_owned()))
}

/// The list in the player's own words, for the command line to find the same rules.
pub fn to_save(list: &List) -> Result<String, Error> {
    let text = file::decode(list.contents())?;
    let (_, named) = as_written(list.contents(), list);
    let wanted = rules_to_save(list).filter(|file| Some(file) != named.as_ref());
    // A list must be saved even if its line cannot be changed.
    let changed = wanted.and_then(|file| with_line(list, &file).ok());
    Ok(changed.unwrap_or(text))
}
