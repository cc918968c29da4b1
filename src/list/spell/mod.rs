//! One entry, heading or setting in words that can only be read one way.

mod description;
mod lines;

pub use description::{details, entry_name, heading, nation, quoted, value};
pub use lines::{entry_line, heading_line, in_braces, plain_entry, setting_line, settings};
