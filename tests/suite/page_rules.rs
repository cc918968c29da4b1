//! House rules in the page: how a list finds them, and how the Rules screen changes them.

use serde_json::{Value, json};

use crate::support::engine::{Game, answer, beside, reply, typed};
use crate::support::{Desk, army_under, items, project, rules, text_of};

const DEARER_GUNS: &str = "artillery.gun.12pdr.cost = 20";
/// With their horses, 44 points under the Manx rules, and 48 under [`DEARER_GUNS`].
const GUNS: &str = "Guns: 2 x 12pdr";

fn total(list: Value) -> Value {
    answer(json!({ "job": "live", "list": list }))["total"].clone()
}

fn text(answer: Value) -> String {
    answer.as_str().unwrap().to_owned()
}

#[test]
fn a_lists_own_line_says_which_rules_it_is_under() {
    let with_line = |line: &str| total(beside(DEARER_GUNS, &format!("{line}\n{GUNS}")));
    assert_eq!(with_line(""), 44);
    assert_eq!(with_line("Rules: Manx"), 44);
    assert_eq!(with_line("Rules: club.toml"), 48);
    assert_eq!(with_line("Rules: ../ours/Club.TOML"), 48);
    assert_eq!(with_line("Rules: other.toml"), Value::Null);
}

#[test]
fn a_list_is_named_even_with_questions_or_missing_rules() {
    let names = |list: &str| answer(json!({ "job": "names", "list": typed(list) }));
    assert_eq!(
        names("Army: Reserve\nRules: other.toml\n7th Husars, 24 figs"),
        json!({ "army": "Reserve", "rules": "other.toml" })
    );
    assert_eq!(
        names("Army: Reserve"),
        json!({ "army": "Reserve", "rules": null })
    );
}

#[test]
fn choosing_rules_changes_only_that_line() {
    let under = |file: &str, list: &str| {
        let list = beside(DEARER_GUNS, list);
        text(answer(
            json!({ "job": "under", "list": list, "rules": file }),
        ))
    };
    let table = "Unit\tGuns\tCalibre\nBattery\t2\t12pdr";
    let changes = [
        ("club.toml", "", "Rules: club.toml\n"),
        ("club.toml", "A: 24 line", "Rules: club.toml\nA: 24 line"),
        ("Manx", "A: 24 line", "A: 24 line"),
        (
            "Manx",
            "Rules: gone.toml # for now\nA: 24 Husars",
            "Rules: Manx # for now\nA: 24 Husars",
        ),
        ("club.toml", table, &format!("Rules: club.toml\n{table}")),
        (
            "Manx",
            &format!("Rules: club.toml\n{table}"),
            &format!("Rules: Manx\n{table}"),
        ),
    ];
    for (file, old, new) in changes {
        assert_eq!(under(file, old), new);
    }
    let json = r#"{"unit": [{"kind": "battalion", "figures": 24}]}"#;
    let dearer = "infantry.class.1st-class.costs.24 = 25";
    assert_eq!(total(beside(dearer, &under("club.toml", json))), 25);
    assert_eq!(total(beside(DEARER_GUNS, &under("club.toml", table))), 48);
}

#[test]
fn a_saved_list_finds_the_same_rules_on_the_command_line() {
    let file = |name| json!({ "name": name, "text": DEARER_GUNS });
    let folder = [file("club.toml"), file("house-rules.toml")];
    for (line, points) in [("", 44), ("Rules: ../ours/Club.TOML\n", 48)] {
        let list = json!({ "name": "my", "text": format!("{line}{GUNS}"), "folder": folder });
        let desk = Desk::with("club.toml", DEARER_GUNS);
        desk.put("house-rules.toml", DEARER_GUNS);
        for (name, file) in [("my.txt", None), ("my.json", Some("my.json"))] {
            let saved = answer(json!({ "job": "save", "list": list, "file": file }));
            desk.put(name, text(saved));
            assert_eq!(desk.json(&format!("price {name}"))["total"], points);
        }
    }
}

