//! Markup within a line: comments, BBCode and HTML tags, links and Markdown's emphasis.

use std::ops::Range;

use super::token::{is_quote, quotation};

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
        for (at, _) in text
            .match_indices('/')
            .filter(|(at, _)| text[..*at].ends_with(['[', '<']))
        {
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
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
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
    let comment = markup(line, &Tags(Vec::new()))
        .into_iter()
        .find(|markup| markup.kind == Kind::Comment);
    line[..comment.map_or(line.len(), |comment| comment.range.start)].trim_end()
}

/// All the markup in a line, in order. Text in double quotes is a name, and has none.
pub fn markup(line: &str, tags: &Tags) -> Vec<Markup> {
    let mut found = Vec::new();
    let mut is_in_italics = false;
    let mut at = 0;
    while let Some(offset) = line[at..].find(|c| "#/[]<*_`~!:\\".contains(c) || is_quote(c)) {
        at += offset;
        let (before, rest) = line.split_at(at);
        let next = if is_address(before, rest) {
            let start = before
                .trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == ':')
                .len();
            let length = rest
                .find(|c: char| c.is_whitespace() || c == '[')
                .unwrap_or(rest.len());
            found.push(Markup {
                range: start..at + length,
                kind: Kind::Other,
            });
            at += length;
            continue;
        } else if is_italic_mark(before, rest, is_in_italics) {
            is_in_italics = !is_in_italics;
            Some((Kind::Other, 1))
        } else {
            markup_at(before, rest, tags)
        };
        if let Some((kind, length)) = next {
            found.push(Markup {
                range: at..at + length,
                kind,
            });
            at += length;
            continue;
        }
        // After a digit, a quote is inches.
        let quoted = quotation(rest).filter(|_| !before.ends_with(|c: char| c.is_ascii_digit()));
        at += quoted.unwrap_or_else(|| rest.chars().next().map_or(1, char::len_utf8));
    }
    found
}

fn is_address(before: &str, rest: &str) -> bool {
    rest.starts_with("//") && (before.ends_with("http:") || before.ends_with("https:"))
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
    let closes = |before: &str, after: &str| {
        !before.ends_with(char::is_whitespace) && !after.starts_with(char::is_alphanumeric)
    };
    if is_in_italics {
        return closes(before, after);
    }
    let opens = !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_whitespace);
    opens
        && after
            .split_once(mark)
            .is_some_and(|(inside, after)| closes(inside, after))
}

/// The markup that `rest` opens with, and its length.
fn markup_at(before: &str, rest: &str, tags: &Tags) -> Option<(Kind, usize)> {
    let is_spaced = |c: Option<char>| c.is_none_or(char::is_whitespace);
    let is_hash = rest.starts_with('#')
        && (before.is_empty()
            || is_spaced(before.chars().next_back()) && is_spaced(rest.chars().nth(1)));
    if is_hash || rest.starts_with("//") {
        return Some((Kind::Comment, rest.len()));
    }
    if let Some(struck) = rest
        .strip_prefix("~~")
        .and_then(|rest| rest.split_once("~~"))
        .map(|(struck, _)| struck)
        && struck.starts_with(char::is_alphanumeric)
    {
        return Some((Kind::Struck, struck.len() + 4));
    }
    if rest.starts_with("**")
        || rest.starts_with("__")
            && (is_spaced(before.chars().next_back()) || before.contains("__"))
    {
        return Some((Kind::Bold, 2));
    }
    // A forum's smiley, such as `:lol:`.
    if let Some((name, _)) = rest.strip_prefix(':').and_then(|rest| rest.split_once(':'))
        && before.ends_with(' ')
        && !name.is_empty()
        && name.bytes().all(|byte| byte.is_ascii_lowercase())
    {
        return Some((Kind::Other, name.len() + 2));
    }
    let is_escape = rest.starts_with('\\') && rest[1..].starts_with(['*', '_', '[', ']']);
    if rest.starts_with('`') || is_escape {
        return Some((Kind::Other, 1));
    }
    if rest.starts_with("![") && link_after(&rest[1..]).is_some() {
        let length = rest.find(')').map_or(rest.len(), |end| end + 1);
        return Some((Kind::Other, length));
    }
    // Of a link, `[5th Foot](address)`, only its text stays.
    if link_after(rest).is_some_and(|address| address.starts_with("http")) {
        return Some((Kind::Other, 1));
    }
    if rest.starts_with("](http") {
        return Some((
            Kind::Other,
            rest.find(')').map_or(rest.len(), |end| end + 1),
        ));
    }
    rest.starts_with(['[', '<']).then(|| tag_at(rest, tags))?
}

/// What follows the `[text](` that `rest` opens with.
fn link_after(rest: &str) -> Option<&str> {
    let text = rest.strip_prefix('[')?;
    let end = text.find(['[', ']'])?;
    text[end..].strip_prefix("](")
}

fn tag_at(rest: &str, tags: &Tags) -> Option<(Kind, usize)> {
    let (tag, length) = tags.at(rest)?;
    let is_closing = rest[1..].starts_with('/');
    let to_its_end = || {
        let end = rest.to_ascii_lowercase().find(&format!("/{tag}"));
        end.map_or(rest.len(), |end| end - 1).max(length)
    };
    Some(match tag {
        "s" | "strike" | "del" if !is_closing => (Kind::Struck, to_its_end()),
        "img" if !is_closing => (Kind::Other, to_its_end()),
        "b" | "strong" | "u" | "size" | "h1" | "h2" | "h3" => (Kind::Bold, length),
        "*" | "li" if !is_closing => (Kind::Item, length),
        "tr" if !is_closing => (Kind::CellEdge, length),
        "td" | "th" if is_closing => (Kind::CellEdge, length),
        _ => (Kind::Other, length),
    })
}
