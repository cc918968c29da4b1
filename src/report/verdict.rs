//! The verdict, the findings and the notes.

use super::document::or_blank;
use super::{Document, Table, Tone, guesses};
use crate::base::english::{counted, on_line};
use crate::base::keyword::Keyword;
use crate::catalogue::{RuleId, Severity};
use crate::price::Priced;
use crate::roster::Roster;
use crate::verdict::Force;
use crate::verdict::standing::{Compliance, standings};

/// Whether a force is legal or a game fair, and the sentence that says so.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Verdict {
    pub is_good: bool,
    pub words: String,
}

impl Verdict {
    pub fn of(force: &Force) -> Verdict {
        let summary = format!("{}. {}.", points(force), verdict(force));
        Verdict {
            is_good: force.is_legal(),
            words: guesses::with_count(summary, force.roster()),
        }
    }
}

/// "379 of 400 points, 21 left", or "412 points, in a side of 921 points".
pub fn points(force: &Force) -> String {
    let own = spent(&force.priced);
    match &force.side {
        Some(side) => format!("{own}, in a side of {}", spent(&side.priced)),
        None => own,
    }
}

pub fn spent(priced: &Priced) -> String {
    let total = priced.total;
    match priced.roster.header.limit {
        Some(limit) if total > limit => {
            format!("{total} of {limit} points, {} over", total - limit)
        }
        Some(limit) => format!("{total} of {limit} points, {} left", limit - total),
        None => counted(total, "point"),
    }
}

/// "Not legal: 2 errors, 1 warning".
pub fn verdict(force: &Force) -> String {
    let nouns = [
        (Severity::Error, "error"),
        (Severity::Warning, "warning"),
        (Severity::Waived, "waiver"),
    ];
    let mut counts = Vec::new();
    for (severity, noun) in nouns {
        let count = force.count(severity);
        if count > 0 {
            counts.push(counted(count as i64, noun));
        }
    }
    let counts = counts.join(", ");
    let joint = match force.is_legal() {
        _ if counts.is_empty() => "",
        true => ", with ",
        false => ": ",
    };
    format!("{}{joint}{counts}", legality(force))
}

pub fn legality(force: &Force) -> &'static str {
    match force.is_legal() {
        true => "Legal",
        false => "Not legal",
    }
}

pub fn tone(is_good: bool) -> Tone {
    if is_good { Tone::Good } else { Tone::Bad }
}

pub fn summary(document: &mut Document, force: &Force) {
    guesses::guesses(document, &force.roster().guesses);
    document.line(tone(force.is_legal()), Verdict::of(force).words);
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
        let fixes = finding.fixes.iter().map(|fix| fix.action.clone()).collect();
        document.detailed_item(tone, breach.severity.id(), text, fixes);
    }
    notes(document, force.roster());
}

pub fn notes(document: &mut Document, roster: &Roster) {
    for note in roster.notes_besides_guesses() {
        document.item(Tone::Faint, "note", note.to_string());
    }
    document.gap();
}

/// The points of each list, if the force is a side of several.
pub fn lists(document: &mut Document, force: &Force) {
    if force.lists.is_empty() {
        return;
    }
    let mut table = Table::new(&["List"], &["Points"]);
    for (name, points) in &force.lists {
        table.named_row(name, [points.to_string()]);
    }
    table
        .named_row("Total", [force.priced.total.to_string()])
        .total();
    document.table(table);
}

/// A note on the report as a whole, if there is one.
pub fn remark(document: &mut Document, remark: Option<&str>) {
    if let Some(remark) = remark {
        document.gap().item(Tone::Faint, "note", remark);
    }
}

/// What must be seen before the rest of a report.
pub fn warning(document: &mut Document, warning: Option<&str>) {
    if let Some(warning) = warning {
        document.item(Tone::Warning, "warning", warning);
        document.gap();
    }
}

pub fn all_rules(document: &mut Document, force: &Force) {
    let mut table = Table::new(&["No.", "Rule", "Status", "Counts", "Room for"], &[]);
    for standing in standings(force) {
        let rule = standing.rule;
        if rule.number() == Some(RuleId::OPTIONAL_STAFF + 1) {
            let number = RuleId::OPTIONAL_STAFF.to_string();
            table.row([&number, "(optional staff)", Compliance::Kept.id()]);
        }
        table.row([
            or_blank(rule.number()),
            rule.id().to_owned(),
            standing.status.id().to_owned(),
            standing.counts,
            standing.room,
        ]);
    }
    document.table(table);
}
