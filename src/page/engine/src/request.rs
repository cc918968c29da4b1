//! What the page sends. `script/engine/requests.ts` has the same shapes.

use std::cell::RefCell;
use std::num::NonZeroU8;

use muster_roll::Error;
use muster_roll::job::memory::{HouseRules, InMemory};
use muster_roll::job::{Criterion, Filter, Overrides, compare, menu};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "lowercase")]
pub enum Request {
    Open {
        name: String,
    },
    Rules {
        name: String,
    },
    Live {
        list: List,
    },
    Repair {
        list: List,
        finding: usize,
        fix: usize,
    },
    Columns {
        list: List,
    },
    Menu {
        rules: Option<Rules>,
    },
    Line {
        rules: Option<Rules>,
        picked: menu::Picked,
    },
    /// The list as it was typed, or else written afresh in the format that `file` ends with.
    Save {
        list: List,
        file: Option<String>,
    },
    Copy {
        list: List,
    },
    Convert {
        list: List,
    },
    Compare {
        sides: [List; 2],
        terms: Terms,
    },
    Fit {
        list: List,
        choosing: Choosing,
    },
    Balance {
        sides: [List; 2],
        terms: Terms,
        choosing: Choosing,
    },
    Split {
        list: List,
        players: NonZeroU8,
    },
    Sheet {
        sides: Vec<Vec<List>>,
        hide_points: bool,
    },
}

#[derive(Deserialize)]
pub struct List {
    name: String,
    /// With none, it is the file that comes with the request.
    text: Option<String>,
    pub rules: Option<Rules>,
    /// Each a column, and a value that is wanted in it.
    #[serde(default)]
    rows: Vec<(String, String)>,
    #[serde(default)]
    only_visible: bool,
}

impl List {
    pub fn open(&self, file: &[u8]) -> Result<InMemory, Error> {
        Ok(InMemory {
            name: self.name.clone(),
            is_typed: self.text.is_some(),
            bytes: self.text.as_ref().map_or(file, String::as_bytes).to_vec(),
            rules: Rules::read(self.rules.as_ref())?,
        })
    }

    pub fn filter(&self) -> Filter {
        let rows = self.rows.iter();
        let criteria: Vec<Criterion> = rows
            .map(|(column, value)| Criterion::equal(column, value))
            .collect();
        Filter::new(&criteria)
    }

    pub fn overrides(&self) -> Overrides {
        Overrides {
            filter: self.filter(),
            only_visible: self.only_visible,
            ..Overrides::default()
        }
    }
}

#[derive(Clone, Deserialize, PartialEq)]
pub struct Rules {
    pub name: String,
    text: String,
}

thread_local! {
    /// The same rules come with every keystroke.
    static LAST_READ: RefCell<Option<(Rules, HouseRules)>> = const { RefCell::new(None) };
}

impl Rules {
    pub fn read(rules: Option<&Rules>) -> Result<Option<HouseRules>, Error> {
        let Some(rules) = rules else { return Ok(None) };
        let read = match LAST_READ.take() {
            Some((last, read)) if last == *rules => read,
            _ => HouseRules::read(&rules.name, rules.text.as_bytes())?,
        };
        LAST_READ.set(Some((rules.clone(), read.clone())));
        Ok(Some(read))
    }
}

#[derive(Deserialize)]
pub struct Terms {
    basis: Basis,
    tolerance: Option<u8>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Basis {
    Scenario(String),
    Ratio([u32; 2]),
}

impl Terms {
    /// `None` if there is no such scenario, or the ratio is out of range.
    pub fn agreed(&self) -> Option<compare::Terms> {
        let mut terms = match &self.basis {
            Basis::Scenario(id) => compare::Terms::of_scenario(id)?,
            Basis::Ratio(parts) => compare::Terms::of_ratio(*parts)?,
        };
        terms.tolerance = self.tolerance.map(u32::from);
        Some(terms)
    }
}

#[derive(Deserialize)]
pub struct Choosing {
    points: Option<u32>,
    pub whole: bool,
    pub by: Option<String>,
}

impl Choosing {
    pub fn points(&self) -> Option<i64> {
        self.points.map(i64::from)
    }
}
