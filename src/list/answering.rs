//! A text list while its questions are being answered, line by line, with each line's own ending.

use crate::base::text::{line_ending, lines_with_endings};
use crate::error::{Choice, Question};

/// A line of the file as it was opened, and the lines that it has become.
struct Line {
    original: String,
    ending: String,
    now: Vec<String>,
    handling: Handling,
}

#[derive(Clone, Copy, PartialEq)]
enum Handling {
    Together,
    Singly,
    Skipped,
}

pub struct Answering {
    lines: Vec<Line>,
    /// The ending for lines that are added.
    ending: String,
}

/// A line that the answers have changed.
pub struct Changed<'a> {
    pub line: usize,
    pub was: &'a str,
    pub now: &'a [String],
}

impl Answering {
    pub fn new(text: &str) -> Answering {
        let line = |(text, ending): (&str, &str)| Line {
            original: text.to_owned(),
            ending: ending.to_owned(),
            now: vec![text.to_owned()],
            handling: Handling::Together,
        };
        Answering {
            lines: lines_with_endings(text).map(line).collect(),
            ending: line_ending(text).to_owned(),
        }
    }

    /// The list with the answers so far.
    pub fn text(&self) -> String {
        self.lines
            .iter()
            .map(|line| line.now.join(&self.ending) + &line.ending)
            .collect()
    }

    /// For each line of [`text`](Self::text): which original line it is of, and which of its lines.
    fn places(&self) -> Vec<(usize, usize)> {
        let lines = self.lines.iter().enumerate();
        lines
            .flat_map(|(index, line)| (0..line.now.len()).map(move |part| (index, part)))
            .collect()
    }

    fn numbers_of(&self, handling: Handling) -> Vec<usize> {
        let numbered = (1..).zip(self.places());
        numbered
            .filter(|(_, (index, _))| self.lines[*index].handling == handling)
            .map(|(number, _)| number)
            .collect()
    }

    /// The lines that are to have a question each. A skipped line must not rejoin the others.
    pub fn apart(&self) -> Vec<usize> {
        let mut lines = [Handling::Singly, Handling::Skipped]
            .map(|handling| self.numbers_of(handling))
            .concat();
        lines.sort_unstable();
        lines
    }

    /// The questions that have not been skipped.
    pub fn open<'q>(&self, questions: &'q [Question]) -> Vec<&'q Question> {
        let skipped = self.numbers_of(Handling::Skipped);
        let is_open = |question: &&Question| {
            question
                .lines()
                .iter()
                .any(|line| skipped.binary_search(line).is_err())
        };
        questions.iter().filter(is_open).collect()
    }

    pub fn skip(&mut self, question: &Question) {
        self.handle(question, Handling::Skipped);
    }

    pub fn take_singly(&mut self, question: &Question) {
        self.handle(question, Handling::Singly);
    }

    fn handle(&mut self, question: &Question, handling: Handling) {
        let places = self.places();
        for &(index, _) in question
            .lines()
            .iter()
            .filter_map(|line| places.get(line - 1))
        {
            self.lines[index].handling = handling;
        }
    }

    pub fn choose(&mut self, choice: &Choice) {
        let places = self.places();
        // From the bottom, so that added lines do not move those still to be edited.
        for edit in choice.edits().iter().rev() {
            let (index, part) = places[edit.line() - 1];
            self.lines[index]
                .now
                .splice(part..=part, edit.text().split('\n').map(str::to_owned));
        }
    }

    /// Puts the player's own words in place of a line, at its indentation.
    pub fn rewrite(&mut self, line: usize, words: &str) {
        let (index, part) = self.places()[line - 1];
        let old = &mut self.lines[index].now[part];
        old.truncate(old.len() - old.trim_start().len());
        old.push_str(words);
    }

    /// Adds a setting above a line.
    pub fn insert(&mut self, line: usize, setting: &str) {
        let (index, part) = self.places()[line - 1];
        self.lines[index].now.insert(part, setting.to_owned());
    }

    pub fn changes(&self) -> Vec<Changed<'_>> {
        let changed = (1..)
            .zip(&self.lines)
            .filter(|(_, line)| line.now != [line.original.as_str()]);
        changed
            .map(|(number, line)| Changed {
                line: number,
                was: &line.original,
                now: &line.now,
            })
            .collect()
    }
}
