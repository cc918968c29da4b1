//! Lists as text.
//!
//! ```text
//! line = setting | heading | entry | the rest of the entry above | table row | comment
//! ```
//!
//! The passes: [`undress`] blanks markup and comments, [`scan`] takes out the settings and tables,
//! [`classify`] decides what each other line is, by the rules in [`neighbours`] and
//! [`continuation`], and [`outline`] hands them to the builder, in the formations that [`nest`]
//! gives.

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
