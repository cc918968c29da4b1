//! Markup within a line: comments, BBCode and HTML tags, links and Markdown's emphasis.

use std::ops::Range;

use crate::lexer::{ends_with_digit, is_quote, quotation};

const TAGS: [&str; 35] = [
    "b", "i", "u", "s", "del", "em", "strong", "strike", "list", "li", "ul", "ol", "quote", "code",
    "size", "color", "colour", "font", "center", "centre", "left", "right", "indent", "url", "img",
    "table", "tr", "td", "th", "spoiler", "h1", "h2", "h3", "p", "pre",
];
/// Tags that are never closed.
const SINGLE_TAGS: [&str; 3] = ["*", "hr", "br"];

/// The tags that a text closes. `[b]` and `[I]` are only tags where there is a `[/b]` or a `[/I]`.
pub struct Tags(Vec<&'static str>);

impl Tags {
    pub fn of(text: &str) -> Tags {
        let mut closed = Vec::new();
        for (at, _) in text.match_indices('/') {
            if !text[..at].ends_with(['[', '<']) {
                continue;
            }
            let name = text[at + 1..]
                .split(|c: char| !c.is_ascii_alphanumeric())
                .next()
                .unwrap_or_default();
            let tag = TAGS.into_iter().find(|tag| tag.eq_ignore_ascii_case(name));
            closed.extend(tag.filter(|tag| !closed.contains(tag)));
        }
        Tags(closed)
    }

    /// The tag that `rest` opens with, and its length.
    fn at(&self, rest: &str) -> Option<(&'static str, usize)> {
        let close = if rest.starts_with('[') { ']' } else { '>' };
        let length = 1 + rest[1..].find(['[', '<', close])?;
        if !rest[length..].starts_with(close) {
            return None;
        }
        let name = rest[1..length].trim_matches('/').split(['=', ' ']).next()?;
        let mut known = self.0.iter().chain(&SINGLE_TAGS);
        known
            .find(|tag| tag.eq_ignore_ascii_case(name))
            .map(|tag| (*tag, length + 1))
    }
}

/// A stretch of a line that is no part of the list.
pub struct Markup {
    pub range: Range<usize>,
    pub kind: MarkupKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MarkupKind {
    Comment,
    Bold,
    /// BBCode's `[*]`, which opens an item of a list.
    Item,
    /// The edge of a table's cell.
    CellEdge,
    /// Text that its writer has struck out.
    Struck,
    Other,
}

/// The line up to its comment.
pub fn without_comment(line: &str) -> &str {
    let found = markup(line, &Tags(Vec::new()));
    let comment = found
        .iter()
        .find(|markup| markup.kind == MarkupKind::Comment);
    let end = comment.map_or(line.len(), |comment| comment.range.start);
    line[..end].trim_end()
}

/// All the markup in a line, in order. Text in double quotes is a name, and has none.
pub fn markup(line: &str, tags: &Tags) -> Vec<Markup> {
    let mut found = Vec::new();
    let mut is_in_italics = false;
    let mut at = 0;
    while let Some(offset) = line[at..].find(|c| "#/[]<*_`~!:\\".contains(c) || is_quote(c)) {
        at += offset;
        let (before, rest) = line.split_at(at);
        let (kind, range) = if let Some(address) = web_address(before, rest) {
            (MarkupKind::Other, address)
        } else if is_italic_mark(before, rest, is_in_italics) {
            is_in_italics = !is_in_italics;
            (MarkupKind::Other, at..at + 1)
        } else if let Some((kind, length)) = markup_at(before, rest, tags) {
            (kind, at..at + length)
        } else {
            at += plain_length(before, rest);
            continue;
        };
        at = range.end;
        found.push(Markup { range, kind });
    }
    found
}

/// The length of the quotation, or else of the one character, that `rest` opens with.
fn plain_length(before: &str, rest: &str) -> usize {
    match quotation(rest) {
        // After a digit, a quote is inches.
        Some(length) if !ends_with_digit(before) => length,
        _ => rest.chars().next().map_or(1, char::len_utf8),
    }
}

/// Where in the line the whole address lies, if `rest` opens with the `//` of one.
fn web_address(before: &str, rest: &str) -> Option<Range<usize>> {
    let has_scheme = before.ends_with("http:") || before.ends_with("https:");
    if !has_scheme || !rest.starts_with("//") {
        return None;
    }
    let before_scheme = before.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == ':');
    let length = rest
        .find(|c: char| c.is_whitespace() || c == '[')
        .unwrap_or(rest.len());
    Some(before_scheme.len()..before.len() + length)
}

/// `*veteran*` and `_veteran_`, but not the star of `2*24`.
fn is_italic_mark(before: &str, rest: &str, is_in_italics: bool) -> bool {
    let Some(mark) = rest.chars().next().filter(|mark| matches!(mark, '*' | '_')) else {
        return false;
    };
    let after = &rest[1..];
    if after.starts_with(mark) {
        return false;
    }
    if is_in_italics {
        return may_close_italics(before, after);
    }
    let opens = !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_whitespace);
    opens
        && after
            .split_once(mark)
            .is_some_and(|(inside, after)| may_close_italics(inside, after))
}

