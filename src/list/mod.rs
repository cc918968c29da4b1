//! Whole lists: from lines, rows or keys to a roster, and back.
//!
//! [`read`] gathers the settings, asks for the rules that they name, and then has [`text`],
//! [`spreadsheet`] or [`structured`] hand facts to the [`builder`].

// Each uses only those above it.
pub mod keys;

mod filter;

pub mod builder;

mod spreadsheet;

pub mod text;

mod structured;

pub mod spell;

mod read;

mod write;

pub use filter::{Criterion, Filter, Sieve};
pub use keys::labels::{aspect, is_notes, no_such_column};
pub use keys::{is_list_setting, whole_points};
pub use read::{
    FindRules, Format, Medium, Options, Reading, check_opens, has_toml_entries, is_text, read,
    read_or, read_text,
};
pub use write::{UnitKeys, editable, write};
