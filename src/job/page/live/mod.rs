//! What a player sees of a list while he changes it: its total, its army and the remarks on it.

mod army;
mod remark;

use std::rc::Rc;

use serde::Serialize;

pub use self::army::{Row, Rows, Symbol};

use self::army::Army;
use self::remark::Remark;
use super::act::Action;
use super::list::List;
use crate::base::english::counted;
use crate::base::text::fold;
use crate::catalogue::{Points, Severity};
use crate::edit::{self, Progress};
use crate::error::{Error, SoFar};
use crate::job::ListFile;
use crate::list::Reading;
use crate::price::Priced;
use crate::report::{Tone, errors, guesses, so_far, verdict};
use crate::roster::{Roster, Tag};
use crate::verdict::Force;

const COLLECTION: &str = "A collection: ";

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
    /// There is none if the list cannot be read at all.
    army: Option<Army>,
    remarks: Vec<Remark>,
    /// It is a table, or has one in it, so it must be made editable before it can be changed.
    is_table: bool,
}

/// The lines in `singly`, which is sorted, each get a question of their own.
pub fn run(list: &List, singly: &[usize]) -> Live {
    let is_text = list.is_text();
    let opened = match is_text {
        true => read_text(list, singly),
        false => list.overrides().open(list),
    };
    let mut live = match opened {
        Ok(roster) if roster.entries.is_empty() => Live::of_no_units(roster),
        Ok(roster) => Live::of(&Force::new(roster)),
        Err(error) => Live::of_error(&error),
    };
    live.is_table = live.army.is_some() && (!is_text || has_table(list));
    if !is_text {
        live.remarks.iter_mut().for_each(Remark::drop_actions);
    }
    live
}

/// The same with no army and no remarks, which is quicker. There is none for a list that has
/// questions, since its points so far depend on their choices.
pub fn total(list: &List) -> Option<Live> {
    let reading = list.reading().ok()?;
    let has_total = reading.stuck.is_empty() && !reading.roster.entries.is_empty();
    let roster = has_total.then(|| reading.roster.clone().for_its_player().ok())??;
    Some(Live::headed(&Force::unmended(roster)))
}

/// Unlike a file, a list that is being built may have no entries yet. It has just been read for its
/// total, so it is read again only to ask its questions or to choose its rows.
fn read_text(list: &List, singly: &[usize]) -> Result<Roster, Error> {
    let rows = list.overrides();
    if let Ok(reading) = list.reading()
        && reading.stuck.is_empty()
        && rows.filter.is_empty()
    {
        return Ok(reading.roster.clone().for_its_player()?);
    }
    let progress = Progress {
        singly,
        asks_all: true,
        ..Progress::default()
    };
    let find_rules = |named: Option<&str>| list.rules(named);
    rows.read(list.contents(), list.options(), Some(progress), &find_rules)
}

fn has_table(list: &List) -> bool {
    let has_cells = |reading: Rc<Reading>| {
        let mut records = reading.records.iter();
        records.any(|record| !record.cells.is_empty())
    };
    list.reading().is_ok_and(has_cells)
}

/// For each guess that has choices besides accepting it, its line and those choices.
pub fn other_readings(list: &List) -> Result<Vec<(usize, Vec<Action>)>, Error> {
    let reading = list.reading()?;
    let guesses = reading.roster.guesses.iter();
    let lines = guesses.filter(|guess| guess.has_other_readings);
    let lines: Vec<usize> = lines.map(|guess| guess.line).collect();
    let mut all = Vec::new();
    for question in edit::questions_on(&lines, true, &reading) {
        // The first accepts it, and the last leaves it out.
        if let ([line, ..], [_, others @ .., _]) = (question.lines(), question.choices()) {
            all.push((*line, others.iter().map(Action::of_choice).collect()));
        }
    }
    Ok(all)
}

