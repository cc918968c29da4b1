//! National characteristics after Bruce Quarrie, for General de Brigade.

mod matching;
mod melee;
mod modifiers;
mod profile;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

pub use matching::{find, of_nation, profile_of};
pub use melee::{Circumstance, Fighter, melee};
pub use modifiers::{brigade, fire, morale, pursuit};
pub use profile::{Control, Moves, Profile};

use self::profile::Table;
use super::built_in;

#[derive(Deserialize)]
struct Factors {
    charge_percent: u32,
    choice: i32,
    bands: Vec<Band>,
    heavy_guns: Vec<String>,
    light_guns: Vec<String>,
    modifiers: Modifiers,
    melee: Melee,
    table: Vec<Table>,
}

#[derive(Deserialize)]
struct Band {
    from: Option<i32>,
    name: String,
}

#[derive(Deserialize)]
struct Modifiers {
    fired: i32,
    firing_unformed: i32,
    general_attached: i32,
}

#[derive(Deserialize)]
struct Melee {
    volley_nation: String,
    outnumbering: Vec<(u64, i32)>,
    modifiers: BTreeMap<String, i32>,
}

static FACTORS: LazyLock<Factors> =
    LazyLock::new(|| built_in(include_str!("../../../data/aids/quarrie.toml")));

/// The class that General de Brigade takes troops of this morale for.
pub fn band(morale: i32) -> &'static str {
    FACTORS
        .bands
        .iter()
        .find(|band| band.from.is_none_or(|from| morale >= from))
        .map_or("", |band| &band.name)
}
