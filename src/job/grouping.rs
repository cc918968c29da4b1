//! What a report's entries are grouped by.

use std::collections::BTreeSet;

use crate::error::Error;
use crate::list;
use crate::roster::{Aspect, Roster};

/// The label or column that `by` names, as the lists spell it.
pub fn grouping(by: Option<&str>, rosters: &[&Roster]) -> Result<Option<Aspect>, Error> {
    let Some(asked) = by.map(list::aspect) else {
        return Ok(None);
    };
    let mut aspects = BTreeSet::new();
    for roster in rosters {
        for entry in &roster.entries {
            aspects.extend(roster.traits(entry).aspects());
        }
    }
    match aspects.iter().find(|aspect| aspect.is(&asked)) {
        Some(aspect) => Ok(Some(aspect.clone())),
        None => Err(list::no_such_column(&asked, aspects.iter()).into()),
    }
}
