//! The page's forms for an army, its formations and its units.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::engine::{Form, live};
use crate::support::{army, bought, items, report, seeded, total};

const BRIGADES: &str = "Army: Test\n\
                        1st Brigade: Ney, good\n  \
                        34e Ligne: 3 x 36 # the old ones\n  \
                        17e Léger: 24 light\n\
                        2nd Brigade:\n  \
                        45e Ligne: 36";

fn unit(index: usize) -> Form {
    Form::new(BRIGADES, "unit", index)
}

fn new_unit(text: &str) -> Form {
    Form::new(text, "new-unit", Value::Null)
}

#[test]
fn a_new_army_has_its_name_nation_and_points_and_no_fault() {
    let form = Form::new("", "army", Value::Null);
    let form = form.with("Name", "Picton: 5th").with("Nation", "Britain");
    let text = form.with("Points limit", "1,500").saved();
    assert_eq!(
        text,
        "Army: \"Picton: 5th\"\nNation: Britain\nLimit: 1500\n"
    );
    let shown = live(&text);
    assert_eq!(shown["points"], "0 of 1500 points, 1500 left");
    assert_eq!(shown["remarks"], json!([]));
    // British 1st Class, of 36 figures.
    assert_eq!(new_unit(&text).shown()["points"], 39);
}

#[test]
fn a_form_that_is_not_touched_changes_nothing() {
    for index in 0..4 {
        assert_eq!(unit(index).saved(), BRIGADES);
    }
    assert_eq!(Form::new(BRIGADES, "formation", 0).saved(), BRIGADES);
    assert_eq!(Form::new(BRIGADES, "army", Value::Null).saved(), BRIGADES);
}

#[test]
fn a_change_keeps_the_players_comment_and_his_other_lines() {
    let more = unit(1).with("How many", "4");
    assert_eq!(more.saved(), BRIGADES.replace("3 x", "4 x"));
    let better = unit(1).with("Class", "Veteran").with("Figures", "24");
    let line = "3 x 24 Veteran line infantry";
    assert_eq!(better.saved(), BRIGADES.replace("3 x 36", line));
    let shown = better.shown();
    assert_eq!(shown["points"], 84);
    let working = json!([["Veteran, 24 figures", 28], ["2 more at 28", 56]]);
    assert_eq!(shown["working"], working);
    assert_eq!(shown["total"], "157 points");
}

#[test]
fn a_unit_is_duplicated_deleted_and_moved() {
    let names = |text: String| {
        let entries = report(&army(&text))["entries"].clone();
        let place = |own: &Value| format!("{} {}", own["formation"][0], own["name"]);
        Vec::from_iter(items(&entries).iter().map(place))
            .join(",")
            .replace('"', "")
    };
    let first = "1st Brigade Ney,1st Brigade";
    assert_eq!(
        names(unit(2).saved_then("up")),
        format!("{first} 17e Léger,1st Brigade 34e Ligne,2nd Brigade 45e Ligne")
    );
    assert_eq!(unit(1).saved_then("down"), unit(2).saved_then("up"));
    assert_eq!(
        names(unit(2).with("Formation", "2nd Brigade").saved()),
        format!("{first} 34e Ligne,2nd Brigade 45e Ligne,2nd Brigade 17e Léger")
    );
    assert_eq!(
        total(&unit(2).saved_then("duplicate")),
        total(BRIGADES) + 28
    );
    assert_eq!(total(&unit(2).saved_then("delete")), total(BRIGADES) - 28);
    let last = unit(3).then("delete");
    assert!(last["done"]["said"].to_string().contains("left empty"));
    assert_eq!(unit(3).shown()["thens"], json!(["duplicate", "delete"]));
}

#[test]
fn what_the_tables_cannot_price_is_refused_in_words() {
    let fault = |form: Form| {
        let shown = form.shown();
        assert!(shown["done"].is_null());
        shown["fault"].as_str().unwrap().to_owned()
    };
    let battery = new_unit("").with("Kind", "Battery").with("Branch", "Horse");
    let oxen = fault(battery.with("Draft", "ox-drawn"));
    assert_eq!(oxen, "horse artillery cannot be drawn by oxen");
    for figures in ["", "7", "many", "99999999999999999999"] {
        let size = fault(unit(1).with("Figures", figures));
        assert_eq!(size, "Figures must be a whole number from 8 to 72");
    }
    assert!(fault(unit(1).with("Another label", "Class")).contains("is a fact of a unit"));
}

