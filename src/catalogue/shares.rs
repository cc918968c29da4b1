//! Bounds on how much of a force's points may go to one sort of troops. Only house rules set any.

use std::collections::BTreeMap;

use super::{Arm, Catalogue, CavalryType, Class, Id};
use crate::base::keyword::{Keyword, keywords};

/// What a share is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Portion {
    Arm(Arm),
    Class(Id<Class>),
    CavalryType(Id<CavalryType>),
}

keywords! {
    pub enum Bound {
        Least = "least" as "at least",
        Most = "most" as "at most",
    }
}

/// Each is per cent.
pub type Shares = BTreeMap<(Portion, Bound), i64>;

impl Portion {
    /// Arms come first, so a key that a class or a type has too means the arm.
    pub fn all(catalogue: &Catalogue) -> Vec<Portion> {
        let arms = Arm::ALL.iter().copied().map(Portion::Arm);
        let classes = catalogue.infantry.classes.iter();
        let types = catalogue.cavalry.types.iter();
        arms.chain(classes.map(|(id, _)| Portion::Class(id)))
            .chain(types.map(|(id, _)| Portion::CavalryType(id)))
            .collect()
    }

    pub fn key(self, catalogue: &Catalogue) -> &str {
        match self {
            Portion::Arm(arm) => arm.id(),
            Portion::Class(class) => catalogue.infantry.classes.key(class),
            Portion::CavalryType(kind) => catalogue.cavalry.types.key(kind),
        }
    }

    /// "artillery", "Guard infantry".
    pub fn name(self, catalogue: &Catalogue) -> String {
        match self {
            Portion::Arm(Arm::Special) => "specials".to_owned(),
            Portion::Arm(arm) => arm.id().to_owned(),
            Portion::Class(class) => format!("{} infantry", catalogue.infantry.classes[class].name),
            Portion::CavalryType(kind) => format!("{} cavalry", catalogue.cavalry.types[kind].name),
        }
    }
}
