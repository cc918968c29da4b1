//! Battles that are played by random taps.

use std::collections::BTreeMap;

use fastrand::Rng;
use proptest::prelude::*;
use serde_json::Value;

use crate::support::fight::{Fight, state, taps, text, words};
use crate::support::rosters::{CLASSES, roster};
use crate::support::{Desk, army, items, report, seeded};

const RATINGS: [&str; 5] = ["dreadful", "poor", "average", "good", "brilliant"];

/// Every name is its own, and says what it is.
fn division(random: &mut Rng) -> String {
    let mut rating = || RATINGS[random.usize(..5)];
    let mut list = format!(
        "Army: Test\nChief: CinC, {}, 2 ADCs, 1 bodyguard\nSpare: spare general\n",
        rating()
    );
    let generals = [rating(), rating()];
    for (brigade, rating) in ["A", "B"].into_iter().zip(generals) {
        list +=
            &format!("Brigade {brigade}:\n  \"Leader {brigade}\": general of brigade, {rating}\n");
        for name in ["a", "b", "c", "d", "e"].iter().take(random.usize(3..=5)) {
            let (figures, class) = (random.u32(8..=36), CLASSES[random.usize(..CLASSES.len())]);
            list += &format!("  \"Foot {brigade}{name}\": {figures} {class}\n");
        }
    }
    list + "Hussars: 3 x 8 light cavalry\nRifles: 2 rifle squads\nBattery: 2 x 8pdr\n"
}

fn owed(fight: &Fight) -> Option<Value> {
    let mut tests = items(&fight.view["tests"]).iter();
    tests.find(|own| own["is_owed"] == true).cloned()
}

/// Any button of a test that is due, or else of any row.
fn any_tap(fight: &Fight, random: &mut Rng) -> Option<Value> {
    let row = &fight.rows()[random.usize(..fight.rows().len())];
    let mut panel = owed(fight).unwrap_or_else(|| fight.panel(&row["target"]));
    loop {
        let mut all = taps(&panel);
        // There are so many numbers that the other buttons would seldom be tried.
        if random.u8(..3) > 0 && all.iter().any(|own| !text(&own["label"]).starts_with('−')) {
            all.retain(|own| !text(&own["label"]).starts_with('−'));
        }
        let tap = random.choice(all)?;
        if tap["does"]["kind"] != "open" {
            return Some(tap);
        }
        panel = fight.panel(&tap["does"]["what"]);
    }
}

/// Each state that it goes through, from the first.
fn played(list: &str, random: &mut Rng, count: usize) -> Vec<Fight> {
    let mut all = vec![Fight::of(list)];
    for _ in 0..count {
        let mut fight = Fight::kept(all[all.len() - 1].kept.clone());
        match any_tap(&fight, random) {
            Some(tap) if random.u8(..10) > 0 => drop(fight.take(&tap, random.u32(..))),
            _ => fight.next_turn(),
        }
        all.push(fight);
    }
    all
}

fn strength(row: &Value) -> [u64; 2] {
    [0, 1].map(|at| row["strength"][at].as_u64().unwrap_or(0))
}

fn counts_as(row: &Value) -> u64 {
    let size = state(row).split_once("Counts as ");
    size.map_or(strength(row)[1], |(_, size)| size.parse().unwrap())
}

fn row_of(fight: &Fight, piece: &Value) -> Value {
    let is_it = |row: &&Value| row["target"]["kind"] == "piece" && row["target"]["at"] == *piece;
    fight.rows().iter().find(is_it).unwrap().clone()
}

/// A brigade's lost, fresh and rating, as a player would count them from the rows.
fn counted(fight: &Fight, brigade: &str) -> (usize, usize, String) {
    let is_its_own = |row: &&Value| text(&row["called"]).starts_with(&format!("Foot {brigade}"));
    let battalions = || fight.rows().iter().filter(is_its_own);
    let lost = battalions().filter(|row| {
        ["Routing", "Retiring", "Lost"]
            .iter()
            .any(|own| state(row).starts_with(own))
    });
    let is_fresh =
        |row: &&Value| state(row).is_empty() && 4 * strength(row)[0] >= 3 * strength(row)[1];
    let holder = |post: &str| {
        let is_replaced = state(fight.row("Spare")) == format!("In place of {post}");
        let himself = (!state(fight.row(post)).starts_with("Killed")).then(|| fight.row(post));
        himself.or(is_replaced.then(|| fight.row("Spare")))
    };
    let leader = holder(&format!("Leader {brigade}")).or(holder("Chief"));
    let rating = leader.map_or("0", |row| {
        text(&row["about"]).split(['(', ')']).nth(1).unwrap()
    });
    (
        lost.count(),
        battalions().filter(is_fresh).count(),
        rating.to_owned(),
    )
}

