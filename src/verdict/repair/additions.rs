//! The cheapest thing to add.

use super::candidates::candidates;
use super::{Fix, Mender};
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Points, Rank};
use crate::guidelines::{Counted, Guideline, Limit, Tally, counts};
use crate::price::price;
use crate::roster::{Change, Entry, Member, Spot, Unit};

/// An entry that makes the guideline hold.
struct Offer {
    entry: Entry,
    points: Points,
    raises: Counted,
    /// The entry that it goes beside, if it belongs in an allied contingent.
    beside: Option<usize>,
    breaks_another: bool,
}

impl Mender<'_> {
    pub(super) fn addition(&self, guideline: &Guideline) -> Option<Fix> {
        let catalogue = &self.priced.roster.catalogue;
        let mut offers = Vec::new();
        let limits = guideline.alternatives.iter().flatten();
        for limit in limits.filter(|limit| limit.slack(self.tally) < 0) {
            // The counts that would ease it, if they rose.
            for &(count, _) in limit.terms.iter().filter(|(_, factor)| *factor < 0) {
                let beside = self.home_for(count, guideline);
                for unit in candidates(count, catalogue) {
                    offers.extend(self.offer(unit, count, limit, beside, guideline));
                }
            }
        }
        let best = offers
            .into_iter()
            .min_by_key(|offer| (offer.breaks_another, offer.points, offer.entry.count))?;
        let beside = best.beside.map(|index| Spot::After(Member::Entry(index)));
        Some(Fix {
            action: best.in_words(catalogue),
            points: best.points,
            changes: vec![Change::Add(
                Box::new(best.entry),
                beside.unwrap_or(Spot::In(None)),
            )],
        })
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
    fn offer(
        &self,
        unit: Unit,
        count: Counted,
        limit: &Limit,
        beside: Option<usize>,
        guideline: &Guideline,
    ) -> Option<Offer> {
        let roster = &self.priced.roster;
        let contingent =
            beside.and_then(|index| roster.contingent(roster.entries[index].formation));
        let adds = counts(&unit, contingent, &roster.catalogue);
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
        Some(Offer {
            points: price(&unit, &roster.catalogue).each.checked_mul(times)?,
            entry: Entry::new(times.try_into().ok()?, unit),
            raises: count,
            beside,
            breaks_another: !self.keeps_the_rest(&after),
        })
    }
}

impl Offer {
    /// "add a CinC, from 20 points (Dreadful)".
    fn in_words(&self, catalogue: &Catalogue) -> String {
        let is_for_points = matches!(self.raises, Counted::Points | Counted::PointsOf(_));
        let noun = match &self.entry.unit {
            Unit::Cavalry(unit) if unit.squadrons > 1 => {
                &format!("regiment of {}", counted(unit.squadrons, "squadron"))
            }
            Unit::Cavalry(_) => Counted::Squadrons.noun(),
            Unit::General(general) => general.rank.name(),
            Unit::Artillery(_) => Counted::Batteries.noun(),
            unit if is_for_points => unit.kind().id(),
            _ => self.raises.noun(),
        };
        let what = match (self.entry.count, self.raises) {
            (1, Counted::AllyGenerals(_) | Counted::Generals(Rank::AllyGeneral)) => {
                format!("an {noun}")
            }
            (1, _) => format!("a {noun}"),
            (several, _) => counted(several, noun),
        };
        let cheapest = match &self.entry.unit {
            Unit::General(general) => general.rating.name().to_owned(),
            Unit::Battalion(unit) => {
                let class = &catalogue.infantry.classes[unit.class].name;
                format!("{class}, of {} figures", unit.figures)
            }
            unit => unit.describe(catalogue),
        };
        let points = counted(self.points, "point");
        format!("add {what}, from {points} ({cheapest})")
    }
}
