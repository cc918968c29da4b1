//! Lists as text. What one line says by itself is for [`notation`](crate::notation) to decide.
//!
//! ```text
//! line = setting | heading | entry | the rest of the entry above | table row | comment
//! ```
//!
//! 1. [`undress`] blanks markup, bullets and comments, and what [`mail`] puts round a list.
//! 2. [`scan`] takes out the settings and tables.
//! 3. [`classify`] says what each other line is. It asks [`neighbours`] whether the line heads the
//!    one below, and [`continuation`] whether that one is the rest of it.
//! 4. [`outline`] takes the title, and hands the other lines to the builder, in the formations that
//!    [`nest`] gives.

mod classify;
mod continuation;
mod mail;
mod neighbours;
mod nest;
mod outline;
mod scan;
mod undress;

pub use scan::Text;
pub use undress::undress;
