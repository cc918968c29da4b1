//! One line of a list, or one cell, from its characters to its facts.
//!
//! ```text
//! heading     = name [ (":" | " - " | "(") commander, nation, "allied", summary ] [":"]
//! entry       = [ name (":" | " - ") ] description { ("," | "with" | "plus" | "and" | ";") description }
//! description = { phrase | number }          in any order
//! ```
//!
//! A line is a run of [`part`]s, which [`parts`] and [`clause`] ask questions of. It goes through
//! these passes, and a later one may revise what an earlier one made of a part.
//!
//! 1. [`markup`]: what is a comment or a tag. `list/text` blanks these first.
//! 2. [`phrase`]: which words are the vocabulary's, and which are surnames.
//! 3. [`roles`]: what each number is, by the table in [`numbers`] and the tests in [`numeral`].
//! 4. [`wording`]: where the name ends. [`prose`] finds sentences, and [`digression`] makes one
//!    part of a remark or an `including`.
//! 5. [`shape`]: whether the line looks like troops, a general, a heading or a name.
//! 6. [`split`]: where one purchase ends and the next begins.
//! 7. [`purchases`], [`general`] or [`heading`]: the facts, which [`describe`] gives part by part.
//!    [`named_units`] counts `1st and 2nd Foot`, [`other_troops`] marks words that may not be about
//!    the unit, and [`title`] says what to call it.

mod clause;
mod describe;
mod digression;
mod general;
mod heading;
pub mod markup;
mod named_units;
mod numbers;
mod numeral;
mod other_troops;
mod part;
mod parts;
mod phrase;
mod prose;
mod purchases;
mod roles;
mod shape;
mod split;
mod title;
mod wording;

pub use markup::without_comment;
pub use numbers::is_label;
pub use part::{Part, Role};
pub use parts::Parts;
pub use shape::{Details, Shape};
pub use wording::Wording;

use crate::catalogue::Catalogue;

/// Reads spans of one text with one vocabulary. Each pass adds its methods.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub text: &'a str,
    pub catalogue: &'a Catalogue,
}

impl<'a> Reader<'a> {
    /// The part as the player wrote it.
    fn written(&self, part: &Part) -> &'a str {
        part.span.text(self.text)
    }

    /// Whether it opens with a small letter, as the words of a name do not.
    fn is_lowercase(&self, part: &Part) -> bool {
        self.written(part).starts_with(char::is_lowercase)
    }
}
