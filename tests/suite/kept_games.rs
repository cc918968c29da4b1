//! What the engine does with a game that the page keeps. `src/page/tests` plays one in a browser.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::support::engine::{Form, Game, beside, live, reply, typed};
use crate::support::{army, items, project, text_of};

fn club_game() -> Game {
    let club = text_of(&project("examples/club.csv"));
    let side = |nation: &str| json!({ "name": "club", "text": club, "rows": [["Nation", nation], ["Painted", "yes"]] });
    let mut game = Game::of([side("France"), side("Britain")]);
    game.kept["terms"]["scenario"] = "open".into();
    game
}

fn adjust(side: &str, piece: &Value, kind: &str, value: impl Into<Value>) -> Value {
    let adjustment = json!({ "kind": kind, "value": value.into() });
    json!({ "kind": "adjust", "side": side, "subject": piece["row"]["subject"], "adjustment": adjustment })
}

fn attackers(game: &Game, place: &str, name: &str) -> Option<Value> {
    let view = game.view();
    let mut pieces = items(&view["sides"][0][place]).iter();
    pieces.find(|piece| piece["row"]["name"] == name).cloned()
}

fn points_of_units(pieces: &Value) -> i64 {
    let rows = items(pieces).iter().map(|piece| &piece["row"]);
    let units = rows.filter(|row| row["subject"]["kind"] == "unit");
    units.map(|row| row["points"].as_i64().unwrap()).sum()
}

#[test]
fn a_side_is_fitted_and_a_collection_is_not_called_illegal() {
    let collection = "Army: My collection\nNey: CinC\nSoult: CinC\nLigne: 3 x 24 line";
    let mut game = Game::of([typed(collection), typed("D: 48 line")]);
    assert!(!game.view().to_string().contains("ot legal"));
    assert_eq!(
        live(collection)["verdict"],
        "A collection: 1 error as one army"
    );
    game.kept["sides"][0]["points"] = 50.into();
    game.take(json!({ "kind": "fit", "side": "attacker" }));
    let view = game.view();
    assert_eq!(
        view["sides"][0]["summary"],
        "48 of 50 points, 2 left. Legal."
    );
    assert_eq!(view["verdict"]["is_good"], true);
    assert_eq!(view["scenarios"][2], json!(["fortified", "3:1 or more"]));
}

#[test]
fn what_is_pinned_stays_and_what_is_sent_home_stays_there() {
    let mut game = club_game();
    game.take(json!({ "kind": "balance" }));
    let piece = |game: &Game, name| attackers(game, "table", name).unwrap();
    game.take(adjust(
        "attacker",
        &piece(&game, "3rd Brigade"),
        "send-home",
        Value::Null,
    ));
    game.take(adjust("attacker", &piece(&game, "Soult"), "pin", true));
    game.kept["sides"][1]["points"] = 300.into();
    assert_eq!(game.view()["sides"][1]["brief"], "633, not legal");
    game.take(json!({ "kind": "amend" }));
    assert_eq!(game.view()["verdict"]["is_good"], true);
    assert!(attackers(&game, "table", "3rd Brigade").is_none());
    assert_eq!(piece(&game, "Soult")["is_pinned"], true);
}

#[test]
fn a_commander_comes_and_goes_with_his_troops() {
    let mut game = club_game();
    game.take(json!({ "kind": "balance" }));
    for brigade in ["Dragoon Brigade", "Light Cavalry Brigade"] {
        assert!(attackers(&game, "table", "La Houssaye").is_some());
        let piece = attackers(&game, "table", brigade).unwrap();
        game.take(adjust("attacker", &piece, "send-home", Value::Null));
    }
    assert!(attackers(&game, "table", "La Houssaye").is_none());
    let piece = attackers(&game, "home", "17e Dragons").unwrap();
    game.take(adjust("attacker", &piece, "field", Value::Null));
    assert!(attackers(&game, "table", "La Houssaye").is_some());
}

#[test]
fn a_game_waits_when_its_collection_changes_and_outlives_it() {
    let mut game = club_game();
    game.take(json!({ "kind": "balance" }));
    let before = game.view();
    let edit = |game: &mut Game, old: &str, new: &str| {
        for list in &mut game.lists {
            list["text"] = list["text"].as_str().unwrap().replace(old, new).into();
        }
    };
    edit(&mut game, "Undercoated", "Nearly done");
    assert_eq!(game.view()["is_waiting"], false);
    edit(&mut game, "Swiss,2,24", "Swiss,2,32");
    assert_eq!(
        game.view()["warnings"],
        json!(["The attacker's collection has changed since its force was chosen."])
    );
    assert_eq!(game.view()["sides"], before["sides"]);
    game.take(json!({ "kind": "amend" }));
    assert_eq!(game.view()["is_waiting"], false);
    assert!(game.view()["changes"].to_string().contains("32 Veteran"));

    let amended = game.view();
    game.lists = [Value::Null, Value::Null];
    game.take(json!({ "kind": "amend" }));
    assert_eq!(game.view()["sides"], amended["sides"]);
}

