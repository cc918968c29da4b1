//! Questions and their choices, what is read meanwhile, and that no word is ever dropped.

use std::collections::BTreeMap;

use muster_roll::{Army, Choice, Error, Format, Question, Rules};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::{Desk, army, error, files_in, report, seeded, total};

fn labels(question: &Question) -> Vec<&str> {
    question.choices().iter().map(Choice::label).collect()
}

#[test]
fn lines_with_one_cause_share_a_question() {
    let list =
        "Saturday\n5th Foot\nHussars: 24\n9th Foot\n7th Foot: 30\nThey fought well\nThey ran";
    let error = error(list);
    let lines: Vec<&[usize]> = error.questions().iter().map(Question::lines).collect();
    assert_eq!(lines, [[2, 4], [6, 7]]);
    assert_eq!(error.partial().unwrap().points(), 36 + 30);

    // The list's own size is the likeliest, and the title stays first.
    let sized = error.questions()[0].choices()[0].apply(list);
    assert!(sized.starts_with("Saturday\nDefault: 30 figure battalions\n5th Foot\n"));
    let answered = crate::support::error(&sized).questions()[0].choices()[0].apply(&sized);
    assert!(answered.ends_with("# They fought well\n# They ran"));
    assert_eq!(total(&answered), 30 + 36 + 30 + 30);
}

#[test]
fn a_choice_keeps_the_players_wording() {
    let cases = [
        (
            "  • **7th Husars**: 24 # painted",
            "  • **7th Hussars**: 24 # painted",
        ),
        ("Lannes CinC briliant", "Lannes CinC brilliant"),
        (
            "Marie's boys, 36 figures (Raw)",
            "Marie's boys, 36 figures (Raw 2nd class)",
        ),
        (
            "Fusiliers 36 figures, not elite",
            "Fusiliers 36 figures # not elite",
        ),
        ("5th Chasseurs (24)", "5th Chasseurs (infantry) (24)"),
        ("Ligne x12", "Ligne 12 battalions"),
        (
            "1st Brigade - Ney (8)\n  Ligne: 24",
            "1st Brigade - Ney (average) # 8\n  Ligne: 24",
        ),
        (
            "Highlanders: 36 + 6 riflemen",
            "Highlanders: 36 + 1 squad of riflemen # 6",
        ),
        ("  24 hussars and lancers", "  24 hussars\n  lancers"),
    ];
    for (written, answered) in cases {
        let list = format!("Army: Test\n{written}");
        let first = error(&list).questions()[0].choices()[0].apply(&list);
        assert_eq!(first, format!("Army: Test\n{answered}"));
    }
}

#[test]
fn an_entry_that_hangs_on_a_question_is_not_counted() {
    let list = "Hussars: 24\nImperial Gaurd:\n  Grenadiers: 36\n  Depot: 24 militia";
    let error = error(list);
    let partial = error.partial().unwrap();
    let names: Vec<_> = partial
        .entries()
        .map(|entry| entry.name().unwrap())
        .collect();
    assert_eq!(
        (partial.points(), names),
        (36 + 16, vec!["Hussars", "Depot"])
    );
    assert_eq!(
        total(&error.questions()[0].choices()[0].apply(list)),
        36 + 54 + 16
    );
}

#[test]
fn a_default_that_would_reach_other_lines_is_written_on_its_own() {
    // Under a default for battalions, the first line could be nine of them.
    let list = "Army: Test\n9 Line Infantry\n5th Foot";
    let error = error(list);
    let answered = error.questions()[0].choices()[1].apply(list);
    assert_eq!(
        answered,
        "Army: Test\n9 Line Infantry\n5th Foot, 24 figures"
    );
}

#[test]
fn a_scale_is_only_offered_if_it_makes_units() {
    let error = error("Army: Test\n5th Foot (1,900 men)");
    let scales = [
        "add `Scale: 1:30`",
        "add `Scale: 1:33`",
        "add `Scale: 1:50`",
        "add `Scale: 1:60`",
    ];
    assert_eq!(labels(&error.questions()[0])[..4], scales);
}

