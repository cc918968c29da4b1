//! Playing a battle from a list. Every expected number is worked out from the Manx rules.

use serde_json::json;

use crate::support::engine::{reply, typed};
use crate::support::fight::{Fight, state, taps, text, words};
use crate::support::{army, items, json_of, project};

/// 81 + 7 + 12 + 5 + 144 + 48 + 16 + 42.
pub const LIST: &str = "Army: Test
Ney: CinC, good, 3 orders, 2 ADCs, 1 bodyguard
Foy: spare general
1st Division:
  Marchand: general of division, good
  1st Brigade:
    Roche: general of brigade, average
    Ligne: 4 x 36 1st class
  Hussars: 4 x 8 light cavalry
  Rifles: 2 rifle squads
  Battery: 3 x 8pdr
";
const TOTAL: i64 = 355;

fn test_words(fight: &Fight) -> String {
    fight.test().map(|test| words(&test)).unwrap_or_default()
}

fn throw(fight: &mut Fight, label: &str) {
    fight.press(&fight.test().unwrap(), label);
}

#[test]
fn every_piece_has_a_row_and_the_points_follow_its_figures() {
    let mut fight = Fight::of(LIST);
    assert_eq!(fight.points(), [0, TOTAL]);
    let with_figures = fight.rows().iter().filter(|row| !row["strength"].is_null());
    // ADCs, bodyguards, battalions, squadrons, squads and guns.
    assert_eq!(with_figures.count(), 1 + 1 + 4 + 4 + 2 + 3);
    fight.tap("Ligne (2)", &["−4"]);
    fight.tap("Ligne (2)", &["−1"]);
    assert_eq!(fight.row("Ligne (2)")["strength"], json!([31, 36]));
    assert_eq!(
        fight.view["log"],
        json!(["Ligne (2): 5 figures off, 31 left."])
    );
    fight.tap("Hussars, squadron 3", &["Lost"]);
    assert_eq!(fight.points(), [5 + 12, TOTAL - 17]);
    // A gun counts in full until its last gunner has gone.
    fight.lose("Battery, gun 1", 3);
    assert_eq!(fight.points()[0], 17);
    fight.lose("Battery, gun 1", 1);
    assert_eq!(fight.points()[0], 17 + 14);
    fight.tap("Battery, gun 1", &["Put one back"]);
    fight.tap("Hussars, squadron 3", &["Not lost after all"]);
    assert_eq!(fight.points()[0], 5);
}

#[test]
fn a_lost_battalion_brings_a_test_and_a_failure_stops_the_brigade() {
    let mut fight = Fight::of(LIST);
    fight.tap("Hussars", &["Routing"]);
    assert!(fight.test().is_none());
    fight.tap("Ligne (1)", &["Routing"]);
    assert!(test_words(&fight).starts_with("Throw 1 averaging die: 7 or less"));
    assert!(test_words(&fight).contains("It cannot fail"));
    assert!(
        fight
            .latest()
            .ends_with("Its brigade cannot fail the test.")
    );
    fight.next_turn();
    assert!(fight.test().is_none());
    // It was counted as lost when it routed.
    fight.tap("Ligne (1)", &["Lost"]);
    assert!(fight.test().is_none());

    fight.tap("Ligne (2)", &["Retiring"]);
    fight.next_turn();
    let expected = "Throw 2 averaging dice: 7 or less | It tests under Roche (+1): 2 lost + 2 fresh + 3 for a rating of +1 = 7. | The chance is 63.9%.";
    assert!(
        test_words(&fight).starts_with(expected),
        "{}",
        test_words(&fight)
    );
    let mut other = Fight::kept(fight.kept.clone());
    throw(&mut other, "7");
    assert_eq!(state(other.row("1st Brigade")), "");
    throw(&mut fight, "8");
    assert_eq!(state(fight.row("1st Brigade")), "Cannot advance");
    fight.tap("Ligne (3)", &["Lost"]);
    assert!(fight.test().is_none());
}

#[test]
fn fresh_is_three_quarters_and_never_broken_unless_the_player_says_otherwise() {
    let mut fight = Fight::of(LIST);
    let about = |fight: &Fight| text(&fight.row("1st Brigade")["about"]).to_owned();
    fight.lose("Ligne (1)", 9);
    assert_eq!(about(&fight), "0 lost, 4 fresh, under Roche (+1)");
    fight.lose("Ligne (1)", 1);
    fight.tap("Ligne (2)", &["Routing"]);
    fight.tap("Ligne (2)", &["Rallied"]);
    assert_eq!(about(&fight), "0 lost, 2 fresh, under Roche (+1)");

    fight.lose("Ligne (3)", 36);
    assert!(test_words(&fight).contains(": 5 or less"));
    throw(&mut fight, "3");
    assert!(test_words(&fight).contains(": 7 or less"));
    // His count was for the brigade as it stood.
    fight.tap("Ligne (1)", &["Lost"]);
    assert_eq!(about(&fight), "2 lost, 1 fresh, under Roche (+1)");
}

