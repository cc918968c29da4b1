//! `fit` and `balance` against brute force through the ordinary check.

use std::sync::Arc;

use fastrand::Rng;

use super::{Request, fit};
use crate::base::diagnostic::Source;
use crate::catalogue::{Arm, Catalogue, Points, Severity};
use crate::game::Ratio;
use crate::game::balance::{self, balance};
use crate::guidelines::{Tally, check};
use crate::list::{self, Options};
use crate::price::Priced;

const UNITS: &[&str] = &[
    "24 line",
    "2 x 36 veteran",
    "3 x 12 militia",
    "24 light",
    "18 light, dispersed",
    "2 rifle squads",
    "3 musket squads",
    "24 hussars",
    "2 x 40 dragoons",
    "2 x 6 cossacks",
    "8 x 6 lancers",
    "8 lancers, pickets",
    "1 x 8pdr",
    "3 x 6pdr",
    "2 batteries of 1 x 12pdr, static",
    "2 x 4pdr, horse",
    "1 x battalion gun",
    "CinC, poor",
    "CinC, +3",
    "ally-general, dreadful",
    "cavalry general, 2ic",
    "general of division, +3, 2ic",
    "general of brigade",
    "2 x general of brigade, poor",
    "spare general",
    "cavalry general, 1 bodyguard",
    "special, 7 pts",
    "special, 0 pts",
];

fn rule_sets() -> Vec<Arc<Catalogue>> {
    let house_rules = [
        "rulings.arms_needed = 2",
        "guideline = { ally-general.severity = 'error', brilliant-generals.severity = 'error', cinc.severity = 'off' }",
        "guideline = { cavalry-general.squadrons = 3, division-general = { battalions = 2, batteries = 0 }, foot-guns = { guns = 2, per_battalions = 3 } }",
    ];
    let loaded = house_rules
        .map(|text| Catalogue::with_house_rules(&Source::new(None, text.to_owned())).unwrap());
    [Catalogue::manx(), Catalogue::manx()]
        .into_iter()
        .chain(loaded)
        .collect()
}

fn collection(random: &mut Rng, most: usize, catalogue: &Arc<Catalogue>) -> (Priced, String) {
    let (mut text, mut depth) = (
        if random.u8(..8) == 0 {
            "Waive: foot-guns\n"
        } else {
            ""
        }
        .to_owned(),
        0,
    );
    for _ in 0..random.usize(2..=most) {
        if random.u8(..3) == 0 {
            depth = random.usize(0..=depth);
            if random.u8(..4) > 0 {
                text += &format!(
                    "{}Part{}:\n",
                    "  ".repeat(depth),
                    if random.u8(..3) == 0 { " (allied)" } else { "" }
                );
                depth += 1;
            }
        }
        text += &format!(
            "{}X: {}{}\n",
            "  ".repeat(depth),
            UNITS[random.usize(..UNITS.len())],
            if random.u8(..12) == 0 { ", keep" } else { "" }
        );
    }
    (
        Priced::new(
            list::read(text.as_bytes(), Options::default(), &|_| {
                Ok(catalogue.clone())
            })
            .unwrap(),
        ),
        text,
    )
}

fn is_legal(force: &Priced) -> bool {
    check(force, &Tally::of(&force.roster))
        .iter()
        .all(|breach| breach.severity != Severity::Error)
}

fn arms(force: &Priced) -> [bool; 3] {
    Arm::FIGHTING.map(|arm| {
        force
            .roster
            .entries
            .iter()
            .any(|entry| entry.unit.arm() == arm)
    })
}

/// Every way to take from the collection, with its total and whether it has every arm; highest first.
fn choices(collection: &Priced) -> Vec<(bool, Points, Vec<u32>)> {
    let entries = &collection.roster.entries;
    let all = entries.iter().fold(vec![Vec::new()], |choices, entry| {
        let counts = if entry.keep { entry.count } else { 0 }..=entry.count;
        choices
            .iter()
            .flat_map(|choice| {
                counts
                    .clone()
                    .map(move |count| [choice.clone(), vec![count]].concat())
            })
            .collect()
    });
    let has = |taken: &[u32]| {
        Arm::FIGHTING.map(|arm| {
            entries
                .iter()
                .zip(taken)
                .any(|(entry, &count)| count > 0 && entry.unit.arm() == arm)
        })
    };
    let total = |taken: &[u32]| {
        collection
            .prices
            .iter()
            .zip(taken)
            .map(|(price, &count)| price.each * Points::from(count))
            .sum()
    };
    let mut choices: Vec<_> = all
        .into_iter()
        .filter(|taken| has(taken).contains(&true))
        .map(|taken| (has(&taken) == arms(collection), total(&taken), taken))
        .collect();
    choices.sort_by(|a, b| b.cmp(a));
    choices
}

