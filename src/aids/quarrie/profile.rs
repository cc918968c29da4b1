//! One row of the national tables.

use serde::{Deserialize, Serialize};

use super::FACTORS;
use crate::base::keyword::Keyword;
use crate::catalogue::Arm;

#[derive(Deserialize)]
pub struct Table {
    pub nation: String,
    /// The nations, as lists know them, that use this table.
    pub serves: Vec<String>,
    infantry: Vec<Row>,
    cavalry: Vec<Row>,
    artillery: Vec<Row>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    #[serde(rename = "type")]
    pub kind: String,
    factors: [i32; 4],
    pub control: Control,
    moves: Vec<u32>,
    #[serde(default)]
    pub usual: Vec<String>,
    #[serde(default)]
    pub named: Vec<String>,
    #[serde(default)]
    pub names: String,
    /// A likely misprint.
    pub doubt: Option<String>,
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
    pub table: &'static Table,
    pub arm: Arm,
    pub row: &'static Row,
    pub fire: i32,
    pub charging: i32,
    pub confused: i32,
    pub morale: i32,
}

impl Profile {
    pub fn all() -> impl Iterator<Item = Profile> {
        FACTORS.table.iter().flat_map(|table| {
            Arm::FIGHTING
                .into_iter()
                .zip([&table.infantry, &table.cavalry, &table.artillery])
                .flat_map(move |(arm, rows)| {
                    rows.iter().map(move |row| {
                        let [fire, charging, confused, morale] = row.factors;
                        Profile {
                            table,
                            arm,
                            row,
                            fire,
                            charging,
                            confused,
                            morale,
                        }
                    })
                })
        })
    }

    /// A name that [`find`](super::find) takes for this profile and no other.
    pub fn name(&self) -> String {
        let has_namesake = Profile::all().any(|other| {
            other.table.nation == self.table.nation
                && other.row.kind == self.row.kind
                && other.arm != self.arm
        });
        let arm = if has_namesake || self.arm == Arm::Artillery {
            format!(" {}", self.arm.id())
        } else {
            String::new()
        };
        format!("{} {}{arm}", self.table.nation, self.row.kind)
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
        let charge = |cm: Option<u32>| {
            cm.filter(|_| self.arm != Arm::Artillery)
                .map(|cm| (cm * (100 + FACTORS.charge_percent)).div_ceil(100))
        };
        let moves = self.moves();
        Moves {
            line: charge(moves.line),
            column: charge(moves.column),
            road: None,
            skirmish: charge(moves.skirmish),
        }
    }
}
