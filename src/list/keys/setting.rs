//! Whether a line is `Army:`, `Limit:` or another setting, and what its value is.

use super::totals::{Labelled, says_total};
use crate::base::diagnostic::{Code, Problem, Span};
use crate::base::english::{cite, may_be_one_edit_apart};
use crate::base::keyword::{Keyword, keywords};
use crate::base::text::{fold, is_dash};
use crate::catalogue::{Marker, Points, RuleId};
use crate::lexer::{starts_with_digit, unquoted};
use crate::roster::{Agreement, Waiver};

keywords! {
    pub enum SettingKey {
        Army = "army" as "Army",
        Nation = "nation" as "Nation",
        Limit = "limit" as "Limit",
        Rules = "rules" as "Rules",
        Waive = "waive" as "Waive",
        Scale = "scale" as "Scale",
        Total = "total" as "Total",
        Default = "default" as "Default",
        Agreement = "side and ratio" as "Side and ratio",
        Player = "for player" as "For player",
    }
}

/// The highest limit or total. It is more than the dearest possible list costs.
pub const MOST_TOTAL: Points = 100_000_000_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub key: SettingKey,
    pub value: Span,
    /// A total for part of the list, or of something other than points.
    pub is_partial: bool,
}

pub fn key(name: &str) -> Option<SettingKey> {
    let name = fold(trim_emphasis(name));
    match &*name {
        "defaults" => Some(SettingKey::Default),
        "points limit" | "point limit" => Some(SettingKey::Limit),
        "house rules" => Some(SettingKey::Rules),
        "army name" => Some(SettingKey::Army),
        "nationality" => Some(SettingKey::Nation),
        name if Marker::WholeTotal.is(name) => Some(SettingKey::Total),
        name => SettingKey::ALL.iter().copied().find(|key| key.id() == name),
    }
}

/// Trims spaces, and the asterisks of `**Limit:** 1000`.
fn trim_emphasis(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '*')
}

/// The setting on a line, if it is one.
pub fn setting(line: Span, text: &str) -> Option<Setting> {
    let content = line.text(text);
    let divided = split_at_divider(content);
    if let Some((name, rest)) = divided
        && let Some(key) = key(name)
    {
        // `Army - Wellington, good` and a bare `Army:` are headings.
        let has_colon = content[name.len()..].starts_with(':');
        if key == SettingKey::Army && (rest.trim().is_empty() || !has_colon) {
            return None;
        }
        return Some(Setting {
            key,
            value: Span::of(trim_emphasis(rest), text),
            is_partial: false,
        });
    }
    // A total needs no divider, lest `Brigade total 120` be taken for a unit.
    let (label, rest) = match divided {
        Some((name, rest)) if !name.contains('"') => (name, rest),
        _ => split_after_label(content),
    };
    let labelled = match starts_with_digit(rest.trim_start()) {
        true => Labelled::Number,
        false => Labelled::Words,
    };
    says_total(label, labelled).then(|| Setting {
        key: SettingKey::Total,
        value: Span::of(trim_emphasis(rest), text),
        is_partial: key(label) != Some(SettingKey::Total),
    })
}

/// What stands before and after the line's first colon, equals sign or dash.
fn split_at_divider(line: &str) -> Option<(&str, &str)> {
    const DIVIDERS: [&str; 4] = [":", "=", " - ", " – "];
    line.char_indices().find_map(|(at, _)| {
        let (name, rest) = line.split_at(at);
        let after = DIVIDERS.iter().find_map(|own| rest.strip_prefix(own))?;
        Some((name, after))
    })
}

/// A label ends at the first digit, colon or quote.
fn split_after_label(line: &str) -> (&str, &str) {
    let end = line.find(|c: char| c.is_ascii_digit() || c == ':' || c == '"');
    line.split_at(end.unwrap_or(line.len()))
}

pub fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|own| own.eq_ignore_ascii_case(word))
}

/// What a cell or a label answers, if it is any spelling of yes or no.
pub fn yes_or_no(text: &str) -> Option<bool> {
    let is_yes = is_one_of(text, &["yes", "y", "true", "✓"]);
    (is_yes || is_one_of(text, &["no", "n", "false"])).then_some(is_yes)
}

/// Whether a cell with this text is as good as empty.
pub fn says_nothing(text: &str) -> bool {
    is_dash(text) || is_one_of(text, &["none", "no", "false", "nil", "n/a"])
}

/// Whether a line is a `Default:` or a `Scale:`, which an answer puts at the top of the list.
pub fn is_list_setting(line: &str) -> bool {
    let setting = setting(Span::from(0..line.len()), line);
    setting.is_some_and(|setting| matches!(setting.key, SettingKey::Default | SettingKey::Scale))
}

/// Whether a line is a setting, or one slip away from being one.
pub fn is_meant_as_setting(line: &str) -> bool {
    let whole = Span::from(0..line.len());
    setting(whole, line).is_some() || misspelt(whole, line).is_some()
}

/// The name before a line's colon and the setting that it is one slip away from, if there is one.
pub fn misspelt(line: Span, text: &str) -> Option<(Span, SettingKey)> {
    let (name, _) = line.text(text).split_once(':')?;
    let name = name.trim();
    if !(4..=12).contains(&name.len()) {
        return None;
    }
    let folded = fold(name);
    let is_near = |key: &&SettingKey| is_one_slip_apart(&folded, key.id());
    let key = SettingKey::ALL.iter().find(is_near)?;
    Some((Span::of(name, text), *key))
}

