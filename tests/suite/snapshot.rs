//! What every case and example reads as, in one file, so that a change to the reader is a diff.
//!
//! `SNAPSHOTS=overwrite cargo test snapshot` writes it afresh. Read the diff before you commit it.

use std::path::Path;

use serde_json::Value;

use crate::support::{
    Desk, cases, files_in, items, items_if_any, json_of, name_of, pasted_lists, price_pasted,
    project, text_of,
};

/// A list, and its JSON report.
struct Reading {
    title: String,
    /// Empty for a workbook, which has no text to show.
    text: String,
    report: Value,
}

fn lines_of(case: &Value) -> Option<String> {
    Some(format!("Army: Test\n{}", case["lines"].as_str()?))
}

/// The cases of one JSON file, all priced in one run.
fn read_cases(file: &str, cases: &[Value]) -> Vec<Reading> {
    let desk = Desk::new();
    let lists: Vec<String> = cases.iter().filter_map(lines_of).collect();
    let mut command = "price --format json".to_owned();
    for (index, list) in lists.iter().enumerate() {
        desk.put(&format!("{index}.txt"), list);
        command += &format!(" {index}.txt");
    }
    let reports = desk.run(&command).json_lines();
    assert_eq!(reports.len(), lists.len(), "{file}");
    let reading = |(text, report)| Reading {
        title: file.to_owned(),
        text,
        report,
    };
    lists.into_iter().zip(reports).map(reading).collect()
}

fn is_list(file: &Path) -> bool {
    let name = name_of(file);
    !name.ends_with(".rs") && !name.ends_with(".json") && !name.ends_with("-rules.toml")
}

fn read_folder(folder: &str) -> Vec<Reading> {
    let desk = Desk::new();
    let mut readings = Vec::new();
    for file in files_in(folder).iter().filter(|file| is_list(file)) {
        let name = name_of(file);
        desk.copy(file);
        let has_text = name.ends_with(".txt") || name.ends_with(".csv");
        let text = std::fs::read_to_string(file).ok().filter(|_| has_text);
        readings.push(Reading {
            title: format!("{folder}/{name}"),
            text: text.unwrap_or_default(),
            report: desk.json(&format!("price {name}")),
        });
    }
    readings
}

fn all_readings() -> Vec<Reading> {
    let mut readings = Vec::new();
    for file in ["lines.json", "readings.json", "styles.json"] {
        readings.extend(read_cases(file, &cases(file)));
    }
    for file in ["misread.json", "silent/cases.json"] {
        let cases = json_of(&project("tests/cases").join(file));
        readings.extend(read_cases(file, items(&cases)));
    }
    for list in pasted_lists() {
        readings.push(Reading {
            title: format!("tests/cases/pasted/{}", name_of(&list)),
            text: text_of(&list),
            report: price_pasted(&list),
        });
    }
    for folder in ["armies", "silent", "workbooks"] {
        readings.extend(read_folder(&format!("tests/cases/{folder}")));
    }
    readings.extend(read_folder("examples"));
    readings
}

/// "1st Brigade > 34e Ligne: 3 x battalion class=veteran figures=36, 126 points (muskets)".
fn entry(entry: &Value) -> String {
    let names = items(&entry["formation"]).iter().chain([&entry["name"]]);
    let names: Vec<&str> = names.map(|name| name.as_str().unwrap_or("-")).collect();
    let mut unit = entry["unit"].as_object().unwrap().clone();
    let mut words = vec![unit.remove("kind").unwrap().to_string()];
    words.extend(unit.iter().map(|(key, value)| format!("{key}={value}")));
    let mut text = format!(
        "{}: {} x {}, {} points",
        names.join(" > "),
        entry["count"],
        words.join(" ").replace('"', ""),
        entry["points"]
    );
    for assumption in items(&entry["assumptions"]) {
        text += &format!("; {}", assumption.as_str().unwrap());
    }
    text
}

/// All that the report says, each thing with its line. What has none is on line 0.
fn remarks(report: &Value) -> Vec<(usize, String)> {
    let read = report.get("partial").unwrap_or(report);
    let line = |item: &Value| item["line"].as_u64().unwrap_or(0) as usize;
    let mut remarks = Vec::new();
    for item in items_if_any(&read["entries"]) {
        remarks.push((line(item), format!("buys  {}", entry(item))));
    }
    let messages = [
        ("note ", &read["notes"]),
        ("guess", &read["guesses"]),
        ("asks ", &report["errors"]),
    ];
    for (kind, all) in messages {
        for item in items_if_any(all) {
            let message = item["message"].as_str().unwrap();
            remarks.push((line(item), format!("{kind} {message}")));
        }
    }
    remarks.sort_by_key(|(line, _)| *line);
    remarks
}

/// Each line of the list, with what was made of it underneath.
fn written(reading: &Reading) -> String {
    let mut text = format!("== {}\n", reading.title);
    let mut remarks = remarks(&reading.report).into_iter().peekable();
    for (number, line) in (1..).zip(reading.text.lines()) {
        if !line.trim().is_empty() && line != "Army: Test" {
            text += &format!("{}\n", line.trim_end());
        }
        while let Some((_, remark)) = remarks.next_if(|(line, _)| *line <= number) {
            text += &format!("      {remark}\n");
        }
    }
    for (line, remark) in remarks {
        text += &format!("{line:>4}  {remark}\n");
    }
    text
}

#[test]
fn every_case_reads_as_it_did() {
    let now: Vec<String> = all_readings().iter().map(written).collect();
    let saved = snapbox::Data::read_from(&project("tests/cases/snapshot.txt"), None);
    snapbox::assert_data_eq!(now.join("\n"), saved.raw());
}
