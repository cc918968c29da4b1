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
