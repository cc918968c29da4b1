//! Random changes to random and pasted lists do the same to the text as to a plain table of the
//! list's formations and entries.

use std::collections::BTreeMap;

use fastrand::Rng;
use muster_roll::Format;
use muster_roll::job::change::{Change, Entry, Member, NewSetting, Spot};
use proptest::prelude::*;

use crate::changes::{changed, entry, label, reading};
use crate::support::rosters::roster;
use crate::support::{army, files_ending, pasted_lists, read, seeded, text_of};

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
