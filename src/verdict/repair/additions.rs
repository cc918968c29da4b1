//! The cheapest thing to add.

use super::{Amendment, Fix, Mender};
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, CavalryType, Id, Points, Rank};
use crate::guidelines::{Counted, Guideline, counts};
use crate::price::price;
use crate::roster::{Battalion, Cavalry, Entry, General, Unit};

/// House rules may allow larger regiments, but none is worth suggesting.
const MOST_SQUADRONS: u32 = 12;

/// A count that would have to rise for one of a guideline's limits to be kept.
#[derive(Clone, Copy)]
struct Want {
    count: Counted,
    /// How far the limit is passed, and how much of that each one more makes up.
    excess: i64,
    factor: i64,
}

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
        for want in self.wants(guideline) {
            let beside = self.home_for(want.count, guideline);
            for unit in candidates(want.count, catalogue) {
                offers.extend(self.offer(unit, want, beside, guideline));
            }
        }
        let best = offers
            .into_iter()
            .min_by_key(|offer| (offer.breaks_another, offer.points))?;
        Some(Fix {
            action: best.in_words(catalogue),
            points: best.points,
            amendment: Amendment::Add(Box::new(best.entry), best.beside),
        })
    }

    fn wants(&self, guideline: &Guideline) -> Vec<Want> {
        let mut wants = Vec::new();
        for limit in guideline.alternatives.iter().flatten() {
            let excess = -limit.slack(self.tally);
            for &(count, factor) in &limit.terms {
                if excess > 0 && factor < 0 {
                    let factor = -factor;
                    wants.push(Want {
                        count,
                        excess,
                        factor,
                    });
                }
            }
        }
        wants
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

    /// As many of this unit as would meet the want, if the guideline then holds.
    fn offer(
        &self,
        unit: Unit,
        want: Want,
        beside: Option<usize>,
        guideline: &Guideline,
    ) -> Option<Offer> {
        let roster = &self.priced.roster;
        let contingent =
            beside.and_then(|index| roster.contingent(roster.entries[index].formation));
        let adds = counts(&unit, contingent, &roster.catalogue);
        let &(_, added) = adds.iter().find(|(count, _)| *count == want.count)?;
        let each = added * want.factor;
        let times = (want.excess + each - 1) / each;
        let mut after = self.tally.clone();
        after.add(&adds, times);
        if !guideline.holds(&after) {
            return None;
        }
        Some(Offer {
            points: price(&unit, &roster.catalogue).each.checked_mul(times)?,
            entry: Entry::new(times.try_into().ok()?, unit),
            raises: want.count,
            beside,
            breaks_another: !self.keeps_the_rest(&after),
        })
    }
}

impl Offer {
    /// "add a CinC, from 20 points (Dreadful)".
    fn in_words(&self, catalogue: &Catalogue) -> String {
        let noun = match self.entry.unit {
            Unit::Cavalry(unit) if unit.squadrons > 1 => {
                format!("regiment of {}", counted(unit.squadrons, "squadron"))
            }
            _ => self.raises.noun().to_owned(),
        };
        let what = match (self.entry.count, self.raises) {
            (1, Counted::AllyGenerals(_) | Counted::Generals(Rank::AllyGeneral)) => {
                format!("an {noun}")
            }
            (1, _) => format!("a {noun}"),
            (several, _) => counted(several, &noun),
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

/// The units that could be the cheapest way to raise a count.
fn candidates(count: Counted, catalogue: &Catalogue) -> Vec<Unit> {
    let mut units = match count {
        Counted::Generals(rank) => generals(rank, catalogue),
        Counted::AllyGenerals(_) => generals(Rank::AllyGeneral, catalogue),
        Counted::Battalions | Counted::LineBattalions => small_battalions(catalogue),
        Counted::Squadrons => small_cavalry(catalogue),
        _ => Vec::new(),
    };
    units.retain(|unit| unit.check(catalogue).is_ok());
    units
}

fn generals(rank: Rank, catalogue: &Catalogue) -> Vec<Unit> {
    let ratings = catalogue.staff.ranks[&rank].costs.keys();
    ratings
        .map(|&rating| Unit::General(General::alone(rank, rating)))
        .collect()
}

/// Each class at its smallest printed size, and at the smallest that is allowed.
fn small_battalions(catalogue: &Catalogue) -> Vec<Unit> {
    let infantry = &catalogue.infantry;
    let mut units = Vec::new();
    for (class, row) in infantry.classes.iter() {
        let printed = row.costs.keys().next().copied();
        for figures in printed.into_iter().chain([infantry.smallest]) {
            units.push(Unit::Battalion(Battalion {
                figures,
                class,
                light: None,
                dispersed: false,
            }));
        }
    }
    units
}

/// The cheapest type, in the fewest figures that make each number of squadrons.
fn small_cavalry(catalogue: &Catalogue) -> Vec<Unit> {
    let table = &catalogue.cavalry;
    let unit = |kind: Id<CavalryType>, figures: u32, squadrons: u32| {
        Unit::Cavalry(Cavalry {
            figures,
            squadrons,
            pickets: 0,
            kind,
        })
    };
    let squadron = |kind: Id<CavalryType>| unit(kind, table.smallest, 1);
    let kinds = table.types.iter().map(|(kind, _)| kind);
    let allowed = kinds.filter(|&kind| squadron(kind).check(catalogue).is_ok());
    let Some(kind) = allowed.min_by_key(|&kind| price(&squadron(kind), catalogue).each) else {
        return Vec::new();
    };
    let smallest_regiment = table.largest_squadron + 1;
    let mut units = Vec::new();
    for squadrons in 2..=table.most_squadrons.min(MOST_SQUADRONS) {
        let figures = smallest_regiment.max(squadrons * table.smallest);
        units.push(unit(kind, figures, squadrons));
    }
    units.push(squadron(kind));
    units
}
