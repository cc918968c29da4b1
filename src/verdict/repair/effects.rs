//! What a repair does besides mending its fault.

use std::collections::BTreeSet;

use super::{Fix, Mender};
use crate::base::english::{counted, series};
use crate::catalogue::{Arm, RuleId};
use crate::guidelines::{Tally, counts};
use crate::roster::{Change, Entry};

impl Mender<'_> {
    /// The fix, with its action ending in whatever harm it does.
    pub(super) fn with_effects(&self, mut fix: Fix) -> Fix {
        let effects = [
            self.newly_broken(&fix.changes),
            self.passed_limit(&fix),
            self.idle_generals(&fix.changes),
        ];
        let effects = series(effects.into_iter().flatten(), "and");
        if !effects.is_empty() {
            fix.action += &format!("; this {effects}");
        }
        fix
    }

    fn newly_broken(&self, changes: &[Change]) -> Option<String> {
        let after = self.tally_after(changes);
        let mut rules: Vec<RuleId> = Vec::new();
        for guideline in &self.watched {
            if !guideline.holds(&after) && !rules.contains(&guideline.rule) {
                rules.push(guideline.rule);
            }
        }
        let names = rules.iter().map(|rule| match rule.number() {
            Some(number) => format!("guideline {number} ({rule})"),
            None if *rule == RuleId::Share => "a share that it now keeps".to_owned(),
            None => format!("the rule {rule}"),
        });
        (!rules.is_empty()).then(|| format!("breaks {}", series(names, "and")))
    }

    fn tally_after(&self, changes: &[Change]) -> Tally {
        let roster = &self.priced.roster;
        let mut tally = self.tally.clone();
        let mut add = |entry: &Entry, formation: Option<usize>, sign: i64| {
            let own = counts(&entry.unit, roster.contingent(formation), &roster.catalogue);
            tally.add(&own, sign * i64::from(entry.count));
        };
        for change in changes {
            match change {
                Change::Add(entry, spot) => add(entry, roster.formation_at(*spot), 1),
                Change::Replace(index, entries) => {
                    let old = &roster.entries[*index];
                    add(old, old.formation, -1);
                    entries.iter().for_each(|new| add(new, old.formation, 1));
                }
                // No repair adds or drops troops in any other way.
                _ => {}
            }
        }
        tally
    }

    fn passed_limit(&self, fix: &Fix) -> Option<String> {
        let over = self.priced.total + fix.points - self.priced.roster.header.limit?;
        let is_its_doing =
            over > 0 && fix.points > 0 && self.priced.roster.heeds(RuleId::PointsLimit);
        is_its_doing.then(|| format!("puts the list {} over its limit", counted(over, "point")))
    }

    /// The generals who stay, in a formation whose last troops go.
    fn idle_generals(&self, changes: &[Change]) -> Option<String> {
        let dropped = |change: &Change| match change {
            Change::Replace(index, entries) if entries.is_empty() => Some(*index),
            _ => None,
        };
        let gone: BTreeSet<usize> = changes.iter().filter_map(dropped).collect();
        if gone.is_empty() {
            return None;
        }
        let roster = &self.priced.roster;
        let had_troops = roster.which_have_troops(|_| true);
        let has_troops = roster.which_have_troops(|index| !gone.contains(&index));
        let mut idle = Vec::new();
        for (index, entry) in roster.entries.iter().enumerate() {
            let is_bereft = |formation: usize| had_troops[formation] && !has_troops[formation];
            let stays = entry.unit.arm() == Arm::Staff && !gone.contains(&index);
            if stays && entry.formation.is_some_and(is_bereft) {
                idle.push(roster.refer(index, entry.count));
            }
        }
        (!idle.is_empty()).then(|| format!("leaves {} with no troops", series(idle, "and")))
    }
}
