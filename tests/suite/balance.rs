//! `muster balance`. Its games are checked against brute force in `src/game/tests.rs`.

use muster_roll::Ratio;

use crate::support::{BRITISH, Desk, FRENCH, army};

#[test]
fn balance_writes_lists_that_pass() {
    let desk = Desk::new();
    let game = desk.json(&format!(
        "balance {FRENCH} {BRITISH} --scenario open --points 600 -o game"
    ));
    assert_eq!(game["attacker"]["total"], 900);
    assert_eq!(game["defender"]["total"], 600);
    let compared = desk.run("compare game/attacker.txt game/defender.txt --scenario open");
    assert_eq!(compared.code, 0);
}

#[test]
fn both_sides_step_down_when_they_must() {
    let even = Ratio::new(1, 1, 5).unwrap();
    let balance = |attacker, defender| army(attacker).balance(&army(defender), even, None);
    // 48 is too far from both 36 and 60. Only 24 against 24 will do.
    let [attacker, defender] = balance("A: 2 x 24 line", "B: 24 line\nC: 36 line").unwrap();
    assert_eq!(attacker.army().total(), 24);
    assert_eq!(defender.army().total(), 24);
    assert!(balance("A: 24 line", "B: 36 line").is_err());
}

#[test]
fn no_arm_is_given_up_without_need() {
    let attacker = army("CinC\nLine: 4 x 32\nHussars: 24\nGuns: 3 x 8pdr");
    let defender = army("CinC\nLine: 4 x 36\nCuirassiers: 32\nGuns: 3 x 8pdr");
    let game = attacker.balance(&defender, Ratio::new(1, 1, 5).unwrap(), None);
    assert_eq!(game.unwrap().map(|side| side.army().total()), [256, 269]);
}

#[test]
fn with_no_whole_game_the_nearest_is_given() {
    let desk = Desk::with("a.txt", "1st Brigade:\n  Ligne: 4 x 24");
    desk.put(
        "d.txt",
        "1st Brigade:\n  Ligne: 3 x 24\n2nd Brigade:\n  Ligne: 4 x 36",
    );
    let refused = desk.json("balance a.txt d.txt --whole");
    let error = &refused["errors"][0];
    assert_eq!(error["code"], "no-solution");
    assert!(
        error["message"]
            .as_str()
            .unwrap()
            .ends_with("96 points against 72")
    );
    assert_eq!(
        desk.run("balance a.txt d.txt --whole --tolerance 24").code,
        1
    );
    assert!(error["help"].as_str().unwrap().contains("(--tolerance 25)"));
    assert_eq!(
        desk.run("balance a.txt d.txt --whole --tolerance 25").code,
        0
    );
}
