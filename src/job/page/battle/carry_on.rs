//! The panel that makes a list of the survivors.

use super::generals::replacement;
use super::panel::{Does, Panel, Section, Tap, marks};
use super::troops::reform;
use crate::base::english::counted;
use crate::battle::{Battle, Remnant, Troops};
use crate::error::Error;
use crate::list;
use crate::report::verdict::Verdict;
use crate::verdict::Force;

pub fn of_survivors(battle: &Battle) -> Result<Panel, Error> {
    let survivors = battle.survivors();
    let mut sections = Vec::from_iter(survivors.remnants.iter().map(|own| remnant(battle, own)));
    let spares = battle.spare_generals();
    sections.extend(spares.filter_map(|spare| replacement(battle, spare)));
    let mut list = Section::headed("A new list of the survivors");
    if survivors.roster.entries.is_empty() {
        list.say("Nothing is left to field.");
    } else {
        let text = list::editable(&survivors.roster)?;
        let force = Force::unmended(survivors.roster);
        list.say(Verdict::of(&force).words);
        for finding in &force.findings {
            list.say(format!("Finding: {}.", finding.breach.message));
        }
        list.say("Each unit is priced afresh at its strength now. Those that are routing, retiring or yet to arrive are in it.");
        list.taps.push(Tap::new("Make the list", Does::Keep(text)));
    }
    sections.push(list);
    let title = "Carry on".to_owned();
    Ok(Panel { title, sections })
}

fn remnant(battle: &Battle, remnant: &Remnant) -> Section {
    let first = &battle.pieces[remnant.unit.start];
    let mut section = Section::headed(&first.name);
    let figures = counted(remnant.figures, "figure");
    if let Troops::General(_) = first.troops {
        section.say(format!(
            "His staff, {figures}, has no general, and is left out."
        ));
        return section;
    }
    section.say(format!("Too few to field, and left out: {figures}."));
    let mut left = remnant
        .unit
        .clone()
        .filter(|&own| battle.pieces[own].strength() > 0);
    match left.clone().find_map(|own| reform(battle, own)) {
        Some(tap) => section.taps.push(tap),
        None if left.any(|own| battle.pieces[own].state.is_broken()) => {
            section.say("It must rally before it can be reformed.");
            section
                .taps
                .extend(marks(battle, remnant.unit.clone()).into_iter().take(1));
        }
        None => section.say("Nothing can be reformed with it."),
    }
    section
}