fn may_be_fielded(collection: &Priced, taken: &[u32]) -> bool {
    let roster = &collection.roster;
    let troops_in = |formation| {
        roster.entries.iter().zip(taken).filter(move |(entry, _)| {
            entry.unit.arm().is_fighting()
                && roster.chain(entry.formation).any(|own| own == formation)
        })
    };
    let is_bereft = |formation| {
        troops_in(formation).count() > 0 && troops_in(formation).all(|(_, &count)| count == 0)
    };
    let mut generals = roster
        .entries
        .iter()
        .zip(taken)
        .filter(|&(entry, &count)| count > 0 && entry.unit.arm() == Arm::Staff);
    !generals.any(|(general, _)| general.formation.is_some_and(is_bereft))
        && is_legal(&Priced::new(roster.rebuilt(|index, entry| {
            entry.part(taken[index]).into_iter().collect()
        })))
}

#[test]
fn totals_equal_brute_force() {
    let (mut random, rule_sets, mut solved) = (Rng::with_seed(1805), rule_sets(), 0);
    for round in 0..3000 {
        let (collection, text) = collection(&mut random, 9, &rule_sets[round % rule_sets.len()]);
        let budget = random.i64(collection.total / 4..=collection.total + 10);
        let best = choices(&collection)
            .into_iter()
            .find(|(_, total, taken)| *total <= budget && may_be_fielded(&collection, taken));
        let seed = (round % 4 == 0).then_some(round as u64);
        let found = fit(
            &collection,
            Request {
                points: budget,
                seed,
            },
        )
        .ok()
        .map(|chosen| {
            let force = Priced::new(chosen.force);
            assert!(
                chosen.is_proved
                    && is_legal(&force)
                    && force.total + chosen.left_out.total == collection.total,
                "{budget} from\n{text}"
            );
            let taken: Vec<u32> = collection
                .roster
                .entries
                .iter()
                .map(|own| {
                    force
                        .roster
                        .entries
                        .iter()
                        .find(|entry| entry.line == own.line)
                        .map_or(0, |entry| entry.count)
                })
                .collect();
            assert!(may_be_fielded(&collection, &taken), "{budget} from\n{text}");
            (arms(&force) == arms(&collection), force.total)
        });
        assert_eq!(
            found,
            best.map(|(every_arm, total, _)| (every_arm, total)),
            "{budget} under rules {} from\n{text}",
            round % rule_sets.len()
        );
        solved += usize::from(found.is_some());
    }
    assert!(
        solved > 2000,
        "most collections have a force, or the test shows little"
    );
}

#[test]
fn balance_finds_a_fair_game_whenever_there_is_one() {
    let (mut random, manx, mut solved) = (Rng::with_seed(1806), Catalogue::manx(), 0);
    for round in 0..300 {
        let sides = [
            collection(&mut random, 6, &manx),
            collection(&mut random, 6, &manx),
        ];
        let (attacker, defender, tolerance) =
            [(1, 1, 5), (3, 2, 5), (3, 1, 10), (1, 1, 0)][round % 4];
        let ratio = Ratio::new(attacker, defender, tolerance).unwrap();
        let totals = sides.each_ref().map(|(side, _)| {
            choices(side)
                .into_iter()
                .filter(|(_, _, taken)| may_be_fielded(side, taken))
                .map(|(_, total, _)| total)
                .collect::<Vec<_>>()
        });
        let fair = || {
            totals[0]
                .iter()
                .flat_map(|&a| totals[1].iter().map(move |&d| (a, d)))
                .filter(|&(a, d)| ratio.is_fair(a, d))
        };
        let game = balance(
            [&sides[0].0, &sides[1].0],
            balance::Request {
                ratio,
                points: None,
            },
        )
        .ok()
        .map(|game| game.map(|chosen| Priced::new(chosen.force)));
        assert_eq!(
            game.is_some(),
            fair().next().is_some(),
            "{ratio} from\n{}\nand\n{}",
            sides[0].1,
            sides[1].1
        );
        let Some([attacker, defender]) = game else {
            continue;
        };
        assert!(
            ratio.is_fair(attacker.total, defender.total)
                && is_legal(&attacker)
                && is_legal(&defender)
        );
        // Only the wish for every arm may keep both sides from being larger.
        if sides
            .iter()
            .all(|(side, _)| arms(side).iter().filter(|&&has| has).count() == 1)
        {
            assert!(
                fair().all(|(a, d)| a <= attacker.total || d <= defender.total),
                "{ratio} from\n{}\nand\n{}",
                sides[0].1,
                sides[1].1
            );
        }
        solved += 1;
    }
    assert!(solved > 100);
}
