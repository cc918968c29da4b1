//! `fit`, `balance` and priced repairs. Their totals meet brute force in the library's own tests.

use muster_roll::{Arm, Army, Format, Ratio, Rules, Severity};
use proptest::prelude::*;

use crate::lists::{Mix, collection};
use crate::rosters::roster;
use crate::support::{Desk, army, army_under, rules, seeded};

const FRENCH: &str = "examples/french-collection.txt";
const BRITISH: &str = "examples/british-collection.txt";

#[test]
fn a_third_of_a_collection_keeps_its_mix() {
    for (mix, seed) in [Mix::Organised, Mix::Jumbled, Mix::Even]
        .into_iter()
        .flat_map(|mix| (0..6).map(move |seed| (mix, seed)))
    {
        let collection = army(&collection(300, mix, seed));
        let force = collection
            .fit(collection.total() / 3, (seed > 3).then_some(seed))
            .unwrap()
            .army()
            .clone();
        assert!(
            force.is_legal()
                && collection.total() / 3 - force.total() <= i64::from(mix == Mix::Even)
        );
        for arm in [Arm::Staff, Arm::Infantry, Arm::Cavalry, Arm::Artillery] {
            let per_mille = |army: &Army| army.points(arm) * 1000 / army.total();
            assert!(
                (per_mille(&force) - per_mille(&collection)).abs() <= 50,
                "{arm:?} with seed {seed}: {} for {}",
                per_mille(&force),
                per_mille(&collection)
            );
        }
    }
}

#[test]
fn a_force_is_mostly_whole_formations() {
    let collection = army(&collection(300, Mix::Organised, 1));
    let force = collection
        .fit(collection.total() / 3, None)
        .unwrap()
        .army()
        .clone();
    let divisions = |army: &Army| {
        army.entries()
            .filter_map(|entry| entry.formation().first().map(ToString::to_string))
            .collect::<std::collections::BTreeSet<_>>()
            .len()
    };
    assert!(
        divisions(&force) * 2 <= divisions(&collection),
        "{} of {}",
        divisions(&force),
        divisions(&collection)
    );
}

