//! Questions and their choices, and what is read while they are open.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use muster_roll::{Choice, Error, Question};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::{
    Desk, cases, entries_read, error, items, items_if_any, pasted_lists, read, seeded, text_of,
    total,
};

fn labels(question: &Question) -> Vec<&str> {
    let labels = question.choices().iter().map(Choice::label);
    // What each would buy follows in brackets.
    labels
        .map(|label| label.split(" (").next().unwrap())
        .collect()
}

/// The list after the first choice of its first question.
#[track_caller]
fn after_first_choice(list: &str) -> String {
    error(list).questions()[0].choices()[0].apply(list)
}

#[test]
fn price_shows_what_it_read_and_points_to_answer() {
    let run = Desk::new()
        .put("army.txt", "Hussars: 24\n5th Foot\nGuns: 3 x 8pdr")
        .run("price army.txt");
    let names: Vec<&str> = run
        .out
        .lines()
        .filter_map(|line| line.split("  ").next())
        .collect();
    assert!(
        names
            .windows(3)
            .any(|rows| rows == ["Hussars", "5th Foot", "Guns"]),
        "{}",
        run.out
    );
    assert!(run.out.contains("78 points so far, with 1 line missing."));
    assert!(run.err.ends_with("muster answer army.txt\n"));
    assert_eq!(run.code, 2);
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
    let sized = after_first_choice(list);
    assert!(sized.starts_with("Saturday\nDefault: 30 figure battalions\n5th Foot\n"));
    let answered = after_first_choice(&sized);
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
        let first = after_first_choice(&list);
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
    assert_eq!(partial.points(), 36 + 16);
    assert_eq!(names, ["Hussars", "Depot"]);
    assert_eq!(total(&after_first_choice(list)), 36 + 54 + 16);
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
fn a_choice_says_which_general_gets_which_role() {
    let run = Desk::new()
        .put("army.txt", "Army: A\nNey (good)\n24 line\nFoy (poor)")
        .run("price army.txt");
    let choice = "1. line 2: CinC; line 4: general of brigade";
    assert!(run.err.contains(choice), "{}", run.err);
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

/// Random lines of every kind, from the pasted lists and the cases.
fn random_lines(how_many: Range<usize>) -> impl Strategy<Value = String> {
    let mut text = String::new();
    for list in pasted_lists() {
        text += &text_of(&list);
        text += "\n";
    }
    for case in [cases("styles.json"), cases("readings.json")].concat() {
        text += case["lines"].as_str().unwrap();
        text += "\n";
    }
    let stock: Vec<String> = text.lines().map(str::to_owned).collect();
    vec(select(stock), how_many).prop_map(|lines| lines.join("\n"))
}

/// The points on each line that a JSON report counts.
fn points_by_line(report: &Value) -> BTreeMap<usize, i64> {
    let mut points = BTreeMap::new();
    for entry in items_if_any(entries_read(report)) {
        let line = entry["line"].as_u64().unwrap() as usize;
        *points.entry(line).or_default() += entry["points"].as_i64().unwrap();
    }
    points
}

/// A heading's numbers do not count: they are checked only once the lines under it are answered.
fn is_asked_about(report: &Value, line: usize) -> bool {
    let is_about_summary =
        |question: &Value| question["message"].to_string().contains("do not add up");
    let mut questions = items_if_any(&report["questions"]).iter();
    questions.any(|own| items(&own["lines"]).contains(&json!(line)) && !is_about_summary(own))
}

/// How many lines the choice adds, by its edits to the lines up to `last`.
fn lines_added(choice: &Choice, last: usize) -> usize {
    let edits = choice.edits().iter().filter(|edit| edit.line() <= last);
    edits.map(|edit| edit.text().matches('\n').count()).sum()
}

/// The lines that a line becomes once the choice is taken.
fn moved(line: usize, choice: &Choice) -> RangeInclusive<usize> {
    line + lines_added(choice, line - 1)..=line + lines_added(choice, line)
}

fn messages_on(error: &Error, lines: RangeInclusive<usize>) -> Vec<&str> {
    let diagnostics = error.diagnostics().iter();
    let own = diagnostics.filter(|own| own.line().is_some_and(|line| lines.contains(&line)));
    own.map(|own| own.message()).collect()
}

/// After the choice, no line of the question has a message that it had before.
fn assert_settles(list: &str, before: &Error, question: &Question, choice: &Choice) {
    let answered = choice.apply(list);
    let Err(after) = read(&answered) else {
        return;
    };
    for &line in question.lines() {
        let again = messages_on(&after, moved(line, choice));
        for message in messages_on(before, line..=line) {
            assert!(
                !again.contains(&message),
                "{}\nafter: {}\n{list}\n--\n{answered}",
                question.message(),
                choice.label()
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_choice_settles_its_question(list in random_lines(1..12)) {
        let Err(error) = read(&list) else { return Ok(()) };
        for line in error.diagnostics().iter().filter_map(|own| own.line()) {
            let questions = error.questions().iter().filter(|own| own.lines().contains(&line));
            prop_assert_eq!(questions.count(), 1, "line {} of\n{}", line, list);
        }
        for question in error.questions() {
            prop_assert!(!question.choices().is_empty(), "{}\n{}", question.message(), list);
            for choice in question.choices() {
                assert_settles(&list, &error, question, choice);
            }
        }
    }

    #[test]
    fn first_choices_lead_to_a_total(lines in random_lines(1..12)) {
        let mut list = format!("Army: Test\n9th Foot: 24 line\n{lines}");
        for _ in 0..60 {
            let Err(error) = read(&list) else { return Ok(()) };
            list = error.questions()[0].choices()[0].apply(&list);
        }
        prop_assert!(false, "still asking about\n{}", list);
    }
}

/// The JSON report of the list, and its report after each choice, all from one run.
///
/// The library would be quicker, but only the JSON gives each entry's line.
fn reports_before_and_after(list: &str, choices: &[&Choice]) -> (Value, Vec<Value>) {
    let desk = Desk::with("list.txt", list);
    // Named twice so that, even with no choices, there are several lists and a line for each.
    let mut command = "price --format json list.txt list.txt".to_owned();
    for (index, choice) in choices.iter().enumerate() {
        desk.put(&format!("{index}.txt"), choice.apply(list));
        command += &format!(" {index}.txt");
    }
    let reports = desk.run(&command).json_lines();
    (reports[0].clone(), reports[2..].to_vec())
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn no_choice_changes_the_price_of_a_line_that_was_read(list in random_lines(4..16)) {
        let Err(error) = read(&list) else { return Ok(()) };
        let choices: Vec<&Choice> = error.questions().iter().flat_map(Question::choices).collect();
        let (before, afterwards) = reports_before_and_after(&list, &choices);
        for (choice, after) in choices.iter().zip(&afterwards) {
            let points_after = points_by_line(after);
            for (line, points) in points_by_line(&before) {
                let line = *moved(line, choice).end();
                let is_kept = match points_after.get(&line) {
                    Some(&new_points) => new_points == points,
                    // The line may wait on a question about another, but not be asked about.
                    None => after.get("partial").is_some() && !is_asked_about(after, line),
                };
                prop_assert!(is_kept, "{}\n{}", choice.label(), list);
            }
        }
    }
}

#[test]
fn a_ditto_and_a_count_for_each_are_written_out() {
    for (list, points) in [
        (
            "Ladoga Musketeers: 2 bns, 32 figures each\nPoltava Musketeers: ditto",
            4 * 32,
        ),
        ("5th & 42nd Foot: 2 bns each, 32 figs", 4 * 32),
    ] {
        let asked = read(list).unwrap_err();
        let answered = asked.questions()[0].choices()[0].apply(list);
        assert_eq!(read(&answered).unwrap().total(), points, "{answered}");
    }
}

#[test]
fn a_stray_quote_does_not_spoil_a_choice() {
    let list = "Dragons:\"4 x 8 drago ons";
    let asked = read(list).unwrap_err();
    let question = &asked.questions()[0];
    for choice in question.choices() {
        let answered = choice.apply(list);
        let after = read(&answered).err();
        let mut again = after.iter().flat_map(|error| error.questions());
        assert!(
            again.all(|own| own.message() != question.message()),
            "{answered}"
        );
    }
}

#[test]
fn a_last_resort_keeps_the_lines_count() {
    let list = "Army: A\n14e Ligne, 2 x 36, veterans (one is conscripts)";
    let error = crate::support::error(list);
    let first = &error.questions()[0].choices()[0];
    assert!(first.label().contains("buys 2 × 36"), "{}", first.label());
}
