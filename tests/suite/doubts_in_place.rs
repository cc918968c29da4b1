//! Questions, guesses, findings and notes as the page shows them, and what a tap on each does.

use serde_json::{Value, json};

use crate::support::engine::{Form, acted, answer, live, reply, typed};
use crate::support::{
    army, bought, bytes_of, error, files_ending, items, name_of, pasted_lists, report, text_of,
    total,
};

/// The list after the action whose label starts so.
#[track_caller]
fn tapped(text: &str, label: &str) -> String {
    let shown = live(text);
    let remarks = items(&shown["remarks"]).iter();
    let mut actions = remarks.flat_map(|remark| items(&remark["actions"]));
    let action = actions.find(|own| own["label"].as_str().unwrap().starts_with(label));
    acted(text, &action.expect(label)["act"])
}

fn doubts(shown: &Value) -> Vec<&Value> {
    let rows = items(&shown["army"]["rows"]).iter();
    rows.filter(|row| row["shows"] == "doubt").collect()
}

#[test]
fn a_question_stands_in_its_place_and_marks_the_words_at_fault() {
    let shown = live("1st Brigade:\n  Ligne: 36\n  7th Husars, 24 figs\n  4th Dgns 24 figs");
    let rows = items(&shown["army"]["rows"]);
    let shows = Vec::from_iter(
        rows.iter()
            .map(|row| format!("{} {}", row["line"], row["shows"])),
    );
    let expected = r#"1 "member",2 "member",3 "doubt",4 "member",4 "doubt""#;
    assert_eq!(shows.join(","), expected);
    assert_eq!(rows[2]["quote"], json!(["  7th ", "Husars", ", 24 figs"]));
    let kind = |row: &Value| &shown["remarks"][row["remark"].as_u64().unwrap() as usize]["kind"];
    assert_eq!([kind(&rows[2]), kind(&rows[4])], ["question", "guess"]);
}

#[test]
fn a_shared_question_can_be_taken_line_by_line() {
    let text = "Army: Test\n1st Foot\n2nd Foot\n5th Hussars\n6th Hussars";
    assert_eq!(live(text)["verdict"], "2 questions");
    let singly = answer(json!({ "job": "live", "list": typed(text), "singly": [2, 3] }));
    assert_eq!(singly["verdict"], "3 questions");
    let answered = acted(text, &singly["remarks"][1]["actions"][0]["act"]);
    assert_eq!(
        live(&answered)["points"],
        "24 points so far, with 3 lines missing"
    );
}

#[test]
fn guesses_are_accepted_singly_or_all_at_once_even_beside_a_question() {
    let text = "Army: Test\n4th Dgns 24 figs\n5th Foot (24) - late\n7th Husars, 24 figs";
    assert_eq!(live(text)["verdict"], "1 question. 2 lines are guesses");
    let one = acted(text, &json!({ "kind": "accept", "line": 3 }));
    assert_eq!(live(&one)["verdict"], "1 question. 1 line is a guess");
    assert!(one.contains("\n4th Dgns 24 figs\n"), "{one}");
    let all = live(&acted(text, &json!({ "kind": "accept" })));
    assert_eq!(all["verdict"], "1 question");
    assert_eq!(all["points"], "48 points so far, with 1 line missing");
}

#[test]
fn a_commander_who_was_not_bought_can_be() {
    let text = "1st Brigade: Col Smith\n  Ligne: 36";
    let readings = answer(json!({ "job": "readings", "list": typed(text) }));
    assert_eq!(readings[0][0], 1);
    assert_eq!(total(&acted(text, &readings[0][1][0]["act"])), 36 + 5);
    assert_eq!(total(&Form::new(text, "line", 1).saved()), 36 + 5);
}

#[test]
fn it_is_starts_with_what_was_understood_and_takes_several_units() {
    let text = "Army: Test\n  * 7th Husars, 18 figs {Box=2} # lent\nLigne: 36";
    let form = Form::new(text, "line", 2);
    assert_eq!(form.shown()["points"], 27);
    let form = form.with("Type", "Dragoon").with("Unit 2", "Battery");
    let saved = form.saved();
    assert_eq!(total(&saved), 33 + 42 + 36);
    let entries = report(&army(&saved))["entries"].clone();
    assert_eq!(entries[1]["labels"], json!({ "Box": "2" }));
    assert!(
        saved.contains("# lent") && saved.contains("7th Husars, 18 figs"),
        "{saved}"
    );
    assert_eq!(total(&form.saved_then("delete")), 36);
}

#[test]
fn it_is_says_when_other_lines_change_their_price() {
    let text = "Army: Test\nVeteran Brigade: Col Smith\n  1st Foot: 24";
    let form = Form::new(text, "line", 2).with("The formation's name", "Left");
    let form = form.with("Unit 1", "None");
    let warnings = form.shown()["warnings"].clone();
    assert_eq!(warnings[0], "line 3 then costs 24, and not 28");
}

