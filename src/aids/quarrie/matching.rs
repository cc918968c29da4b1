//! Matching an entry of a list to a profile, by its nation, name and type.

use super::lookup::{find_among, stems};
use super::{DATA, Profile};
use crate::base::diagnostic::Problem;
use crate::catalogue::{Catalogue, Grade, Quality, Weapon};
use crate::roster::{Artillery, Entry, Roster, Unit};

/// For a fighting unit: its own `profile`, or else the one clear match for it.
pub fn profile_of(entry: &Entry, roster: &Roster) -> Result<Option<Profile>, Problem> {
    let catalogue = &roster.catalogue;
    let arm = entry.unit.arm();
    let has_table = |nation: &&str| Profile::serving(nation).next().is_some();
    let nation = roster.known_nation_of(entry).filter(has_table);
    let is_of_arm = |profile: &Profile| profile.arm == arm;
    if let Some(name) = &entry.profile {
        return find_among(name, nation, catalogue, is_of_arm).map(Some);
    }
    let Some((nation, troops)) = nation.zip(troops(&entry.unit, catalogue)) else {
        return Ok(None);
    };
    let mut by_name = Vec::new();
    let mut usual = Vec::new();
    for profile in Profile::serving(nation).filter(is_of_arm) {
        if profile.row.named.iter().any(|own| own == troops) {
            by_name.push(profile);
        }
        if profile.row.usual.iter().any(|own| own == troops) {
            usual.push(profile);
        }
    }
    let matches = telling_names(entry, roster)
        .into_iter()
        .map(|name| best_named(name, &by_name))
        .find(|best| !best.is_empty())
        .unwrap_or(usual);
    Ok(match matches[..] {
        [only] => Some(only),
        _ => None,
    })
}

/// The entry's own name, then the headings above it that speak of the Guard, nearest first.
/// A heading can say which Guard a battalion is, but not that it is Highland or KGL.
fn telling_names<'a>(entry: &'a Entry, roster: &'a Roster) -> Vec<&'a str> {
    let mut names = Vec::from_iter(entry.name.as_deref());
    for heading in roster.path(entry.formation).into_iter().rev() {
        let words = stems(heading);
        if words.iter().any(|word| is_guard(word, &roster.catalogue)) {
            names.push(heading);
        }
    }
    names
}

fn is_guard(word: &str, catalogue: &Catalogue) -> bool {
    let meaning = catalogue.vocabulary.meaning(word);
    let class = meaning.and_then(|meaning| meaning.class);
    class.is_some_and(|class| catalogue.infantry.classes[class].grade == Some(Grade::Guard))
}

/// The profiles whose `names` match the most words of this name.
fn best_named(name: &str, profiles: &[Profile]) -> Vec<Profile> {
    let words = stems(name);
    let score = |profile: &Profile| words_matched(&words, &profile.row.names);
    let Some(best) = profiles.iter().filter_map(score).max() else {
        return Vec::new();
    };
    let is_best = |profile: &Profile| score(profile) == Some(best);
    profiles.iter().copied().filter(is_best).collect()
}

/// Against "hussar, kgl + hussar", the words of "1st KGL Hussars" score 2.
fn words_matched(words: &[String], names: &str) -> Option<usize> {
    names
        .split(',')
        .filter_map(|name| name.split('+').map(|part| length_in(words, part)).sum())
        .max()
}

/// How many words a phrase has, if they stand together in `words`.
fn length_in(words: &[String], phrase: &str) -> Option<usize> {
    let phrase = stems(phrase);
    let is_found = !phrase.is_empty() && words.windows(phrase.len()).any(|run| run == phrase);
    is_found.then_some(phrase.len())
}

/// What `data/aids/quarrie.toml` calls this sort of unit. Cavalry goes by the key of its type.
fn troops<'a>(unit: &Unit, catalogue: &'a Catalogue) -> Option<&'a str> {
    Some(match unit {
        Unit::Battalion(unit) => match (catalogue.infantry.classes[unit.class].grade, unit.light) {
            (Some(Grade::Guard), None) => "guard",
            (Some(Grade::Guard), Some(_)) => "guard-light-infantry",
            (Some(Grade::Militia), _) => "militia",
            (_, Some(weapon)) => light_troops(weapon),
            (_, None) => "line",
        },
        Unit::Squad(unit) => light_troops(unit.weapon),
        Unit::Cavalry(unit) => catalogue.cavalry.types.key(unit.kind),
        Unit::Artillery(unit) => artillery_troops(unit, catalogue),
        Unit::General(_) | Unit::Special(_) => return None,
    })
}

fn light_troops(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Rifle => "rifles",
        Weapon::Musket => "light",
    }
}

/// A mixed battery goes by its commonest gun, or by the first of those that tie.
fn artillery_troops(unit: &Artillery, catalogue: &Catalogue) -> &'static str {
    let commonest = unit.guns.iter().rev().max_by_key(|(_, count)| *count);
    let gun = commonest.map(|&(gun, _)| catalogue.artillery.guns.key(gun));
    let is_among = |keys: &[String]| keys.iter().any(|key| Some(key.as_str()) == gun);
    match unit.quality {
        Quality::Guard if unit.horse => "guard-horse-guns",
        Quality::Guard if is_among(&DATA.heavy_guns) => "guard-heavy-guns",
        Quality::Guard => "guard-guns",
        _ if unit.horse => "horse-guns",
        _ if is_among(&DATA.heavy_guns) => "heavy-guns",
        _ if is_among(&DATA.light_guns) => "light-guns",
        _ => "medium-guns",
    }
}
