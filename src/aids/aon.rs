//! Additions to Age of Napoleon.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::dice::{D6, Handful, Throw, in_dice};
use super::{Aid, built_in};
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::{cite, counted, suggest};
use crate::base::hint::Hint;
use crate::base::keyword::{Keyword, keywords};
use crate::base::text::fold;
use crate::catalogue::{Calibre, Catalogue, CavalryType, Grade, Id};
use crate::roster::{Artillery, Cavalry, Entry, Roster, Unit};

#[derive(Deserialize)]
struct AonData {
    most_dice_a_base: u32,
    to_hit: i32,
    hits_a_casualty: i64,
    evade: Evade,
    charged: BTreeMap<String, Vec<ChargeResult>>,
    sheet: SheetNotes,
    #[serde(rename = "topic")]
    topics: Vec<RulesTopic>,
}

#[derive(Deserialize)]
struct Evade {
    inches: i64,
    dice: usize,
}

#[derive(Deserialize)]
struct ChargeResult {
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
pub struct RulesTopic {
    id: String,
    pub title: String,
    pub points: Vec<String>,
}

static DATA: LazyLock<AonData> =
    LazyLock::new(|| built_in(include_str!("../../data/aids/aon.toml")));

keywords! {
    pub enum Charger {
        Infantry = "infantry",
        Cavalry = "cavalry",
    }
}

/// `bases` holds the figures on each base that fires.
pub fn fire(bases: &[u32], to_hit: Option<i32>, throw: &Throw) -> Result<Aid, Problem> {
    let most = DATA.most_dice_a_base;
    let dice_of = |&figures: &u32| figures.min(most) as usize;
    let dice = bases.iter().map(dice_of).sum();
    let to_hit = i64::from(to_hit.unwrap_or(DATA.to_hit).max(1));

    let mut aid = Aid::new("Fire in open order");
    aid.step(format!(
        "A die for each figure, at most {most} a base: {}.",
        in_dice(dice)
    ));
    aid.step(match to_hit {
        1 => "Each hits on a 1, as a 1 always does.".to_owned(),
        _ => format!("Each hits on 1 to {to_hit}."),
    });
    aid.step(format!(
        "The first hit is a Disorder. Every {} after it are a casualty.",
        DATA.hits_a_casualty
    ));
    let is_hit = |face: u32| i64::from(face) <= to_hit;
    let shots = Handful {
        faces: &D6,
        dice,
        score: |_, face| i64::from(is_hit(face)),
    };
    if let Some(hits) = aid.decide(&shots, throw, |&hits| effect_of(hits))? {
        aid.step(format!("The dice score {}.", counted(hits, "hit")));
    }
    let advice = "For cover, skirmishers or gunners, take the score from the game's fire table";
    aid.note(format!("{advice}{}.", Hint::ScoreToHit));
    Ok(aid)
}

fn effect_of(hits: i64) -> String {
    if hits == 0 {
        return "no effect".to_owned();
    }
    match (hits - 1) / DATA.hits_a_casualty {
        0 => "1 Disorder".to_owned(),
        casualties => format!("1 Disorder, {}", counted(casualties, "casualty")),
    }
}

pub fn charged(by: Charger, throw: &Throw) -> Result<Aid, Problem> {
    let results = &DATA.charged[by.id()];
    let mut aid = Aid::new(&format!("Open order in the open, charged by {by}"));
    let mut from = 1;
    for ChargeResult { up_to, result } in results {
        let faces = if from == *up_to {
            from.to_string()
        } else {
            format!("{from} to {up_to}")
        };
        aid.step(format!("On a d6, {faces}: {result}."));
        from = up_to + 1;
    }
    let die = Handful::plain(1, &D6);
    aid.decide(&die, throw, |&face| result_of(face, results))?;
    aid.note("The charger ends on the skirmishers' ground, and takes one Disorder.");
    aid.note(match by {
        Charger::Infantry => "Falling back is a full move.",
        Charger::Cavalry => "Ruling: a 3 is printed in both ranges, and is taken as a rout.",
    });
    Ok(aid)
}

fn result_of(face: i64, results: &[ChargeResult]) -> String {
    let found = results.iter().find(|row| face <= row.up_to);
    found.map(|row| row.result.clone()).unwrap_or_default()
}

pub fn evade(throw: &Throw) -> Result<Aid, Problem> {
    let Evade { inches, dice } = DATA.evade;
    let mut aid = Aid::new("Cossacks evade");
    aid.step(format!(
        "They run their move of {inches}\", and {dice}d6 more."
    ));
    let distance = |total: &i64| format!("{} inches", inches + total);
    aid.decide(&Handful::plain(dice, &D6), throw, distance)?;
    aid.note("They choose to evade before any morale test, and then take none. Guard Cossacks do not evade so.");
    Ok(aid)
}

/// The topics whose ids contain `wanted`, or all of them.
pub fn topics(wanted: Option<&str>) -> Result<Vec<&'static RulesTopic>, Problem> {
    let Some(wanted) = wanted else {
        return Ok(DATA.topics.iter().collect());
    };
    let id = fold(wanted).replace(' ', "-");
    let singular = id.strip_suffix('s').unwrap_or(&id);
    let is_wanted = |topic: &&RulesTopic| id.len() > 3 && topic.id.contains(singular);
    let found: Vec<_> = DATA.topics.iter().filter(is_wanted).collect();
    if found.is_empty() {
        let message = format!("there is no topic {}", cite(wanted));
        let ids = DATA.topics.iter().map(|topic| topic.id.as_str());
        return Err(Code::Usage.nowhere(message).help(suggest(&id, ids)));
    }
    Ok(found)
}

