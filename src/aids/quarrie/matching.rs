//! Finding a profile: by its name, or from a unit's nation, name and type.

use super::{FACTORS, Profile};
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::{cite, series, suggest};
use crate::base::keyword::Keyword;
use crate::base::text::fold;
use crate::catalogue::{Catalogue, Grade, Quality, Weapon};
use crate::roster::{Entry, Roster, Unit};

/// Folded and in the singular.
fn words(text: &str) -> Vec<String> {
    let singular = |word: &str| {
        word.strip_suffix('s')
            .filter(|stem| !stem.ends_with('s'))
            .unwrap_or(word)
            .to_owned()
    };
    fold(text)
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(singular)
        .collect()
}

fn serves(profile: &Profile, nation: &str) -> bool {
    profile.table.serves.iter().any(|own| own == nation)
}

/// "French", "france" and "Confed" are all nations.
fn nation_named(word: &str, catalogue: &Catalogue) -> Option<&'static str> {
    let vocabulary = &catalogue.vocabulary;
    let known = vocabulary
        .meaning(word)
        .and_then(|meaning| meaning.nation)
        .map(|nation| vocabulary.nation_name(nation));
    let mut served = FACTORS
        .table
        .iter()
        .flat_map(|table| &table.serves)
        .map(String::as_str);
    served.find(|&nation| known == Some(nation) || word.len() > 4 && fold(nation).starts_with(word))
}

pub fn of_nation(nation: Option<&str>, catalogue: &Catalogue) -> Result<Vec<Profile>, Problem> {
    let Some(nation) = nation else {
        return Ok(Profile::all().collect());
    };
    let unknown = || {
        Code::Usage
            .nowhere(format!("there is no table for {}", cite(nation)))
            .help(suggest(
                nation,
                FACTORS.table.iter().map(|table| table.serves[0].as_str()),
            ))
    };
    let nation = words(nation)
        .iter()
        .find_map(|word| nation_named(word, catalogue))
        .ok_or_else(unknown)?;
    Ok(Profile::all()
        .filter(|profile| serves(profile, nation))
        .collect())
}

/// The profile with a name such as "French Old Guard" or "Prussia Jager cavalry".
pub fn find(name: &str, catalogue: &Catalogue) -> Result<Profile, Problem> {
    find_among(name, None, catalogue, |_| true)
}

fn find_among(
    name: &str,
    usual_nation: Option<&str>,
    catalogue: &Catalogue,
    is_possible: impl Fn(&Profile) -> bool,
) -> Result<Profile, Problem> {
    let (nations, rest): (Vec<String>, Vec<String>) = words(name)
        .into_iter()
        .partition(|word| nation_named(word, catalogue).is_some());
    let nation = nations
        .first()
        .and_then(|word| nation_named(word, catalogue))
        .or(usual_nation);
    let candidates: Vec<Profile> = Profile::all()
        .filter(|profile| {
            is_possible(profile) && nation.is_none_or(|nation| serves(profile, nation))
        })
        .collect();
    // "Guard Grenadiers" is the row printed "Guard Gren", and "Light" is "Fusilier / Light".
    let is_named = |profile: &&Profile| {
        let asked: Vec<&String> = rest
            .iter()
            .filter(|word| *word != profile.arm.id())
            .collect();
        let is_spelt = |kind: &str| {
            words(kind).len() == asked.len()
                && words(kind).iter().zip(&asked).all(|(own, word)| {
                    own == *word || own.len() > 2 && word.starts_with(own) && asked.len() > 1
                })
        };
        is_spelt(&profile.row.kind) || profile.row.kind.split('/').any(is_spelt)
    };
    match candidates.iter().filter(is_named).collect::<Vec<_>>()[..] {
        [only] => Ok(*only),
        [] => {
            let candidates = if candidates.is_empty() {
                Profile::all().filter(is_possible).collect()
            } else {
                candidates
            };
            let distance = |profile: &Profile| {
                strsim::osa_distance(&rest.join(" "), &words(&profile.row.kind).join(" "))
            };
            let near = candidates
                .iter()
                .min_by_key(|profile| distance(profile))
                .filter(|profile| distance(profile) <= 3);
            let help = near.map_or(
                "`muster quarrie profiles` lists them all".to_owned(),
                |near| format!("did you mean `{}`?", near.name()),
            );
            Err(Code::UnknownWord
                .nowhere(format!("there is no profile {}", cite(name)))
                .help(help))
        }
        ref several => {
            let help = format!(
                "write {}",
                series(
                    several.iter().take(4).map(|profile| cite(&profile.name())),
                    "or"
                )
            );
            Err(Code::Ambiguous
                .nowhere(format!("{} could be more than one profile", cite(name)))
                .help(help))
        }
    }
}

