//! `balance` against brute force through the ordinary check.

use fastrand::Rng;

use super::Ratio;
use super::balance::{Request, balance};
use crate::catalogue::{Catalogue, Points};
use crate::fit::tests::{arms, candidates, is_legal, may_be_fielded, priced, random_list};
use crate::price::Priced;

fn legal_totals(collection: &Priced) -> Vec<Points> {
    candidates(collection)
        .into_iter()
        .filter(|candidate| may_be_fielded(collection, &candidate.taken))
        .map(|candidate| candidate.merit.total)
        .collect()
}

/// The attacker's and the defender's totals in every fair game.
fn fair_games(collections: &[Priced; 2], ratio: Ratio) -> Vec<[Points; 2]> {
    let [attackers, defenders] = collections.each_ref().map(legal_totals);
    let mut games = Vec::new();
    for &attacker in &attackers {
        for &defender in &defenders {
            if ratio.is_fair(attacker, defender) {
                games.push([attacker, defender]);
            }
        }
    }
    games
}

#[test]
fn balance_finds_a_fair_game_whenever_there_is_one() {
    let mut random = Rng::with_seed(1806);
    let ratios = [
        Ratio::new(1, 1, 5),
        Ratio::new(3, 2, 5),
        Ratio::new(3, 1, 10),
        Ratio::new(1, 1, 0),
    ];
    let ratios = ratios.map(Option::unwrap);
    let mut solved = 0;
    for round in 0..300 {
        let lists = [random_list(&mut random, 6), random_list(&mut random, 6)];
        let collections = lists
            .each_ref()
            .map(|text| priced(text, &Catalogue::manx()));
        let ratio = ratios[round % ratios.len()];
        let context = format!("{ratio} from\n{}\nand\n{}", lists[0], lists[1]);

        let fair_games = fair_games(&collections, ratio);
        let game = balance(
            collections.each_ref(),
            Request {
                ratio,
                points: None,
            },
        );
        assert_eq!(game.is_ok(), !fair_games.is_empty(), "{context}");
        let Ok(game) = game else {
            continue;
        };
        let [attacker, defender] = game.map(|chosen| Priced::new(chosen.force));
        assert!(ratio.is_fair(attacker.total, defender.total));
        assert!(is_legal(&attacker) && is_legal(&defender));
        // A larger game may be passed over because it lacks an arm, but not if each side has only one.
        let has_one_arm = |side: &Priced| arms(&side.roster.entries).len() == 1;
        if collections.iter().all(has_one_arm) {
            for [attacking, defending] in fair_games {
                let is_larger = attacking > attacker.total && defending > defender.total;
                assert!(!is_larger, "{context}");
            }
        }
        solved += 1;
    }
    assert!(solved > 100);
}
