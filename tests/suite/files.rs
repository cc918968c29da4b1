//! Reading and writing files: `-o`, `--force`, and files that must be left alone.

use crate::support::{BRITISH, Desk, FRENCH, LEGAL};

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
        assert_eq!(desk.run(&command).code, 2, "{command}");
        assert_eq!(desk.get("out.txt"), "mine", "{command}");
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
fn balance_writes_both_files_or_neither() {
    let desk = Desk::with("game/defender.txt", "mine");
    let run = desk.run(&format!("balance {FRENCH} {BRITISH} -o game"));
    assert_eq!(run.code, 2);
    assert!(!desk.path("game/attacker.txt").exists());
}

#[test]
fn a_report_never_replaces_what_it_was_made_from() {
    const LIST: &str = "Rules: club.rules\nFoot: 24";
    const RULES: &str = "name = 'Club'";
    let desk = Desk::with("army.list", LIST);
    desk.put("club.rules", RULES).put("other.list", LIST);
    for command in ["price", "check", "sheet", "compare"] {
        for file in ["army.list", "./examples/../army.list", "club.rules"] {
            let run = desk.run(&format!("{command} other.list army.list -o {file} --force"));
            assert_eq!(run.code, 2, "{command} {file}");
            assert!(run.err.contains("would be lost"), "{}", run.err);
        }
    }
    assert_eq!(desk.run("convert army.list -o club.rules --force").code, 2);
    assert_eq!(
        [desk.get("army.list"), desk.get("club.rules")],
        [LIST, RULES]
    );
}

#[test]
fn an_ending_that_would_not_open_is_refused_with_what_to_do() {
    let desk = Desk::new();
    let cases = [
        ("price", "report.pdf", "muster sheet"),
        ("price", "report.html", "muster sheet"),
        ("check", "report.docx", ".txt, .md"),
        ("price", "report.XLSX", ".csv"),
        ("sheet", "army.pdf", ".html"),
        ("sheet", "army.txt", ".html"),
        ("convert --to csv", "army.ods", ".csv"),
        ("fit --points 200", "army.docx", ".txt, .csv"),
    ];
    for (command, file, advice) in cases {
        let run = desk.run(&format!("{command} {LEGAL} -o {file}"));
        assert_eq!(run.code, 2, "{command} {file}");
        assert!(run.err.contains(advice), "{}", run.err);
        assert!(!desk.path(file).exists());
    }
    assert_eq!(desk.run(&format!("price {LEGAL} -o report.log")).code, 0);
    assert_eq!(
        desk.run(&format!("balance {FRENCH} {BRITISH} -o -")).code,
        2
    );
    assert!(!desk.path("-").exists());
}

#[test]
fn a_list_saved_as_csv_is_marked_as_utf8_for_excel() {
    let desk = Desk::with("army.txt", "17e Léger: 36 veteran");
    for (command, file) in [("convert", "a.csv"), ("fit --points 100", "b.csv")] {
        desk.run(&format!("{command} army.txt -o {file}"));
        assert!(desk.get(file).starts_with('\u{feff}'), "{command}");
        assert_eq!(
            desk.json(&format!("price {file}"))["entries"][0]["name"],
            "17e Léger"
        );
    }
}

#[test]
fn a_list_on_standard_output_warns_of_its_rules_line() {
    let desk = Desk::with("club/army.txt", "Rules: rules.toml\nFoot: 24");
    desk.put("club/rules.toml", "name = 'Club'");
    let warns = |command: &str| {
        desk.run(command)
            .err
            .replace('\n', " ")
            .contains("may get other prices")
    };
    assert!(warns("convert club/army.txt"));
    assert!(warns("fit club/army.txt --points 50 -o -"));
    assert!(!warns("convert club/army.txt -o copy.txt"));
    assert!(!warns(&format!("convert {LEGAL}")));
}

#[test]
fn balance_and_split_never_replace_what_they_read() {
    let desk = Desk::new();
    let [french, british] = [FRENCH, BRITISH].map(|file| desk.get(file));
    desk.put("own/attacker.txt", &french)
        .put("own/defender.txt", &british);
    for sides in [
        "own/attacker.txt own/defender.txt",
        "own/defender.txt own/attacker.txt",
    ] {
        let run = desk.run(&format!("balance {sides} -o own --force"));
        assert!(
            run.code == 2 && run.err.contains("would be lost"),
            "{}",
            run.err
        );
    }
    assert_eq!(
        [desk.get("own/attacker.txt"), desk.get("own/defender.txt")],
        [french, british]
    );
    let list = desk.get(LEGAL);
    desk.put("own/command-1.txt", &list);
    let mut split = desk.command("split - --players 1 -o own --force");
    split.stdin(std::fs::File::open(desk.path("own/command-1.txt")).unwrap());
    assert_eq!(split.output().unwrap().status.code(), Some(2));
    assert_eq!(desk.get("own/command-1.txt"), list);
}

#[test]
fn force_does_not_replace_a_read_only_file() {
    let desk = Desk::with("army.txt", "5th Foot: 24");
    let mut permissions = std::fs::metadata(desk.path("army.txt"))
        .unwrap()
        .permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path("army.txt"), permissions).unwrap();
    for command in [
        "answer army.txt",
        "convert army.txt",
        &format!("price {LEGAL}"),
    ] {
        let run = desk.run(&format!("{command} -o army.txt --force"));
        assert!(
            run.code == 2 && run.err.contains("read-only"),
            "{}",
            run.err
        );
    }
    assert_eq!(desk.get("army.txt"), "5th Foot: 24");
}

#[test]
fn force_does_not_replace_a_list_that_changed_while_it_was_answered() {
    use std::io::{Read, Write};
    use std::process::Stdio;

    let desk = Desk::with("army.txt", "Army: A\n5th Foot");
    let mut command = desk.command("answer army.txt -o army.txt --force");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // Once it has begun to ask, it has read the list.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    desk.put("army.txt", "Army: B");
    child.stdin.take().unwrap().write_all(b"1\n").unwrap();
    let said = child.wait_with_output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&said).contains("has changed since"));
    assert_eq!(desk.get("army.txt"), "Army: B");
}
