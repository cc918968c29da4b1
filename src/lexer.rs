//! From characters to words, numbers and marks. The reader and its check both start here.

use std::borrow::Cow;

use crate::base::diagnostic::Span;
use crate::base::text::fold;
use crate::catalogue::is_letter;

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
}

/// A number, and how it is written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figure {
    pub value: u32,
    /// The 5 of `2.5`. It is `None` for `2.0`, and `u32::MAX` for more digits, as in `2.25`.
    pub tenths: Option<u32>,
    /// It has a thousands mark, as no year has.
    pub is_grouped: bool,
    pub follows_slash: bool,
    pub leads_slash: bool,
    /// It is written like the German ordinal of `3. Regiment`.
    pub is_dotted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lexeme {
    Word,
    /// A word before `'s`, which is somebody's name.
    Possessive,
    Number(Figure),
    Quoted,
    Mark(Mark),
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub lexeme: Lexeme,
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
        let is_closing = match opening {
            '"' => c == '"',
            _ => is_quote(c),
        };
        let is_doubled =
            is_closing && c == '"' && chars.next_if(|&(_, next)| next == '"').is_some();
        if is_closing && !is_doubled {
            return Some(at + c.len_utf8());
        }
    }
    None
}

/// `text` without its quotes, if the whole of it is a quotation.
pub fn unquoted(text: &str) -> String {
    if quotation(text) == Some(text.len()) {
        inside_quotes(text).replace("\"\"", "\"")
    } else {
        text.to_owned()
    }
}

/// What stands between the first and last characters of a quotation.
pub fn inside_quotes(quotation: &str) -> &str {
    let mut chars = quotation.chars();
    chars.next();
    chars.next_back();
    chars.as_str()
}

fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

/// What the rest of a line opens with.
struct Scanned<'a> {
    /// `None` for what only separates words.
    lexeme: Option<Lexeme>,
    /// In bytes.
    length: usize,
    text: Cow<'a, str>,
}

impl<'a> Scanned<'a> {
    fn gap(length: usize) -> Scanned<'a> {
        Scanned {
            lexeme: None,
            length,
            text: Cow::Borrowed(""),
        }
    }

    fn of(lexeme: Lexeme, length: usize) -> Scanned<'a> {
        Scanned {
            lexeme: Some(lexeme),
            ..Scanned::gap(length)
        }
    }

    fn mark(mark: Mark, length: usize) -> Scanned<'a> {
        Scanned::of(Lexeme::Mark(mark), length)
    }

    /// A word that is read as `text`, however it is written.
    fn word(text: &'a str, length: usize) -> Scanned<'a> {
        Scanned {
            text: Cow::Borrowed(text),
            ..Scanned::of(Lexeme::Word, length)
        }
    }
}

pub fn tokens(span: Span, text: &str) -> Vec<Token<'_>> {
    let line = span.text(text);
    let mut tokens = Vec::with_capacity(16);
    let mut at = 0;
    while let Some(c) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        let scanned = match c {
            ' ' => Scanned::gap(1),
            '0'..='9' => number(before, rest),
            _ if is_letter(c) => word(before, rest),
            _ => mark(c, before, rest),
        };
        if let Some(lexeme) = scanned.lexeme {
            let start = span.start + at;
            let span = Span::from(start..start + scanned.length);
            tokens.push(Token {
                lexeme,
                span,
                text: scanned.text,
            });
        }
        at += scanned.length;
    }
    tokens
}

fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

pub fn starts_with_digit(text: &str) -> bool {
    !digits(text).is_empty()
}

pub fn ends_with_digit(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit())
}

/// Digits, with any thousands marks and decimals: `24`, `1,080`, `1.000`, `5.5`, `5½`.
fn number<'a>(before: &str, rest: &'a str) -> Scanned<'a> {
    let whole = digits(rest);
    let mut value: u32 = whole.parse().unwrap_or(u32::MAX);
    let mut length = whole.len();
    while let Some(group) = rest[length..].strip_prefix(['.', ',']).map(digits)
        && group.len() == 3
        && whole.len() <= 3
    {
        value = value
            .saturating_mul(1000)
            .saturating_add(group.parse().unwrap_or(0));
        length += 1 + group.len();
    }
    let is_grouped = length > whole.len();
    let (tenths, decimals_length) = decimals(&rest[length..]);
    length += decimals_length;
    let after = &rest[length..];
    let figure = Figure {
        value,
        tenths,
        is_grouped,
        follows_slash: before.ends_with('/') && !before.ends_with("w/"),
        leads_slash: after.starts_with('/') || after.starts_with("./"),
        is_dotted: after
            .strip_prefix('.')
            .is_some_and(|after| after.trim_start().starts_with(is_letter)),
    };
    Scanned {
        text: Cow::Borrowed(&rest[..length]),
        ..Scanned::of(Lexeme::Number(figure), length)
    }
}

/// The tenths that `rest` opens with, and their length in bytes.
fn decimals(rest: &str) -> (Option<u32>, usize) {
    if rest.starts_with('½') {
        return (Some(5), '½'.len_utf8());
    }
    let part = rest.strip_prefix(['.', ',']).map_or("", digits);
    if part.is_empty() {
        return (None, 0);
    }
    let length = 1 + part.len();
    let is_zeros = part.bytes().all(|digit| digit == b'0');
    let after = &rest[length..];
    let is_bore =
        after.trim_start().starts_with(|c| is_quote(c) || c == '″') || after.starts_with("in");
    // `5,5"` has a decimal comma, but `24,36` is two numbers.
    if rest.starts_with(',') && !is_zeros && !is_bore {
        return (None, 0);
    }
    let tenths = match part.parse() {
        _ if is_zeros => None,
        Ok(tenths) if part.len() == 1 => Some(tenths),
        _ => Some(u32::MAX),
    };
    (tenths, length)
}

