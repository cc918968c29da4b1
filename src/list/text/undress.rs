//! From a file's text to its lines, without comments, bullets or markup.
//!
//! Markup is overwritten with spaces, so that a span means the same in the file and in what is left.

use std::ops::Range;

use super::mail;
use super::nest::STEP;
use crate::base::diagnostic::{Problem, Span};
use crate::lexer::{is_quote, starts_with_digit};
use crate::limits;
use crate::list::keys::{labels, setting};
use crate::notation::line::markup::{Markup, MarkupKind, Tags, markup};
use crate::roster::Label;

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
    /// Its bullet is `+`, which may also add it to the line above.
    pub has_plus: bool,
    /// All of it is in bold, or it is a Markdown heading.
    pub is_emphasised: bool,
    /// It opens with `##`, which may be a Markdown heading or a comment.
    pub is_hashed: bool,
    /// How many blank lines come just before it.
    pub blanks_before: usize,
    /// A comment comes just before it, and keeps it apart from the line above.
    pub follows_comment: bool,
}

impl Line {
    /// Whether it is indented further than `other`, by more than a slip.
    pub fn is_deeper_than(self, other: Line) -> bool {
        self.indent >= other.indent + STEP
    }

    /// Whether the layout puts it under `above`: by indentation, or as an item of a list.
    pub fn is_under(self, above: Line) -> bool {
        self.is_deeper_than(above)
            || self.is_bulleted && !above.is_bulleted && self.indent >= above.indent
    }
}

pub struct Undressed {
    pub text: String,
    /// The lines that say something.
    pub lines: Vec<Line>,
    /// Lines such as `#1 Battery`, which are comments though they may not be meant so.
    pub doubtful_comments: Vec<Span>,
    /// Text that its writer has struck out.
    pub struck: Vec<Span>,
    /// Where each line with labels starts, and its labels.
    pub labels: Vec<(usize, Vec<Label>)>,
}

pub fn undress(text: &str) -> Result<Undressed, Problem> {
    let tags = Tags::of(text);
    let has_headers = mail::has_headers(text);
    let mut undressed = Undressed {
        text: text.to_owned(),
        lines: Vec::new(),
        doubtful_comments: Vec::new(),
        struck: Vec::new(),
        labels: Vec::new(),
    };
    // What is known of the next line before it is reached: the blanks and comments above it.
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
        let labels = undressed.take_labels(line.span);
        let bare = line.span.text(&undressed.text).trim();
        let content = without_bullet(bare);
        line.is_bulleted |= content.len() < bare.len();
        line.has_plus = bare.starts_with('+');
        // A rule of dashes or stars is only decoration.
        if content.contains(|c: char| c.is_alphanumeric() || is_quote(c)) {
            line.span = Span::of(content, &undressed.text);
            undressed.lines.push(line);
            let start = line.span.start;
            undressed
                .labels
                .extend(labels.map(|labels| (start, labels)));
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
        if written.strip_prefix('#').is_some_and(starts_with_digit) {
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
            // A table's cells and the items of a list must stay apart without their tags.
            let mark = match markup.kind {
                MarkupKind::CellEdge => '|',
                MarkupKind::Item if !is_first_word => ';',
                _ => ' ',
            };
            line.is_bulleted |= markup.kind == MarkupKind::Item;
            if markup.kind == MarkupKind::Struck {
                self.struck.push(range.clone().into());
            }
            self.overwrite(range, mark);
        }
        line.is_emphasised = line.is_hashed || self.is_all_bold(line.span, &found);
        found
            .iter()
            .any(|markup| markup.kind == MarkupKind::Comment)
    }

    /// Overwrites the labels at the end of a line, if it has something else for them to be on.
    fn take_labels(&mut self, line: Span) -> Option<Vec<Label>> {
        let written = line.text(&self.text);
        let (at, labels) = labels::at_end_of(written)?;
        let has_words = written[..at].contains(char::is_alphanumeric);
        if !has_words || setting(Span::from(line.start..line.start + at), &self.text).is_some() {
            return None;
        }
        self.overwrite(line.start + at..line.end, ' ');
        Some(labels)
    }

    /// The labels on these lines.
    pub fn labels_in(&self, lines: Span) -> impl Iterator<Item = &Label> {
        let first = self.labels.partition_point(|(at, _)| *at < lines.start);
        let own = self.labels[first..].iter();
        own.take_while(move |(at, _)| *at < lines.end)
            .flat_map(|(_, labels)| labels)
    }

    /// Whether bold starts before the line's words, and does not end among them.
    fn is_all_bold(&self, line: Span, markup: &[Markup]) -> bool {
        let words = line.text(&self.text).trim().trim_end_matches([':', '#']);
        let words = Span::of(words, &self.text);
        let mut marks = markup
            .iter()
            .filter(|markup| markup.kind == MarkupKind::Bold)
            .map(|markup| line.start + markup.range.start);
        marks.next().is_some_and(|first| first < words.start)
            && marks.all(|at| at < words.start || at >= words.end)
    }

    /// Fills the range with `first` and then spaces.
    fn overwrite(&mut self, range: Range<usize>, first: char) {
        let blanks = format!("{first:<width$}", width = range.len());
        self.text.replace_range(range, &blanks);
    }
}

/// The width of white space, in columns.
fn width(margin: &str) -> usize {
    margin.chars().fold(0, |width, c| match c {
        '\t' => (width / TAB + 1) * TAB,
        _ => width + 1,
    })
}

/// The line without its indentation and any `>` of a quoted email, and how far it is indented.
fn without_margin(line: &str) -> (&str, usize) {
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

/// The rest of the line, if it opens with a bullet or with the number or letter of a list's item.
fn after_bullet(line: &str) -> Option<&str> {
    let mut chars = line.chars();
    let first = chars.next()?;
    let rest = chars.as_str();
    match first {
        '-' if is_modifier(rest) => None,
        '-' | '–' | '—' | '*' => Some(rest),
        _ if BULLETS.contains(&first) => Some(rest),
        '=' if !starts_with_digit(rest) => Some(rest),
        '+' | 'o' if rest.starts_with(char::is_whitespace) => Some(rest),
        'a'..='z' => rest.strip_prefix(')'),
        _ => after_item_number(line),
    }
}

/// `-1 to hit` is a modifier, and no item of a list.
fn is_modifier(after_minus: &str) -> bool {
    ["1 to ", "2 to ", "1 on ", "1 if ", "1 when "]
        .iter()
        .any(|start| after_minus.starts_with(start))
}

fn after_item_number(line: &str) -> Option<&str> {
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = line.len() - unnumbered.len();
    if !(1..=3).contains(&digits) {
        return None;
    }
    if let Some(rest) = unnumbered.strip_prefix(')') {
        return Some(rest);
    }
    let rest = unnumbered.strip_prefix('.')?;
    // `3. Regiment` keeps its number, as a name. `3. 24 hussars` has no use for it.
    let is_before_word = rest.trim_start().starts_with(char::is_alphabetic);
    (rest.starts_with(char::is_whitespace) && !is_before_word).then_some(rest)
}
