//! The best legal force from a collection.

use super::convert::{Produced, Unsaved};
use super::grouping::grouping;
use super::{Hint, ListFile, Look, Overrides};
use crate::base::diagnostic::Code;
use crate::error::Error;
use crate::fit;
use crate::price::Priced;
use crate::report::groups::groups;
use crate::report::{Document, breakdown, json, selection, verdict};
use crate::verdict::Force;

pub struct Request {
    /// Its limit, or else the collection's own, is the points to spend.
    pub overrides: Overrides,
    pub seed: Option<u64>,
    /// Formations go whole or not at all.
    pub whole: bool,
    /// The label by which to show who brings what.
    pub by: Option<String>,
}

pub fn run(
    collection: &impl ListFile,
    request: &Request,
    look: Look,
) -> Result<Produced<[Unsaved; 1]>, Error> {
    let collection = Priced::new(request.overrides.open(collection)?);
    look.check_room_for(&collection.roster)?;
    let points = collection.roster.header.limit.ok_or_else(no_points)?;
    let by = grouping(request.by.as_deref(), &[&collection.roster])?;
    let wanted = fit::Request {
        points,
        seed: request.seed,
        whole: request.whole,
    };
    let chosen = fit::fit(&collection, wanted)?;
    let force = Force::new(chosen.force);
    let as_json = || {
        let list = json::List::chosen(&force, &chosen.left_out, chosen.is_proved);
        list.grouped(&force.priced, by.as_ref())
    };
    let as_document = |document: &mut Document| {
        breakdown::heading(document, force.roster());
        selection::choice(document, &force.priced, &chosen.left_out, look);
        selection::mix(document, &force.priced, &collection);
        groups(document, &force.priced, by.as_ref(), look.style);
        verdict::summary(document, &force);
        selection::proof(document, chosen.is_proved);
    };
    Ok(Produced {
        report: look.render(as_json, as_document).into(),
        lists: [Unsaved(force.priced.roster)],
    })
}

fn no_points() -> Error {
    let problem = Code::Usage.nowhere("fit needs to know how many points to spend");
    let help = format!("{}give the collection a `Limit:`", Hint::PointsToSpend);
    problem.help(help).into()
}
