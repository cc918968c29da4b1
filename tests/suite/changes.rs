//! Typed changes to a text list: what each writes, and that it comes to the same as the change made
//! to a plain table of the list's formations and entries.

use std::collections::BTreeMap;

use fastrand::Rng;
use muster_roll::Format;
use muster_roll::job::change::{self, Change, Entry, Label, Member, NewSetting, Reading, Spot};
use proptest::prelude::*;

use crate::support::rosters::roster;
use crate::support::{army, error, files_ending, pasted_lists, read, seeded, text_of};

fn reading(list: &str) -> Reading {
    change::read(list.as_bytes(), None).unwrap()
}

fn changed(list: &str, changes: &[Change]) -> Option<String> {
    Some(change::run(&reading(list), changes).ok()?.text)
}

fn entry(line: &str) -> Entry {
    reading(line).roster.entries.remove(0)
}

fn add(line: &str, spot: Spot) -> Change {
    Change::Add(Box::new(entry(line)), spot)
}

fn label(member: Member, heading: &str, value: &str) -> Change {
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
fn no_change_drops_a_line_that_is_asked_about_or_accepts_another_lines_guess() {
    let asked = "1st Brigade:\n  A: 24 line\n  B: 24 vetran";
    check(
        asked,
        Change::Remove(Member::Entry(0)),
        "1st Brigade:\n  # A: 24 line\n  B: 24 vetran",
    );
    assert_eq!(
        changed(asked, &[Change::Remove(Member::Formation(0))]),
        None
    );
    let guessed = "Cuirassier Brigade:\n  1st Tarbes (24) C\nReserve:\n  A: 24 line";
    assert_eq!(army(guessed).guesses().len(), 1);
    let rename = Change::Rename(Member::Formation(0), "1st Brigade".to_owned());
    assert_eq!(changed(guessed, &[rename]), None);
}

/// A heading or an entry, in a table that knows nothing of text.
#[derive(Clone, Debug, PartialEq)]
struct Row {
    depth: usize,
    name: Option<String>,
    /// A heading has none.
    units: Option<String>,
    has_unread: bool,
    labels: BTreeMap<String, String>,
}

fn row(entry: &Entry, depth: usize) -> Row {
    let labels = entry.labels.iter();
    Row {
        depth,
        name: entry.name.clone(),
        units: Some(format!("{} x {:?}", entry.count, entry.unit)),
        has_unread: false,
        labels: labels
            .map(|own| (own.heading.to_string(), own.value.to_string()))
            .collect(),
    }
}

fn table(list: &str) -> (Vec<Member>, Vec<Row>) {
    let roster = reading(list).roster;
    let with_row = |(depth, member)| match member {
        Member::Entry(index) => (member, row(&roster.entries[index], depth)),
        Member::Formation(index) => {
            let formation = &roster.formations[index];
            (
                member,
                Row {
                    depth,
                    name: Some(formation.name.clone()),
                    units: None,
                    has_unread: formation.has_unread,
                    labels: BTreeMap::new(),
                },
            )
        }
    };
    roster.members().map(with_row).unzip()
}

/// The place after a row and all that is under it.
fn end_of(at: usize, rows: &[Row]) -> usize {
    at + 1
        + rows[at + 1..]
            .iter()
            .take_while(|row| row.depth > rows[at].depth)
            .count()
}

/// Takes out a row with all that is under it, and then each heading that this leaves empty.
fn take_out(at: usize, rows: &mut Vec<Row>) {
    let depth = rows[at].depth;
    rows.drain(at..end_of(at, rows));
    if at > 0
        && rows[at - 1].depth < depth
        && end_of(at - 1, rows) == at
        && !rows[at - 1].has_unread
    {
        take_out(at - 1, rows);
    }
}

const NEW_UNITS: [&str; 5] = [
    "Newcomers: 2 x 24 militia",
    "Old Guard: 18 hussars",
    "Big guns: 3 x 12pdr",
    "Smith: general of brigade, poor",
    "Scouts: 1 rifle squad",
];
const NEW_NAMES: [&str; 5] = [
    "9th Brigade",
    "Old Guard",
    "Bavarian Division",
    "12 Apostles",
    "Total",
];

/// Draws a change, and makes it to the table.
fn draw(members: &[Member], rows: &mut Vec<Row>, rng: &mut Rng) -> Change {
    let at = rng.usize(..rows.len());
    let (member, end) = (members[at], end_of(at, rows));
    let beside = rng.usize(..rows.len());
    let depth = rows[beside].depth;
    let (spot, place) = match rng.bool() {
        true => (Spot::Before(members[beside]), beside),
        false => (Spot::After(members[beside]), end_of(beside, rows)),
    };
    let new = entry(NEW_UNITS[rng.usize(..5)]);
    let name = NEW_NAMES[rng.usize(..5)].to_owned();
    match (rng.u8(..8), member) {
        (0, Member::Entry(index)) => {
            rows[at] = row(&new, rows[at].depth);
            Change::Replace(index, vec![new])
        }
        (1, _) => {
            take_out(at, rows);
            Change::Remove(member)
        }
        (2 | 3, _) if !(at..end).contains(&beside) => {
            let old_depth = rows[at].depth;
            let moved = |row: &Row| Row {
                depth: row.depth - old_depth + depth,
                ..row.clone()
            };
            let moved = Vec::from_iter(rows[at..end].iter().map(moved));
            rows.splice(place..place, moved);
            take_out(if place <= at { end } else { at }, rows);
            Change::Move(member, spot)
        }
        (4, _) => {
            rows[at].name = Some(name.clone());
            Change::Rename(member, name)
        }
        (5, _) => {
            for row in rows[at..end].iter_mut().filter(|row| row.units.is_some()) {
                row.labels.insert("Player".to_owned(), name.clone());
            }
            label(member, "Player", &name)
        }
        (6, _) => Change::Set(NewSetting::Limit(Some(rng.i64(0..900)))),
        _ => {
            rows.insert(place, row(&new, depth));
            Change::Add(Box::new(new), spot)
        }
    }
}

/// Makes some random changes, one after another, and gives those that were refused.
fn try_changes(list: &str, times: usize, rng: &mut Rng) -> Vec<String> {
    let mut list = list.to_owned();
    let mut refused = Vec::new();
    for _ in 0..times {
        let (members, mut rows) = table(&list);
        if rows.is_empty() {
            break;
        }
        let change = draw(&members, &mut rows, rng);
        let Some(after) = changed(&list, std::slice::from_ref(&change)) else {
            refused.push(format!("{change:?} in:\n{list}"));
            continue;
        };
        let (_, mut rows_after) = table(&after);
        // An entry with no name is named by its words, and a new one takes its headings' labels.
        for (is, should_be) in rows_after.iter_mut().zip(&rows) {
            is.has_unread = should_be.has_unread;
            is.name.take_if(|_| should_be.name.is_none());
            let may_inherit = matches!(
                change,
                Change::Add(..) | Change::Move(..) | Change::Replace(..)
            );
            is.labels
                .retain(|heading, _| !may_inherit || should_be.labels.contains_key(heading));
        }
        assert_eq!(rows_after, rows, "{change:?} in:\n{list}\ngave:\n{after}");
        if let Change::Set(NewSetting::Limit(limit)) = change {
            assert_eq!(reading(&after).roster.header.limit, limit);
        }
        let comments = |text: &str| text.matches("# mine").count();
        assert_eq!(
            comments(&after),
            comments(&list),
            "{change:?} in:\n{list}\ngave:\n{after}"
        );
        list = after;
    }
    refused
}

fn with_comments(list: &str) -> String {
    list.lines()
        .map(|line| match line.is_empty() {
            true => "\n".to_owned(),
            false => format!("{line} # mine\n"),
        })
        .collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_change_can_be_made_to_a_plain_list(list in roster(3, 5), seed: u64) {
        let list = with_comments(&army(&list).write(Format::Text).unwrap());
        let refused = try_changes(&list, 8, &mut Rng::with_seed(seed));
        prop_assert!(refused.is_empty(), "{}", refused[0]);
    }
}

/// The list with the first choice of all its questions taken.
fn answered(list: &str) -> String {
    let error = read(list).err();
    let questions = error.iter().flat_map(|error| error.questions());
    let mut lines: Vec<&str> = list.lines().collect();
    for edit in questions.flat_map(|question| question.choices()[0].edits()) {
        lines[edit.line() - 1] = edit.text();
    }
    lines.join("\n")
}

#[test]
fn most_changes_can_be_made_to_a_pasted_list_before_and_after_its_answers() {
    let mut rng = Rng::with_seed(1815);
    let times = seeded(20).cases as usize;
    let mut made = 0;
    let mut refused = Vec::new();
    for file in [pasted_lists(), files_ending("tests/cases/armies", "txt")].concat() {
        // With tabs it would be a spreadsheet.
        let list = text_of(&file).replace('\t', " | ");
        for list in [answered(&list), list] {
            refused.extend(try_changes(&with_comments(&list), times, &mut rng));
            made += times;
        }
    }
    // These would accept a guess, drop a line that is asked about, or break a table.
    assert!(
        6 * refused.len() < made,
        "{} of {made}: {}",
        refused.len(),
        refused[0]
    );
}