fn may_close_italics(before: &str, after: &str) -> bool {
    !before.ends_with(char::is_whitespace) && !after.starts_with(char::is_alphanumeric)
}

/// The markup that `rest` opens with, and its length.
fn markup_at(before: &str, rest: &str, tags: &Tags) -> Option<(MarkupKind, usize)> {
    if opens_comment(before, rest) {
        return Some((MarkupKind::Comment, rest.len()));
    }
    if let Some(length) = struck_length(rest) {
        return Some((MarkupKind::Struck, length));
    }
    if opens_with_bold_mark(before, rest) {
        return Some((MarkupKind::Bold, 2));
    }
    let is_escape = rest.starts_with('\\') && rest[1..].starts_with(['*', '_', '[', ']']);
    if rest.starts_with('`') || is_escape {
        return Some((MarkupKind::Other, 1));
    }
    if let Some(length) = smiley_length(before, rest).or_else(|| link_markup_length(rest)) {
        return Some((MarkupKind::Other, length));
    }
    rest.starts_with(['[', '<']).then(|| tag_at(rest, tags))?
}

/// Whether there is white space here, or the edge of the line.
fn is_blank(c: Option<char>) -> bool {
    c.is_none_or(char::is_whitespace)
}

/// `//`, or a `#` that opens the line or stands alone. The `#` of `Battery #4` is no comment.
fn opens_comment(before: &str, rest: &str) -> bool {
    let stands_alone = is_blank(before.chars().next_back()) && is_blank(rest.chars().nth(1));
    rest.starts_with("//") || rest.starts_with('#') && (before.is_empty() || stands_alone)
}

/// `**`, or a `__` that opens a word or closes an earlier one.
fn opens_with_bold_mark(before: &str, rest: &str) -> bool {
    rest.starts_with("**")
        || rest.starts_with("__") && (is_blank(before.chars().next_back()) || before.contains("__"))
}

/// `~~24 hussars~~`.
fn struck_length(rest: &str) -> Option<usize> {
    let (struck, _) = rest.strip_prefix("~~")?.split_once("~~")?;
    struck
        .starts_with(char::is_alphanumeric)
        .then_some(struck.len() + 4)
}

/// A forum's smiley, such as `:lol:`.
fn smiley_length(before: &str, rest: &str) -> Option<usize> {
    let (name, _) = rest.strip_prefix(':')?.split_once(':')?;
    let is_word = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase());
    (is_word && before.ends_with(' ')).then_some(name.len() + 2)
}

/// All of a Markdown image, or the markup on either side of the text in `[5th Foot](http://...)`.
fn link_markup_length(rest: &str) -> Option<usize> {
    let is_image = rest.strip_prefix('!').and_then(link_after).is_some();
    if is_image || rest.starts_with("](http") {
        return Some(rest.find(')').map_or(rest.len(), |end| end + 1));
    }
    link_after(rest)?.starts_with("http").then_some(1)
}

/// What follows the `[text](` that `rest` opens with.
fn link_after(rest: &str) -> Option<&str> {
    let text = rest.strip_prefix('[')?;
    let end = text.find(['[', ']'])?;
    text[end..].strip_prefix("](")
}

/// The length of `rest` up to its closing tag, or all of it if the tag is not closed on this line.
fn element_length(rest: &str, tag: &str) -> usize {
    let slash = rest.to_ascii_lowercase().find(&format!("/{tag}"));
    slash.map_or(rest.len(), |slash| slash - 1)
}

fn tag_at(rest: &str, tags: &Tags) -> Option<(MarkupKind, usize)> {
    let (tag, length) = tags.at(rest)?;
    let is_closing = rest[1..].starts_with('/');
    Some(match tag {
        "s" | "strike" | "del" if !is_closing => {
            (MarkupKind::Struck, element_length(rest, tag).max(length))
        }
        "img" if !is_closing => (MarkupKind::Other, element_length(rest, tag).max(length)),
        "b" | "strong" | "u" | "size" | "h1" | "h2" | "h3" => (MarkupKind::Bold, length),
        "*" | "li" if !is_closing => (MarkupKind::Item, length),
        "tr" if !is_closing => (MarkupKind::CellEdge, length),
        "td" | "th" if is_closing => (MarkupKind::CellEdge, length),
        _ => (MarkupKind::Other, length),
    })
}
