//! The panels for troops: their losses, how they stand, and reforming them.

use std::collections::BTreeSet;

use super::panel::{Does, Panel, Section, Tap, Target, marks};
use crate::base::english::series;
use crate::battle::{Battle, Event, Piece, Troops};
use crate::error::Error;
use crate::report::abilities;
use crate::roster::{Battalion, Tag, Unit};

/// Two rows of buttons on a phone.
const MOST_AT_ONCE: u32 = 12;

pub fn of_piece(battle: &Battle, index: usize) -> Panel {
    let piece = &battle.pieces[index];
    let mut own = Section::default();
    own.lines
        .extend(ability(battle, piece).map(|words| words + "."));
    own.taps = marks(battle, index..index + 1);
    if piece.troops.is_battalion() && piece.state.is_on_table() {
        let brigade = Target::Formation(battle.entry(piece).formation);
        own.taps
            .push(Tap::new("Officer loss…", Does::Open(brigade)));
    }
    own.taps.extend(reform(battle, index));
    let sections = [
        Some(own),
        losses(piece, index),
        walkabout(battle, vec![index]),
    ];
    Panel {
        title: piece.called(),
        sections: sections.into_iter().flatten().collect(),
    }
}

pub fn of_unit(battle: &Battle, index: usize) -> Result<Panel, Error> {
    let title = battle.piece(index)?.name.clone();
    let unit = battle.unit_of(index);
    let own = Section {
        taps: marks(battle, unit.clone()),
        ..Section::headed("All of it")
    };
    let in_order = unit.filter(|&own| battle.pieces[own].state.is_in_order());
    let mut sections = vec![own];
    sections.extend(walkabout(battle, in_order.collect()));
    Ok(Panel { title, sections })
}

fn ability(battle: &Battle, piece: &Piece) -> Option<String> {
    let catalogue = battle.catalogue();
    match (piece.troops, &battle.entry(piece).unit) {
        (Troops::Battalion(own), _) => {
            let figures = piece.figures;
            abilities::skirmishing(&Battalion { figures, ..own }, catalogue)
        }
        (Troops::Squad(own), _) => abilities::elite_squad(&own, catalogue),
        (Troops::Gun(gun), Unit::Artillery(own)) => {
            Some(abilities::gunnery(gun, own.quality, catalogue))
        }
        _ => None,
    }
}

fn losses(piece: &Piece, index: usize) -> Option<Section> {
    if !piece.takes_losses() {
        return None;
    }
    let mut section = Section::headed(format!("Figures: {} of {}", piece.figures, piece.most));
    if piece.troops.is_battalion() {
        section.say("Take its skirmishers' losses off here too.");
    }
    let most = piece.figures.min(MOST_AT_ONCE) as i32;
    section.numbers = (1..=most)
        .map(|figures| Tap::take_off(index, figures))
        .collect();
    if piece.figures < piece.most {
        let event = Event::Losses {
            piece: index,
            figures: -1,
        };
        section.taps.push(Tap::record("Put one back", event));
    }
    Some(section)
}

fn walkabout(battle: &Battle, pieces: Vec<usize>) -> Option<Section> {
    let reform = battle.walkabout(&pieces).ok()?;
    let mut section = Section::headed("After walkabout");
    section.lines = reform.working;
    section.say(reform.answer);
    section.taps.push(Tap::record(
        "End its walkabout",
        Event::Walkabout { pieces },
    ));
    Some(section)
}

/// The others that could join it. Those of its own formation come first, and then the weakest.
fn partners(battle: &Battle, first: usize) -> Vec<usize> {
    let can_join = |&other: &usize| battle.joining(&[first, other]).is_ok();
    let mut partners = Vec::from_iter((0..battle.pieces.len()).filter(can_join));
    let formation = |index: usize| battle.entry(&battle.pieces[index]).formation;
    partners.sort_by_cached_key(|&own| {
        (
            formation(own) != formation(first),
            battle.pieces[own].figures,
        )
    });
    partners
}

/// The way to a reform, if it has any partner.
pub fn reform(battle: &Battle, index: usize) -> Option<Tap> {
    let open = Does::Open(Target::Reform(vec![index]));
    (!partners(battle, index).is_empty()).then(|| Tap::new("Reform with…", open))
}

pub fn of_reform(battle: &Battle, chosen: &[usize]) -> Result<Panel, Error> {
    let &first = chosen.first().unwrap_or(&usize::MAX);
    let piece = battle.piece(first)?;
    let title = format!("Reform {}", piece.called());
    let mut choice = Section::headed(format!("Join its {} figures with", piece.figures));
    // They are those of the first alone, so that no button moves when another is tapped.
    for other in partners(battle, first) {
        let is_chosen = chosen.contains(&other);
        let mut then = chosen.to_vec();
        then.retain(|&own| own != other);
        then.extend((!is_chosen).then_some(other));
        let other = &battle.pieces[other];
        let formation = battle.name_of(battle.entry(other).formation);
        let label = format!("{}: {} left, in {formation}", other.called(), other.figures);
        let mut tap = Tap::new(label, Does::Open(Target::Reform(then)));
        tap.is_chosen = Some(is_chosen);
        choice.taps.push(tap);
    }
    let mut sections = vec![choice];
    if chosen.len() > 1 {
        sections.push(outcome(battle, chosen));
    }
    Ok(Panel { title, sections })
}

fn outcome(battle: &Battle, chosen: &[usize]) -> Section {
    let pieces = chosen.to_vec();
    match battle.joining(chosen) {
        Ok(reform) => Section {
            lines: Vec::from_iter(reform.working.into_iter().chain(owners(battle, chosen))),
            taps: vec![Tap::record("Reform them", Event::Reform { pieces })],
            ..Section::headed(reform.answer)
        },
        Err(problem) => Section::headed(format!("They cannot all join: {}.", problem.message)),
    }
}

/// A unit has one owner, so the next day's packing list would leave out the others.
fn owners(battle: &Battle, chosen: &[usize]) -> Option<String> {
    let entries = chosen.iter().map(|&own| battle.entry(&battle.pieces[own]));
    let owners = BTreeSet::from_iter(entries.filter_map(|entry| entry.tag(Tag::Owner)));
    let names = series(owners.iter().copied(), "and");
    (owners.len() > 1).then(|| {
        format!("The figures belong to {names}, but a list of the survivors can name only one.")
    })
}
