//! Putting new words in place of a whole entry, heading, title or setting.

use super::splice::{Splice, filled_lines};
use crate::base::diagnostic::Span;
use crate::base::keyword::Keyword;
use crate::catalogue::RuleId;
use crate::lexer::ends_with_digit;
use crate::list::Reading;
use crate::list::builder::{Record, TakenFor};
use crate::list::keys::SettingKey;
use crate::list::keys::labels::at_end_of;
use crate::list::spell::{quoted, setting_line, value};
use crate::list::text::undress;
use crate::notation::line::without_comment;
use crate::roster::{Label, NewSetting};

/// In a row of a table, the new words go in one cell, and the others are emptied.
pub fn instead_of(record: &Record, lines: Vec<String>, reading: &Reading) -> Vec<Splice> {
    let Some(named) = record.wordy_cell().filter(|_| !lines.is_empty()) else {
        return rewritten(record.span, lines, reading);
    };
    let mut splices = vec![Splice::Lines(named.span, lines)];
    for cell in &record.cells {
        splices.push(Splice::KeepAsComment(cell.span));
        if cell.span != named.span {
            splices.push(Splice::Replace(cell.span, String::new()));
        }
    }
    splices
}

/// Puts `lines` in place of a line's words, or a unit's few lines, which are kept as a comment.
pub fn rewritten(old: Span, lines: Vec<String>, reading: &Reading) -> Vec<Splice> {
    if lines.is_empty() {
        return vec![Splice::CommentOut(old)];
    }
    let source = &reading.source;
    let first = source.line_around(old);
    let own = undress(first.text(&source.text)).ok();
    let end = own.and_then(|own| Some(first.start + own.lines.first()?.span.end));
    let words = Span::from(old.start..end.unwrap_or(first.end).clamp(old.start, old.end));
    let words = with_markup(words, reading);
    let mut splices = vec![Splice::Lines(words, lines), Splice::KeepAsComment(words)];
    // Before a name and a colon, the `3.` of a numbered list would become part of the name.
    let bullet = source.text[first.start..words.start.max(first.start)].trim_end();
    if let Some(number) = bullet.strip_suffix('.').filter(|own| ends_with_digit(own)) {
        let stop = Span::of(&bullet[number.len()..], &source.text);
        splices.push(Splice::Replace(stop, ")".to_owned()));
    }
    for line in filled_lines(old, source).skip(1) {
        splices.push(Splice::CommentOut(line));
        splices.push(Splice::Labels(old, labels_on(line.text(&source.text))));
    }
    splices
}

/// Takes in the markup that touches some words, since its other half may be among them.
fn with_markup(words: Span, reading: &Reading) -> Span {
    let text = &reading.source.text;
    let is_markup = |&at: &usize| {
        let written = text.as_bytes()[at];
        let is_blanked = reading.words().as_bytes()[at] == b' ';
        is_blanked && written.is_ascii_graphic() && !b"{#".contains(&written)
    };
    let before = (0..words.start).rev().take_while(is_markup).count();
    let line = reading.source.line_around(words);
    let comment = line.start + without_comment(line.text(text)).len();
    let after = (words.end..comment).take_while(is_markup).count();
    Span::from(words.start - before..words.end + after)
}

pub fn labels_on(line: &str) -> Vec<Label> {
    at_end_of(without_comment(line)).map_or(Vec::new(), |(_, labels)| labels)
}

/// A setting can have no labels or markup around it, so with those a title is put in quotes.
pub fn title(old: Span, name: &str, reading: &Reading) -> String {
    let text = &reading.source.text;
    match reading.source.line_around(old).text(text).trim() == old.text(text) {
        true => setting_line(SettingKey::Army, &value(name)),
        false => quoted(name),
    }
}

/// A setting's value changes where it stands. A new setting goes under the others.
pub fn setting(new: &NewSetting, reading: &Reading) -> Vec<Splice> {
    let (key, written) = match new {
        NewSetting::Name(name) => (SettingKey::Army, name.as_deref().map(value)),
        NewSetting::Nation(nation) => (SettingKey::Nation, nation.as_deref().map(value)),
        NewSetting::Rules(file) => (SettingKey::Rules, file.as_deref().map(value)),
        NewSetting::Limit(limit) => (SettingKey::Limit, limit.map(|own| own.to_string())),
        NewSetting::Total(total) => (SettingKey::Total, total.map(|own| own.to_string())),
        NewSetting::Waived(rule, true) => {
            return vec![under_the_others(SettingKey::Waive, rule.id(), reading)];
        }
        NewSetting::Waived(rule, false) => return without_waiver(*rule, reading),
    };
    if let (NewSetting::Name(name), Some(old)) = (new, old_title(reading)) {
        let line = name.as_deref().map(|name| title(old.span, name, reading));
        return rewritten(old.span, Vec::from_iter(line), reading);
    }
    let all = reading.settings.iter();
    let mut own: Vec<Span> = all
        .filter(|old| old.key == key && !old.is_partial)
        .map(|old| old.value)
        .collect();
    // Of several totals, only the last is the whole list's.
    if key == SettingKey::Total {
        own = Vec::from_iter(own.pop());
    }
    let Some(written) = written else {
        return own.into_iter().map(Splice::CommentOut).collect();
    };
    if !own.is_empty() {
        return own
            .into_iter()
            .map(|old| Splice::Replace(old, written.clone()))
            .collect();
    }
    vec![under_the_others(key, &written, reading)]
}

fn old_title(reading: &Reading) -> Option<&Record> {
    let is_title = |record: &&Record| matches!(record.taken_for, TakenFor::Title);
    reading.records.first().filter(is_title)
}

fn under_the_others(key: SettingKey, value: &str, reading: &Reading) -> Splice {
    let line = setting_line(key, value);
    let is_at_head = |old: &Span| reading.top.is_none_or(|top| *old < top);
    let settings = reading.settings.iter().map(|old| old.value);
    let head = settings.chain(old_title(reading).map(|old| old.span));
    match head.filter(is_at_head).max() {
        Some(last) => Splice::append(reading.source.line_around(last), format!("\n{line}")),
        None => Splice::prepend(Span::default(), format!("{line}\n")),
    }
}

/// One line may waive several rules, for one reason.
fn without_waiver(rule: RuleId, reading: &Reading) -> Vec<Splice> {
    let mut splices = Vec::new();
    for old in (reading.settings.iter()).filter(|old| old.key == SettingKey::Waive) {
        let waivers = old.waivers(reading.words()).unwrap_or_default();
        let others = waivers.iter().filter(|own| own.rule != rule);
        let mut rest: Vec<String> = others.map(|own| own.rule.to_string()).collect();
        if rest.is_empty() {
            splices.push(Splice::CommentOut(old.value));
        } else if rest.len() < waivers.len() {
            rest.extend(waivers[0].reason.as_deref().map(quoted));
            splices.push(Splice::Replace(old.value, rest.join(", ")));
        }
    }
    splices
}
