//! Typed changes to a text list, and what each one writes.

use muster_roll::job::change::{self, Change, Entry, Label, Member, NewSetting, Reading, Spot};

use crate::support::{army, error};

pub fn reading(list: &str) -> Reading {
    change::read(list.as_bytes(), None).unwrap()
}

pub fn changed(list: &str, changes: &[Change]) -> Option<String> {
    Some(change::run(&reading(list), changes).ok()?.text)
}

pub fn entry(line: &str) -> Entry {
    reading(line).roster.entries.remove(0)
}

fn add(line: &str, spot: Spot) -> Change {
    Change::Add(Box::new(entry(line)), spot)
}

pub fn label(member: Member, heading: &str, value: &str) -> Change {
    let label = Label {
        heading: heading.into(),
        value: value.into(),
        is_note: false,
    };
    Change::Label(member, label)
}

#[track_caller]
fn check(list: &str, change: Change, expected: &str) {
    assert_eq!(changed(list, &[change]).as_deref(), Some(expected));
}

#[test]
fn a_new_unit_is_laid_out_like_its_neighbours_and_takes_its_headings_labels() {
    let new = || add("B: 18 militia", Spot::In(Some(0)));
    check(
        "1st Brigade: {Owner=Alan}\n\tA: 24 line\n\n2nd Brigade:\n\tC: 24 line\n",
        new(),
        "1st Brigade: {Owner=Alan}\n\tA: 24 line\n\tB: 18 Militia line infantry\n\n2nd Brigade:\n\tC: 24 line\n",
    );
    check(
        "1st Division\n1st Brigade\nA: 24 line",
        new(),
        "1st Division\nB: 18 Militia line infantry\n1st Brigade\nA: 24 line",
    );
    check(
        "",
        add("Ney: CinC, good", Spot::In(None)),
        "Ney: CinC, good\n",
    );
}

#[test]
fn a_count_that_falls_to_one_leaves_no_plural_behind() {
    let with_count = |list: &str, count| {
        let new = Entry {
            count,
            ..entry(list)
        };
        changed(list, &[Change::Replace(0, vec![new])]).unwrap()
    };
    let list = "IR4: 3 bns of 48, 1st class";
    assert_eq!(with_count(list, 2), "IR4: 2 bns of 48, 1st class");
    assert_eq!(with_count(list, 1), "IR4: 48 1st Class line infantry");
}

#[test]
fn a_replaced_unit_keeps_its_labels_and_its_comment() {
    let veterans = Entry {
        unit: entry("24 veteran").unit,
        ..entry("A: 24 line {Box=3}")
    };
    check(
        "- A: 24 line {Box=3} # no flag",
        Change::Replace(0, vec![veterans]),
        "- A: 24 Veteran line infantry {Box=3} # no flag",
    );
}

#[test]
fn a_moved_unit_keeps_what_its_old_heading_gave_it() {
    check(
        "Cuirassier Brigade: {Owner=Alan}\n  1st: 24 # new\n  2nd: 24\nReserve:\n  A: 24 line",
        Change::Move(Member::Entry(0), Spot::In(Some(1))),
        "Cuirassier Brigade: {Owner=Alan}\n  2nd: 24\nReserve:\n  A: 24 line\n  \
         1st: 24 line cuirassier cavalry, 4 squadrons {Owner=Alan} # new # 1st: 24",
    );
}

#[test]
fn a_moved_unit_keeps_its_nation() {
    check(
        "Nation: France\nA: 24 veteran\nBavarian Brigade:\n  B: 24 line",
        Change::Move(Member::Entry(0), Spot::In(Some(0))),
        "Nation: France\nBavarian Brigade:\n  B: 24 line\n  \
         A: 24 Veteran line infantry, France # A: 24 veteran",
    );
}

#[test]
fn a_rewritten_line_keeps_a_comment_that_touches_it_and_the_players_own_points() {
    let militia = || Change::Replace(0, vec![entry("A: 24 militia")]);
    check(
        "A: 24 line// by Alan",
        militia(),
        "A: 24 Militia line infantry// by Alan",
    );
    check(
        "A: 24 line, 24 pts",
        militia(),
        "A: 24 Militia line infantry # A: 24 line, 24 pts",
    );
}