#[test]
fn the_lists_of_a_game_stay_under_their_collections_rules() {
    let list = beside(
        DEARER_GUNS,
        &format!("Rules: club.toml\nWaive: foot-guns\n{GUNS}\n{GUNS}"),
    );
    let mut game = Game::of([list.clone(), list]);
    game.take(json!({ "kind": "balance" }));
    game.take(json!({ "kind": "share", "side": "attacker", "players": "2" }));
    let made = text(game.view()["sides"][0]["commands"][0]["text"].clone());
    assert_eq!(total(beside(DEARER_GUNS, &made)), 48, "{made}");
}

fn amend(file: &str, amendment: Value) -> Value {
    let rules = json!({ "name": "club.toml", "text": file });
    reply(
        json!({ "job": "amend", "rules": rules, "amendments": [amendment] }),
        &[],
    )
}

#[track_caller]
fn amended(file: &str, amendment: Value) -> String {
    let reply = amend(file, amendment);
    assert!(reply["refusal"].is_null(), "{reply}");
    text(reply["answer"].clone())
}

fn set(path: &str, value: i64) -> Value {
    json!({ "kind": "set", "path": Vec::from_iter(path.split('.')), "value": value })
}

/// Every cell that the Rules screen shows.
fn cells(file: &str) -> Vec<Value> {
    let rules = json!({ "name": "club.toml", "text": file });
    let tables = answer(json!({ "job": "tables", "rules": rules }));
    let sections = items(&tables["sections"]).iter();
    let grids = sections.flat_map(|section| items(&section[1]));
    let rows = grids.flat_map(|grid| items(&grid["rows"]));
    let mut cells: Vec<&Value> = rows.flat_map(|row| items(&row["cells"])).collect();
    for guideline in items(&tables["guidelines"]) {
        cells.push(&guideline["severity"]);
        cells.extend(items(&guideline["numbers"]).iter().map(|named| &named[1]));
    }
    let filled = cells.into_iter().filter(|cell| !cell.is_null());
    filled.cloned().collect()
}

fn another_value(cell: &Value) -> Value {
    let mut options = items(&cell["options"]).iter().map(|option| &option[0]);
    match options.find(|&option| *option != cell["value"]) {
        Some(option) => option.clone(),
        None if cell["path"][1] == "arms_needed" => json!(2),
        None => json!(cell["value"].as_i64().unwrap() + 1),
    }
}

const OWN_SIZES: &str = "
[infantry] # ours
sizes = [28, 24]
class = { militia = { costs = [15, 14] }, raw.costs = [13, 12] } # cheap
[cavalry]
base.24 = 37
";

#[test]
fn any_cell_can_be_changed_alone_however_the_file_is_laid_out() {
    let files = [
        String::new(),
        OWN_SIZES.to_owned(),
        text_of(&project("examples/club-rules.toml")),
        text_of(&project("data/manx.toml")),
    ];
    for (offset, file) in files.iter().enumerate() {
        let before = cells(file);
        // A row of prices is all of one kind, so a few of its cells will do.
        let is_tried = |(at, cell): &(usize, &Value)| {
            let key = items(&cell["path"]).last().unwrap().as_str().unwrap();
            let step = if key.parse::<u8>().is_ok() { 7 } else { 2 };
            (at + offset) % step == 0
        };
        for (at, cell) in before.iter().enumerate().filter(is_tried) {
            let value = another_value(cell);
            let change = json!({ "kind": "set", "path": cell["path"], "value": value });
            let new = amended(file, change);
            let values =
                |cells: &[Value]| Vec::from_iter(cells.iter().map(|own| own["value"].clone()));
            let mut wanted = values(&before);
            wanted[at] = value;
            assert_eq!(values(&cells(&new)), wanted, "{new}");
            assert_eq!(new.matches('#').count(), file.matches('#').count(), "{new}");
        }
    }
}

