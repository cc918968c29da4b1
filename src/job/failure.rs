//! What is shown in place of a report, when a job gives an error.

use super::Look;
use crate::base::diagnostic::{Code, Diagnostic};
use crate::error::Error;
use crate::report::{json, so_far};

pub use crate::report::errors::message;

pub fn as_json(error: &Error, look: Look) -> String {
    look.json(&json::Errors::of(error))
}

/// The table of what could be read, if the error is a player's questions.
pub fn priced_so_far(error: &Error, look: Look) -> Option<String> {
    let read = error.so_far.as_deref()?;
    let mut questions = error.questions().iter();
    if !questions.any(|question| question.is_for_a_player) {
        return None;
    }
    Some(look.render(|| (), |document| so_far::report(document, read, look)))
}

/// Whether the lists are sound, and only have no force or game such as was asked for.
pub fn is_no_solution(error: &Error) -> bool {
    let is_one = |diagnostic: &Diagnostic| diagnostic.code == Code::NoSolution;
    error.diagnostics().iter().all(is_one)
}
