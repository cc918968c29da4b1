//! `muster answer`, with its answers from a pipe.

use crate::support::{Desk, bytes_of, pasted_lists};

const LIST: &str = "Saturday\n5th Foot\n9th Foot\n 7th Husars: 24\n";

const ANSWERED: &str =
    "Saturday\nDefault: 24 figure battalions\n5th Foot\n9th Foot\n 7th Hussars: 24\n";

#[test]
fn the_list_is_saved_only_on_a_yes() {
    for (answers, code, saved) in [
        ("1\n1\nyes\n", 0, ANSWERED),
        ("1\n1\nno\n", 0, LIST),
        ("1\n1\n\n", 0, LIST),
        ("1\n1\n", 2, LIST),
        ("1\n", 2, LIST),
    ] {
        let desk = Desk::with("army.txt", LIST);
        let run = desk.pipe("answer army.txt", answers);
        assert_eq!(run.code, code, "{answers:?}");
        assert_eq!(desk.get("army.txt"), saved, "{answers:?}");
    }
    let out = Desk::with("army.txt", LIST)
        .pipe("answer army.txt", "1\n1\nyes\n")
        .out;
    assert!(
        out.contains("+ | 7th Hussars: 24") && out.contains("84 points. Legal."),
        "{out}"
    );
}

#[test]
fn a_copy_is_saved_without_asking() {
    let desk = Desk::with("army.txt", LIST);
    assert_eq!(desk.pipe("answer army.txt -o copy.txt", "1\n1\n").code, 0);
    assert_eq!(
        [desk.get("army.txt"), desk.get("copy.txt")],
        [LIST, ANSWERED]
    );
    // A file in the way is refused before any question is asked.
    let refused = desk.pipe("answer army.txt -o copy.txt", "2\n1\n");
    assert_eq!((refused.code, refused.out.as_str()), (2, ""));
    assert_eq!(desk.pipe("answer army.txt -o short.txt", "1\n").code, 2);
    assert!(!desk.path("short.txt").exists());
    assert_eq!(desk.pipe("answer army.txt -o -", "1\n1\n").out, ANSWERED);
}

#[test]
fn lines_can_be_written_afresh_taken_singly_or_skipped() {
    let desk = Desk::with("army.txt", LIST);
    // 99 is no choice, and 6 goes through the battalions one by one.
    let run = desk.pipe("answer army.txt", "99\n6\n2\n9th Foot: 30 veteran\n\nyes\n");
    assert_eq!(
        desk.get("army.txt"),
        "Saturday\n5th Foot, 36 figures\n9th Foot: 30 veteran\n 7th Husars: 24\n"
    );
    assert_eq!(run.code, 2);
    assert!(
        run.out.contains("71 points so far, with 1 line missing."),
        "{}",
        run.out
    );

    let desk = Desk::with("army.txt", LIST);
    desk.pipe(
        "answer army.txt",
        "Default: 27 figure battalions\n7th Lancers: 18\ny\n",
    );
    assert_eq!(
        desk.get("army.txt"),
        "Saturday\nDefault: 27 figure battalions\n5th Foot\n9th Foot\n 7th Lancers: 18\n"
    );
}

#[test]
fn first_choices_take_every_pasted_list_to_a_total() {
    let desk = Desk::new();
    for list in pasted_lists() {
        desk.put("army.txt", bytes_of(&list));
        let run = desk.pipe("answer army.txt -o answered.txt --force", &"1\n".repeat(40));
        assert_eq!(run.code, 0, "{}", list.display());
        assert_eq!(desk.run("price answered.txt").code, 0, "{}", list.display());
    }
}

#[test]
fn a_stray_word_does_not_take_a_lines_place() {
    let desk = Desk::with("army.txt", LIST);
    let run = desk.pipe("answer army.txt", "1.\nno\n1\nyes\n");
    assert!(run.out.contains("That is no choice"), "{}", run.out);
    assert_eq!(desk.get("army.txt"), ANSWERED);
}

#[test]
fn a_copy_is_never_named_as_another_format() {
    let desk = Desk::with("army.txt", LIST);
    let run = desk.pipe("answer army.txt -o copy.csv", "1\n1\n");
    assert!(run.err.contains("name the copy .txt"), "{}", run.err);
    assert!(!desk.path("copy.csv").exists());
}

#[test]
fn a_read_only_list_is_left_alone() {
    let desk = Desk::with("army.txt", LIST);
    let path = desk.path("army.txt");
    let mut permissions = std::fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    let run = desk.pipe("answer army.txt", "1\n1\nyes\n");
    assert!(run.err.contains("read-only"), "{}", run.err);
    assert_eq!(desk.get("army.txt"), LIST);
}

#[test]
fn a_calibre_is_added_to_the_guns_that_the_line_counts() {
    let desk = Desk::new();
    let list = "Foot battery, 5 guns\nHorse battery, 2 guns\n";
    // 6 takes the lines one by one, and 2 is the 9 pdr.
    desk.put("army.txt", list)
        .pipe("answer army.txt", "6\n2\n\nyes\n");
    assert_eq!(desk.get("army.txt"), list.replace("5 guns", "5 guns, 9pdr"));
}
