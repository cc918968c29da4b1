//! One line of a list, or one cell, from its characters to its facts.
//!
//! ```text
//! heading     = name [ (":" | " - " | "(") commander, nation, "allied", summary ] [":"]
//! entry       = [ name (":" | " - ") ] description { ("," | "with" | "plus" | "and" | ";") description }
//! description = { phrase | number }          in any order
//! ```
//!
//! Each pass has its own type, and none revises the one before:
//!
//! 1. [`lexer`](crate::lexer): words, numbers and marks.
//! 2. [`phrase`]: the vocabulary's meanings.
//! 3. [`parts`]: each number's role, by the table in [`numbers`].
//! 4. [`wording`]: the name apart from the description, and [`prose`] set aside.
//! 5. [`shape`]: what the line looks like by itself.
//! 6. [`purchases`], [`general`] or [`heading`]: its facts, by [`describe`].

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
