//! A document for a terminal, or for a pipe.

mod table;

use std::borrow::Cow;
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use textwrap::WordSplitter;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::document::{Block, Document, Excerpt, Labelled, Tone};
use crate::base::text::printable;

#[derive(Clone, Copy)]
pub struct Screen {
    pub width: usize,
    pub colour: bool,
}

/// Labels at the left edge, such as "error" and "warning", are padded to this so that their texts
/// line up.
const LABEL_WIDTH: usize = 9;

impl Screen {
    pub fn render(&self, document: &Document) -> String {
        let mut printout = Printout {
            screen: *self,
            text: String::new(),
        };
        for block in document.content() {
            match block {
                Block::Line(tone, text) => printout.paragraph(*tone, text, "", ""),
                Block::Hint(text) => printout.paragraph(Tone::Faint, text, "", ""),
                Block::Labelled(item) => printout.item(item),
                Block::Bullet(text) => printout.paragraph(Tone::Plain, text, "- ", "  "),
                Block::Excerpt(excerpt) => printout.excerpt(excerpt),
                Block::Table(table) => printout.table(table),
                Block::Gap => printout.line(Tone::Plain, ""),
            }
        }
        printout.text
    }

    fn paint<'a>(&self, tone: Tone, text: &'a str) -> Cow<'a, str> {
        let style = match tone {
            _ if !self.colour => return text.into(),
            Tone::Plain => return text.into(),
            Tone::Strong => Style::new().bold(),
            Tone::Faint => Style::new().dimmed(),
            Tone::Good => AnsiColor::Green.on_default().bold(),
            Tone::Warning => AnsiColor::Yellow.on_default().bold(),
            Tone::Bad => AnsiColor::Red.on_default().bold(),
        };
        format!("{style}{text}{style:#}").into()
    }
}

/// What has been written so far.
struct Printout {
    screen: Screen,
    text: String,
}

impl Printout {
    fn line(&mut self, tone: Tone, text: &str) {
        self.text += &self.screen.paint(tone, text);
        self.text.push('\n');
    }

    /// `first` is the indent of the first line, and `rest` of the others.
    fn paragraph(&mut self, tone: Tone, text: &str, first: &str, rest: &str) {
        for line in wrap(&printable(text), self.screen.width, first, rest) {
            self.line(tone, &line);
        }
    }

    fn item(&mut self, item: &Labelled) {
        let label = &item.label;
        let is_indented = label.starts_with(' ');
        let least_margin = if is_indented { 0 } else { LABEL_WIDTH };
        let margin = " ".repeat(least_margin.max(label.len() + 1));
        let text = printable(&item.text);
        let mut lines = wrap(&text, self.screen.width, &margin, &margin).into_iter();
        // The label goes in after wrapping, so that its colour codes take up no width.
        if let Some(first) = lines.next() {
            self.text += &self.screen.paint(item.tone, label);
            self.line(Tone::Plain, first.get(label.len()..).unwrap_or_default());
        }
        for line in lines {
            self.line(Tone::Plain, &line);
        }
        let bullet = format!("{margin}- ");
        let hanging = format!("{margin}  ");
        for detail in &item.details {
            self.paragraph(Tone::Plain, detail, &bullet, &hanging);
        }
    }

    fn excerpt(&mut self, excerpt: &Excerpt) {
        let screen = self.screen;
        let frame = excerpt.label.len() + " | ……".chars().count();
        let room = screen.width.saturating_sub(frame);
        let letters: Vec<char> = printable(&excerpt.text).chars().collect();
        let marked = excerpt.marked.clone().unwrap_or_default();
        let Range { start, end } = part_in_view(&letters, &marked, room);

        let opening = if start > 0 { "…" } else { "" };
        let closing = if end < letters.len() { "…" } else { "" };
        let shown: String = letters[start..end].iter().collect();
        let gutter = format!("{} |", excerpt.label);
        let gutter = screen.paint(Tone::Faint, &gutter);
        let line = format!("{gutter} {opening}{shown}{closing}");
        self.line(Tone::Plain, line.trim_end());

        if excerpt.marked.is_some() {
            let from = marked.start.clamp(start, end);
            let to = marked.end.clamp(from, end);
            let gutter = format!("{} |", " ".repeat(excerpt.label.len()));
            let gap = " ".repeat(opening.width() + width_of(&letters[start..from]));
            let carets = "^".repeat(width_of(&letters[from..to]).max(1));
            self.text += &format!("{} {gap}", screen.paint(Tone::Faint, &gutter));
            self.line(Tone::Warning, &carets);
        }
    }
}

/// As many letters as fit: from the start, or from a little before the mark if that would miss it.
fn part_in_view(letters: &[char], marked: &Range<usize>, room: usize) -> Range<usize> {
    let up_to_mark = &letters[..marked.end.min(letters.len())];
    let start = if width_of(up_to_mark) > room {
        marked.start.saturating_sub(room / 4).min(letters.len())
    } else {
        0
    };
    let mut end = start;
    while end < letters.len() && width_of(&letters[start..=end]) <= room {
        end += 1;
    }
    start..end
}

fn width_of(letters: &[char]) -> usize {
    letters.iter().filter_map(|letter| letter.width()).sum()
}

fn wrap<'a>(text: &'a str, width: usize, first: &'a str, rest: &'a str) -> Vec<Cow<'a, str>> {
    // A word is parted at a hyphen only if it would otherwise be cut, as `cavalry-general` may be.
    let is_too_long = |word: &str| word.len() + rest.len() > width && !word.contains(['/', '\\']);
    let splitter = match text.split(' ').any(is_too_long) {
        true => WordSplitter::HyphenSplitter,
        false => WordSplitter::NoHyphenation,
    };
    let options = textwrap::Options::new(width)
        .initial_indent(first)
        .subsequent_indent(rest)
        .word_splitter(splitter);
    textwrap::wrap(text, options)
}
