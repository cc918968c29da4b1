//! A text list while its questions are being answered. Each line keeps its own line ending.

use crate::base::diagnostic::Problem;
use crate::base::text::{line_ending, lines_with_endings};
use crate::error::{Choice, Question};
use crate::limits;

/// A line of the file as it was opened, and the lines that it has become.
struct OriginalLine {
    original: String,
    ending: String,
    now: Vec<String>,
    handling: Handling,
}

/// How the player wants to be asked about a line.
#[derive(Clone, Copy, PartialEq)]
enum Handling {
    Together,
    Singly,
    Skipped,
}

/// Where a line of the answered text is kept: `lines[original].now[offset]`.
#[derive(Clone, Copy)]
struct LineIndex {
    original: usize,
    offset: usize,
}

pub struct Answering {
    lines: Vec<OriginalLine>,
    /// The ending for lines that are added.
    ending: String,
}

/// A line that the answers have changed.
pub struct ChangedLine<'a> {
    pub line: usize,
    pub was: &'a str,
    pub now: &'a [String],
}

impl Answering {
    pub fn new(text: &str) -> Result<Answering, Problem> {
        if lines_with_endings(text)
            .nth(limits::LINES_TO_ANSWER)
            .is_some()
        {
            return Err(limits::too_long_to_answer());
        }
        let mut lines = Vec::new();
        for (line, ending) in lines_with_endings(text) {
            lines.push(OriginalLine {
                original: line.to_owned(),
                ending: ending.to_owned(),
                now: vec![line.to_owned()],
                handling: Handling::Together,
            });
        }
        Ok(Answering {
            lines,
            ending: line_ending(text).to_owned(),
        })
    }

    /// The list with the answers so far.
    pub fn text(&self) -> String {
        self.lines
            .iter()
            .map(|line| line.now.join(&self.ending) + &line.ending)
            .collect()
    }

    /// The index of each line of [`text`](Self::text).
    fn indices(&self) -> Vec<LineIndex> {
        let mut indices = Vec::new();
        for (original, line) in self.lines.iter().enumerate() {
            indices.extend((0..line.now.len()).map(|offset| LineIndex { original, offset }));
        }
        indices
    }

    /// The numbers, in order, of the lines of [`text`](Self::text) that are handled in such a way.
    fn numbers_of(&self, is: impl Fn(Handling) -> bool) -> Vec<usize> {
        let numbered = (1..).zip(self.indices());
        numbered
            .filter(|(_, index)| is(self.lines[index.original].handling))
            .map(|(number, _)| number)
            .collect()
    }

    /// The lines that are to have a question each. A skipped line must not rejoin the others.
    pub fn apart(&self) -> Vec<usize> {
        self.numbers_of(|handling| handling != Handling::Together)
    }

    pub fn skipped(&self) -> Vec<usize> {
        self.numbers_of(|handling| handling == Handling::Skipped)
    }

    pub fn skip(&mut self, question: &Question) {
        self.handle(question, Handling::Skipped);
    }

    pub fn take_singly(&mut self, question: &Question) {
        self.handle(question, Handling::Singly);
    }

    /// `line` is a number in the text as it was opened.
    pub fn single_out(&mut self, line: usize) {
        if let Some(own) = self.lines.get_mut(line.saturating_sub(1)) {
            own.handling = Handling::Singly;
        }
    }

    fn handle(&mut self, question: &Question, handling: Handling) {
        let indices = self.indices();
        for line in question.lines() {
            if let Some(index) = indices.get(line - 1) {
                self.lines[index.original].handling = handling;
            }
        }
    }

    pub fn choose(&mut self, choice: &Choice) {
        let indices = self.indices();
        // From the bottom, so that added lines do not move those still to be edited.
        for edit in choice.edits().iter().rev() {
            let LineIndex { original, offset } = indices[edit.line() - 1];
            let new_lines = edit.text().split('\n').map(str::to_owned);
            self.lines[original].now.splice(offset..=offset, new_lines);
        }
    }

    pub fn changes(&self) -> Vec<ChangedLine<'_>> {
        let mut changes = Vec::new();
        for (number, line) in (1..).zip(&self.lines) {
            if line.now != [line.original.as_str()] {
                changes.push(ChangedLine {
                    line: number,
                    was: &line.original,
                    now: &line.now,
                });
            }
        }
        changes
    }
}
