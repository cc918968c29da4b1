//! `Army:`, `Limit:` and the other settings. They are read first, since `Rules:` may add words.

use crate::base::diagnostic::{Code, Problem, Span};
use crate::base::english::cite;
use crate::base::keyword::{Keyword, keywords};
use crate::base::text::fold;
use crate::catalogue::{Points, RuleId};
use crate::list::line::unquoted;
use crate::roster::Waiver;

keywords! {
    pub enum Key {
        Army = "army" as "Army",
        Nation = "nation" as "Nation",
        Limit = "limit" as "Limit",
        Rules = "rules" as "Rules",
        Waive = "waive" as "Waive",
        Scale = "scale" as "Scale",
        Total = "total" as "Total",
        Default = "default" as "Default",
    }
}

/// The highest limit or total: more than 50,000 entries can cost.
pub const MOST_TOTAL: Points = 100_000_000_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub key: Key,
    pub value: Span,
    /// A total for part of the list, or of something other than points.
    pub is_partial: bool,
}

pub fn key(name: &str) -> Option<Key> {
    let name = fold(name.trim_matches(|c: char| c.is_whitespace() || c == '*'));
    match &*name {
        "defaults" => Some(Key::Default),
        "points limit" | "point limit" => Some(Key::Limit),
        "house rules" => Some(Key::Rules),
        "army name" => Some(Key::Army),
        "nationality" => Some(Key::Nation),
        "total points" | "points total" | "grand total" | "army total" | "total cost"
        | "totals" => Some(Key::Total),
        name => Key::ALL.iter().copied().find(|key| key.id() == name),
    }
}

/// The setting on a line, if it is one.
pub fn setting(line: Span, text: &str) -> Option<Setting> {
    let content = line.text(text);
    let value = |rest: &str| {
        Span::of(
            rest.trim_matches(|c: char| c.is_whitespace() || c == '*'),
            text,
        )
    };
    let dividers = [":", "=", " - ", " – "].into_iter();
    let divided = dividers
        .filter_map(|divider| content.split_once(divider))
        .min_by_key(|(name, _)| name.len());
    if let Some((name, rest)) = divided
        && let Some(key) = key(name)
    {
        // `Army - Wellington, good` and a bare `Army:` are headings.
        let has_colon = content[name.len()..].starts_with(':');
        let is_heading = key == Key::Army && (rest.trim().is_empty() || !has_colon);
        return (!is_heading).then(|| Setting {
            key,
            value: value(rest),
            is_partial: false,
        });
    }
    // Totals come in every shape, and none may be taken for a unit: `Brigade total 120`.
    let label_end = content.find(|c: char| c.is_ascii_digit() || c == ':' || c == '"');
    let undivided = content.split_at(label_end.unwrap_or(content.len()));
    let (label, rest) = divided
        .filter(|(name, _)| !name.contains('"'))
        .unwrap_or(undivided);
    is_total(label, rest).then(|| Setting {
        key: Key::Total,
        value: value(rest),
        is_partial: key(label) != Some(Key::Total),
    })
}

/// `Total 120`, `Brigade total: 120`, `Russian totals: 6 battalions, 2 batteries`.
fn is_total(label: &str, rest: &str) -> bool {
    let says_total = |word: &str| {
        let totals = [
            "total", "totals", "subtotal", "totale", "totaal", "gesamt", "razem",
        ];
        totals.iter().any(|total| word.eq_ignore_ascii_case(total))
    };
    let mut words = label
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty());
    let has_number = rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
    words.next().is_some_and(says_total) || words.next_back().is_some_and(says_total) && has_number
}

/// Whether a line is a setting for the list as a whole, which belongs at its top.
pub fn is_list_setting(line: &str) -> bool {
    let setting = setting(Span::from(0..line.len()), line);
    setting.is_some_and(|setting| matches!(setting.key, Key::Default | Key::Scale))
}

/// Whether a line is a setting, or one slip away from being one.
pub fn is_meant_as_setting(line: &str) -> bool {
    let whole = Span::from(0..line.len());
    setting(whole, line).is_some() || misspelt(whole, line).is_some()
}

/// The name before a line's colon and the setting that it is one slip away from, if there is one.
pub fn misspelt(line: Span, text: &str) -> Option<(Span, Key)> {
    let (name, _) = line.text(text).split_once(':')?;
    let name = Some(name.trim()).filter(|name| (4..=12).contains(&name.len()))?;
    let folded = fold(name);
    let is_near = |key: &&Key| {
        folded.len().abs_diff(key.id().len()) <= 1 && strsim::osa_distance(&folded, key.id()) == 1
    };
    Key::ALL
        .iter()
        .find(is_near)
        .map(|key| (Span::of(name, text), *key))
}

