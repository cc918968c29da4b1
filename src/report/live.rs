//! What a player sees beside his list while he types it. Only the page reads this JSON.

use serde::Serialize;

use super::breakdown;
use super::json::Rewrite;
use super::{Block, Document, Look, Tone, errors, guesses, questions, so_far, verdict};
use crate::base::diagnostic::Diagnostic;
use crate::base::english::{counted, on_line};
use crate::catalogue::{Points, Severity};
use crate::error::{Error, Question};
use crate::roster::{Guess, Note, Roster};
use crate::verdict::{Finding, Force};

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Live {
    /// "379 of 400 points, 21 left", and "Legal".
    points: Option<String>,
    verdict: String,
    tone: Tone,
    /// There is none until every question is answered.
    total: Option<Points>,
    limit: Option<Points>,
    rules: Option<String>,
    tables: Vec<Block>,
    remarks: Vec<Remark>,
}

/// A question, a finding, a guess, a note, or a mistake that nobody can be asked about.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Remark {
    kind: RemarkKind,
    tone: Tone,
    message: String,
    help: Option<String>,
    /// The file that it is about, and the places there.
    file: Option<String>,
    marks: Vec<Mark>,
    actions: Vec<Action>,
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

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Action {
    Choice {
        label: String,
        edits: Vec<Rewrite>,
    },
    /// Its edits are worked out only if it is taken.
    Repair {
        label: String,
        finding: usize,
        fix: usize,
    },
}

impl Live {
    pub fn of(force: &Force) -> Live {
        let mut tables = Document::default();
        breakdown::entries(&mut tables, &force.priced, Look::PAGE);
        breakdown::arms(&mut tables, &force.priced, Look::PAGE.style);
        let findings = force.findings.iter().enumerate();
        let live = Live {
            points: Some(verdict::points(&force.priced)),
            verdict: verdict::verdict(force),
            tone: verdict::tone(force.is_legal()),
            total: Some(force.priced.total),
            tables: tables.blocks,
            remarks: findings.map(Remark::of_finding).collect(),
            ..Live::default()
        };
        live.under(force.roster())
    }

    pub fn of_error(error: &Error) -> Live {
        let diagnostics = error.diagnostics();
        let is_asked = errors::is_all_asked(error);
        let mut live = Live::default();
        if is_asked {
            live.remarks = error.questions().iter().map(Remark::of_question).collect();
            live.verdict = counted(live.remarks.len() as i64, "question");
            live.tone = Tone::Warning;
        } else {
            live.remarks = diagnostics.iter().map(Remark::of_mistake).collect();
            live.verdict = "Not priced".to_owned();
            live.tone = Tone::Bad;
        }
        let Some(read) = error.so_far.as_deref().filter(|_| is_asked) else {
            return live;
        };
        live.points = Some(so_far::summary(read).trim_end_matches('.').to_owned());
        let mut tables = Document::default();
        so_far::table(&mut tables, read, Look::PAGE);
        live.tables = tables.blocks;
        live.under(&read.priced.roster)
    }

    /// "72 points. Legal."
    pub(crate) fn summary(&self) -> Option<String> {
        Some(format!("{}. {}.", self.points.as_ref()?, self.verdict))
    }

    /// Whether a line has the form of a [`Live::summary`].
    pub(crate) fn is_summary(line: &str) -> bool {
        let Some((points, verdict)) = line.split_once(". ") else {
            return false;
        };
        let has_points =
            points.starts_with(|c: char| c.is_ascii_digit()) && points.contains(" point");
        let is_verdict = ["Legal.", "Legal, with ", "Not legal: "]
            .iter()
            .any(|own| verdict.starts_with(own));
        has_points && (is_verdict || points.contains(" so far, with "))
    }

    /// For a list that cannot be edited line by line.
    pub(crate) fn drop_actions(&mut self) {
        for remark in &mut self.remarks {
            remark.actions.clear();
        }
    }

    fn under(mut self, roster: &Roster) -> Live {
        self.limit = roster.header.limit;
        self.rules = Some(roster.catalogue.name.clone());
        if let Some(count) = guesses::count(roster) {
            self.verdict += &format!(". {count}");
        }
        self.remarks
            .extend(roster.guesses.iter().map(Remark::of_guess));
        self.remarks
            .extend(roster.notes_besides_guesses().map(Remark::of_note));
        self
    }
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
        }
    }

    fn of_guess(guess: &Guess) -> Remark {
        let quotation = guesses::quotation(guess);
        Remark {
            help: Some(guesses::reason(guess)),
            ..Remark::new(RemarkKind::Guess, quotation, Some(guess.line))
        }
    }

    fn of_note(note: &Note) -> Remark {
        Remark::new(RemarkKind::Note, note.to_string(), note.line)
    }

    fn of_finding((index, finding): (usize, &Finding)) -> Remark {
        let breach = &finding.breach;
        let (kind, line) = match breach.severity {
            Severity::Error => (RemarkKind::Error, breach.line),
            Severity::Warning => (RemarkKind::Warning, breach.line),
            Severity::Waived => (RemarkKind::Waived, None),
        };
        let message = format!("{}{}", on_line(breach.line), breach.message);
        let mut remark = Remark::new(kind, message, line);
        for (fix, repair) in finding.fixes.iter().enumerate() {
            remark.actions.push(Action::Repair {
                label: repair.action.clone(),
                finding: index,
                fix,
            });
        }
        remark
    }

    fn of_question(question: &Question) -> Remark {
        let mut remark = Remark::new(RemarkKind::Question, question.message().to_owned(), None);
        remark.help = questions::help(question).map(str::to_owned);
        remark.file = question.file().map(str::to_owned);
        for &line in question.lines() {
            let mut examples = question.examples.iter();
            let example = examples.find(|own| own.line() == Some(line));
            let mark = example.and_then(Mark::of).unwrap_or(Mark::whole(line));
            remark.marks.push(mark);
        }
        for choice in question.choices() {
            remark.actions.push(Action::Choice {
                label: choice.label().to_owned(),
                edits: choice.edits().iter().map(Rewrite::of).collect(),
            });
        }
        remark
    }

    fn of_mistake(diagnostic: &Diagnostic) -> Remark {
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
