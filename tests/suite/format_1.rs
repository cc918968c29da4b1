//! Format 1, as every later release must keep it. The samples are in `tests/format-1`.

use std::mem::discriminant;

use serde_json::Value;

use crate::support::{Desk, files_in, items, json_of};

/// Keys that hold wording, which a release may improve.
const PROSE: &[&str] = &[
    "message",
    "help",
    "action",
    "label",
    "item",
    "assumptions",
    "title",
    "asks",
    "counting",
    "summary",
    "room",
    "note",
    "topics",
];

fn desk() -> Desk {
    let desk = Desk::new();
    for file in files_in("tests/format-1") {
        desk.copy(&file);
    }
    desk
}

fn is_prose(key: &str, value: &Value) -> bool {
    // These two hold sentences in some reports, and objects in others.
    let is_sentences = ["working", "notes"].contains(&key) && value[0].is_string();
    is_sentences || PROSE.contains(&key)
}

/// `now` may have more keys than `frozen`, but no fewer. Prose need only keep its type.
fn assert_kept(frozen: &Value, now: &Value, path: &str) {
    match frozen {
        Value::Object(keys) => {
            for (key, frozen) in keys {
                let Some(now) = now.get(key) else {
                    panic!("{path} has lost {key}");
                };
                let path = format!("{path}.{key}");
                if is_prose(key, frozen) {
                    assert_eq!(discriminant(frozen), discriminant(now), "{path}");
                } else {
                    assert_kept(frozen, now, &path);
                }
            }
        }
        Value::Array(items) => {
            assert_eq!(Some(items.len()), now.as_array().map(Vec::len), "{path}");
            for (index, frozen) in items.iter().enumerate() {
                assert_kept(frozen, &now[index], &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(frozen, now, "{path}"),
    }
}

fn points_of(report: &Value) -> Vec<i64> {
    let entries = items(&report["entries"]).iter();
    entries
        .map(|entry| entry["points"].as_i64().unwrap())
        .collect()
}

#[test]
fn the_list_keeps_its_prices_in_every_format() {
    // As the comments in list.txt work them out.
    let mut expected = [79, 7, 9, 3, 78, 37, 52, 37, 12, 150, 31, 15, 18, 8, 15];
    expected.sort_unstable();
    let desk = desk();
    for ending in ["txt", "toml", "json", "csv", "tsv", "xlsx", "ods"] {
        let report = desk.json(&format!("price list.{ending}"));
        let mut points = points_of(&report);
        points.sort_unstable();
        assert_eq!(points, expected, "{ending}");
        assert_eq!(report["legal"], true, "{ending}");
        assert_eq!(report["limit"], 700, "{ending}");
    }
    let report = desk.json("price small.txt --rules all-rules.toml");
    assert_eq!(report["total"], 42 + 16 + 25);
}

#[test]
fn each_command_keeps_its_json_and_exit_code() {
    let desk = desk();
    for file in files_in("tests/format-1/json") {
        let sample = json_of(&file);
        let command = sample["command"].as_str().unwrap();
        let run = desk.run(&format!("{command} --format json"));
        assert_eq!(run.code, sample["exit"], "{command}");
        assert_kept(&sample["output"], &run.json(), command);
    }
}

#[test]
fn pasted_and_labelled_lists_keep_their_prices() {
    let desk = desk();
    let priced = |file: &str| points_of(&desk.json(&format!("price {file}")));
    assert_eq!(priced("club.txt"), [50, 9, 72, 24, 5, 42, 16, 36, 42]);
    assert_eq!(priced("club.csv"), [84, 28, 42, 42, 16]);
    assert_eq!(
        priced("pasted.txt"),
        [30, 24, 72, 72, 48, 42, 48, 36, 42, 24, 36]
    );
}

#[test]
fn commands_that_save_keep_their_flags_and_file_names() {
    let desk = desk();
    assert_eq!(desk.pipe("answer question.txt -o done.txt", "1\n").code, 0);
    assert_eq!(desk.json("price done.txt")["total"], 24 + 36);

    assert_eq!(desk.run("split club.txt --players 2 -o game").code, 0);
    let sheet = "sheet --together game/club-1.txt game/club-2.txt vs done.txt -o game.html";
    assert_eq!(desk.run(sheet).code, 0);
    assert!(desk.get("game.html").contains("34e Ligne"));
}

#[test]
fn a_games_lists_keep_their_prices_and_its_commands_their_flags() {
    let desk = desk();
    let priced = |file: &str| points_of(&desk.json(&format!("price {file}")));
    assert_eq!(priced("attacker.txt"), [50, 72, 28]);
    assert_eq!(priced("defender.txt"), [50, 24, 24]);
    assert_eq!(priced("guessed.txt"), [36, 36]);
    assert_eq!(desk.run("check guessed.txt --strict").code, 2);
    assert_eq!(priced("stacked.csv"), [54, 72, 36]);
    for ending in ["txt", "toml", "json"] {
        assert_eq!(priced(&format!("command.{ending}")), [28], "{ending}");
    }

    let split = "split attacker.txt --players Alan,Bea --together -o shared.txt";
    assert_eq!(desk.run(split).code, 0);
    let sheet = |flags: &str| {
        let command = format!("sheet shared.txt defender.txt {flags} -o game.html --force");
        assert_eq!(desk.run(&command).code, 0, "{flags}");
        desk.get("game.html")
    };
    assert!(sheet("--by Player --strict").contains("Bea's command"));
    assert!(sheet("--ratio 5:3 --tolerance 20").contains("5:3"));
    assert!(sheet("--scenario encounter").contains("1:1"));
    assert!(sheet("--reference").contains("The Manx procedures"));
    assert!(!sheet("--as-seen").contains("40e Ligne"));
}
