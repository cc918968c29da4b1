//! Lists as text.
//!
//! ```text
//! line        = setting | heading | entry | comment
//! setting     = key ":" value
//! heading     = name [ (":" | " - " | "(") commander, nation, "allied" ] [":"]
//! entry       = [ name (":" | " - ") ] description { ("with" | "plus" | "and" | ";") description }
//! description = { phrase | number }          in any order
//! ```
//!
//! The passes, each with its own type: [`lines`], [`settings`], [`token`], [`phrase`],
//! [`roles`] (by the table in [`numbers`]), [`classify`], [`nest`]. Then the resolver that all formats share.

mod buy;
mod classify;
mod entry;
mod facts;
mod header;
mod heading;
mod lines;
mod nest;
mod numbers;
mod outline;
mod part;
mod phrase;
mod place;
mod purchases;
mod roles;
mod settings;
mod token;
mod typo;

use std::cell::Cell;

pub use classify::Content;
pub use entry::Sides;
pub use header::{Settings, check_nation};
pub use lines::without_comment;
pub use outline::Text;
pub use part::{Part, Role};
pub use settings::{
    Key, MOST_TOTAL, Setting, is_setting_like, key as setting_key, setting, whole_number,
};
pub use token::{Mark, unquoted};

use crate::catalogue::Catalogue;
use crate::diagnostic::Span;

/// Reads spans of one file with one vocabulary. Each pass adds its methods.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub text: &'a str,
    pub catalogue: &'a Catalogue,
    /// A word to read in place of the one at this span, to see what a slip has changed.
    correction: Option<(Span, &'a str)>,
    /// How many more suggestions are worth a search, since only a hundred errors are shown.
    patience: &'a Cell<usize>,
}

impl<'a> Reader<'a> {
    pub fn patience() -> Cell<usize> {
        Cell::new(300)
    }

    pub fn new(text: &'a str, catalogue: &'a Catalogue, patience: &'a Cell<usize>) -> Reader<'a> {
        Reader {
            text,
            catalogue,
            correction: None,
            patience,
        }
    }
}