/// Averaging dice that come to this.
fn dice_for(total: u64, count: usize) -> String {
    let count = count as u64;
    let faces = (0..count).map(|at| (total / count + u64::from(at < total % count)).to_string());
    Vec::from_iter(faces).join(",")
}

/// `earlier` is each state up to the throw.
fn check_morale(desk: &Desk, earlier: &[Fight], after: &Fight, event: &Value) {
    let before = &earlier[earlier.len() - 1];
    let test = owed(before).unwrap();
    let brigade = &text(&test["title"])[8..9];
    // Since the loss there can only have been new turns, and the player's own counts.
    let is_since = |own: &&Value| own["kind"] == "turn" || own["kind"] == "fresh";
    let since = Vec::from_iter(before.events().iter().rev().take_while(is_since));
    let (lost, mut fresh, rating) = counted(&earlier[earlier.len() - 1 - since.len()], brigade);
    if let Some(count) = since.iter().find_map(|own| own["count"].as_u64()) {
        fresh = count as usize;
    }
    let dice = dice_for(event["total"].as_u64().unwrap_or(3 * lost as u64), lost);
    let numbers = format!("--lost {lost} --fresh {fresh} --rating {rating} --dice {dice}");
    let aid = desk.json(&format!("play brigade-morale {numbers}"));
    let score = format!(": {} or less |", aid["highest_passing_total"]);
    assert!(words(&test).contains(&score), "{numbers}: {test}");
    let has_failed = state(after.row(&format!("Brigade {brigade}"))) == "Cannot advance";
    assert_eq!(has_failed, aid["result"] == "fail", "{numbers}");
}

fn check_risk(desk: &Desk, before: &Fight, after: &Fight, event: &Value) {
    let dice = Vec::from_iter(items(&event["dice"]).iter().map(Value::to_string)).join(",");
    let general = row_of(before, &event["general"]);
    let is_dead = state(&row_of(after, &event["general"])) == "Killed";
    if event["kind"] == "officer" {
        let aid = desk.json(&format!("play officer-loss --dice {dice}"));
        return assert_eq!(is_dead, aid["result"] == "general");
    }
    let is_chief = general["name"] == "Chief" || state(&general) == "In place of Chief";
    let staff =
        |part: &str| strength(before.row(&format!("Chief, {part}")))[0] * u64::from(is_chief);
    let spares = u64::from(is_chief && state(before.row("Spare")).is_empty());
    let group = format!(
        "--bodyguards {} --adcs {}",
        staff("bodyguards"),
        staff("ADCs") + spares
    );
    let aid = desk.json(&format!(
        "play staff-fire --hits {} {group} --dice {dice}",
        event["hits"]
    ));
    assert_eq!(is_dead, aid["result"] == "general hit");
}

/// False unless battalions or squadrons were reformed.
fn check_reform(desk: &Desk, before: &Fight, after: &Fight, event: &Value) -> bool {
    let parents = Vec::from_iter(
        items(&event["pieces"])
            .iter()
            .map(|own| row_of(before, own)),
    );
    let figures = || parents.iter().map(|row| strength(row)[0]);
    let first = row_of(after, &event["pieces"][0]);
    let class = |row: &Value| text(&row["about"]).to_lowercase().replace(' ', "-");
    let is_foot = text(&first["called"]).starts_with("Foot");
    let aid = if is_foot {
        let parents = parents
            .iter()
            .map(|row| format!("{}:{}", strength(row)[0], class(row)));
        let aid = desk.json(&format!(
            "play reform-infantry {}",
            Vec::from_iter(parents).join(" ")
        ));
        assert_eq!(aid["class"], class(&first));
        aid
    } else if text(&first["called"]).starts_with("Rifles") {
        return false;
    } else if event["kind"] == "reform" {
        let parts = Vec::from_iter(figures().map(|own| own.to_string())).join(" ");
        desk.json(&format!("play reform-cavalry --merge {parts}"))["squadrons"][0].take()
    } else {
        let size = if parents.len() == 1 {
            counts_as(&parents[0])
        } else {
            8
        };
        let all: u64 = figures().sum();
        desk.json(&format!(
            "play reform-cavalry --figures {all} --squadron {size}"
        ))["squadrons"][0]
            .take()
    };
    assert_eq!(
        [strength(&first)[0], counts_as(&first)].map(Value::from),
        [aid["figures"].clone(), aid["counts_as"].clone()]
    );
    true
}

