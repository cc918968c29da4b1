//! Changing one setting of a text list, and nothing else on its line.

use crate::base::diagnostic::Span;
use crate::list::keys::{SettingKey, setting};
use crate::list::spell::{rules_line, value};
use crate::list::text::undress;

/// Where the list gives this setting its value, each time that it does.
pub(super) fn values_of(key: SettingKey, text: &str) -> Vec<Span> {
    let Ok(undressed) = undress(text) else {
        return Vec::new();
    };
    let lines = undressed.lines.iter();
    let settings = lines.filter_map(|line| setting(line.span, &undressed.text));
    let own = settings.filter(|setting| setting.key == key && !setting.is_partial);
    own.map(|setting| setting.value).collect()
}

/// The list, naming this house-rules file and no other.
pub fn naming_rules(text: &str, file: &str) -> String {
    let named = values_of(SettingKey::Rules, text);
    if named.is_empty() {
        return format!("{}\n{text}", rules_line(file));
    }
    let mut text = text.to_owned();
    for old in named.into_iter().rev() {
        text.replace_range(old.start..old.end, &value(file));
    }
    text
}
