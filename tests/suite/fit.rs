//! `muster fit`. Its totals are checked against brute force in `src/fit/tests.rs`.

use std::collections::BTreeSet;

use muster_roll::{Army, Format};

use crate::support::collections::{Mix, collection};
use crate::support::{ARMS, BRITISH, Desk, FRENCH, army, army_under, items, rules};

fn fitted(collection: &Army, points: i64, seed: Option<u64>) -> Army {
    collection.fit(points, seed).unwrap().army().clone()
}

#[test]
fn a_third_of_a_collection_keeps_its_mix() {
    for mix in [Mix::Organised, Mix::Jumbled, Mix::Even] {
        for seed in 0..6 {
            let collection = army(&collection(300, mix, seed));
            let budget = collection.total() / 3;
            let force = fitted(&collection, budget, (seed > 3).then_some(seed));
            assert!(force.is_legal());
            // Even prices cannot meet an odd budget.
            assert!(budget - force.total() <= i64::from(mix == Mix::Even));
            for arm in ARMS {
                let per_mille = |army: &Army| army.points(arm) * 1000 / army.total();
                let taken = per_mille(&force);
                let owned = per_mille(&collection);
                assert!(
                    (taken - owned).abs() <= 50,
                    "{arm:?} with seed {seed}: {taken} for {owned}"
                );
            }
        }
    }
}

fn count_divisions(army: &Army) -> usize {
    let names = army
        .entries()
        .filter_map(|entry| entry.formation().first().map(ToString::to_string));
    names.collect::<BTreeSet<_>>().len()
}

#[test]
fn a_force_is_mostly_whole_formations() {
    let collection = army(&collection(300, Mix::Organised, 1));
    let force = fitted(&collection, collection.total() / 3, None);
    let taken = count_divisions(&force);
    let owned = count_divisions(&collection);
    assert!(taken * 2 <= owned, "{taken} of {owned}");
}

#[test]
fn a_seed_gives_another_force_of_the_same_total_every_time() {
    let text = |force: &Army| force.write(Format::Text).unwrap();
    for (list, points) in [
        (Desk::new().get(FRENCH), 700),
        ("A: 24 line\nB: 24 line\nC: 24 line".to_owned(), 50),
    ] {
        let collection = army(&list);
        for seed in 0..8 {
            let usual = fitted(&collection, points, None);
            let seeded = fitted(&collection, points, Some(seed));
            let again = fitted(&collection, points, Some(seed));
            assert_eq!(seeded.total(), again.total());
            assert_eq!(text(&seeded), text(&again));
            assert_eq!(seeded.total(), usual.total(), "seed {seed}");
            assert_ne!(text(&seeded), text(&usual), "seed {seed}");
        }
    }
}

#[test]
fn no_solution_says_what_stands_in_the_way() {
    let cases = [
        ("A: 36 veteran", "the cheapest legal force costs 42"),
        ("A: 12 line\nB: CinC, keep", "50 of them marked `keep`"),
        ("A: CinC", "no troops"),
        ("A: 8 lancers, pickets, keep", "breaks `pickets`"),
        ("A: 2 rifle squads\nB: spare general", "`skirmish-squads`"),
    ];
    for (list, cause) in cases {
        let run = Desk::new().pipe("fit - --points 40 --format json", list);
        let error = &run.json()["errors"][0];
        assert_eq!(run.code, 1, "{error}");
        assert_eq!(error["code"], "no-solution", "{error}");
        assert!(
            error["message"].as_str().unwrap().contains(cause),
            "{error}"
        );
    }
}

#[test]
fn fit_writes_a_list_that_passes() {
    let desk = Desk::new();
    let report = desk.json(&format!("fit {BRITISH} --points 401 -o force.txt"));
    let left_out: i64 = items(&report["left_out"])
        .iter()
        .map(|entry| entry["points"].as_i64().unwrap())
        .sum();
    assert_eq!(left_out + 401, army(&desk.get(BRITISH)).total());
    let saved = army(&desk.get("force.txt"));
    assert!(saved.is_legal());
    assert_eq!(saved.total(), 401);
    assert_eq!(saved.limit(), Some(401));
    assert!(
        saved
            .entries()
            .any(|entry| entry.name() == Some("Sir John Moore"))
    );
}

#[test]
fn contingents_that_cannot_be_led_stay_in_the_box() {
    let mut list = String::new();
    for number in 0..200 {
        let figures = 12 + number % 40;
        list += &format!("Brigade No. {number}: allied\n  Foot: {figures} line\nOwn: 24 line\n");
    }
    let rules =
        rules("guideline = { ally-general.severity = 'error', division-general.severity = 'off' }");
    let chosen = army_under(&list, &rules).fit(1000, None).unwrap();
    assert!(chosen.is_proved());
    assert_eq!(chosen.army().total(), 41 * 24);
}

#[test]
fn many_contingents_each_keep_their_general() {
    let mut list = "Murat: cavalry general\n".to_owned();
    for number in 0..90 {
        let figures = 18 + number % 20;
        let guns = 2 + number % 4;
        list += &format!("Brigade No. {number}: allied, Roche, good\n");
        list += &format!("  A: 2 x {figures} line\n  B: 24 hussars\n  C: {guns} x 8pdr\n");
    }
    let collection = army_under(&list, &rules("guideline.ally-general.severity = 'error'"));
    let force = fitted(&collection, collection.total() / 3, None);
    assert!(force.is_legal());
    assert_eq!(force.total(), collection.total() / 3);
}

#[test]
fn a_force_says_which_formations_it_breaks_up() {
    let list = "Soult: CinC\n1st Brigade: Ney, good\n  Ligne: 3 x 24\n2nd Brigade:\n  Ligne: 36";
    let desk = Desk::with("a.txt", list);
    let note =
        "this force breaks up 1st Brigade; to prevent that, ask for whole formations (--whole)";
    assert_eq!(
        desk.json("fit a.txt --points 48")["notes"][0]["message"],
        note
    );
    let whole = desk.json("fit a.txt --points 80 --whole");
    assert_eq!(whole["total"], 36);
    // Soult would fit, but nothing needs him.
    assert_eq!(
        desk.json("fit a.txt --points 500 --whole")["total"],
        9 + 72 + 36
    );
    let too_few = desk.run("fit a.txt --points 30 --whole");
    assert!(too_few.code == 1 && too_few.err.contains("allow at least 36 points"));
}
