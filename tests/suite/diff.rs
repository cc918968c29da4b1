//! `muster diff`: what has changed from one list to another.

use muster_roll::Format;
use proptest::prelude::*;
use serde_json::Value;

use crate::support::rosters::roster;
use crate::support::{Desk, army, items, seeded, total};

const KEYS: [&str; 4] = ["added", "dropped", "changed", "moved"];

const OLD: &str = "1st Brigade: Ney, good\n  \
                   34e Ligne: 3 x 36\n  \
                   17e Léger: 24 light\n\
                   2nd Brigade:\n  \
                   Hussars: 24\n  \
                   Foot battery: 2 x 8pdr + 1 x 5.5\" howitzer";

fn diff(old: &str, new: &str) -> Value {
    Desk::with("old", old).put("new", new).json("diff old new")
}

/// "added 34e Ligne 1 36", and so on for each item.
fn changes(new: &str) -> Vec<String> {
    let diff = diff(OLD, new);
    let mut all = Vec::new();
    for key in KEYS {
        for item in items(&diff[key]) {
            let name = item["name"].as_str().unwrap();
            all.push(format!("{key} {name} {} {}", item["count"], item["points"]));
        }
    }
    all
}

#[test]
fn each_sort_of_change_has_its_points() {
    assert_eq!(
        changes(&OLD.replace("3 x 36", "4 x 36")),
        ["added 34e Ligne 1 36"]
    );
    assert_eq!(
        changes(&OLD.replace("  Hussars: 24\n", "")),
        ["dropped Hussars 1 -36"]
    );
    let two_better = OLD.replace("3 x 36", "36\n  34e Ligne: 2 x 36 veteran");
    assert_eq!(changes(&two_better), ["changed 34e Ligne 2 12"]);
    let without = OLD.replace("  17e Léger: 24 light\n", "");
    let moved = format!("{without}\n  17e Léger: 24 light");
    assert_eq!(changes(&moved), ["moved 17e Léger 1 0"]);
    let both = format!("{without}\n  17e Léger: 36 light");
    assert_eq!(
        changes(&both),
        ["changed 17e Léger 1 14", "moved 17e Léger 1 0"]
    );
}

#[test]
fn another_regiment_of_the_same_troops_is_a_change() {
    let swapped = changes(&OLD.replace("34e", "45e"));
    assert_eq!(
        swapped,
        ["added 45e Ligne 3 108", "dropped 34e Ligne 3 -108"]
    );
}

#[test]
fn other_troops_with_the_same_number_are_another_unit() {
    let swapped = changes(&OLD.replace("17e Léger: 24 light", "17th Guards: 24"));
    assert_eq!(
        swapped,
        ["added 17th Guards 1 36", "dropped 17e Léger 1 -28"]
    );
}

#[test]
fn order_and_wording_make_no_difference() {
    let reworded = "2ND BRIGADE:\n  \
                    1 x 5.5\" howitzer + 2 x 8pdr\n  \
                    24 light cavalry\n\
                    1st Brigade:\n  \
                    17th Light Infantry (24 figs)\n  \
                    34th Line, 36 figures\n  \
                    34e Ligne: 2 battalions of 36 1st class\n  \
                    Ney: general of brigade, +2";
    assert_eq!(changes(reworded), [""; 0]);
}

#[test]
fn the_report_gives_both_totals_and_verdicts() {
    let desk = Desk::with("old", "Limit: 60\n5th Foot: 2 x 24");
    let run = desk
        .put("new", "Limit: 60\n5th Foot: 3 x 24")
        .run("diff old new");
    let ending = "Before: 48 of 60 points, 12 left. Legal.\n\
                  After: 72 of 60 points, 12 over. Not legal: 1 error.\n";
    assert!(
        run.out.contains("+24") && run.out.ends_with(ending),
        "{}",
        run.out
    );
    assert_eq!(run.code, 0);
}

#[test]
fn a_price_that_other_rules_change_is_a_change() {
    let desk = Desk::with("club.toml", "artillery.gun.12pdr.cost = 20");
    desk.put("old", "Guns: 2 x 12pdr")
        .put("new", "Rules: club.toml\nGuns: 2 x 12pdr");
    assert_eq!(desk.json("diff old new")["changed"][0]["points"], 4);
    assert!(desk.run("diff old new").out.contains("the rules were Manx"));
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_points_of_the_items_add_up(old in roster(4, 4), new in roster(4, 4)) {
        let diff = diff(&old, &new);
        let all = KEYS.iter().flat_map(|key| items(&diff[key]));
        let sum: i64 = all.map(|item| item["points"].as_i64().unwrap()).sum();
        prop_assert_eq!(sum, total(&new) - total(&old));
        prop_assert_eq!(&diff["points"], sum);
    }

    #[test]
    fn a_list_does_not_differ_from_itself_in_another_format(list in roster(4, 4)) {
        for format in [Format::Text, Format::Csv] {
            let diff = diff(&list, &army(&list).write(format).unwrap());
            prop_assert!(KEYS.iter().all(|key| items(&diff[key]).is_empty()), "{diff}");
        }
    }
}
