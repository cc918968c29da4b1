//! `muster compare`: whether two sides make a fair game.

use serde_json::{Value, json};

use crate::support::{Desk, items};

/// Compares two forces of these totals.
fn game(attacker: u32, defender: u32, flags: &str) -> Value {
    Desk::new()
        .put("a.txt", format!("A: special, {attacker} pts"))
        .put("d.txt", format!("D: special, {defender} pts"))
        .json(&format!("compare a.txt d.txt {flags}"))
}

#[test]
fn fairness_on_its_boundary() {
    let cases = [
        (100, 95, "", true),
        (100, 94, "", false),
        (95, 100, "", true),
        (100, 94, "--tolerance 6", true),
        (300, 190, "--scenario open", true),
        (300, 189, "--ratio 3:2", false),
        (900, 100, "--scenario fortified", true),
        (900, 100, "--ratio 3:1", false),
        (285, 100, "--scenario fortified", true),
        (284, 100, "--scenario fortified", false),
    ];
    for (attacker, defender, flags, fair) in cases {
        assert_eq!(
            game(attacker, defender, flags)["fair"],
            fair,
            "{attacker} to {defender} {flags}"
        );
    }
    assert_eq!(
        game(330, 200, "--ratio 3:2")["to_exact"],
        json!({ "attacker": -30, "defender": 20 })
    );
}

#[test]
fn several_lists_on_a_side_are_one_force() {
    let desk = Desk::new();
    desk.put("foot.txt", "A: CinC\nFoot: 3 x 24");
    desk.put(
        "guns.txt",
        "Limit: 120\nB: CinC\nGuns: 3 x 8pdr\nScouts: 6 hussars",
    );
    desk.put("other.txt", "X: special, 224 pts");
    assert_eq!(desk.run("check guns.txt").code, 0);
    let run = desk.run("compare foot.txt guns.txt vs other.txt --format json");
    assert_eq!(run.code, 0);
    assert_eq!(
        run.json()["attacker"]["lists"],
        json!([{ "name": "foot.txt", "total": 122 }, { "name": "guns.txt", "total": 102 }])
    );

    desk.put("foot.txt", "Limit: 50\nA: CinC\nFoot: 2 x 24");
    let game = desk.json("compare foot.txt guns.txt vs other.txt");
    let findings = items(&game["attacker"]["findings"]);
    let broken: Vec<&Value> = findings.iter().map(|finding| &finding["rule"]).collect();
    assert_eq!(broken, ["foot-guns", "points-limit"]);
}
