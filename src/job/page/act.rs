//! What a player can do to a list with one tap, and what comes of it.

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::Code;
use crate::error::{Choice, Error};
use crate::report::json::Rewrite;

/// What a row shows, or a form is about. Units and formations are known by their indices.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "at", rename_all = "kebab-case")]
pub enum Subject {
    Army,
    Unit(usize),
    Formation(usize),
    /// One that is asked about, or is a guess.
    Line(usize),
    /// For this formation, or else for the army itself.
    NewUnit(Option<usize>),
    NewFormation,
}

/// Findings, their repairs and notes are known by their places in the list as it was shown.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Act {
    /// A choice or an offer, which has been tried already.
    Rewrite {
        edits: Vec<Rewrite>,
    },
    Repair {
        finding: usize,
        fix: usize,
    },
    /// Waives a finding's rule, or ends its waiver.
    Waiver {
        finding: usize,
    },
    /// Adds the setting that a note gives.
    Advice {
        note: usize,
    },
    /// The guess on this line, or else all of them.
    Accept {
        line: Option<usize>,
    },
    /// Makes a text list of a table.
    Editable,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Done {
    pub text: String,
    /// What was done, as a sentence.
    pub said: String,
    /// The unit or formation that it was done to, in the new text.
    pub subject: Option<Subject>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Action {
    pub label: String,
    pub act: Act,
}

impl Action {
    pub fn new(label: impl Into<String>, act: Act) -> Action {
        let label = label.into();
        Action { label, act }
    }

    pub fn of_choice(choice: &Choice) -> Action {
        let edits = choice.edits().iter().map(Rewrite::of).collect();
        Action::new(choice.label(), Act::Rewrite { edits })
    }
}

pub fn not_there() -> Error {
    Code::Usage.nowhere("that is no longer in the list").into()
}
