//! Mistakes that have been placed in their file, ready to show.

use std::fmt;

use super::source::Place;
use super::{Code, Problem, Source, Span};
use crate::keyword::Keyword;
use crate::words::printable;

/// More than this would only scroll the first ones away.
const MOST_SHOWN: usize = 100;

/// One mistake: where it is, its cause, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub(crate) code: Code,
    pub(crate) file: Option<String>,
    pub(crate) place: Option<Place>,
    message: String,
    help: Option<String>,
}

impl Diagnostic {
    /// The kind of mistake, as in the JSON output: `unknown-word`, `conflict` and so on.
    pub fn code(&self) -> &str {
        self.code.id()
    }

    /// The line of the file, or the row of the spreadsheet, from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The character of the line, or the column of the spreadsheet, from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.column)
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to write instead.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    fn new(problem: Problem, file: Option<String>, place: Option<Place>) -> Diagnostic {
        Diagnostic {
            code: problem.code,
            file,
            place,
            message: problem.message,
            help: problem.help,
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            match &place.cell {
                Some(cell) => write!(out, "{}: ", printable(cell))?,
                None => write!(out, "line {}, column {}: ", place.line, place.column)?,
            }
        }
        out.write_str(&printable(&self.message))?;
        self.help
            .as_ref()
            .map_or(Ok(()), |help| write!(out, " ({})", printable(help)))
    }
}

/// Why there is no answer: every mistake in a file, or what stands in the way of a force.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", diagnostics.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Error {
    diagnostics: Vec<Diagnostic>,
    pub(crate) more: usize,
}

impl Error {
    /// The mistakes in the order of the file: the first hundred, if there are more.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    pub(crate) fn located(mut problems: Vec<Problem>, source: &Source) -> Error {
        problems.sort_by_key(|problem| problem.span.map(|span| span.start));
        problems.dedup();
        let more = problems.len().saturating_sub(MOST_SHOWN);
        let locate = |problem: Problem| {
            let place = problem.span.map(|span| source.place(span));
            Diagnostic::new(problem, source.file.clone(), place)
        };
        Error {
            diagnostics: problems.into_iter().take(MOST_SHOWN).map(locate).collect(),
            more,
        }
    }

    /// A mistake in a file as a whole.
    pub(crate) fn in_file(problem: Problem, file: Option<&str>) -> Error {
        Error {
            diagnostics: vec![Diagnostic::new(problem, file.map(str::to_owned), None)],
            more: 0,
        }
    }

    /// Points a file that could not be opened at the setting that names it, if one does.
    pub(crate) fn at(mut self, span: Span, source: &Source) -> Error {
        if let [only] = &mut self.diagnostics[..]
            && only.code == Code::Unreadable
            && only.file.is_none()
            && span.end > 0
        {
            (only.file, only.place) = (source.file.clone(), Some(source.place(span)));
        }
        self
    }

    /// Every value, or every error.
    pub(crate) fn all<T>(results: impl Iterator<Item = Result<T, Error>>) -> Result<Vec<T>, Error> {
        let (mut values, mut errors) = (Vec::new(), Vec::new());
        results.for_each(|result| {
            result.map_or_else(|error| errors.push(error), |value| values.push(value))
        });
        errors
            .into_iter()
            .reduce(Error::and)
            .map_or(Ok(values), Err)
    }

    pub(crate) fn and(mut self, other: Error) -> Error {
        let fresh = |diagnostic: &Diagnostic| !self.diagnostics.contains(diagnostic);
        let fresh: Vec<_> = other.diagnostics.into_iter().filter(fresh).collect();
        self.diagnostics.extend(fresh);
        self.more += other.more + self.diagnostics.len().saturating_sub(MOST_SHOWN);
        self.diagnostics.truncate(MOST_SHOWN);
        self
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Error {
        Error::in_file(problem, None)
    }
}
