//! What the library does for the page: repairs as edits, the menu of units, and a sheet's columns.
//! The page itself is tested in a browser, by `src/page/tests`.

use muster_roll::job::memory::{HouseRules, InMemory};
use muster_roll::job::{Overrides, columns, live, menu};
use muster_roll::{Format, Severity};
use proptest::prelude::*;
use serde_json::{Value, json, to_value};

use crate::support::rosters::roster;
use crate::support::{army, items, seeded, total};

fn in_memory(name: &str, text: &str) -> InMemory {
    InMemory {
        name: name.to_owned(),
        bytes: text.into(),
        is_typed: false,
        rules: None,
    }
}

/// The list after a repair, which is named by its place and the place of its finding.
fn repaired(list: &str, finding: usize, fix: usize) -> Option<String> {
    let edits = live::repair(
        &in_memory("army.txt", list),
        &Overrides::default(),
        finding,
        fix,
    )
    .ok()?;
    let edits = to_value(edits).unwrap();
    let mut lines: Vec<&str> = list.lines().collect();
    for edit in items(&edits) {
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
    let strict = b"[guideline]\nstated-points.severity = 'error'";
    let list = InMemory {
        rules: HouseRules::read("strict.toml", strict).ok(),
        ..in_memory("army.txt", "A: 24 line\n**Total:** 30 # by hand")
    };
    let edits = to_value(live::repair(&list, &Overrides::default(), 0, 0).unwrap()).unwrap();
    assert_eq!(
        edits,
        json!([{ "line": 2, "text": "**Total:** 24 # by hand" }])
    );
}

#[test]
fn a_list_that_is_passed_on_names_the_rules_that_it_was_priced_under() {
    let passed_on = |text: &str| {
        let list = InMemory {
            is_typed: true,
            rules: HouseRules::read("club.toml", b"name = 'Club'").ok(),
            ..in_memory("my.csv", text)
        };
        live::to_pass_on(&list).unwrap()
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
    let line = menu::line(&serde_json::from_value(picked).unwrap(), None);
    to_value(line.unwrap_or_else(|error| panic!("{error}"))).unwrap()
}

#[test]
fn every_option_of_the_menu_gives_a_line_that_reads_at_its_price() {
    let forms = to_value(menu::menu(None)).unwrap();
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
    let found = columns::run(&in_memory("club.csv", sheet), &Overrides::default());
    assert_eq!(
        to_value(found).unwrap(),
        json!([{ "heading": "Owner", "values": ["Alan", "Beth"], "is_sheet": false }])
    );
}
