//! Output to a terminal or a pipe: its width, its colour, and a reader that goes away.

use crate::support::{Desk, ILLEGAL, files_in, fits_80_columns, name_of};

#[test]
fn every_example_is_read_and_fits_80_columns() {
    let desk = Desk::new();
    for file in files_in("examples") {
        let name = name_of(&file);
        if name.ends_with("rules.toml") || name.ends_with(".rs") {
            continue;
        }
        let is_illegal = ["illegal-raid.txt", "french-collection.txt", "club.csv"].contains(&name);
        for (command, code) in [
            ("price --working", 0),
            ("check --all", i32::from(is_illegal)),
        ] {
            let run = desk.run(&format!("{command} examples/{name}"));
            assert_eq!(run.code, code, "{name}: {}{}", run.out, run.err);
            assert!(fits_80_columns(&run.out), "{}", run.out);
            assert!(!run.out.contains('\u{1b}'), "{}", run.out);
        }
    }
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
    let coloured = desk.run(&format!("check {ILLEGAL} --color always"));
    assert!(coloured.out.contains("\u{1b}["));
    let output = desk
        .command(&format!("check {ILLEGAL}"))
        .env("CLICOLOR_FORCE", "1")
        .env("NO_COLOR", "1")
        .output()
        .unwrap();
    assert!(!output.stdout.contains(&0x1b));
}

#[test]
fn help_obeys_the_colour_flag() {
    let desk = Desk::new();
    let is_coloured = |line: &str, force: &str| {
        let mut command = desk.command(line);
        let output = command.env("CLICOLOR_FORCE", force).output().unwrap();
        output.stdout.contains(&0x1b) || output.stderr.contains(&0x1b)
    };
    assert!(is_coloured("--help", "1"));
    for line in [
        "--color never --help",
        "price --help --color=never",
        "--color never price",
    ] {
        assert!(!is_coloured(line, "1"), "{line}");
    }
    assert!(is_coloured("--help --color always", ""));
}

/// `script` lends the program a terminal.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs `script`, from util-linux"]
fn tables_fit_a_terminal_of_50_columns() {
    let desk = Desk::new();
    let cases = [
        (format!("price {ILLEGAL} --working"), "Points"),
        (format!("check {ILLEGAL} --all"), "Room for"),
        ("catalogue".to_owned(), "Radius"),
        ("quarrie profiles france".to_owned(), "Class"),
    ];
    for (command, last_column) in cases {
        let line = format!("stty cols 50 rows 40; \"$MUSTER\" {command} --color never");
        let output = std::process::Command::new("script")
            .args(["-qc", &line, "/dev/null"])
            .env("MUSTER", env!("CARGO_BIN_EXE_muster"))
            .current_dir(desk.path(""))
            .output()
            .unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(
            text.lines().all(|line| line.chars().count() <= 50),
            "{text}"
        );
        assert!(text.contains(last_column), "{text}");
    }
}
