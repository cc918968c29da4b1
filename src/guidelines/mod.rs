//! From a priced force to its findings.

mod counting;
mod entry;
mod tally;
mod wording;

pub use counting::{Guideline, Limit, guidelines};
pub use entry::disqualification;
pub use tally::{Count, Tally, counts};

use crate::base::english::counted;
use crate::catalogue::{RuleId, Severity};
use crate::price::Priced;
use crate::roster::{Roster, Unit};

/// A rule that a force breaks.
#[derive(Clone, Debug)]
pub struct Breach {
    pub rule: RuleId,
    pub severity: Severity,
    pub message: String,
    pub line: Option<usize>,
    pub subject: Subject,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Entry(usize),
    Counts(Guideline),
    Total,
}

impl Roster {
    /// How much breaking this rule matters to this list; `None` if the rule is off.
    pub fn severity(&self, rule: RuleId) -> Option<Severity> {
        let severity = *self.catalogue.guidelines.severities.get(&rule)?;
        Some(
            if self.header.waivers.iter().any(|waiver| waiver.rule == rule) {
                Severity::Waived
            } else {
                severity
            },
        )
    }

    pub fn must_obey(&self, rule: RuleId) -> bool {
        self.severity(rule) == Some(Severity::Error)
    }
}

impl Breach {
    /// Whether the rule is tested on a whole side, where that is made of several lists.
    pub fn is_of_side(&self) -> bool {
        let list_by_list = matches!(
            self.rule,
            RuleId::OneCinc | RuleId::SecondInCommand | RuleId::AllyGeneral
        );
        matches!(self.subject, Subject::Counts(_)) && !list_by_list
    }
}

/// Every breach, errors first and then in the order of the rules.
pub fn check(priced: &Priced, tally: &Tally) -> Vec<Breach> {
    let (roster, total) = (&priced.roster, priced.total);
    let mut found = Vec::new();
    let mut add = |rule: RuleId, mut message: String, line, subject| {
        let Some(severity) = roster.severity(rule) else {
            return;
        };
        message.extend(rule.number().map(|number| format!(" (guideline {number})")));
        let reasons = roster
            .header
            .waivers
            .iter()
            .filter(|waiver| waiver.rule == rule);
        message.extend(
            reasons
                .filter_map(|waiver| waiver.reason.as_ref())
                .next()
                .map(|reason| format!("; waived: {reason}")),
        );
        found.push(Breach {
            rule,
            severity,
            message,
            line,
            subject,
        });
    };
    for guideline in guidelines(&roster.catalogue, tally)
        .into_iter()
        .filter(|guideline| !guideline.holds(tally))
    {
        add(
            guideline.rule,
            guideline.breach(tally, roster),
            line_of(&guideline, roster),
            Subject::Counts(guideline),
        );
    }
    for (index, entry) in roster.entries.iter().enumerate() {
        for (rule, message) in entry::breaches(priced, index) {
            add(
                rule,
                format!("{}: {message}", entry.label(&roster.catalogue)),
                entry.line,
                Subject::Entry(index),
            );
        }
    }
    if let Some(limit) = roster.header.limit.filter(|&limit| total > limit) {
        let message = format!(
            "{}, which is {} over the limit of {limit}",
            counted(total, "point"),
            total - limit
        );
        add(RuleId::PointsLimit, message, None, Subject::Total);
    }
    if let Some(stated) = roster.header.stated_total.filter(|&stated| stated != total) {
        add(
            RuleId::StatedPoints,
            format!("the list says {stated} in total, but the tables give {total}"),
            None,
            Subject::Total,
        );
    }
    found.sort_by_key(|breach| (breach.severity, breach.rule));
    found
}

/// The line to look at: the contingent's heading, or the last general of those that are too many.
fn line_of(guideline: &Guideline, roster: &Roster) -> Option<usize> {
    if let Some(contingent) = guideline.contingent {
        return roster.formations[contingent].line;
    }
    let (count, _) = guideline.alternatives[0][0].terms[0];
    let mut generals = roster
        .entries
        .iter()
        .filter(|entry| matches!(entry.unit, Unit::General(_)));
    let is_counted = |entry: &&crate::roster::Entry| {
        counts(
            &entry.unit,
            roster.contingent(entry.formation),
            &roster.catalogue,
        )
        .iter()
        .any(|&(counted, _)| counted == count)
    };
    generals.rfind(is_counted)?.line
}

/// The counting guidelines that this roster must obey.
pub fn binding(roster: &Roster, tally: &Tally) -> Vec<Guideline> {
    guidelines(&roster.catalogue, tally)
        .into_iter()
        .filter(|guideline| roster.must_obey(guideline.rule))
        .collect()
}
