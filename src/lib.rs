//! Army points for *In the Grand Manner*, with the Manx house rules.
//!
//! This is the library behind the `muster` program. It reads an army list, prices it and checks it
//! against the guidelines. It opens no files and prints nothing.
//!
//! ```
//! use muster_roll::{Arm, Army, Rules};
//!
//! let list = "
//!     34e Ligne: 3 x 36 1st class
//!     5e Hussards: 24
//!     Foot battery: 3 x 8pdr
//! ";
//! let army = Army::read(list, &Rules::manx())?;
//! assert_eq!(army.total(), 186);
//! assert_eq!(army.points(Arm::Cavalry), 36);
//!
//! // A force of all arms needs a commander-in-chief.
//! assert!(!army.is_legal());
//! let rules: Vec<_> = army.findings().map(|finding| finding.rule()).collect();
//! assert_eq!(rules, ["cinc"]);
//! # Ok::<(), muster_roll::Error>(())
//! ```

// Each folder uses only those above it, and a test holds them to it. The blank lines keep rustfmt
// from sorting them.
mod base;

mod catalogue;

#[doc(hidden)]
mod roster;

mod price;

mod error;

mod limits;

mod file;

mod lexer;

mod plain;

mod notation;

#[doc(hidden)]
mod list;

mod guidelines;

mod fit;

mod verdict;

#[doc(hidden)]
mod edit;

mod game;

#[doc(hidden)]
mod aids;

#[doc(hidden)]
mod battle;

#[doc(hidden)]
mod report;

// Public only for muster's own front ends. Neither it nor the types that it borrows from the
// folders above are part of the library's promise, so they are hidden.
#[doc(hidden)]
pub mod job;

mod api;

#[cfg(feature = "cli")]
mod cli;

pub use api::{Army, Entry, Finding, Fix, Partial, Rules, Selection};
pub use base::diagnostic::Diagnostic;
pub use catalogue::{Arm, Severity};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
pub use error::{Choice, Edit, Error, Question};
pub use game::Ratio;
pub use list::Format;
pub use roster::Guess;