#[test]
fn a_new_formation_takes_the_units_that_are_moved_into_it() {
    let last = Spot::In(None);
    let new = Change::AddFormation("Reserve".to_owned(), last);
    let list = changed("A: 24 line\nB: 36 line\n", &[new]).unwrap();
    let into_it = Change::Move(Member::Entry(0), Spot::In(Some(0)));
    check(&list, into_it, "B: 36 line\nReserve:\n  A: 24 line\n");
}

#[test]
fn a_formation_moves_with_its_comments_defaults_and_questions() {
    check(
        "Left Wing:\n  A: 24 line\n1st Brigade:\n  # ours\n  Default: veteran\n  B: 24\n  C: 24 vetran",
        Change::Move(Member::Formation(1), Spot::In(Some(0))),
        "Left Wing:\n  A: 24 line\n  1st Brigade:\n    # ours\n    Default: veteran\n    B: 24\n    C: 24 vetran",
    );
}

#[test]
fn a_list_is_indented_if_nothing_else_can_say_where_a_unit_is() {
    check(
        "A: 24 line\n1st Brigade\nB: 24 line",
        Change::Move(Member::Entry(0), Spot::After(Member::Formation(0))),
        "1st Brigade\n  B: 24 line\nA: 24 line",
    );
}

#[test]
fn a_new_name_changes_no_price() {
    let rename = |name: &str| Change::Rename(Member::Entry(0), name.to_owned());
    check(
        "34e Ligne: 3 x 36 # ours",
        rename("35e Ligne"),
        "35e Ligne: 3 x 36 # ours",
    );
    let guard = changed("34e Ligne: 3 x 36", &[rename("Old Guard")]).unwrap();
    assert_eq!(army(&guard).total(), 108);
}

#[test]
fn a_heading_that_no_longer_adds_up_is_asked_about() {
    let list = "1st Brigade (1 battalion):\n  A: 24 line";
    let after = changed(list, &[add("B: 18 militia", Spot::In(Some(0)))]).unwrap();
    assert_eq!(after, format!("{list}\n  B: 18 Militia line infantry"));
    assert_eq!(error(&after).questions()[0].lines(), [1]);
}

#[test]
fn a_label_goes_on_a_heading_for_all_under_it_and_comes_off_again() {
    let list = "1st Brigade: # left\n  A: 24 line {Box=3}";
    let labelled = "1st Brigade: {Player=Red} # left\n  A: 24 line {Box=3}";
    check(list, label(Member::Formation(0), "Player", "Red"), labelled);
    check(labelled, label(Member::Formation(0), "player", ""), list);
}

#[test]
fn a_setting_is_changed_added_or_taken_out() {
    let limit = |points| Change::Set(NewSetting::Limit(points));
    check(
        "Limit: 50 # agreed\nA: 24 line",
        limit(Some(60)),
        "Limit: 60 # agreed\nA: 24 line",
    );
    check(
        "The men of Kent\n\nA: 24 line",
        limit(Some(60)),
        "The men of Kent\nLimit: 60\n\nA: 24 line",
    );
    check(
        "Limit: 50\nA: 24 line",
        limit(None),
        "# Limit: 50\nA: 24 line",
    );
    // A nation is meant to change the class of the battalions that give none.
    let british = Change::Set(NewSetting::Nation(Some("Britain".to_owned())));
    check("A: 24 line", british, "Nation: Britain\nA: 24 line");
}

#[test]
fn a_question_goes_only_with_its_formation_and_no_change_accepts_another_lines_guess() {
    let asked = "1st Brigade:\n  A: 24 line\n  B: 24 vetran";
    check(
        asked,
        Change::Remove(Member::Entry(0)),
        "1st Brigade:\n  # A: 24 line\n  B: 24 vetran",
    );
    check(
        asked,
        Change::Remove(Member::Formation(0)),
        "# 1st Brigade:\n  # A: 24 line\n  # B: 24 vetran",
    );
    let guessed = "Cuirassier Brigade:\n  1st Tarbes (24) C\nReserve:\n  A: 24 line";
    assert_eq!(army(guessed).guesses().len(), 1);
    let rename = Change::Rename(Member::Formation(0), "1st Brigade".to_owned());
    assert_eq!(changed(guessed, &[rename]), None);
}
