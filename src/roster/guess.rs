//! A line that has been read, but not so plainly that the reading can be trusted.

use std::collections::HashSet;

use super::{Note, Roster};

/// A line that was priced by a guess. Show it to the player, beside what it bought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) message: String,
    /// "buys 36 Veteran, for 42 points".
    pub(crate) bought: String,
    /// Its question would have choices besides accepting it and leaving it out.
    pub(crate) has_other_readings: bool,
    /// The list or sheet that it is in, where several are read as one.
    pub(crate) source: Option<String>,
    /// The file in which it can be answered, if that is a text list.
    pub(crate) answerable_in: Option<String>,
}

impl Roster {
    /// Its guesses, to be shown among those of other lists.
    pub fn guesses_in(&self, source: &str) -> impl Iterator<Item = Guess> {
        self.guesses.iter().map(|guess| Guess {
            source: Some(source.to_owned()),
            ..guess.clone()
        })
    }

    /// The notes, without those that a guess on their line has for its reason.
    pub fn notes_besides_guesses(&self) -> impl Iterator<Item = &Note> {
        let reasons = self
            .guesses
            .iter()
            .map(|guess| (Some(guess.line), &guess.message));
        let reasons: HashSet<_> = reasons.collect();
        let notes = self.notes.iter();
        notes.filter(move |note| !reasons.contains(&(note.line, &note.message)))
    }
}

impl Guess {
    /// The line of the file, or the row of the spreadsheet, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The line as it was written, or the row's cells.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Why it is a guess. In a spreadsheet it names the cell, and what to type there. The wording
    /// may change.
    pub fn message(&self) -> &str {
        &self.message
    }
}
