//! What every other folder needs, and that knows nothing of armies.

pub mod diagnostic;
pub mod english;
pub mod keyword;
pub mod text;
pub mod tree;
