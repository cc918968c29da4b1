//! Changes to the text of a house-rules file, which keep its layout and its comments.

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::{Calibre, Catalogue, Cells};
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::{cite, in_the_singular};
use crate::base::keyword::Keyword;
use crate::base::text::fold;

/// What one key of a house-rules file holds.
#[derive(Clone, Deserialize, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum RuleValue {
    Whole(i64),
    Flag(bool),
    Word(String),
}

/// A table that a club can add rows to.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum RowKind {
    Class,
    Cavalry,
    Gun,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Amendment {
    /// `path` is the keys from the top of the file, such as `staff` and `adc`.
    Set {
        path: Vec<String>,
        value: RuleValue,
    },
    /// The new row starts with the prices of the row whose key is `like`.
    Add {
        to: RowKind,
        name: String,
        like: String,
    },
    Remove {
        from: RowKind,
        key: String,
    },
}

impl RowKind {
    /// The keys under which its rows stand.
    pub fn path(self) -> [&'static str; 2] {
        match self {
            RowKind::Class => ["infantry", "class"],
            RowKind::Cavalry => ["cavalry", "type"],
            RowKind::Gun => ["artillery", "gun"],
        }
    }

    /// The key for a new row: `Young Guard` is `young-guard`, and `3 pounder` is `3pdr`.
    pub fn key_for(self, name: &str) -> String {
        let name = fold(name).replace('"', "in ");
        let words = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '.');
        let key = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        match self {
            RowKind::Gun => Calibre::key_of_words(&key).unwrap_or(key),
            RowKind::Class | RowKind::Cavalry => key,
        }
    }
}

impl Amendment {
    /// The new text of a file that gave `catalogue`. Only loading it shows whether it is sound.
    pub fn apply(&self, text: &str, catalogue: &Catalogue) -> Result<String, Problem> {
        let mut file: DocumentMut = text.parse().or(Err(unwritable()))?;
        match self {
            Amendment::Set { path, value } => {
                let path = Vec::from_iter(path.iter().map(String::as_str));
                set(&mut file, &path, value.into()).ok_or_else(unwritable)?;
            }
            Amendment::Add { to, name, like } => {
                let key = to.key_for(name);
                check_is_free(&key, name, catalogue)?;
                let [section, rows] = to.path();
                let mut fields = vec![("name", name.trim().into())];
                fields.extend(fields_of(*to, like, catalogue).ok_or_else(unwritable)?);
                for (field, value) in fields {
                    set(&mut file, &[section, rows, &key, field], value).ok_or_else(unwritable)?;
                }
            }
            Amendment::Remove { from, key } => {
                let rows = table_at(&mut file, &from.path()).ok_or_else(unwritable)?;
                rows.remove(key);
            }
        }
        Ok(with_comments_of(text, file.to_string()))
    }
}

fn unwritable() -> Problem {
    Code::Unwritable.nowhere("that change cannot be written into these house rules")
}

impl From<&RuleValue> for Value {
    fn from(value: &RuleValue) -> Value {
        match value {
            RuleValue::Whole(number) => Value::from(*number),
            RuleValue::Flag(flag) => Value::from(*flag),
            RuleValue::Word(word) => Value::from(word),
        }
    }
}

/// A row's key becomes a word, so one such as `light` would change how every list is read.
fn check_is_free(key: &str, name: &str, catalogue: &Catalogue) -> Result<(), Problem> {
    if catalogue.may_name_a_row(key) && catalogue.may_name_a_row(&in_the_singular(key)) {
        return Ok(());
    }
    let message = format!("{} already means something in a list", cite(name.trim()));
    let help = "choose another name, or change the row that is there";
    Err(Code::Conflict.nowhere(message).help(help))
}