#[test]
fn a_form_says_what_rule_its_change_would_break() {
    let shown = unit(0).with("Orders a turn", "3").shown();
    assert!(shown["warnings"][0].to_string().contains("need 2 ADCs"));
}

#[test]
fn notes_labels_and_nations_are_put_on_and_taken_off() {
    let form = unit(3).with("Notes", "no flag").with("Nation", "Poland");
    let form = form.with("Another label", "Owner").with("Its value", "Bea");
    let text = form.with("Keep: always field it", "yes").saved();
    let line = "45e Ligne: 36 1st Class line infantry, keep, Poland {Notes=no flag, Owner=Bea}";
    assert_eq!(text, BRIGADES.replace("45e Ligne: 36", line));

    let form = Form::new(&text, "unit", 3).with("Owner", "");
    let text = form.with("Nation", "As its army").saved();
    assert!(
        text.ends_with("line infantry, keep {Notes=no flag}"),
        "{text}"
    );
}

#[test]
fn a_unit_with_no_name_is_not_named_by_its_description() {
    let text = new_unit("Army: Test\n").with("Kind", "Battery").saved();
    assert_eq!(report(&army(&text))["entries"][0]["name"], Value::Null);
    assert_eq!(live(&text)["army"]["rows"][0]["name"], "3 × 8 pdr");
    let text = "Default: batteries of 3 guns\n24 Landwehr plus a 12pdr battery";
    assert_eq!(report(&army(text))["entries"][1]["name"], Value::Null);
}

#[test]
fn a_formation_that_has_just_been_added_is_no_guess_and_no_question() {
    for name in ["3rd Brigade", "Left", "Cavalry Brigade", "Hussars", "12"] {
        let form = Form::new(BRIGADES, "new-formation", Value::Null);
        let text = form.with("Name", name).saved();
        assert_eq!(live(&text)["verdict"], "Legal", "{text}");
        let text = Form::new(&text, "new-unit", 2).saved();
        let entries = report(&army(&text))["entries"].clone();
        assert_eq!(entries[4]["formation"], json!([name]));
    }
}

#[test]
fn an_empty_formation_takes_only_what_is_indented_under_it() {
    let text = "1st Division: (empty)\n1st Brigade:\n  Left: (empty)\n  A Foot: 24\nB Foot: 24";
    let entries = report(&army(text))["entries"].clone();
    assert_eq!(entries[0]["formation"], json!(["1st Brigade"]));
    assert_eq!(entries[1]["formation"], json!([]));
    assert_eq!(live(text)["remarks"], json!([]));
}

#[test]
fn a_formation_is_renamed_allied_moved_and_deleted() {
    let second = || Form::new(BRIGADES, "formation", 1);
    let renamed = second().with("Name", "Foy's Brigade").saved();
    assert_eq!(renamed, BRIGADES.replace("2nd", "Foy's"));
    let allied = second().with("An allied contingent", "yes");
    let allied = allied.with("Nation", "Britain").saved();
    assert!(
        allied.contains("2nd Brigade (allied, Britain):"),
        "{allied}"
    );
    assert_eq!(bought(&army(&allied)), bought(&army(BRIGADES)));
    let inside = second().with("Part of", "1st Brigade").saved();
    let path = report(&army(&inside))["entries"][3]["formation"].clone();
    assert_eq!(path, json!(["1st Brigade", "2nd Brigade"]));
    assert!(
        second()
            .saved_then("up")
            .starts_with("Army: Test\n2nd Brigade:")
    );
    assert_eq!(total(&second().saved_then("delete")), total(BRIGADES) - 36);
}

