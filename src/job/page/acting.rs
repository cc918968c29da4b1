//! Doing what a tap asks for. Each act gives the list's new text, which is one step to undo.

use serde::Serialize;

use super::act::{Act, Action, Done, not_there};
use super::copies;
use super::list::List;
use crate::catalogue::Severity;
use crate::edit;
use crate::error::{Edit, Error, with_edits};
use crate::file;
use crate::job::Overrides;
use crate::job::spend::Spending;
use crate::list::Reading;
use crate::report::json::Rewrite;
use crate::report::spending::why_none;
use crate::report::verdict;
use crate::roster::{Change, NewSetting};
use crate::verdict::{Finding, Force};

impl Act {
    pub fn on(self, list: &List) -> Result<Done, Error> {
        let (text, said) = match self {
            Act::Rewrite { edits } => rewrite(edits, list)?,
            Act::Repair { finding, fix } => repair(finding, fix, &*list.reading()?)?,
            Act::Waiver { finding } => waiver(finding, &*list.reading()?)?,
            Act::Advice { note } => advice(note, &*list.reading()?)?,
            Act::Accept { line } => accept(line, &*list.reading()?)?,
            Act::Editable => (
                copies::editable(list)?,
                "It is now an editable list".to_owned(),
            ),
        };
        Ok(Done {
            text,
            said: format!("{said}."),
            subject: None,
        })
    }
}

/// A new text, and what was done to the old.
type Written = Result<(String, String), Error>;

fn changed(lines: &[usize]) -> String {
    match lines {
        [line] => format!("Changed line {line}"),
        _ => format!("Changed {} lines", lines.len()),
    }
}

fn rewrite(edits: Vec<Rewrite>, list: &List) -> Written {
    let edit = |Rewrite { line, text }| Edit { line, text };
    let edits = Vec::from_iter(edits.into_iter().map(edit));
    let text = with_edits(&file::decode(list.contents())?, &edits);
    let lines = Vec::from_iter(edits.iter().map(Edit::line));
    Ok((text, changed(&lines)))
}

fn finding_at(index: usize, reading: &Reading) -> Result<Finding, Error> {
    let findings = Force::new(reading.roster.clone()).findings;
    findings.into_iter().nth(index).ok_or_else(not_there)
}

fn repair(finding: usize, fix: usize, reading: &Reading) -> Written {
    let finding = finding_at(finding, reading)?;
    let fix = finding.fixes.get(fix).ok_or_else(not_there)?;
    let edited = edit::apply(&fix.changes, reading)?;
    let lines = Vec::from_iter(edited.lines.iter().map(|(line, _)| *line));
    Ok((edited.text, changed(&lines)))
}

fn waiver(finding: usize, reading: &Reading) -> Written {
    let breach = finding_at(finding, reading)?.breach;
    let is_waived = breach.severity != Severity::Waived;
    let setting = NewSetting::Waived(breach.rule, is_waived);
    let edited = edit::apply(&[Change::Set(setting)], reading)?;
    let said = match is_waived {
        true => format!("The rule {} is waived", breach.rule),
        false => format!("The rule {} applies again", breach.rule),
    };
    Ok((edited.text, said))
}

fn advice(note: usize, reading: &Reading) -> Written {
    let note = reading.roster.notes_besides_guesses().nth(note);
    let setting = note.and_then(|note| note.advice.clone());
    let edited = edit::apply(&[Change::Set(setting.ok_or_else(not_there)?)], reading)?;
    Ok((edited.text, "Added that to the list".to_owned()))
}

fn accept(line: Option<usize>, reading: &Reading) -> Written {
    let guesses = &reading.roster.guesses;
    let lines = guesses.iter().map(|guess| guess.line);
    let lines = Vec::from_iter(lines.filter(|&own| line.is_none_or(|line| line == own)));
    let accepted = edit::accept(&lines, reading)?;
    let said = match guesses.len() - accepted.roster.guesses.len() {
        1 => "Accepted the guess".to_owned(),
        several => format!("Accepted {several} guesses"),
    };
    Ok((accepted.source.text.clone(), said))
}

/// What a list's spare points could buy.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Offers {
    /// The list's points, and why there are no offers if there are none.
    words: String,
    actions: Vec<Action>,
}

pub fn offers(list: &List, collection: Option<&List>) -> Result<Offers, Error> {
    list.reading()?;
    let rows = collection.map(List::overrides);
    let spent = Spending::of(list, &Overrides::default(), collection.zip(rows.as_ref()))?;
    let mut actions = Vec::new();
    for (offer, edits) in spent.offers.into_iter().zip(spent.edits) {
        let act = Act::Rewrite { edits };
        let label = offer.action;
        actions.push(Action { label, act });
    }
    let mut words = format!("{}.", verdict::points(&spent.force));
    if actions.is_empty() {
        words = format!("{words} {}", why_none(&spent.force, spent.left));
    }
    Ok(Offers { words, actions })
}