#[test]
fn command_passes_up_the_line_until_a_spare_general_comes() {
    let mut fight = Fight::of(LIST);
    let under = |fight: &Fight| text(&fight.row("1st Brigade")["about"])[17..].to_owned();
    let at_risk = words(&fight.open("1st Brigade"));
    let order = "Roche: General of Brigade, radius 12\" | Marchand: General of Division, radius 12\" | Ney: CinC, radius 18\"";
    assert!(at_risk.ends_with(order), "{at_risk}");
    fight.tap("1st Brigade", &["I threw a 1"]);
    assert_eq!(state(fight.row("Roche")), "Killed");
    assert_eq!(under(&fight), "under Marchand (+2)");
    fight.tap("Roche", &["Foy replaces Roche"]);
    assert_eq!(under(&fight), "under Foy (+1)");
    assert_eq!(state(fight.row("Roche")), "Killed, and replaced by Foy");
    assert!(taps(&fight.open("Roche")).is_empty());
    assert!(
        fight
            .survivors()
            .unwrap()
            .contains("    Foy: General of Brigade, average")
    );
    for general in ["Foy", "Marchand", "Ney"] {
        fight.tap(general, &["Killed"]);
    }
    assert_eq!(under(&fight), "with no general (+0)");
    assert!(words(&fight.carry_on()).starts_with("Ney | His staff, 3 figures, has no general"));
}

#[test]
fn allies_keep_to_their_own_generals_and_a_2ic_follows_the_cinc() {
    let list = "Hill: CinC, good\nFoot: 24\nPortuguese (allied):\n  Pack: ally general\n  Line: 24
  Reserve:\n    Silveira: general of division, dreadful, 2ic\n    Militia: 24
Horse Brigade:\n  Cotton: cavalry general, poor, 2ic\n  Hussars: 24";
    let mut fight = Fight::of(list);
    let allies = |fight: &Fight| text(&fight.row("Portuguese")["about"]).to_owned();
    fight.tap("Pack", &["Killed"]);
    assert!(allies(&fight).ends_with("under Silveira (-1)"));
    fight.tap("Hill", &["Killed"]);
    assert!(text(&fight.rows()[0]["about"]).ends_with("under Cotton (+0)"));
    fight.tap("Silveira", &["Killed"]);
    assert!(allies(&fight).ends_with("with no general (+0)"));
}

#[test]
fn with_no_headings_the_lowest_ranking_general_has_the_brigade() {
    let list = "Hill: CinC, poor\nPicton: general of division, good, 2ic\nPack: general of brigade, dreadful\nFoot: 24";
    let mut fight = Fight::of(list);
    assert!(text(&fight.rows()[0]["about"]).ends_with("under Pack (-1)"));
    fight.tap("Pack", &["Killed"]);
    fight.tap("Hill", &["Killed"]);
    assert!(text(&fight.rows()[0]["about"]).ends_with("under Picton (+2)"));
    assert_eq!(
        words(&fight.panel(&fight.rows()[0]["target"]))
            .matches("Picton: ")
            .count(),
        1
    );
}

#[test]
fn a_test_is_of_the_brigade_as_its_loss_left_it_and_only_a_slip_cancels_it() {
    let mut fight = Fight::of(LIST);
    fight.tap("Ligne (1)", &["Lost"]);
    fight.tap("Ligne (1)", &["Not lost after all"]);
    assert!(fight.test().is_none());
    fight.tap("Ligne (1)", &["Routing"]);
    fight.tap("Ligne (2)", &["Routing"]);
    let owed = test_words(&fight);
    fight.next_turn();
    fight.tap("Ligne (1)", &["Rallied"]);
    fight.tap("Roche", &["Killed"]);
    fight.lose("Ligne (3)", 20);
    fight.tap("Ligne (2)", &["Lost"]);
    fight.tap("Ligne (2)", &["Not lost after all"]);
    assert_eq!(state(fight.row("Ligne (2)")), "Routing");
    assert_eq!(test_words(&fight), owed);

    // Another tab has made it a test with more dice.
    let stale = taps(&fight.test().unwrap()).remove(0);
    fight.tap("Ligne (3)", &["Lost"]);
    fight.tap("Ligne (4)", &["Lost"]);
    fight.record(stale["does"]["what"].clone());
    assert!(test_words(&fight).starts_with("Throw 3 averaging dice"));
}

