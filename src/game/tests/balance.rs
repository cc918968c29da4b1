//! `balance` against brute force through the ordinary check.

use fastrand::Rng;

use crate::catalogue::Points;
use crate::error::Error;
use crate::fit::tests::whole::{random_army, troops, whole_forces};
use crate::fit::tests::{
    LegalForce, candidates, may_be_fielded, priced, random_list, rounds, rule_sets, taken_from,
};
use crate::game::Ratio;
use crate::game::balance::{Request, balance};
use crate::price::Priced;

type Pair<'a> = [&'a LegalForce; 2];

fn legal_forces(collection: &Priced) -> Vec<LegalForce> {
    let mut forces = candidates(collection);
    forces.retain(|force| may_be_fielded(collection, &force.taken));
    forces
}

fn totals(game: &Pair) -> [Points; 2] {
    game.map(|force| force.merit.total)
}

fn sides_with_every_arm(game: &Pair) -> usize {
    game.iter()
        .filter(|force| force.merit.has_every_arm)
        .count()
}

/// Checks one game against every pair of forces, and says whether there was a fair one.
fn check(collections: &[Priced; 2], request: Request, context: &str) -> bool {
    let ratio = request.ratio;
    let all_forces = if request.whole {
        whole_forces
    } else {
        legal_forces
    };
    let forces = collections.each_ref().map(all_forces);
    let mut games: Vec<Pair> = Vec::new();
    for attacker in &forces[0] {
        games.extend(forces[1].iter().map(|defender| [attacker, defender]));
    }
    let is_fair = |game: &&Pair| ratio.is_fair(totals(game)[0], totals(game)[1]);
    let fair_games: Vec<&Pair> = games.iter().filter(is_fair).collect();
    let chosen = match balance(collections.each_ref(), request) {
        Ok(chosen) => chosen,
        Err(error) => {
            assert!(fair_games.is_empty(), "{context}");
            if request.whole {
                check_nearest(&error, &games, ratio, context);
            }
            return false;
        }
    };
    assert!(chosen.iter().all(|own| own.is_proved), "{context}");
    let taken =
        [0, 1].map(|side| taken_from(&collections[side], &Priced::new(chosen[side].force.clone())));
    // Collections that are fair as they stand go whole, even with generals who are not needed.
    if chosen.iter().all(|own| own.left_out.prices.is_empty()) {
        let totals = collections.each_ref().map(|own| own.total);
        assert!(ratio.is_fair(totals[0], totals[1]), "{context}");
        return true;
    }
    let is_it = |game: &&&Pair| game[0].taken == taken[0] && game[1].taken == taken[1];
    let found = fair_games.iter().find(is_it).expect(context);
    let size = |game: &Pair, side: usize| match request.whole {
        true => troops(&collections[side], &game[side].taken),
        false => game[side].merit.total,
    };
    for other in &fair_games {
        let arms = sides_with_every_arm(other).cmp(&sides_with_every_arm(found));
        let is_larger = (0..2).all(|side| size(other, side) > size(found, side));
        assert!(
            arms.is_lt() || arms.is_eq() && !is_larger,
            "{:?} is better: {context}",
            totals(other)
        );
    }
    true
}

fn check_nearest(error: &Error, games: &[Pair], ratio: Ratio, context: &str) {
    let allows = |tolerance: &u32| {
        let lenient = Ratio {
            tolerance: *tolerance,
            ..ratio
        };
        games
            .iter()
            .any(|game| lenient.is_fair(totals(game)[0], totals(game)[1]))
    };
    if let Some(tolerance) = (0..=100).find(allows) {
        let help = error.diagnostics()[0].help().unwrap();
        assert!(
            help.contains(&format!("a tolerance of {tolerance}%")),
            "{help}: {context}"
        );
    }
}

fn check_games(seed: u64, whole: bool, list: fn(&mut Rng) -> String) {
    let mut random = Rng::with_seed(seed);
    let ratios = [(1, 1, 5), (3, 2, 5), (3, 1, 10), (1, 1, 0), (2, 3, 15)];
    let ratios = ratios
        .map(|(attacker, defender, tolerance)| Ratio::new(attacker, defender, tolerance).unwrap());
    let rule_sets = rule_sets();
    let mut solved = 0;
    for round in 0..rounds(300) {
        let lists = [list(&mut random), list(&mut random)];
        let rule_set = round % rule_sets.len();
        let collections = lists
            .each_ref()
            .map(|text| priced(text, &rule_sets[rule_set]));
        let mut ratio = ratios[round % ratios.len()];
        ratio.or_more = round % 11 == 0;
        let context = format!(
            "{ratio:?} under rules {rule_set} from\n{}\nand\n{}",
            lists[0], lists[1]
        );
        let request = Request {
            ratio,
            points: None,
            whole,
        };
        solved += usize::from(check(&collections, request, &context));
    }
    assert!(
        solved > rounds(60),
        "only {solved} have a game, so the test shows little"
    );
}

#[test]
fn no_fair_game_has_more_arms_or_is_larger() {
    check_games(1806, false, |random| random_list(random, 6));
}

#[test]
fn nor_does_any_game_of_whole_formations() {
    check_games(1808, true, |random| random_army(random, 8));
}
