//! The JSON that programs rely on. Most keys are the fields of its own structs. Notes, fixes and
//! groups are written as they stand, a unit's keys are shared with lists that are written as JSON,
//! and an edit's with the page.

mod changes;
mod comparison;
mod errors;
mod list;
mod split;

use serde::{Serialize, Serializer};

pub use changes::{Difference, Offer, Spending};
pub use comparison::Comparison;
pub use errors::{Errors, Rewrite};
pub use list::List;
pub use split::Split;

pub fn one_line(value: &impl Serialize) -> String {
    for_terminal(&serde_json::to_string(value).unwrap_or_default())
}

pub fn indented(value: &impl Serialize) -> String {
    for_terminal(&serde_json::to_string_pretty(value).unwrap_or_default())
}

/// Ends the line, and escapes the control characters that JSON allows but some terminals obey.
fn for_terminal(json: &str) -> String {
    let mut text = String::with_capacity(json.len() + 1);
    for c in json.chars() {
        match c {
            '\u{7f}'..='\u{9f}' => text += &format!("\\u{:04x}", u32::from(c)),
            _ => text.push(c),
        }
    }
    text + "\n"
}

/// An object whose keys keep their order.
pub struct Object<K, V>(pub Vec<(K, V)>);

impl<K: Serialize, V: Serialize> Serialize for Object<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}
