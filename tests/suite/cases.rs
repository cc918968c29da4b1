//! Lines and whole armies whose right results were worked out from the rules.

use muster_roll::{Arm, Army, Rules};
use serde_json::{Map, Value};

use crate::support::{army, broken, error, report};

/// The counts that are not zero.
fn counts(army: &Army) -> Map<String, Value> {
    let mut counts = report(army)["counts"].as_object().unwrap().clone();
    counts.retain(|_, count| *count != 0);
    counts
}

fn check(cases: &str) {
    let groups: Map<String, Value> = serde_json::from_str(cases).unwrap();
    let mut failures = Vec::new();
    for case in groups.values().flat_map(|cases| cases.as_array().unwrap()) {
        let lines = case["lines"].as_str().unwrap();
        match (
            Army::read(format!("Army: Test\n{lines}"), &Rules::manx()),
            case["points"].as_i64(),
        ) {
            (Err(error), None) => {
                let cause = case["asks"].as_str().unwrap_or_default();
                if !(error.to_string().contains(cause) && case["refused"] == true) {
                    failures.push(format!("{lines:?} asks: {error}"));
                }
            }
            // A person could price this line, but muster asks. It must never give another price.
            (Err(_), Some(_)) if case["may_ask"] == true => {}
            (Err(error), Some(_)) => failures.push(format!("{lines:?} was refused: {error}")),
            (Ok(army), points) => {
                let counts = counts(&army);
                if Some(army.total()) != points
                    || case["counts"]
                        .as_object()
                        .is_some_and(|expected| *expected != counts)
                {
                    failures.push(format!(
                        "{lines:?} gave {} and {counts:?}, not {points:?}",
                        army.total()
                    ));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn lines() {
    check(include_str!("../cases/lines.json"));
}

#[test]
fn lines_in_their_lists() {
    check(include_str!("../cases/readings.json"));
}

#[test]
fn lines_in_published_styles() {
    check(include_str!("../cases/styles.json"));
}

/// Each case gives its total, unless it `asks`: then its last error must be about just that.
#[test]
fn lines_that_are_easily_misread() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/misread.json")).unwrap();
    for case in cases {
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

#[test]
fn armies() {
    let raiders = [
        "adcs",
        "bodyguards",
        "cavalry-general",
        "cavalry-regiments",
        "cinc",
        "foot-guns",
        "skirmish-squads",
    ];
    let armies: [(_, _, _, &[&str]); 3] = [
        (
            include_str!("../cases/armies/advance-guard.txt"),
            379,
            [61, 180, 60, 78],
            &[],
        ),
        (
            include_str!("../cases/armies/ridge-defence.txt"),
            499,
            [108, 226, 17, 148],
            &[],
        ),
        (
            include_str!("../cases/armies/raiders.txt"),
            364,
            [8, 72, 180, 104],
            &raiders,
        ),
    ];
    for (list, total, arms, errors) in armies {
        let army = army(list);
        assert_eq!(army.total(), total);
        assert_eq!(
            [Arm::Staff, Arm::Infantry, Arm::Cavalry, Arm::Artillery].map(|arm| army.points(arm)),
            arms
        );
        let mut rules = broken(&army);
        rules.sort_unstable();
        assert_eq!(rules, errors);
    }
}
