//! A list, priced unit by unit.

use super::grouping::grouping;
use super::{ListFile, Look, Overrides, Report};
use crate::error::Error;
use crate::report::breakdown::{self, BreakdownOptions};
use crate::report::groups::groups;
use crate::report::{Document, json, verdict};
use crate::verdict::Force;

pub struct Request {
    pub overrides: Overrides,
    /// Show each price's arithmetic.
    pub working: bool,
    /// The label by which to show who brings what.
    pub by: Option<String>,
}

pub fn run(list: &impl ListFile, request: &Request, look: Look) -> Result<Report, Error> {
    let force = Force::new(request.overrides.open(list)?);
    look.check_room_for(force.roster())?;
    let by = grouping(request.by.as_deref(), &[force.roster()])?;
    let layout = BreakdownOptions {
        style: look.style,
        working: request.working,
    };
    let as_document = |document: &mut Document| {
        breakdown::heading(document, force.roster());
        breakdown::entries(document, &force.priced, layout);
        breakdown::arms(document, &force.priced, look.style);
        groups(document, &force.priced, by.as_ref(), look.style);
        verdict::summary(document, &force);
    };
    let as_json = || json::List::of(&force).grouped(&force.priced, by.as_ref());
    Ok(look.render(as_json, as_document).into())
}