#[test]
fn mending_a_slip_leaves_the_test_as_it_would_have_been_without_it() {
    for slip in ["Ligne (1)", "Ligne (2)"] {
        let mut fight = Fight::of(LIST);
        fight.tap("Ligne (1)", &["Routing"]);
        fight.tap("Ligne (1)", &["Rallied"]);
        fight.tap(slip, &["Lost"]);
        fight.tap(slip, &["Not lost after all"]);
        assert!(test_words(&fight).contains("1 lost + 3 fresh"), "{slip}");
    }
    // The slip comes first, and its own test may have been settled.
    for is_settled in [false, true] {
        let mut fight = Fight::of(LIST);
        fight.tap("Ligne (1)", &["Lost"]);
        if is_settled {
            fight.next_turn();
        }
        fight.tap("Ligne (2)", &["Routing"]);
        fight.tap("Ligne (2)", &["Rallied"]);
        fight.tap("Ligne (1)", &["Not lost after all"]);
        assert!(test_words(&fight).contains("1 lost + 3 fresh"));
    }
}

#[test]
fn a_brigade_with_nothing_left_owes_no_test() {
    let mut fight = Fight::of("1st Brigade:\n  Ligne: 24\nHussars: 6");
    fight.tap("Ligne", &["Routing"]);
    assert!(fight.test().is_some());
    fight.tap("Ligne", &["Lost"]);
    assert!(fight.test().is_none());
    fight.tap("Ligne", &["Not lost after all"]);
    assert!(test_words(&fight).contains("1 lost + 0 fresh"));
}

#[test]
fn a_test_is_shown_whatever_has_become_of_the_rows_after_it() {
    let mut fight = Fight::of("1st Brigade:\n  Ligne: 3 x 24\nGrenadiers: 24");
    fight.tap("Ligne (1)", &["Reform with", "Grenadiers", "Reform them"]);
    fight.tap("Ligne (2)", &["Lost"]);
    assert!(test_words(&fight).starts_with("Throw 1 averaging die: 2 or less"));
}

#[test]
fn fire_on_a_staff_group_falls_on_those_who_are_with_him() {
    let mut fight = Fight::of(LIST);
    let panel = fight.open("Ney");
    assert!(words(&panel).contains("his bodyguards cancel 1 pair"));
    assert!(words(&panel).contains("2 to 3 is an ADC, 4 is a bodyguard and 5 is Foy"));
    // A third of hits count, and a fifth of those are his.
    assert_eq!(taps(&panel)[1]["label"], "1 hit: 6.7%");
    let dice = [2, 3, 6, 1, 5, 1, 3];
    fight.record(json!({ "kind": "fire", "general": 0, "hits": 4, "dice": dice }));
    assert_eq!(fight.row("Ney, ADCs")["strength"], json!([1, 2]));
    assert_eq!(
        [state(fight.row("Ney")), state(fight.row("Foy"))],
        ["", "Killed"]
    );
    assert_eq!(fight.points()[0], 2 + 7);
    let survivors = fight.survivors().unwrap();
    assert!(
        survivors.contains("Ney: CinC, good, 2 orders, 1 ADC, 1 bodyguard"),
        "{survivors}"
    );
}

