//! Small helpers for English and for users' text.

use std::borrow::Cow;
use std::fmt::Display;

/// Lower case without accents, the form in which words are compared.
pub fn fold(text: &str) -> Cow<'_, str> {
    if !text.is_ascii() {
        Cow::Owned(deunicode::deunicode(text).to_ascii_lowercase())
    } else if text.bytes().any(|byte| byte.is_ascii_uppercase()) {
        Cow::Owned(text.to_ascii_lowercase())
    } else {
        Cow::Borrowed(text)
    }
}

/// Text that cannot drive a terminal or reorder what stands around it.
pub fn printable(text: &str) -> Cow<'_, str> {
    let unsafe_char =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(unsafe_char) {
        return Cow::Borrowed(text);
    }
    let replace = |c: char| match c {
        _ if !unsafe_char(c) => c,
        _ if c.is_whitespace() => ' ',
        _ => '\u{fffd}',
    };
    Cow::Owned(text.chars().map(replace).collect())
}

/// Every line ending that an editor writes. The longer come before those that they start with.
const LINE_ENDINGS: [&str; 9] = [
    "\r\r\n", "\r\n", "\n", "\r", "\u{85}", "\u{2028}", "\u{2029}", "\u{b}", "\u{c}",
];

pub fn is_line_break(c: char) -> bool {
    matches!(
        c,
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' | '\u{b}' | '\u{c}'
    )
}

/// Each line and what ends it. The last may end with nothing.
pub fn lines_with_endings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (line, after) = rest.split_at(rest.find(is_line_break).unwrap_or(rest.len()));
        let ending = LINE_ENDINGS
            .into_iter()
            .find(|ending| after.starts_with(ending));
        let ending = ending.unwrap_or_default();
        rest = &after[ending.len()..];
        Some((line, ending))
    })
}

/// The ending that a new line in `text` should have: the same as its first.
pub fn line_ending(text: &str) -> &str {
    let first = lines_with_endings(text).next().map(|(_, ending)| ending);
    first.filter(|ending| !ending.is_empty()).unwrap_or("\n")
}

/// A user's text in backticks, cut short if it would drown the message.
pub fn cite(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((cut, _)) => format!("`{}…`", &text[..cut]),
        None => format!("`{text}`"),
    }
}

/// "1 battery", "2 batteries", "2 Generals of Division".
pub fn counted(count: impl Into<i64>, noun: &str) -> String {
    let count = count.into();
    if count == 1 {
        return format!("1 {noun}");
    }
    let (head, tail) = noun.split_at(noun.find(" of ").unwrap_or(noun.len()));
    match head
        .strip_suffix('y')
        .filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u']))
    {
        Some(stem) => format!("{count} {stem}ies{tail}"),
        None => format!("{count} {head}s{tail}"),
    }
}

/// "line 7: ", or nothing.
pub fn on_line(line: Option<usize>) -> String {
    line.map(|line| format!("line {line}: "))
        .unwrap_or_default()
}

/// "a, b and c", with any last conjunction.
pub fn series<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} {conjunction} {last}", items.join(", ")),
        None => String::new(),
    }
}

/// The candidate that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = fold(word);
    let reach = (word.len() / 3).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= reach)
        .map(|candidate| (strsim::osa_distance(&word, &fold(candidate)), candidate))
        .filter(|(distance, _)| *distance <= reach)
        .min()
        .map(|(_, candidate)| candidate)
}

/// The help for a word that is none of `candidates`.
pub fn suggest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str> + Clone) -> String {
    match nearest(word, candidates.clone()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("use {}", series(candidates.into_iter().map(cite), "or")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals() {
        assert_eq!(counted(1, "battery"), "1 battery");
        assert_eq!(counted(0, "battery"), "0 batteries");
        assert_eq!(counted(2, "General of Division"), "2 Generals of Division");
    }

    #[test]
    fn combining_accents_fold_away() {
        assert_eq!(fold("Le\u{301}ger"), "leger");
        assert_eq!(fold("KÜRASSIERE"), "kurassiere");
    }

    #[test]
    fn escapes_are_defused() {
        assert_eq!(
            printable("a\u{1b}[31m\tb\u{202e}"),
            "a\u{fffd}[31m b\u{fffd}"
        );
    }
}
