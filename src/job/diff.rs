//! What has changed from one list to another.

use super::{ListFile, Look, Overrides, Report};
use crate::error::Error;
use crate::report::difference::difference;
use crate::report::{Document, json};
use crate::verdict::Force;
use crate::verdict::difference::Difference;
use crate::verdict::pairing::Owners;

/// `lists` are the old one, and then the new.
pub fn run(lists: &[impl ListFile; 2], overrides: &Overrides, look: Look) -> Result<Report, Error> {
    let rosters = overrides.open_all(lists)?;
    for roster in &rosters {
        look.check_room_for(roster)?;
    }
    let forces = Vec::from_iter(rosters.into_iter().map(Force::unmended));
    let changes = Difference::between(&forces[0], &forces[1], Owners::Ignored);
    let as_document = |document: &mut Document| difference(document, &changes);
    let as_json = || json::Difference::of(&changes);
    Ok(look.render(as_json, as_document).into())
}
