//! A priced and checked list, as JSON.

use serde::Serialize;

use super::Object;
use crate::base::keyword::Keyword;
use crate::base::tree::FORMAT;
use crate::catalogue::{Arm, Points};
use crate::guidelines::Counted;
use crate::list::UnitKeys;
use crate::price::{Group, Priced};
use crate::roster::{self, Aspect, Note, Roster};
use crate::verdict::standing::{self, standings};
use crate::verdict::{self, Force, repair::Fix};

#[derive(Serialize)]
pub struct List<'a> {
    format: u32,
    file: Option<&'a str>,
    rules: &'a str,
    name: Option<&'a str>,
    total: Points,
    limit: Option<Points>,
    legal: bool,
    arms: Object<&'static str, Points>,
    counts: Object<&'static str, i64>,
    entries: Vec<Entry<'a>>,
    findings: Vec<Finding<'a>>,
    notes: &'a [Note],
    guesses: Vec<Guess<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lists: Vec<PlayersList<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<WholeSide>,
    #[serde(skip_serializing_if = "Option::is_none")]
    standings: Option<Vec<Standing>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left_out: Option<Vec<Entry<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proved: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    groups: Option<Vec<Group<'a>>>,
}

#[derive(Serialize)]
pub struct Entry<'a> {
    name: Option<&'a str>,
    kind: &'static str,
    formation: Vec<&'a str>,
    line: Option<usize>,
    count: u32,
    each: Points,
    points: Points,
    unit: UnitKeys<'a>,
    derived: bool,
    working: Vec<WorkingLine>,
    assumptions: Vec<String>,
    labels: UnitKeys<'a>,
}

#[derive(Serialize)]
struct WorkingLine {
    item: String,
    points: Points,
}

#[derive(Serialize)]
struct Finding<'a> {
    rule: &'static str,
    guideline: Option<u32>,
    severity: &'static str,
    message: &'a str,
    line: Option<usize>,
    fixes: &'a [Fix],
}

#[derive(Serialize)]
pub struct Guess<'a> {
    line: usize,
    text: &'a str,
    message: String,
}

/// One of the lists that make up a side.
#[derive(Serialize)]
struct PlayersList<'a> {
    name: &'a str,
    total: Points,
}

/// The side that a command is part of.
#[derive(Serialize)]
struct WholeSide {
    total: Points,
    limit: Option<Points>,
}

impl WholeSide {
    fn of(side: &Force) -> WholeSide {
        WholeSide {
            total: side.priced.total,
            limit: side.roster().header.limit,
        }
    }
}

#[derive(Serialize)]
struct Standing {
    rule: &'static str,
    guideline: Option<u32>,
    status: &'static str,
    summary: Option<String>,
    room: Option<String>,
}

impl<'a> Entry<'a> {
    fn all(priced: &'a Priced) -> Vec<Entry<'a>> {
        let indices = 0..priced.prices.len();
        indices.map(|index| Entry::of(priced, index)).collect()
    }

    pub fn of(priced: &'a Priced, index: usize) -> Entry<'a> {
        let roster = &priced.roster;
        let entry = &roster.entries[index];
        let price = &priced.prices[index];
        let working = priced.working(index).into_iter();
        let assumptions = entry.assumptions.iter();
        Entry {
            name: entry.name.as_deref(),
            kind: entry.unit.kind().id(),
            formation: roster.path(entry.formation),
            line: entry.line,
            count: entry.count,
            each: price.each,
            points: priced.points(index),
            unit: UnitKeys::of(&entry.unit, &roster.catalogue),
            derived: price.derived,
            working: working
                .map(|(item, points)| WorkingLine { item, points })
                .collect(),
            assumptions: assumptions
                .map(|assumed| assumed.describe(&roster.catalogue))
                .collect(),
            labels: UnitKeys::labels(entry),
        }
    }
}

impl<'a> Finding<'a> {
    fn of(finding: &'a verdict::Finding) -> Finding<'a> {
        let breach = &finding.breach;
        Finding {
            rule: breach.rule.id(),
            guideline: breach.rule.number(),
            severity: breach.severity.id(),
            message: &breach.message,
            line: breach.line,
            fixes: &finding.fixes,
        }
    }
}

impl<'a> Guess<'a> {
    /// Where several lists are read as one, each message says which it is about, as notes do.
    pub fn all(roster: &'a Roster) -> Vec<Guess<'a>> {
        let of = |guess: &'a roster::Guess| Guess {
            line: guess.line,
            text: &guess.text,
            message: match &guess.source {
                Some(source) => format!("{source}: {}", guess.message),
                None => guess.message.clone(),
            },
        };
        roster.guesses.iter().map(of).collect()
    }
}

impl Standing {
    fn of(standing: standing::Standing) -> Standing {
        let unless_empty = |text: String| (!text.is_empty()).then_some(text);
        Standing {
            rule: standing.rule.id(),
            guideline: standing.rule.number(),
            status: standing.status.id(),
            summary: unless_empty(standing.counts),
            room: unless_empty(standing.room),
        }
    }
}

impl<'a> List<'a> {
    pub fn of(force: &'a Force) -> List<'a> {
        let priced = &force.priced;
        let roster = force.roster();
        let arms = Arm::ALL.iter().map(|&arm| (arm.id(), priced.arm(arm)));
        let counts = Counted::REPORTED
            .iter()
            .map(|&(key, count)| (key, force.tally.get(count)));
        List {
            format: FORMAT,
            file: roster.file.as_deref(),
            rules: &roster.catalogue.name,
            name: roster.header.name.as_deref(),
            total: priced.total,
            limit: roster.header.limit,
            legal: force.is_legal(),
            arms: Object(arms.collect()),
            counts: Object(counts.collect()),
            entries: Entry::all(priced),
            findings: force.findings.iter().map(Finding::of).collect(),
            notes: &roster.notes,
            guesses: Guess::all(roster),
            lists: force
                .lists
                .iter()
                .map(|(name, total)| PlayersList {
                    name,
                    total: *total,
                })
                .collect(),
            player: roster.command.as_ref().map(|command| &*command.player),
            side: force.side.as_deref().map(WholeSide::of),
            standings: None,
            left_out: None,
            proved: None,
            groups: None,
        }
    }

    /// The same, with who brings what. `priced` is the force that it was made from.
    pub fn grouped(self, priced: &'a Priced, by: Option<&Aspect>) -> List<'a> {
        let groups = by.map(|aspect| priced.groups(aspect));
        List { groups, ..self }
    }

    pub fn with_standings(force: &'a Force) -> List<'a> {
        let standings = standings(force).into_iter().map(Standing::of);
        List {
            standings: Some(standings.collect()),
            ..List::of(force)
        }
    }

    pub fn chosen(force: &'a Force, left_out: &'a Priced, proved: bool) -> List<'a> {
        List {
            left_out: Some(Entry::all(left_out)),
            proved: Some(proved),
            ..List::of(force)
        }
    }
}