/// What a new row copies from an old one.
fn fields_of(
    kind: RowKind,
    key: &str,
    catalogue: &Catalogue,
) -> Option<Vec<(&'static str, Value)>> {
    let by_size = |cells: &Cells| -> Value {
        let pairs = cells.iter().map(|(size, &cost)| (size.to_string(), cost));
        pairs.collect()
    };
    Some(match kind {
        RowKind::Class => {
            let classes = &catalogue.infantry.classes;
            vec![("costs", by_size(&classes[classes.get(key)?].costs))]
        }
        RowKind::Cavalry => {
            let types = &catalogue.cavalry.types;
            let old = &types[types.get(key)?];
            let mut fields = vec![("extra", by_size(&old.extra))];
            fields.extend(old.weight.map(|weight| ("weight", weight.id().into())));
            fields.push(("may_picket", old.may_picket.into()));
            fields
        }
        RowKind::Gun => {
            let guns = &catalogue.artillery.guns;
            let old = &guns[guns.get(key)?];
            vec![("cost", old.cost.into()), ("fire", old.fire.id().into())]
        }
    })
}

fn set(file: &mut DocumentMut, path: &[&str], new: Value) -> Option<()> {
    let (&key, above) = path.split_last()?;
    if let Ok(size) = key.parse() {
        return set_cell(file, above, size, new);
    }
    put(table_at(file, above)?, key, new);
    Some(())
}

/// A row of prices is either whole, with one for each of its table's sizes, or single cells.
fn set_cell(file: &mut DocumentMut, row: &[&str], size: i64, new: Value) -> Option<()> {
    let sizes = sizes_of(file, row.first()?);
    let (key, above) = row.split_last()?;
    let no_cells = Item::Value(InlineTable::new().into());
    let row = table_at(file, above)?.entry(key).or_insert(no_cells);
    if let Some(whole) = row.as_array_mut() {
        if let Some(column) = sizes.iter().position(|&own| own == size) {
            overwrite(whole.get_mut(column)?, new);
            return Some(());
        }
        let prices = whole.iter().filter_map(Value::as_integer);
        let cells = sizes.iter().map(i64::to_string).zip(prices).collect();
        overwrite(row.as_value_mut()?, cells);
    }
    put(row.as_table_like_mut()?, &size.to_string(), new);
    Some(())
}

/// The sizes that the file's whole rows are written under, in `infantry` or `cavalry`.
fn sizes_of(file: &DocumentMut, section: &str) -> Vec<i64> {
    let given = file.get(section).and_then(|table| table.get("sizes"));
    if let Some(sizes) = given.and_then(Item::as_array) {
        return sizes.iter().filter_map(Value::as_integer).collect();
    }
    let manx = Catalogue::manx();
    let sizes = match section {
        "cavalry" => &manx.cavalry.sizes,
        _ => &manx.infantry.sizes,
    };
    sizes.iter().copied().map(i64::from).collect()
}

/// The table under these keys, which is made if the file lacks it.
fn table_at<'a>(file: &'a mut DocumentMut, path: &[&str]) -> Option<&'a mut dyn TableLike> {
    let mut table: &mut dyn TableLike = file.as_table_mut();
    for key in path {
        if !table.contains_key(key) {
            let mut new = Table::new();
            new.set_implicit(true);
            insert(table, key, Item::Table(new));
        }
        table = table.get_mut(key)?.as_table_like_mut()?;
    }
    Some(table)
}

fn put(table: &mut dyn TableLike, key: &str, new: Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => overwrite(old, new),
        None => insert(table, key, Item::Value(new)),
    }
}

fn insert(table: &mut dyn TableLike, key: &str, new: Item) {
    // The space before a closing brace would otherwise be left before a comma.
    let last = table.iter_mut().last();
    if let Some(decor) = last.and_then(|(_, item)| item.as_value_mut().map(Value::decor_mut))
        && decor.suffix().and_then(|suffix| suffix.as_str()) == Some(" ")
    {
        decor.set_suffix("");
    }
    table.insert(key, new);
}

/// The spaces and the comment around a value stay.
fn overwrite(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// A row that is taken out takes the comments above it too, which may be about the whole file.
fn with_comments_of(old: &str, mut new: String) -> String {
    for line in old.lines().map(str::trim) {
        if line.starts_with('#') && !new.contains(line) {
            new = format!("{}\n{line}\n", new.trim_end());
        }
    }
    new
}
