//! A list, priced unit by unit.

use super::{ListFile, Look, Overrides, Report};
use crate::error::Error;
use crate::report::breakdown::{self, BreakdownOptions};
use crate::report::{Document, json, verdict};
use crate::verdict::Force;

pub struct Request {
    pub overrides: Overrides,
    /// Show each price's arithmetic.
    pub working: bool,
}

pub fn run(list: &impl ListFile, request: &Request, look: Look) -> Result<Report, Error> {
    let force = Force::new(request.overrides.open(list)?);
    let layout = BreakdownOptions {
        style: look.style,
        working: request.working,
    };
    let as_document = |document: &mut Document| {
        breakdown::heading(document, force.roster());
        breakdown::entries(document, &force.priced, layout);
        breakdown::arms(document, &force.priced, look.style);
        verdict::summary(document, &force);
    };
    Ok(look.render(|| json::List::of(&force), as_document).into())
}