#[test]
fn every_doubtful_line_of_the_pasted_lists_can_be_said_to_be_what_its_form_shows() {
    let mut refused = Vec::new();
    for file in pasted_lists() {
        let text = text_of(&file);
        for row in doubts(&live(&text)) {
            let shown = Form::new(&text, "line", row["line"].clone()).shown();
            if shown["done"].is_null() {
                refused.push(format!(
                    "{} {}: {}",
                    name_of(&file),
                    row["line"],
                    shown["fault"]
                ));
            }
        }
    }
    assert_eq!(refused, [""; 0]);
}

#[test]
fn a_rule_is_waived_from_its_finding_and_applied_again() {
    let text =
        "Limit: 20\nWaive: pickets, cinc, \"a raid\"\nLigne: 24\nHussars: 24\nGuns: 1 x 6pdr\n";
    let waived = tapped(text, "Waive this rule");
    assert_eq!(
        waived,
        text.replace("\nLigne", "\nWaive: points-limit\nLigne")
    );
    assert!(army(&waived).is_legal());
    let again = tapped(text, "Apply this rule again");
    assert_eq!(again, text.replace("pickets, cinc", "pickets"));
}

#[test]
fn a_note_that_gives_a_line_to_add_is_a_button() {
    let text = "Our British (600pts)\n5th Foot: 36";
    let british = tapped(text, "Make the nation Britain");
    assert_eq!(total(&british), 39);
    let limited = tapped(&british, "Make the limit 600 points");
    assert_eq!(live(&limited)["points"], "39 of 600 points, 561 left");
}

#[test]
fn a_table_becomes_a_list_with_its_questions_guesses_and_labels() {
    let table = "Brigade,Name,Qty,Figures,Class,Owner\n\
                 1st Brigade,5th Foot,2,24,veteran,Alan\n\
                 ,6th Foot,3,,veteran,Bea\n\
                 2nd Brigade,7th Foot,?,24,,Alan\n\
                 ,4th Dgns,1,24,,Bea";
    assert_eq!(live(table)["is_table"], true);
    let text = acted(table, &json!({ "kind": "editable" }));
    let shown = live(&text);
    assert_eq!(shown["is_table"], false);
    assert_eq!(shown["verdict"], "2 questions. 1 line is a guess");
    assert_eq!(shown["points"], live(table)["points"]);

    let sized = tapped(&text, "add `Default: 24 figure battalions`");
    let line = error(&sized).questions()[0].lines()[0];
    let settled = army(&Form::new(&sized, "line", line).saved());
    assert_eq!(settled.total(), 5 * 28 + 24 + 24);
    let seventh = &report(&settled)["entries"][2];
    assert_eq!(seventh["formation"], json!(["2nd Brigade"]));
    assert_eq!(seventh["labels"], json!({ "Owner": "Alan" }));
}

#[test]
fn a_row_is_asked_about_for_its_own_cause_whatever_the_others_need() {
    let table = "Unit,Type,Figures,Qty\nGreys,Heavy cav,8,3\n5th Foot,line,24,?";
    let text = acted(table, &json!({ "kind": "editable" }));
    assert_eq!(text.matches("unsettled").count(), 1, "{text}");
    // One regiment of three squadrons, as it would have been in the table.
    assert_eq!(Form::new(&text, "line", 1).shown()["points"], 44);
}

#[test]
fn it_is_starts_with_cavalry_if_the_line_names_some() {
    let text = "Army: Test\n* some Polish lancers if I get them painted";
    assert_eq!(Form::new(text, "line", 2).shown()["points"], 44);
}

#[test]
fn a_table_within_a_text_becomes_a_list_too() {
    let text = "Army: Test\n| Name | Figures |\n|---|---|\n| 5th Foot | 24 |\n| 6th Foot | 36 |";
    assert_eq!(live(text)["is_table"], true);
    let list = acted(text, &json!({ "kind": "editable" }));
    assert_eq!(live(&list)["is_table"], false);
    assert_eq!(bought(&army(&list)), bought(&army(text)));
}

#[test]
fn no_workbook_gains_or_loses_a_price_on_becoming_a_list() {
    let mut with_questions = 0;
    for file in files_ending("tests/cases/workbooks", "xlsx") {
        let ask = |job: &str| {
            let request = json!({ "job": job, "list": { "name": name_of(&file) } });
            reply(request, &bytes_of(&file))["answer"].clone()
        };
        let before = ask("live");
        if before["army"].is_null() {
            continue;
        }
        let text = ask("convert");
        let text = text
            .as_str()
            .unwrap_or_else(|| panic!("{}", name_of(&file)));
        with_questions += usize::from(before["total"].is_null());
        assert_eq!(live(text)["points"], before["points"], "{text}");
    }
    assert!(with_questions > 0);
}
