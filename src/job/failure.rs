//! What is shown in place of a report, when a job gives an error.

use super::{Look, Screen};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::error::Error;
use crate::report::breakdown::BreakdownOptions;
use crate::report::{errors, json, so_far};

/// The mistakes or questions, for a terminal.
pub fn message(error: &Error, screen: Screen) -> String {
    errors::render(error, screen)
}

pub fn as_json(error: &Error, look: Look) -> String {
    look.json(&json::Errors::of(error))
}

/// The table of what could be read, if the error is a player's questions.
pub fn priced_so_far(error: &Error, working: bool, look: Look) -> Option<String> {
    let read = error.so_far.as_deref()?;
    let mut questions = error.questions().iter();
    if !questions.any(|question| question.is_for_a_player) {
        return None;
    }
    let layout = BreakdownOptions {
        style: look.style,
        working,
    };
    Some(look.render(|| (), |document| so_far::report(document, read, layout)))
}

/// Whether the lists are sound, and only have no force or game such as was asked for.
pub fn is_no_solution(error: &Error) -> bool {
    let is_one = |diagnostic: &Diagnostic| diagnostic.code == Code::NoSolution;
    error.diagnostics().iter().all(is_one)
}
