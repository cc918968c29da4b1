//! All the procedures in short, to fit one printed page.

use super::{DATA, fresh_ruling, score_to_pass};
use crate::base::english::{counted, series};
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Rank, Threshold};

/// Each topic, with its points.
pub fn reference(catalogue: &Catalogue) -> [(&'static str, Vec<String>); 5] {
    [
        ("Brigade morale", morale()),
        ("Skirmishers", skirmishers(catalogue)),
        ("Reforming", reforming(catalogue)),
        ("What a general gives", generals(catalogue)),
        ("What a general risks", risks()),
    ]
}

fn morale() -> Vec<String> {
    let faces = series(&DATA.averaging_die, "and");
    vec![
        "Test whenever the brigade loses a battalion. One that is routing or retiring is lost until it rallies.".to_owned(),
        format!("Throw an averaging die ({faces}) for each battalion lost."),
        format!("To pass, total no more than {}, as each brigade's grid shows. The rating is its own commander's, or else the nearest general's above it.", score_to_pass()),
        fresh_ruling(),
        "After a failure no part of the brigade may advance. It can still defend itself, and countercharge.".to_owned(),
    ]
}

fn skirmishers(catalogue: &Catalogue) -> Vec<String> {
    let [part, whole] = DATA.skirmish_share;
    let squads = &catalogue.squads;
    let support = counted(
        catalogue.guidelines[Threshold::DispersedSupport],
        "line battalion",
    );
    vec![
        format!("Throw one fire die for every {} figures.", DATA.figures_a_die),
        format!("A light battalion may have up to {part}/{whole} of its figures out, in squads of {}. Sending them is a change of formation, and takes half a move. A squad that fails morale goes back for good.", squads.figures),
        format!("A battalion that is wholly dispersed needs {support} behind it, and never forms up again. A squad of it that fails morale is removed."),
        "A line battalion may send out its light company, as a change of formation.".to_owned(),
        "Whatever detached skirmishers lose, their battalion has lost.".to_owned(),
        format!("An Elite squad takes {} off its morale throw.", squads.elite_morale),
        "Cavalry pickets fire in pairs, to effective musket range, in a turn when they stand still. They never charge, and must evade. Nobody fires through them.".to_owned(),
    ]
}

fn reforming(catalogue: &Catalogue) -> Vec<String> {
    let cavalry = &catalogue.cavalry;
    let usual = series(&cavalry.usual_squadrons, "or");
    vec![
        format!("Battalions may join into one of up to {} figures. It tests as the next size in the table, and is a class below the worst of them.", DATA.most_reformed),
        format!("After two turns of walkabout, a weakened squadron tests as the next of {usual} figures."),
        "A regiment that ends its walkabout fills as many whole squadrons as it can. The rest make a weakened one.".to_owned(),
        format!("Squadrons of one type may join into one of up to {} figures, in the class of the worst.", cavalry.largest_squadron),
    ]
}

fn generals(catalogue: &Catalogue) -> Vec<String> {
    let radius = |rank: &Rank| {
        let inches = catalogue.staff.ranks[rank].radius;
        (inches > 0).then(|| format!("{} {inches}\"", rank.name()))
    };
    let radii = series(Rank::ALL.iter().filter_map(radius), "and");
    vec![
        format!("A unit's own morale test takes the rating of the most senior general in its line of command, or else of one who is touching it. A rally takes at most {:+}.", DATA.most_to_rally),
        format!("Command reaches: {radii}. Allies use only their own generals."),
        "A Cavalry General who rides with a unit adds a melee die for each point of his rating, and may be killed with it.".to_owned(),
    ]
}

fn risks() -> Vec<String> {
    vec![
        format!("When musketry or guns cost a brigade an officer, throw a d6. On a {} it is a general who dies: the lowest in its chain of command who is within his radius.", DATA.general_falls_up_to),
        format!("Skirmishers may fire on a staff group. Each bodyguard first cancels a pair of them. Throw a d6 for each hit: on {} or less one of the group dies, chosen by lot.", DATA.staff_hit_up_to),
        "A Spare General may ride from the CinC to take a dead general's place. Until then, by our ruling, his troops test under the next in their line of command.".to_owned(),
    ]
}
