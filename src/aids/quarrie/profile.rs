//! One row of the national tables.

use serde::{Deserialize, Serialize};

use super::{DATA, morale_class};

use crate::catalogue::Arm;

#[derive(Deserialize)]
pub struct NationTable {
    pub nation: String,
    /// The nations, as lists know them, that use this table.
    pub serves: Vec<String>,
    infantry: Vec<ProfileRow>,
    cavalry: Vec<ProfileRow>,
    artillery: Vec<ProfileRow>,
}

impl NationTable {
    fn profiles(&'static self) -> Vec<Profile> {
        let table = self;
        let arms = [&self.infantry, &self.cavalry, &self.artillery];
        let mut profiles = Vec::new();
        for (arm, rows) in Arm::FIGHTING.into_iter().zip(arms) {
            profiles.extend(rows.iter().map(|row| Profile { table, arm, row }));
        }
        profiles
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProfileRow {
    #[serde(rename = "type")]
    pub kind: String,
    pub factors: Factors,
    pub control: Control,
    moves: Vec<u32>,
    /// The Manx troops that take this row when their name points to no other.
    #[serde(default)]
    pub usual: Vec<String>,
    /// The Manx troops that take this row when their name has one of `names`.
    #[serde(default)]
    pub named: Vec<String>,
    /// Such as "kgl + hussar, german legion + hussar": a comma is "or", and a plus is "and".
    #[serde(default)]
    pub names: String,
    /// A likely misprint.
    pub doubt: Option<String>,
}

/// The data gives them as a list, in this order.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Factors {
    pub fire: i32,
    pub charging: i32,
    pub confused: i32,
    pub morale: i32,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Control {
    /// Up or down, as the player likes.
    Choice,
    #[serde(untagged)]
    Factor(i32),
}

/// In centimetres.
#[derive(Clone, Copy, Serialize)]
pub struct Moves {
    pub line: Option<u32>,
    pub column: Option<u32>,
    pub road: Option<u32>,
    pub skirmish: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Profile {
    pub table: &'static NationTable,
    pub arm: Arm,
    pub row: &'static ProfileRow,
}

impl Profile {
    pub(super) fn all() -> impl Iterator<Item = Profile> {
        DATA.tables.iter().flat_map(NationTable::profiles)
    }

    pub(super) fn serving(nation: &str) -> impl Iterator<Item = Profile> {
        let serves = move |table: &&NationTable| table.serves.iter().any(|own| own == nation);
        let tables = DATA.tables.iter().filter(serves);
        tables.flat_map(NationTable::profiles)
    }

    /// A name that [`find`](super::find) takes for this profile and no other.
    pub fn name(&self) -> String {
        let kind = &self.row.kind;
        let is_namesake = |other: &Profile| other.row.kind == *kind && other.arm != self.arm;
        let name = format!("{} {kind}", self.table.nation);
        if self.arm == Arm::Artillery || self.table.profiles().iter().any(is_namesake) {
            format!("{name} {}", self.arm)
        } else {
            name
        }
    }

    /// The class that General de Brigade takes these troops for.
    pub fn class(&self) -> &'static str {
        morale_class(self.row.factors.morale)
    }

    pub fn moves(&self) -> Moves {
        let at = |index: usize| self.row.moves.get(index).copied();
        match self.arm {
            Arm::Artillery => Moves {
                line: at(0),
                column: None,
                road: at(1),
                skirmish: None,
            },
            _ => Moves {
                line: at(0),
                column: at(1),
                road: at(2),
                skirmish: at(3),
            },
        }
    }

    /// Guns do not charge, and nor does a column on the road.
    pub fn charges(&self) -> Moves {
        let moves = self.moves();
        let lengthened = |cm: u32| (cm * (100 + DATA.charge_percent)).div_ceil(100);
        let charge = |cm: Option<u32>| cm.filter(|_| self.arm != Arm::Artillery).map(lengthened);
        Moves {
            line: charge(moves.line),
            column: charge(moves.column),
            road: None,
            skirmish: charge(moves.skirmish),
        }
    }
}
