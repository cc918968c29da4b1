//! From a priced force to its findings.

mod counting;
mod demand;
mod entry;
mod share;
mod tally;
mod wording;

pub use counting::{Guideline, guidelines};
pub use entry::disqualification;
pub use tally::{Counted, Limit, Tally, counts};

use crate::base::english::counted;
use crate::catalogue::{Points, RuleId, Severity};
use crate::price::Priced;
use crate::roster::{Entry, Roster, Unit, Waiver};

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
        let is_waived = self.waivers_of(rule).next().is_some();
        Some(if is_waived {
            Severity::Waived
        } else {
            severity
        })
    }

    fn waivers_of(&self, rule: RuleId) -> impl Iterator<Item = &Waiver> {
        let waivers = self.header.waivers.iter();
        waivers.filter(move |waiver| waiver.rule == rule)
    }

    /// A breach of this rule, unless it is off. Its message gains the rule's number and any waiver.
    fn breach(
        &self,
        rule: RuleId,
        mut message: String,
        line: Option<usize>,
        subject: Subject,
    ) -> Option<Breach> {
        let severity = self.severity(rule)?;
        if let Some(number) = rule.number() {
            message += &format!(" (guideline {number})");
        }
        if let Some(reason) = self
            .waivers_of(rule)
            .find_map(|waiver| waiver.reason.as_ref())
        {
            message += &format!("; waived: {reason}");
        }
        Some(Breach {
            rule,
            severity,
            message,
            line,
            subject,
        })
    }

    /// Whether breaking it would be an error or a warning.
    pub fn heeds(&self, rule: RuleId) -> bool {
        self.severity(rule)
            .is_some_and(|severity| severity != Severity::Waived)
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
    let roster = &priced.roster;
    let mut found = Vec::new();
    for guideline in guidelines(&roster.catalogue, roster.header.limit, tally) {
        if !guideline.holds(tally) {
            let rule = guideline.rule;
            let message = guideline.breach(tally, roster);
            let line = line_of(&guideline, roster);
            found.extend(roster.breach(rule, message, line, Subject::Counts(guideline)));
        }
    }
    for (index, entry) in roster.entries.iter().enumerate() {
        for (rule, fault) in entry::breaches(priced, index) {
            let message = format!("{}: {fault}", entry.called(&roster.catalogue));
            found.extend(roster.breach(rule, message, entry.line, Subject::Entry(index)));
        }
    }
    for (rule, message) in of_total(priced) {
        found.extend(roster.breach(rule, message, None, Subject::Total));
    }
    found.sort_by_cached_key(|breach| (breach.severity, breach.rule));
    found
}

pub fn is_legal(priced: &Priced) -> bool {
    let breaches = check(priced, &Tally::of(&priced.roster));
    breaches.iter().all(|own| own.severity != Severity::Error)
}

/// The rules that the total breaks, each with its message.
fn of_total(priced: &Priced) -> Vec<(RuleId, String)> {
    let header = &priced.roster.header;
    let total = priced.total;
    let mut broken = Vec::new();
    if let Some(limit) = header.limit.filter(|&limit| total > limit) {
        let points = counted(total, "point");
        let over = total - limit;
        let message = format!("{points}, which is {over} over the limit of {limit}");
        broken.push((RuleId::PointsLimit, message));
    }
    if let Some(stated) = header.stated_total.filter(|&stated| stated != total) {
        let message = format!("the list says {stated} in total, but the tables give {total}");
        broken.push((RuleId::StatedPoints, message));
    }
    broken
}

/// The line to look at: the contingent's heading, or the last general of those that are too many.
fn line_of(guideline: &Guideline, roster: &Roster) -> Option<usize> {
    if let Some(contingent) = guideline.contingent {
        return roster.formations[contingent].line;
    }
    let limited = guideline.demands[0].count();
    let is_counted_general = |entry: &&Entry| {
        let own = roster.counts_of(entry);
        matches!(entry.unit, Unit::General(_)) && own.iter().any(|&(count, _)| count == limited)
    };
    roster.entries.iter().rfind(is_counted_general)?.line
}

/// The counting guidelines that this roster must obey, in a game of `limit` points.
pub fn binding(roster: &Roster, limit: Option<Points>, tally: &Tally) -> Vec<Guideline> {
    guidelines(&roster.catalogue, limit, tally)
        .into_iter()
        .filter(|guideline| roster.must_obey(guideline.rule))
        .collect()
}
