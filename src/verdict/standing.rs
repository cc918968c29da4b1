//! How a force stands against every rule, kept or broken.

use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{RuleId, Severity};
use crate::guidelines::{Guideline, guidelines};
use crate::verdict::Force;

#[derive(Clone, Copy, PartialEq)]
pub enum Compliance {
    Kept,
    Off,
    Broken(Severity),
}

impl Compliance {
    pub fn id(self) -> &'static str {
        match self {
            Compliance::Kept => "ok",
            Compliance::Off => "off",
            Compliance::Broken(severity) => severity.id(),
        }
    }
}

/// How a force stands against one rule.
pub struct Standing {
    pub rule: RuleId,
    pub status: Compliance,
    pub counts: String,
    pub room: String,
}

pub fn standings(force: &Force) -> Vec<Standing> {
    let force = force.judged();
    let roster = force.roster();
    let all = guidelines(&roster.catalogue, roster.header.limit, &force.tally);
    let rules = roster.catalogue.rules();
    rules.map(|rule| standing(force, rule, &all)).collect()
}

fn standing(force: &Force, rule: RuleId, all: &[Guideline]) -> Standing {
    let roster = force.roster();
    let mut counts = Vec::new();
    let mut room = Vec::new();
    for guideline in all.iter().filter(|guideline| guideline.rule == rule) {
        counts.push(guideline.counts(&force.tally, roster));
        room.push(guideline.room(&force.tally, roster));
    }
    if let Some(limit) = roster.header.limit.filter(|_| rule == RuleId::PointsLimit) {
        let total = force.priced.total;
        counts.push(format!("{total} of {limit} points"));
        room.push(counted(limit - total, "more point"));
    }
    let status = status(force, rule);
    room.retain(|room| !room.is_empty() && status == Compliance::Kept);
    Standing {
        rule,
        status,
        counts: counts.join("; "),
        room: room.join("; "),
    }
}

fn status(force: &Force, rule: RuleId) -> Compliance {
    let mut breaches = force.findings.iter().map(|finding| &finding.breach);
    match breaches.find(|breach| breach.rule == rule) {
        Some(breach) => Compliance::Broken(breach.severity),
        None if force.roster().severity(rule).is_some() => Compliance::Kept,
        None => Compliance::Off,
    }
}
