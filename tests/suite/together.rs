//! Several lists at once: `--together` and `--summary`.

use crate::support::Desk;

/// The guns are legal only with the other list's battalions and CinC.
fn desk() -> Desk {
    let desk = Desk::with("a.txt", "Army: Left\nSoult: CinC\nLigne: 3 x 24");
    desk.put(
        "b.txt",
        "Army: Right\nLigne: 24\nHussars: 24\nGuns: 3 x 8pdr",
    );
    desk
}

#[test]
fn lists_are_judged_as_one_side() {
    let desk = desk();
    assert_eq!(desk.run("check a.txt b.txt").code, 1);
    let side = desk.json("check a.txt b.txt --together");
    assert_eq!(side["legal"], true);
    assert_eq!(side["total"], 50 + 72 + 24 + 36 + 42);
    assert_eq!(side["lists"][1]["total"], 102);
    assert_eq!(desk.run("check a.txt b.txt --together --limit 224").code, 0);
    assert_eq!(desk.run("check a.txt b.txt --together --limit 223").code, 1);
}

#[test]
fn each_sheet_has_its_sides_verdict() {
    let desk = desk();
    assert!(desk.run("sheet a.txt b.txt").out.contains("Not legal"));
    let sheet = desk.run("sheet a.txt b.txt --together").out;
    assert!(sheet.contains("102 points, in a side of 224 points. Legal."));
    assert_eq!(sheet.matches("<article>").count(), 2);
    let game = desk.run("sheet a.txt b.txt vs b.txt --together").out;
    assert_eq!(game.matches("Not legal").count(), 1);
    let hidden = desk.run("sheet a.txt b.txt --together --hide-points").out;
    assert!(!hidden.contains("224"));
    assert_eq!(desk.run("sheet a.txt vs --together").code, 2);
}

#[test]
fn a_summary_has_a_row_for_every_list() {
    let desk = desk();
    assert_eq!(desk.run("check a.txt b.txt --summary").code, 1);
    desk.put("c.txt", "Ligne: 24 vetran");
    let run = desk.run("check a.txt b.txt c.txt --summary");
    assert_eq!(run.code, 2);
    let expected = "\
Rules: Manx

List   Points  Limit  Verdict    Findings
────────────────────────────────────────────────
a.txt     122         Legal
b.txt     102         Not legal  cinc, foot-guns
c.txt                 Not read   1 question

Legal: 1 of 3 lists.
";
    assert_eq!(run.out, expected);
    assert!(run.err.contains("vetran"));
}
