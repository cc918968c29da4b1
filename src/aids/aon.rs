//! Additions to Age of Napoleon.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::dice::{D6, Sum, Throw, in_dice, pips};
use super::{Aid, built_in};
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::{cite, counted, suggest};
use crate::base::keyword::{Keyword, keywords};
use crate::base::text::fold;
use crate::catalogue::{Calibre, Grade};
use crate::roster::{Entry, Roster, Unit};

#[derive(Deserialize)]
struct Factors {
    most_dice_a_base: u32,
    to_hit: i32,
    hits_a_casualty: i64,
    evade: Evade,
    charged: BTreeMap<String, Vec<Band>>,
    sheet: SheetNotes,
    topic: Vec<Topic>,
}

#[derive(Deserialize)]
struct Evade {
    inches: i64,
    dice: usize,
}

#[derive(Deserialize)]
struct Band {
    up_to: i64,
    result: String,
}

#[derive(Deserialize)]
struct SheetNotes {
    cossack_types: Vec<String>,
    lance_types: Vec<String>,
    cossacks: String,
    guard_cossacks: String,
    lances: String,
    optional_lances: OptionalLances,
    howitzers: String,
    open_order: Vec<OpenOrder>,
}

#[derive(Deserialize)]
struct OptionalLances {
    nation: String,
    name: String,
    note: String,
}

#[derive(Deserialize)]
struct OpenOrder {
    nations: Vec<String>,
    note: String,
}

#[derive(Deserialize, Serialize)]
pub struct Topic {
    id: String,
    pub title: String,
    pub points: Vec<String>,
}

static FACTORS: LazyLock<Factors> =
    LazyLock::new(|| built_in(include_str!("../../data/aids/aon.toml")));

keywords! {
    pub enum Charger {
        Infantry = "infantry",
        Cavalry = "cavalry",
    }
}

pub fn fire(bases: &[u32], to_hit: Option<i32>, throw: &Throw) -> Result<Aid, Problem> {
    let (mut aid, most) = (Aid::new("Fire in open order"), FACTORS.most_dice_a_base);
    let dice = bases
        .iter()
        .map(|&figures| figures.min(most) as usize)
        .sum();
    let to_hit = to_hit.unwrap_or(FACTORS.to_hit).max(1);
    aid.step(format!(
        "A die for each figure, at most {most} a base: {}.",
        in_dice(dice)
    ));
    aid.step(format!(
        "Each hits on {}.",
        if to_hit == 1 {
            "a 1, as a 1 always does".to_owned()
        } else {
            format!("1 to {to_hit}")
        }
    ));
    aid.step(format!(
        "The first hit is a Disorder. Every {} after it are a casualty.",
        FACTORS.hits_a_casualty
    ));
    let effect = |&hits: &i64| match (hits, (hits - 1) / FACTORS.hits_a_casualty) {
        (0, _) => "no effect".to_owned(),
        (_, 0) => "1 Disorder".to_owned(),
        (_, casualties) => format!("1 Disorder, {}", counted(casualties, "casualty")),
    };
    let hits = aid.decide(
        &Sum {
            faces: &D6,
            dice,
            score: |_, face: u32| i64::from(i64::from(face) <= to_hit.into()),
        },
        throw,
        effect,
    )?;
    aid.working
        .extend(hits.map(|hits| format!("The dice score {}.", counted(hits, "hit"))));
    aid.note("For cover, skirmishers or gunners, take the score from the game's fire table and give it with --to-hit.");
    Ok(aid)
}

pub fn charged(by: Charger, throw: &Throw) -> Result<Aid, Problem> {
    let (mut aid, bands) = (
        Aid::new(&format!("Open order in the open, charged by {}", by.id())),
        &FACTORS.charged[by.id()],
    );
    let mut from = 1;
    for band in bands {
        let faces = if from == band.up_to {
            from.to_string()
        } else {
            format!("{from} to {}", band.up_to)
        };
        aid.step(format!("On a d6, {faces}: {}.", band.result));
        from = band.up_to + 1;
    }
    let result = |face: &i64| {
        bands
            .iter()
            .find(|band| *face <= band.up_to)
            .map(|band| band.result.clone())
            .unwrap_or_default()
    };
    aid.decide(
        &Sum {
            faces: &D6,
            dice: 1,
            score: pips,
        },
        throw,
        result,
    )?;
    aid.note("The charger ends on the skirmishers' ground, and takes one Disorder.");
    aid.note(match by {
        Charger::Infantry => "Falling back is a full move.",
        Charger::Cavalry => "Ruling: a 3 is printed in both ranges, and is taken as a rout.",
    });
    Ok(aid)
}

