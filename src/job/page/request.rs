//! What the page sends.

use serde::Deserialize;

use super::act::Act;
use super::battle::{KeptBattle, Target};
use super::folder::Rules;
use super::form::Filled;
use super::game::{OpenGame, Step};
use super::list::List;
use crate::battle::Roll;
use crate::catalogue::Amendment;
use crate::job::sheet::Shown;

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
    Game {
        open: OpenGame,
    },
    Arrange {
        open: OpenGame,
        step: Step,
    },
    /// A battle that has not begun.
    Play {
        list: List,
    },
    Battle {
        battle: KeptBattle,
    },
    Panel {
        battle: KeptBattle,
        target: Target,
    },
    Roll {
        battle: KeptBattle,
        roll: Roll,
        seed: u32,
    },
    /// One list, or else a game's two sides.
    Sheet {
        lists: Vec<List>,
        shown: Shown,
        /// Each player's command starts a page.
        by_player: bool,
        #[serde(default)]
        has_reference: bool,
    },
}
