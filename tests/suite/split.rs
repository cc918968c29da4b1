//! `muster split`. Its commands are checked against brute force in `src/game/tests`.

use serde_json::Value;

use crate::support::{Desk, items};

fn totals(report: &Value) -> Vec<i64> {
    let commands = items(&report["commands"]).iter();
    commands
        .map(|command| command["total"].as_i64().unwrap())
        .collect()
}

/// Each general costs 9, and each battalion a point a figure.
fn side(sizes: [u32; 4]) -> String {
    let [a, b, c, d] = sizes;
    format!(
        "Limit: 500
1st Division: Merle, average
  1st Brigade:
    A: 2 x {a} line {{Owner=Alan}}
  2nd Brigade:
    B: 2 x {b} line
2nd Division: Mermet, average
  3rd Brigade:
    C: 2 x {c} line
  4th Brigade:
    D: 2 x {d} line"
    )
}

#[test]
fn divisions_stay_together_only_if_they_are_near_enough() {
    let desk = Desk::with("near.txt", side([36, 36, 32, 25]));
    desk.put("far.txt", side([36, 36, 32, 24]));
    // 153 and 123 are 19.6% apart, but 153 and 121 are 20.9%.
    assert_eq!(totals(&desk.json("split near.txt --players 2")), [153, 123]);
    let far = desk.json("split far.txt --players 2");
    assert!(far["notes"].to_string().contains("divisions are parted"));
    assert!(totals(&far).iter().all(|&total| total > 121));
}

#[test]
fn each_command_is_a_list_of_its_own() {
    let desk = Desk::with("side.txt", side([36, 24, 32, 18]));
    let split = desk.json("split side.txt --players 3 -o game");
    for (number, command) in (1..).zip(items(&split["commands"])) {
        let priced = desk.json(&format!("price game/side-{number}.txt"));
        assert_eq!(priced["total"], command["total"]);
        assert_eq!(priced["limit"], Value::Null);
    }
    assert!(desk.get("game/side-1.txt").contains("{Owner=Alan}"));
    assert_eq!(desk.run("split side.txt --players 3 -o game").code, 2);
    assert_eq!(desk.run("split side.txt --players 3 -o -").code, 2);
    assert_eq!(desk.run("split side.txt --players 0").code, 2);
}

#[test]
fn too_few_brigades_are_shared_out_by_units() {
    let desk = Desk::with("side.txt", "1st Brigade:\n  Ligne: 6 x 24");
    let split = desk.json("split side.txt --players 3");
    assert_eq!(totals(&split), [48, 48, 48]);
    assert!(
        split["notes"]
            .to_string()
            .contains("fewer brigades than players")
    );
    let crowded = desk.run("split side.txt --players 7");
    assert_eq!(crowded.code, 1);
    assert!(crowded.err.contains("7 players cannot share 6 units"));
}