/// The quick tests come first.
fn is_one_slip_apart(one: &str, other: &str) -> bool {
    one.len().abs_diff(other.len()) <= 1
        && may_be_one_edit_apart(one.as_bytes(), other.as_bytes())
        && strsim::osa_distance(one, other) == 1
}

/// Whether a line that began with this name and a colon might be taken for a setting or a total,
/// or a cell with it for an empty one.
pub fn is_setting_like(name: &str) -> bool {
    let line = format!("{name}: 1");
    is_meant_as_setting(&line)
        || says_total(name, Labelled::Row)
        || name.split(' ').any(says_nothing)
}

/// `400`, `1,000 pts`, `1 000`, `400.0`.
pub fn whole_number(text: &str) -> Option<Points> {
    let text = text.trim();
    // Every cell of a sheet comes here several times, and most are plainly a number or plainly none.
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.parse().ok();
    }
    if text.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let text = fold(text);
    let text = text.trim_end_matches('.');
    let text = without_suffix(text, &["points", "point", "pts", "pt"]).trim();
    let text = without_suffix(text, &[".0", ",0", ".00", ",00"]);
    let groups: Vec<&str> = text.split([',', '.', ' ', '\'', '\n']).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    if !is_grouped || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    digits.parse().ok()
}

/// A number of points as a player types it: `1500` or `1,500`.
pub fn whole_points(text: &str) -> Option<Points> {
    whole_number(text).filter(|&points| points <= MOST_TOTAL)
}

fn without_suffix<'t>(text: &'t str, suffixes: &[&str]) -> &'t str {
    let stripped = suffixes.iter().find_map(|suffix| text.strip_suffix(suffix));
    stripped.unwrap_or(text)
}

impl Setting {
    fn refuse(&self, message: &str, help: &str) -> Problem {
        Code::Syntax.at(self.value, message).help(help)
    }

    pub fn text(&self, text: &str) -> Result<String, Problem> {
        let value = self.value.text(text);
        if value.is_empty() {
            let message = format!("`{}` has no value", self.key.name());
            return Err(self.refuse(&message, "write it after the colon, or take the line out"));
        }
        Ok(unquoted(&value.replace('\n', ", ")))
    }

    pub fn points(&self, text: &str) -> Result<Points, Problem> {
        let help = format!("write it as `{}: 1000`", self.key.name());
        whole_points(self.value.text(text))
            .ok_or_else(|| self.refuse("expected a whole number of points", &help))
    }

    pub fn agreement(&self, text: &str) -> Result<Agreement, Problem> {
        Agreement::parse(self.value.text(text))
            .ok_or_else(|| self.refuse("expected a side, a ratio and a tolerance", Agreement::HELP))
    }

    /// Men to one figure.
    pub fn scale(&self, text: &str) -> Result<u32, Problem> {
        let value = fold(self.value.text(text)).replace(' ', "");
        let one_to = ["1:", "1/", "1to", "1="];
        let men = one_to.iter().find_map(|one| value.strip_prefix(one));
        match men.map(str::parse) {
            Some(Ok(men @ 10..=60)) => Ok(men),
            _ => Err(self.refuse(
                "a scale runs from 1:10 to 1:60",
                "write figures to men, as `Scale: 1:20`",
            )),
        }
    }

    /// `Waive: 3, 5 (a raiding party)`: some rules, and then the reason that they share.
    pub fn waivers(&self, text: &str) -> Result<Vec<Waiver>, Problem> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | ':' | '-' | '–' | '—');
        let mut rest = self.value.text(text);
        let mut rules = Vec::new();
        while let Some((rule, after)) = leading_rule(rest) {
            // In `Waive: 3, 5 battalions were lost`, the 5 starts the reason.
            let stands_alone = after.trim().is_empty() || after.starts_with([',', ';', ':']);
            if !rules.is_empty() && !stands_alone {
                break;
            }
            rules.push(rule);
            rest = after.trim_start_matches(is_gap);
        }
        if rules.is_empty() {
            let word = rest.split([' ', ',', ':', ';']).next().unwrap_or(rest);
            let message = format!("there is no rule {}", cite(word));
            let help = RuleId::parse(word).err().unwrap_or_default();
            return Err(Code::UnknownWord
                .at(Span::of(word, text), message)
                .help(help));
        }
        let in_brackets = rest
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'));
        let reason = in_brackets.unwrap_or(rest);
        let reason = (!reason.is_empty()).then(|| unquoted(reason));
        let waiver = |rule| Waiver {
            rule,
            reason: reason.clone(),
        };
        Ok(rules.into_iter().flatten().map(waiver).collect())
    }
}

/// The rule that `text` starts with, and what follows it.
///
/// Guideline 10 cannot be broken, so it has no id, and waiving it does nothing.
fn leading_rule(text: &str) -> Option<(Option<RuleId>, &str)> {
    // An id may be written with spaces, so try three words, then two, then one.
    let gaps = text.match_indices(|c: char| !c.is_alphanumeric());
    let word_ends = gaps.map(|(at, _)| at).chain([text.len()]);
    let word_ends: Vec<usize> = word_ends.take(3).collect();
    let mut splits = word_ends.into_iter().rev().map(|end| text.split_at(end));
    splits.find_map(|(id, after)| Some((RuleId::parse(id).ok()?, after)))
}