/// It says that it is one, or has several people's figures, and is for no game or points.
fn is_collection(roster: &Roster) -> bool {
    let header = &roster.header;
    let is_for_a_game =
        header.limit.is_some() || header.agreement.is_some() || roster.command.is_some();
    let says_so = fold(header.name.as_deref().unwrap_or_default()).contains("collection");
    !is_for_a_game && (says_so || roster.named_under(Tag::Owner).len() > 1)
}

/// A collection need not be legal. Its findings are still shown, in case it is an army after all.
fn as_collection(force: &Force) -> String {
    let errors = counted(force.count(Severity::Error) as i64, "error");
    format!("{COLLECTION}{errors} as one army")
}

fn with_guesses(verdict: String, roster: &Roster) -> String {
    match guesses::count(roster) {
        Some(count) => format!("{verdict}. {count}"),
        None => verdict,
    }
}

impl Live {
    fn headed(force: &Force) -> Live {
        let (words, tone) = match !force.is_legal() && is_collection(force.roster()) {
            true => (as_collection(force), Tone::Faint),
            false => (verdict::verdict(force), verdict::tone(force.is_legal())),
        };
        Live {
            points: Some(verdict::points(force)),
            verdict: with_guesses(words, force.roster()),
            tone,
            total: Some(force.priced.total),
            limit: force.roster().header.limit,
            ..Live::default()
        }
    }

    fn of(force: &Force) -> Live {
        let findings = force.findings.iter().enumerate();
        let live = Live {
            remarks: findings.map(Remark::of_finding).collect(),
            ..Live::headed(force)
        };
        live.with_army(&force.priced, None)
    }

    fn of_no_units(roster: Roster) -> Live {
        let priced = Priced::new(roster);
        let live = Live {
            points: Some(verdict::spent(&priced)),
            verdict: with_guesses("No units yet".to_owned(), &priced.roster),
            tone: Tone::Faint,
            ..Live::default()
        };
        live.with_army(&priced, None)
    }

    pub fn of_error(error: &Error) -> Live {
        if !errors::is_all_asked(error) {
            return Live {
                verdict: "Not priced".to_owned(),
                tone: Tone::Bad,
                remarks: error.diagnostics().iter().map(Remark::of_mistake).collect(),
                ..Live::default()
            };
        }
        let mut live = Live {
            verdict: counted(error.questions().len() as i64, "question"),
            tone: Tone::Warning,
            remarks: error.questions().iter().map(Remark::of_question).collect(),
            ..Live::default()
        };
        let Some(read) = error.so_far.as_deref() else {
            return live;
        };
        live.points = Some(so_far::summary(read).trim_end_matches('.').to_owned());
        live.verdict = with_guesses(live.verdict, &read.priced.roster);
        live.with_army(&read.priced, Some(read))
    }

    fn with_army(mut self, priced: &Priced, so_far: Option<&SoFar>) -> Live {
        let roster = &priced.roster;
        self.limit = roster.header.limit;
        let rows = Rows {
            priced,
            origins: roster.command.as_ref().map(|own| &own.origins[..]),
            is_for_umpire: false,
            so_far,
            first_guess: self.remarks.len(),
        };
        self.army = Some(Army::of(rows));
        let guesses = roster.guesses.iter().map(Remark::of_guess);
        let notes = roster.notes_besides_guesses().enumerate();
        self.remarks
            .extend(guesses.chain(notes.map(Remark::of_note)));
        self
    }

    /// "72 points. Legal."
    pub fn summary(&self) -> Option<String> {
        Some(format!("{}. {}.", self.points.as_ref()?, self.verdict))
    }

    /// Whether a line has the form of a [`Live::summary`].
    pub fn is_summary(line: &str) -> bool {
        let Some((points, verdict)) = line.split_once(". ") else {
            return false;
        };
        let has_points =
            points.starts_with(|c: char| c.is_ascii_digit()) && points.contains(" point");
        let is_verdict = [
            "Legal.",
            "Legal, with ",
            "Not legal: ",
            "No units yet.",
            COLLECTION,
        ]
        .iter()
        .any(|own| verdict.starts_with(own));
        has_points && (is_verdict || points.contains(" so far, with "))
    }
}
