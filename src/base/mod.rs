//! Tools that every other folder uses. Nothing here reads or prices an army.

pub mod diagnostic;
pub mod english;
#[doc(hidden)]
pub mod hint;
pub mod keyword;
pub mod text;
pub mod tree;
