//! A stack of lists, with one row for each.

use std::collections::BTreeSet;

use super::document::or_blank;
use super::verdict::{legality, tone};
use super::{Document, Table, Tone, guesses};
use crate::base::english::{counted, series};
use crate::base::keyword::Keyword;
use crate::catalogue::Severity;
use crate::error::Error;
use crate::verdict::Force;

/// Each list comes with its file's name.
pub fn stack(document: &mut Document, lists: &[(String, Result<Force, Error>)]) {
    let mut table = Table::new(&["List"], &["Points", "Limit"]).then(&["Verdict", "Findings"]);
    let mut rules = BTreeSet::new();
    let mut guessed = Vec::new();
    let mut legal = 0;
    for (file, read) in lists {
        match read {
            Ok(force) => {
                let roster = force.roster();
                let points = force.priced.total.to_string();
                let limit = or_blank(roster.header.limit);
                let row = table.row([file, &points, &limit, legality(force), &findings(force)]);
                row.tone = tone(force.is_legal());
                rules.insert(&roster.catalogue.name);
                guessed.extend(roster.guesses_in(file));
                legal += usize::from(force.is_legal());
            }
            Err(error) => {
                let row = table.row([file, "", "", "Not read", &cause(error)]);
                row.tone = Tone::Warning;
            }
        }
    }
    if !rules.is_empty() {
        document.rules_used(&series(&rules, "and"));
    }
    document.table(table);
    guesses::guesses(document, &guessed);
    let summary = format!("Legal: {legal} of {}.", counted(lists.len() as i64, "list"));
    document.line(tone(legal == lists.len()), summary);
}

fn cause(error: &Error) -> String {
    match (error.questions().len(), error.diagnostics().first()) {
        (0, Some(first)) => first.message().to_owned(),
        (questions, _) => counted(questions as i64, "question"),
    }
}

/// "cinc, foot-guns, ally-general (warning), 2 notes".
fn findings(force: &Force) -> String {
    let mut names = Vec::new();
    for finding in &force.findings {
        let rule = finding.breach.rule;
        names.push(match finding.breach.severity {
            Severity::Error => rule.id().to_owned(),
            severity => format!("{rule} ({})", severity.id()),
        });
    }
    names.dedup();
    names.extend(guesses::count(force.roster()));
    let notes = force.roster().notes.len() as i64;
    names.extend((notes > 0).then(|| counted(notes, "note")));
    names.join(", ")
}