#[test]
fn an_item_number_never_becomes_part_of_a_name() {
    let list = "1. 34e Ligne - 2 x 36\n2. 6pdr foot battery (4 guns)";
    let renamed = Form::new(list, "unit", 0).with("Name", "Smith").saved();
    assert_eq!(report(&army(&renamed))["entries"][0]["name"], "Smith");
    let two = Form::new(list, "unit", 1).with("How many", "2").saved();
    assert_eq!(total(&two), 72 + 2 * 50);
}

#[test]
fn a_formation_is_deleted_with_its_questions_and_is_renamed_with_a_warning() {
    let list = "Army: Test\nGuard:\n  Grenadiers\n  Chasseurs a pied: 24\nLine:\n  5th Foot: 36";
    let guard = || Form::new(list, "formation", 0);
    assert_eq!(total(&guard().saved_then("delete")), 36);
    let warnings = guard().with("Name", "Reserve").shown()["warnings"].clone();
    assert!(warnings[0].to_string().contains("asked about"));
}

#[test]
fn a_total_that_was_right_is_kept_right_and_a_wrong_one_is_left() {
    let doubled = |list: &str| Form::new(list, "unit", 0).with("How many", "2").saved();
    assert!(doubled("5th Foot: 24\nTotal: 24").ends_with("Total: 48"));
    assert!(doubled("5th Foot: 24\nTotal: 30").ends_with("Total: 30"));
}

const NAMES: [&str; 8] = [
    "",
    "34e Ligne",
    "Old Guard: 12",
    "2nd Division",
    "Reserve",
    "Hussars",
    "3rd Brigade",
    "Left # wing",
];

/// Something that a player might put in a field.
fn any_value(field: &Value, random: &mut fastrand::Rng) -> String {
    let control = &field["control"];
    match control["kind"].as_str().unwrap() {
        "choice" | "tabs" => random.usize(..items(&control["options"]).len()).to_string(),
        "number" => (control["least"].as_u64().unwrap() + random.u64(..4)).to_string(),
        "tick" => "yes".to_owned(),
        _ => NAMES[random.usize(..NAMES.len())].to_owned(),
    }
}

fn any_form(text: &str, random: &mut fastrand::Rng) -> Form {
    let mut subjects = vec![
        json!({ "kind": "new-unit" }),
        json!({ "kind": "new-formation" }),
    ];
    for row in items(&live(text)["army"]["rows"]) {
        if row["shows"] == "member" {
            subjects.push(row["subject"].clone());
        }
        if row["subject"]["kind"] == "formation" {
            subjects.push(json!({ "kind": "new-unit", "at": row["subject"]["at"] }));
        }
    }
    let subject = &subjects[random.usize(..subjects.len())];
    let mut form = Form::new(
        text,
        subject["kind"].as_str().unwrap(),
        subject["at"].clone(),
    );
    for _ in 0..random.usize(..6) {
        let fields = form.shown()["fields"].clone();
        // The first few say most about it.
        let within = random.usize(1..=items(&fields).len());
        let field = &fields[random.usize(..within)];
        form.put(field, any_value(field, random));
    }
    form
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn an_army_that_is_built_by_touch_has_the_prices_that_its_forms_showed(seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut text = "Army: Test\n".to_owned();
        for _ in 0..14 {
            let form = any_form(&text, &mut random);
            let thens = form.shown()["thens"].clone();
            let then = thens[random.usize(..8)].clone();
            let shown = form.then(then.clone());
            let Some(new) = shown["done"]["text"].as_str() else {
                let fault = shown["fault"].as_str().unwrap();
                prop_assert!(!fault.contains("make the change in its text"), "{} {} {} in:\n{text}", shown["title"], form.values, then);
                continue;
            };
            let after = live(new);
            prop_assert_eq!(&after["points"], &shown["total"], "{}", new);
            prop_assert!(!after["verdict"].to_string().contains("question"), "{new}");
            let rows = items(&after["army"]["rows"]);
            let is_it = |row: &&Value| row["subject"] == shown["done"]["subject"];
            if let Some(row) = rows.iter().find(is_it).filter(|_| !shown["points"].is_null()) {
                prop_assert_eq!(&row["points"], &shown["points"], "{}", new);
            }
            text = new.to_owned();
        }
    }
}
