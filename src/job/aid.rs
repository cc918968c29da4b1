//! Aids for the table. A front end works one out with its game's module, and shows it with [`run`].

use super::{Look, Report};
use crate::aids::Aid;
pub use crate::aids::{aon, dice, manx, quarrie};
use crate::base::tree::FORMAT;
use crate::catalogue::Catalogue;
use crate::error::Error;
use crate::report::{Document, Tone, aids};

pub fn run(aid: &Aid, look: Look) -> Report {
    let as_document = |document: &mut Document| aids::aid(document, aid);
    look.render(|| aids::aid_json(aid), as_document).into()
}

/// Quarrie's profiles, of one nation or of all.
pub fn quarrie_profiles(nation: Option<&str>, look: Look) -> Result<Report, Error> {
    let profiles = quarrie::of_nation(nation, &Catalogue::manx())?;
    let as_document = |document: &mut Document| aids::profiles(document, &profiles);
    Ok(look
        .render(|| aids::ProfileList::of(&profiles), as_document)
        .into())
}

/// The errata for *Age of Napoleon*, on one topic or on all.
pub fn aon_rules(topic: Option<&str>, look: Look) -> Result<Report, Error> {
    let topics = aon::topics(topic)?;
    let as_json = || serde_json::json!({ "format": FORMAT, "topics": topics });
    let as_document = |document: &mut Document| {
        for topic in &topics {
            document.gap().line(Tone::Strong, &topic.title);
            document.bullets(&topic.points);
        }
    };
    Ok(look.render(as_json, as_document).into())
}
