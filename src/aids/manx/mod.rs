//! The Manx procedures.

mod generals;
mod morale;
mod reference;
mod reform;
mod skirmish;

use std::sync::LazyLock;

use serde::Deserialize;

pub use generals::{Shots, StaffGroup, general, officer_loss, reach, staff_fire};
pub use generals::{chance_of_general_hit, general_falls, staff_victims};
pub use morale::{Brigade, brigade_morale, fresh_ruling, has_figures_to_be_fresh, score_to_pass};
pub use reference::reference;
pub use reform::{Reformed, Remnant, Strength, merge_squadrons, reform_cavalry, reform_infantry};
pub use skirmish::{Skirmish, skirmish};

use super::built_in;

#[derive(Deserialize)]
struct ManxData {
    averaging_die: Vec<u32>,
    rating_factor: i64,
    fresh_share: [u32; 2],
    skirmish_share: [u32; 2],
    figures_a_die: u32,
    most_reformed: u32,
    ladder: Vec<Vec<String>>,
    general_falls_up_to: u32,
    staff_hit_up_to: u32,
    most_to_rally: i32,
}

static DATA: LazyLock<ManxData> =
    LazyLock::new(|| built_in(include_str!("../../../data/aids/manx.toml")));