/// A unit as `data/aids/quarrie.toml` classes it. Cavalry goes by the key of its type.
fn troops<'a>(unit: &Unit, catalogue: &'a Catalogue) -> &'a str {
    let skirmishers = |weapon| {
        if weapon == Weapon::Rifle {
            "rifles"
        } else {
            "light"
        }
    };
    match unit {
        Unit::Battalion(unit) => match (catalogue.infantry.classes[unit.class].grade, unit.light) {
            (Some(Grade::Guard), None) => "guard",
            (Some(Grade::Guard), Some(_)) => "guard-light-infantry",
            (Some(Grade::Militia), _) => "militia",
            (_, light) => light.map_or("line", skirmishers),
        },
        Unit::Squad(unit) => skirmishers(unit.weapon),
        Unit::Cavalry(unit) => catalogue.cavalry.types.key(unit.kind),
        Unit::Artillery(unit) => {
            let main = unit
                .guns
                .iter()
                .rev()
                .max_by_key(|(_, count)| *count)
                .map(|&(gun, _)| catalogue.artillery.guns.key(gun));
            let is_among = |keys: &[String]| keys.iter().any(|key| Some(key.as_str()) == main);
            match (
                unit.quality == Quality::Guard,
                unit.horse,
                is_among(&FACTORS.heavy_guns),
            ) {
                (true, true, _) => "guard-horse-guns",
                (true, false, true) => "guard-heavy-guns",
                (true, false, false) => "guard-guns",
                (false, true, _) => "horse-guns",
                (false, false, true) => "heavy-guns",
                (false, false, false) if is_among(&FACTORS.light_guns) => "light-guns",
                (false, false, false) => "medium-guns",
            }
        }
        Unit::General(_) | Unit::Special(_) => "",
    }
}

/// An entry's own `profile`, or else the one clear match for it.
pub fn profile_of(entry: &Entry, roster: &Roster) -> Result<Option<Profile>, Problem> {
    let (catalogue, nation, arm) = (
        &roster.catalogue,
        roster.known_nation_of(entry),
        entry.unit.arm(),
    );
    if let Some(name) = &entry.profile {
        let has_table = |nation: &&str| Profile::all().any(|profile| serves(&profile, nation));
        return find_among(name, nation.filter(has_table), catalogue, |profile| {
            profile.arm == arm || !arm.is_fighting()
        })
        .map(Some);
    }
    let troops = troops(&entry.unit, catalogue);
    let candidates: Vec<Profile> = Profile::all()
        .filter(|profile| {
            profile.arm == arm && nation.is_some_and(|nation| serves(profile, nation))
        })
        .collect();
    let is_for = |list: &[String]| list.iter().any(|own| own == troops);
    // The rows whose names take up most of this one.
    let best_named = |name: &str| {
        let name = words(name);
        let length = |phrase: &str| {
            phrase
                .split('+')
                .map(words)
                .map(|part| {
                    name.windows(part.len().max(1))
                        .any(|window| window == part)
                        .then_some(part.len())
                })
                .sum::<Option<usize>>()
        };
        let scored: Vec<_> = candidates
            .iter()
            .filter(|profile| is_for(&profile.row.named))
            .filter_map(|profile| {
                Some((
                    profile.row.names.split(',').filter_map(length).max()?,
                    *profile,
                ))
            })
            .collect();
        let most = scored.iter().map(|(score, _)| *score).max();
        Some(
            scored
                .into_iter()
                .filter(|(score, _)| Some(*score) == most)
                .map(|(_, profile)| profile)
                .collect::<Vec<_>>(),
        )
        .filter(|best| !best.is_empty())
    };
    // A heading can say which Guard it is. It cannot say that a battalion is Highland or KGL.
    let is_guard = |word: &str| {
        catalogue
            .vocabulary
            .meaning(word)
            .and_then(|meaning| meaning.class)
            .is_some_and(|class| catalogue.infantry.classes[class].grade == Some(Grade::Guard))
    };
    let by_heading = || {
        roster
            .path(entry.formation)
            .into_iter()
            .rev()
            .filter(|name| words(name).iter().any(|word| is_guard(word)))
            .find_map(best_named)
    };
    let usual = || {
        candidates
            .iter()
            .filter(|profile| is_for(&profile.row.usual))
            .copied()
            .collect()
    };
    let matches = best_named(entry.name.as_deref().unwrap_or_default())
        .or_else(by_heading)
        .unwrap_or_else(usual);
    Ok(matches.first().copied().filter(|_| matches.len() == 1))
}
