//! Mistakes for a person, each with its line shown.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::Screen;
use super::questions::{self, file_in_words, whereabouts};
use crate::base::diagnostic::{Diagnostic, Place};
use crate::base::english::counted;
use crate::base::text::printable;
use crate::error::{Error, Question};

/// The renderer prints `path:line:column`, but it counts columns within the excerpt and knows
/// nothing of cells. So it is given this as the path, and the true place is put in afterwards.
const STAND_IN: &str = "\u{e000}";

/// The mistakes or questions, for a terminal.
pub fn message(error: &Error, screen: Screen) -> String {
    let diagnostics = error.diagnostics();
    if is_all_asked(error) {
        return screen.render(&questions::all(error));
    }
    let mut parts: Vec<String> = diagnostics.iter().map(|own| one(own, screen)).collect();
    if error.mistakes.omitted > 0 {
        let more = counted(error.mistakes.omitted as i64, "more error");
        parts.push(format!("... and {more}"));
    }
    parts.join("\n\n") + "\n"
}

/// Whether questions stand for all the mistakes. If only for some, they would hide the others.
pub fn is_all_asked(error: &Error) -> bool {
    error.diagnostics().iter().all(|own| is_asked(own, error))
}

/// Whether the mistake's file has questions for a player to answer.
fn is_asked(diagnostic: &Diagnostic, error: &Error) -> bool {
    let file = diagnostic.file.as_deref();
    let covers = |question: &Question| question.is_for_a_player && question.file() == file;
    error.questions().iter().any(covers)
}

fn one(diagnostic: &Diagnostic, screen: Screen) -> String {
    let file = diagnostic.file.as_deref().map(file_in_words).map(printable);
    let title = fill(diagnostic.message(), screen.width - "error: ".len());
    let mut group = Group::with_title(Level::ERROR.primary_title(title));
    if let Some(place) = &diagnostic.place {
        group = group.element(snippet(place));
    } else if let Some(file) = file.as_deref()
        && !diagnostic.message().contains(file)
    {
        group = group.element(Origin::path(file));
    }
    if let Some(help) = diagnostic.help() {
        let help = fill(help, screen.width - "00000 = help: ".len());
        group = group.element(Level::HELP.message(help));
    }
    let renderer = if screen.colour {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    let text = renderer.term_width(screen.width).render(&[group]);
    let Some(place) = &diagnostic.place else {
        return text;
    };
    let shown = format!("{STAND_IN}:{}:{}", place.line, place.marked.start + 1);
    let true_place = whereabouts(file.as_deref().unwrap_or("list"), place);
    text.replacen(&shown, &printable(&true_place), 1)
}

fn snippet(place: &Place) -> Snippet<'_, Annotation<'_>> {
    let excerpt = printable(&place.excerpt);
    // `marked` counts characters, but the renderer takes bytes, and `printable` may change those.
    let offset = |chars: usize| excerpt.chars().take(chars).map(char::len_utf8).sum();
    let marked = offset(place.marked.start)..offset(place.marked.end);
    Snippet::source(excerpt)
        .path(STAND_IN)
        .line_start(place.line)
        .annotation(AnnotationKind::Primary.span(marked))
}

fn fill(text: &str, width: usize) -> String {
    let options = textwrap::Options::new(width)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(&printable(text), options)
}
