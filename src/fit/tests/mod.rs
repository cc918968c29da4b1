//! `fit` against brute force through the ordinary check. The test of `balance` shares the helpers.

pub mod whole;

use std::sync::Arc;

use fastrand::Rng;

use super::{Chosen, Request, fit};
use crate::base::diagnostic::Source;
use crate::catalogue::{Arm, Catalogue, Points};
use crate::guidelines::is_legal;
use crate::list::{self, Options};
use crate::price::Priced;
use crate::roster::Entry;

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

pub fn rule_sets() -> Vec<Arc<Catalogue>> {
    let house_rules = [
        "rulings.arms_needed = 2",
        "guideline = { ally-general.severity = 'error', brilliant-generals.severity = 'error', cinc.severity = 'off' }",
        "guideline = { cavalry-general.squadrons = 3, division-general = { battalions = 2, batteries = 0 }, foot-guns = { guns = 2, per_battalions = 3 } }",
        "share = { artillery.most = 30, infantry.least = 25, veteran.most = 40 }",
    ];
    let loaded = house_rules
        .map(|text| Catalogue::with_house_rules(&Source::new(None, text.to_owned())).unwrap());
    [Catalogue::manx(), Catalogue::manx()]
        .into_iter()
        .chain(loaded)
        .collect()
}

fn one_in(random: &mut Rng, chances: u8) -> bool {
    random.u8(..chances) == 0
}

/// A text list of from 2 to `most` entries, some of them in formations.
pub fn random_list(random: &mut Rng, most: usize) -> String {
    let mut text = String::new();
    if one_in(random, 8) {
        text += "Waive: foot-guns\n";
    }
    let mut depth = 0;
    for _ in 0..random.usize(2..=most) {
        if one_in(random, 3) {
            depth = random.usize(0..=depth);
            if !one_in(random, 4) {
                let allied = if one_in(random, 3) { " (allied)" } else { "" };
                text += &format!("{}Part{allied}:\n", "  ".repeat(depth));
                depth += 1;
            }
        }
        let unit = UNITS[random.usize(..UNITS.len())];
        let keep = if one_in(random, 12) { ", keep" } else { "" };
        text += &format!("{}X: {unit}{keep}\n", "  ".repeat(depth));
    }
    text
}

pub fn priced(text: &str, catalogue: &Arc<Catalogue>) -> Priced {
    let roster = list::read(text.as_bytes(), Options::default(), &|_| {
        Ok(catalogue.clone())
    });
    Priced::new(roster.unwrap())
}

/// The fighting arms that the entries belong to.
pub fn arms<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Vec<Arm> {
    let present: Vec<Arm> = entries.into_iter().map(|entry| entry.unit.arm()).collect();
    let fighting = Arm::FIGHTING.into_iter();
    fighting.filter(|arm| present.contains(arm)).collect()
}

/// What `fit` makes as high as it can. Having every arm of the collection comes before the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    pub has_every_arm: bool,
    pub total: Points,
}

/// One way to take from a collection.
pub struct LegalForce {
    pub merit: Merit,
    /// How many of each entry.
    pub taken: Vec<u32>,
}

/// Every row of `length` values. `choices` gives those that may follow the start of a row.
pub fn combinations<T: Copy>(length: usize, choices: impl Fn(&[T]) -> Vec<T>) -> Vec<Vec<T>> {
    let mut rows = vec![Vec::new()];
    for _ in 0..length {
        for start in std::mem::take(&mut rows) {
            for next in choices(&start) {
                rows.push([&start[..], &[next]].concat());
            }
        }
    }
    rows
}

fn entries_taken<'a>(collection: &'a Priced, taken: &[u32]) -> impl Iterator<Item = &'a Entry> {
    let entries = collection.roster.entries.iter().zip(taken);
    entries.filter_map(|(entry, &count)| (count > 0).then_some(entry))
}

