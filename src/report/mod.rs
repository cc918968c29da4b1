//! What a player is shown. Most reports build a [`Document`], which each format then writes its own
//! way. JSON and the printed sheet are built apart.

pub mod abilities;
pub mod aids;
pub mod answers;
pub mod breakdown;
pub mod catalogue;
pub mod commands;
pub mod comparison;
pub mod difference;
mod document;
pub mod errors;
pub mod explain;
mod export;
pub mod game;
pub mod groups;
pub mod guesses;
pub mod json;
pub mod questions;
pub mod selection;
pub mod sheet;
pub mod so_far;
pub mod spending;
pub mod stack;
mod terminal;
pub mod verdict;

#[cfg(feature = "typescript")]
pub use document::Block;
pub use document::{Document, Excerpt, Table, Tone};
pub use terminal::Screen;

use serde::Serialize;

use crate::base::diagnostic::Problem;
use crate::base::keyword::keywords;
use crate::roster::Roster;

keywords! {
    pub enum Style {
        Table = "table",
        Json = "json",
        Markdown = "markdown",
        Csv = "csv",
        /// The document itself, as JSON, for the page to draw.
        Blocks = "blocks",
    }
}

impl Style {
    /// Those that a player can ask for.
    pub const OFFERED: [Style; 4] = [Style::Table, Style::Json, Style::Markdown, Style::Csv];

    /// The style that a file's ending asks for.
    pub fn of_ending(ending: &str) -> Option<Style> {
        match ending {
            "txt" => Some(Style::Table),
            "json" => Some(Style::Json),
            "md" => Some(Style::Markdown),
            "csv" => Some(Style::Csv),
            _ => None,
        }
    }

    /// Whether each row of a table must stand alone, with no indentation, footnotes or bars.
    pub fn is_spreadsheet(self) -> bool {
        match self {
            Style::Csv => true,
            Style::Table | Style::Json | Style::Markdown | Style::Blocks => false,
        }
    }
}

/// How a report is to be written.
#[derive(Clone, Copy)]
pub struct Look {
    pub style: Style,
    pub screen: Screen,
    /// Whether JSON goes on one line, as it does when there are several objects.
    pub is_one_line: bool,
    /// Whether each price comes with its arithmetic.
    pub shows_working: bool,
}

impl Look {
    pub const PAGE: Look = Look {
        style: Style::Blocks,
        screen: Screen {
            width: 80,
            colour: false,
        },
        is_one_line: true,
        // The page can fold it away.
        shows_working: true,
    };

    /// Refuses a list that is too big to be shown this way.
    pub fn check_room_for(self, roster: &Roster) -> Result<(), Problem> {
        if self.style == Style::Json || self.style.is_spreadsheet() {
            roster.check_paths_can_be_repeated()?;
        }
        Ok(())
    }

    pub fn json(self, value: &impl Serialize) -> String {
        if self.is_one_line {
            json::one_line(value)
        } else {
            json::indented(value)
        }
    }

    /// Builds and writes the JSON or the document, whichever the style needs.
    pub fn render<T: Serialize>(
        self,
        as_json: impl FnOnce() -> T,
        as_document: impl FnOnce(&mut Document),
    ) -> String {
        let document = || {
            let mut document = Document::default();
            as_document(&mut document);
            document
        };
        match self.style {
            Style::Json => self.json(&as_json()),
            Style::Table => self.screen.render(&document()),
            Style::Markdown => document().markdown(),
            Style::Csv => document().csv(),
            Style::Blocks => json::one_line(&document().blocks),
        }
    }
}
