//! National characteristics after Bruce Quarrie, for General de Brigade.

mod lookup;
mod matching;
mod melee;
mod modifiers;
mod profile;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

pub use lookup::{find, of_nation};
pub use matching::profile_of;
pub use melee::{Circumstance, Fighter, melee};
pub use modifiers::{Direction, Firer, brigade, fire, morale, pursuit};
pub use profile::{Control, Factors, Moves, Profile};

use self::profile::NationTable;
use super::built_in;

#[derive(Deserialize)]
struct QuarrieData {
    charge_percent: u32,
    choice: i32,
    /// From the best down.
    #[serde(rename = "bands")]
    classes: Vec<MoraleClass>,
    heavy_guns: Vec<String>,
    light_guns: Vec<String>,
    modifiers: ModifierData,
    melee: MeleeData,
    #[serde(rename = "table")]
    tables: Vec<NationTable>,
}

#[derive(Deserialize)]
struct MoraleClass {
    /// The lowest morale factor in this class. The last class has none.
    from: Option<i32>,
    name: String,
}

#[derive(Deserialize)]
struct ModifierData {
    fired: i32,
    firing_unformed: i32,
    general_attached: i32,
}

#[derive(Deserialize)]
struct MeleeData {
    volley_nation: String,
    /// Per cent more figures than the enemy, and the bonus for having them.
    outnumbering: Vec<(u64, i32)>,
    modifiers: BTreeMap<String, i32>,
}

static DATA: LazyLock<QuarrieData> =
    LazyLock::new(|| built_in(include_str!("../../../data/aids/quarrie.toml")));

/// The class that General de Brigade takes troops of this morale for.
pub fn morale_class(morale: i32) -> &'static str {
    let is_reached = |class: &&MoraleClass| class.from.is_none_or(|from| morale >= from);
    let class = DATA.classes.iter().find(is_reached);
    class.map_or("", |class| &class.name)
}
