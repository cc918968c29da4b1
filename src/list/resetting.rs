//! Changing one setting of a text list, and nothing else on its line.

use super::settings::{SettingKey, setting};
use super::text::undress;
use super::write::{rules_line, setting_value};
use crate::base::diagnostic::Span;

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
    for value in named.into_iter().rev() {
        text.replace_range(value.start..value.end, &setting_value(file));
    }
    text
}
