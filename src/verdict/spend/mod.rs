//! What a force's spare points could buy: a short choice of additions and upgrades.

mod upgrades;

use self::upgrades::{Upgrade, upgrades};
use super::kin::{Kin, kin, so_many};
use super::pairing::{Owners, Pairing};
use super::repair::Fix;
use crate::catalogue::{Points, Rank, Rating, Severity};
use crate::guidelines::Breach;
use crate::price::{Priced, price};
use crate::roster::{Change, Entry, General, Kind, Makeup, NewSetting, Roster, Spot, Unit};
use crate::verdict::Force;

const MOST_OFFERS: usize = 8;
/// Of one sort, unless the collection has nothing else.
const MOST_ALIKE: usize = 2;
/// No offer adds or upgrades more units than this.
const MOST_UNITS: u32 = 4;
/// Only so many entries, from the first, are offered upgrades.
const MOST_UPGRADED: usize = 2000;
/// Trying an offer reads the whole list. So many entries may be read, or else so many offers tried.
const ENTRIES_TRIED: usize = 200_000;
const FEWEST_TRIED: usize = 16;

/// Offers of one sort would make a dull choice.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Addition(Kind),
    Upgrade(Upgrade),
}

#[derive(Clone)]
struct Offer {
    sort: Sort,
    /// The unit that it ends with. Offering that twice, or in two numbers, would be no choice.
    unit: Unit,
    fix: Fix,
}

/// Those that leave least over come first. Each leaves the force legal, with no new warning.
/// With a `collection`, they are only its units that are not yet fielded.
pub fn offers(force: &Force, left: Points, collection: Option<&Priced>) -> Vec<Fix> {
    let roster = force.roster();
    let mut candidates = match collection {
        Some(collection) => from_collection(&force.priced, collection),
        None => [
            additions(roster, left),
            commanders(roster),
            upgraded(roster),
        ]
        .concat(),
    };
    candidates.retain(|offer| (1..=left).contains(&offer.fix.points));
    candidates.sort_by_cached_key(|offer| -offer.fix.points);

    let most_alike = collection.map_or(MOST_ALIKE, |_| MOST_OFFERS);
    let mut tries = 0..(ENTRIES_TRIED / roster.entries.len().max(1)).max(FEWEST_TRIED);
    // Each with how many of its sort are better.
    let mut sound: Vec<(usize, Offer)> = Vec::new();
    for mut offer in candidates {
        let alike = || sound.iter().filter(|(_, own)| own.sort == offer.sort);
        let better = alike().count();
        if better == most_alike || alike().any(|(_, own)| own.unit == offer.unit) {
            continue;
        }
        keep_total_right(&mut offer.fix, &force.priced);
        if tries.next().is_some() && does_no_harm(&offer.fix, force) {
            sound.push((better, offer));
        }
    }
    sound.sort_by_cached_key(|(better, _)| *better);
    sound.truncate(MOST_OFFERS);
    sound.sort_by_cached_key(|(_, offer)| -offer.fix.points);
    sound.into_iter().map(|(_, offer)| offer.fix).collect()
}

/// A list that states its own total would otherwise have the wrong one.
fn keep_total_right(fix: &mut Fix, priced: &Priced) {
    if priced.roster.header.stated_total == Some(priced.total) {
        let total = NewSetting::Total(Some(priced.total + fix.points));
        fix.changes.push(Change::Set(total));
    }
}

fn does_no_harm(fix: &Fix, force: &Force) -> bool {
    let after = Force::unmended(fix.apply(force.roster()));
    let is_harmless = |breach: &Breach| match breach.severity {
        Severity::Error => false,
        Severity::Warning => (force.findings.iter()).any(|old| old.breach.rule == breach.rule),
        Severity::Waived => true,
    };
    after.findings.iter().all(|own| is_harmless(&own.breach))
}

fn addition(unit: &Unit, count: u32, what: String, change: Change, roster: &Roster) -> Offer {
    let points = price(unit, &roster.catalogue).each * Points::from(count);
    Offer {
        sort: Sort::Addition(unit.kind()),
        unit: unit.clone(),
        fix: Fix::new(what, points, vec![change]),
    }
}

