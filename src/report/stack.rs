//! A stack of lists, with one row for each.

use std::collections::BTreeSet;

use super::document::or_blank;
use super::verdict::tone;
use super::{Document, Table, Tone, guesses};
use crate::base::english::{counted, series};
use crate::base::keyword::Keyword;
use crate::catalogue::Severity;
use crate::error::Error;
use crate::roster::Guess;
use crate::verdict::Force;

pub struct Stack {
    table: Table,
    /// The names of the rules that the lists were read under.
    rules: BTreeSet<String>,
    guesses: Vec<Guess>,
    lists: i64,
    legal: i64,
}

impl Default for Stack {
    fn default() -> Stack {
        Stack {
            table: Table::new(&["List"], &["Points", "Limit"]).then(&["Verdict", "Findings"]),
            rules: BTreeSet::new(),
            guesses: Vec::new(),
            lists: 0,
            legal: 0,
        }
    }
}

impl Stack {
    pub fn add(&mut self, file: &str, force: &Force) {
        let roster = force.roster();
        let verdict = if force.is_legal() {
            "Legal"
        } else {
            "Not legal"
        };
        let cells = [
            force.priced.total.to_string(),
            or_blank(roster.header.limit),
            verdict.to_owned(),
            findings(force),
        ];
        self.table.named_row(file, cells).tone = tone(force.is_legal());
        self.rules.insert(roster.catalogue.name.clone());
        self.guesses.extend(roster.guesses_in(file));
        self.lists += 1;
        self.legal += i64::from(force.is_legal());
    }

    pub fn add_unread(&mut self, file: &str, error: &Error) {
        let cause = match (error.questions().len(), error.diagnostics().first()) {
            (0, Some(first)) => first.message().to_owned(),
            (questions, _) => counted(questions as i64, "question"),
        };
        let cells = [String::new(), String::new(), "Not read".to_owned(), cause];
        self.table.named_row(file, cells).tone = Tone::Warning;
        self.lists += 1;
    }

    pub fn write(self, document: &mut Document) {
        if !self.rules.is_empty() {
            document.line(
                Tone::Faint,
                format!("Rules: {}", series(&self.rules, "and")),
            );
        }
        document.table(self.table);
        guesses::guesses(document, &self.guesses);
        let summary = format!("Legal: {} of {}.", self.legal, counted(self.lists, "list"));
        document.line(tone(self.legal == self.lists), summary);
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
