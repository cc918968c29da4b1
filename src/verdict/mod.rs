//! A judged force: the rules that it breaks, how it stands against the rest, and its priced repairs.

mod force;
pub mod repair;
pub mod standing;

pub use force::{Finding, Force};
