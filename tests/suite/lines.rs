//! How a line is read: the cases in `tests/cases`, and what must and must not change its price.

use muster_roll::Army;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Map, Value};

use crate::support::{
    army, bought, cases, error, items, json_of, project, read, report, seeded, total,
};

/// The counts that are not zero.
fn counts(army: &Army) -> Map<String, Value> {
    let mut counts = report(army)["counts"].as_object().unwrap().clone();
    counts.retain(|_, count| *count != 0);
    counts
}

/// How the case is read wrongly, if it is.
fn failure(case: &Value) -> Option<String> {
    let lines = case["lines"].as_str().unwrap();
    let points = case["points"].as_i64();
    match read(format!("Army: Test\n{lines}")) {
        Ok(army) => {
            let total = army.total();
            let counts = counts(&army);
            let expected = case["counts"].as_object();
            let is_right = Some(total) == points && expected.is_none_or(|own| *own == counts);
            (!is_right).then(|| format!("{lines:?} gave {total} and {counts:?}, not {points:?}"))
        }
        Err(error) if points.is_none() => {
            let cause = case["asks"].as_str().unwrap_or_default();
            let is_right = case["refused"] == true && error.to_string().contains(cause);
            (!is_right).then(|| format!("{lines:?} asks: {error}"))
        }
        // A person could price this line, but muster asks. It must never give another price.
        Err(_) if case["may_ask"] == true => None,
        Err(error) => Some(format!("{lines:?} was refused: {error}")),
    }
}

fn check_cases(file: &str) {
    let failures: Vec<String> = cases(file).iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn lines() {
    check_cases("lines.json");
}

#[test]
fn lines_in_their_lists() {
    check_cases("readings.json");
}

#[test]
fn lines_in_published_styles() {
    check_cases("styles.json");
}

/// Each case gives its total, unless it `asks`: then its last error must be about just that.
#[test]
fn lines_that_are_easily_misread() {
    for case in items(&json_of(&project("tests/cases/misread.json"))) {
        let list = format!("Army: Test\n{}", case["lines"].as_str().unwrap());
        let Some(cause) = case["asks"].as_str() else {
            let army = army(&list);
            assert_eq!(army.total(), case["points"], "{list}");
            assert_eq!(Value::Object(counts(&army)), case["counts"], "{list}");
            continue;
        };
        assert!(case["refused"] == true || case["or_ask"] == true, "{list}");
        let error = error(&list);
        let asked = error.diagnostics().last().unwrap().message();
        assert!(asked.contains(cause), "{list}\nasks: {asked}");
    }
}

/// Every case in `lines.json` that has a price.
fn priced_lines() -> Vec<(String, i64)> {
    let mut priced = Vec::new();
    for case in cases("lines.json") {
        if let (Some(line), Some(points)) = (case["lines"].as_str(), case["points"].as_i64()) {
            priced.push((line.to_owned(), points));
        }
    }
    priced
}

/// Each bit of `capitals` says whether a letter is upper or lower case.
fn with_capitals(line: &str, capitals: u64) -> String {
    let mut changed = String::new();
    for (at, letter) in line.char_indices() {
        if capitals >> (at % 64) & 1 == 1 {
            changed.extend(letter.to_uppercase());
        } else {
            changed.extend(letter.to_lowercase());
        }
    }
    changed
}

const ORDINAL_ENDINGS: &[&str] = &["th", "st", "nd", "e", "ème", "er", ".", "/48th", "º"];

/// What follows a regiment's ordinal, and its price.
const REGIMENTS: &[(&str, i64)] = &[
    ("Foot (36)", 36),
    ("Léger: 24 veteran", 32),
    ("Hussars, 4 x 6", 36),
    ("Line - 2 battalions of 30", 60),
    ("Horse Battery (3 x 6pdr)", 42),
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn case_spacing_and_accents_change_no_price(
        (line, points) in select(priced_lines()),
        capitals: u64,
        gap in select(&[" ", "  ", "\u{a0}", "\t"]),
        is_plain: bool,
    ) {
        let line = if is_plain { deunicode::deunicode(&line) } else { line.replace("ne", "né") };
        let line = with_capitals(&line, capitals).replace(' ', gap);
        prop_assert_eq!(total(&format!("Army: Test\n{line}")), points);
    }

    #[test]
    fn a_regiments_ordinal_changes_no_price(
        number in 1..130,
        ending in select(ORDINAL_ENDINGS),
        (regiment, points) in select(REGIMENTS),
    ) {
        prop_assert_eq!(total(&format!("{number}{ending} {regiment}")), points);
    }
}

/// Lines that are priced as they stand, with the places where a phrase can go in marked by `|`.
const GOOD_LINES: &[&str] = &[
    "|34e |Ligne|: |36|",
    "|5th |Foot |(24)|",
    "|Fusiliers |30 figures|",
    "|Landwehr| - |24|",
    "|2 x 24 |line |infantry|",
    "|7th |Hussars|: |24|",
    "|18 |dragoons|",
    "|Foot |battery|: |3 x 8pdr|",
    "|Horse |battery |(3 x 6pdr)|",
    "|Voltigeurs|: |2 musket squads|",
    "|Lannes|: |CinC|",
    "|Friant|, |general of division|",
    "|1st |Brigade|: |Roche, poor|\n  5th Foot: 24",
];

const PHRASES: &[&str] = &[
    "3 x",
    "x3",
    "5 bns",
    "elite",
    "guard",
    "veteran",
    "2nd class",
    "raw",
    "green",
    "grade D",
    "brilliant",
    "dreadful",
    "+2",
    "not",
    "no",
    "without",
    "not elite",
    "w/o limbers",
];

/// One of `GOOD_LINES`, with `text` at the `|` that `place` picks.
fn with_inserted(line: &str, place: usize, text: &str) -> String {
    let mut pieces: Vec<&str> = line.split('|').collect();
    let places = pieces.len() - 1;
    pieces.insert(1 + place % places, text);
    pieces.concat().trim_start_matches([' ', ',']).to_owned()
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// The phrase must change what is bought, or be named in a note, or be asked about.
    #[test]
    fn a_price_bearing_phrase_is_never_dropped(
        line in select(GOOD_LINES),
        phrase in select(PHRASES),
        place in 0..60_usize,
        punctuation in 0..3,
    ) {
        let (before, after) = [(" ", " "), (" (", ") "), (", ", ", ")][punctuation as usize];
        let changed = with_inserted(line, place, &format!("{before}{phrase}{after}"));
        let changed = format!("Army: Test\n{changed}");
        let plain = army(&format!("Army: Test\n{}", line.replace('|', "")));
        match read(&changed) {
            Ok(army) => {
                let word = phrase.split(' ').next().unwrap().trim_start_matches(['x', '+']);
                let is_noted = army.notes().any(|note| note.to_lowercase().contains(word));
                prop_assert!(bought(&army) != bought(&plain) || is_noted, "{}", changed);
            }
            Err(error) => {
                let mut questions = error.questions().iter();
                let is_asked = questions.any(|question| question.lines().contains(&2));
                prop_assert!(is_asked, "{}\n{}", changed, error);
            }
        }
    }
}
