//! A list, priced unit by unit.

use super::grouping::grouping;
use super::{ListFile, Look, Overrides, Report};
use crate::error::Error;
use crate::report::groups::groups;
use crate::report::{Document, breakdown, json, verdict};
use crate::verdict::Force;

/// `by` is the label by which to show who brings what.
pub fn run(
    list: &impl ListFile,
    overrides: &Overrides,
    by: Option<&str>,
    look: Look,
) -> Result<Report, Error> {
    let force = Force::new(overrides.open(list)?);
    look.check_room_for(force.roster())?;
    let by = grouping(by, &[force.roster()])?;
    let as_document = |document: &mut Document| {
        breakdown::heading(document, force.roster());
        breakdown::entries(document, &force.priced, look);
        breakdown::arms(document, &force.priced, look.style);
        groups(document, &force.priced, by.as_ref(), look.style);
        verdict::summary(document, &force);
    };
    let as_json = || json::List::of(&force).grouped(&force.priced, by.as_ref());
    Ok(look.render(as_json, as_document).into())
}