/// Whether a line that began with this name and a colon might be taken for a setting or a sum.
pub fn is_setting_like(name: &str) -> bool {
    let line = format!("{name}: 1");
    let is_blank_or_sum = |word: &str| {
        ["sum", "none", "no", "false", "n/a"]
            .iter()
            .any(|own| own.eq_ignore_ascii_case(word))
    };
    is_meant_as_setting(&line) || name.split(' ').any(is_blank_or_sum)
}

/// `400`, `1,000 pts`, `1 000`, `400.0`.
pub fn whole_number(text: &str) -> Option<Points> {
    let text = fold(text.trim());
    let text = text.trim_end_matches('.');
    let text = ["points", "point", "pts", "pt"]
        .iter()
        .find_map(|unit| text.strip_suffix(unit))
        .unwrap_or(text)
        .trim();
    let text = [".0", ",0", ".00", ",00"]
        .iter()
        .find_map(|zeros| text.strip_suffix(zeros))
        .unwrap_or(text);
    let groups: Vec<&str> = text.split([',', '.', ' ', '\'', '\n']).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    (is_grouped && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| digits.parse().ok())?
}

impl Setting {
    fn refuse(&self, message: &str, help: &str) -> Problem {
        Code::Syntax.at(self.value, message).help(help)
    }

    pub fn text(&self, text: &str) -> Result<String, Problem> {
        let empty = || {
            self.refuse(
                &format!("`{}` has no value", self.key.name()),
                "write it after the colon, or take the line out",
            )
        };
        Some(self.value.text(text))
            .filter(|value| !value.is_empty())
            .map(|value| unquoted(&value.replace('\n', ", ")))
            .ok_or_else(empty)
    }

    pub fn points(&self, text: &str) -> Result<Points, Problem> {
        let points = whole_number(self.value.text(text)).filter(|&points| points <= MOST_TOTAL);
        points.ok_or_else(|| {
            self.refuse(
                "expected a whole number of points",
                &format!("write it as `{}: 1000`", self.key.name()),
            )
        })
    }

    /// Men to one figure.
    pub fn scale(&self, text: &str) -> Result<u32, Problem> {
        let value = fold(self.value.text(text)).replace(' ', "");
        let men = ["1:", "1/", "1to", "1="]
            .iter()
            .find_map(|one| value.strip_prefix(one))
            .and_then(|men| men.parse().ok());
        men.filter(|men| (10..=60).contains(men)).ok_or_else(|| {
            self.refuse(
                "a scale runs from 1:10 to 1:60",
                "write figures to men, as `Scale: 1:20`",
            )
        })
    }

    /// Several rules may share a reason. Guideline 10 cannot be broken, so waiving it gives nothing.
    pub fn waivers(&self, text: &str) -> Result<Vec<Waiver>, Problem> {
        let mut rest = self.value.text(text);
        let mut rules = Vec::new();
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | ':' | '-' | '–' | '—');
        loop {
            // An id may be written with spaces, so try its longest form first.
            let ends = rest
                .match_indices(|c: char| !c.is_alphanumeric())
                .map(|(at, _)| at)
                .chain([rest.len()])
                .take(3);
            let found = ends
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
                .find_map(|end| Some((RuleId::parse(&rest[..end]).ok()?, end)));
            let is_alone = |end: usize| {
                rules.is_empty()
                    || rest[end..].trim().is_empty()
                    || rest[end..].starts_with([',', ';', ':'])
            };
            let Some((rule, end)) = found.filter(|&(_, end)| is_alone(end)) else {
                break;
            };
            rules.push(rule);
            rest = rest[end..].trim_start_matches(is_gap);
        }
        if rules.is_empty() {
            let word = rest.split([' ', ',', ':', ';']).next().unwrap_or(rest);
            let problem = Code::UnknownWord.at(
                Span::of(word, text),
                format!("there is no rule {}", cite(word)),
            );
            return Err(problem.help(RuleId::parse(word).err().unwrap_or_default()));
        }
        let reason = rest
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'))
            .unwrap_or(rest);
        let reason = (!reason.is_empty()).then(|| unquoted(reason));
        Ok(rules
            .into_iter()
            .flatten()
            .map(|rule| Waiver {
                rule,
                reason: reason.clone(),
            })
            .collect())
    }
}