pub fn evade(throw: &Throw) -> Result<Aid, Problem> {
    let (mut aid, Evade { inches, dice }) = (Aid::new("Cossacks evade"), &FACTORS.evade);
    aid.step(format!(
        "They run their move of {inches}\", and {dice}d6 more."
    ));
    aid.decide(
        &Sum {
            faces: &D6,
            dice: *dice,
            score: pips,
        },
        throw,
        |total| format!("{} inches", inches + total),
    )?;
    aid.note("They choose to evade before any morale test, and then take none. Guard Cossacks do not evade so.");
    Ok(aid)
}

pub fn topics(wanted: Option<&str>) -> Result<Vec<&'static Topic>, Problem> {
    let Some(wanted) = wanted else {
        return Ok(FACTORS.topic.iter().collect());
    };
    let id = fold(wanted).replace(' ', "-");
    let found: Vec<_> = FACTORS
        .topic
        .iter()
        .filter(|topic| topic.id.contains(id.trim_end_matches('s')) && id.len() > 3)
        .collect();
    let unknown = || {
        Code::Usage
            .nowhere(format!("there is no topic {}", cite(wanted)))
            .help(suggest(
                &id,
                FACTORS.topic.iter().map(|topic| topic.id.as_str()),
            ))
    };
    if found.is_empty() {
        Err(unknown())
    } else {
        Ok(found)
    }
}

/// The notes that apply to one entry, for the sheet.
pub fn notes(entry: &Entry, roster: &Roster) -> Vec<&'static str> {
    let (notes, catalogue, nation) = (
        &FACTORS.sheet,
        &roster.catalogue,
        roster.known_nation_of(entry),
    );
    let open_order = || {
        notes
            .open_order
            .iter()
            .find(|rule| rule.nations.iter().any(|own| Some(own.as_str()) == nation))
            .map(|rule| &rule.note)
    };
    let found = match &entry.unit {
        Unit::Battalion(unit) if unit.light.is_some() => vec![open_order()],
        Unit::Cavalry(unit) => {
            let (types, name) = (
                &catalogue.cavalry.types,
                fold(entry.name.as_deref().unwrap_or_default()),
            );
            let is_among = |keys: &[String], kind| keys.iter().any(|key| key == types.key(kind));
            // Graded, Cossacks and lancers are bought as light cavalry, and only their name tells.
            let named = name
                .split(|c: char| !c.is_alphabetic())
                .filter_map(|word| catalogue.vocabulary.meaning(word)?.cavalry);
            let is = |keys: &[String]| {
                named
                    .clone()
                    .chain([unit.kind])
                    .any(|kind| is_among(keys, kind))
            };
            let is_guard = types[unit.kind].graded.get(&Grade::Guard) == Some(&unit.kind);
            let has_lances = is(&notes.cossack_types) || is(&notes.lance_types);
            let may_have_lances = !has_lances
                && nation == Some(&notes.optional_lances.nation)
                && name.contains(&notes.optional_lances.name);
            let cossacks = is(&notes.cossack_types).then_some(if is_guard {
                &notes.guard_cossacks
            } else {
                &notes.cossacks
            });
            vec![
                cossacks,
                has_lances.then_some(&notes.lances),
                may_have_lances.then_some(&notes.optional_lances.note),
            ]
        }
        Unit::Artillery(unit) => vec![
            unit.guns
                .iter()
                .any(|&(gun, _)| {
                    catalogue.artillery.guns[gun]
                        .calibre
                        .is_some_and(Calibre::is_howitzer)
                })
                .then_some(&notes.howitzers),
        ],
        _ => Vec::new(),
    };
    found.into_iter().flatten().map(String::as_str).collect()
}
