//! Tools that every other folder uses. Nothing here knows about armies.

pub mod diagnostic;
pub mod english;
pub mod keyword;
pub mod text;
pub mod tree;
