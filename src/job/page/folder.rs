//! The house rules that the page keeps. They stand for the files in a list's folder.

use std::cell::RefCell;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::Code;
use crate::catalogue::Catalogue;
use crate::error::Error;
use crate::job::house_rules;

/// What `Rules:` says for no house rules at all.
pub const MANX: &str = "Manx";

/// A house-rules file.
#[derive(Clone, Serialize, Deserialize, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rules {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Default, Deserialize, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Folder(Vec<Rules>);

impl Folder {
    pub fn of(rules: Option<Rules>) -> Folder {
        Folder(Vec::from_iter(rules))
    }

    /// The file of this name. A path is of another computer, so only its last part counts.
    pub fn find(&self, named: &str) -> Option<&Rules> {
        let name = named.rsplit(['/', '\\']).next()?.to_lowercase();
        self.0.iter().find(|own| own.name.to_lowercase() == name)
    }

    /// The file that a `Rules:` line means, under the name that it has here if it is here.
    /// `None` is the Manx tables.
    pub fn file_meant(&self, named: Option<&str>) -> Option<String> {
        let named = named.filter(|named| !named.eq_ignore_ascii_case(MANX))?;
        Some(self.find(named).map_or(named, |own| &own.name).to_owned())
    }

    pub fn load(&self, named: Option<&str>) -> Result<Arc<Catalogue>, Error> {
        let Some(file) = self.file_meant(named) else {
            return Ok(Catalogue::manx());
        };
        let Some(rules) = self.find(&file) else {
            let message = format!("the house rules {file} are not on this device");
            let problem = Code::Unreadable.nowhere(message);
            return Err(problem.help("open that file, or choose other rules").into());
        };
        catalogue(Some(rules))
    }
}

thread_local! {
    /// The same rules come with every keystroke.
    static LAST_READ: RefCell<Option<(Rules, Arc<Catalogue>)>> = const { RefCell::new(None) };
}

/// The Manx tables, with any house rules laid over them.
pub fn catalogue(rules: Option<&Rules>) -> Result<Arc<Catalogue>, Error> {
    let Some(rules) = rules else {
        return Ok(Catalogue::manx());
    };
    let read = match LAST_READ.take() {
        Some((last, read)) if last == *rules => read,
        _ => house_rules(Some(&rules.name), rules.text.as_bytes())?,
    };
    LAST_READ.set(Some((rules.clone(), Arc::clone(&read))));
    Ok(read)
}
