//! One function a job: lists and a request in, a report out.
//!
//! A front end opens files or talks to a screen, calls one job, and shows what comes back. It
//! decides nothing, so every front end tells a player the same, but for the words of a [`Hint`].

pub mod aid;
pub mod answer;
pub mod balance;
pub mod catalogue;
pub mod change;
pub mod check;
pub mod compare;
pub mod convert;
pub mod cost;
pub mod diff;
pub mod explain;
pub mod failure;
pub mod fit;
mod grouping;
mod open;
pub mod page;
pub mod price;
pub mod saving;
pub mod sheet;
mod sides;
pub mod spend;
pub mod split;
pub mod starter;

pub use open::{ListFile, Overrides, RULES_BESIDE, house_rules};

pub use crate::base::hint::Hint;
pub use crate::list::{Criterion, Filter, whole_points};
pub use crate::report::{Document, Look, Screen, Style};

#[derive(Clone)]
pub struct Report {
    pub text: String,
    /// False if the job asked whether a force is legal or a game fair, and it is not.
    pub is_yes: bool,
}

impl From<String> for Report {
    fn from(text: String) -> Report {
        Report { text, is_yes: true }
    }
}
