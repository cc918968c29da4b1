//! Whole lists as players publish them, each with what its lines may buy.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Desk, files_in};

#[derive(Default)]
struct Score {
    misread: Vec<String>,
    clear: usize,
    clear_and_read: usize,
    questions: Vec<usize>,
}

fn numbers(values: &Value) -> impl Iterator<Item = u64> {
    values
        .as_array()
        .into_iter()
        .flatten()
        .map(|value| value.as_u64().unwrap())
}

/// What an entry has for one of a label's keys.
fn fact(entry: &Value, key: &str) -> Value {
    let unit = &entry["unit"];
    match key {
        "count" => entry["count"].clone(),
        "guns" => {
            let groups = unit["guns"].as_array().into_iter().flatten();
            json!(
                groups
                    .map(|group| group["count"].as_u64().unwrap())
                    .sum::<u64>()
            )
        }
        _ if unit[key] == false => Value::Null,
        _ => unit[key].clone(),
    }
}

fn is_purchase(label: &Value, entry: &Value) -> bool {
    let mut label = label.as_object().unwrap().clone();
    label.entry("count").or_insert(json!(1));
    label.iter().all(|(key, allowed)| match allowed.as_array() {
        Some(allowed) => allowed.contains(&fact(entry, key)),
        None => *allowed == fact(entry, key),
    })
}

fn is_reading(reading: &Value, entries: &[&Value]) -> bool {
    let purchases = reading.as_array().unwrap();
    purchases.len() == entries.len()
        && purchases
            .iter()
            .zip(entries)
            .all(|(label, entry)| is_purchase(label, entry))
}

fn add_list(score: &mut Score, list: &Path) {
    let labels: Value =
        serde_json::from_slice(&std::fs::read(list.with_extension("json")).unwrap()).unwrap();
    let defaults = labels["defaults"].as_array().unwrap().iter();
    let flags: String = defaults
        .map(|default| format!(" --default {default}"))
        .collect();
    let text = std::fs::read_to_string(list).unwrap();
    let report = Desk::new()
        .pipe(&format!("price - --format json{flags}"), &text)
        .json();
    let questions = report["questions"].as_array().cloned().unwrap_or_default();
    let asked: BTreeSet<u64> = questions
        .iter()
        .flat_map(|question| numbers(&question["lines"]))
        .collect();
    let entries = report.get("partial").unwrap_or(&report)["entries"]
        .as_array()
        .unwrap();
    let mut unlabelled: Vec<&Value> = entries.iter().collect();
    for (key, label) in labels["lines"].as_object().unwrap() {
        let (first, last) = key.split_once('-').unwrap_or((key, key));
        let lines = first.parse::<u64>().unwrap()..=last.parse().unwrap();
        let own: Vec<&Value> = unlabelled
            .extract_if(.., |entry| lines.contains(&entry["line"].as_u64().unwrap()))
            .collect();
        let is_asked = asked.range(lines).next().is_some();
        let is_right = label["may"]
            .as_array()
            .unwrap()
            .iter()
            .any(|reading| is_reading(reading, &own));
        if !is_asked && !is_right {
            score
                .misread
                .push(format!("{}, line {key}: {own:?}", list.display()));
        }
        score.clear += usize::from(label["clear"] == true);
        score.clear_and_read += usize::from(label["clear"] == true && !is_asked);
    }
    score.misread.extend(
        unlabelled
            .iter()
            .map(|entry| format!("{}: {entry}", list.display())),
    );
    score.questions.push(questions.len());
}

#[test]
fn no_line_is_misread_and_few_are_asked_about() {
    let mut score = Score::default();
    for list in files_in("tests/cases/pasted") {
        if list.extension().is_some_and(|ending| ending == "txt") {
            add_list(&mut score, &list);
        }
    }
    assert!(score.misread.is_empty(), "{}", score.misread.join("\n"));
    assert!(
        score.clear_and_read * 100 >= score.clear * 90,
        "{} of {}",
        score.clear_and_read,
        score.clear
    );
    score.questions.sort_unstable();
    assert!(
        score.questions[score.questions.len() / 2] <= 4,
        "{:?}",
        score.questions
    );
}
