//! Every printed cell of the Manx tables, typed from the rules and not from `data/`; then sizes
//! that the tables lack, whole armies, and what must hold of any price.

use muster_roll::{Arm, Army};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::rosters::{CAVALRY, CLASSES, GUNS, entry, roster};
use crate::support::{ARMS, Desk, army, army_under, broken, read, report, rules, seeded, total};

const BATTALION_SIZES: [i64; 14] = [12, 16, 18, 20, 24, 27, 30, 32, 36, 40, 42, 48, 54, 60];

const CAVALRY_SIZES: [i64; 10] = [40, 32, 24, 18, 10, 9, 8, 6, 5, 4];

#[test]
fn battalions() {
    let classes = [
        (
            "guard",
            [18, 24, 27, 30, 36, 41, 45, 48, 54, 60, 63, 72, 81, 90],
        ),
        (
            "elite",
            [16, 22, 24, 27, 32, 36, 40, 43, 48, 54, 56, 64, 72, 80],
        ),
        (
            "veteran",
            [14, 19, 21, 23, 28, 32, 35, 37, 42, 46, 49, 56, 63, 70],
        ),
        (
            "British 1st class",
            [13, 18, 20, 22, 26, 30, 33, 35, 39, 44, 46, 53, 59, 66],
        ),
        (
            "1st class",
            [12, 16, 18, 20, 24, 27, 30, 32, 36, 40, 42, 48, 54, 60],
        ),
        (
            "2nd class",
            [10, 13, 15, 17, 20, 23, 25, 27, 30, 33, 35, 40, 45, 50],
        ),
        (
            "militia",
            [8, 11, 12, 13, 16, 18, 20, 22, 24, 27, 28, 32, 36, 40],
        ),
    ];
    let extras = [
        ("infantry", [0; 14]),
        ("rifles", [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 18, 20]),
        (
            "light, muskets",
            [2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 7, 8, 9, 10],
        ),
    ];
    for (class, costs) in classes {
        for (kind, extra) in extras {
            for (column, size) in BATTALION_SIZES.into_iter().enumerate() {
                assert_eq!(
                    total(&format!("X: {size} {class} {kind}")),
                    costs[column] + extra[column],
                    "{size} {class} {kind}"
                );
            }
        }
    }
}

#[test]
fn squads() {
    for (weapon, [normal, elite, cornet]) in [("rifle", [8, 10, 2]), ("musket", [7, 9, 1])] {
        assert_eq!(total(&format!("X: {weapon} squad")), normal);
        assert_eq!(total(&format!("X: elite {weapon} squad")), elite);
        assert_eq!(
            total(&format!("X: elite {weapon} squad, cornet")),
            elite + cornet
        );
    }
}

#[test]
fn cavalry() {
    let base = [60, 48, 36, 27, 17, 14, 13, 10, 9, 8];
    let rows: [(&[&str], _); 7] = [
        (
            &["guard cuirassiers"],
            [40, 32, 24, 18, 12, 11, 10, 8, 7, 6],
        ),
        (
            &["guard heavy cavalry", "guard lancers"],
            [34, 26, 20, 15, 10, 9, 8, 6, 5, 4],
        ),
        (&["cuirassiers"], [27, 21, 16, 12, 9, 8, 7, 5, 4, 3]),
        (
            &[
                "guard light cavalry",
                "elite dragoons",
                "elite line lancers",
            ],
            [17, 13, 10, 8, 7, 6, 5, 4, 3, 2],
        ),
        (
            &["dragoons", "line lancers", "elite light cavalry"],
            [14, 10, 8, 6, 5, 5, 4, 3, 2, 1],
        ),
        (
            &["light cavalry", "cossacks", "militia heavy cavalry"],
            [0; 10],
        ),
        (
            &["militia light cavalry"],
            [-10, -8, -6, -4, -4, -4, -3, -2, -2, -1],
        ),
    ];
    for (kinds, extra) in rows {
        for kind in kinds {
            for (column, size) in CAVALRY_SIZES.into_iter().enumerate() {
                assert_eq!(
                    total(&format!("X: {size} {kind}")),
                    base[column] + extra[column],
                    "{size} {kind}"
                );
            }
        }
    }
    assert_eq!(total("X: 8 cossacks, pickets"), 13 + 8);
}

