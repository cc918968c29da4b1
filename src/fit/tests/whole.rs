//! `fit --whole` against brute force.

use fastrand::Rng;

use super::{
    LegalForce, UNITS, candidates, may_be_fielded, one_in, priced, random_list, rounds, rule_sets,
    taken_from,
};
use crate::catalogue::Points;
use crate::fit::{Request, fit};
use crate::price::Priced;
use crate::roster::Roster;

/// A text list of about `most` entries, in divisions and brigades that mostly have commanders.
pub fn random_army(random: &mut Rng, most: usize) -> String {
    let any_unit = |random: &mut Rng| UNITS[random.usize(..UNITS.len())];
    let troops = |random: &mut Rng| UNITS[random.usize(..17)];
    let mut lines = Vec::new();
    let mut indent = "";
    while lines.len() < most {
        let rating = ["poor", "good"][random.usize(..2)];
        let commander = if one_in(random, 5) {
            ""
        } else {
            &format!(" Roche, {rating}")
        };
        match random.u8(..6) {
            0 => lines.push(format!("{indent}X: {}", any_unit(random))),
            1 if indent.is_empty() => lines.push(format!("X: CinC, {rating}")),
            1 => indent = "",
            kind => {
                if kind == 2 {
                    lines.push(format!("Division:{commander}"));
                    indent = "  ";
                }
                lines.push(format!("{indent}Brigade:{commander}"));
                for _ in 0..random.u8(1..=2) {
                    lines.push(format!("{indent}  X: {}", troops(random)));
                }
            }
        }
    }
    lines.join("\n")
}

/// The entries in a formation or any of its parts.
fn members(roster: &Roster, formation: usize) -> Vec<usize> {
    let all = 0..roster.entries.len();
    all.filter(|&index| roster.holds(Some(formation), &roster.entries[index]))
        .collect()
}

/// Whether it keeps every formation whole, and has no general whom it could do without.
fn is_whole(collection: &Priced, taken: &[u32]) -> bool {
    is_whole_but_for(|_| false, collection, taken)
}

/// The same, but the generals that `may_stay` lets through need not be needed.
pub fn is_whole_but_for(
    may_stay: impl Fn(usize) -> bool,
    collection: &Priced,
    taken: &[u32],
) -> bool {
    let roster = &collection.roster;
    let entries = &roster.entries;
    let mut is_bound = vec![false; entries.len()];
    for (index, formation) in roster.formations.iter().enumerate() {
        let members = members(roster, index);
        let mut troops = members.clone();
        troops.retain(|&own| entries[own].is_troops());
        if troops.is_empty() {
            continue;
        }
        let is_fielded = troops.iter().any(|&own| taken[own] > 0);
        let has_parts = members
            .iter()
            .any(|&own| entries[own].formation != Some(index));
        let bound = if has_parts {
            Vec::from_iter(formation.commander)
        } else {
            members.clone()
        };
        for own in bound {
            is_bound[own] = true;
            if taken[own] != entries[own].count * u32::from(is_fielded) {
                return false;
            }
        }
        if !is_fielded && members.iter().any(|&own| taken[own] > 0) {
            return false;
        }
    }
    let is_spare = |index: usize| {
        let entry = &entries[index];
        if is_bound[index] || entry.is_troops() || entry.keep || taken[index] == 0 {
            return false;
        }
        let mut fewer = taken.to_vec();
        fewer[index] -= 1;
        may_be_fielded(collection, &fewer)
    };
    !(0..entries.len()).any(|index| !may_stay(index) && is_spare(index))
}

pub fn troops(collection: &Priced, taken: &[u32]) -> Points {
    let entries = &collection.roster.entries;
    let troops = (0..taken.len()).filter(|&index| entries[index].is_troops());
    let points = |index: usize| collection.prices[index].each * Points::from(taken[index]);
    troops.map(points).sum()
}

pub fn whole_forces(collection: &Priced) -> Vec<LegalForce> {
    let mut forces = candidates(collection);
    forces.retain(|force| {
        is_whole(collection, &force.taken) && may_be_fielded(collection, &force.taken)
    });
    forces
}

#[test]
fn troops_equal_brute_force() {
    let mut random = Rng::with_seed(1807);
    let rule_sets = rule_sets();
    let mut solved = 0;
    for round in 0..rounds(800) {
        let rule_set = round / 2 % rule_sets.len();
        let text = match round % 2 {
            0 => random_list(&mut random, 7),
            _ => random_army(&mut random, 7),
        };
        let mut collection = priced(&text, &rule_sets[rule_set]);
        let points = random.i64(collection.total / 3..=collection.total + 10);
        collection.roster.header.limit = Some(points);
        let context = format!("{points} under rules {rule_set} from\n{text}");

        let forces = whole_forces(&collection);
        let merit =
            |force: &LegalForce| (force.merit.has_every_arm, troops(&collection, &force.taken));
        let seed = (round % 3 == 0).then_some(round as u64);
        let request = Request {
            points,
            seed,
            whole: true,
        };
        let Ok(chosen) = fit(&collection, request) else {
            assert!(forces.is_empty(), "{context}");
            continue;
        };
        assert!(chosen.is_proved, "{context}");
        let taken = taken_from(&collection, &Priced::new(chosen.force));
        let found = forces.iter().find(|force| force.taken == taken);
        assert!(
            found.is_some(),
            "{taken:?} is not whole and legal: {context}"
        );
        assert_eq!(
            found.map(merit),
            forces.iter().map(merit).max(),
            "{context}"
        );
        solved += 1;
    }
    assert!(
        solved > rounds(400),
        "only {solved} have a force, so the test shows little"
    );
}