#[test]
fn reinforcements_come_on_their_turn_or_when_the_player_says() {
    let list = "Foot: 24\n2nd Brigade: {Arrives=3}\n  Line: 24\nHussars: 6 {Arrives=\"Turn 2, on the left\"}
Dragoons: 6 {Arrives=\"turn 2, on a 4 or more\"}";
    let mut fight = Fight::of(list);
    let is_there = |fight: &Fight| fight.rows().iter().any(|row| row["called"] == "Line");
    assert_eq!(state(fight.row("2nd Brigade")), "Arrives turn 3");
    fight.next_turn();
    assert_eq!(fight.latest(), "Turn 2. Arriving: Hussars.");
    assert!(!is_there(&fight));
    fight.next_turn();
    assert_eq!(fight.latest(), "Turn 3. Arriving: 2nd Brigade.");
    assert!(is_there(&fight));
    fight.tap("Dragoons", &["Arrives now"]);
    assert_eq!(state(fight.row("Dragoons")), "");
    assert!(!fight.survivors().unwrap().contains("Arrives"));
}

#[test]
fn a_command_shows_what_its_tests_depend_on_and_counts_only_its_own() {
    let list =
        "For player: Bea\nNey: CinC, good {Player=Alan}\n1st Brigade:\n  Ligne: 24 {Player=Alan}
  Leger: 2 x 24 1st class {Player=Bea}\n2nd Brigade: {Player=Alan}\n  Swiss: 24 line";
    let mut fight = Fight::of(list);
    let names = Vec::from_iter(fight.rows()[1..].iter().map(|row| text(&row["called"])));
    assert_eq!(
        names,
        ["Ney", "1st Brigade", "Ligne", "Leger (1)", "Leger (2)"]
    );
    let points = fight.points();
    fight.tap("Ligne", &["Lost"]);
    assert!(test_words(&fight).contains("under Ney (+2): 1 lost + 2 fresh"));
    fight.tap("Ney", &["Killed"]);
    assert_eq!(fight.points(), points);
    assert_eq!(army(&fight.survivors().unwrap()).total(), points[1]);
}

#[test]
fn what_cannot_happen_changes_nothing_and_says_so() {
    let fight = Fight::of(LIST);
    for event in [
        json!({ "kind": "turn", "turn": 1 }),
        json!({ "kind": "losses", "piece": 999, "figures": 1 }),
        json!({ "kind": "losses", "piece": 6, "figures": i32::MIN }),
        json!({ "kind": "losses", "piece": 0, "figures": 1 }),
        json!({ "kind": "mark", "pieces": [6, 999], "mark": "lost" }),
        json!({ "kind": "mark", "pieces": [], "mark": "lost" }),
        json!({ "kind": "fresh", "brigade": 99, "count": 1 }),
        json!({ "kind": "morale", "brigade": 1, "lost": 1, "needed": 7, "total": 4, "dice": [] }),
        json!({ "kind": "officer", "general": 6, "dice": [1] }),
        json!({ "kind": "fire", "general": 0, "hits": 1, "dice": [1, 9] }),
        json!({ "kind": "replace", "general": 0, "spare": 3 }),
        json!({ "kind": "reform", "pieces": [10, 10] }),
        json!({ "kind": "walkabout", "pieces": [6] }),
        json!({ "kind": "walkabout", "pieces": [] }),
    ] {
        let mut after = fight.with_events(std::slice::from_ref(&event)).view;
        assert!(
            text(&after["refusal"].take()).starts_with("Nothing is changed: "),
            "{event}"
        );
        assert_eq!(after, fight.view, "{event}");
    }
    let huge = reply(
        json!({ "job": "play", "list": typed(&"Ligne: 1000 x 24\n".repeat(3)) }),
        &[],
    );
    assert!(huge["refusal"].to_string().contains("2,000 rows"));
}

#[test]
fn a_stored_battle_with_every_kind_of_event_opens_as_it_was() {
    let fight = Fight::kept(json_of(&project("tests/format-2/battle.json")));
    assert_eq!(
        items(&fight.view["log"]).len(),
        fight.events().len(),
        "each happened"
    );
    assert_eq!(fight.view["turn"], 2);
    for (called, expected) in [
        ("Roche", "Killed, and replaced by Foy"),
        ("1st Brigade", "Cannot advance"),
        ("Ligne (1) and Ligne (2)", "Counts as 54"),
        ("Ligne (3)", "Rallied"),
        ("Hussars, squadron 4", "Counts as 6"),
        ("Rifles (2)", "Retiring"),
        ("Battery, gun 3", "Lost"),
        ("Dragoons", ""),
    ] {
        assert_eq!(state(fight.row(called)), expected, "{called}");
    }
    assert_eq!(fight.row("Ney, bodyguards")["strength"], json!([0, 1]));
    // Roche, the bodyguard, 20 + 36 of the Ligne, 4 hussars, and a gun under the battle's own rules.
    assert_eq!(fight.points()[0], 5 + 2 + 56 + 6 + 15);
}

#[test]
fn a_reform_of_two_owners_figures_says_so() {
    let said = |second: &str| {
        let list = format!("A: 18 line {{Owner=Bea}}\nB: 18 line {{Owner={second}}}");
        let mut fight = Fight::of(&list);
        let partners = fight.press(&fight.open("A"), "Reform with");
        words(&fight.press(&partners, "B"))
    };
    assert!(said("Dot").contains("belong to Bea and Dot"));
    assert!(!said("Bea").contains("belong to"));
}