#[test]
fn guns() {
    let guns = [
        ("24pdr", 18),
        ("12pdr", 18),
        ("licorne", 15),
        ("10\" howitzer", 15),
        ("9pdr", 12),
        ("8pdr", 12),
        ("5.5\" howitzer", 12),
        ("heavy 6pdr", 10),
        ("heavy 4pdr", 10),
        ("light 6pdr", 12),
        ("light 4pdr", 12),
        ("battalion gun", 9),
    ];
    for (gun, cost) in guns {
        for (quality, extra) in [("militia", -2), ("line", 0), ("elite", 2), ("guard", 4)] {
            let one = cost + extra;
            for (draft, each) in [
                ("limbered", one + 4),
                ("oxen", one + 2),
                ("static", one),
                ("redoubt", 3 * one),
            ] {
                let price = |count: i64| total(&format!("X: {count} x {gun}, {quality}, {draft}"));
                assert_eq!(price(2), 2 * each, "{gun} {quality} {draft}");
                let reduction = if gun == "battalion gun" { 0 } else { 6 };
                assert_eq!(price(3), 3 * each - reduction, "{gun} {quality} {draft}");
            }
        }
    }
    assert_eq!(total("X: 2 x 8pdr + 1 x battalion gun"), 16 + 16 + 13 - 6);
}

#[test]
fn staff() {
    let ranks = [
        ("CinC", [20, 25, 50, 75, 150]),
        ("ally-general", [12, 15, 35, 55, 95]),
        ("cavalry general", [8, 10, 15, 18, 25]),
        ("general of division", [4, 6, 9, 12, 18]),
        ("general of brigade", [2, 3, 5, 9, 15]),
    ];
    let ratings = [
        ("dreadful", "-1"),
        ("poor", "+0"),
        ("average", "+1"),
        ("good", "+2"),
        ("brilliant", "+3"),
    ];
    for (rank, costs) in ranks {
        for ((word, number), cost) in ratings.into_iter().zip(costs) {
            assert_eq!(total(&format!("X: {rank}, {word}")), cost, "{rank} {word}");
            assert_eq!(
                total(&format!("X: {rank}, {number}")),
                cost,
                "{rank} {number}"
            );
        }
    }
    assert_eq!(total("X: spare general"), 7);
    assert_eq!(total("X: cavalry staff officer"), 8);
    assert_eq!(total("X: CinC, 3 ADCs, 2 bodyguards"), 50 + 6 + 4);
}

#[test]
fn what_the_tables_give_besides_prices() {
    let tables = Desk::new().json("catalogue");
    let radii = [
        ("cinc", 18),
        ("ally-general", 15),
        ("cavalry-general", 15),
        ("division-general", 12),
        ("brigade-general", 12),
        ("spare-general", 12),
        ("cavalry-staff-officer", 0),
    ];
    for (rank, radius) in radii {
        assert_eq!(tables["staff"]["rank"][rank]["radius"], radius);
    }
    for (quality, morale, to_hit) in [
        ("militia", 1, -1),
        ("line", 3, 0),
        ("elite", 5, 1),
        ("guard", 5, 2),
    ] {
        let crew = &tables["artillery"]["quality"][quality];
        assert_eq!(crew["morale"], morale);
        assert_eq!(crew["to_hit"], to_hit);
    }
    for (gun, fire) in [
        ("24pdr", "alternate"),
        ("heavy-6pdr", "once"),
        ("heavy-4pdr", "once"),
        ("light-6pdr", "twice"),
        ("light-4pdr", "twice"),
    ] {
        assert_eq!(tables["artillery"]["gun"][gun]["fire"], fire);
    }
}

#[test]
fn sizes_with_no_column() {
    let next = rules("rulings.odd_sizes = 'next-size'");
    let refuse = rules("rulings.odd_sizes = 'refuse'");
    // Interpolated, then as the next size up.
    let cases = [
        ("14 veteran", 17, 19),      // 14 + 5 × 2/4 = 16.5
        ("22 elite rifles", 37, 40), // 34 + 6 × 2/4
        ("8 militia", 5, 8),         // 8 × 8/12 = 5.3
        ("72 guard", 108, 108),      // 90 × 72/60
        ("7 cuirassiers", 18, 20),   // 15 + 5 × 1/2
        ("12 hussars", 20, 27),      // 17 + 10 × 2/8 = 19.5
        ("80 dragoons", 148, 148),   // 74 × 2
    ];
    for (unit, interpolated, next_size) in cases {
        let list = format!("X: {unit}");
        assert_eq!(total(&list), interpolated, "{unit}");
        assert_eq!(report(&army(&list))["entries"][0]["derived"], true);
        assert_eq!(army_under(&list, &next).total(), next_size, "{unit}");
        assert!(Army::read(&list, &refuse).is_err(), "{unit}");
    }
    assert_eq!(army_under("X: 24 veteran", &refuse).total(), 28);
    for unit in [
        "7 veteran",
        "73 veteran",
        "3 figures, hussars",
        "81 hussars",
    ] {
        assert!(read(format!("X: {unit}")).is_err(), "{unit}");
    }
}

