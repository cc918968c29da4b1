//! Mistakes for a person, each with its line shown.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{Screen, questions};
use crate::base::diagnostic::Diagnostic;
use crate::base::english::counted;
use crate::base::text::printable;
use crate::error::{Error, Question};

/// The renderer counts columns in the excerpt and knows nothing of cells, so its place is replaced.
const STAND_IN: &str = "\u{e000}";

pub fn render(error: &Error, screen: Screen) -> String {
    // Questions that stand for only some of the mistakes would hide the others.
    let is_asked = |diagnostic: &Diagnostic| {
        let is_in = |question: &Question| {
            question.file() == diagnostic.file.as_deref() && question.is_for_a_player
        };
        error.questions().iter().any(is_in)
    };
    if error.diagnostics().iter().all(is_asked) {
        return screen.render(&questions::all(error));
    }
    let renderer = if screen.colour {
        Renderer::styled()
    } else {
        Renderer::plain()
    }
    .term_width(screen.width);
    let mut parts: Vec<String> = error
        .diagnostics()
        .iter()
        .map(|diagnostic| one(diagnostic, &renderer, screen.width))
        .collect();
    if error.mistakes.omitted > 0 {
        parts.push(format!(
            "... and {}",
            counted(error.mistakes.omitted as i64, "more error")
        ));
    }
    parts.join("\n\n") + "\n"
}

fn one(diagnostic: &Diagnostic, renderer: &Renderer, width: usize) -> String {
    let fill = |text: &str, margin: usize| {
        let options = textwrap::Options::new(width - margin)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        textwrap::fill(&printable(text), options)
    };
    let file = diagnostic.file.as_deref().map(|file| {
        printable(if file == "-" {
            "(standard input)"
        } else {
            file
        })
    });
    let mut group =
        Group::with_title(Level::ERROR.primary_title(fill(diagnostic.message(), "error: ".len())));
    let mut origin = None;
    let excerpt = diagnostic
        .place
        .as_ref()
        .map(|place| printable(&place.excerpt));
    if let Some((place, excerpt)) = diagnostic.place.as_ref().zip(excerpt.as_deref()) {
        // Cleaning keeps the characters' count but not their bytes, and a span inside one would panic.
        let byte = |chars: usize| {
            excerpt
                .char_indices()
                .nth(chars)
                .map_or(excerpt.len(), |(at, _)| at)
        };
        let marked = AnnotationKind::Primary.span(byte(place.marked.start)..byte(place.marked.end));
        let file = file.as_deref().unwrap_or("list");
        let true_place = match &place.cell {
            Some(cell) => format!("{file}, {}", printable(cell)),
            None => format!("{file}:{}:{}", place.line, place.column),
        };
        origin = Some((
            format!("{STAND_IN}:{}:{}", place.line, place.marked.start + 1),
            true_place,
        ));
        group = group.element(
            Snippet::source(excerpt)
                .path(STAND_IN)
                .line_start(place.line)
                .annotation(marked),
        );
    } else if let Some(file) = file.filter(|file| !diagnostic.message().contains(&**file)) {
        group = group.element(Origin::path(file));
    }
    if let Some(help) = diagnostic.help() {
        group = group.element(Level::HELP.message(fill(help, "00000 = help: ".len())));
    }
    let text = renderer.render(&[group]);
    origin.map_or(text.clone(), |(shown, true_place)| {
        text.replacen(&shown, &true_place, 1)
    })
}
