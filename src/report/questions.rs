//! A list's questions, each with its lines and its choices.

use super::{Document, Excerpt, Tone};
use crate::base::diagnostic::{Code, Diagnostic, Place};
use crate::base::english::{counted, series};
use crate::base::hint::Hint;
use crate::error::{About, Error, Question};

/// When all the questions are shown together, each quotes at most this many lines.
const FEW_LINES: usize = 6;
/// Lines that are not quoted are listed by number up to this many, and otherwise counted.
const MOST_NAMED: usize = 12;

pub fn all(error: &Error) -> Document {
    let mut document = Document::default();
    let questions = error.questions();
    for (index, question) in questions.iter().enumerate() {
        let title = if questions.len() == 1 {
            "Question".to_owned()
        } else {
            format!("Question {}", index + 1)
        };
        one(&mut document, question, &title, FEW_LINES);
        document.gap();
    }
    let mut files: Vec<&str> = questions
        .iter()
        .filter(|question| !question.choices().is_empty())
        .filter_map(Question::file)
        .collect();
    files.dedup();
    let is_strict = questions.iter().any(|own| own.about == About::Guesses);
    for file in files {
        document.line(Tone::Strong, Hint::Answer { file, is_strict }.to_string());
    }
    document
}

/// One question, with excerpts of at most `most_lines` of its lines.
pub fn one(document: &mut Document, question: &Question, title: &str, most_lines: usize) {
    document.line(Tone::Warning, format!("{title}: {}", question.message()));
    let examples = &question.examples[..question.examples.len().min(most_lines)];
    if let Some(first) = examples.first()
        && let Some(file) = first.file.as_deref().map(file_in_words)
    {
        let place = match &first.place {
            Some(place) => whereabouts(file, place),
            None => file.to_owned(),
        };
        document.item(Tone::Faint, "  -->", place);
    }
    let messages_differ = examples
        .windows(2)
        .any(|pair| pair[0].message() != pair[1].message());
    for example in examples {
        if let Some(place) = &example.place {
            document.excerpt(excerpt(place));
        }
        if (needs_help(question) || question.about == About::Guesses) && messages_differ {
            document.item(Tone::Plain, "       ", example.message());
        }
    }
    if examples.len() < question.examples.len() {
        let last_quoted = examples.last().and_then(Diagnostic::line);
        other_lines(document, question, last_quoted);
    }
    if let Some(help) = help(question) {
        document.item(Tone::Faint, "  help:", help);
    }
    for (index, choice) in question.choices().iter().enumerate() {
        numbered(document, index + 1, choice.label());
    }
}

/// With no readings to choose between, the player needs to know what is wrong with each line.
fn needs_help(question: &Question) -> bool {
    question.choices().len() <= 1 || question.about == About::Mistakes
}

/// What to write instead, unless the choices or the message say so already.
pub fn help(question: &Question) -> Option<&str> {
    let examples = &question.examples;
    let is_respelling = matches!(&examples[..], [only] if only.code == Code::UnknownWord);
    let is_in_spreadsheet = examples.iter().any(|own| own.cell().is_some());
    let is_wanted = (needs_help(question) || is_respelling) && !is_in_spreadsheet;
    examples.first()?.help().filter(|_| is_wanted)
}

fn other_lines(document: &mut Document, question: &Question, last_quoted: Option<usize>) {
    let mut lines = question.lines().to_vec();
    lines.retain(|&line| Some(line) > last_quoted);
    let more = match lines.len() {
        0 => return,
        1 => format!("and line {}", lines[0]),
        2..=MOST_NAMED => format!("and lines {}", series(&lines, "and")),
        many => format!("and {}", counted(many as i64, "more line")),
    };
    document.item(Tone::Faint, "    ...", more);
}

pub fn numbered(document: &mut Document, number: usize, label: &str) {
    document.item(Tone::Strong, format!("  {number}."), label);
}

pub(super) fn file_in_words(file: &str) -> &str {
    if file == "-" {
        "(standard input)"
    } else {
        file
    }
}

/// "army.txt:4:10", or "army.xlsx, sheet French, cell D4".
pub(super) fn whereabouts(file: &str, place: &Place) -> String {
    match &place.cell {
        Some(cell) => format!("{file}, {cell}"),
        None => format!("{file}:{}:{}", place.line, place.column),
    }
}

fn excerpt(place: &Place) -> Excerpt {
    let text = place.excerpt.trim_start();
    let margin = place.excerpt.chars().count() - text.chars().count();
    let marked = place.marked.start.saturating_sub(margin)..place.marked.end.saturating_sub(margin);
    let mut letters = text.chars().enumerate();
    let has_other_words = letters.any(|(at, c)| c.is_alphanumeric() && !marked.contains(&at));
    Excerpt {
        label: format!("{:>5}", place.line),
        text: text.trim_end().to_owned(),
        marked: has_other_words.then_some(marked),
    }
}
