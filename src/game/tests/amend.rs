//! Amending a game, against every pair of legal forces.

use fastrand::Rng;

use crate::catalogue::Points;
use crate::fit::tests::whole::{is_whole_but_for, random_army};
use crate::fit::tests::{candidates, may_be_fielded, priced, random_list, rounds, rule_sets};
use crate::game::Ratio;
use crate::game::balance::{Request, amend};
use crate::game::stock::{Offer, Place, Stock};
use crate::price::Priced;

/// A collection, with about two thirds of its units in the earlier game.
fn offer(collection: Priced, random: &mut Rng) -> Offer {
    let stock = Stock::all_in(Place::Spare, collection.roster).recut(|_, entry, _| {
        let fielded = if random.bool() {
            entry.count
        } else {
            random.u32(..=entry.count)
        };
        let parts = [
            (fielded, Place::Table),
            (entry.count - fielded, Place::Spare),
        ]
        .into_iter();
        parts
            .filter_map(|(count, place)| Some((entry.part(count)?, place)))
            .collect()
    });
    stock.offer(&[])
}

/// The points that are kept, and the total.
fn worth(offer: &Offer, taken: &[u32]) -> (Points, Points) {
    let points = |index: usize| offer.collection.prices[index].each * Points::from(taken[index]);
    let kept = (0..taken.len()).filter(|&index| offer.was_fielded[index]);
    (kept.map(points).sum(), (0..taken.len()).map(points).sum())
}

fn forces(offer: &Offer, whole: bool) -> Vec<Vec<u32>> {
    let collection = &offer.collection;
    let roster = &collection.roster;
    // A general who was in the game may stay, unless his formation has no troops.
    let may_stay = |index: usize| {
        let formation = roster.entries[index].formation;
        offer.was_fielded[index]
            && formation
                .is_none_or(|own| roster.contents(own).iter().any(|entry| entry.is_troops()))
    };
    let all = candidates(collection).into_iter().map(|force| force.taken);
    let all = all.filter(|taken| !whole || is_whole_but_for(may_stay, collection, taken));
    all.filter(|taken| may_be_fielded(collection, taken))
        .collect()
}

fn check_games(seed: u64, whole: bool, list: fn(&mut Rng) -> String) {
    let mut random = Rng::with_seed(seed);
    let ratios = [(1, 1, 5), (3, 2, 5), (3, 1, 10), (1, 1, 0), (2, 3, 15)];
    let rule_sets = rule_sets();
    let mut solved = 0;
    for round in 0..rounds(300) {
        let lists = [list(&mut random), list(&mut random)];
        let rules = &rule_sets[round % rule_sets.len()];
        let offers = lists
            .each_ref()
            .map(|text| offer(priced(text, rules), &mut random));
        let (attacker, defender, tolerance) = ratios[round % ratios.len()];
        let mut ratio = Ratio::new(attacker, defender, tolerance).unwrap();
        ratio.or_more = round % 11 == 0;
        let context = format!(
            "round {round}, {ratio:?} from\n{}\nand\n{}",
            lists[0], lists[1]
        );

        let forces = offers.each_ref().map(|own| forces(own, whole));
        let merit = |[one, other]: [(Points, Points); 2]| {
            ratio
                .is_fair(one.1, other.1)
                .then_some((one.0 + other.0, -one.1 - other.1))
        };
        let worths = [0, 1]
            .map(|side| Vec::from_iter(forces[side].iter().map(|own| worth(&offers[side], own))));
        let games = worths[0]
            .iter()
            .flat_map(|&one| worths[1].iter().map(move |&other| [one, other]));
        let best = games.filter_map(merit).max();
        let request = Request {
            ratio,
            points: None,
            whole,
        };
        let found = amend(offers.each_ref(), request).ok().map(|chosen| {
            for side in [0, 1] {
                assert!(chosen[side].is_proved, "{context}");
                assert!(forces[side].contains(&chosen[side].taken), "{context}");
            }
            merit([0, 1].map(|side| worth(&offers[side], &chosen[side].taken))).expect(&context)
        });
        assert_eq!(found, best, "{context}");
        solved += usize::from(found.is_some());
    }
    assert!(
        solved > rounds(60),
        "only {solved} have a game, so the test shows little"
    );
}

#[test]
fn no_fair_game_keeps_more_or_then_adds_less() {
    check_games(1810, false, |random| random_list(random, 6));
}

#[test]
fn nor_does_any_game_of_whole_formations() {
    check_games(1811, true, |random| random_army(random, 7));
}