#[test]
fn json_has_the_questions_and_the_points_so_far() {
    let run = Desk::new().pipe("price - --format json", "5th Foot: 24\n9th Foot: 36 vetran");
    let report = run.json();
    assert_eq!(
        (run.code, report.get("total"), report.get("legal")),
        (2, None, None)
    );
    assert_eq!(report["errors"][0]["line"], 2);
    assert_eq!(report["questions"][0]["lines"], json!([2]));
    assert_eq!(
        report["questions"][0]["choices"][0]["edits"],
        json!([{ "line": 2, "text": "9th Foot: 36 veteran" }])
    );
    assert_eq!(
        (
            &report["partial"]["points"],
            &report["partial"]["entries"][0]["name"]
        ),
        (&json!(24), &json!("5th Foot"))
    );
}

#[test]
fn a_spreadsheets_question_names_the_cell_and_what_to_type() {
    let sheet = "Name,Figures,Class\n5th Foot,30,vetran\n9th Foot,,elite\n7th Foot,36,";
    let error = Army::read_as(sheet, Format::Csv, &Rules::manx()).unwrap_err();
    let messages: Vec<&str> = error.questions().iter().map(Question::message).collect();
    assert_eq!(
        messages,
        [
            "cell C2: unknown word `vetran`; type `veteran` there",
            "cell B3: this battalion has no size; type the figures, such as `36`, there"
        ]
    );
    assert_eq!(error.partial().unwrap().points(), 36);
}

#[test]
fn another_games_rules_are_asked_about() {
    let report = Desk::new()
        .pipe("price - --format json", "Rules: Black Powder\n5th Foot: 24")
        .json();
    assert_eq!(
        report["questions"][0]["choices"][0]["edits"][0]["text"],
        "# Rules: Black Powder"
    );
    assert_eq!(report["partial"]["points"], 24);
}

