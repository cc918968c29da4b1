//! From a file's text to its lines, without comments, bullets or markup.
//!
//! Markup is overwritten with spaces, so that a span means the same in the file and in what is left.

use std::ops::Range;

use super::mail;
use crate::base::diagnostic::{Problem, Span};
use crate::list::limits;
use crate::list::line::is_quote;
use crate::list::line::markup::{Kind, Tags, markup};

const TAB: usize = 4;
/// More notes than this about one kind of line would only bury the list.
const MOST_NOTES: usize = 100;
const BULLETS: [char; 19] = [
    '•', '◦', '▪', '▫', '‣', '·', '●', '○', '■', '□', '►', '➢', '→', '>', '⁃', '∙', '▸',
    '\u{f0b7}', '\u{f0a7}',
];

#[derive(Clone, Copy, Debug, Default)]
pub struct Line {
    pub span: Span,
    /// The white space that it opens with, and how wide that is.
    pub margin: Span,
    pub indent: usize,
    pub is_bulleted: bool,
    /// All of it is in bold, or it is a Markdown heading.
    pub is_emphasised: bool,
    /// It opens with `##`, which may be a Markdown heading or a comment.
    pub is_hashed: bool,
    /// How many blank lines come just before it.
    pub blanks_before: usize,
    /// A comment comes just before it, and keeps it apart from the line above.
    pub follows_comment: bool,
}

pub struct Undressed {
    pub text: String,
    /// The lines that say something.
    pub lines: Vec<Line>,
    /// Lines such as `#1 Battery`, which are comments though they may not be meant so.
    pub doubtful_comments: Vec<Span>,
    pub struck: Vec<Span>,
}

pub fn undress(text: &str) -> Result<Undressed, Problem> {
    let tags = Tags::of(text);
    let has_headers = mail::has_headers(text);
    let mut undressed = Undressed {
        text: text.to_owned(),
        lines: Vec::new(),
        doubtful_comments: Vec::new(),
        struck: Vec::new(),
    };
    let mut next = Line::default();
    for raw in text.lines() {
        limits::check_line(Span::of(raw, text), raw)?;
        let (content, indent) = without_margin(raw);
        let content = if mail::is_envelope(content, has_headers) {
            &content[..0]
        } else {
            content
        };
        let mut line = Line {
            span: Span::of(content, text),
            margin: Span::of(&raw[..raw.len() - raw.trim_start().len()], text),
            indent,
            ..next
        };
        let has_comment = undressed.blank_markup(&mut line, text, &tags);
        let bare = line.span.text(&undressed.text).trim();
        let content = without_bullet(bare);
        line.is_bulleted |= content.len() < bare.len();
        // A rule of dashes or stars is only decoration.
        if content.contains(|c: char| c.is_alphanumeric() || is_quote(c)) {
            line.span = Span::of(content, &undressed.text);
            undressed.lines.push(line);
            next = Line::default();
        } else {
            next.blanks_before += 1;
            next.follows_comment |= has_comment;
        }
        if undressed.lines.len() > limits::LINES {
            return Err(limits::too_many_entries());
        }
    }
    undressed.doubtful_comments.truncate(MOST_NOTES);
    undressed.struck.truncate(MOST_NOTES);
    Ok(undressed)
}

impl Undressed {
    /// Overwrites the markup of a line, and gives whether it had a comment.
    fn blank_markup(&mut self, line: &mut Line, text: &str, tags: &Tags) -> bool {
        let written = line.span.text(text);
        if written
            .strip_prefix('#')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        {
            self.doubtful_comments.push(line.span);
        }
        let hashes = written.len() - written.trim_start_matches('#').len();
        line.is_hashed = (2..=6).contains(&hashes) && written[hashes..].starts_with(' ');
        line.span.start += if line.is_hashed {
            hashes
        } else {
            mail::chat_prefix(written).unwrap_or(0)
        };
        let start = line.span.start;
        let found = markup(line.span.text(text), tags);
        for markup in &found {
            let range = start + markup.range.start..start + markup.range.end;
            let is_first_word = self.text[start..range.start].trim().is_empty();
            let mark = match markup.kind {
                Kind::CellEdge => '|',
                Kind::Item if !is_first_word => ';',
                _ => ' ',
            };
            line.is_bulleted |= markup.kind == Kind::Item;
            if markup.kind == Kind::Struck {
                self.struck.push(range.clone().into());
            }
            self.overwrite(range, mark);
        }
        let words = Span::of(
            line.span
                .text(&self.text)
                .trim()
                .trim_end_matches([':', '#']),
            &self.text,
        );
        let mut bold = found
            .iter()
            .filter(|markup| markup.kind == Kind::Bold)
            .map(|markup| start + markup.range.start);
        let is_bold = bold.next().is_some_and(|first| first < words.start)
            && bold.all(|at| at < words.start || at >= words.end);
        line.is_emphasised = is_bold || line.is_hashed;
        found.iter().any(|markup| markup.kind == Kind::Comment)
    }

    fn overwrite(&mut self, range: Range<usize>, first: char) {
        let blanks = format!("{first:<width$}", width = range.len());
        self.text.replace_range(range, &blanks);
    }
}

/// The line without its indentation and any `>` of a quoted email, and the width of the former.
fn without_margin(line: &str) -> (&str, usize) {
    let width = |margin: &str| {
        margin.chars().fold(0, |width, c| {
            if c == '\t' {
                (width / TAB + 1) * TAB
            } else {
                width + 1
            }
        })
    };
    let unindented = line.trim_start();
    let indent = width(&line[..line.len() - unindented.len()]);
    let content = unindented.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
    let quotes = &unindented[..unindented.len() - content.len()];
    // The space after the last `>` belongs to it.
    let inner = quotes.rsplit('>').next().map_or(0, width).saturating_sub(1);
    (content, indent + inner)
}

fn without_bullet(mut line: &str) -> &str {
    while let Some(rest) = after_bullet(line) {
        line = rest.trim_start();
    }
    line
}

fn after_bullet(line: &str) -> Option<&str> {
    let is_spaced = |rest: &&str| rest.starts_with(char::is_whitespace);
    let is_digit = |c: char| c.is_ascii_digit();
    if let Some(rest) = line
        .strip_prefix(BULLETS)
        .or(line.strip_prefix(['-', '–', '—', '*']))
    {
        // `-1 to hit` is a modifier, and no item of a list.
        let is_modifier = line.starts_with('-')
            && ["1 to ", "2 to ", "1 on ", "1 if ", "1 when "]
                .iter()
                .any(|start| rest.starts_with(start));
        return (!is_modifier).then_some(rest);
    }
    if let Some(rest) = line
        .strip_prefix('=')
        .filter(|rest| !rest.starts_with(is_digit))
        .or(line.strip_prefix(['+', 'o']).filter(is_spaced))
    {
        return Some(rest);
    }
    if let Some(rest) = line
        .strip_prefix(|c: char| c.is_ascii_lowercase())
        .and_then(|rest| rest.strip_prefix(')'))
    {
        return Some(rest);
    }
    let unnumbered = line.trim_start_matches(is_digit);
    if !(1..=3).contains(&(line.len() - unnumbered.len())) {
        return None;
    }
    // `3. Regiment` keeps its number, as a name. `3. 24 hussars` has no use for it.
    let is_before_number =
        |rest: &&str| is_spaced(rest) && !rest.trim_start().starts_with(char::is_alphabetic);
    unnumbered
        .strip_prefix(')')
        .or(unnumbered.strip_prefix('.').filter(is_before_number))
}
