//! What each error costs to mend: something like the army's own to add, and the least to drop or change.

mod additions;
mod candidates;
mod changes;
mod effects;
mod entry;
mod losses;
mod ways;

use crate::base::english::counted;
use crate::catalogue::{Points, RuleId, Severity};
use crate::guidelines::{Breach, Guideline, Subject, Tally, guidelines};
use crate::price::Priced;
use crate::roster::{Change, NewSetting, Roster};

/// Its fields are promised keys of the JSON output.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Fix {
    pub action: String,
    /// What it adds to the total.
    pub points: Points,
    #[serde(skip)]
    pub changes: Vec<Change>,
}

impl Fix {
    /// `what` is finished with the cost: "…, free", "…, for 2 points" or "…, saving 8 points".
    pub(super) fn new(what: String, points: Points, changes: Vec<Change>) -> Fix {
        let action = match points {
            0 => format!("{what}, free"),
            1.. => format!("{what}, for {}", counted(points, "point")),
            _ => format!("{what}, saving {}", counted(-points, "point")),
        };
        Fix {
            action,
            points,
            changes,
        }
    }

    pub fn apply(&self, roster: &Roster) -> Roster {
        roster.after(&self.changes)
    }
}

/// How many entries all the searches for one list may read, and how many searches it gets anyway.
const ENTRIES_SEARCHED: usize = 200_000;
const FEWEST_SEARCHES: usize = 16;
const GUIDELINES_CHECKED: usize = 200_000;

/// A list that is to be mended.
pub struct Mender<'a> {
    priced: &'a Priced,
    tally: &'a Tally,
    /// The guidelines that it keeps now, and should keep afterwards.
    kept: Vec<Guideline>,
    /// The same, with those that would only be warnings.
    watched: Vec<Guideline>,
    /// Each search reads the whole list, so a list with thousands of faults gets only the first few.
    searches_left: usize,
    /// The same for checking a guideline after a repair.
    checks_left: usize,
}

impl<'a> Mender<'a> {
    pub fn new(priced: &'a Priced, tally: &'a Tally) -> Mender<'a> {
        let roster = &priced.roster;
        let mut watched = guidelines(&roster.catalogue, roster.header.limit, tally);
        watched.retain(|guideline| roster.heeds(guideline.rule) && guideline.holds(tally));
        let mut kept = watched.clone();
        kept.retain(|guideline| roster.must_obey(guideline.rule));
        let entries = priced.roster.entries.len().max(1);
        Mender {
            priced,
            tally,
            kept,
            watched,
            searches_left: (ENTRIES_SEARCHED / entries).max(FEWEST_SEARCHES),
            checks_left: GUIDELINES_CHECKED,
        }
    }

    pub fn fixes(&mut self, breach: &Breach) -> Vec<Fix> {
        if breach.severity != Severity::Error {
            return Vec::new();
        }
        let fixes = match &breach.subject {
            Subject::Entry(index) => entry::fixes(breach.rule, self.priced, *index),
            Subject::Total if breach.rule == RuleId::PointsLimit => vec![self.under_the_limit()],
            Subject::Total => {
                let what = format!("correct the total to {}", self.priced.total);
                let total = NewSetting::Total(Some(self.priced.total));
                vec![Fix::new(what, 0, vec![Change::Set(total)])]
            }
            Subject::Counts(_) if self.searches_left == 0 => Vec::new(),
            Subject::Counts(guideline) => {
                self.searches_left -= 1;
                let fixes = [
                    self.addition(guideline),
                    self.change(guideline),
                    self.loss(guideline),
                ];
                fixes.into_iter().flatten().collect()
            }
        };
        let Some(checks_left) = self.checks_left.checked_sub(self.watched.len()) else {
            return fixes;
        };
        self.checks_left = checks_left;
        fixes
            .into_iter()
            .map(|fix| self.with_effects(fix))
            .collect()
    }

    fn keeps_the_rest(&self, tally: &Tally) -> bool {
        self.kept.iter().all(|guideline| guideline.holds(tally))
    }
}
