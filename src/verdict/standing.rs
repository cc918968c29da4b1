//! How a force stands against every rule, kept or broken.

use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{RuleId, Severity};
use crate::guidelines::guidelines;
use crate::verdict::Force;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Kept,
    Off,
    Broken(Severity),
}

impl Status {
    pub fn id(self) -> &'static str {
        match self {
            Status::Kept => "ok",
            Status::Off => "off",
            Status::Broken(severity) => severity.id(),
        }
    }
}

/// How a force stands against one rule.
pub struct Standing {
    pub rule: RuleId,
    pub status: Status,
    pub counts: String,
    pub room: String,
}

pub fn standings(force: &Force) -> Vec<Standing> {
    let (roster, tally) = (force.roster(), &force.tally);
    let counting = guidelines(&roster.catalogue, tally);
    let standing = |&rule: &RuleId| {
        let broken = force
            .findings
            .iter()
            .find(|finding| finding.breach.rule == rule)
            .map(|finding| Status::Broken(finding.breach.severity));
        let status = broken.unwrap_or(if roster.severity(rule).is_some() {
            Status::Kept
        } else {
            Status::Off
        });
        let own = || counting.iter().filter(|guideline| guideline.rule == rule);
        let (mut counts, mut room): (Vec<_>, Vec<_>) = (
            own().map(|own| own.counts(tally, roster)).collect(),
            own().map(|own| own.room(tally)).collect(),
        );
        if let Some(limit) = roster.header.limit.filter(|_| rule == RuleId::PointsLimit) {
            counts.push(format!("{} of {limit} points", force.priced.total));
            room.push(counted(limit - force.priced.total, "more point"));
        }
        room.retain(|room| !room.is_empty() && status == Status::Kept);
        Standing {
            rule,
            status,
            counts: counts.join("; "),
            room: room.join("; "),
        }
    };
    RuleId::ALL.iter().map(standing).collect()
}
