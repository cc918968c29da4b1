//! The words that say what a line, a row or a column holds: settings, totals, dittos, the headings
//! of columns, and labels. They are read before the vocabulary is known, since `Rules:` may add to
//! that. `data/markers.toml` spells the totals, dittos and headings.

pub mod columns;
mod dittos;
pub mod headers;
pub mod labels;
mod setting;
mod settings;
mod totals;

pub use dittos::{has_ditto, is_ditto};
pub use setting::{
    MOST_TOTAL, Setting, SettingKey, is_list_setting, is_meant_as_setting, is_one_of,
    is_setting_like, key, misspelt, says_nothing, setting, whole_number, whole_points, yes_or_no,
};
pub use settings::{Settings, check_nation, priced_nation};
pub use totals::{Labelled, says_total};
