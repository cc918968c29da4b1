//! Every question has a right answer: among its choices, or in the player's own words.

use muster_roll::Choice;

use crate::support::{Desk, army, error, read};

const DEFAULTS: &str =
    "Army: Test\nDefault: 24 figure battalions\nDefault: batteries of 3 x 6pdr\n";

/// Whether some choice, and then no more than `further` others, gives the total.
fn can_reach(list: &str, points: i64, further: usize) -> bool {
    let choices = error(list).questions()[0].choices().to_vec();
    choices
        .iter()
        .map(|choice| choice.apply(list))
        .any(|answered| match read(&answered) {
            Ok(army) => army.total() == points,
            Err(_) => further > 0 && can_reach(&answered, points, further - 1),
        })
}

#[test]
fn hard_lines_have_a_right_choice() {
    for (lines, points) in [
        ("2 commanders", 2 * 5),
        ("7 battalions (5 line, 2 light)", 5 * 24 + 2 * 28),
        ("5 battalions (including 2 light)", 3 * 24 + 2 * 28),
        ("36 fig battalion (6 x 6)", 36),
        ("2 battalions veteran, 1 battalion guard", 2 * 28 + 36),
        ("2 squads with rifles, 2 squads with muskets", 2 * 8 + 2 * 7),
        ("1st-3rd Line Battalions, 32 each", 3 * 32),
        ("2nd-6th Line Battalions, 32 each", 5 * 32),
        ("2 companies of jägers, 9 figures", 11),
        ("Ligne: 36 (now 22)", 22),
        ("Foot battery: 3 x 8pdr\n  1 x howitzer", 42 + 16),
        ("We had 6 line battalions and 3 guns.", 6 * 24 + 36),
        ("5th Foot: 24, 28, 32", 24 + 28 + 32),
        ("2 Hussar regiments:\n  4 x 6", 2 * 36),
        ("2nd Nassau: 3 x 36 1st class, 1 light company", 3 * 36),
    ] {
        let list = format!("{DEFAULTS}CinC: Ney, average\n{lines}");
        assert!(can_reach(&list, 50 + points, 1), "{lines}");
    }
}

#[test]
fn a_dated_first_line_is_a_title() {
    let army = army("Quatre Bras, 16 June 1815\nLigne: 24");
    assert_eq!(army.name(), Some("Quatre Bras, 16 June 1815"));
}

#[test]
fn a_choice_says_what_it_buys_and_dropping_troops_is_never_first() {
    let labels = |line: &str| -> Vec<String> {
        let error = error(format!("Army: Test\n{line}"));
        let choices = error.questions()[0].choices().iter();
        choices.map(Choice::label).map(str::to_owned).collect()
    };
    assert_eq!(
        labels("5th Chasseurs (24)"),
        [
            "infantry (buys 24 1st Class, light, for 28 points)",
            "cavalry (buys 24 Light cavalry, 4 sqns, for 36 points)",
            "leave out, as a remark (drops troops; buys nothing)",
        ]
    );
    for line in [
        "24 hussars (not used)",
        "Rockets: 2 x 32pdr rocket",
        "Ligne: 2000 x 24",
        "I took 24 hussars",
        "O'Reilly Chev. 24",
        "We took 2 guns\nThey had 3 battalions",
    ] {
        let labels = labels(line);
        assert!(!labels[0].contains("drops troops"), "{labels:?}");
        assert!(
            labels.last().unwrap().contains("drops troops"),
            "{labels:?}"
        );
    }
}

#[test]
fn troops_never_share_a_question_with_chatter() {
    let error = error("Army: Test\nIt was a fine day.\nWe had 24 hussars.\nThey ran.");
    let lines: Vec<&[usize]> = error.questions().iter().map(|own| own.lines()).collect();
    assert_eq!(lines, [&[2, 4][..], &[3]]);
}

#[test]
fn typed_words_keep_the_name_labels_comment_and_indent() {
    for (written, reply, answered) in [
        (
            "  - 45e Ligne, veteran {Owner=Bea} # mine",
            "36 figs",
            "  - 45e Ligne, veteran, 36 figs {Owner=Bea} # mine",
        ),
        (
            "Ligne: 36 (now 22) {Box=2}",
            "22 figs",
            "Ligne: 22 figs {Box=2}",
        ),
        (
            "Kempt's lads: lots # paint",
            "3 x 24 veteran",
            "Kempt's lads: 3 x 24 veteran # paint",
        ),
        (
            "Foot battery: 3 x 7pdr",
            "3 x 6pdr",
            "Foot battery: 3 x 6pdr",
        ),
        (
            "2 horse batteries",
            "3 x 6pdr",
            "2 horse batteries, 3 x 6pdr",
        ),
        (
            "5th Chasseurs (24)",
            "cavalry",
            "5th Chasseurs (24), cavalry",
        ),
        (" 5th Foot {Box=2}", "9th Foot: 30", " 9th Foot: 30 {Box=2}"),
        ("5th Foot {Box=2}", "# sold", "# sold"),
        (
            "3 bttns of 2nd Foot {Box=1} # a",
            "24 each, veteran {Owner=Z} # b",
            "3 bttns of 2nd Foot, 24 each, veteran {Box=1, Owner=Z} # a # b",
        ),
        (
            "Guard Brigade: Col Smith\n  1st Foot: 24",
            "Smith: good",
            "Guard Brigade:\nSmith: good\n  1st Foot: 24",
        ),
        (
            "4th Dgns\n  24 figs {Owner=Bea}",
            "24 dragoons",
            "4th Dgns: 24 dragoons {Owner=Bea}\n  # 24 figs {Owner=Bea}",
        ),
        (
            "4th Dgns 24 figs # grey",
            "24 dragoons",
            "4th Dgns: 24 dragoons # grey",
        ),
    ] {
        let desk = Desk::with("a.txt", format!("Army: Test\n{written}\nHussars: 24"));
        let run = desk.pipe("answer a.txt --strict -o -", &format!("{reply}\n"));
        assert_eq!(
            run.out,
            format!("Army: Test\n{answered}\nHussars: 24"),
            "{}",
            run.err
        );
        assert!(
            run.err.contains("Line 2 is read as you say (buys"),
            "{}",
            run.err
        );
    }
}

#[test]
fn a_line_taken_singly_is_priced_under_its_own_heading_and_defaults() {
    let filler = "  Hussars: 24\n".repeat(20);
    let list = format!(
        "Army: Test\n5th Foot\nReserve:\n{filler}Guard Brigade:\n{filler}  Grenadiers\n{filler}"
    );
    let run = Desk::with("a.txt", list).pipe("answer a.txt -o -", "6\n1\n2\n");
    assert!(
        run.err
            .contains("36 figures (buys 36 Guard, for 54 points)"),
        "{}",
        run.err
    );
}

#[test]
fn many_skipped_lines_hide_no_later_question() {
    let list = format!("Army: Test\n{}", "5th Foot\n".repeat(103));
    let answers = format!("6\n{}1\n", "\n".repeat(102));
    let run = Desk::with("a.txt", list).pipe("answer a.txt -o -", &answers);
    assert!(
        run.out.ends_with("5th Foot\n5th Foot, 24 figures\n"),
        "{}",
        run.err
    );
}
