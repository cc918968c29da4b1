//! What an umpire sees of a game. It never fails: whatever cannot be read is said in its place.

use std::sync::Arc;

use serde::Serialize;

use super::OpenGame;
use super::side::{ReadSide, SideView};
use crate::base::keyword::Keyword;
use crate::base::text::is_among;
use crate::catalogue::{Catalogue, Scenario};
use crate::game::Game;
use crate::job::page::outcome::Outcome;
use crate::job::sides::shared_rows;
use crate::report::verdict::Verdict;
use crate::report::{comparison, game};
use crate::roster::{Ratio, Side, Tag};
use crate::verdict::Force;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameView {
    /// Each with its ratio.
    scenarios: Vec<(Scenario, String)>,
    /// There is none until both sides have a force.
    verdict: Option<Verdict>,
    warnings: Vec<String>,
    /// A collection has changed, or an owner is absent, since the forces were chosen.
    is_waiting: bool,
    owners: Vec<String>,
    sides: [SideView; 2],
    /// How far the game is from its ratio, and both sides by arm.
    margin: Outcome,
    /// Whom to ring, since the game was amended.
    changes: Option<Outcome>,
    packing: Outcome,
}

pub fn view(open: &OpenGame) -> GameView {
    let sides = Side::BOTH.map(|side| ReadSide::new(side, open));
    let any_roster = sides.iter().flat_map(ReadSide::rosters).next();
    let catalogue = any_roster.map_or_else(Catalogue::manx, |own| Arc::clone(&own.catalogue));
    let ratio = open.ratio(&catalogue).ok();
    let scenario = |&own: &Scenario| (own, Ratio::of(own, &catalogue).to_string());
    let reasons = Vec::from_iter(sides.iter().flat_map(ReadSide::reasons_to_amend));
    let mut view = GameView {
        scenarios: Scenario::ALL.iter().map(scenario).collect(),
        verdict: None,
        is_waiting: !reasons.is_empty(),
        warnings: reasons,
        owners: owners(&sides, open),
        sides: sides.each_ref().map(|side| side.view(ratio)),
        margin: Outcome::of(|_| ()),
        changes: None,
        packing: Outcome::of(|_| ()),
    };
    let [attacker, defender] = &sides;
    if let Some(defending) = &defender.collection
        && let Some(overlap) = shared_rows(attacker.collection.as_slice(), defending)
    {
        view.warnings.push(format!("Mind that {overlap}."));
    }
    let [attackers, defenders] = open.game.sides.each_ref().map(|own| &own.players);
    for player in attackers {
        if is_among(player, defenders) {
            view.warnings
                .push(format!("{player} is a player on both sides."));
        }
    }
    if let (Some(attacker), Some(defender), Some(ratio)) = (&attacker.force, &defender.force, ratio)
    {
        view.compare([attacker, defender], ratio);
        view.changes = changes([attacker, defender], open);
    }
    view
}

/// Those who are absent can be marked present again, even if no list has them now.
fn owners(sides: &[ReadSide; 2], open: &OpenGame) -> Vec<String> {
    let rosters = sides.iter().flat_map(ReadSide::rosters);
    let named = rosters.flat_map(|roster| roster.named_under(Tag::Owner));
    let mut owners: Vec<String> = open.game.absent.clone();
    for name in named {
        if !is_among(name, &owners) {
            owners.push(name.to_owned());
        }
    }
    owners.sort_by_cached_key(|own| own.to_lowercase());
    owners
}

fn changes(forces: [&Force; 2], open: &OpenGame) -> Option<Outcome> {
    let [attacker, defender] = open.game.before.as_ref()?;
    let before = [open.read(attacker).ok()?, open.read(defender).ok()?];
    let owner = Tag::Owner.aspect();
    let changes = game::amendments(before, forces, &owner);
    let report = Outcome::of(|document| game::amended(document, &changes, &owner));
    (!changes.is_empty()).then_some(report)
}

impl GameView {
    fn compare(&mut self, forces: [&Force; 2], ratio: Ratio) {
        if let Err(problem) = forces[0].roster().check_same_rules(forces[1].roster()) {
            let warning = format!("The sides cannot be compared, since {}.", problem.message);
            self.warnings.push(warning);
            return;
        }
        let game = Game::new(forces, ratio);
        self.verdict = Some(comparison::verdict_on(&game));
        self.margin = Outcome::of(|document| {
            comparison::margin(document, &game);
            document.table(comparison::side_by_side(forces));
        });
        self.packing = Outcome::of(|document| game::packing_list(document, forces));
    }
}