#[test]
fn a_report_pasted_back_gets_one_message() {
    let desk = Desk::new();
    for command in [
        "price",
        "price --working",
        "price --format markdown",
        "price --format csv",
        "price --format json",
        "check",
        "check --all",
    ] {
        for list in ["advance-guard.txt", "illegal-raid.txt"] {
            let printed = desk.run(&format!("{command} examples/{list}")).out;
            let error = error(&printed);
            assert_eq!(error.diagnostics().len(), 1, "{command}");
            assert!(
                error.to_string().contains("report that muster printed"),
                "{command}: {error}"
            );
        }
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

/// What is bought, whatever it is called.
fn bought(army: &Army) -> Vec<(Value, Value)> {
    let entries = report(army)["entries"].as_array().unwrap().clone();
    entries
        .iter()
        .map(|entry| (entry["count"].clone(), entry["unit"].clone()))
        .collect()
}

/// Lines of every kind, from the pasted lists and the cases.
fn stock_of_lines() -> Vec<String> {
    let lists = files_in("tests/cases/pasted")
        .into_iter()
        .filter(|file| file.extension().is_some_and(|ending| ending == "txt"));
    let mut text: String = lists
        .map(|list| std::fs::read_to_string(list).unwrap() + "\n")
        .collect();
    for file in [
        include_str!("../cases/styles.json"),
        include_str!("../cases/readings.json"),
    ] {
        let groups: BTreeMap<String, Vec<Value>> = serde_json::from_str(file).unwrap();
        text.extend(
            groups
                .values()
                .flatten()
                .map(|case| format!("{}\n", case["lines"].as_str().unwrap())),
        );
    }
    text.lines().map(str::to_owned).collect()
}

/// The points on each line that is counted.
fn points_by_line(desk_report: &Value) -> BTreeMap<u64, i64> {
    let entries = desk_report.get("partial").unwrap_or(desk_report)["entries"].as_array();
    let mut points = BTreeMap::new();
    for entry in entries.into_iter().flatten() {
        *points.entry(entry["line"].as_u64().unwrap()).or_default() +=
            entry["points"].as_i64().unwrap();
    }
    points
}

/// Where a line stands once the choice is taken: the last of the lines that it becomes, and the first.
fn moved(line: usize, choice: &Choice) -> std::ops::RangeInclusive<usize> {
    let added = |up_to: usize| -> usize {
        let edits = choice.edits().iter().filter(|edit| edit.line() <= up_to);
        edits.map(|edit| edit.text().matches('\n').count()).sum()
    };
    line + added(line - 1)..=line + added(line)
}

fn check_choice(list: &str, error: &Error, question: &Question, choice: &Choice) {
    let answered = choice.apply(list);
    let context = format!(
        "{}\nafter: {}\n{list}\n--\n{answered}",
        question.message(),
        choice.label()
    );
    let Err(after) = Army::read(&answered, &Rules::manx()) else {
        return;
    };
    let asked = |error: &Error, lines: std::ops::RangeInclusive<usize>| -> Vec<String> {
        let own = error
            .diagnostics()
            .iter()
            .filter(|own| own.line().is_some_and(|line| lines.contains(&line)));
        own.map(|own| own.message().to_owned()).collect()
    };
    for &line in question.lines() {
        let again = asked(&after, moved(line, choice));
        assert!(
            asked(error, line..=line)
                .iter()
                .all(|message| !again.contains(message)),
            "{context}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_price_bearing_phrase_is_never_dropped(line in select(GOOD_LINES), phrase in select(PHRASES), place in 0..60_usize, dress in 0..3) {
        let pieces: Vec<&str> = line.split('|').collect();
        let place = 1 + place % (pieces.len() - 1);
        let dressed = [format!(" {phrase} "), format!(" ({phrase}) "), format!(", {phrase}, ")][dress as usize].clone();
        let before = pieces[..place].concat();
        let changed = format!("Army: Test\n{}", (before + &dressed + &pieces[place..].concat()).trim_start_matches([' ', ',']));
        let plain = army(&format!("Army: Test\n{}", pieces.concat()));
        let word = phrase.split(' ').next().unwrap().trim_start_matches(['x', '+']);
        match Army::read(&changed, &Rules::manx()) {
            Ok(army) => prop_assert!(bought(&army) != bought(&plain) || army.notes().any(|note| note.to_lowercase().contains(word)), "{}", changed),
            Err(error) => prop_assert!(error.questions().iter().any(|question| question.lines().contains(&2)), "{}\n{}", changed, error),
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_choice_settles_its_question(lines in prop::collection::vec(select(stock_of_lines()), 1..12)) {
        let list = lines.join("\n");
        let Err(error) = Army::read(&list, &Rules::manx()) else { return Ok(()) };
        for line in error.diagnostics().iter().filter_map(|own| own.line()) {
            let questions = error.questions().iter().filter(|question| question.lines().contains(&line));
            prop_assert_eq!(questions.count(), 1, "line {} of\n{}", line, list);
        }
        for question in error.questions() {
            prop_assert!(!question.choices().is_empty(), "{}\n{}", question.message(), list);
            for choice in question.choices() {
                check_choice(&list, &error, question, choice);
            }
        }
    }

    #[test]
    fn first_choices_lead_to_a_total(lines in prop::collection::vec(select(stock_of_lines()), 1..12)) {
        let mut list = format!("Army: Test\n9th Foot: 24 line\n{}", lines.join("\n"));
        for _ in 0..60 {
            let Err(error) = Army::read(&list, &Rules::manx()) else { return Ok(()) };
            list = error.questions()[0].choices()[0].apply(&list);
        }
        prop_assert!(false, "still asking about\n{}", list);
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn no_choice_changes_the_price_of_a_line_that_was_read(lines in prop::collection::vec(select(stock_of_lines()), 4..16)) {
        let list = lines.join("\n");
        let Err(error) = Army::read(&list, &Rules::manx()) else { return Ok(()) };
        let choices: Vec<&Choice> = error.questions().iter().flat_map(Question::choices).collect();
        // Only the JSON gives each entry's line, so all the edited lists go through one run.
        let desk = Desk::new();
        desk.put("list.txt", &list);
        let mut command = "price --format json list.txt list.txt".to_owned();
        for (index, choice) in choices.iter().enumerate() {
            desk.put(&format!("{index}.txt"), choice.apply(&list));
            command += &format!(" {index}.txt");
        }
        let reports: Vec<Value> = desk.run(&command).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        for (choice, after) in choices.iter().zip(&reports[2..]) {
            let now = points_by_line(after);
            for (line, points) in points_by_line(&reports[0]) {
                let line = *moved(line as usize, choice).end() as u64;
                // A later question may hold it up, but never ask about it or price it otherwise.
                let is_asked = after["questions"].as_array().into_iter().flatten().any(|question| question["lines"].as_array().unwrap().contains(&json!(line)));
                let is_waiting = after.get("partial").is_some() && !now.contains_key(&line) && !is_asked;
                prop_assert!(now.get(&line) == Some(&points) || is_waiting, "{}\n{}", choice.label(), list);
            }
        }
    }
}
