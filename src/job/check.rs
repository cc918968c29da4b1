//! Whether a list is legal, and what each fault costs to mend.

use super::{Hint, ListFile, Look, Overrides, Report};
use crate::error::Error;
use crate::report::stack::stack;
use crate::report::{Document, Tone, breakdown, json, verdict};
use crate::verdict::Force;

pub struct Request {
    pub overrides: Overrides,
    /// Show the rules that are kept too, with the room left under each.
    pub all_rules: bool,
}

pub fn run(list: &impl ListFile, request: &Request, look: Look) -> Result<Report, Error> {
    let force = Force::new(request.overrides.open(list)?);
    report(&force, request, look)
}

/// Several lists as one side. A limit in the request is for them all.
pub fn together(lists: &[impl ListFile], request: &Request, look: Look) -> Result<Report, Error> {
    let rosters = request.overrides.open_each_side(&[lists])?.concat();
    let side = Force::side(rosters, request.overrides.limit);
    report(&side, request, look)
}

/// One row for each list, and why those that have no verdict could not be read.
pub fn summary(lists: &[impl ListFile], request: &Request, look: Look) -> (Report, Vec<Error>) {
    let mut rows = Vec::new();
    for list in lists {
        rows.push((list.name(), request.overrides.open(list).map(Force::new)));
    }
    let text = look.render(|| (), |document| stack(document, &rows));
    let is_yes = rows.iter().flat_map(|(_, read)| read).all(Force::is_legal);
    let errors = rows.into_iter().filter_map(|(_, read)| read.err());
    (Report { text, is_yes }, errors.collect())
}

fn report(force: &Force, request: &Request, look: Look) -> Result<Report, Error> {
    look.check_room_for(force.roster())?;
    let as_json = || match request.all_rules {
        true => json::List::with_standings(force),
        false => json::List::of(force),
    };
    Ok(Report {
        text: look.render(as_json, |document| write(document, force, request)),
        is_yes: force.is_legal(),
    })
}

fn write(document: &mut Document, force: &Force, request: &Request) {
    breakdown::heading(document, force.roster());
    verdict::lists(document, force);
    if request.all_rules {
        verdict::all_rules(document, force);
    }
    verdict::summary(document, force);
    // The verdict rests on the assumptions, and this report has no table to show them in.
    let entries = force.roster().entries.iter();
    let entries = entries.filter(|own| !own.assumptions.is_empty()).count();
    if entries > 0 {
        document.line(Tone::Faint, Hint::SeeAssumptions { entries }.to_string());
    }
}
