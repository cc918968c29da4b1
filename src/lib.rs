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

mod aids;
mod api;
mod catalogue;
mod cli;
mod compare;
mod diagnostic;
mod fit;
mod force;
mod guidelines;
mod keyword;
mod list;
mod price;
mod repair;
mod report;
mod roster;
mod tree;
mod words;

pub use api::{Army, Entry, Finding, Fix, Rules};
pub use catalogue::{Arm, Severity};
#[doc(hidden)]
pub use cli::run;
pub use compare::Ratio;
pub use diagnostic::{Diagnostic, Error};
pub use list::Format;
