//! What the page sends.

use std::num::NonZeroU8;

use serde::Deserialize;

use super::act::Act;
use super::folder::Rules;
use super::form::Filled;
use super::list::List;
use crate::base::diagnostic::Code;
use crate::catalogue::{Amendment, Scenario};
use crate::error::Error;
use crate::game::Ratio;
use crate::job::compare;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "job", rename_all = "lowercase")]
pub enum Request {
    Open {
        name: String,
    },
    Rules {
        name: String,
    },
    Total {
        list: List,
    },
    /// The lines in `singly` each get a question of their own.
    Live {
        list: List,
        #[serde(default)]
        #[cfg_attr(feature = "typescript", ts(optional = nullable))]
        singly: Vec<usize>,
    },
    /// The choices for guesses, which are too slow to come with every keystroke.
    Readings {
        list: List,
    },
    Act {
        list: List,
        act: Act,
    },
    Form {
        list: List,
        filled: Filled,
    },
    Spend {
        list: List,
        collection: Option<List>,
    },
    /// The old list, and then the new.
    Diff {
        lists: [List; 2],
    },
    Columns {
        list: List,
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
    Names {
        list: List,
    },
    /// The list's text with its `Rules:` line changed to a file's name, or to `Manx`.
    Under {
        list: List,
        rules: String,
    },
    /// The name that house rules give themselves.
    Title {
        rules: Rules,
    },
    Tables {
        rules: Option<Rules>,
    },
    /// The text of house rules, with these changes made.
    Amend {
        rules: Rules,
        amendments: Vec<Amendment>,
    },
    /// Each file is a name and a text.
    Zip {
        files: Vec<(String, String)>,
    },
    Unzip,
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Terms {
    scenario: Scenario,
    /// The attacker's part and the defender's, in place of the scenario's.
    ratio: Option<[u32; 2]>,
    tolerance: Option<u8>,
}

impl Terms {
    pub fn agreed(&self) -> Result<compare::Terms, Error> {
        let out_of_range = || Code::OutOfRange.nowhere("the ratio is out of range");
        let ratio = |[attacker, defender]: [u32; 2]| {
            Ratio::new(attacker, defender, 0).ok_or_else(out_of_range)
        };
        Ok(compare::Terms {
            scenario: self.scenario,
            ratio: self.ratio.map(ratio).transpose()?,
            tolerance: self.tolerance.map(u32::from),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choosing {
    pub points: Option<u32>,
    pub whole: bool,
    pub by: Option<String>,
}
