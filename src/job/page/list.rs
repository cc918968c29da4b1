//! A list as the page sends it, with the house rules that it may name.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use serde::Deserialize;

use super::folder::Folder;
use crate::base::diagnostic::Problem;
use crate::catalogue::Catalogue;
use crate::error::Error;
use crate::job::{Criterion, Filter, ListFile, Overrides};
use crate::list::{self, Options, Reading};

thread_local! {
    /// The same list comes with every tap in a form.
    static LAST_READ: RefCell<Option<(List, Rc<Reading>)>> = const { RefCell::new(None) };
}

#[derive(Clone, Default, Deserialize, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct List {
    name: String,
    /// As it was typed or pasted. With none, it is the file that comes with the request.
    #[cfg_attr(feature = "typescript", ts(optional))]
    text: Option<String>,
    #[serde(skip)]
    file: Vec<u8>,
    #[serde(default)]
    pub folder: Folder,
    /// The rules to use, for a file whose `Rules:` line cannot be edited.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub instead: Option<String>,
    /// Each a column, and a value that is wanted in it.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    rows: Vec<(String, String)>,
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    only_visible: bool,
}

impl List {
    pub fn typed(text: &str, folder: &Folder) -> List {
        List {
            text: Some(text.to_owned()),
            folder: folder.clone(),
            ..List::default()
        }
    }

    pub fn with_file(self, file: Vec<u8>) -> List {
        List { file, ..self }
    }

    /// The same list under the rules in `file`, whatever it names.
    pub fn under(&self, file: &str) -> List {
        List {
            instead: Some(file.to_owned()),
            ..self.clone()
        }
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

    /// All that it says, so that changes can be written into it. Only a text list has this.
    pub fn reading(&self) -> Result<Rc<Reading>, Error> {
        let reading = match LAST_READ.take() {
            Some((last, reading)) if last == *self => reading,
            _ => Rc::new(Overrides::default().read_text(self)?),
        };
        LAST_READ.set(Some((self.clone(), Rc::clone(&reading))));
        Ok(reading)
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
        self.folder.load(self.instead.as_deref().or(named))
    }
}
