//! Army points for *In the Grand Manner*, with the Manx house rules.

mod catalogue;
mod cli;
mod compare;
mod diagnostic;
mod force;
mod guidelines;
mod keyword;
mod list;
mod price;
mod report;
mod roster;
mod tree;
mod words;

#[doc(hidden)]
pub use cli::run;
