//! The exit codes that a script sees: 0 for yes, 1 for no, and 2 for a mistake.

use crate::support::{Desk, ILLEGAL, LEGAL};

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
