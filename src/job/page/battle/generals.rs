//! The panels for what generals risk: a formation's, and a general's own.

use super::morale::standing;
use super::panel::{Does, Panel, Section, Tap, marks};
use crate::aids::dice::Throw;
use crate::aids::manx::{self, Shots};
use crate::base::english::{counted, series};
use crate::base::keyword::Keyword;
use crate::battle::{Battle, Event, Roll, Troops};
use crate::error::Error;
use crate::job::page::act::not_there;
use crate::report::abilities;
use crate::roster::General;

/// More than this in one turn can be rolled for in two goes.
const MOST_HITS: u32 = 4;

pub fn of_formation(battle: &Battle, formation: Option<usize>) -> Result<Panel, Error> {
    if formation.is_some_and(|index| index >= battle.side.formations.len()) {
        return Err(not_there());
    }
    let mut own = Section::default();
    if battle.is_brigade(formation) {
        own.say(format!("Battalions: {}.", standing(battle, formation)));
    }
    if battle.has_failed(formation) {
        own.say("It has failed morale. It cannot advance, but still defends and countercharges.");
    }
    let holds = |&index: &usize| {
        battle
            .side
            .holds(formation, battle.entry(&battle.pieces[index]))
    };
    let pieces = (0..battle.pieces.len()).filter(holds);
    own.taps
        .extend(Tap::arrive(battle, pieces).filter(|_| formation.is_some()));

    let generals = battle.at_risk(formation);
    let mut sections = vec![own, officer_loss(&generals)?];
    sections.extend(generals.iter().map(|&general| at_risk(battle, general)));
    let title = battle.name_of(formation).to_owned();
    Ok(Panel { title, sections })
}

fn officer_loss(at_risk: &[usize]) -> Result<Section, Error> {
    let mut section = Section::headed("Officer loss");
    section.lines = match at_risk.is_empty() {
        true => vec!["It has no general on the table, so the officer dies.".to_owned()],
        false => manx::officer_loss(&Throw::None)?.working,
    };
    Ok(section)
}

fn at_risk(battle: &Battle, general: usize) -> Section {
    let mut heading = battle.pieces[general].name.clone();
    if let Some(rank) = battle.rank_of(general) {
        let radius = battle.catalogue().staff.ranks[&rank].radius;
        heading += &format!(": {}, {}", rank.name(), manx::reach(radius));
    }
    let dice = vec![1];
    Section {
        taps: vec![
            Tap::record("I threw a 1", Event::Officer { general, dice }),
            Tap::new("Roll for me", Does::Roll(Roll::Officer { general })),
        ],
        ..Section::headed(heading)
    }
}

pub fn of_general(battle: &Battle, index: usize) -> Panel {
    let piece = &battle.pieces[index];
    let mut own = Section::default();
    if let Some((general, rank)) = piece.general().zip(battle.rank_of(index)) {
        let is_his_adcs = |&&own: &&usize| battle.pieces[own].troops == Troops::Adcs;
        let group = battle
            .staff_group(index)
            .map(|group| group.figures)
            .unwrap_or_default();
        let adcs = group.iter().filter(is_his_adcs).count() as u32;
        let now = General {
            rank,
            adcs,
            ..general
        };
        own.say(format!(
            "{}. {}.",
            rank.name(),
            abilities::general(&now, battle.catalogue())
        ));
    }
    own.taps = marks(battle, index..index + 1);
    let mut sections = vec![own];
    sections.extend(replacement(battle, index));
    sections.extend(staff_fire(battle, index));
    let title = piece.called();
    Panel { title, sections }
}

/// For a dead general, who can take his place. For a Spare General, whose place he can take.
pub fn replacement(battle: &Battle, index: usize) -> Option<Section> {
    let own_post = battle.post_of(index);
    let mut section = Section::headed("When a Spare General has ridden there");
    for spare in battle.spare_generals() {
        let concerns_him = |&post: &usize| post == own_post || spare == index;
        for general in (0..battle.pieces.len()).filter(concerns_him) {
            if battle.is_vacant(general) {
                let [new, old] = [spare, general].map(|own| &battle.pieces[own].name);
                let label = format!("{new} replaces {old}");
                section
                    .taps
                    .push(Tap::record(label, Event::Replace { general, spare }));
            }
        }
    }
    (!section.taps.is_empty()).then_some(section)
}

/// A Spare General who is waiting is part of another's group.
fn staff_fire(battle: &Battle, general: usize) -> Option<Section> {
    let is_waiting = battle.spare_generals().any(|spare| spare == general);
    let group = battle.staff_group(general).ok().filter(|_| !is_waiting)?;
    let mut section = Section::headed("Skirmishers fire on him");
    if group.numbers.bodyguards > 0 {
        let pairs = counted(group.numbers.bodyguards, "pair");
        section.say(format!("First his bodyguards cancel {pairs}."));
    }
    let aid = manx::staff_fire(Shots::Hits(1), group.numbers, &Throw::None).ok()?;
    // The first step only counts the hits.
    section.lines.extend_from_slice(&aid.working[1..]);
    section.lines.extend(faces(battle, &group.figures));
    section.say("Or tap the hits, and muster rolls. Each gives the chance that he dies.");
    for hits in 1..=MOST_HITS {
        let chance = manx::chance_of_general_hit(hits, group.numbers).ok()?;
        let label = format!("{}: {}", counted(hits, "hit"), chance.percent());
        section
            .taps
            .push(Tap::new(label, Does::Roll(Roll::Fire { general, hits })));
    }
    Some(section)
}

/// "2 to 3 is an ADC and 4 is a bodyguard.", unless the general is alone.
fn faces(battle: &Battle, group: &[usize]) -> Option<String> {
    let mut first = 2;
    let mut places = Vec::new();
    for alike in group[1..].chunk_by(|one, other| one == other) {
        let last = first + alike.len() - 1;
        let faces = if last > first {
            format!("{first} to {last}")
        } else {
            first.to_string()
        };
        places.push(format!("{faces} is {}", battle.one_of(alike[0])));
        first = last + 1;
    }
    (!places.is_empty()).then(|| format!("Then {}.", series(places, "and")))
}
