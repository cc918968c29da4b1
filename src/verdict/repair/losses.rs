//! The least to drop.

use super::{Fix, Mender};
use crate::base::english::{series, some_ranges};
use crate::catalogue::{Arm, Points};
use crate::fit::smallest_loss;
use crate::guidelines::Guideline;
use crate::roster::{Change, NewSetting};

/// Past this many entries, troops that go whole are given by their lines.
const MOST_NAMED: usize = 40;

impl Mender<'_> {
    /// The smallest loss of whole units that comes within `budget` and obeys `guidelines`.
    fn drop_to(&self, budget: Points, guidelines: &[Guideline]) -> Option<Fix> {
        let remaining = smallest_loss(self.priced, guidelines, budget)?;
        let mut saved = 0;
        let mut losses = Vec::new();
        let mut replaced = Vec::new();
        for (index, entry) in self.priced.roster.entries.iter().enumerate() {
            let lost = entry.count - remaining[index];
            if lost > 0 {
                saved += self.priced.prices[index].each * Points::from(lost);
                losses.push((index, lost));
                let left = Vec::from_iter(entry.part(remaining[index]));
                replaced.push(Change::Replace(index, left));
            }
        }
        let what = format!("drop {}", self.in_words(&losses));
        Some(Fix::new(what, -saved, replaced))
    }

    /// Every entry that loses units, with how many. None is left unsaid.
    fn in_words(&self, losses: &[(usize, u32)]) -> String {
        let mut names = Vec::new();
        let mut lines = Vec::new();
        let may_use_lines = losses.len() > MOST_NAMED && self.has_one_file();
        for &(index, lost) in losses {
            match self.line_lost(index, lost).filter(|_| may_use_lines) {
                Some(line) => lines.push(line),
                None => names.push(self.priced.roster.refer(index, lost)),
            }
        }
        lines.sort_unstable();
        if !lines.is_empty() {
            let lines = some_ranges("line", &lines, usize::MAX);
            names.push(format!("the troops on {lines}"));
        }
        series(names, "and")
    }

    /// Whether a line's number is enough to find it.
    fn has_one_file(&self) -> bool {
        let roster = &self.priced.roster;
        let is_joined = roster.formations.iter().any(|formation| formation.is_list);
        let mut pairs = roster.entries.windows(2);
        !is_joined && pairs.all(|pair| pair[0].sheet == pair[1].sheet)
    }

    /// The line of an entry, if these are all the troops on it.
    fn line_lost(&self, index: usize, lost: u32) -> Option<usize> {
        let entries = &self.priced.roster.entries;
        let entry = &entries[index];
        let around = &entries[index.saturating_sub(1)..entries.len().min(index + 2)];
        let is_alone = around.iter().filter(|own| own.line == entry.line).count() == 1;
        let is_all = lost == entry.count && is_alone && entry.unit.arm() != Arm::Staff;
        entry.line.filter(|_| is_all)
    }

    /// The smallest loss that comes within `budget`, and breaks no guideline that now holds.
    pub fn come_within(&self, budget: Points) -> Option<Fix> {
        let fix = self.drop_to(budget, &self.kept)?;
        Some(self.with_effects(fix))
    }

    pub(super) fn loss(&self, guideline: &Guideline) -> Option<Fix> {
        let mut guidelines = self.kept.clone();
        guidelines.push(guideline.clone());
        self.drop_to(self.priced.total, &guidelines)
    }

    pub(super) fn under_the_limit(&self) -> Fix {
        let total = self.priced.total;
        let limit = self.priced.roster.header.limit.unwrap_or(0);
        if let Some(fix) = self.drop_to(limit, &self.kept) {
            return fix;
        }
        let what =
            format!("agree a limit of {total}, as no legal part of this list is within {limit}");
        Fix::new(what, 0, vec![Change::Set(NewSetting::Limit(Some(total)))])
    }
}