#[test]
fn a_changed_file_is_as_a_person_would_have_left_it() {
    let old = "# Ours.\n[artillery.gun]\n12pdr = { cost = 20 } # since 2019\n\n\
               [infantry]\nsizes = [24, 36]\nrifle = [ 7, 11] # cheaper\n";
    let changes = [
        (
            set("artillery.gun.12pdr.cost", 21),
            "cost = 20",
            "cost = 21",
        ),
        (set("infantry.rifle.36", 10), " 11]", " 10]"),
        (
            set("infantry.rifle.12", 3),
            "[ 7, 11]",
            "{ 24 = 7, 36 = 11, 12 = 3 }",
        ),
        (
            set("staff.adc", 3),
            "cheaper\n",
            "cheaper\n\n[staff]\nadc = 3\n",
        ),
    ];
    for (change, from, to) in changes {
        assert_eq!(amended(old, change), old.replace(from, to));
    }
}

#[test]
fn only_what_differs_from_the_manx_tables_is_marked() {
    let file = "artillery.gun.12pdr.cost = 20\nstaff.adc = 2\nguideline.foot-guns.guns = 2";
    let mut marked = cells(file);
    marked.retain(|cell| cell["is_changed"] == true);
    let marked = Vec::from_iter(marked.iter().map(|cell| (&cell["value"], &cell["manx"][0])));
    assert_eq!(marked, [(&json!(20), &json!(18)), (&json!(2), &json!(1))]);
}

fn add(to: &str, name: &str, like: &str) -> Value {
    json!({ "kind": "add", "to": to, "name": name, "like": like })
}

#[test]
fn an_added_row_prices_a_list_and_can_be_taken_out() {
    let rows = [
        (
            add("class", "Young Guard", "elite"),
            "24 young guard infantry",
            32,
        ),
        (
            add("class", "Conscripts", "militia"),
            "36 conscript infantry",
            24,
        ),
        (add("cavalry", "Camelry", "dragoon"), "24 camelry", 44),
        (add("cavalry", "Hussars", "elite-light"), "24 hussar", 44),
        (add("gun", "3 pounder", "battalion-gun"), "2 x 3pdr", 26),
        (
            add("gun", "7\" howitzer", "licorne"),
            "1 x 7 inch howitzer",
            19,
        ),
        (
            add("gun", "Congreve rockets", "8pdr"),
            "1 congreve rocket",
            16,
        ),
    ];
    for (row, unit, points) in rows {
        let file = amended("# Ours.\n", row);
        let army = army_under(&format!("X: {unit}"), &rules(&file));
        assert_eq!(army.total(), points, "{file}");
    }
    let remove = json!({ "kind": "remove", "from": "gun", "key": "rocket" });
    let file = amended("# Ours.\n[artillery.gun.rocket]\ncost = 14\n", remove);
    assert_eq!(file.trim(), "# Ours.");
}

#[test]
fn a_change_that_would_spoil_the_rules_is_refused_with_its_cause() {
    let refused = [
        (set("staff.adc", -1), "a price cannot be negative"),
        (set("cavalry.type.light.extra.24", -40), "would cost -4"),
        (add("class", "Veteran", "militia"), "already means"),
        (add("class", "Heavy", "militia"), "already means"),
        (add("cavalry", "Lancers", "light"), "already means"),
        (add("cavalry", "French", "light"), "already means"),
        (add("gun", "12 pounder", "8pdr"), "already means"),
        (add("gun", "???", "8pdr"), "cannot be written in a list"),
    ];
    for (change, cause) in refused {
        let reply = amend("", change);
        let message = reply["refusal"]["remarks"][0]["message"].to_string();
        assert!(message.contains(cause), "{reply}");
        assert!(!message.contains("line "), "{message}");
    }
}
