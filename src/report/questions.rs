//! A list's questions, each with its lines and its choices.

use super::{Document, Excerpt, Tone};
use crate::base::diagnostic::Diagnostic;
use crate::base::english::{counted, series};
use crate::error::{Error, Question};

/// Among all the questions, each shows only a few of its lines.
const FEW_LINES: usize = 6;
/// Past its excerpts, a question names this many more lines.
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
    for file in files {
        let advice = match file {
            "-" => "save the list in a file and run: muster answer FILE".to_owned(),
            _ if file.contains(' ') => format!("run: muster answer \"{file}\""),
            _ => format!("run: muster answer {file}"),
        };
        document.line(Tone::Strong, format!("To answer, {advice}"));
    }
    document
}

/// One question, with excerpts of at most `most_lines` of its lines.
pub fn one(document: &mut Document, question: &Question, title: &str, most_lines: usize) {
    document.line(Tone::Warning, format!("{title}: {}", question.message()));
    let examples = &question.examples[..question.examples.len().min(most_lines)];
    if let Some(first) = examples.first().filter(|first| first.file.is_some()) {
        document.item(Tone::Faint, "  -->", whereabouts(first), Vec::new());
    }
    // With no reading to choose, the player needs to know what is wrong with each line.
    let needs_help = question.choices().len() <= 1;
    let says_more = |example: &Diagnostic| {
        needs_help
            && examples
                .iter()
                .any(|other| other.message() != example.message())
    };
    for example in examples {
        if let Some(excerpt) = excerpt(example) {
            document.excerpt(excerpt);
        }
        if says_more(example) {
            document.item(Tone::Plain, "       ", example.message(), Vec::new());
        }
    }
    let last_shown = examples.last().and_then(Diagnostic::line);
    let rest: Vec<usize> = question
        .lines()
        .iter()
        .copied()
        .filter(|&line| Some(line) > last_shown)
        .collect();
    if question.examples.len() > examples.len() && !rest.is_empty() {
        let more = match rest.len() {
            1 => format!("and line {}", rest[0]),
            2..=MOST_NAMED => format!("and lines {}", series(&rest, "and")),
            many => format!("and {}", counted(many as i64, "more line")),
        };
        document.item(Tone::Faint, "    ...", more, Vec::new());
    }
    let is_in_sheet = examples.iter().any(|example| {
        example
            .place
            .as_ref()
            .is_some_and(|place| place.cell.is_some())
    });
    let is_respelling = examples
        .iter()
        .all(|example| example.code == crate::base::diagnostic::Code::UnknownWord)
        && examples.len() == 1;
    if let Some(help) = examples
        .first()
        .and_then(Diagnostic::help)
        .filter(|_| (needs_help || is_respelling) && !is_in_sheet)
    {
        document.item(Tone::Faint, "  help:", help, Vec::new());
    }
    for (index, choice) in question.choices().iter().enumerate() {
        numbered(document, index + 1, choice.label());
    }
}

pub fn numbered(document: &mut Document, number: usize, label: &str) {
    document.item(Tone::Strong, format!("  {number}."), label, Vec::new());
}

/// "army.txt:4:10", or "army.xlsx, sheet French, cell D4".
fn whereabouts(diagnostic: &Diagnostic) -> String {
    let file = diagnostic
        .file
        .as_deref()
        .filter(|&file| file != "-")
        .unwrap_or("(standard input)");
    match &diagnostic.place {
        Some(place) => match &place.cell {
            Some(cell) => format!("{file}, {cell}"),
            None => format!("{file}:{}:{}", place.line, place.column),
        },
        None => file.to_owned(),
    }
}

fn excerpt(diagnostic: &Diagnostic) -> Option<Excerpt> {
    let place = diagnostic.place.as_ref()?;
    let text = place.excerpt.trim_start();
    let margin = place.excerpt.chars().count() - text.chars().count();
    let marked = place.marked.start.saturating_sub(margin)..place.marked.end.saturating_sub(margin);
    let unmarked = text
        .chars()
        .enumerate()
        .filter(|(at, _)| !marked.contains(at));
    let is_whole = !unmarked
        .map(|(_, letter)| letter)
        .any(char::is_alphanumeric);
    Some(Excerpt {
        label: format!("{:>5}", place.line),
        text: text.trim_end().to_owned(),
        marked: (!is_whole).then_some(marked),
    })
}
