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
    let sides = request.overrides.open_each_side(sides)?;
    let lists = Vec::from_iter(sides.iter().flatten());
    let by = grouping(request.by.as_deref(), &lists)?;
    let judge = |lists: &Vec<Roster>| Arc::new(Force::side(lists.clone(), request.overrides.limit));
    let judged = Vec::from_iter(sides.iter().map(judge));
    let umpire = umpire(&judged, request);
    let mut pages = Vec::new();
    for (lists, whole) in sides.iter().zip(&judged) {
        let is_it =
            |umpire: &Umpire, side: Side| std::ptr::eq(umpire.forces[side as usize], &**whole);
        let placed = umpire
            .as_ref()
            .and_then(|own| Side::BOTH.into_iter().find(|&side| is_it(own, side)));
        let side = placed.or(agreement(whole).map(|own| own.side));
        let forces = match (&by, &lists[..]) {
            (Some(by), _) => parts(whole, by),
            (None, [_]) => vec![Force::clone(whole)],
            (None, _) => lists
                .iter()
                .map(|list| Force::under(list.clone(), |_| false).within(whole))
                .collect(),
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
fn umpire<'a>(sides: &'a [Arc<Force>], request: &Request) -> Option<Umpire<'a>> {
    let [first, second] = sides else {
        return None;
    };
    let mut forces = [&**first, &**second];
    if Agreement::shared([second, first].map(|own| agreement(own))).is_some() {
        forces.reverse();
    }
    let agreed = Agreement::shared(forces.map(agreement));
    let has_terms = agreed.is_some() || request.terms.says_anything();
    let ratio = request.terms.ratio(&first.roster().catalogue, agreed);
    let names = |force: &&Force| {
        [Tag::Player, Tag::Owner]
            .iter()
            .any(|&tag| !force.roster().named_under(tag).is_empty())
    };
    let are_opposed = request.are_opposed || request.by.is_some();
    let is_game = has_terms || are_opposed && forces.iter().any(names);
    let are_whole = forces.iter().all(|force| force.side.is_none());
    (is_game && are_whole).then_some(Umpire {
        forces,
        ratio: has_terms.then_some(ratio),
    })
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
