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
