//! The verdict, the findings and the notes.

use super::{Document, Table, Tone};
use crate::base::english::{counted, on_line};
use crate::base::keyword::Keyword;
use crate::catalogue::{RuleId, Severity};
use crate::price::Priced;
use crate::roster::Roster;
use crate::verdict::Force;
use crate::verdict::standing::{Standing, Status, standings};

/// "379 of 400 points, 21 left".
pub fn points(priced: &Priced) -> String {
    match priced.roster.header.limit {
        Some(limit) if priced.total > limit => {
            format!(
                "{} of {limit} points, {} over",
                priced.total,
                priced.total - limit
            )
        }
        Some(limit) => format!(
            "{} of {limit} points, {} left",
            priced.total,
            limit - priced.total
        ),
        None => counted(priced.total, "point"),
    }
}

/// "Not legal: 2 errors, 1 warning".
pub fn verdict(force: &Force) -> String {
    let nouns = [
        (Severity::Error, "error"),
        (Severity::Warning, "warning"),
        (Severity::Waived, "waiver"),
    ];
    let counts = nouns
        .into_iter()
        .filter(|&(severity, _)| force.count(severity) > 0);
    let counts = counts
        .map(|(severity, noun)| counted(force.count(severity) as i64, noun))
        .collect::<Vec<_>>()
        .join(", ");
    match (force.is_legal(), counts.is_empty()) {
        (true, true) => "Legal".to_owned(),
        (true, false) => format!("Legal, with {counts}"),
        (false, _) => format!("Not legal: {counts}"),
    }
}

pub fn tone(is_good: bool) -> Tone {
    if is_good { Tone::Good } else { Tone::Bad }
}

pub fn summary(document: &mut Document, force: &Force) {
    document.gap().line(
        tone(force.is_legal()),
        format!("{}. {}.", points(&force.priced), verdict(force)),
    );
    findings(document, force);
}

pub fn findings(document: &mut Document, force: &Force) {
    document.gap();
    for finding in &force.findings {
        let breach = &finding.breach;
        let tone = match breach.severity {
            Severity::Error => Tone::Bad,
            Severity::Warning => Tone::Warning,
            Severity::Waived => Tone::Faint,
        };
        let text = format!(
            "{}{} [{}]",
            on_line(breach.line),
            breach.message,
            breach.rule.id()
        );
        document.item(
            tone,
            breach.severity.id(),
            text,
            finding.fixes.iter().map(|fix| fix.action.clone()).collect(),
        );
    }
    notes(document, force.roster());
}

pub fn notes(document: &mut Document, roster: &Roster) {
    for note in &roster.notes {
        document.item(Tone::Faint, "note", note.to_string(), Vec::new());
    }
    document.gap();
}

pub fn all_rules(document: &mut Document, force: &Force) {
    let mut table = Table::new(&["No.", "Rule", "Status", "Counts", "Room for"], &[]);
    for Standing {
        rule,
        status,
        counts,
        room,
    } in standings(force)
    {
        if rule.number() == Some(RuleId::OPTIONAL_STAFF + 1) {
            table.row([
                RuleId::OPTIONAL_STAFF.to_string(),
                "(optional staff)".to_owned(),
                Status::Kept.id().to_owned(),
            ]);
        }
        table.row([
            rule.number()
                .map(|number| number.to_string())
                .unwrap_or_default(),
            rule.id().to_owned(),
            status.id().to_owned(),
            counts,
            room,
        ]);
    }
    document.table(table);
}
