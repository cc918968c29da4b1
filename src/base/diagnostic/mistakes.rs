//! Mistakes that have been placed in their file, ready to show.

use std::fmt;

use super::source::Place;
use super::{Code, Problem, Source};
use crate::base::keyword::Keyword;
use crate::base::text::printable;

/// More than this would only scroll the first ones away.
pub const MOST_SHOWN: usize = 100;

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

    /// "cell B7", if it is in a spreadsheet.
    pub(crate) fn cell(&self) -> Option<&str> {
        self.place.as_ref()?.cell.as_deref()
    }

    pub(crate) fn located(problem: Problem, source: &Source) -> Diagnostic {
        let place = problem.span.map(|span| source.place(span));
        Diagnostic::new(problem, source.file.clone(), place)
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
        if let Some(help) = &self.help {
            write!(out, " ({})", printable(help))?;
        }
        Ok(())
    }
}

/// The first hundred mistakes in one file or several, and how many more there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistakes {
    pub shown: Vec<Diagnostic>,
    pub omitted: usize,
}

impl Mistakes {
    /// Places each problem in `source`, in the order of the file.
    pub fn located(mut problems: Vec<Problem>, source: &Source) -> Mistakes {
        problems.sort_by_cached_key(|problem| problem.span.map(|span| span.start));
        problems.dedup();
        let omitted = problems.len().saturating_sub(MOST_SHOWN);
        problems.truncate(MOST_SHOWN);
        let locate = |problem| Diagnostic::located(problem, source);
        Mistakes {
            shown: problems.into_iter().map(locate).collect(),
            omitted,
        }
    }

    /// A mistake in a file as a whole.
    pub fn in_file(problem: Problem, file: Option<&str>) -> Mistakes {
        Mistakes {
            shown: vec![Diagnostic::new(problem, file.map(str::to_owned), None)],
            omitted: 0,
        }
    }

    /// Adds another file's mistakes. Repeats are dropped: two lists may use one faulty rules file.
    pub fn extend(&mut self, other: Mistakes) {
        for diagnostic in other.shown {
            if !self.shown.contains(&diagnostic) {
                self.shown.push(diagnostic);
            }
        }
        self.omitted += other.omitted + self.shown.len().saturating_sub(MOST_SHOWN);
        self.shown.truncate(MOST_SHOWN);
    }
}
