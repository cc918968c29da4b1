//! A list and its house rules as the page sends them, having no folder to look in.

use std::cell::RefCell;
use std::sync::Arc;

use serde::Deserialize;

use crate::base::diagnostic::{Code, Problem};
use crate::catalogue::Catalogue;
use crate::error::Error;
use crate::job::{Criterion, Filter, ListFile, Overrides, house_rules};
use crate::list::{self, Options};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct List {
    name: String,
    /// As it was typed or pasted. With none, it is the file that comes with the request.
    #[cfg_attr(feature = "typescript", ts(optional))]
    text: Option<String>,
    #[serde(skip)]
    file: Vec<u8>,
    /// They overrule any that the list names.
    pub rules: Option<Rules>,
    /// Each a column, and a value that is wanted in it.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    rows: Vec<(String, String)>,
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    only_visible: bool,
}

impl List {
    pub fn with_file(self, file: Vec<u8>) -> List {
        List { file, ..self }
    }

    pub fn contents(&self) -> &[u8] {
        self.text.as_ref().map_or(&self.file, String::as_bytes)
    }

    /// How to read all its rows.
    pub fn options(&self) -> Options<'_> {
        Options {
            file: Some(&self.name),
            ignores_ending: !self.has_telling_ending(),
            only_visible: self.only_visible,
            ..Options::default()
        }
    }

    pub fn is_text(&self) -> bool {
        list::is_text(self.contents(), self.options())
    }

    pub fn filter(&self) -> Filter {
        let rows = self.rows.iter();
        let criteria = rows.map(|(column, value)| Criterion::equal(column, value));
        Filter::new(&Vec::from_iter(criteria))
    }

    pub fn overrides(&self) -> Overrides {
        Overrides {
            filter: self.filter(),
            only_visible: self.only_visible,
            ..Overrides::default()
        }
    }
}

impl ListFile for List {
    fn name(&self) -> String {
        self.name.clone()
    }

    /// The name of a list that was typed says nothing of its format.
    fn has_telling_ending(&self) -> bool {
        self.text.is_none()
    }

    fn bytes(&self) -> Result<Vec<u8>, Problem> {
        Ok(self.contents().to_vec())
    }

    fn rules(&self, named: Option<&str>) -> Result<Arc<Catalogue>, Error> {
        let is_missing = |named: &&str| self.rules.is_none() && !named.eq_ignore_ascii_case("manx");
        let Some(named) = named.filter(is_missing) else {
            return catalogue(self.rules.as_ref());
        };
        let problem =
            Code::Unreadable.nowhere(format!("the house rules {named} have not been opened"));
        Err(problem.help("open that file, or take this line out").into())
    }
}

/// A house-rules file.
#[derive(Clone, Deserialize, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rules {
    pub name: String,
    text: String,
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
