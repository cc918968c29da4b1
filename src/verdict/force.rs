//! A force with its prices and its verdict: everything that a report shows.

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
    pub findings: Vec<Finding>,
}

impl Force {
    pub fn new(roster: Roster) -> Force {
        Force::under(roster, |_| true)
    }

    /// Its findings have no repairs, which take longer to find than all the rest.
    pub fn unmended(roster: Roster) -> Force {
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
        }
    }

    /// Tested only against the rules that `applies` lets through.
    pub fn under(roster: Roster, applies: impl Fn(&Breach) -> bool) -> Force {
        let mut force = Force::unmended(roster);
        force.findings.retain(|finding| applies(&finding.breach));
        let mut mender = Mender::new(&force.priced, &force.tally);
        for finding in &mut force.findings {
            finding.fixes = mender.fixes(&finding.breach);
        }
        force
    }

    /// One side of a game, of one list or more. They are one force, but some rules hold list by
    /// list. `limit` is for them all together.
    pub fn side(mut lists: Vec<Roster>, limit: Option<Points>) -> Force {
        if lists.len() == 1 {
            let mut only = lists.remove(0);
            only.header.limit = limit.or(only.header.limit);
            return Force::new(only);
        }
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

    /// The lists that make up a side, with their points, if there are several.
    pub fn lists(&self) -> Vec<(&str, Points)> {
        let formations = self.roster().formations.iter().zip(self.priced.subtotals());
        formations
            .filter(|(formation, _)| formation.is_list)
            .map(|(formation, points)| (formation.name.as_str(), points))
            .collect()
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
