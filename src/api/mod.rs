//! The library's public face. It is promised for good, so it is small and shows no inner type.

mod army;
mod partial;
mod selection;
mod views;

use std::sync::Arc;

pub use army::Army;
pub use partial::Partial;
pub use selection::Selection;
pub use views::{Entry, Finding, Fix};

use crate::catalogue::Catalogue;
use crate::error::Error;
use crate::job;

/// The cost tables, guidelines and vocabulary that lists are read under. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Rules(Arc<Catalogue>);

impl Rules {
    /// The Manx tables as they are printed.
    pub fn manx() -> Rules {
        Rules(Catalogue::manx())
    }

    /// The Manx tables with the text of a house-rules file laid over them.
    ///
    /// ```
    /// use muster_roll::{Army, Rules};
    ///
    /// let rules = Rules::with_house_rules("artillery.gun.12pdr.cost = 20")?;
    /// assert_eq!(Army::read("Guns: 2 x 12pdr", &rules)?.total(), 48);
    /// # Ok::<(), muster_roll::Error>(())
    /// ```
    ///
    /// # Errors
    /// Every mistake in the file, each with its line.
    pub fn with_house_rules(toml: impl AsRef<[u8]>) -> Result<Rules, Error> {
        job::house_rules(None, toml.as_ref()).map(Rules)
    }

    /// The name that reports give these rules.
    pub fn name(&self) -> &str {
        &self.0.name
    }
}
