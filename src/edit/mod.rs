//! Changing a text list, and proving each change by reading the list again.
//!
//! - [`apply`] makes typed [`Change`](crate::roster::Change)s: repairs, new units and settings.
//!   [`layout`] says where lines go. [`wording`] changes a count or a name where it stands, or else
//!   spells the line out. [`proof`] checks the result against the changed roster.
//! - [`ask`] puts questions. A line that is asked about has no entry to change yet, so its choices
//!   reword it, and are tried for whether they settle it.
//! - [`settle`] writes down what a player says that such a line is, where no choice fits.
//!
//! All write through [`lines`] and [`splice`], which keep a line's margin, labels and comment.

mod ask;
mod layout;
mod lines;
mod proof;
mod settle;
mod splice;
mod wording;

pub use ask::{Answering, ChangedLine, Progress, accept, questions_on, read_or_ask, understood};
pub use proof::{Edited, apply};
pub use settle::{Said, settle};
