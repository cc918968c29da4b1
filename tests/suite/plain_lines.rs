//! No word of a plain line is passed over, and whatever muster writes is plain.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use muster_roll::Format;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::rosters::roster;
use crate::support::{army, bought, project, read, report, seeded, text_of};

/// Every spelling in the vocabulary, and some that are not, each with the meanings it stands under.
static WORDS: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
    let file = text_of(&project("data/words.toml")).replace("\"\"\"", "\"");
    let lines: Vec<&str> = file.lines().filter(|line| !line.starts_with('#')).collect();
    let file = lines
        .join(" ")
        .replace("\"Württemberg\" =", "Württemberg =");
    let pieces: Vec<&str> = file.split('"').collect();
    let mut words: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for pair in pieces.chunks_exact(2) {
        let meaning = pair[0].split_whitespace().nth_back(1).unwrap();
        // Only a nation's key has a capital.
        let meaning = if meaning.starts_with(char::is_uppercase) {
            "a-nation"
        } else {
            meaning
        };
        for spelling in pair[1].split(',') {
            words
                .entry(spelling.trim().to_owned())
                .or_default()
                .push(meaning.to_owned());
        }
    }
    words.extend(["blorft", "Blorft", "\"guard\""].map(|word| (word.to_owned(), Vec::new())));
    assert!(words.len() > 1000);
    words
});

fn word() -> impl Strategy<Value = String> {
    select(WORDS.keys().cloned().collect::<Vec<String>>())
}

/// Plain lines, and the meanings that would only say again what each is. A word can go in at any
/// space, or at either end.
const PLAIN_LINES: &[(&str, &str)] = &[
    (
        "34e Ligne : 3 x 36 veteran",
        "veteran infantry foot usually-infantry line regular musket battalion regiment unit each figures models",
    ),
    (
        "7th Hussars : 24",
        "light cavalry horse usually-cavalry foot-or-horse line regular regiment unit figures models 36",
    ),
    (
        "Foot battery : 3 x 8pdr",
        "artillery battery gun company troop regiment foot line regular light heavy horses models",
    ),
    (
        "Lannes : CinC , good",
        "cinc good corps-commander title staff-figures",
    ),
];

/// These say nothing of the price of any unit that gives its own size.
const NEUTRAL: &str = "a-nation keep of vague-size special-rule statistic";

/// The names of units that are easily taken for something else.
const NAMES: &[&str] = &[
    "95th Rifles",
    "Old Guard",
    "Hussars",
    "1st and 2nd Foot",
    "Total",
    "Infantry",
    "Foot battery",
    "1st Battalion",
    "Landwehr",
    "3 Guns",
    "Ney",
    "Heavy Brigade",
    "Light Companies",
    "As above",
    "LÃ©ger",
    "Cavalry",
];

/// The roster, with names from the vocabulary and [`NAMES`] for its formations and units.
fn renamed(value: &mut Value, names: &mut impl Iterator<Item = String>) {
    for key in ["formation", "unit"] {
        for part in value
            .get_mut(key)
            .and_then(Value::as_array_mut)
            .into_iter()
            .flatten()
        {
            part["name"] = json!(names.next());
            renamed(part, names);
        }
    }
}

fn name() -> impl Strategy<Value = String> {
    prop_oneof![select(NAMES).prop_map(str::to_owned), word()]
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn no_word_is_passed_over_in_silence((line, true_of_it) in select(PLAIN_LINES), word in word(), place in 0..60_usize) {
        let plain = army(&format!("Army: Test\n{line}"));
        prop_assert_eq!(plain.guesses().len(), 0, "{}", line);
        let mut pieces: Vec<&str> = line.split(' ').collect();
        pieces.insert(place % (pieces.len() + 1), &word);
        let line = pieces.join(" ");
        // A word processor's hollow bullet is pasted as an `o`, and is no word.
        prop_assume!(!line.starts_with("o "));
        let Ok(changed) = read(format!("Army: Test\n{line}")) else { return Ok(()) };
        let entry = &report(&changed)["entries"][0];
        let names = format!("{} {}", entry["name"], entry["formation"]);
        let is_heard = bought(&changed) != bought(&plain)
            || names.contains(word.trim_matches('"'))
            || changed.notes().count() + changed.guesses().len() > 0;
        let mut harmless = true_of_it.split(' ').chain(NEUTRAL.split(' '));
        let says_nothing_new = harmless.any(|meaning| WORDS[&word].iter().any(|own| own == meaning));
        prop_assert!(is_heard || says_nothing_new, "{} {:?}", line, WORDS[&word]);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_muster_writes_is_plain_in_any_order(
        list in roster(3, 4),
        names in proptest::collection::vec(name(), 1..20),
    ) {
        let mut list: Value = serde_json::from_str(&list).unwrap();
        renamed(&mut list, &mut names.into_iter().cycle());
        let original = army(&list.to_string());
        for format in [Format::Text, Format::Csv] {
            let text = original.write(format).map_err(|error| TestCaseError::fail(format!("{error}")))?;
            let again = army(&text);
            let guesses = again.guesses();
            prop_assert!(guesses.is_empty(), "{:?}\n{}", guesses, text);
        }
    }
}
