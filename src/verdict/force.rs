//! A force with its prices and its verdict: everything that a report shows.

use std::sync::Arc;

use crate::catalogue::{Points, RuleId, Severity};
use crate::guidelines::{self, Breach, Tally};
use crate::price::Priced;
use crate::roster::Roster;
use crate::verdict::repair::{Fix, Mender};

#[derive(Clone, Debug)]
pub struct Finding {
    pub breach: Breach,
    pub fixes: Vec<Fix>,
}

#[derive(Clone, Debug)]
pub struct Force {
    pub priced: Priced,
    pub tally: Tally,
    /// Its side's, if it is part of one.
    pub findings: Vec<Finding>,
    pub side: Option<Arc<Force>>,
    /// The lists that it is made up of, with their points, if there are several.
    pub lists: Vec<(String, Points)>,
}

impl Force {
    pub fn new(roster: Roster) -> Force {
        match roster.command.as_ref() {
            Some(command) => {
                let side = Force::new(Roster::clone(&command.side));
                Force::command(roster, &Arc::new(side))
            }
            None => Force::under(roster, |_| true),
        }
    }

    /// Its findings have no repairs, which take longer to find than all the rest.
    pub fn unmended(roster: Roster) -> Force {
        match roster.command.as_ref() {
            Some(command) => {
                let side = Force::alone(Roster::clone(&command.side));
                Force::command(roster, &Arc::new(side))
            }
            None => Force::alone(roster),
        }
    }

    /// Part of a side. It need not be legal by itself, but for any limit of its own.
    pub fn command(roster: Roster, side: &Arc<Force>) -> Force {
        Force::under(roster, |breach| breach.rule == RuleId::PointsLimit).within(side)
    }

    pub fn within(mut self, side: &Arc<Force>) -> Force {
        self.findings.splice(0..0, side.findings.iter().cloned());
        self.side = Some(Arc::clone(side));
        self
    }

    /// Without its side, and without repairs.
    fn alone(roster: Roster) -> Force {
        let tally = Tally::of(&roster);
        let priced = Priced::new(roster);
        let finding = |breach: Breach| Finding {
            breach,
            fixes: Vec::new(),
        };
        let breaches = guidelines::check(&priced, &tally).into_iter();
        Force {
            findings: breaches.map(finding).collect(),
            priced,
            tally,
            side: None,
            lists: Vec::new(),
        }
    }

    /// Tested by itself, and only against the rules that `applies` lets through.
    pub fn under(roster: Roster, applies: impl Fn(&Breach) -> bool) -> Force {
        let mut force = Force::alone(roster);
        force.findings.retain(|finding| applies(&finding.breach));
        let mut mender = Mender::new(&force.priced, &force.tally);
        for finding in &mut force.findings {
            finding.fixes = mender.fixes(&finding.breach);
        }
        force
    }

    /// One side of a game, of one list or more. `limit` is for them all together.
    pub fn side(mut lists: Vec<Roster>, limit: Option<Points>) -> Force {
        let mut totals = Vec::new();
        if lists.len() > 1 {
            let total = |list: &Roster| (list.title().to_owned(), Priced::new(list.clone()).total);
            totals.extend(lists.iter().map(total));
            lists = Roster::rejoined(lists);
        }
        let mut side = match &mut lists[..] {
            [only] => {
                only.header.limit = limit.or(only.header.limit);
                Force::new(lists.remove(0))
            }
            _ => Force::joined(lists, limit),
        };
        side.lists = totals;
        side
    }

    /// They are one force, but some rules hold list by list.
    fn joined(lists: Vec<Roster>, limit: Option<Points>) -> Force {
        let mut joined = Roster::joined(&lists[0], &lists[1..]);
        joined.header.limit = limit;
        let is_of_side =
            |breach: &Breach| breach.is_of_side() || breach.rule == RuleId::PointsLimit;
        let mut side = Force::under(joined, is_of_side);
        for list in lists {
            let list = Force::under(list, |breach| !breach.is_of_side());
            for mut finding in list.findings {
                finding
                    .breach
                    .message
                    .insert_str(0, &format!("{}: ", list.priced.roster.title()));
                side.findings.push(finding);
            }
        }
        side.findings
            .sort_by_cached_key(|finding| (finding.breach.severity, finding.breach.rule));
        side
    }

    pub fn roster(&self) -> &Roster {
        &self.priced.roster
    }

    /// What its findings are about: its side, or else itself.
    pub fn judged(&self) -> &Force {
        self.side.as_deref().unwrap_or(self)
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings
            .iter()
            .filter(|finding| finding.breach.severity == severity)
            .count()
    }

    pub fn is_legal(&self) -> bool {
        self.count(Severity::Error) == 0
    }
}
