//! Reforming in a battle, and the list that it leaves.

use serde_json::{Value, json};

use crate::battles::LIST;
use crate::support::engine::beside;
use crate::support::fight::{Fight, state, taps, text, words};
use crate::support::{army, army_under, rules};

#[test]
fn squadrons_of_one_grade_keep_it() {
    for (kind, class) in [
        ("guard cuirassiers", "Guard"),
        ("cuirassiers", "Elite"),
        ("elite dragoons", "Elite"),
        ("cossacks", "Line"),
        ("militia light cavalry", "Militia"),
    ] {
        let mut fight = Fight::of(&format!("One: 4 {kind}\nOther: 4 {kind}"));
        fight.tap("One", &["Reform with", "Other", "Reform them"]);
        assert!(
            fight.latest().ends_with(&format!("of 8, {class}.")),
            "{kind}"
        );
    }
}

#[test]
fn a_spare_general_stays_with_his_own_player() {
    let side = "Ney: CinC {Player=Alan}\nFoy: spare general {Player=Bea}\nLigne: 24 {Player=Alan}\nFoot: 24 {Player=Bea}";
    for (player, total) in [("Bea", 7 + 24), ("Alan", 24)] {
        let mut fight = Fight::of(&format!("For player: {player}\n{side}"));
        fight.tap("Ney", &["Killed"]);
        fight.press(&fight.carry_on(), "Foy replaces Ney");
        assert_eq!(army(&fight.survivors().unwrap()).total(), total);
    }
}

#[test]
fn battalions_reform_a_class_lower_and_keep_their_first_strengths() {
    let mut fight =
        Fight::of("Old: 36 veteran\nYoung: 30 1st class\nThird: 24 guard\nBig: 48 line");
    fight.lose("Old", 22);
    fight.lose("Young", 23);
    fight.lose("Third", 20);
    let remnants = "Young | Too few to field, and left out: 7 figures. | Third | Too few";
    assert!(words(&fight.carry_on()).starts_with(remnants));
    let first = fight.press(&fight.open("Old"), "Reform with");
    assert_eq!(taps(&first).len(), 2, "14 and 48 are more than 60");
    let points = fight.points();
    fight.tap("Old", &["Reform with", "Young", "Third", "Reform them"]);
    let row = fight.row("Old, Young and Third");
    assert_eq!(
        (&row["strength"], &row["about"]),
        (&json!([25, 25]), &json!("2nd Class"))
    );
    assert_eq!(state(row), "Counts as 27");
    assert_eq!(fight.points(), points);
    assert!(text(&fight.rows()[0]["about"]).starts_with("0 lost, 1 fresh"));

    let survivors = fight.survivors().unwrap();
    assert!(
        survivors.contains("25 2nd Class line infantry {First strength=\"36 + 30 + 24\"}"),
        "{survivors}"
    );
    let mut next = Fight::of(&survivors);
    next.lose("Big", 8);
    let mut third = Fight::of(&next.survivors().unwrap());
    third.lose("Big", 4);
    let last = third.survivors().unwrap();
    assert!(
        last.contains("Big: 36 1st Class line infantry {First strength=48}"),
        "{last}"
    );
    assert_eq!(last.matches("survivors").count(), 1);
}

#[test]
fn cavalry_reforms_as_in_the_rules_own_examples() {
    let mut fight = Fight::of(LIST);
    let squadron = |number: u32| format!("Hussars, squadron {number}");
    for (number, figures) in [(1, 3), (2, 2), (3, 6)] {
        fight.lose(&squadron(number), figures);
    }
    let mut alone = Fight::kept(fight.kept.clone());
    alone.tap(&squadron(1), &["End its walkabout"]);
    assert_eq!(state(alone.row(&squadron(1))), "Counts as 6");

    fight.tap("Hussars", &["End its walkabout"]);
    let is_squadron = |row: &&Value| text(&row["name"]).starts_with("squadron");
    let squadrons = fight.rows().iter().filter(is_squadron);
    let strengths = Vec::from_iter(squadrons.map(|row| row["strength"].clone()));
    assert_eq!(json!(strengths), json!([[8, 8], [8, 8], [5, 5]]));
    assert_eq!(state(fight.row(&squadron(3))), "Counts as 6");
    assert!(
        fight
            .survivors()
            .unwrap()
            .contains("Hussars: 21 line light cavalry, 3 squadrons")
    );
}

#[test]
fn squadrons_of_one_type_join_in_the_lowest_class_and_squads_pool_their_figures() {
    let list = "Royals: 6 elite dragoons\nGreys: 6 dragoons\nHussars: 4 light cavalry\nRifles: 2 rifle squads";
    let mut fight = Fight::of(list);
    fight.lose("Royals", 3);
    let partners = taps(&fight.press(&fight.open("Royals"), "Reform with"));
    assert_eq!(partners.len(), 1);
    fight.tap("Royals", &["Reform with", "Greys", "Reform them"]);
    assert_eq!(fight.row("Greys")["strength"], json!([9, 9]));
    assert!(fight.latest().ends_with("One squadron of 9 (as 10), Line."));
    fight.lose("Rifles (1)", 1);
    fight.lose("Rifles (2)", 3);
    fight.tap("Rifles (1)", &["Reform with", "Rifles (2)", "Reform them"]);
    assert!(
        words(&fight.carry_on())
            .starts_with("Rifles (2) | Too few to field, and left out: 2 figures")
    );
    // 9 dragoons, 4 light cavalry and a squad.
    assert_eq!(army(&fight.survivors().unwrap()).total(), 14 + 5 + 8 + 8);
}

#[test]
fn a_battle_keeps_its_house_rules_and_its_guesses() {
    let club = "[rulings]\nodd_sizes = \"refuse\"";
    let mut fight = Fight::starting(beside(
        club,
        "Rules: club.toml\nLigne: 36\n4th Dgns 24 figs",
    ));
    assert!(text(&fight.row("4th Dgns")["about"]).ends_with("[guess]"));
    fight.lose("Ligne", 2);
    assert!(
        words(&fight.carry_on()).starts_with("Ligne | Too few to field, and left out: 2 figures")
    );
    let survivors = fight.survivors().unwrap();
    assert!(survivors.contains("Rules: club.toml") && survivors.contains("Ligne: 32 "));
    assert_eq!(army_under(&survivors, &rules(club)).guesses().len(), 1);
}

#[test]
fn what_is_reformed_from_a_guess_is_a_guess() {
    for (plain, guess) in [("24 line", "24 line (?)"), ("4 dragoons", "4 dragoons (?)")] {
        let mut fight = Fight::of(&format!("Sure: {plain}\nUnsure: {guess}"));
        assert!(!text(&fight.row("Sure")["about"]).ends_with("[guess]"));
        fight.tap("Sure", &["Reform with", "Unsure", "Reform them"]);
        assert!(text(&fight.rows()[1]["about"]).ends_with("[guess]"));
        assert_eq!(army(&fight.survivors().unwrap()).guesses().len(), 1);
    }
}
