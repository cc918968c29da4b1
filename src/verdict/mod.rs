//! A judged force: the rules that it breaks, its priced repairs, what its spare points could buy,
//! and how it differs from another.

pub mod difference;
mod force;
mod kin;
pub mod pairing;
pub mod repair;
pub mod spend;
pub mod standing;

pub use force::{Finding, Force};
