//! A player's text: how it is compared, how it is made safe to show, and where its lines end.

use std::borrow::Cow;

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

/// The form in which a player's own words are compared: folded, and with single spaces.
pub fn plain_words(text: &str) -> String {
    fold(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn are_same_words(one: &str, other: &str) -> bool {
    one == other
        || fold(one)
            .split_whitespace()
            .eq(fold(other).split_whitespace())
}

pub fn is_among(words: &str, all: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
    let mut all = all.into_iter();
    all.any(|own| are_same_words(own.as_ref(), words))
}

/// What people type in a cell for "none".
pub fn is_dash(text: &str) -> bool {
    matches!(text, "-" | "–" | "—")
}

/// A control character, a line or paragraph separator, or a change of writing direction.
fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn printable_char(c: char) -> char {
    if !is_unprintable(c) {
        c
    } else if c.is_whitespace() {
        ' '
    } else {
        char::REPLACEMENT_CHARACTER
    }
}

/// Text that cannot drive a terminal or reorder what stands around it.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unprintable) {
        Cow::Owned(text.chars().map(printable_char).collect())
    } else {
        Cow::Borrowed(text)
    }
}

/// Every line ending that an editor writes. `\r\n` must be tried before `\r`.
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
        let (line, ending) = first_line(rest)?;
        rest = &rest[line.len() + ending.len()..];
        Some((line, ending))
    })
}

fn first_line(text: &str) -> Option<(&str, &str)> {
    if text.is_empty() {
        return None;
    }
    let (line, after) = text.split_at(text.find(is_line_break).unwrap_or(text.len()));
    let mut endings = LINE_ENDINGS.into_iter();
    let ending = endings.find(|ending| after.starts_with(ending));
    Some((line, ending.unwrap_or_default()))
}

/// The ending that a new line in `text` should have: the same as its first.
pub fn line_ending(text: &str) -> &str {
    let first = first_line(text).map(|(_, ending)| ending);
    first.filter(|ending| !ending.is_empty()).unwrap_or("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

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
