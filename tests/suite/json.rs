//! Reports with `--format json`. The keys that are promised for good are in `format_1`.

use serde_json::json;

use crate::support::{Desk, LEGAL};

#[test]
fn an_entry_in_json() {
    let list = include_str!("../cases/armies/advance-guard.txt");
    let report = Desk::new().pipe("price - --format json", list).json();
    let expected = json!({
        "name": "17e Léger",
        "kind": "battalion",
        "formation": ["1st Brigade"],
        "line": 9,
        "count": 1,
        "each": 48,
        "points": 48,
        "unit": { "kind": "battalion", "figures": 36, "class": "veteran", "light": "musket" },
        "derived": false,
        "working": [
            { "item": "Veteran, 36 figures", "points": 42 },
            { "item": "Light, muskets", "points": 6 },
        ],
        "assumptions": ["muskets"],
        "labels": {},
    });
    assert_eq!(report["entries"][3], expected);
}

#[test]
fn several_lists_give_a_line_of_json_each() {
    let desk = Desk::with("bad.txt", "Léger: 36 vétran");
    let run = desk.run(&format!("price {LEGAL} bad.txt --format json"));
    let reports = run.json_lines();
    assert_eq!(run.code, 2);
    assert_eq!(reports.len(), 2);
    assert_eq!(reports[0]["total"], 291);
    let error = &reports[1]["errors"][0];
    assert_eq!(error["code"], "unknown-word");
    assert_eq!(error["file"], "bad.txt");
    assert_eq!(error["line"], 1);
    assert_eq!(error["column"], 11);
}

#[test]
fn json_has_the_questions_and_the_points_so_far() {
    let run = Desk::new().pipe("price - --format json", "5th Foot: 24\n9th Foot: 36 vetran");
    let report = run.json();
    assert_eq!(run.code, 2);
    assert_eq!(report.get("total"), None);
    assert_eq!(report.get("legal"), None);
    assert_eq!(report["errors"][0]["line"], 2);
    assert_eq!(report["questions"][0]["lines"], json!([2]));
    assert_eq!(
        report["questions"][0]["choices"][0]["edits"],
        json!([{ "line": 2, "text": "9th Foot: 36 veteran" }])
    );
    assert_eq!(report["partial"]["points"], 24);
    assert_eq!(report["partial"]["entries"][0]["name"], "5th Foot");
}
