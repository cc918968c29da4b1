//! The cost tables, guideline settings and vocabulary: `data/`, overlaid with house rules.

mod calibre;
mod dump;
mod kinds;
mod load;
mod phrases;
mod rows;
mod rules;
mod tables;
mod term;
mod vocabulary;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

pub use calibre::Calibre;
pub use kinds::*;
pub use rows::{Id, Rows};
pub use rules::{Guidelines, RuleId, Severity, Threshold};
pub use tables::*;
pub use term::{Term, Terms};
pub use vocabulary::{Meaning, NationId, Vocabulary, is_letter};

use crate::base::diagnostic::{Mistakes, Problems, Source};

pub type Points = i64;

/// The most that any one price may be. With the limits on lists, it keeps every sum in range.
pub const MOST_POINTS: Points = 1_000_000;

#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    pub name: String,
    pub rulings: Rulings,
    pub scenarios: BTreeMap<Scenario, [u32; 2]>,
    pub infantry: Infantry,
    pub squads: Squads,
    pub cavalry: Cavalry,
    pub artillery: Artillery,
    pub staff: Staff,
    pub guidelines: Guidelines,
    pub assume: Assume,
    pub vocabulary: Vocabulary,
}

static MANX: LazyLock<Arc<Catalogue>> = LazyLock::new(|| {
    let (mut catalogue, problems) = (Catalogue::default(), Problems::default());
    for text in [
        include_str!("../../data/manx.toml"),
        include_str!("../../data/words.toml"),
    ] {
        load::overlay(&mut catalogue, text, load::Layer::BuiltIn, &problems);
    }
    assert_eq!(
        problems.into_vec(),
        [],
        "the built-in tables are checked by every test"
    );
    Arc::new(catalogue)
});

impl Catalogue {
    pub fn manx() -> Arc<Catalogue> {
        Arc::clone(&MANX)
    }

    /// The Manx tables with a club's changes laid over them.
    pub fn with_house_rules(source: &Source) -> Result<Arc<Catalogue>, Mistakes> {
        let mut catalogue = Catalogue::clone(&MANX);
        catalogue.name.clear();
        let problems = Problems::default();
        load::overlay(&mut catalogue, &source.text, load::Layer::House, &problems);
        problems.finish(source)?;
        // A report must never pass changed tables off as the printed ones.
        if catalogue.name.trim().is_empty() || catalogue.name == MANX.name {
            let file = source
                .file
                .as_deref()
                .and_then(|file| file.rsplit(['/', '\\']).next());
            catalogue.name = format!("{} with {}", MANX.name, file.unwrap_or("house rules"));
        }
        Ok(Arc::new(catalogue))
    }

    /// Whether every list would get the same price and verdict under both.
    pub fn plays_as(&self, other: &Catalogue) -> bool {
        (&self.rulings, &self.scenarios, &self.guidelines)
            == (&other.rulings, &other.scenarios, &other.guidelines)
            && (&self.infantry, &self.squads, &self.cavalry)
                == (&other.infantry, &other.squads, &other.cavalry)
            && (&self.artillery, &self.staff) == (&other.artillery, &other.staff)
    }

    /// No unit of any arm has more.
    pub fn most_figures(&self) -> u32 {
        self.infantry.largest.max(self.cavalry.largest)
    }

    /// Whether either table has a column for this many figures.
    pub fn is_usual_size(&self, figures: u32) -> bool {
        self.infantry.sizes.contains(&figures) || self.cavalry.sizes.contains(&figures)
    }

    /// The class of a battalion that states none.
    pub fn usual_class(&self, nation: Option<NationId>) -> Id<Class> {
        nation
            .and_then(|nation| self.assume.national_class.get(&nation))
            .copied()
            .unwrap_or(self.assume.class)
    }
}
