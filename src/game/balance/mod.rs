//! The biggest fair game from two collections, or the one that is most like an earlier game.

mod amending;
mod by_formations;
mod by_units;

use super::Ratio;
use super::stock::Offer;
use crate::base::diagnostic::Code;
use crate::catalogue::{Points, RuleId};
use crate::error::Error;
use crate::fit::{Arms, Candidate, Chooser, Chosen};
use crate::price::Priced;

#[derive(Clone, Copy)]
pub struct Request {
    pub ratio: Ratio,
    /// The most that the defender may have, in place of his own limit.
    pub points: Option<Points>,
    /// Formations go whole or not at all.
    pub whole: bool,
}

struct Player<'a> {
    chooser: Chooser<'a>,
    /// The most that he may field. It is more than his limit if the umpire has waived that.
    cap: Points,
}

impl<'a> Player<'a> {
    fn new(collection: &'a Priced, agreed: Option<Points>) -> Result<Player<'a>, Error> {
        let roster = &collection.roster;
        let limit = agreed.or(roster.header.limit);
        let is_binding = agreed.is_some() || roster.must_obey(RuleId::PointsLimit);
        Ok(Player {
            chooser: Chooser::new(collection, limit)?,
            cap: limit.filter(|_| is_binding).unwrap_or(collection.total),
        })
    }
}

/// The attacker's force, then the defender's.
pub fn balance(collections: [&Priced; 2], request: Request) -> Result<[Chosen; 2], Error> {
    let players = players(collections, request)?;
    chosen(&players, biggest(&players, request)?)
}

/// The same for the game that keeps the most points of an earlier one, and then adds the fewest.
pub fn amend(offers: [&Offer; 2], request: Request) -> Result<[Chosen; 2], Error> {
    let players = players(offers.map(|own| &own.collection), request)?;
    let was_fielded = offers.map(|own| own.was_fielded.clone());
    match amending::game(&players, was_fielded, request) {
        Some(game) => chosen(&players, game),
        // This says what stands in the way.
        None => chosen(&players, biggest(&players, request)?),
    }
}

fn players<'a>(collections: [&'a Priced; 2], request: Request) -> Result<[Player<'a>; 2], Error> {
    Ok([
        Player::new(collections[0], None)?,
        Player::new(collections[1], request.points)?,
    ])
}

fn biggest(players: &[Player; 2], request: Request) -> Result<[Candidate; 2], Error> {
    let everything = |player: &Player| {
        let all = player.chooser.everything();
        all.filter(|all| all.total <= player.cap)
    };
    if let [Some(attacker), Some(defender)] = players.each_ref().map(everything)
        && request.ratio.is_fair(attacker.total, defender.total)
    {
        return Ok([attacker, defender]);
    }
    match request.whole {
        true => by_formations::game(players, request.ratio),
        false => by_units::game(players, request.ratio),
    }
}

fn chosen(
    players: &[Player; 2],
    [attacking, defending]: [Candidate; 2],
) -> Result<[Chosen; 2], Error> {
    let mut game = [
        players[0].chooser.chosen(&attacking)?,
        players[1].chooser.chosen(&defending)?,
    ];
    // Each force was chosen against the other, so a doubt about either is one about both.
    for chosen in &mut game {
        chosen.is_proved = !has_run_out(players);
    }
    Ok(game)
}

fn has_run_out(players: &[Player; 2]) -> bool {
    players
        .iter()
        .any(|player| player.chooser.has_run_out.get())
}

/// A game in which both sides have every arm, or else one side has, or else any game.
fn with_most_arms(
    game: impl Fn([Arms; 2]) -> Option<[Candidate; 2]>,
    size: impl Fn(&Candidate) -> Points,
) -> Option<[Candidate; 2]> {
    let one_side_has_all = || {
        let games = [[Arms::Every, Arms::Any], [Arms::Any, Arms::Every]].map(&game);
        let games = games.into_iter().flatten();
        games.max_by_key(|[attacker, defender]| size(attacker) + size(defender))
    };
    game([Arms::Every; 2])
        .or_else(one_side_has_all)
        .or_else(|| game([Arms::Any; 2]))
}

/// `forces` is what they were made of, and `detail` says how near they came.
fn no_game(players: &[Player; 2], ratio: Ratio, forces: &str, detail: &str, help: &str) -> Error {
    let within = format!("within {}% of {ratio}", ratio.tolerance);
    let message = match has_run_out(players) {
        true => format!("no two {forces} were found {within}, though there may be some: {detail}"),
        false => format!("no two {forces} are {within}: {detail}"),
    };
    Code::NoSolution.nowhere(message).help(help).into()
}