/// Where a unit of the army's own size would cost too much, the largest that fits is offered.
fn additions(roster: &Roster, left: Points) -> Vec<Offer> {
    let each = |kin: &Kin| price(&kin.unit, &roster.catalogue).each;
    let mut all = kin(roster);
    all.retain(|kin| each(kin) <= left);
    all.sort_by_cached_key(|kin| (kin.like, kin.is_smaller, -each(kin)));
    all.dedup_by_key(|kin| kin.like);
    let mut offers = Vec::new();
    for kin in all {
        let most = if kin.is_smaller { 1 } else { MOST_UNITS };
        for count in 1..=most {
            let what = kin.in_words(count, roster);
            let change = kin.added(count, roster);
            offers.push(addition(&kin.unit, count, what, change, roster));
        }
    }
    offers
}

/// A general for each formation of troops that has none.
fn commanders(roster: &Roster) -> Vec<Offer> {
    let unit = Unit::General(General::alone(Rank::BrigadeGeneral, Rating::Average));
    let makeups = roster.makeups();
    let mut offers = Vec::new();
    for (index, formation) in roster.formations.iter().enumerate() {
        let lacks_one = formation.commander.is_none() && makeups[index] == Makeup::Single;
        if lacks_one && unit.check(&roster.catalogue).is_ok() {
            let general = so_many(1, &unit, &roster.catalogue);
            let what = format!("give {} {general}", formation.name);
            let entry = Box::new(Entry::new(1, unit.clone()));
            let change = Change::Add(entry, Spot::In(Some(index)));
            offers.push(addition(&unit, 1, what, change, roster));
        }
    }
    offers
}

fn upgraded(roster: &Roster) -> Vec<Offer> {
    let each = |unit: &Unit| price(unit, &roster.catalogue).each;
    let mut offers = Vec::new();
    for (index, entry) in roster.entries.iter().enumerate().take(MOST_UPGRADED) {
        for better in upgrades(entry, roster) {
            for count in 1..=entry.count.min(MOST_UNITS) {
                let changed = Entry {
                    count,
                    unit: better.unit.clone(),
                    stated_points: None,
                    ..entry.clone()
                };
                let rest = entry.part(entry.count - count);
                let change = Change::Replace(index, rest.into_iter().chain([changed]).collect());
                let name = roster.refer(index, count);
                let what = format!("{} {name} {}", better.verb, better.ending);
                let points = (each(&better.unit) - each(&entry.unit)) * Points::from(count);
                offers.push(Offer {
                    sort: Sort::Upgrade(better.upgrade),
                    unit: better.unit.clone(),
                    fix: Fix::new(what, points, vec![change]),
                });
            }
        }
    }
    offers
}

/// Each goes with its name, labels and nation, in the army's formation of the same name if it has one.
fn from_collection(army: &Priced, collection: &Priced) -> Vec<Offer> {
    let roster = &army.roster;
    let mut offers = Vec::new();
    for (index, spare) in Pairing::of(army, collection, Owners::Ignored).unfielded() {
        let owned = &collection.roster.entries[index];
        let path = collection.roster.path(owned.formation);
        let mut formations = (0..roster.formations.len()).map(Some);
        let home = formations.find(|&own| roster.path(own) == path).flatten();
        // Allies must not slip into the army's own ranks, where they would need no Ally-General.
        let is_ally = collection.roster.contingent(owned.formation).is_some();
        if is_ally && roster.contingent(home).is_none() {
            continue;
        }
        let nation = collection.roster.traits(owned).spelled_nation();
        let is_foreign = |nation: &&str| {
            let own = roster.nation_in(home);
            own.is_none_or(|own| roster.usual_name_of(own) != roster.usual_name_of(nation))
        };
        for count in 1..=spare.min(MOST_UNITS) {
            let entry = Entry {
                name: owned.name.clone(),
                labels: owned.labels.clone(),
                profile: owned.profile.clone(),
                nation: nation.filter(is_foreign).map(str::to_owned),
                ..Entry::new(count, owned.unit.clone())
            };
            let units = so_many(count, &owned.unit, &roster.catalogue);
            let what = match &owned.name {
                Some(name) => format!("add {name}: {units}"),
                None => format!("add {units}"),
            };
            let change = Change::Add(Box::new(entry), Spot::In(home));
            offers.push(addition(&owned.unit, count, what, change, roster));
        }
    }
    offers
}