/// The notes that apply to one entry, for the sheet.
pub fn notes(entry: &Entry, roster: &Roster) -> Vec<String> {
    let catalogue = &roster.catalogue;
    let nation = roster.known_nation_of(entry);
    match &entry.unit {
        Unit::Battalion(unit) if unit.light.is_some() => {
            Vec::from_iter(nation.and_then(open_order_note))
        }
        Unit::Cavalry(unit) => {
            let name = fold(entry.name.as_deref().unwrap_or_default());
            cavalry_notes(unit, &name, nation, catalogue)
        }
        Unit::Artillery(unit) if has_howitzer(unit, catalogue) => {
            vec![DATA.sheet.howitzers.clone()]
        }
        _ => Vec::new(),
    }
}

fn open_order_note(nation: &str) -> Option<String> {
    let applies = |rule: &&OpenOrder| rule.nations.iter().any(|own| own == nation);
    let rule = DATA.sheet.open_order.iter().find(applies)?;
    Some(rule.note.clone())
}

fn cavalry_notes(
    unit: &Cavalry,
    folded_name: &str,
    nation: Option<&str>,
    catalogue: &Catalogue,
) -> Vec<String> {
    let sheet = &DATA.sheet;
    let types = &catalogue.cavalry.types;
    // Guard Cossacks are bought as Guard light cavalry, so only the name says what they are.
    let kinds: Vec<Id<CavalryType>> = folded_name
        .split(|c: char| !c.is_alphabetic())
        .filter_map(|word| catalogue.vocabulary.meaning(word)?.cavalry)
        .chain([unit.kind])
        .collect();
    let has_type = |key: &String| kinds.iter().any(|&kind| types.key(kind) == key);
    let is_cossack = sheet.cossack_types.iter().any(has_type);
    let is_lancer = sheet.lance_types.iter().any(has_type);
    let is_guard = types[unit.kind].graded.get(&Grade::Guard) == Some(&unit.kind);

    let mut notes = Vec::new();
    if is_cossack && is_guard {
        notes.push(sheet.guard_cossacks.clone());
    } else if is_cossack {
        notes.push(sheet.cossacks.clone());
    }
    let optional = &sheet.optional_lances;
    if is_cossack || is_lancer {
        notes.push(sheet.lances.clone());
    } else if nation == Some(&optional.nation) && folded_name.contains(&optional.name) {
        notes.push(optional.note.clone());
    }
    notes
}

fn has_howitzer(unit: &Artillery, catalogue: &Catalogue) -> bool {
    unit.guns
        .iter()
        .filter_map(|&(gun, _)| catalogue.artillery.guns[gun].calibre)
        .any(Calibre::is_howitzer)
}