#[test]
fn a_seed_gives_another_force_of_the_same_total_every_time() {
    for (list, points) in [
        (Desk::new().get(FRENCH), 700),
        ("A: 24 line\nB: 24 line\nC: 24 line".to_owned(), 50),
    ] {
        let collection = army(&list);
        let force = |seed| {
            collection
                .fit(points, seed)
                .map(|force| {
                    (
                        force.army().total(),
                        force.army().write(Format::Text).unwrap(),
                    )
                })
                .unwrap()
        };
        for seed in 0..8 {
            assert_eq!(force(Some(seed)), force(Some(seed)));
            assert!(
                force(Some(seed)).0 == force(None).0 && force(Some(seed)).1 != force(None).1,
                "seed {seed}"
            );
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
        assert!(
            run.code == 1
                && error["code"] == "no-solution"
                && error["message"].as_str().unwrap().contains(cause),
            "{error}"
        );
    }
}

#[test]
fn fit_and_balance_write_lists_that_pass() {
    let desk = Desk::new();
    let fitted = desk
        .run(&format!(
            "fit {BRITISH} --points 401 -o force.txt --format json"
        ))
        .json();
    let left: i64 = fitted["left_out"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["points"].as_i64().unwrap())
        .sum();
    assert_eq!(left + 401, army(&desk.get(BRITISH)).total());
    let saved = army(&desk.get("force.txt"));
    assert!(
        saved.is_legal()
            && (saved.total(), saved.limit()) == (401, Some(401))
            && saved
                .entries()
                .any(|entry| entry.name() == Some("Sir John Moore"))
    );

    let game = desk
        .run(&format!(
            "balance {FRENCH} {BRITISH} --scenario open --points 600 -o game --format json"
        ))
        .json();
    assert_eq!(
        [&game["attacker"]["total"], &game["defender"]["total"]],
        [900, 600]
    );
    assert_eq!(
        desk.run("compare game/attacker.txt game/defender.txt --scenario open")
            .code,
        0
    );
    std::fs::remove_file(desk.path("game/attacker.txt")).unwrap();
    assert_eq!(
        desk.run(&format!("balance {FRENCH} {BRITISH} -o game"))
            .code,
        2
    );
    assert!(
        !desk.path("game/attacker.txt").exists(),
        "both files are written, or neither"
    );
}

#[test]
fn both_sides_step_down_when_they_must() {
    // 48 is too far from both 36 and 60. Only 24 against 24 will do.
    let [attacker, defender] = army("A: 2 x 24 line")
        .balance(
            &army("B: 24 line\nC: 36 line"),
            Ratio::new(1, 1, 5).unwrap(),
            None,
        )
        .unwrap();
    assert_eq!((attacker.army().total(), defender.army().total()), (24, 24));
    assert!(
        army("A: 24 line")
            .balance(&army("B: 36 line"), Ratio::new(1, 1, 5).unwrap(), None)
            .is_err()
    );
}

fn offers(list: &str, rule: &str) -> Vec<(String, i64)> {
    army(list)
        .findings()
        .find(|finding| finding.rule() == rule)
        .unwrap()
        .fixes()
        .map(|fix| (fix.action().to_owned(), fix.points()))
        .collect()
}

#[test]
fn repairs_are_the_cheapest() {
    let expected = [
        ("add a General of Division, from 4 points (Dreadful)", 4),
        ("drop B (line 2), saving 8 points", -8),
    ];
    assert_eq!(
        offers("A: 9 x 24 line\nB: 12 militia", "division-general"),
        expected.map(|(action, points)| (action.to_owned(), points))
    );
    assert_eq!(
        offers("A: 2 x 24 hussars\nDragoons: 5 x 8", "cavalry-general")[1],
        ("declare Dragoons (line 2) as 4 x 10, free".to_owned(), 0)
    );
    // Losing the line battalion would save less, but would leave the squads unsupported.
    assert_eq!(
        offers(
            "Limit: 60\nA: 12 line\nB: 2 rifle squads\nC: 36 veteran light, keep",
            "points-limit"
        )[0]
        .1,
        -16
    );
    let unfair = Desk::new()
        .put("a.txt", "A: 36 line\nB: 24 line\nC: 12 line")
        .put("d.txt", "A: 48 line")
        .run("compare a.txt d.txt --format json")
        .json();
    assert_eq!(unfair["fixes"][0]["points"], -24);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_repair_clears_its_finding_at_its_price(list in roster(4, 5), strict: bool) {
        let house = "guideline = { ally-general.severity = 'error', brilliant-generals.severity = 'error', horse-guns = { guns = 2, per_squadrons = 3 } }";
        let army = army_under(&list.to_string(), &if strict { rules(house) } else { Rules::manx() });
        let count = |army: &Army, rule: &str| army.findings().filter(|finding| finding.rule() == rule).count();
        for finding in army.findings().filter(|finding| finding.severity() == Severity::Error) {
            prop_assert!(finding.fixes().count() > 0, "{}", finding.message());
            for fix in finding.fixes() {
                let mended = fix.apply();
                prop_assert_eq!(mended.total() - army.total(), fix.points(), "{}", fix.action());
                prop_assert!(count(&mended, finding.rule()) < count(&army, finding.rule()), "{} after {}", finding.message(), fix.action());
            }
        }
    }
}

#[test]
fn contingents_that_cannot_be_led_stay_in_the_box() {
    let list: String = (0..200)
        .map(|number| {
            format!(
                "Brigade No. {number}: allied\n  Foot: {} line\nOwn: 24 line\n",
                12 + number % 40
            )
        })
        .collect();
    let chosen = army_under(
        &list,
        &rules(
            "guideline = { ally-general.severity = 'error', division-general.severity = 'off' }",
        ),
    )
    .fit(1000, None)
    .unwrap();
    assert!(chosen.is_proved() && chosen.army().total() == 41 * 24);
}

#[test]
fn many_contingents_each_keep_their_general() {
    let troops = |number: usize| {
        format!(
            "  A: 2 x {} line\n  B: 24 hussars\n  C: {} x 8pdr\n",
            18 + number % 20,
            2 + number % 4
        )
    };
    let list: String = (0..90)
        .map(|number| {
            format!(
                "Brigade No. {number}: allied, Roche, good\n{}",
                troops(number)
            )
        })
        .collect();
    let collection = army_under(
        &format!("Murat: cavalry general\n{list}"),
        &rules("guideline.ally-general.severity = 'error'"),
    );
    let chosen = collection.fit(collection.total() / 3, None).unwrap();
    assert!(chosen.army().is_legal() && chosen.army().total() == collection.total() / 3);
}
