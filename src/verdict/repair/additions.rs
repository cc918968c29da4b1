//! The cheapest thing to add: troops like the army's own if any will do, or else usual ones.

use super::candidates::candidates;
use super::{Fix, Mender};
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Points, Rank};
use crate::guidelines::{Counted, Guideline, Limit, Tally, counts};
use crate::price::price;
use crate::roster::{Change, Entry, Member, Spot, Unit};
use crate::verdict::kin::{Kin, kin, so_many};

/// So many of a unit as make the guideline hold.
struct Enough {
    count: u32,
    points: Points,
    breaks_another: bool,
}

/// From the best to add to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Own,
    Smaller,
    Usual,
}

impl Mender<'_> {
    pub(super) fn addition(&self, guideline: &Guideline) -> Option<Fix> {
        let roster = &self.priced.roster;
        let own = kin(roster);
        let mut fixes = Vec::new();
        let limits = guideline.alternatives.iter().flatten();
        for limit in limits.filter(|limit| limit.slack(self.tally) < 0) {
            // The counts that would ease it, if they rose.
            for &(count, _) in limit.terms.iter().filter(|(_, factor)| *factor < 0) {
                for kin in &own {
                    let enough = self.enough(&kin.unit, count, limit, Some(kin.like), guideline);
                    fixes.extend(enough.map(|enough| self.more_of(kin, enough)));
                }
                let beside = self.home_for(count, guideline);
                for unit in candidates(count, &roster.catalogue) {
                    let enough = self.enough(&unit, count, limit, beside, guideline);
                    fixes.extend(enough.map(|enough| self.usual(unit, beside, enough)));
                }
            }
        }
        let best = fixes.into_iter().min_by_key(|(likeness, enough, _)| {
            (
                enough.breaks_another,
                *likeness,
                enough.points,
                enough.count,
            )
        });
        best.map(|(_, _, fix)| fix)
    }

    fn more_of(&self, kin: &Kin, enough: Enough) -> (Likeness, Enough, Fix) {
        let roster = &self.priced.roster;
        let likeness = match kin.is_smaller {
            true => Likeness::Smaller,
            false => Likeness::Own,
        };
        let what = kin.in_words(enough.count, roster);
        let fix = Fix::new(what, enough.points, vec![kin.added(enough.count, roster)]);
        (likeness, enough, fix)
    }

    /// `beside` is the entry that it goes beside, if it belongs in an allied contingent.
    fn usual(&self, unit: Unit, beside: Option<usize>, enough: Enough) -> (Likeness, Enough, Fix) {
        let Enough { count, points, .. } = enough;
        let spot = beside.map_or(Spot::In(None), |index| Spot::After(Member::Entry(index)));
        let what = so_many(count, &unit, &self.priced.roster.catalogue);
        let change = Change::Add(Box::new(Entry::new(count, unit.clone())), spot);
        let mut fix = Fix::new(format!("add {what}"), points, vec![change]);
        if let Unit::General(general) = unit {
            let who = match (count, general.rank) {
                (1, Rank::AllyGeneral) => format!("an {}", general.rank.name()),
                (1, rank) => format!("a {}", rank.name()),
                (several, rank) => counted(several, rank.name()),
            };
            let points = counted(points, "point");
            fix.action = format!("add {who}, from {points} ({})", general.rating.name());
        }
        (Likeness::Usual, enough, fix)
    }

    /// An Ally-General belongs in his contingent, and so do troops where there are only allies.
    fn home_for(&self, count: Counted, guideline: &Guideline) -> Option<usize> {
        let roster = &self.priced.roster;
        let is_allied = match count {
            Counted::AllyGenerals(_) | Counted::Generals(Rank::AllyGeneral) => true,
            Counted::Generals(_) => false,
            _ => self.tally.get(Counted::OwnTroops) == 0,
        };
        if !is_allied {
            return None;
        }
        let is_wanted = |own: usize| guideline.contingent.is_none_or(|wanted| wanted == own);
        let is_home = |entry: &Entry| roster.contingent(entry.formation).is_some_and(is_wanted);
        roster.entries.iter().position(is_home)
    }

    /// As many of this unit as would raise `count` enough to keep `limit`, if the guideline then holds.
    fn enough(
        &self,
        unit: &Unit,
        count: Counted,
        limit: &Limit,
        beside: Option<usize>,
        guideline: &Guideline,
    ) -> Option<Enough> {
        let roster = &self.priced.roster;
        let contingent =
            beside.and_then(|index| roster.contingent(roster.entries[index].formation));
        let adds = counts(unit, contingent, &roster.catalogue);
        let mut one = Tally::default();
        one.add(&adds, 1);
        let eased_by_each = limit.slack(&one) - limit.most;
        if one.get(count) == 0 || eased_by_each <= 0 {
            return None;
        }
        let excess = -limit.slack(self.tally);
        let times = (excess + eased_by_each - 1) / eased_by_each;
        let mut after = self.tally.clone();
        after.add(&adds, times);
        if !guideline.holds(&after) {
            return None;
        }
        Some(Enough {
            points: price(unit, &roster.catalogue).each.checked_mul(times)?,
            count: times.try_into().ok()?,
            breaks_another: !self.keeps_the_rest(&after),
        })
    }
}