#[test]
fn amending_keeps_the_umpires_work_when_an_owner_or_the_rules_change() {
    let list = |start: &str, owner: &str| {
        let text = format!("{start}1st Brigade: {{Arrives=3, Owner={owner}}}\n  Ligne: 2 x 24");
        beside("name = 'Ours'", &text)
    };
    let mut game = Game::of([(); 2].map(|()| list("Rules: club.toml\n", "Alen")));
    game.take(json!({ "kind": "balance" }));
    let brigade = |game: &Game| attackers(game, "table", "1st Brigade").unwrap();
    game.take(adjust("attacker", &brigade(&game), "arrives", ""));
    game.take(adjust("attacker", &brigade(&game), "pin", true));

    game.lists = [(); 2].map(|()| list("", "Alan"));
    game.lists[1]["folder"] = json!([]);
    assert!(
        game.view()["warnings"]
            .to_string()
            .contains("cannot be read")
    );
    game.take(json!({ "kind": "amend" }));
    assert_eq!(brigade(&game)["arrives"], Value::Null);
    assert_eq!(brigade(&game)["is_pinned"], true);
}

#[test]
fn a_player_cannot_delete_units_that_he_cannot_see() {
    let text =
        "For player: Bea\n1st Division:\n  Ligne: 24 {Player=Alan}\n  2nd Brigade:\n    Léger: 36";
    let can_delete = |at: usize| {
        items(&Form::new(text, "formation", at).shown()["thens"]).contains(&json!("delete"))
    };
    assert_eq!([0, 1].map(can_delete), [false, true]);
}

#[test]
fn a_player_sees_and_changes_only_his_own_command() {
    let text = "For player: Bea\n1st Brigade: {Player=Alan}\n  A: 24 line\n2nd Brigade: {Player=Bea}\n  B: 36 line\n";
    let shown = live(text);
    assert_eq!(shown["points"], "36 points, in a side of 60 points");
    let [_, unit] = items(&shown["army"]["rows"]) else {
        panic!("{shown}");
    };
    let changed = Form::new(text, "unit", unit["subject"]["at"].clone())
        .with("Figures", "48")
        .saved();
    assert_eq!(
        live(&changed)["points"],
        "48 points, in a side of 72 points"
    );
}

fn random_step(view: &Value, random: &mut Rng) -> Value {
    let index = random.usize(..2);
    let side = ["attacker", "defender"][index];
    let mut any = |place: &str| random.choice(items(&view["sides"][index][place])).cloned();
    let (fielded, at_home, command) =
        (any("table").unwrap(), any("home"), any("commands").unwrap());
    let count = json!(random.bool().then_some(1));
    match (random.u8(..9), at_home) {
        (0, _) => json!({ "kind": "amend" }),
        (1, _) => {
            json!({ "kind": "share", "side": side, "players": random.choice(["Alan, Bea", "3", "Dot"]) })
        }
        (2, _) => adjust(side, &fielded, "give-to", command["player"].clone()),
        (3, _) => adjust(side, &fielded, "pin", random.bool()),
        (4, _) => adjust(side, &fielded, "arrives", ["", "3"][random.usize(..2)]),
        (5 | 6, Some(piece)) => adjust(side, &piece, "field", count),
        _ => adjust(side, &fielded, "send-home", count),
    }
}

#[test]
fn through_any_steps_no_unit_is_lost_and_the_commands_add_up() {
    let mut random = Rng::with_seed(1813);
    let mut game = club_game();
    game.take(json!({ "kind": "balance" }));
    for side in ["attacker", "defender"] {
        game.take(json!({ "kind": "share", "side": side, "players": "2" }));
    }
    let mut view = game.view();
    let mut taken = 0;
    for _ in 0..60 {
        let step = random_step(&view, &mut random);
        let reply = reply(game.asking(step.clone()), &[]);
        if reply["refusal"].is_object() {
            continue;
        }
        taken += 1;
        game.kept = reply["answer"]["game"].clone();
        view = game.view();
        assert!(step["kind"] != "amend" || view["verdict"]["is_good"] == true);
        for (side, owned) in items(&view["sides"]).iter().zip([921, 633]) {
            let fielded = army(side["text"].as_str().unwrap()).total();
            assert_eq!(points_of_units(&side["table"]), fielded, "{step}");
            assert_eq!(points_of_units(&side["home"]), owned - fielded, "{step}");
            let lists = items(&side["commands"])
                .iter()
                .filter_map(|own| own["text"].as_str());
            assert_eq!(
                lists.map(|text| army(text).total()).sum::<i64>(),
                fielded,
                "{step}"
            );
        }
    }
    assert!(taken > 45, "only {taken} steps were taken");
}
