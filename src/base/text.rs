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
