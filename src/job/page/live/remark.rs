//! What is said of a list, with a button for each thing that can be done about it.

use serde::Serialize;

use crate::base::diagnostic::Diagnostic;
use crate::base::english::on_line;
use crate::catalogue::Severity;
use crate::error::Question;
use crate::job::page::act::{Act, Action};
use crate::report::{Tone, guesses, questions};
use crate::roster::{Guess, NewSetting, Note};
use crate::verdict::Finding;

/// A question, a finding, a guess, a note, or a mistake that nobody can be asked about.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Remark {
    kind: RemarkKind,
    tone: Tone,
    message: String,
    help: Option<String>,
    /// The file that it is about, and the places there.
    file: Option<String>,
    marks: Vec<Mark>,
    actions: Vec<Action>,
    /// It is a question about several lines, which could be asked about one by one.
    is_shared: bool,
    /// It is a guess, and more actions can be asked for.
    has_other_readings: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum RemarkKind {
    Error,
    Question,
    Guess,
    Warning,
    Waived,
    Note,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Mark {
    line: usize,
    /// Characters of the line, from 0. `None` is all of it.
    characters: Option<std::ops::Range<usize>>,
}

impl Remark {
    fn new(kind: RemarkKind, message: String, line: Option<usize>) -> Remark {
        let tone = match kind {
            RemarkKind::Error => Tone::Bad,
            RemarkKind::Question | RemarkKind::Guess | RemarkKind::Warning => Tone::Warning,
            RemarkKind::Waived | RemarkKind::Note => Tone::Faint,
        };
        Remark {
            kind,
            tone,
            message,
            help: None,
            file: None,
            marks: line.map(Mark::whole).into_iter().collect(),
            actions: Vec::new(),
            is_shared: false,
            has_other_readings: false,
        }
    }

    /// For a list that cannot be edited line by line.
    pub fn drop_actions(&mut self) {
        self.actions.clear();
        self.has_other_readings = false;
    }

    pub fn of_guess(guess: &Guess) -> Remark {
        let line = Some(guess.line);
        Remark {
            actions: vec![Action::new("Accept", Act::Accept { line })],
            has_other_readings: guess.has_other_readings,
            help: Some(guesses::reason(guess)),
            ..Remark::new(RemarkKind::Guess, guesses::quotation(guess), line)
        }
    }

    pub fn of_note((note, own): (usize, &Note)) -> Remark {
        let label = match &own.advice {
            Some(NewSetting::Nation(Some(nation))) => Some(format!("Make the nation {nation}")),
            Some(NewSetting::Limit(Some(limit))) => Some(format!("Make the limit {limit} points")),
            _ => None,
        };
        let action = label.map(|label| Action::new(label, Act::Advice { note }));
        Remark {
            actions: Vec::from_iter(action),
            ..Remark::new(RemarkKind::Note, own.to_string(), own.line)
        }
    }

    pub fn of_finding((finding, own): (usize, &Finding)) -> Remark {
        let breach = &own.breach;
        let (kind, line) = match breach.severity {
            Severity::Error => (RemarkKind::Error, breach.line),
            Severity::Warning => (RemarkKind::Warning, breach.line),
            Severity::Waived => (RemarkKind::Waived, None),
        };
        let message = format!("{}{}", on_line(breach.line), breach.message);
        let mut remark = Remark::new(kind, message, line);
        for (fix, repair) in own.fixes.iter().enumerate() {
            let act = Act::Repair { finding, fix };
            remark.actions.push(Action::new(&repair.action, act));
        }
        let label = match breach.severity {
            Severity::Waived => "Apply this rule again",
            Severity::Error | Severity::Warning => "Waive this rule",
        };
        let waiver = Action::new(label, Act::Waiver { finding });
        remark.actions.push(waiver);
        remark
    }

    pub fn of_question(question: &Question) -> Remark {
        let mut remark = Remark::new(RemarkKind::Question, question.message().to_owned(), None);
        remark.help = questions::help(question).map(str::to_owned);
        remark.is_shared = question.is_shared();
        remark.file = question.file().map(str::to_owned);
        for &line in question.lines() {
            let mut examples = question.examples.iter();
            let example = examples.find(|own| own.line() == Some(line));
            let mark = example.and_then(Mark::of).unwrap_or(Mark::whole(line));
            remark.marks.push(mark);
        }
        remark.actions = question.choices().iter().map(Action::of_choice).collect();
        remark
    }

    pub fn of_mistake(diagnostic: &Diagnostic) -> Remark {
        let place = match diagnostic.cell() {
            Some(cell) => format!("{cell}: "),
            None => on_line(diagnostic.line()),
        };
        let message = format!("{place}{}", diagnostic.message());
        Remark {
            help: diagnostic.help().map(str::to_owned),
            file: diagnostic.file.clone(),
            marks: Vec::from_iter(Mark::of(diagnostic)),
            ..Remark::new(RemarkKind::Error, message, None)
        }
    }
}

impl Mark {
    fn whole(line: usize) -> Mark {
        Mark {
            line,
            characters: None,
        }
    }

    fn of(diagnostic: &Diagnostic) -> Option<Mark> {
        let place = diagnostic.place.as_ref()?;
        let start = place.column - 1;
        let is_in_line = place.cell.is_none() && !place.marked.is_empty();
        Some(Mark {
            line: place.line,
            characters: is_in_line.then(|| start..start + place.marked.len()),
        })
    }
}
