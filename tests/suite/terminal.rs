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
        let is_illegal = ["illegal-raid.txt", "french-collection.txt"].contains(&name);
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
