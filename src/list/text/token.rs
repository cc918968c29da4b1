//! From characters to words, numbers and marks.

use std::borrow::Cow;

use super::Reader;
use crate::catalogue::is_letter;
use crate::diagnostic::Span;
use crate::words::fold;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Comma,
    Colon,
    Dash,
    Semicolon,
    Open,
    Close,
    Plus,
    /// The sign of `-1`.
    Minus,
    /// The hyphen of `24-36`.
    Range,
    Times,
    At,
    Equals,
    Hash,
    Inch,
    /// A fraction, a per cent sign or a foreign digit.
    Numeric,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub value: u32,
    /// What follows a decimal point, unless it is only zeros. Past one digit it is `u32::MAX`.
    pub tenths: Option<u32>,
    /// It touches a `/`.
    pub slashed: bool,
    /// A full stop and then a word follow it, as after a German ordinal.
    pub dotted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Word,
    /// A word before `'s`, which is somebody's name.
    Possessive,
    Number(Figure),
    Quoted,
    Mark(Mark),
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub shape: Shape,
    pub span: Span,
    /// Folded, for a word or a number.
    pub text: Cow<'a, str>,
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

/// The length of the quotation that `text` opens, if it is closed. `""` inside it is one `"`.
pub fn quotation(text: &str) -> Option<usize> {
    let mut chars = text.char_indices().peekable();
    let (_, opening) = chars.next().filter(|&(_, c)| is_quote(c))?;
    while let Some((at, c)) = chars.next() {
        let closes = if opening == '"' {
            c == '"'
        } else {
            is_quote(c)
        };
        if closes
            && chars
                .next_if(|&(_, next)| next == '"' && c == '"')
                .is_none()
        {
            return Some(at + c.len_utf8());
        }
    }
    None
}

/// `text` without its quotes, if the whole of it is a quotation.
pub fn unquoted(text: &str) -> String {
    let mut inside = text.chars();
    if quotation(text) == Some(text.len())
        && inside.next().is_some()
        && inside.next_back().is_some()
    {
        return inside.as_str().replace("\"\"", "\"");
    }
    text.to_owned()
}

fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

impl<'a> Reader<'a> {
    pub fn tokens(&self, span: Span) -> Vec<Token<'a>> {
        let line = span.text(self.text);
        let (mut tokens, mut at) = (Vec::<Token>::with_capacity(16), 0);
        while let Some(c) = line[at..].chars().next() {
            let (before, rest) = (&line[..at], &line[at..]);
            let (shape, length, text) = match c {
                '0'..='9' => number(before, rest),
                _ if is_letter(c) => word(before, rest),
                _ => {
                    let (shape, length) = mark(c, before, rest);
                    // After a digit these two are words: `6#` is pounds, and `2°` an ordinal.
                    (
                        shape,
                        length,
                        Cow::Borrowed(if c == '#' { "pdr" } else { "o" }),
                    )
                }
            };
            let span = Span {
                start: span.start + at,
                end: span.start + at + length,
            };
            let corrected = self
                .correction
                .filter(|(wrong, _)| *wrong == span)
                .map(|(_, right)| Cow::Borrowed(right));
            tokens.extend(shape.map(|shape| Token {
                shape,
                span,
                text: corrected.unwrap_or(text),
            }));
            at += length;
        }
        tokens
    }
}

fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

fn starts_with_digit(text: &str) -> bool {
    !digits(text).is_empty()
}

fn ends_with_digit(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit())
}

fn number<'a>(before: &str, rest: &'a str) -> (Option<Shape>, usize, Cow<'a, str>) {
    let whole = digits(rest);
    let (mut value, mut tenths, mut length) =
        (whole.parse().unwrap_or(u32::MAX), None, whole.len());
    while let Some(point) = rest[length..]
        .chars()
        .next()
        .filter(|c| matches!(c, '.' | ',' | '½'))
    {
        let part = if point == '½' {
            "5"
        } else {
            digits(&rest[length + 1..])
        };
        let end = length
            + if point == '½' {
                point.len_utf8()
            } else {
                1 + part.len()
            };
        let is_bore = rest[end..]
            .trim_start()
            .starts_with(|c| is_quote(c) || c == '″')
            || rest[end..].starts_with("in");
        if part.len() == 3 && whole.len() <= 3 {
            value = value
                .saturating_mul(1000)
                .saturating_add(part.parse().unwrap_or(0));
            length = end;
            continue;
        }
        let is_zeros = part.bytes().all(|digit| digit == b'0');
        if !part.is_empty() && (point != ',' || is_zeros || is_bore) {
            tenths = (!is_zeros).then(|| {
                part.parse()
                    .ok()
                    .filter(|_| part.len() == 1)
                    .unwrap_or(u32::MAX)
            });
            length = end;
        }
        break;
    }
    let after = &rest[length..];
    let slashed = before.ends_with('/') && !before.ends_with("w/")
        || after.starts_with('/')
        || after.starts_with("./");
    let dotted = after
        .strip_prefix('.')
        .is_some_and(|after| after.trim_start().starts_with(is_letter));
    (
        Some(Shape::Number(Figure {
            value,
            tenths,
            slashed,
            dotted,
        })),
        length,
        Cow::Borrowed(&rest[..length]),
    )
}

