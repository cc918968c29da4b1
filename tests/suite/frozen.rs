//! Format 1, as every later release must keep it.

use serde_json::Value;

use crate::support::{Desk, files_in};

/// Keys that hold wording, which a release may improve.
const PROSE: &[&str] = &[
    "message",
    "help",
    "action",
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
        desk.put(
            file.file_name().unwrap().to_str().unwrap(),
            std::fs::read(&file).unwrap(),
        );
    }
    desk
}

/// `now` may have more keys than `frozen`, but no fewer.
fn assert_kept(frozen: &Value, now: &Value, path: &str) {
    match frozen {
        Value::Object(keys) => {
            for (key, frozen) in keys {
                let (path, now) = (
                    format!("{path}.{key}"),
                    now.get(key)
                        .unwrap_or_else(|| panic!("{path} has lost {key}")),
                );
                let is_prose = PROSE.contains(&key.as_str())
                    || frozen[0].is_string() && ["working", "notes"].contains(&key.as_str());
                match is_prose {
                    true => assert_eq!(
                        std::mem::discriminant(frozen),
                        std::mem::discriminant(now),
                        "{path}"
                    ),
                    false => assert_kept(frozen, now, &path),
                }
            }
        }
        Value::Array(items) => {
            assert_eq!(Some(items.len()), now.as_array().map(Vec::len), "{path}");
            items.iter().enumerate().for_each(|(index, frozen)| {
                assert_kept(frozen, &now[index], &format!("{path}[{index}]"))
            });
        }
        _ => assert_eq!(frozen, now, "{path}"),
    }
}

#[test]
fn the_list_keeps_its_prices_in_every_format() {
    // As the comments in list.txt work them out.
    let mut expected = [79, 7, 9, 3, 78, 37, 52, 37, 12, 150, 31, 15, 18, 8, 15];
    expected.sort_unstable();
    let desk = desk();
    for ending in ["txt", "toml", "json", "csv", "tsv", "xlsx", "ods"] {
        let report = desk
            .run(&format!("price list.{ending} --format json"))
            .json();
        let mut points: Vec<i64> = report["entries"]
            .as_array()
            .unwrap()
            .iter()
            .map(|entry| entry["points"].as_i64().unwrap())
            .collect();
        points.sort_unstable();
        assert_eq!(
            (points, &report["legal"], &report["limit"]),
            (expected.to_vec(), &true.into(), &700.into()),
            "{ending}"
        );
    }
    assert_eq!(
        desk.run("price small.txt --rules all-rules.toml --format json")
            .json()["total"],
        42 + 16 + 25
    );
}

#[test]
fn each_command_keeps_its_json_and_exit_code() {
    let desk = desk();
    for file in files_in("tests/format-1/json") {
        let sample: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        let command = sample["command"].as_str().unwrap();
        let run = desk.run(&format!("{command} --format json"));
        assert_eq!(run.code, sample["exit"], "{command}");
        assert_kept(&sample["output"], &run.json(), command);
    }
}
