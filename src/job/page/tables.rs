//! The Rules screen: the tables in force, and changes to a house-rules file.

use std::sync::Arc;

use serde::Serialize;

use super::folder::{Rules, catalogue};
use crate::base::diagnostic::Code;
use crate::base::english::cite;
use crate::base::keyword::Keyword;
use crate::catalogue::{Amendment, Catalogue, RowKind, Section};
use crate::error::Error;
use crate::job::{change, house_rules};
use crate::report::catalogue::{Grid, GuidelineRow, grids, guideline_rows};
use crate::roster::Unit;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tables {
    /// Each with its title.
    sections: Vec<(&'static str, Vec<Grid>)>,
    guidelines: Vec<GuidelineRow>,
}

pub fn tables(catalogue: &Catalogue) -> Tables {
    let section = |&own: &Section| (title(own), grids(catalogue, own));
    Tables {
        sections: Section::ALL.iter().map(section).collect(),
        guidelines: guideline_rows(catalogue),
    }
}

fn title(section: Section) -> &'static str {
    match section {
        Section::Infantry => "Infantry",
        Section::Squads => "Skirmish squads",
        Section::Cavalry => "Cavalry",
        Section::Artillery => "Artillery",
        Section::Staff => "Staff",
        Section::Guidelines => "Rulings",
    }
}

/// The name that a file gives its rules, if it gives one.
pub fn own_name(text: &str) -> Option<String> {
    let file: toml_edit::DocumentMut = text.parse().ok()?;
    let name = file.get("name")?.as_str()?.trim();
    (!name.is_empty()).then(|| name.to_owned())
}

/// The file's new text. It is loaded again, so that what the command line would refuse is refused.
pub fn amend(rules: &Rules, amendments: &[Amendment]) -> Result<String, Error> {
    let mut text = rules.text.clone();
    let mut in_force = catalogue(Some(rules))?;
    for amendment in amendments {
        text = amendment.apply(&text, &in_force)?;
        in_force = house_rules(None, text.as_bytes()).map_err(without_places)?;
        if let Amendment::Add { to, name, .. } = amendment {
            check_can_be_bought(*to, name, &in_force)?;
        }
    }
    Ok(text)
}

/// The player has not seen the file, so its line numbers would mean nothing to him.
fn without_places(mut error: Error) -> Error {
    for diagnostic in &mut error.mistakes.shown {
        diagnostic.place = None;
    }
    error
}

/// A list that uses a new row's name must buy that row, and no other.
fn check_can_be_bought(kind: RowKind, name: &str, catalogue: &Arc<Catalogue>) -> Result<(), Error> {
    let line = match kind {
        RowKind::Class => format!("Trial: 24 {name} infantry"),
        RowKind::Cavalry => format!("Trial: 24 {name} cavalry"),
        RowKind::Gun => format!("Trial: 2 x {name}"),
    };
    let reading = change::read(line.as_bytes(), Some(Arc::clone(catalogue)))?;
    let key = kind.key_for(name);
    let mut entries = reading.roster.entries.iter();
    if entries.any(|entry| row_of(&entry.unit, catalogue) == Some(&key)) {
        return Ok(());
    }
    let message = format!(
        "a list could not ask for {} by that name",
        cite(name.trim())
    );
    let help = "give it a plain name of a word or two";
    Err(Code::Syntax.nowhere(message).help(help).into())
}

fn row_of<'a>(unit: &Unit, catalogue: &'a Catalogue) -> Option<&'a str> {
    match unit {
        Unit::Battalion(own) => Some(catalogue.infantry.classes.key(own.class)),
        Unit::Cavalry(own) => Some(catalogue.cavalry.types.key(own.kind)),
        Unit::Artillery(own) => Some(catalogue.artillery.guns.key(own.guns.first()?.0)),
        _ => None,
    }
}
