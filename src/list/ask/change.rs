//! Changes to a list's text, and the edited lines that they come to.

use std::collections::BTreeMap;

use crate::base::diagnostic::{Source, Span};
use crate::error::Edit;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Any line break in the new text is followed by the line's own indentation.
    Replace(Span, String),
    /// Takes the words out, with any brackets or comma that only they needed.
    Remove(Span),
    /// Keeps the words in a comment at the end of their line.
    Comment(Span),
    /// Makes a comment of every line in the span.
    Remark(Span),
    /// Adds a line at the top of the list.
    Setting(String),
}

impl Change {
    pub fn append(after: Span, text: impl Into<String>) -> Change {
        Change::Replace(after.after(), text.into())
    }

    pub fn prepend(before: Span, text: impl Into<String>) -> Change {
        Change::Replace(before.before(), text.into())
    }
}

/// The changes to one line.
#[derive(Default)]
struct Rewrite {
    splices: Vec<(Span, String)>,
    comments: Vec<Span>,
    is_remark: bool,
    above: Vec<String>,
}

/// The new text of each line that the changes touch. `top` is the line that settings go above.
pub fn edits<'c>(
    changes: impl Iterator<Item = &'c Change>,
    source: &Source,
    top: Span,
) -> Vec<(Span, Edit)> {
    let text = &source.text;
    let mut rewrites: BTreeMap<Span, Rewrite> = BTreeMap::new();
    for change in changes {
        match change {
            Change::Replace(span, new) => rewrites
                .entry(source.line_around(*span))
                .or_default()
                .splices
                .push((*span, new.clone())),
            Change::Remove(span) => {
                let line = source.line_around(*span);
                let span = Span {
                    end: span.end.min(line.end),
                    ..*span
                };
                rewrites
                    .entry(line)
                    .or_default()
                    .splices
                    .push((with_punctuation(span, line, text), String::new()));
            }
            Change::Comment(span) => rewrites
                .entry(source.line_around(*span))
                .or_default()
                .comments
                .push(*span),
            Change::Remark(span) => {
                for line in source
                    .lines_of(*span)
                    .filter(|line| !line.text(text).trim().is_empty())
                {
                    rewrites.entry(line).or_default().is_remark = true;
                }
            }
            Change::Setting(setting) => {
                let above = &mut rewrites.entry(source.line_around(top)).or_default().above;
                if !above.contains(setting) {
                    above.push(setting.clone());
                }
            }
        }
    }
    let edit = |(line, rewrite): (Span, Rewrite)| {
        (
            line,
            Edit {
                line: source.line(line),
                text: rewrite.apply(line, text),
            },
        )
    };
    rewrites.into_iter().map(edit).collect()
}

impl Rewrite {
    fn apply(mut self, line: Span, text: &str) -> String {
        let written = line.text(text);
        let content = written.trim_start();
        let margin = &written[..written.len() - content.len()];
        let mut new: String = self
            .above
            .iter()
            .flat_map(|setting| [setting, "\n"])
            .collect();
        if self.is_remark {
            return format!("{new}{margin}# {content}");
        }
        self.splices.sort();
        self.splices.dedup();
        let mut at = line.start;
        for (span, replacement) in &self.splices {
            new += &text[at..span.start.max(at)];
            if replacement.starts_with('\n') {
                new.truncate(new.trim_end().len());
            }
            new += &replacement.replace('\n', &format!("\n{margin}"));
            at = span.end.clamp(at, line.end);
        }
        new += &text[at..line.end];
        self.comments.sort();
        self.comments.dedup();
        let comments: Vec<String> = self
            .comments
            .iter()
            .map(|span| span.text(text).replace('\n', " "))
            .collect();
        if comments.is_empty() {
            new
        } else {
            format!("{} # {}", new.trim_end(), comments.join(", "))
        }
    }
}

/// Widens `span` over the brackets around it, and over the comma, dash or space before it.
fn with_punctuation(span: Span, line: Span, text: &str) -> Span {
    let mut before = &text[line.start..span.start];
    let mut after = &text[span.end..line.end];
    if let Some(outside) = before
        .trim_end()
        .strip_suffix(['(', '['])
        .zip(after.trim_start().strip_prefix([')', ']']))
    {
        (before, after) = outside;
    }
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | '-' | '–' | '—' | ';');
    let opens_clause =
        !before.contains(char::is_alphanumeric) || before.trim_end().ends_with(['(', '[', ':']);
    let ends_clause =
        after.trim().is_empty() || after.trim_start().starts_with([',', ')', ']', '#']);
    if opens_clause && !after.trim().is_empty() {
        after = after.trim_start_matches(|c| {
            is_separator(c) || c == ':' && !before.contains(char::is_alphanumeric)
        });
    } else if ends_clause {
        before = before.trim_end_matches(|c| is_separator(c) || c == ':');
    } else if !after.starts_with(char::is_alphanumeric) {
        before = before.trim_end();
    }
    Span::from(line.start + before.len()..line.end - after.len())
}
