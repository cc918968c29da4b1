//! Whether a list is legal, and what each fault costs to mend.

use super::{Hint, ListFile, Look, Overrides, Report};
use crate::error::Error;
use crate::report::stack::Stack;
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
    let rosters = request.overrides.open_together(lists)?;
    let side = Force::side(rosters, request.overrides.limit);
    report(&side, request, look)
}

pub struct Summary {
    pub report: Report,
    /// Why some lists have no verdict. They have their rows all the same.
    pub errors: Vec<Error>,
}

/// One row for each list.
pub fn summary(lists: &[impl ListFile], request: &Request, look: Look) -> Summary {
    let mut stack = Stack::default();
    let mut is_yes = true;
    let mut errors = Vec::new();
    for list in lists {
        match request.overrides.open(list).map(Force::new) {
            Ok(force) => {
                is_yes &= force.is_legal();
                stack.add(&list.name(), &force);
            }
            Err(error) => {
                stack.add_unread(&list.name(), &error);
                errors.push(error);
            }
        }
    }
    let text = look.render(|| (), |document| stack.write(document));
    Summary {
        report: Report { text, is_yes },
        errors,
    }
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
