//! A sheet to print and take to the table, as HTML.

use super::{ListFile, Overrides};
use crate::error::Error;
pub use crate::report::sheet::{OtherGame, SheetOptions};
use crate::report::sheet::{Page, sheet};
use crate::roster::Roster;
use crate::verdict::Force;

pub struct Request {
    pub overrides: Overrides,
    pub options: SheetOptions,
}

/// Each list gets a page.
pub fn run(lists: &[impl ListFile], request: &Request) -> Result<String, Error> {
    let rosters = request.overrides.open_all(lists)?;
    let forces: Vec<Force> = rosters.into_iter().map(Force::new).collect();
    let alone = |force| Page { force, side: None };
    sheet(
        &forces.iter().map(alone).collect::<Vec<_>>(),
        request.options,
    )
}

/// The same, but each list has the verdict of the side that it is part of.
pub fn together(sides: &[&[impl ListFile]], request: &Request) -> Result<String, Error> {
    let sides = Error::all(
        sides
            .iter()
            .map(|lists| request.overrides.open_together(lists)),
    )?;
    let mut judged = Vec::new();
    for rosters in sides {
        let unjudged = |roster: &Roster| Force::under(roster.clone(), |_| false);
        let lists: Vec<Force> = rosters.iter().map(unjudged).collect();
        judged.push((Force::side(rosters, request.overrides.limit), lists));
    }
    let mut pages = Vec::new();
    for (side, lists) in &judged {
        match &lists[..] {
            [_] => pages.push(Page {
                force: side,
                side: None,
            }),
            _ => pages.extend(lists.iter().map(|force| Page {
                force,
                side: Some(side),
            })),
        }
    }
    sheet(&pages, request.options)
}
