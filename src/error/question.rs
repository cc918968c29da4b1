//! Questions are data: a cause, the lines that share it, and choices that are edits.

use std::collections::HashMap;

use crate::base::diagnostic::Diagnostic;
use crate::base::text::{line_ending, lines_with_endings};

/// One thing that the player must settle, for every line with the same cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub(crate) message: String,
    pub(crate) lines: Vec<usize>,
    pub(crate) choices: Vec<Choice>,
    /// False in TOML and JSON, which programs write and nobody answers.
    pub(crate) is_for_a_player: bool,
    pub(crate) about: About,
    /// The first few of its mistakes, to show.
    pub(crate) examples: Vec<Diagnostic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum About {
    /// Lines that could be read in several ways.
    Doubts,
    /// Lines that cannot be read as they stand.
    Mistakes,
    /// It is put only when guesses are asked about.
    Guesses,
}

impl Question {
    /// What is asked. In a spreadsheet it names the cells, and what to type there.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The lines or rows that it is about, from 1.
    pub fn lines(&self) -> &[usize] {
        &self.lines
    }

    /// The ways to settle it, most likely first. Only a text list has any.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// Whether it is about several lines that could be asked about one by one.
    pub(crate) fn is_shared(&self) -> bool {
        let mut lines = self.examples.iter().map(Diagnostic::line);
        let first = lines.next();
        lines.any(|line| Some(line) != first)
    }

    pub(crate) fn file(&self) -> Option<&str> {
        self.examples.first()?.file.as_deref()
    }
}

/// One answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub(crate) label: String,
    pub(crate) edits: Vec<Edit>,
}

impl Choice {
    /// The answer, in words. The wording may change.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The lines to replace, in order, by their numbers before any of them is replaced.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// The text of the list with this answer written into it. Read it again for the next question.
    pub fn apply(&self, list: &str) -> String {
        with_edits(list, &self.edits)
    }
}

pub(crate) fn with_edits(list: &str, edits: &[Edit]) -> String {
    let replacements = edits.iter().map(|edit| (edit.line, &*edit.text));
    let replacements: HashMap<usize, &str> = replacements.collect();
    let mut edited = String::with_capacity(list.len());
    for (index, (line, ending)) in lines_with_endings(list).enumerate() {
        match replacements.get(&(index + 1)) {
            Some(text) => edited += &text.replace('\n', line_ending(list)),
            None => edited += line,
        }
        edited += ending;
    }
    edited
}

/// New text for one line of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub(crate) line: usize,
    pub(crate) text: String,
}

impl Edit {
    /// The line to replace, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The whole new line, or several.
    pub fn text(&self) -> &str {
        &self.text
    }
}
