//! The biggest fair game from two collections.

use super::convert::{Produced, Unsaved};
use super::grouping::grouping;
use super::sides::Sides;
use super::{ListFile, Look, compare};
use crate::catalogue::Points;
use crate::error::Error;
use crate::fit::Chosen;
use crate::game::{Game, Side, balance};
use crate::price::Priced;
use crate::report::comparison::{comparison, verdict_on};
use crate::report::groups::groups;
use crate::report::{Document, Tone, json, selection, verdict};
use crate::roster::Aspect;
use crate::verdict::Force;

pub struct Request {
    pub game: compare::Request,
    /// The most that the defender may have.
    pub points: Option<Points>,
    /// Formations go whole or not at all.
    pub whole: bool,
    /// The label by which to show who brings what.
    pub by: Option<String>,
}

/// `collections` are the attacker's, then the defender's, and so are the lists that it gives.
pub fn run(
    collections: &[impl ListFile; 2],
    request: &Request,
    look: Look,
) -> Result<Produced<[Unsaved; 2]>, Error> {
    let sides = collections.each_ref().map(std::slice::from_ref);
    let agreed = &request.game;
    let Sides { rosters, remark } = Sides::open(sides, &agreed.overrides, &agreed.filters)?;
    let collections: Vec<Priced> = rosters.into_iter().flatten().map(Priced::new).collect();
    let rosters = [&collections[0].roster, &collections[1].roster];
    for roster in rosters {
        look.check_room_for(roster)?;
    }
    let by = grouping(request.by.as_deref(), &rosters)?;
    let ratio = agreed.terms.ratio(&collections[0].roster.catalogue);
    let wanted = balance::Request {
        ratio,
        points: request.points,
        whole: request.whole,
    };
    let chosen = balance::balance([&collections[0], &collections[1]], wanted)?;
    let forces = chosen.each_ref().map(|own| Force::new(own.force.clone()));
    let game = Game::new(forces.each_ref(), ratio);
    let as_document = |document: &mut Document| {
        write(document, &game, &chosen, by.as_ref(), look);
        verdict::remark(document, remark.as_deref());
    };
    let text = look.render(|| as_json(&game, &chosen, by.as_ref()), as_document);
    Ok(Produced {
        report: text.into(),
        verdict: verdict_on(&game),
        lists: chosen.map(|own| Unsaved(own.force)),
    })
}

fn as_json<'a>(
    game: &'a Game,
    chosen: &'a [Chosen; 2],
    by: Option<&Aspect>,
) -> json::Comparison<'a> {
    let list = |side: Side| {
        let own = &chosen[side as usize];
        let force = game.forces[side as usize];
        json::List::chosen(force, &own.left_out, own.is_proved).grouped(&force.priced, by)
    };
    json::Comparison::of(game, Side::BOTH.map(list))
}

fn write(
    document: &mut Document,
    game: &Game,
    chosen: &[Chosen; 2],
    by: Option<&Aspect>,
    look: Look,
) {
    for side in Side::BOTH {
        let force = game.forces[side as usize];
        let title = format!(
            "The {} fields, from {}:",
            side.name(),
            force.roster().title()
        );
        document.gap().line(Tone::Strong, title);
        let left_out = &chosen[side as usize].left_out;
        selection::choice(document, &force.priced, left_out, look);
        groups(document, &force.priced, by, look.style);
    }
    comparison(document, game);
    selection::proof(document, chosen.iter().all(|own| own.is_proved));
}
