//! The commands as a player or a script meets them: output, JSON and exit codes.

use serde_json::json;

use crate::support::{Desk, files_in};

const LEGAL: &str = "examples/advance-guard.txt";
const ILLEGAL: &str = "examples/illegal-raid.txt";

#[test]
fn exit_codes() {
    let desk = Desk::new();
    let cases = [
        (format!("price {ILLEGAL}"), 0),
        (format!("check {LEGAL}"), 0),
        (format!("check {LEGAL} --limit 290"), 1),
        (format!("check {LEGAL} --limit 290 --waive points-limit"), 0),
        (format!("check {LEGAL} {ILLEGAL}"), 1),
        (format!("check {ILLEGAL} missing.txt {LEGAL}"), 2),
        (format!("compare {LEGAL} {LEGAL}"), 0),
        (format!("compare {LEGAL} {LEGAL} --ratio 3:2"), 1),
        (format!("compare {ILLEGAL} {ILLEGAL}"), 1),
        (format!("compare {LEGAL}"), 2),
        (format!("compare {LEGAL} {LEGAL} --ratio 0:1"), 2),
        (format!("check {LEGAL} --waive 13"), 2),
        ("explain 10".to_owned(), 0),
        ("explain foot-gnus".to_owned(), 2),
    ];
    for (command, code) in cases {
        assert_eq!(desk.run(&command).code, code, "{command}");
    }
}

#[test]
fn every_example_is_read_and_fits_80_columns() {
    let desk = Desk::new();
    for file in files_in("examples") {
        let name = file.file_name().unwrap().to_str().unwrap();
        if name.ends_with("rules.toml") || name.ends_with(".rs") {
            continue;
        }
        for command in ["price --working", "check --all"] {
            let run = desk.run(&format!("{command} examples/{name}"));
            assert_eq!(
                run.code,
                i32::from(
                    ["illegal-raid.txt", "french-collection.txt"].contains(&name)
                        && command.starts_with("check")
                ),
                "{name}: {}{}",
                run.out,
                run.err
            );
            assert!(
                run.out
                    .lines()
                    .all(|line| line.chars().count() <= 80 && !line.contains('\u{1b}')),
                "{}",
                run.out
            );
        }
    }
}

#[test]
fn an_entry_in_json() {
    let list = include_str!("../cases/armies/advance-guard.txt");
    let entry = &Desk::new().pipe("price - --format json", list).json()["entries"][3];
    let expected = json!({
        "name": "17e Léger", "kind": "battalion", "formation": ["1st Brigade"], "line": 9, "count": 1, "each": 48, "points": 48,
        "unit": { "kind": "battalion", "figures": 36, "class": "veteran", "light": "musket" }, "derived": false,
        "working": [{ "item": "Veteran, 36 figures", "points": 42 }, { "item": "Light, muskets", "points": 6 }],
        "assumptions": ["muskets"],
    });
    assert_eq!(entry, &expected);
}

#[test]
fn several_lists_give_a_line_of_json_each() {
    let run = Desk::new()
        .put("bad.txt", "Léger: 36 vétran")
        .run(&format!("price {LEGAL} bad.txt --format json"));
    let lines: Vec<serde_json::Value> = run
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        (run.code, lines.len(), &lines[0]["total"]),
        (2, 2, &json!(291))
    );
    let error = &lines[1]["errors"][0];
    assert_eq!(
        ["code", "file", "line", "column"].map(|key| error[key].clone()),
        [json!("unknown-word"), json!("bad.txt"), json!(1), json!(11)]
    );
}

#[test]
fn fairness_on_its_boundary() {
    let desk = Desk::new();
    let game = |attacker: u32, defender: u32, terms: &str| {
        desk.put("a.txt", format!("A: special, {attacker} pts"))
            .put("d.txt", format!("D: special, {defender} pts"));
        desk.run(&format!("compare a.txt d.txt {terms} --format json"))
            .json()
    };
    let cases = [
        (100, 95, "", true),
        (100, 94, "", false),
        (95, 100, "", true),
        (100, 94, "--tolerance 6", true),
        (300, 190, "--scenario open", true),
        (300, 189, "--ratio 3:2", false),
        (900, 100, "--scenario fortified", true),
        (900, 100, "--ratio 3:1", false),
        (285, 100, "--scenario fortified", true),
        (284, 100, "--scenario fortified", false),
    ];
    for (attacker, defender, terms, fair) in cases {
        assert_eq!(
            game(attacker, defender, terms)["fair"],
            fair,
            "{attacker} to {defender} {terms}"
        );
    }
    assert_eq!(
        game(330, 200, "--ratio 3:2")["to_exact"],
        json!({ "attacker": -30, "defender": 20 })
    );
}

