//! What the engine answers the page: repairs as edits, the menu of units, and a sheet's columns.
//! The page itself is tested in a browser, by `src/page/tests`.

use muster_roll::job::page;
use muster_roll::{Format, Severity};
use proptest::prelude::*;
use serde_json::{Value, from_value, json, to_value};

use crate::support::rosters::roster;
use crate::support::{army, items, seeded, total};

fn reply(request: Value, file: &[u8]) -> Value {
    to_value(page::run(from_value(request).unwrap(), file.to_vec())).unwrap()
}

#[track_caller]
fn answer(request: Value) -> Value {
    let reply = reply(request, &[]);
    assert!(reply["refusal"].is_null(), "{reply}");
    reply["answer"].clone()
}

fn typed(text: &str) -> Value {
    json!({ "name": "my.csv", "text": text })
}

fn under(rules: &str, text: &str) -> Value {
    json!({ "name": "my.csv", "text": text, "rules": { "name": "club.toml", "text": rules } })
}

/// The list after a repair, which is named by its place and the place of its finding.
fn repaired(list: &str, finding: usize, fix: usize) -> Option<String> {
    let request = json!({ "job": "repair", "list": typed(list), "finding": finding, "fix": fix });
    let reply = reply(request, &[]);
    let mut lines: Vec<&str> = list.lines().collect();
    for edit in reply["answer"].as_array()? {
        let line = edit["line"].as_u64().unwrap() as usize;
        lines[line - 1] = edit["text"].as_str().unwrap();
    }
    Some(lines.join("\n"))
}

#[test]
fn a_repair_keeps_the_players_words_and_comments() {
    let list = "Limit: 50\n34e Ligne: 3 x 24 line # the old ones";
    assert_eq!(
        repaired(list, 0, 0).unwrap(),
        "Limit: 50\n34e Ligne: 2 x 24 line # the old ones"
    );
}

#[test]
fn a_dropped_unit_stays_as_a_comment_with_its_emptied_heading() {
    let list = "Limit: 48\n1st Brigade:\n  A: 12 line\n2nd Brigade:\n  B: 48 line";
    assert_eq!(
        repaired(list, 0, 0).unwrap(),
        "Limit: 48\n# 1st Brigade:\n  # A: 12 line\n2nd Brigade:\n  B: 48 line"
    );
}

#[test]
fn dropping_a_commander_keeps_the_heading_that_names_him() {
    let list = "Limit: 48\n1st Brigade: Ney, good\n  A: 48 line, keep";
    assert_eq!(
        repaired(list, 0, 0).unwrap(),
        "Limit: 48\n1st Brigade:\n  A: 48 line, keep"
    );
}

#[test]
fn a_wrong_total_is_corrected_where_it_stands() {
    let strict = "[guideline]\nstated-points.severity = 'error'";
    let list = under(strict, "A: 24 line\n**Total:** 30 # by hand");
    assert_eq!(
        answer(json!({ "job": "repair", "list": list, "finding": 0, "fix": 0 })),
        json!([{ "line": 2, "text": "**Total:** 24 # by hand" }])
    );
}

#[test]
fn a_list_that_is_passed_on_names_the_rules_that_it_was_priced_under() {
    let passed_on = |text: &str| {
        let saved = answer(json!({ "job": "save", "list": under("name = 'Club'", text) }));
        saved.as_str().unwrap().to_owned()
    };
    assert_eq!(passed_on("A: 24 line"), "Rules: club.toml\nA: 24 line");
    assert_eq!(
        passed_on("Rules: Manx # for now\nA: 24 line"),
        "Rules: club.toml # for now\nA: 24 line"
    );
    let from_json = passed_on(r#"{"unit": [{"kind": "battalion", "figures": 24}]}"#);
    assert!(from_json.starts_with("Rules: club.toml\n"), "{from_json}");
    assert!(from_json.contains("24 1st Class"), "{from_json}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_repair_can_be_written_into_a_list_at_its_price(list in roster(3, 5)) {
        let list = army(&list).write(Format::Text).unwrap();
        let before = army(&list);
        let findings = before.findings().enumerate();
        for (place, finding) in findings.filter(|(_, own)| own.severity() == Severity::Error) {
            for (index, fix) in finding.fixes().enumerate() {
                let after = repaired(&list, place, index);
                prop_assert!(after.is_some(), "{} in:\n{list}", fix.action());
                prop_assert_eq!(total(&after.unwrap()), before.total() + fix.points());
            }
        }
    }
}

fn picked_line(form: usize, options: &[usize], count: u32, name: &str) -> Value {
    let picked = json!({ "form": form, "options": options, "count": count, "name": name });
    answer(json!({ "job": "line", "picked": picked }))
}

#[test]
fn every_option_of_the_menu_gives_a_line_that_reads_at_its_price() {
    let forms = answer(json!({ "job": "menu" }));
    for (place, form) in items(&forms).iter().enumerate() {
        let fields = items(&form["fields"]);
        let usual = |field: &Value| field["usual"].as_u64().unwrap() as usize;
        for (varied, field) in fields.iter().enumerate() {
            for option in 0..items(&field["options"]).len() {
                let mut options: Vec<usize> = fields.iter().map(usual).collect();
                options[varied] = option;
                let line = picked_line(place, &options, 2, "Old Guard: 12");
                assert_eq!(line["points"], total(line["text"].as_str().unwrap()));
            }
        }
    }
}

#[test]
fn a_sheets_columns_are_offered_even_where_its_rows_have_questions() {
    let sheet = "Name,Figures,Owner,Box,Notes\nA,24,Alan,1,old\nB,some,Beth,1,new\nC,36,Alan,1,";
    let request = json!({ "job": "columns", "list": { "name": "club.csv" } });
    assert_eq!(
        reply(request, sheet.as_bytes())["answer"],
        json!([{ "heading": "Owner", "values": ["Alan", "Beth"], "is_sheet": false }])
    );
}

#[test]
fn a_chosen_force_comes_with_its_verdict() {
    let choosing = json!({ "points": 50, "whole": false });
    let fitted =
        answer(json!({ "job": "fit", "list": typed("A: 3 x 24 line"), "choosing": choosing }));
    let verdict = json!({ "is_good": true, "words": "48 of 50 points, 2 left. Legal." });
    assert_eq!(fitted["verdict"], verdict);
}

#[test]
fn each_arm_has_a_bar_as_long_as_its_share() {
    let live = answer(json!({ "job": "live", "list": typed("A: 3 x 36 line\nHussars: 24") }));
    let mut blocks = items(&live["tables"]).iter();
    let arms = &blocks.rfind(|block| block["kind"] == "table").unwrap()["content"];
    let bars: Value = items(&arms["rows"])
        .iter()
        .map(|row| row["bar"].clone())
        .collect();
    assert_eq!(bars, json!([0, 75, 25, 0]));
}