/// Every way to take some troops from the collection, legal or not, with the best first.
pub fn candidates(collection: &Priced) -> Vec<LegalForce> {
    let entries = &collection.roster.entries;
    let counts = |earlier: &[u32]| {
        let entry = &entries[earlier.len()];
        let least = if entry.keep { entry.count } else { 0 };
        Vec::from_iter(least..=entry.count)
    };
    let every_arm = arms(entries);
    let mut candidates = Vec::new();
    for taken in combinations(entries.len(), counts) {
        let arms = arms(entries_taken(collection, &taken));
        if arms.is_empty() {
            continue;
        }
        let prices = collection.prices.iter().zip(&taken);
        let points = prices.map(|(price, &count)| price.each * Points::from(count));
        let merit = Merit {
            has_every_arm: arms == every_arm,
            total: points.sum(),
        };
        candidates.push(LegalForce { merit, taken });
    }
    candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.merit));
    candidates
}

/// Whether the formation has troops, and none of them is taken.
fn loses_all_troops(collection: &Priced, taken: &[u32], formation: usize) -> bool {
    let roster = &collection.roster;
    let is_its_troops =
        |entry: &Entry| entry.unit.arm().is_fighting() && roster.holds(Some(formation), entry);
    roster.entries.iter().any(is_its_troops) && !entries_taken(collection, taken).any(is_its_troops)
}

/// Whether the force is legal, and no general is taken without any of his formation's troops.
pub fn may_be_fielded(collection: &Priced, taken: &[u32]) -> bool {
    let has_idle_general = entries_taken(collection, taken)
        .filter(|entry| entry.unit.arm() == Arm::Staff)
        .filter_map(|general| general.formation)
        .any(|formation| loses_all_troops(collection, taken, formation));
    let force = || Priced::new(collection.roster.with_counts(|index| taken[index]));
    !has_idle_general && is_legal(&force())
}

/// How many of one of the collection's entries the force has.
fn count_in(force: &Priced, entry: &Entry) -> u32 {
    let mut entries = force.roster.entries.iter();
    let same = entries.find(|own| own.line == entry.line);
    same.map_or(0, |own| own.count)
}

/// How many of each of the collection's entries the force has.
pub fn taken_from(collection: &Priced, force: &Priced) -> Vec<u32> {
    let owned = collection.roster.entries.iter();
    owned.map(|entry| count_in(force, entry)).collect()
}

/// Checks that what `fit` chose may be fielded, and says how good it is.
fn checked_merit(collection: &Priced, chosen: Chosen, context: &str) -> Merit {
    let force = Priced::new(chosen.force);
    assert!(chosen.is_proved, "{context}");
    assert!(is_legal(&force), "{context}");
    assert_eq!(
        force.total + chosen.left_out.total,
        collection.total,
        "{context}"
    );
    let owned = &collection.roster.entries;
    let taken = taken_from(collection, &force);
    assert!(may_be_fielded(collection, &taken), "{context}");
    Merit {
        has_every_arm: arms(&force.roster.entries) == arms(owned),
        total: force.total,
    }
}

/// A newcomer's `cargo test` tries only the first quarter of the rounds.
pub fn rounds(all: usize) -> usize {
    let is_thorough = std::env::var_os("MUSTER_THOROUGH").is_some();
    if is_thorough { all } else { all / 4 }
}

#[test]
fn totals_equal_brute_force() {
    let mut random = Rng::with_seed(1805);
    let rule_sets = rule_sets();
    let mut solved = 0;
    for round in 0..rounds(3000) {
        let rule_set = round % rule_sets.len();
        let text = random_list(&mut random, 9);
        let mut collection = priced(&text, &rule_sets[rule_set]);
        let points = random.i64(collection.total / 4..=collection.total + 10);
        collection.roster.header.limit = Some(points);
        let context = format!("{points} under rules {rule_set} from\n{text}");

        let best = candidates(&collection)
            .into_iter()
            .filter(|candidate| candidate.merit.total <= points)
            .find(|candidate| may_be_fielded(&collection, &candidate.taken));
        let seed = (round % 4 == 0).then_some(round as u64);
        let request = Request {
            points,
            seed,
            whole: false,
        };
        let chosen = fit(&collection, request).ok();
        let found = chosen.map(|chosen| checked_merit(&collection, chosen, &context));
        assert_eq!(found, best.map(|best| best.merit), "{context}");
        solved += usize::from(found.is_some());
    }
    assert!(
        solved > rounds(2000),
        "most collections have a force, or the test shows little"
    );
}
