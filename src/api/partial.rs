//! What could be read of a list that still has questions.

use super::Entry;
use crate::error::{Error, SoFar};
use crate::roster::Guess;

/// The part of a list whose price is settled, while the rest has [questions](Error::questions).
#[derive(Clone, Copy, Debug)]
pub struct Partial<'a>(&'a SoFar);

impl Error {
    /// What could be read, if this is about one list with questions.
    ///
    /// ```
    /// use muster_roll::{Army, Rules};
    ///
    /// let list = "5th Foot: 24\n9th Foot: 36 vetran";
    /// let error = Army::read(list, &Rules::manx()).unwrap_err();
    /// assert_eq!(error.partial().map(|partial| partial.points()), Some(24));
    ///
    /// let answered = error.questions()[0].choices()[0].apply(list);
    /// assert_eq!(answered, "5th Foot: 24\n9th Foot: 36 veteran");
    /// ```
    pub fn partial(&self) -> Option<Partial<'_>> {
        self.so_far.as_deref().map(Partial)
    }
}

impl<'a> Partial<'a> {
    /// The points so far. They are not the list's total.
    pub fn points(&self) -> i64 {
        self.0.points()
    }

    /// The entries that no answer can change.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'a>> + use<'a> {
        let priced = &self.0.priced;
        self.0.counted().map(move |index| Entry { priced, index })
    }

    /// The lines whose price is a guess.
    pub fn guesses(&self) -> &'a [Guess] {
        &self.0.priced.roster.guesses
    }

    /// Remarks on how they were read.
    pub fn notes(&self) -> impl Iterator<Item = String> + use<'a> {
        self.0.priced.roster.notes.iter().map(ToString::to_string)
    }
}
