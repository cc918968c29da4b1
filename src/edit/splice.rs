//! Changes to some of a line's words, and the edited lines that they come to.

use std::collections::BTreeMap;

use crate::base::diagnostic::{Source, Span};
use crate::error::Edit;
use crate::list::keys::labels::at_end_of;
use crate::list::spell::in_braces;
use crate::notation::line::without_comment;
use crate::roster::{Label, put_label};

#[derive(Clone, Debug, PartialEq)]
pub enum Splice {
    /// Any line break in the new text is followed by the line's own indentation.
    Replace(Span, String),
    /// Writes the line once for each text, which takes the place of the span.
    Lines(Span, Vec<String>),
    /// Takes the words out, with any brackets or comma that only they needed.
    Remove(Span),
    /// Keeps the words in a comment at the end of their line.
    KeepAsComment(Span),
    /// Puts labels on the line on which the span starts. One with no value comes off.
    Labels(Span, Vec<Label>),
    /// Makes a comment of every line in the span.
    CommentOut(Span),
    /// Adds a line at the top of the list.
    Setting(String),
}

impl Splice {
    pub fn append(after: Span, text: impl Into<String>) -> Splice {
        Splice::Replace(after.after(), text.into())
    }

    pub fn prepend(before: Span, text: impl Into<String>) -> Splice {
        Splice::Replace(before.before(), text.into())
    }
}

#[derive(Default)]
struct LineSplices {
    splices: Vec<(Span, String)>,
    lines: Option<(Span, Vec<String>)>,
    labels: Vec<Label>,
    comments: Vec<Span>,
    is_remark: bool,
    /// The settings to add above it.
    above: Vec<String>,
}

struct Splicer<'a> {
    source: &'a Source,
    by_line: BTreeMap<Span, LineSplices>,
}

/// The new text of each line that the splices touch. `top` is the line that settings go above.
pub fn edits<'c>(
    splices: impl Iterator<Item = &'c Splice>,
    source: &Source,
    top: Span,
) -> Vec<(Span, Edit)> {
    let mut splicer = Splicer {
        source,
        by_line: BTreeMap::new(),
    };
    for splice in splices {
        splicer.add(splice, top);
    }
    let mut edits = Vec::new();
    for (line, own) in splicer.by_line {
        let edit = Edit {
            line: source.line(line),
            text: own.apply(line, &source.text),
        };
        edits.push((line, edit));
    }
    edits
}

impl Splicer<'_> {
    fn add(&mut self, splice: &Splice, top: Span) {
        let source = self.source;
        let text = &source.text;
        match splice {
            Splice::Replace(span, new) => self.at(*span).splices.push((*span, new.clone())),
            Splice::Lines(span, texts) => self.at(*span).lines = Some((*span, texts.clone())),
            Splice::Remove(span) => {
                let line = source.line_around(*span);
                let words = Span::from(span.start..span.end.min(line.end));
                let removed = with_punctuation(words, line, text);
                self.at(*span).splices.push((removed, String::new()));
            }
            Splice::Labels(span, labels) => self.at(*span).labels.extend_from_slice(labels),
            Splice::KeepAsComment(span) => self.at(*span).comments.push(*span),
            Splice::CommentOut(span) => {
                for line in filled_lines(*span, source) {
                    self.by_line.entry(line).or_default().is_remark = true;
                }
            }
            Splice::Setting(setting) => {
                let above = &mut self.at(top).above;
                if !above.contains(setting) {
                    above.push(setting.clone());
                }
            }
        }
    }

    /// The splices of the line on which `span` starts.
    fn at(&mut self, span: Span) -> &mut LineSplices {
        let line = self.source.line_around(span);
        self.by_line.entry(line).or_default()
    }
}

/// The lines of `span` that are not blank.
pub fn filled_lines(span: Span, source: &Source) -> impl Iterator<Item = Span> {
    let lines = source.lines_of(span);
    lines.filter(|line| !line.text(&source.text).trim().is_empty())
}

impl LineSplices {
    fn apply(mut self, line: Span, text: &str) -> String {
        let written = line.text(text);
        let content = written.trim_start();
        let margin = &written[..written.len() - content.len()];
        let mut lines = match self.lines.take() {
            _ if self.is_remark => vec![format!("{margin}# {content}")],
            None => vec![self.spliced(None, line, margin, text)],
            Some((span, texts)) => {
                let with = |new| self.spliced(Some((span, new)), line, margin, text);
                texts.into_iter().map(with).collect()
            }
        };
        self.comments.sort_unstable();
        self.comments.dedup();
        let comments: Vec<String> = self
            .comments
            .iter()
            .map(|span| span.text(text).replace('\n', " "))
            .collect();
        if let Some(first) = lines
            .first_mut()
            .filter(|_| !comments.is_empty() && !self.is_remark)
        {
            *first = format!("{} # {}", first.trim_end(), comments.join(", "));
        }
        [self.above, lines].concat().join("\n")
    }

    /// The line with its splices made, and perhaps one `more`.
    fn spliced(
        &self,
        more: Option<(Span, String)>,
        line: Span,
        margin: &str,
        text: &str,
    ) -> String {
        let mut splices: Vec<&(Span, String)> = self.splices.iter().chain(&more).collect();
        splices.sort_unstable();
        splices.dedup();
        let mut new = String::new();
        let mut at = line.start;
        for (span, replacement) in splices {
            new += &text[at..span.start.max(at)];
            if replacement.starts_with('\n') {
                new.truncate(new.trim_end().len());
            }
            new += &replacement.replace('\n', &format!("\n{margin}"));
            at = span.end.clamp(at, line.end);
        }
        with_labels(new + &text[at..line.end], &self.labels)
    }
}

fn with_labels(line: String, more: &[Label]) -> String {
    if more.is_empty() {
        return line;
    }
    let words = without_comment(&line);
    let (at, mut labels) = at_end_of(words).unwrap_or((words.len(), Vec::new()));
    for label in more {
        put_label(&mut labels, label.clone());
    }
    let braces = match labels.is_empty() {
        true => String::new(),
        false => format!(" {}", in_braces(&labels)),
    };
    format!("{}{braces}{}", words[..at].trim_end(), &line[words.len()..])
}

/// Widens the span of some words to be removed, over the brackets and the separator that only they
/// need.
fn with_punctuation(span: Span, line: Span, text: &str) -> Span {
    let mut before = &text[line.start..span.start];
    let mut after = &text[span.end..line.end];
    if let Some(before_bracket) = before.trim_end().strip_suffix(['(', '['])
        && let Some(after_bracket) = after.trim_start().strip_prefix([')', ']'])
    {
        before = before_bracket;
        after = after_bracket;
    }
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | '-' | '–' | '—' | ';');
    let opens_line = !before.contains(char::is_alphanumeric);
    let ends_line = after.trim().is_empty();
    let opens_clause = opens_line || before.trim_end().ends_with(['(', '[', ':']);
    let ends_clause = ends_line || after.trim_start().starts_with([',', ')', ']', '#']);
    if opens_clause && !ends_line {
        // `Line: raw, 24` becomes `Line: 24`.
        after = after.trim_start_matches(|c| is_separator(c) || c == ':' && opens_line);
    } else if ends_clause {
        // So does `Line: 24, raw`.
        before = before.trim_end_matches(|c| is_separator(c) || c == ':');
    } else if !after.starts_with(char::is_alphanumeric) {
        before = before.trim_end();
    }
    Span::from(line.start + before.len()..line.end - after.len())
}