fn word<'a>(before: &str, rest: &'a str) -> (Option<Shape>, usize, Cow<'a, str>) {
    let length = rest
        .find(|c| !is_letter(c) && !is_invisible(c))
        .unwrap_or(rest.len());
    let (word, after) = rest.split_at(length);
    let beside_number = ends_with_digit(before.trim_end()) || starts_with_digit(after.trim_start());
    if word.starts_with(['x', 'X']) && (length == 1 && beside_number || ends_with_digit(before)) {
        return (Some(Shape::Mark(Mark::Times)), 1, Cow::Borrowed(""));
    }
    if word.eq_ignore_ascii_case("w") && after.starts_with('/') {
        return (Some(Shape::Word), length, Cow::Borrowed("with"));
    }
    let ending = after
        .strip_prefix(['\'', '’'])
        .and_then(|after| after.strip_prefix(['s', 'S']));
    let shape = if ending.is_some_and(|after| !after.starts_with(is_letter)) {
        Shape::Possessive
    } else {
        Shape::Word
    };
    let text = if word.contains(is_invisible) {
        Cow::Owned(fold(&word.replace(is_invisible, "")).into_owned())
    } else {
        fold(word)
    };
    (Some(shape), length, text)
}

/// The rest of a terminal's colour code or title, which comes with text copied from one.
fn escape_length(after: &str) -> usize {
    let end = match after.as_bytes().first() {
        Some(b'[') => after
            .bytes()
            .skip(1)
            .position(|byte| !matches!(byte, b'0'..=b'9' | b';' | b'?'))
            .filter(|&at| after.as_bytes()[at + 1].is_ascii_alphabetic()),
        Some(b']') => after.bytes().skip(1).position(|byte| byte == 7),
        _ => None,
    };
    end.map_or(0, |end| end + 2)
}

/// `None` for what only separates words.
fn mark(c: char, before: &str, rest: &str) -> (Option<Shape>, usize) {
    let after = &rest[c.len_utf8()..];
    let mark = match c {
        _ if is_quote(c) && ends_with_digit(before) => Mark::Inch,
        _ if is_quote(c) => {
            return quotation(rest)
                .map_or((None, c.len_utf8()), |length| (Some(Shape::Quoted), length));
        }
        '\'' | '’' if ends_with_digit(before) && after.starts_with(c) => {
            return (Some(Shape::Mark(Mark::Inch)), 2 * c.len_utf8());
        }
        '″' => Mark::Inch,
        '\u{1b}' => return (None, 1 + escape_length(after)),
        '#' | '°' if ends_with_digit(before) => return (Some(Shape::Word), c.len_utf8()),
        '#' | '°' | '№' => Mark::Hash,
        ',' | '|' => Mark::Comma,
        ':' => Mark::Colon,
        ';' => Mark::Semicolon,
        '(' | '[' | '{' => Mark::Open,
        ')' | ']' | '}' => Mark::Close,
        '+' | '&' => Mark::Plus,
        '@' => Mark::At,
        '=' => Mark::Equals,
        '×' | '✕' | '⨯' => Mark::Times,
        // Doubled, or away from any number, an asterisk is emphasis.
        '*' if after.starts_with('*') || before.ends_with('*') => return (None, 1),
        '*' if ends_with_digit(before.trim_end()) => Mark::Times,
        '—' => Mark::Dash,
        '-' | '‐' | '‑' | '‒' | '–' | '−' => {
            let joined = before
                .ends_with(|c: char| is_letter(c) || c.is_ascii_digit() || matches!(c, '.' | '"'));
            match digits(after) {
                "" if joined && after.starts_with(is_letter) => return (None, c.len_utf8()),
                "" => Mark::Dash,
                _ if ends_with_digit(before) => Mark::Range,
                _ if joined => return (None, c.len_utf8()),
                "0" | "1" | "2" | "3" => Mark::Minus,
                _ => Mark::Dash,
            }
        }
        '.' | '…' | '/' | '\'' | '’' | '‘' | '_' | '*' | '`' | '·' => {
            return (None, c.len_utf8());
        }
        _ if c.is_whitespace() || is_invisible(c) => return (None, c.len_utf8()),
        _ if c == '%' || c.is_numeric() => Mark::Numeric,
        _ => Mark::Other,
    };
    (Some(Shape::Mark(mark)), c.len_utf8())
}
