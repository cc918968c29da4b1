//! Lists and house rules that a front end holds in memory, having no folder to look in.

use std::sync::Arc;

use super::{ListFile, house_rules};
use crate::base::diagnostic::{Code, Problem};
use crate::catalogue::Catalogue;
use crate::error::Error;
use crate::file;
use crate::list::{self, Options};

#[derive(Clone)]
pub struct HouseRules {
    pub(super) file: String,
    catalogue: Arc<Catalogue>,
}

impl HouseRules {
    pub fn read(file: &str, bytes: &[u8]) -> Result<HouseRules, Error> {
        Ok(HouseRules {
            file: file.to_owned(),
            catalogue: house_rules(Some(file), bytes)?,
        })
    }

    pub(super) fn or_manx(rules: Option<&HouseRules>) -> Arc<Catalogue> {
        rules.map_or_else(Catalogue::manx, |rules| Arc::clone(&rules.catalogue))
    }
}

pub struct InMemory {
    pub name: String,
    pub bytes: Vec<u8>,
    /// It was typed or pasted, so its name says nothing of its format.
    pub is_typed: bool,
    /// They overrule any that the list names.
    pub rules: Option<HouseRules>,
}

impl InMemory {
    pub(super) fn is_text(&self) -> bool {
        let options = Options {
            file: Some(&self.name),
            ignores_ending: self.is_typed,
            ..Options::default()
        };
        list::is_text(&self.bytes, options)
    }
}

impl ListFile for InMemory {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn has_telling_ending(&self) -> bool {
        !self.is_typed
    }

    fn bytes(&self) -> Result<Vec<u8>, Problem> {
        Ok(self.bytes.clone())
    }

    fn rules(&self, named: Option<&str>) -> Result<Arc<Catalogue>, Error> {
        let is_missing = |named: &&str| self.rules.is_none() && !named.eq_ignore_ascii_case("manx");
        let Some(named) = named.filter(is_missing) else {
            return Ok(HouseRules::or_manx(self.rules.as_ref()));
        };
        let problem =
            Code::Unreadable.nowhere(format!("the house rules {named} have not been opened"));
        Err(problem.help("open that file, or take this line out").into())
    }
}

/// What a file that a player has opened turns out to be.
#[derive(serde::Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Contents {
    /// A list that can be edited as it stands.
    Text {
        text: String,
    },
    Rules {
        text: String,
    },
    /// A spreadsheet, or a list in TOML or JSON.
    Other {
        is_workbook: bool,
    },
}

pub fn contents(name: &str, bytes: &[u8]) -> Result<Contents, Error> {
    let options = Options {
        file: Some(name),
        ..Options::default()
    };
    let text = || file::decode(bytes).map_err(|problem| Error::in_file(problem, Some(name)));
    if list::is_text(bytes, options) {
        return Ok(Contents::Text { text: text()? });
    }
    if name.to_ascii_lowercase().ends_with(".toml") && !list::has_toml_entries(&text()?) {
        let text = rules_text(name, bytes)?;
        return Ok(Contents::Rules { text });
    }
    list::check_opens(bytes, options)?;
    let is_workbook = file::is_workbook(bytes);
    Ok(Contents::Other { is_workbook })
}

/// The text of a house-rules file, if it has no mistakes.
pub fn rules_text(name: &str, bytes: &[u8]) -> Result<String, Error> {
    HouseRules::read(name, bytes)?;
    Ok(file::decode(bytes)?)
}
