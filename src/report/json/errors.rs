//! Mistakes, questions and the points so far, as JSON.

use serde::Serialize;

use super::list::{Entry, Guess};
use crate::base::diagnostic::Diagnostic;
use crate::base::tree::FORMAT;
use crate::catalogue::Points;
use crate::error::{self, Error, SoFar};
use crate::roster::Note;

#[derive(Serialize)]
pub struct Errors<'a> {
    format: u32,
    errors: Vec<Mistake<'a>>,
    /// How many more there are, past the hundred that are listed.
    omitted: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    questions: Vec<Question<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    partial: Option<Partial<'a>>,
}

#[derive(Serialize)]
struct Question<'a> {
    file: Option<&'a str>,
    message: &'a str,
    lines: &'a [usize],
    choices: Vec<Choice<'a>>,
}

#[derive(Serialize)]
struct Choice<'a> {
    label: &'a str,
    edits: Vec<Rewrite>,
}

/// New text for one line of a list.
#[derive(Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rewrite {
    pub line: usize,
    pub text: String,
}

#[derive(Serialize)]
struct Partial<'a> {
    points: Points,
    entries: Vec<Entry<'a>>,
    notes: &'a [Note],
    guesses: Vec<Guess<'a>>,
}

impl<'a> Question<'a> {
    fn of(question: &'a error::Question) -> Question<'a> {
        Question {
            file: question.file(),
            message: question.message(),
            lines: question.lines(),
            choices: question.choices().iter().map(Choice::of).collect(),
        }
    }
}

impl<'a> Choice<'a> {
    fn of(choice: &'a error::Choice) -> Choice<'a> {
        Choice {
            label: choice.label(),
            edits: choice.edits().iter().map(Rewrite::of).collect(),
        }
    }
}

impl Rewrite {
    pub fn of(edit: &error::Edit) -> Rewrite {
        Rewrite {
            line: edit.line(),
            text: edit.text().to_owned(),
        }
    }
}

impl<'a> Partial<'a> {
    /// `None` if it is too big to show.
    fn of(so_far: &'a SoFar) -> Option<Partial<'a>> {
        let priced = &so_far.priced;
        priced.roster.check_paths_can_be_repeated().ok()?;
        let entries = so_far.counted().map(|index| Entry::of(priced, index));
        Some(Partial {
            points: so_far.points(),
            entries: entries.collect(),
            notes: &priced.roster.notes,
            guesses: Guess::all(&priced.roster),
        })
    }
}

#[derive(Serialize)]
struct Mistake<'a> {
    code: &'a str,
    file: Option<&'a str>,
    line: Option<usize>,
    column: Option<usize>,
    message: String,
    help: Option<&'a str>,
}

impl<'a> Mistake<'a> {
    fn of(diagnostic: &'a Diagnostic) -> Mistake<'a> {
        let message = match diagnostic.cell() {
            Some(cell) => format!("{cell}: {}", diagnostic.message()),
            None => diagnostic.message().to_owned(),
        };
        Mistake {
            code: diagnostic.code(),
            file: diagnostic.file.as_deref(),
            line: diagnostic.line(),
            column: diagnostic.column(),
            message,
            help: diagnostic.help(),
        }
    }
}

impl<'a> Errors<'a> {
    pub fn of(error: &'a Error) -> Errors<'a> {
        Errors {
            format: FORMAT,
            errors: error.diagnostics().iter().map(Mistake::of).collect(),
            omitted: error.mistakes.omitted,
            questions: error.questions().iter().map(Question::of).collect(),
            partial: error.so_far.as_deref().and_then(Partial::of),
        }
    }
}
