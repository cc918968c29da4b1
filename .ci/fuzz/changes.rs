//! Typed changes to text lists. An input's first bytes choose the change, and the rest is the list.

#![no_main]

use muster_roll::job::change::{self, Change, Entry, Label, Member, NewSetting, Spot};
use muster_roll::{Army, Format, Rules};

const NEW_UNIT: &[u8] = b"Newcomers: 24 militia";
const NEW_UNIT_POINTS: i64 = 16;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [kind, one, other, list @ ..] = bytes else {
        return;
    };
    let Ok(reading) = change::read(list, None) else {
        return;
    };
    let members = Vec::from_iter(reading.roster.members().map(|(_, member)| member));
    if members.is_empty() {
        return;
    }
    let pick = |byte: &u8| members[usize::from(*byte) % members.len()];
    let change = draw(*kind, pick(one), pick(other));
    let Ok(edited) = change::run(&reading, std::slice::from_ref(&change)) else {
        return;
    };
    // A player's command has a total of its own, which a label or a move may change.
    if reading.roster.command.is_none()
        && let Some(before) = points_of_entries(list)
        && let Some(after) = points_of_entries(edited.text.as_bytes())
    {
        check(&change, &before, &after);
    }
});

fn draw(kind: u8, one: Member, other: Member) -> Change {
    let new = || -> Entry {
        let mut reading = change::read(NEW_UNIT, None).expect("it is a plain line");
        reading.roster.entries.remove(0)
    };
    let label = Label {
        heading: "Owner".into(),
        value: "Bea".into(),
        is_note: false,
    };
    match (kind % 8, one) {
        (0, Member::Entry(index)) => Change::Replace(index, vec![new()]),
        (1, Member::Entry(_)) => Change::Remove(one),
        (2, _) => Change::Move(one, Spot::Before(other)),
        (3, _) => Change::Move(one, Spot::After(other)),
        (4, _) => Change::Rename(one, "Old Guard".to_owned()),
        (5, _) => Change::Label(one, label),
        (6, _) => Change::Set(NewSetting::Limit(Some(500))),
        _ => Change::Add(Box::new(new()), Spot::After(one)),
    }
}

fn points_of_entries(list: &[u8]) -> Option<Vec<i64>> {
    let army = Army::read_as(list, Format::Text, &Rules::manx()).ok()?;
    Some(army.entries().map(|entry| entry.points()).collect())
}

/// A change may alter no price but its own.
fn check(change: &Change, before: &[i64], after: &[i64]) {
    let added = match *change {
        Change::Add(..) => NEW_UNIT_POINTS,
        Change::Replace(index, _) => NEW_UNIT_POINTS - before[index],
        Change::Remove(Member::Entry(index)) => -before[index],
        _ => 0,
    };
    let total = |points: &[i64]| points.iter().sum::<i64>();
    assert_eq!(total(after), total(before) + added, "{change:?}");
}
