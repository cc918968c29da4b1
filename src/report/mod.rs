//! What the program prints. Reports build a [`Document`], which each format then writes its own way.

pub mod aids;
pub mod breakdown;
pub mod catalogue;
pub mod comparison;
mod document;
pub mod errors;
pub mod explain;
mod export;
pub mod questions;
pub mod selection;
pub mod sheet;
pub mod so_far;
mod terminal;
pub mod verdict;

pub use document::{Document, Excerpt, Table, Tone};
pub use terminal::Screen;

use crate::keyword::keywords;

keywords! {
    pub enum Style {
        Table = "table",
        Json = "json",
        Markdown = "markdown",
        Csv = "csv",
    }
}
