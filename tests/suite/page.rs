//! What the engine answers the page: repairs, copies, and a sheet's columns.
//! The page itself is tested in a browser, by `src/page/tests`.

use std::path::Path;
use std::sync::LazyLock;

use muster_roll::{Format, Severity};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::engine::{Game, answer, beside, reply, typed};
use crate::support::rosters::roster;
use crate::support::workbooks::xlsx;
use crate::support::{Desk, army, bytes_of, files_in, name_of, project, seeded, text_of, total};

/// "muster price", and so on for each command in the program's help.
static COMMANDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let help = Desk::new().run("--help").out;
    let listed = help
        .split("\n\n")
        .find(|part| part.starts_with("Commands:"));
    let lines = listed.unwrap().lines().skip(1);
    let first_lines = lines.filter(|line| !line.starts_with("   "));
    let names = first_lines.filter_map(|line| line.split_whitespace().next());
    names.map(|name| format!("muster {name}")).collect()
});

fn names_a_flag_or_command(text: &str) -> bool {
    let mut after_dashes = text.split("--").skip(1);
    let has_flag = after_dashes.any(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()));
    // A whole word, since "muster printed" is no command.
    let is_named = |command: &String| {
        let mut after = text.split(command).skip(1);
        after.any(|rest| !rest.starts_with(char::is_alphabetic))
    };
    has_flag || COMMANDS.iter().any(is_named)
}

/// The list after a repair, which is named by its place and the place of its finding.
fn repaired(list: &str, finding: usize, fix: usize) -> Option<String> {
    let act = json!({ "kind": "repair", "finding": finding, "fix": fix });
    let reply = reply(
        json!({ "job": "act", "list": typed(list), "act": act }),
        &[],
    );
    reply["answer"]["text"].as_str().map(str::to_owned)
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
    let list = beside(
        strict,
        "Rules: club.toml\nA: 24 line\n**Total:** 30 # by hand",
    );
    let act = json!({ "kind": "repair", "finding": 0, "fix": 0 });
    assert_eq!(
        answer(json!({ "job": "act", "list": list, "act": act }))["text"],
        "Rules: club.toml\nA: 24 line\n**Total:** 24 # by hand"
    );
}

#[test]
fn a_copy_for_a_chat_has_one_total_however_often_it_is_pasted_back() {
    let copy = |text: &str| answer(json!({ "job": "copy", "list": typed(text) }));
    let old = "# 500 points. Legal by Friday\nA: 24 line\n# 9 points. Legal.\nB: 36 line\n\
               # 9 of 5 points, 4 over. Not legal: 1 error.\n\
               # 9 points so far, with 1 line missing. 1 question.\n";
    let new = "# 500 points. Legal by Friday\nA: 24 line\nB: 36 line\n# 60 points. Legal.\n";
    assert_eq!(copy(old), new);
    assert_eq!(copy(new), new);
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
fn each_arm_has_a_bar_as_long_as_its_share() {
    let live = answer(json!({ "job": "live", "list": typed("A: 3 x 36 line\nHussars: 24") }));
    let arms = json!([
        ["Staff", 0, 0],
        ["Infantry", 108, 75],
        ["Cavalry", 36, 25],
        ["Artillery", 0, 0]
    ]);
    assert_eq!(live["army"]["arms"], arms);
}

/// Each line of Rust at or under `path` that names a flag or a command, other than in a comment.
fn lines_for_the_command_line(path: &Path) -> Vec<String> {
    if let Ok(entries) = std::fs::read_dir(path) {
        let paths = entries.map(|entry| entry.unwrap().path());
        let is_door = |path: &Path| path == project("src/cli") || path == project("src/page");
        let shared = paths.filter(|path| !is_door(path));
        return shared
            .flat_map(|path| lines_for_the_command_line(&path))
            .collect();
    }
    if !name_of(path).ends_with(".rs") {
        return Vec::new();
    }
    let source = text_of(path);
    let code = source.lines().filter(|line| !line.trim().starts_with("//"));
    let naming = code.filter(|line| names_a_flag_or_command(line));
    naming
        .map(|line| format!("{}: {line}", path.display()))
        .collect()
}

#[test]
fn only_the_command_line_spells_out_a_flag_or_a_command() {
    assert!(names_a_flag_or_command(
        "`muster new` prints a starter list"
    ));
    assert!(names_a_flag_or_command(
        "ask for whole formations (--whole)"
    ));
    let lines = lines_for_the_command_line(&project("src"));
    assert!(lines.is_empty(), "make these hints:\n{}", lines.join("\n"));
}

#[track_caller]
fn assert_told(request: Value, file: &[u8], words: &str) {
    let reply = reply(request, file).to_string();
    assert!(reply.contains(words), "{reply}");
    assert!(!names_a_flag_or_command(&reply), "{reply}");
}

#[test]
fn the_page_is_told_of_no_flag_or_command() {
    let live = |list: Value| json!({ "job": "live", "list": list });
    assert_told(
        live(json!({ "name": "my.csv" })),
        b"Name,Figures",
        "add one, such as",
    );

    let workbook = || live(json!({ "name": "club.xlsx" }));
    let two_sheets = xlsx(&["Unit|Figures\n5th Foot|24"; 2]);
    assert_told(workbook(), &two_sheets, "must be asked for");
    let hidden = bytes_of(&project("tests/cases/workbooks/hidden-row.xlsx"));
    assert_told(workbook(), &hidden, "1 hidden row is priced");

    let brigade = typed("1st Brigade:\n  Ligne: 3 x 24\n  4th Dgns 24 figs");
    let mut game = Game::of([brigade, typed("B: 12 line")]);
    game.kept["whole"] = false.into();
    game.kept["sides"][0]["points"] = 48.into();
    let fit = game.asking(json!({ "kind": "fit", "side": "attacker" }));
    assert_told(fit, &[], "ask for whole formations");

    let balance = |defender: Value| {
        Game::of([typed("A: 48 line"), defender]).asking(json!({ "kind": "balance" }))
    };
    assert_told(balance(typed("B: 12 line")), &[], "would allow it");
    let dearer = beside(
        "artillery.gun.12pdr.cost = 20",
        "Rules: club.toml\nB: 48 line",
    );
    assert_told(balance(dearer), &[], "under the same house rules");

    for file in files_in("tests/wrong") {
        if !name_of(&file).ends_with(".stderr") {
            let list = json!({ "name": name_of(&file) });
            assert_told(live(list), &bytes_of(&file), "remarks");
        }
    }
}
