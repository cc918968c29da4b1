//! What differs on Windows: wildcards, and files that another program holds open.

#![cfg(windows)]

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;

use crate::support::{BRITISH, Desk, FRENCH};

const SHARING_NOTHING: u32 = 0;
/// As Excel holds a file.
const SHARING_READING: u32 = 1;

fn hold(desk: &Desk, name: &str, sharing: u32) -> File {
    let mut options = File::options();
    options.read(true).write(true).share_mode(sharing);
    options.open(desk.path(name)).unwrap()
}

#[test]
fn the_program_expands_wildcards_since_the_shell_does_not() {
    let desk = Desk::with("a.txt", "Foot: 24");
    desk.put("B.TXT", "Foot: 36")
        .put("my lists/c.csv", "Unit\n48 line")
        .put("my lists/d.txt", "Foot: 32");
    let totals = |pattern: &str| {
        let run = desk.run(&format!("price {pattern} --format json"));
        let total = |report: &serde_json::Value| report["total"].as_i64().unwrap();
        let mut totals: Vec<i64> = run.json_lines().iter().map(total).collect();
        totals.sort_unstable();
        totals
    };
    assert_eq!(totals("*.txt"), [24, 36]);
    assert_eq!(totals(r".\my*\?.*"), [32, 48]);
    assert_eq!(totals(r"examples\..\?.*"), [24, 36]);
}

#[test]
fn a_wildcard_that_matches_nothing_is_a_missing_file() {
    let run = Desk::new().run("price *.ods");
    assert_eq!(run.code, 2);
    assert!(
        run.err.contains("*.ods: there is no such file"),
        "{}",
        run.err
    );
}

#[test]
fn a_file_that_excel_holds_is_read_but_not_replaced() {
    const LIST: &str = "Unit\n24 line";
    let desk = Desk::with("army.csv", LIST);
    let held = hold(&desk, "army.csv", SHARING_READING);
    assert_eq!(desk.json("price army.csv")["total"], 24);

    let save = "convert army.csv -o army.csv --force";
    let run = desk.run(save);
    assert_eq!(run.code, 2);
    assert!(run.err.contains("open in another program"), "{}", run.err);
    assert_eq!(desk.get("army.csv"), LIST);

    drop(held);
    assert_eq!(desk.run(save).code, 0);
}

#[test]
fn a_file_that_is_held_outright_is_named_as_such() {
    let desk = Desk::with("army.txt", "Foot: 24");
    let _held = hold(&desk, "army.txt", SHARING_NOTHING);
    let run = desk.run("price army.txt");
    assert_eq!(run.code, 2);
    assert!(run.err.contains("open in another program"), "{}", run.err);
}

#[test]
fn one_held_file_stops_both_sides_from_being_saved() {
    let desk = Desk::with("game/attacker.txt", "mine");
    desk.put("game/defender.txt", "his");
    let _held = hold(&desk, "game/defender.txt", SHARING_READING);
    let run = desk.run(&format!("balance {FRENCH} {BRITISH} -o game --force"));
    assert_eq!(run.code, 2);
    assert!(run.err.contains("open in another program"), "{}", run.err);
    assert_eq!(desk.get("game/attacker.txt"), "mine");
    assert_eq!(std::fs::read_dir(desk.path("game")).unwrap().count(), 2);
}