fn word<'a>(before: &str, rest: &'a str) -> Scanned<'a> {
    let length = rest
        .find(|c| !is_letter(c) && !is_invisible(c))
        .unwrap_or(rest.len());
    let (word, after) = rest.split_at(length);
    if opens_with_times(before, word, after) {
        return Scanned::mark(Mark::Times, 1);
    }
    if word.eq_ignore_ascii_case("w")
        && let Some(after_slash) = after.strip_prefix('/')
    {
        return with_or_without(after_slash);
    }
    let lexeme = if opens_with_possessive(after) {
        Lexeme::Possessive
    } else {
        Lexeme::Word
    };
    let text = if word.contains(is_invisible) {
        Cow::Owned(fold(&word.replace(is_invisible, "")).into_owned())
    } else {
        fold(word)
    };
    Scanned {
        text,
        ..Scanned::of(lexeme, length)
    }
}

/// The `x` of `3 x line`, `x24` and `3xLine`.
fn opens_with_times(before: &str, word: &str, after: &str) -> bool {
    if !word.starts_with(['x', 'X']) {
        return false;
    }
    let is_beside_number =
        ends_with_digit(before.trim_end()) || starts_with_digit(after.trim_start());
    word.len() == 1 && is_beside_number || ends_with_digit(before)
}

/// `w/` is "with", and `w/o` and `w/out` are "without".
fn with_or_without<'a>(after_slash: &str) -> Scanned<'a> {
    let second = after_slash
        .split(|c| !is_letter(c))
        .next()
        .unwrap_or_default();
    if second.eq_ignore_ascii_case("o") || second.eq_ignore_ascii_case("out") {
        Scanned::word("without", "w/".len() + second.len())
    } else {
        Scanned::word("with", 1)
    }
}

fn opens_with_possessive(text: &str) -> bool {
    text.strip_prefix(['\'', '’'])
        .and_then(|rest| rest.strip_prefix(['s', 'S']))
        .is_some_and(|rest| !rest.starts_with(is_letter))
}

/// The length of what follows an escape character in text copied from a terminal: a colour code
/// such as `[31m`, or a window's title.
fn escape_length(after: &str) -> usize {
    let end = if let Some(code) = after.strip_prefix('[') {
        let end = code.find(|c| !matches!(c, '0'..='9' | ';' | '?'));
        end.filter(|&end| code.as_bytes()[end].is_ascii_alphabetic())
    } else {
        after
            .strip_prefix(']')
            .and_then(|title| title.find('\u{7}'))
    };
    end.map_or(0, |end| end + 2)
}

fn mark<'a>(c: char, before: &str, rest: &str) -> Scanned<'a> {
    let length = c.len_utf8();
    let after = &rest[length..];
    let follows_digit = ends_with_digit(before);
    let mark = match c {
        _ if is_quote(c) && follows_digit => Mark::Inch,
        _ if is_quote(c) => match quotation(rest) {
            Some(length) => return Scanned::of(Lexeme::Quoted, length),
            None => return Scanned::gap(length),
        },
        '\'' | '’' if follows_digit && after.starts_with(c) => {
            return Scanned::mark(Mark::Inch, 2 * length);
        }
        '″' => Mark::Inch,
        '\u{1b}' => return Scanned::gap(1 + escape_length(after)),
        // `6#` is pounds, and `2°` an ordinal.
        '#' if follows_digit => return Scanned::word("pdr", length),
        '°' if follows_digit => return Scanned::word("o", length),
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
        '*' if after.starts_with('*') || before.ends_with('*') => return Scanned::gap(1),
        '*' if ends_with_digit(before.trim_end()) && !after.trim().is_empty() => Mark::Times,
        '—' => Mark::Dash,
        // A row of dots leads to a column of points.
        '.' | '…' if leader_length(rest) > 0 => {
            return Scanned::mark(Mark::Dash, leader_length(rest));
        }
        '-' | '‐' | '‑' | '‒' | '–' | '−' => match hyphen(before, after) {
            Some(mark) => mark,
            None => return Scanned::gap(length),
        },
        _ if c == '%' || c.is_numeric() => Mark::Numeric,
        // White space, other punctuation and emoji say nothing of a price.
        _ => return Scanned::gap(length),
    };
    Scanned::mark(mark, length)
}

/// The length of the dots that `rest` opens with, if there are several and a number follows.
fn leader_length(rest: &str) -> usize {
    let after = rest.trim_start_matches(['.', '…']);
    let length = rest.len() - after.len();
    if length >= 3 && starts_with_digit(after.trim_start()) {
        length
    } else {
        0
    }
}

/// What a hyphen is. `None` where it only joins two words, as in `Lt-Col`.
fn hyphen(before: &str, after: &str) -> Option<Mark> {
    let is_joined =
        before.ends_with(|c: char| is_letter(c) || c.is_ascii_digit() || matches!(c, '.' | '"'));
    match digits(after) {
        "" if is_joined && after.starts_with(is_letter) => None,
        "" => Some(Mark::Dash),
        _ if ends_with_digit(before) => Some(Mark::Range),
        _ if is_joined => None,
        "0" | "1" | "2" | "3" => Some(Mark::Minus),
        _ => Some(Mark::Dash),
    }
}
