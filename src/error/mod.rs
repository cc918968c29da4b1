//! Why there is no answer: the mistakes, the questions that would settle them, and what was read.

mod partial;
mod question;

use std::fmt;
use std::sync::Arc;

pub use partial::{SoFar, Unread};
pub(crate) use question::{About, with_edits};
pub use question::{Choice, Edit, Question};

use crate::base::diagnostic::{Code, Diagnostic, Mistakes, Problem, Source, Span};

/// Why there is no answer: every mistake in a file, or what stands in the way of a force.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Error {
    pub(crate) mistakes: Mistakes,
    pub(crate) questions: Vec<Question>,
    pub(crate) so_far: Option<Arc<SoFar>>,
}

impl Error {
    /// The mistakes in the order of the file: the first hundred, if there are more.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.mistakes.shown
    }

    /// A list's mistakes again, gathered by their cause, each with the ways to settle it.
    ///
    /// There are none if the file could not be read as a list at all.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// A mistake in a file as a whole.
    pub(crate) fn in_file(problem: Problem, file: Option<&str>) -> Error {
        Mistakes::in_file(problem, file).into()
    }

    /// Whether a file that was needed could not be opened.
    pub(crate) fn is_unopened_file(&self) -> bool {
        matches!(self.diagnostics(), [only] if only.code == Code::Unreadable && only.file.is_none())
    }

    /// Points a file that could not be opened at the setting that names it, if one does.
    pub(crate) fn at(mut self, setting: Span, source: &Source) -> Error {
        if self.is_unopened_file() && !setting.is_empty() {
            self.mistakes.shown[0].file = source.file.clone();
            self.mistakes.shown[0].place = Some(source.place(setting));
        }
        self
    }

    /// Every value, or every error.
    pub(crate) fn all<T>(results: impl Iterator<Item = Result<T, Error>>) -> Result<Vec<T>, Error> {
        let mut values = Vec::new();
        let mut errors = Vec::new();
        for result in results {
            match result {
                Ok(value) => values.push(value),
                Err(error) => errors.push(error),
            }
        }
        match errors.into_iter().reduce(Error::and) {
            Some(error) => Err(error),
            None => Ok(values),
        }
    }

    /// The errors of two files. No one sum stands for both, so the points so far are dropped.
    pub(crate) fn and(mut self, other: Error) -> Error {
        self.mistakes.extend(other.mistakes);
        for question in other.questions {
            if !self.questions.contains(&question) {
                self.questions.push(question);
            }
        }
        self.so_far = None;
        self
    }
}

impl PartialEq for Error {
    fn eq(&self, other: &Error) -> bool {
        self.mistakes == other.mistakes
    }
}

impl Eq for Error {}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.diagnostics().iter().map(ToString::to_string).collect();
        out.write_str(&lines.join("\n"))
    }
}

impl From<Mistakes> for Error {
    fn from(mistakes: Mistakes) -> Error {
        Error {
            mistakes,
            questions: Vec::new(),
            so_far: None,
        }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Error {
        Error::in_file(problem, None)
    }
}
