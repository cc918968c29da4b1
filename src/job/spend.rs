//! What a list's spare points could buy.

use std::sync::Arc;

use super::{Hint, ListFile, Look, Overrides, Report};
use crate::base::diagnostic::Code;
use crate::catalogue::Points;
use crate::edit;
use crate::error::Error;
use crate::list::Reading;
use crate::price::Priced;
use crate::report::json::{self, Rewrite};
use crate::report::spending::spending;
use crate::report::{Document, breakdown};
use crate::verdict::repair::Fix;
use crate::verdict::{Force, spend};

pub(super) struct Spending {
    pub force: Force,
    pub left: Points,
    pub offers: Vec<Fix>,
    /// For each offer. Only a whole text list has any.
    pub edits: Vec<Vec<Rewrite>>,
}

/// With a `collection`, the rows and the sheet that `overrides` choose are the collection's.
pub fn run<File: ListFile>(
    list: &File,
    collection: Option<&File>,
    overrides: &Overrides,
    look: Look,
) -> Result<Report, Error> {
    let whole = overrides.of_every_row();
    let spent = match collection {
        Some(collection) => Spending::of(list, &whole, Some((collection, overrides)))?,
        None => Spending::of(list, overrides, None)?,
    };
    let force = &spent.force;
    look.check_room_for(force.roster())?;
    let as_document = |document: &mut Document| {
        breakdown::heading(document, force.roster());
        spending(document, force, spent.left, &spent.offers);
    };
    Ok(Report {
        text: look.render(|| spent.as_json(), as_document),
        is_yes: force.is_legal() || !spent.offers.is_empty(),
    })
}

impl Spending {
    pub fn of<File: ListFile>(
        list: &File,
        overrides: &Overrides,
        collection: Option<(&File, &Overrides)>,
    ) -> Result<Spending, Error> {
        let mut roster = overrides.open(list)?;
        // The points that are left are the whole side's.
        if let Some(command) = roster.command.take() {
            let limit = roster.header.limit.or(command.side.header.limit);
            roster = Arc::unwrap_or_clone(command.side);
            roster.header.limit = limit;
        }
        let force = Force::new(roster);
        let left = force.roster().header.limit.ok_or_else(no_limit)? - force.priced.total;
        let owned = collection.map(|(file, rows)| rows.open(file)).transpose()?;
        if let Some(owned) = &owned {
            force.roster().check_same_rules(owned)?;
        }
        let owned = owned.map(Priced::new);
        let mut spent = Spending {
            offers: spend::offers(&force, left, owned.as_ref()),
            edits: Vec::new(),
            force,
            left,
        };
        if let Some(owned) = owned {
            let guesses = owned.roster.guesses_in(owned.roster.short_title());
            spent.force.priced.roster.guesses.extend(guesses);
        }
        // A filter leaves entries out, and so gives the rest other indices.
        let entries = spent.force.roster().entries.len();
        let is_whole = |reading: &Reading| reading.roster.entries.len() == entries;
        spent.write(overrides.read_text(list).ok().filter(is_whole).as_ref());
        Ok(spent)
    }

    /// An offer that cannot be written into a text list is withdrawn.
    fn write(&mut self, reading: Option<&Reading>) {
        let edits = |offer: &Fix| match reading {
            Some(reading) => edit::apply(&offer.changes, reading).ok().map(rewrites),
            None => Some(Vec::new()),
        };
        let offers = self.offers.drain(..);
        let written = offers.filter_map(|offer| edits(&offer).map(|edits| (offer, edits)));
        (self.offers, self.edits) = written.unzip();
    }

    fn as_json(&self) -> json::Spending<'_> {
        let mut offers = Vec::new();
        for (offer, edits) in self.offers.iter().zip(&self.edits) {
            offers.push(json::Offer {
                action: &offer.action,
                points: offer.points,
                edits,
            });
        }
        let list = json::List::of(&self.force);
        json::Spending { list, offers }
    }
}

fn rewrites(edited: edit::Edited) -> Vec<Rewrite> {
    let rewrite = |(line, new): (usize, Vec<String>)| Rewrite {
        line,
        text: new.join("\n"),
    };
    edited.lines.into_iter().map(rewrite).collect()
}

fn no_limit() -> Error {
    let problem = Code::Usage.nowhere("the list does not say how many points it may spend");
    let help = format!("give it a `Limit:`{}", Hint::Limit);
    problem.help(help).into()
}