#[test]
fn a_regiment_that_states_no_squadrons() {
    for (figures, squadrons) in [
        (10, 1),
        (12, 2),
        (18, 3),
        (20, 2),
        (22, 3),
        (24, 4),
        (32, 4),
        (40, 5),
        (48, 8),
        (60, 6),
        (75, 8),
    ] {
        assert_eq!(
            report(&army(&format!("X: {figures} hussars")))["counts"]["squadrons"],
            squadrons,
            "{figures}"
        );
    }
}

#[test]
fn whole_armies() {
    let advance_guard = army(include_str!("../cases/armies/advance-guard.txt"));
    assert_eq!(advance_guard.total(), 379);
    assert_eq!(ARMS.map(|arm| advance_guard.points(arm)), [61, 180, 60, 78]);
    assert!(broken(&advance_guard).is_empty());

    let ridge = army(include_str!("../cases/armies/ridge-defence.txt"));
    assert_eq!(ridge.total(), 499);
    assert_eq!(ARMS.map(|arm| ridge.points(arm)), [108, 226, 17, 148]);
    assert!(broken(&ridge).is_empty());

    let raiders = army(include_str!("../cases/armies/raiders.txt"));
    assert_eq!(raiders.total(), 364);
    assert_eq!(ARMS.map(|arm| raiders.points(arm)), [8, 72, 180, 104]);
    let mut rules = broken(&raiders);
    rules.sort_unstable();
    assert_eq!(
        rules,
        [
            "adcs",
            "bodyguards",
            "cavalry-general",
            "cavalry-regiments",
            "cinc",
            "foot-guns",
            "skirmish-squads"
        ]
    );
}

#[test]
fn a_bigger_unit_is_never_cheaper() {
    let mut units = Vec::new();
    for class in CLASSES {
        for kind in ["infantry", "light", "rifles"] {
            units.push((8..=72, format!("{class} {kind}")));
        }
    }
    for kind in CAVALRY {
        units.push((4..=80, format!("{kind} cavalry")));
    }
    for gun in GUNS {
        units.push((1..=8, format!("x {gun}, militia, static")));
    }
    for (sizes, unit) in units {
        let list: String = sizes.map(|size| format!("X: {size} {unit}\n")).collect();
        for ruling in ["interpolate", "next-size"] {
            let army = army_under(&list, &rules(&format!("rulings.odd_sizes = '{ruling}'")));
            let prices = army.entries().map(|entry| entry.points());
            assert!(prices.is_sorted(), "{unit} under {ruling}");
        }
    }
}

/// Some entries, and the same in another order.
fn two_orders() -> impl Strategy<Value = (Vec<Value>, Vec<Value>)> {
    let entries = vec(entry(4), 1..10);
    entries.prop_flat_map(|entries| (Just(entries.clone()), Just(entries).prop_shuffle()))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn working_and_arms_add_up(list in roster(4, 4)) {
        let army = army(&list);
        for entry in army.entries() {
            let each: i64 = entry.working().map(|(_, points)| points).sum();
            prop_assert_eq!(each * i64::from(entry.count()), entry.points());
        }
        let arms: i64 = ARMS.iter().map(|&arm| army.points(arm)).sum();
        prop_assert_eq!(arms + army.points(Arm::Special), army.total());
    }

    #[test]
    fn order_does_not_matter((entries, shuffled) in two_orders()) {
        let first = army(&json!({ "unit": entries }).to_string());
        let second = army(&json!({ "unit": shuffled }).to_string());
        prop_assert_eq!(first.total(), second.total());
        prop_assert_eq!(broken(&first), broken(&second));
    }
}