#[test]
fn several_lists_on_a_side_are_one_force() {
    let desk = Desk::new();
    desk.put("foot.txt", "A: CinC\nFoot: 3 x 24").put(
        "guns.txt",
        "Limit: 120\nB: CinC\nGuns: 3 x 8pdr\nScouts: 6 hussars",
    );
    desk.put("other.txt", "X: special, 224 pts");
    assert_eq!(desk.run("check guns.txt").code, 0);
    let game = desk.run("compare foot.txt guns.txt vs other.txt --format json");
    assert_eq!(
        (game.code, &game.json()["attacker"]["lists"]),
        (
            0,
            &json!([{ "name": "foot.txt", "total": 122 }, { "name": "guns.txt", "total": 102 }])
        )
    );

    desk.put("foot.txt", "Limit: 50\nA: CinC\nFoot: 2 x 24");
    let findings = desk
        .run("compare foot.txt guns.txt vs other.txt --format json")
        .json()["attacker"]["findings"]
        .clone();
    assert_eq!(
        findings
            .as_array()
            .unwrap()
            .iter()
            .map(|finding| finding["rule"].as_str().unwrap())
            .collect::<Vec<_>>(),
        ["foot-guns", "points-limit"]
    );
}

#[test]
fn the_starters_work_as_they_stand() {
    let desk = Desk::new();
    for file in ["army.txt", "army.csv", "army.toml"] {
        assert_eq!(
            [
                desk.run(&format!("new {file}")).code,
                desk.run(&format!("check {file}")).code
            ],
            [0, 0]
        );
    }
    assert_eq!(desk.run("new --house-rules house-rules.toml").code, 0);
    assert_eq!(
        desk.run("cost 1 x 12pdr, static --format json").json()["total"],
        20
    );
}

#[test]
fn a_file_is_replaced_only_by_force_and_only_whole() {
    let desk = Desk::new();
    desk.put("out.txt", "mine")
        .put("bad.txt", "Foot: 36 vetran");
    for command in [
        format!("price {LEGAL} -o out.txt"),
        format!("price {LEGAL} bad.txt -o out.txt --force"),
        "new out.txt".to_owned(),
    ] {
        assert_eq!(
            (desk.run(&command).code, desk.get("out.txt").as_str()),
            (2, "mine"),
            "{command}"
        );
    }
    assert_eq!(
        desk.run(&format!("price {LEGAL} -o nowhere/out.txt")).code,
        2
    );
    assert_eq!(
        desk.run(&format!("price {LEGAL} -o out.txt --force")).code,
        0
    );
    assert_eq!(desk.get("out.txt"), desk.run(&format!("price {LEGAL}")).out);
    assert_eq!(
        std::fs::read_dir(desk.path("")).unwrap().count(),
        3,
        "no temporary file is left"
    );
}

#[test]
fn a_closed_pipe_ends_quietly_with_the_same_code() {
    let desk = Desk::new();
    desk.put("long.txt", "X: 8 lancers, pickets\n".repeat(2000));
    let mut child = desk.command("check long.txt").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(1), 0));
}

#[test]
fn colour_is_only_used_when_asked_for() {
    let desk = Desk::new();
    assert!(
        desk.run(&format!("check {ILLEGAL} --color always"))
            .out
            .contains("\u{1b}[")
    );
    let output = desk
        .command(&format!("check {ILLEGAL}"))
        .env("CLICOLOR_FORCE", "1")
        .env("NO_COLOR", "1")
        .output()
        .unwrap();
    assert!(!output.stdout.contains(&0x1b));
}
