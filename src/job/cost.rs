//! One entry, with its working.

use super::{Look, Overrides, Report};
use crate::error::Error;
use crate::guidelines::Subject;
use crate::list::{FindRules, Format, Options};
use crate::report::{Document, breakdown, guesses, json, verdict};
use crate::verdict::Force;

pub fn run(
    entry: &str,
    find_rules: FindRules,
    overrides: &Overrides,
    mut look: Look,
) -> Result<Report, Error> {
    let options = Options {
        format: Some(Format::Text),
        untitled: true,
        ..Options::default()
    };
    let roster = overrides.read(entry.as_bytes(), options, None, find_rules)?;
    // One entry is no army, so the guidelines for a whole force have nothing to say.
    let force = Force::under(roster, |breach| matches!(breach.subject, Subject::Entry(_)));
    look.shows_working = true;
    let as_document = |document: &mut Document| {
        document.rules_used(&force.roster().catalogue.name);
        breakdown::entries(document, &force.priced, look);
        guesses::guesses(document, &force.roster().guesses);
        verdict::findings(document, &force);
    };
    Ok(look.render(|| json::List::of(&force), as_document).into())
}
