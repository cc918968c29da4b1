//! The words that name a value: settings, the headings of columns, and labels. They are known
//! before the vocabulary is, since `Rules:` may add to that.

pub mod columns;
pub mod labels;
mod setting;
mod settings;

pub use setting::{
    MOST_TOTAL, Setting, SettingKey, is_list_setting, is_meant_as_setting, is_setting_like, key,
    misspelt, setting, whole_number, whole_points, yes_or_no,
};
pub use settings::{Settings, check_nation, priced_nation};
