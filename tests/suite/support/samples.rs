//! Sample lists, and the project's files that hold them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Desk, items};

pub const LEGAL: &str = "examples/advance-guard.txt";
pub const ILLEGAL: &str = "examples/illegal-raid.txt";
pub const FRENCH: &str = "examples/french-collection.txt";
pub const BRITISH: &str = "examples/british-collection.txt";

/// Names that a browser, a spreadsheet, Markdown or a terminal would act on.
pub const HOSTILE: [&str; 5] = [
    "<script>alert(1)</script>",
    "=1+1",
    "a|b *c* [d](e)",
    "\u{1b}[31mred\u{9b}2J\u{1b}]0;title\u{7}",
    "@SUM(A1)",
];

/// A JSON list with the `HOSTILE` names wherever a player can write his own text.
pub fn hostile_list() -> String {
    let list = json!({
        "name": HOSTILE.concat(),
        "waive": [{ "rule": "ally-general", "reason": HOSTILE.concat() }],
        "formation": HOSTILE.map(formation_called),
    });
    list.to_string()
}

fn formation_called(name: &str) -> Value {
    json!({
        "name": name,
        "allied": true,
        "unit": [{ "name": name, "kind": "cavalry", "type": "lancer", "figures": 8, "pickets": 2 }],
    })
}

/// A path from the top of the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn files_in(folder: &str) -> Vec<PathBuf> {
    let mut files: Vec<_> = std::fs::read_dir(project(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.retain(|file| file.is_file());
    files.sort();
    assert!(!files.is_empty(), "{folder} is empty");
    files
}

pub fn files_ending(folder: &str, ending: &str) -> Vec<PathBuf> {
    let mut files = files_in(folder);
    files.retain(|file| file.extension().is_some_and(|own| own == ending));
    files
}

pub fn name_of(file: &Path) -> &str {
    file.file_name().unwrap().to_str().unwrap()
}

pub fn bytes_of(file: &Path) -> Vec<u8> {
    std::fs::read(file).unwrap()
}

pub fn text_of(file: &Path) -> String {
    std::fs::read_to_string(file).unwrap()
}

pub fn json_of(file: &Path) -> Value {
    serde_json::from_str(&text_of(file)).unwrap()
}

pub fn pasted_lists() -> Vec<PathBuf> {
    files_ending("tests/cases/pasted", "txt")
}

/// The JSON report of one of them, under the defaults that its labels give.
pub fn price_pasted(list: &Path) -> Value {
    let labels = json_of(&list.with_extension("json"));
    let mut command = "price - --format json".to_owned();
    for default in items(&labels["defaults"]) {
        command += &format!(" --default {default}");
    }
    Desk::new().pipe(&command, &text_of(list)).json()
}

/// The cases of every group in one file of `tests/cases`.
pub fn cases(file: &str) -> Vec<Value> {
    let text = text_of(&project("tests/cases").join(file));
    let groups: BTreeMap<String, Vec<Value>> = serde_json::from_str(&text).unwrap();
    groups.into_values().flatten().collect()
}
