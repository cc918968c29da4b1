//! A sheet to print and take to the table, as HTML.

use std::sync::Arc;

use super::compare::Terms;
use super::grouping::grouping;
use super::{ListFile, Overrides};
use crate::error::Error;
pub use crate::report::sheet::{OtherGame, SheetOptions, Shown};
use crate::report::sheet::{Page, Umpire, sheet};
use crate::report::{Document, guesses};
use crate::roster::{Agreement, Aspect, Roster, Side, Tag};
use crate::verdict::Force;

pub struct Request {
    pub overrides: Overrides,
    pub options: SheetOptions,
    /// Each value of this label starts a page.
    pub by: Option<String>,
    /// In place of any that the lists give.
    pub terms: Terms,
    /// The sides are known to play each other, the attacker first.
    pub are_opposed: bool,
}

pub struct Sheet {
    pub html: String,
    /// The lines that were guessed at, to look over before it is printed.
    pub guesses: Document,
}

/// Each list starts a page, and has the verdict of its whole side.
pub fn run(sides: &[Vec<impl ListFile>], request: &Request) -> Result<Sheet, Error> {
    let mut sides = request.overrides.open_each_side(sides)?;
    let claims = Vec::from_iter(sides.iter().map(|own| Some(own[0].header.agreement?.side)));
    if claims == [Some(Side::Defender), Some(Side::Attacker)] {
        sides.reverse();
    }
    let lists = Vec::from_iter(sides.iter().flatten());
    let by = grouping(request.by.as_deref(), &lists)?;
    let judge = |lists: &Vec<Roster>| Arc::new(Force::side(lists.clone(), request.overrides.limit));
    let judged = Vec::from_iter(sides.iter().map(judge));
    let umpire = umpire(&judged, request)?;
    let mut pages = Vec::new();
    for (place, (lists, whole)) in sides.iter().zip(&judged).enumerate() {
        let side = match umpire {
            Some(_) => Some(Side::BOTH[place]),
            None => agreement(whole).map(|own| own.side),
        };
        let part = |list: &Roster| Force::under(list.clone(), |_| false).within(whole);
        let forces = match (&by, &lists[..]) {
            (Some(by), _) => parts(whole, by),
            (None, [_]) => vec![Force::clone(whole)],
            (None, _) => lists.iter().map(part).collect(),
        };
        pages.extend(forces.into_iter().map(|force| Page { force, side }));
    }
    Ok(Sheet {
        html: sheet(umpire.as_ref(), &pages, request.options)?,
        guesses: guesses::apart(lists),
    })
}

fn agreement(side: &Force) -> Option<Agreement> {
    side.roster().header.agreement
}

/// His page is printed for two whole sides that play each other, if there is anything to tell him.
fn umpire<'a>(sides: &'a [Arc<Force>], request: &Request) -> Result<Option<Umpire<'a>>, Error> {
    let [first, second] = sides else {
        return Ok(None);
    };
    let forces = [&**first, &**second];
    if forces.iter().any(|force| force.side.is_some()) {
        return Ok(None);
    }
    let saved = forces.map(agreement);
    let are_allies = saved[0]
        .zip(saved[1])
        .map(|(one, other)| one.side == other.side);
    if are_allies == Some(false) || request.terms.says_anything() {
        first.roster().check_same_rules(second.roster())?;
        let ratio = Some(request.terms.ratio(&first.roster().catalogue, saved)?);
        return Ok(Some(Umpire { forces, ratio }));
    }
    let are_opposed = request.are_opposed || request.by.is_some() && are_allies.is_none();
    let is_game = are_opposed && forces.into_iter().any(names_anyone);
    Ok(is_game.then_some(Umpire {
        forces,
        ratio: None,
    }))
}

fn names_anyone(side: &Force) -> bool {
    let mut entries = side.roster().entries.iter();
    entries.any(|entry| entry.tag(Tag::Player).or(entry.tag(Tag::Owner)).is_some())
}

/// A command for each value that a side's entries have.
fn parts(whole: &Arc<Force>, by: &Aspect) -> Vec<Force> {
    let roster = Arc::new(whole.roster().clone());
    let side = whole.side.as_ref().unwrap_or(whole);
    let groups = whole.priced.groups(by);
    let is_by_player = by.is(&Tag::Player.aspect());
    if groups.iter().all(|group| group.value.is_none()) || is_by_player && whole.side.is_some() {
        return vec![Force::clone(whole)];
    }
    let mut parts = Vec::new();
    for group in groups {
        let whose = match group.value {
            Some(player) if is_by_player => Roster::whose(player),
            Some(value) => format!("{} {value}", by.heading()),
            None => format!("no {}", by.heading()),
        };
        let holds = |index: usize| group.entries.binary_search(&index).is_ok();
        let part = roster.part(group.value.unwrap_or_default(), &whose, holds);
        parts.push(Force::command(part, side));
    }
    parts
}
