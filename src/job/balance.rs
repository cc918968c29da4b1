//! The biggest fair game from two collections.

use super::compare::Terms;
use super::convert::Unsaved;
use super::fit::write_choice;
use super::{ListFile, Look, Overrides, Report};
use crate::catalogue::Points;
use crate::error::Error;
use crate::fit::Chosen;
use crate::game::{Game, Side, balance};
use crate::price::Priced;
use crate::report::comparison::comparison;
use crate::report::{Document, Tone, json, selection};
use crate::verdict::Force;

pub struct Request {
    pub overrides: Overrides,
    pub terms: Terms,
    /// The most that the defender may have.
    pub points: Option<Points>,
}

pub struct Balanced {
    pub report: Report,
    /// The attacker's, then the defender's.
    pub forces: [Unsaved; 2],
}

/// `collections` are the attacker's, then the defender's.
pub fn run(
    collections: &[impl ListFile; 2],
    request: &Request,
    look: Look,
) -> Result<Balanced, Error> {
    let rosters = request.overrides.open_together(collections.iter())?;
    let collections: Vec<Priced> = rosters.into_iter().map(Priced::new).collect();
    let ratio = request.terms.ratio(&collections[0].roster.catalogue);
    let points = request.points;
    let wanted = balance::Request { ratio, points };
    let chosen = balance::balance([&collections[0], &collections[1]], wanted)?;
    let forces = chosen.each_ref().map(|own| Force::new(own.force.clone()));
    let game = Game::new(forces.each_ref(), ratio);
    let text = look.render(
        || as_json(&game, &chosen),
        |document| write(document, &game, &chosen, look),
    );
    Ok(Balanced {
        report: text.into(),
        forces: chosen.map(|own| Unsaved(own.force)),
    })
}

fn as_json<'a>(game: &'a Game, chosen: &'a [Chosen; 2]) -> json::Comparison<'a> {
    let list = |side: Side| {
        let own = &chosen[side as usize];
        json::List::chosen(game.forces[side as usize], &own.left_out, own.is_proved)
    };
    json::Comparison::of(game, Side::BOTH.map(list))
}

fn write(document: &mut Document, game: &Game, chosen: &[Chosen; 2], look: Look) {
    for side in Side::BOTH {
        let force = game.forces[side as usize];
        let title = format!(
            "The {} fields, from {}:",
            side.name(),
            force.roster().title()
        );
        document.gap().line(Tone::Strong, title);
        write_choice(document, force, &chosen[side as usize].left_out, look);
    }
    comparison(document, game);
    selection::proof(document, chosen.iter().all(|own| own.is_proved));
}
