//! A sheet to print and take to the table, as HTML.

use super::{ListFile, Overrides};
use crate::error::Error;
pub use crate::report::sheet::{OtherGame, SheetOptions};
use crate::report::sheet::{Page, sheet};
use crate::report::{Document, guesses};
use crate::roster::Roster;
use crate::verdict::Force;

pub struct Sheet {
    pub html: String,
    /// The lines that were guessed at, to look over before it is printed.
    pub guesses: Document,
}

impl Sheet {
    fn of(pages: &[Page], options: SheetOptions) -> Result<Sheet, Error> {
        Ok(Sheet {
            html: sheet(pages, options)?,
            guesses: guesses::apart(pages.iter().map(|page| page.force.roster())),
        })
    }
}

/// Each list starts a page.
pub fn run(
    lists: &[impl ListFile],
    overrides: &Overrides,
    options: SheetOptions,
) -> Result<Sheet, Error> {
    let rosters = overrides.open_all(lists)?;
    let forces: Vec<Force> = rosters.into_iter().map(Force::new).collect();
    let alone = |force| Page { force, side: None };
    Sheet::of(&forces.iter().map(alone).collect::<Vec<_>>(), options)
}

/// The same, but each list has the verdict of the side that it is part of.
pub fn together(
    sides: &[Vec<impl ListFile>],
    overrides: &Overrides,
    options: SheetOptions,
) -> Result<Sheet, Error> {
    let open = |lists: &Vec<_>| overrides.open_together(lists);
    let sides = Error::all(sides.iter().map(open))?;
    let mut judged = Vec::new();
    for rosters in sides {
        let unjudged = |roster: &Roster| Force::under(roster.clone(), |_| false);
        let lists: Vec<Force> = rosters.iter().map(unjudged).collect();
        judged.push((Force::side(rosters, overrides.limit), lists));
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
    Sheet::of(&pages, options)
}
