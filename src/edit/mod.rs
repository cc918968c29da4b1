//! Changing a text list.

mod ask;
mod mending;
mod resetting;

pub use ask::{Answering, ChangedLine, Progress, read_or_ask};
pub use mending::edits_for;
pub use resetting::naming_rules;
