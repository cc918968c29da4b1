//! A text list's questions, put one at a time, and the list as the answers leave it.

use super::{ListFile, Overrides};
use crate::base::diagnostic::Code;
use crate::catalogue::Points;
use crate::edit::{Answering, Progress};
use crate::error::{Error, Question};
use crate::file::Saved;
use crate::list::{self, Format, Options};
use crate::price::Priced;
use crate::report::{Document, answers};
use crate::roster::Roster;
use crate::verdict::Force;

/// Replies that must not take a line's place.
const STRAY_WORDS: [&str; 10] = [
    "y", "yes", "n", "no", "ok", "q", "quit", "exit", "help", "?",
];

pub struct Interview<'a, File> {
    file: &'a File,
    overrides: &'a Overrides,
    /// The file's bytes when it was opened.
    pub original: Vec<u8>,
    saved: Saved,
    list: Answering,
    /// How many questions have been put.
    asked: usize,
}

pub enum Turn {
    Ask(Asked),
    /// The changed lines and the verdict, and the total unless questions were skipped.
    End(Document, Option<Points>),
}

/// The question that is to be answered next.
pub struct Asked {
    question: Question,
    title: String,
}

/// Why a reply was not taken.
pub enum Refusal {
    NoSuchChoice,
    /// It is a word such as "yes", which was meant for another prompt.
    Stray,
    /// The file's encoding lacks one of its letters.
    Unsaveable,
}

impl Asked {
    /// The line that a reply in words is about.
    pub fn line(&self) -> usize {
        self.question.lines().first().copied().unwrap_or(1)
    }

    /// The number of the last choice, which is to take the lines one by one if there are several.
    fn singly(&self) -> Option<usize> {
        let question = &self.question;
        question.is_shared().then_some(question.choices().len() + 1)
    }

    pub fn document(&self) -> Document {
        answers::asked(&self.question, &self.title, self.singly())
    }
}

/// A list's total, if it has no questions.
pub fn total(file: &impl ListFile, overrides: &Overrides) -> Result<Points, Error> {
    Ok(Priced::new(overrides.open(file)?).total)
}

impl<'a, File: ListFile> Interview<'a, File> {
    /// `None` if the file is not a text list, since no other kind can be edited.
    pub fn open(file: &'a File, overrides: &'a Overrides) -> Result<Option<Self>, Error> {
        let name = file.name();
        let in_list = |problem| Error::in_file(problem, Some(&name));
        let original = file.bytes().map_err(in_list)?;
        let options = Options {
            file: Some(&name),
            ..Options::default()
        };
        if !list::is_text(&original, options) {
            return Ok(None);
        }
        let saved = Saved::open(&original).map_err(in_list)?;
        Ok(Some(Interview {
            file,
            overrides,
            original,
            list: Answering::new(&saved.text).map_err(in_list)?,
            saved,
            asked: 0,
        }))
    }

    /// Reads the list as it now stands. It fails only for a mistake that is no question.
    pub fn next_turn(&mut self) -> Result<Turn, Error> {
        let error = match self.read(None) {
            Ok(roster) => {
                let force = Force::new(roster);
                let summary = answers::settled(&self.list.changes(), &force);
                return Ok(Turn::End(summary, Some(force.priced.total)));
            }
            Err(error) if error.questions().is_empty() => return Err(error),
            Err(error) => error,
        };
        let open = error.questions();
        let question = &open[0];
        if self.list.skipped().contains(&question.lines()[0]) {
            let summary = answers::unsettled(&self.list.changes(), &error);
            return Ok(Turn::End(summary, None));
        }
        let title = format!("Question {} of {}", self.asked + 1, self.asked + open.len());
        self.asked += 1;
        let question = question.clone();
        Ok(Turn::Ask(Asked { question, title }))
    }

    fn read(&self, typed: Option<&str>) -> Result<Roster, Error> {
        let name = self.file.name();
        let options = Options {
            file: Some(&name),
            format: Some(Format::Text),
            ..Options::default()
        };
        let progress = Progress {
            singly: &self.list.apart(),
            skipped: &self.list.skipped(),
            asks_all: false,
            typed,
        };
        let find_rules = |named: Option<&str>| self.file.rules(named);
        self.overrides
            .read(self.text().as_bytes(), options, Some(progress), &find_rules)
    }

    /// Takes a choice's number, what the line is, a new setting, or nothing to skip.
    ///
    /// A player who says what the line is gets told what it then buys.
    pub fn reply(&mut self, asked: &Asked, reply: &str) -> Result<Option<String>, Refusal> {
        let word = reply.to_ascii_lowercase();
        let digits = reply.trim_end_matches(['.', ')']);
        if ["", "s", "skip"].contains(&word.as_str()) {
            self.list.skip(&asked.question);
        } else if digits.bytes().all(|byte| byte.is_ascii_digit()) {
            self.choose(asked, digits.parse().unwrap_or(0))?;
        } else if STRAY_WORDS.contains(&word.as_str()) {
            return Err(Refusal::Stray);
        } else if self.saved.encode(reply).is_none() {
            return Err(Refusal::Unsaveable);
        } else if list::is_list_setting(reply) {
            self.describe(asked, reply)?;
        } else {
            return self.describe(asked, reply).map(Some);
        }
        Ok(None)
    }

    fn describe(&mut self, asked: &Asked, reply: &str) -> Result<String, Refusal> {
        let error = self.read(Some(reply)).err().ok_or(Refusal::Stray)?;
        let question = error.questions().first();
        let choice = question
            .and_then(|own| own.choices().first())
            .ok_or(Refusal::Stray)?;
        self.list.choose(choice);
        Ok(format!("Line {} is read {}.", asked.line(), choice.label()))
    }

    fn choose(&mut self, asked: &Asked, number: usize) -> Result<(), Refusal> {
        if asked.singly() == Some(number) {
            self.list.take_singly(&asked.question);
            return Ok(());
        }
        let choices = asked.question.choices();
        let choice = number.checked_sub(1).and_then(|index| choices.get(index));
        self.list.choose(choice.ok_or(Refusal::NoSuchChoice)?);
        Ok(())
    }

    /// The list with the answers so far.
    pub fn text(&self) -> String {
        self.list.text()
    }

    /// The same, in the file's own encoding.
    pub fn bytes(&self) -> Result<Vec<u8>, Error> {
        let message = "the answers have letters that the file's encoding lacks";
        let bytes = self.saved.encode(&self.text());
        bytes.ok_or_else(|| Code::Unwritable.nowhere(message).into())
    }
}
