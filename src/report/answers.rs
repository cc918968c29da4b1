//! Answering a list's questions one at a time, and the lines that the answers changed.

use super::{Document, Excerpt, Tone, questions, so_far, verdict};
use crate::base::english::counted;
use crate::edit::ChangedLine;
use crate::error::{Error, Question};
use crate::verdict::Force;

/// `singly` is the number of a last choice, which parts the question into one for each line.
pub fn asked(question: &Question, title: &str, singly: Option<usize>) -> Document {
    let mut document = Document::default();
    questions::one(&mut document, question, title, usize::MAX);
    if let Some(number) = singly {
        questions::numbered(&mut document, number, "go through them one by one");
    }
    document
}

pub fn settled(changes: &[ChangedLine], force: &Force) -> Document {
    let mut document = changed_lines(changes, "There are no questions.");
    verdict::summary(&mut document, force);
    document
}

/// `skipped` has the questions that are left.
pub fn unsettled(changes: &[ChangedLine], skipped: &Error) -> Document {
    let mut document = changed_lines(changes, "Nothing is changed.");
    let summary = skipped.so_far.as_deref().map(so_far::summary);
    document
        .gap()
        .line(Tone::Warning, summary.unwrap_or_default());
    document
}

fn changed_lines(changes: &[ChangedLine], if_none: &str) -> Document {
    let mut document = Document::default();
    match changes.len() as i64 {
        0 => document.text(if_none),
        lines => document.line(Tone::Strong, format!("{} changed:", counted(lines, "line"))),
    };
    for change in changes {
        if !change.now.iter().any(|line| line == change.was) {
            document.excerpt(excerpt(&format!("{} -", change.line), change.was));
        }
        for line in change.now.iter().filter(|line| *line != change.was) {
            document.excerpt(excerpt("+", line));
        }
    }
    document
}

fn excerpt(label: &str, text: &str) -> Excerpt {
    Excerpt {
        label: format!("{label:>7}"),
        text: text.trim().to_owned(),
        marked: None,
    }
}
