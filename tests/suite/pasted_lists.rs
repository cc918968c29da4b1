//! Whole lists as players publish them, each with what its lines may buy.
//!
//! `tests/cases/README.md` describes the labels.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{entries_read, items, items_if_any, json_of, pasted_lists, price_pasted};

#[derive(Default)]
struct Score {
    misread: Vec<String>,
    /// Lines that no player would hesitate over, and that were asked about.
    needless: Vec<String>,
    /// How many each list gets.
    questions: Vec<usize>,
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

/// What an entry has for one of a label's keys.
fn fact(entry: &Value, key: &str) -> Value {
    let unit = &entry["unit"];
    match key {
        "count" => entry["count"].clone(),
        "guns" => {
            let groups = items_if_any(&unit["guns"]).iter();
            let guns: u64 = groups.map(|group| number(&group["count"])).sum();
            json!(guns)
        }
        _ if unit[key] == false => Value::Null,
        _ => unit[key].clone(),
    }
}

/// A label gives one value, or a list of those that it allows.
fn allows(allowed: &Value, fact: Value) -> bool {
    match allowed.as_array() {
        Some(allowed) => allowed.contains(&fact),
        None => *allowed == fact,
    }
}

fn is_purchase(label: &Value, entry: &Value) -> bool {
    let mut label = label.as_object().unwrap().clone();
    label.entry("count").or_insert(json!(1));
    label
        .iter()
        .all(|(key, allowed)| allows(allowed, fact(entry, key)))
}

fn is_reading(reading: &Value, entries: &[&Value]) -> bool {
    let purchases = items(reading);
    purchases.len() == entries.len()
        && purchases
            .iter()
            .zip(entries)
            .all(|(label, entry)| is_purchase(label, entry))
}

/// The lines that a key such as "4" or "4-6" stands for.
fn lines_of(key: &str) -> RangeInclusive<u64> {
    let (first, last) = key.split_once('-').unwrap_or((key, key));
    first.parse().unwrap()..=last.parse().unwrap()
}

fn add_list(score: &mut Score, list: &Path) {
    let name = list.display();
    let labels = json_of(&list.with_extension("json"));
    let report = price_pasted(list);
    let questions = items_if_any(&report["questions"]);
    let asked: BTreeSet<u64> = questions
        .iter()
        .flat_map(|question| items_if_any(&question["lines"]))
        .map(number)
        .collect();
    let mut unlabelled: Vec<&Value> = items(entries_read(&report)).iter().collect();
    for (key, label) in labels["lines"].as_object().unwrap() {
        let lines = lines_of(key);
        let entries: Vec<&Value> = unlabelled
            .extract_if(.., |entry| lines.contains(&number(&entry["line"])))
            .collect();
        let is_asked = asked.range(lines).next().is_some();
        let readings = items(&label["may"]);
        let is_right = readings.iter().any(|reading| is_reading(reading, &entries));
        if !is_asked && !is_right {
            score
                .misread
                .push(format!("{name}, line {key}: {entries:?}"));
        }
        if label["clear"] == true && is_asked {
            score.needless.push(format!("{name}, line {key}"));
        }
    }
    for entry in unlabelled {
        score.misread.push(format!("{name}: {entry}"));
    }
    score.questions.push(questions.len());
}

#[test]
fn no_line_is_misread_and_no_clear_one_is_asked_about() {
    let mut score = Score::default();
    for list in pasted_lists() {
        add_list(&mut score, &list);
    }
    assert!(score.misread.is_empty(), "{}", score.misread.join("\n"));
    assert!(score.needless.is_empty(), "{}", score.needless.join("\n"));
    score.questions.sort_unstable();
    let median = score.questions[score.questions.len() / 2];
    assert!(median <= 4, "{:?}", score.questions);
}