#[test]
fn every_test_and_reform_agrees_with_the_command_line() {
    let desk = Desk::new();
    let mut checked: BTreeMap<String, u32> = BTreeMap::new();
    for seed in 0..u64::from(seeded(32).cases) {
        let mut random = Rng::with_seed(seed);
        let states = played(&division(&mut random), &mut random, 60);
        for (place, after) in states.iter().enumerate().skip(1) {
            let before = &states[place - 1];
            let event = after.events().last().unwrap();
            match text(&event["kind"]) {
                "morale" => check_morale(&desk, &states[..place], after, event),
                "officer" | "fire" => check_risk(&desk, before, after, event),
                "reform" | "walkabout" if check_reform(&desk, before, after, event) => {}
                _ => continue,
            }
            *checked.entry(text(&event["kind"]).to_owned()).or_default() += 1;
        }
    }
    assert_eq!(checked.len(), 5, "{checked:?}");
}

/// The figures, guns and generals that the rows show, and then those that Carry on gives or names.
fn counts_before_and_after(fight: &Fight) -> [BTreeMap<String, u64>; 2] {
    let mut shown: BTreeMap<String, u64> = BTreeMap::new();
    for row in fight.rows().iter().filter(|row| strength(row)[0] > 0) {
        let unit = text(&row["called"])
            .trim_end_matches(text(&row["name"]))
            .trim_end_matches(", ");
        let unit = if unit.is_empty() {
            text(&row["name"])
        } else {
            unit
        };
        let count = if unit == "Battery" {
            1
        } else {
            strength(row)[0]
        };
        *shown
            .entry(unit.split(" (").next().unwrap().to_owned())
            .or_default() += count;
    }
    shown.remove("Chief");

    let mut listed: BTreeMap<String, u64> = BTreeMap::new();
    let mut add = |name: &Value, count: u64| {
        *listed
            .entry(text(name).split(" (").next().unwrap().to_owned())
            .or_default() += count;
    };
    for entry in items(&report(&army(&fight.survivors().unwrap()))["entries"]) {
        let unit = &entry["unit"];
        let each = match text(&unit["kind"]) {
            "general" => continue,
            "squad" => 6,
            "artillery" => unit["guns"][0]["count"].as_u64().unwrap(),
            _ => unit["figures"].as_u64().unwrap(),
        };
        add(&entry["name"], each * entry["count"].as_u64().unwrap());
    }
    for section in items(&fight.carry_on()["sections"]) {
        if let Some(figures) =
            text(&section["lines"][0]).strip_prefix("Too few to field, and left out: ")
        {
            add(
                &section["heading"],
                figures.split(' ').next().unwrap().parse().unwrap(),
            );
        }
    }
    [shown, listed]
}

#[test]
fn the_survivors_read_back_at_the_strengths_shown() {
    for seed in 100..100 + u64::from(seeded(32).cases) {
        let mut random = Rng::with_seed(seed);
        for fight in played(&division(&mut random), &mut random, 60)
            .iter()
            .step_by(10)
        {
            let [shown, listed] = counts_before_and_after(fight);
            assert_eq!(shown, listed, "{}", fight.kept);
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn undoing_every_event_restores_the_start(list in roster(3, 2), seed: u64) {
        let states = played(&list, &mut Rng::with_seed(seed), 20);
        let total = army(&list).total();
        prop_assert_eq!(states[0].points(), [0, total]);
        prop_assert_eq!(army(&states[0].survivors().unwrap()).total(), total);
        let mut fight = Fight::kept(states[states.len() - 1].kept.clone());
        if let Some(survivors) = fight.survivors() {
            prop_assert_eq!(army(&survivors).guesses().len(), 0);
        }
        for earlier in states.iter().rev().skip(1) {
            // A tap that did nothing is no step to undo.
            fight.record(serde_json::json!({ "kind": "turn", "turn": 1 }));
            let left = fight.view["before_last"].as_u64().unwrap() as usize;
            fight = fight.with_events(&fight.events()[..left]);
            prop_assert_eq!(&fight.view, &earlier.view);
        }
        prop_assert!(fight.events().is_empty());
    }
}
