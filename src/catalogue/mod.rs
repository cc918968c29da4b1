//! The cost tables, guideline settings and vocabulary: `data/`, overlaid with house rules.

mod amend;
mod calibre;
mod dump;
mod kinds;
mod load;
mod markers;
mod phrases;
mod rows;
mod rules;
mod shares;
mod tables;
mod term;
mod vocabulary;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

pub use amend::{Amendment, RowKind, RuleValue};
pub use calibre::Calibre;
pub use dump::Section;
pub use kinds::*;
pub use markers::Marker;
pub use rows::{Id, Rows};
pub use rules::{Guidelines, RuleId, Severity, Threshold};
pub use shares::{Bound, Portion, Shares};
pub use tables::*;
pub use term::{Term, TermSet};
pub use vocabulary::{Meaning, NationId, Vocabulary, is_letter};

use crate::base::diagnostic::{Mistakes, Problems, Source};
use crate::base::keyword::Keyword;

pub type Points = i64;

/// The most that any one price may be. With the limits on lists, it keeps every sum in range.
pub const MOST_POINTS: Points = 1_000_000;

#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    pub name: String,
    pub rulings: Rulings,
    pub scenarios: BTreeMap<Scenario, [u32; 2]>,
    pub infantry: InfantryTable,
    pub squads: SquadTable,
    pub cavalry: CavalryTable,
    pub artillery: ArtilleryTable,
    pub staff: StaffTable,
    pub guidelines: Guidelines,
    pub shares: Shares,
    pub assume: Assume,
    pub vocabulary: Vocabulary,
}

/// Where a row or a word comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Layer {
    BuiltIn,
    House,
}

static MANX: LazyLock<Arc<Catalogue>> = LazyLock::new(|| Arc::new(built_in()));

fn built_in() -> Catalogue {
    let mut catalogue = Catalogue::default();
    let problems = Problems::default();
    for text in [
        include_str!("../../data/manx.toml"),
        include_str!("../../data/words.toml"),
    ] {
        load::overlay(&mut catalogue, text, Layer::BuiltIn, &problems);
    }
    for (marker, term) in [
        (Marker::Total, Term::Total),
        (Marker::DittoWord, Term::Unclear),
    ] {
        for spelling in marker.spellings() {
            let mean = |meaning: &mut Meaning| meaning.terms.add(term);
            catalogue.vocabulary.teach(spelling, Layer::BuiltIn, mean);
        }
    }
    assert_eq!(
        problems.into_vec(),
        [],
        "the built-in tables are checked by every test"
    );
    catalogue
}

impl Catalogue {
    pub fn manx() -> Arc<Catalogue> {
        Arc::clone(&MANX)
    }

    /// The Manx tables with a club's changes laid over them.
    pub fn with_house_rules(source: &Source) -> Result<Arc<Catalogue>, Mistakes> {
        let mut catalogue = Catalogue::clone(&MANX);
        catalogue.name.clear();
        let problems = Problems::default();
        load::overlay(&mut catalogue, &source.text, Layer::House, &problems);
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
        self.rulings == other.rulings
            && self.scenarios == other.scenarios
            && self.guidelines == other.guidelines
            && self.shares == other.shares
            && self.infantry == other.infantry
            && self.squads == other.squads
            && self.cavalry == other.cavalry
            && self.artillery == other.artillery
            && self.staff == other.staff
    }

    /// The rules that reports list. `share` is one only where house rules set a share.
    pub fn rules(&self) -> impl Iterator<Item = RuleId> {
        let all = RuleId::ALL.iter().copied();
        all.filter(|&rule| rule != RuleId::Share || !self.shares.is_empty())
    }

    /// The keys of the classes, the cavalry types and the guns.
    fn row_keys(&self) -> impl Iterator<Item = &str> {
        let classes = self.infantry.classes.keys();
        let types = self.cavalry.types.keys();
        classes.chain(types).chain(self.artillery.guns.keys())
    }

    /// Whether a club's row can take this phrase over, and leave all other troops their words.
    /// It can take `hussar` or `rocket`, but not `lancer`, `heavy` or `French`.
    fn may_name_a_row(&self, phrase: &str) -> bool {
        let key = phrase.replace(' ', "-");
        let is_taken = self.row_keys().any(|own| own == key)
            || Term::from_id(&key).is_ok()
            || self.vocabulary.house_meaning(phrase).is_some();
        let is_spare = |meaning: Meaning| meaning.is_troop_word() || meaning.has(Term::Name);
        !is_taken && self.vocabulary.meaning(phrase).is_none_or(is_spare)
    }

    /// The most figures that a unit of any arm may have.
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
