//! Whether a list is legal, and what each fault costs to mend.

use super::{ListFile, Look, Overrides, Report};
use crate::error::Error;
use crate::report::{Document, breakdown, json, verdict};
use crate::verdict::Force;

pub struct Request {
    pub overrides: Overrides,
    /// Show the rules that are kept too, with the room left under each.
    pub all_rules: bool,
}

pub fn run(list: &impl ListFile, request: &Request, look: Look) -> Result<Report, Error> {
    let force = Force::new(request.overrides.open(list)?);
    let as_json = || match request.all_rules {
        true => json::List::with_standings(&force),
        false => json::List::of(&force),
    };
    Ok(Report {
        text: look.render(as_json, |document| write(document, &force, request)),
        is_yes: force.is_legal(),
    })
}

fn write(document: &mut Document, force: &Force, request: &Request) {
    breakdown::heading(document, force.roster());
    if request.all_rules {
        verdict::all_rules(document, force);
    }
    verdict::summary(document, force);
    // The verdict rests on the assumptions, and this report has no table to show them in.
    let entries = force.roster().entries.iter();
    let assuming = entries.filter(|entry| !entry.assumptions.is_empty());
    breakdown::assumptions_hint(document, assuming.count());
}
