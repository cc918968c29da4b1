//! Pricing the small [workbooks](super::workbooks), each as XLSX and as ODS.

use serde_json::{Value, json};

use super::workbooks::{ods, xlsx};
use super::{Desk, items};

/// The report on a workbook, which must be the same for XLSX and for ODS.
#[track_caller]
pub fn priced_with(flags: &str, sheets: &[&str]) -> Value {
    let desk = Desk::new();
    let reports = [xlsx(sheets), ods(sheets)]
        .map(|bytes| desk.put("book", bytes).json(&format!("price book {flags}")));
    assert_eq!(reports[0], reports[1], "{sheets:?}");
    reports[0].clone()
}

#[track_caller]
pub fn priced(sheet: &str) -> Value {
    priced_with("", &[sheet])
}

pub fn messages(array: &Value) -> Vec<&str> {
    items(array)
        .iter()
        .map(|item| item["message"].as_str().unwrap())
        .collect()
}

/// Each sheet has its total, no note, and no finding about the player's own points.
#[track_caller]
pub fn assert_quiet(cases: &[(&str, i64)]) {
    for (sheet, total) in cases {
        let report = priced(sheet);
        assert_eq!(report["total"], *total, "{sheet}\n{report}");
        assert_eq!(report["notes"], json!([]), "{sheet}");
        assert!(
            !report["findings"].to_string().contains("stated-points"),
            "{sheet}"
        );
    }
}

#[track_caller]
pub fn assert_noted(sheet: &str, total: i64, note: &str) {
    let report = priced(sheet);
    assert_eq!(report["total"], total, "{sheet}\n{report}");
    assert!(
        messages(&report["notes"]).concat().contains(note),
        "{}",
        report["notes"]
    );
}

#[track_caller]
pub fn assert_asked(sheet: &str, question: &str) {
    let report = priced(sheet);
    assert!(report["total"].is_null(), "{sheet}");
    assert!(
        messages(&report["questions"]).concat().contains(question),
        "{}",
        report["questions"]
    );
}
