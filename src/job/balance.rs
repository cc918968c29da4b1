//! The biggest fair game from two collections, or the amendment of a game that was saved.

use super::convert::{Produced, Unsaved};
use super::grouping::grouping;
use super::sides::Sides;
use super::{ListFile, Look, Overrides, compare};
use crate::base::english::series;
use crate::catalogue::Points;
use crate::error::Error;
use crate::fit::Chosen;
use crate::game::stock::{Place, Stock};
use crate::game::{Game, Side, balance};
use crate::price::Priced;
use crate::report::comparison::comparison;
use crate::report::game::{amended, amendments};
use crate::report::groups::groups;
use crate::report::{Document, Tone, json, selection, verdict};
use crate::roster::{Agreement, Aspect, Roster, Tag};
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
/// A `saved` game has each side's list, and then any of its players' lists.
pub fn run<File: ListFile>(
    collections: &[File; 2],
    saved: Option<&[Vec<File>; 2]>,
    request: &Request,
    look: Look,
) -> Result<Produced<[Unsaved; 2]>, Error> {
    let sides = collections.each_ref().map(std::slice::from_ref);
    let agreed = &request.game;
    let Sides { rosters, overlap } = Sides::open(sides, &agreed.overrides, &agreed.filters, look)?;
    let collections = rosters.map(|mut lists| Priced::new(lists.remove(0)));
    let rosters = collections.each_ref().map(|own| &own.roster);
    for roster in rosters {
        look.check_room_for(roster)?;
    }
    let by = grouping(request.by.as_deref(), &rosters)?;
    let saved = saved.map(open_saved).transpose()?;
    let terms = saved
        .as_ref()
        .map(|sides| sides.each_ref().map(|own| own.roster.header.agreement));
    let ratio = agreed
        .terms
        .ratio(&rosters[0].catalogue, terms.unwrap_or_default())?;
    let wanted = balance::Request {
        ratio,
        points: request.points,
        whole: request.whole,
    };
    let mut chosen = match &saved {
        Some(saved) => amend(saved, rosters, wanted)?,
        None => balance::balance(collections.each_ref(), wanted)?,
    };
    for (side, own) in Side::BOTH.into_iter().zip(&mut chosen) {
        own.force.header.agreement = Some(Agreement { side, ratio });
    }
    let forces = chosen.each_ref().map(|own| Force::new(own.force.clone()));
    let game = Game::new(forces.each_ref(), ratio);
    let owner = by.clone().unwrap_or(Tag::Owner.aspect());
    let changes = saved.map(|old| amendments(old.map(|own| own.roster), forces.each_ref(), &owner));
    let is_everything = chosen.iter().all(|own| own.left_out.prices.is_empty());
    let remark = is_everything.then_some("both whole collections are legal and fair as they stand");
    let as_json = || {
        let notes = overlap.as_deref().into_iter().chain(remark);
        let mut json = json::Comparison::of(&game, lists(&game, &chosen, by.as_ref()), notes);
        json.changes = changes.as_deref();
        json
    };
    let as_document = |document: &mut Document| {
        verdict::warning(document, overlap.as_deref());
        write(document, &game, &chosen, by.as_ref(), look);
        verdict::remark(document, remark);
        if let Some(changes) = &changes {
            amended(document, changes, &owner);
        }
    };
    Ok(Produced {
        report: look.render(as_json, as_document).into(),
        lists: chosen.each_ref().map(|own| Unsaved(own.force.clone())),
    })
}

/// A side that has no `Player` labels takes those of the lists that it was split into.
fn open_saved(sides: &[Vec<impl ListFile>; 2]) -> Result<[Stock; 2], Error> {
    let open = |files: &[_]| -> Result<Stock, Error> {
        let mut lists = Overrides::default().open_all(files)?.into_iter();
        let mut side = lists.next().expect("a side has a list");
        let command = lists.find_map(|own| own.command);
        if let Some(command) = command.filter(|_| side.players().is_empty()) {
            let shared = Stock::all_in(Place::Table, Roster::clone(&command.side));
            side = Stock::like(&shared, side).roster;
        }
        Ok(Stock::all_in(Place::Table, side))
    };
    Ok([open(&sides[0])?, open(&sides[1])?])
}

fn amend(
    saved: &[Stock; 2],
    collections: [&Roster; 2],
    wanted: balance::Request,
) -> Result<[Chosen; 2], Error> {
    for (saved, collection) in saved.iter().zip(collections) {
        saved.roster.check_same_rules(collection)?;
    }
    let stocks = [0, 1].map(|side| restocked(&saved[side], collections[side]));
    let offers = stocks.each_ref().map(|stock| stock.offer(&[]));
    let mut chosen = balance::amend(offers.each_ref(), wanted)?;
    for side in [0, 1] {
        let players = saved[side].roster.players();
        let stock = stocks[side].fielding(&offers[side], &chosen[side]);
        let force = &mut chosen[side].force;
        let limit = force.header.limit;
        *force = stock.topped_up(&players).force();
        force.header.limit = limit;
        let has_gone = |player: &&String| {
            let had_some = saved.iter().any(|own| owns_any(player, &own.roster));
            had_some && !collections.iter().any(|own| owns_any(player, own))
        };
        let gone = series(players.iter().filter(has_gone), "and");
        if !gone.is_empty() {
            force.note(format!(
                "the players still include {gone}, whose figures have all gone"
            ));
        }
    }
    Ok(chosen)
}

/// The collection, under the saved side's name, limit and waivers, and with its guesses too.
fn restocked(saved: &Stock, collection: &Roster) -> Stock {
    let mut stock = Stock::like(saved, collection.clone());
    let (old, new) = (&saved.roster, &mut stock.roster);
    new.header.name = old.header.name.clone().or(new.header.name.take());
    new.header.limit = old.header.limit.or(new.header.limit);
    new.add_waivers_of(old);
    new.guesses
        .extend(old.guesses_in(old.file.as_deref().unwrap_or_default()));
    stock
}

fn owns_any(owner: &str, roster: &Roster) -> bool {
    roster.entries.iter().any(|entry| entry.is_owned_by(owner))
}

fn lists<'a>(game: &'a Game, chosen: &'a [Chosen; 2], by: Option<&Aspect>) -> [json::List<'a>; 2] {
    Side::BOTH.map(|side| {
        let own = &chosen[side as usize];
        let force = game.forces[side as usize];
        json::List::chosen(force, &own.left_out, own.is_proved).grouped(&force.priced, by)
    })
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
