//! The cheapest thing to add.

use super::{Edit, Fix, Mender};
use crate::base::english::counted;
use crate::catalogue::{Catalogue, Rank};
use crate::guidelines::{Count, Guideline, counts};
use crate::price::price;
use crate::roster::{Battalion, Cavalry, Entry, General, Unit};

/// The units that could be the cheapest way to raise a count.
fn candidates(count: Count, catalogue: &Catalogue) -> Vec<Unit> {
    let Catalogue {
        infantry,
        cavalry,
        staff,
        ..
    } = catalogue;
    let generals = |rank: Rank| {
        staff.ranks[&rank]
            .costs
            .keys()
            .map(|&rating| Unit::General(General::alone(rank, rating)))
            .collect()
    };
    let mut units: Vec<Unit> = match count {
        Count::Generals(rank) => generals(rank),
        Count::AllyGenerals(_) => generals(Rank::AllyGeneral),
        Count::Battalions | Count::LineBattalions => {
            let sizes = |costs: &crate::catalogue::Cells| {
                costs
                    .keys()
                    .next()
                    .copied()
                    .into_iter()
                    .chain([infantry.smallest])
            };
            let battalion = |class, figures| {
                Unit::Battalion(Battalion {
                    figures,
                    class,
                    light: None,
                    dispersed: false,
                })
            };
            infantry
                .classes
                .iter()
                .flat_map(|(id, class)| {
                    sizes(&class.costs).map(move |figures| battalion(id, figures))
                })
                .collect()
        }
        Count::Squadrons => {
            let smallest = |kind| {
                Unit::Cavalry(Cavalry {
                    figures: cavalry.smallest,
                    squadrons: 1,
                    pickets: 0,
                    kind,
                })
            };
            let cheapest = cavalry
                .types
                .iter()
                .map(|(kind, _)| kind)
                .filter(|&kind| smallest(kind).check(catalogue).is_ok());
            let kind = cheapest.min_by_key(|&kind| price(&smallest(kind), catalogue).each);
            let regiment = |kind, squadrons: u32| {
                Unit::Cavalry(Cavalry {
                    figures: (squadrons * cavalry.smallest).max(cavalry.largest_squadron + 1),
                    squadrons,
                    pickets: 0,
                    kind,
                })
            };
            kind.into_iter()
                .flat_map(|kind| {
                    (2..=cavalry.most_squadrons.min(12))
                        .map(move |squadrons| regiment(kind, squadrons))
                        .chain([smallest(kind)])
                })
                .collect()
        }
        _ => Vec::new(),
    };
    units.retain(|unit| unit.check(catalogue).is_ok());
    units
}

impl Mender<'_> {
    pub(super) fn addition(&self, guideline: &Guideline) -> Option<Fix> {
        let (roster, catalogue) = (&self.priced.roster, &self.priced.roster.catalogue);
        let passed = guideline
            .alternatives
            .iter()
            .flatten()
            .filter(|limit| limit.slack(self.tally) < 0);
        let wants = passed.flat_map(|limit| {
            limit
                .terms
                .iter()
                .filter(|(_, factor)| *factor < 0)
                .map(|&(count, factor)| (count, -factor, -limit.slack(self.tally)))
        });
        let offers = wants.flat_map(|(count, factor, need)| {
            // An Ally-General belongs in his contingent, and so do troops where there are only allies.
            let is_allied = matches!(
                count,
                Count::AllyGenerals(_) | Count::Generals(Rank::AllyGeneral)
            ) || !matches!(count, Count::Generals(_))
                && self.tally.get(Count::OwnTroops) == 0;
            let is_home = |entry: &Entry| {
                roster
                    .contingent(entry.formation)
                    .is_some_and(|own| guideline.contingent.is_none_or(|wanted| wanted == own))
            };
            let beside = is_allied
                .then(|| roster.entries.iter().position(is_home))
                .flatten();
            let contingent =
                beside.and_then(|index| roster.contingent(roster.entries[index].formation));
            candidates(count, catalogue)
                .into_iter()
                .filter_map(move |unit| {
                    let adds = counts(&unit, contingent, catalogue);
                    let each = adds.iter().find(|(own, _)| *own == count)?.1 * factor;
                    let (times, mut after) = ((need + each - 1) / each, self.tally.clone());
                    after.add(&adds, times);
                    let points = price(&unit, catalogue).each.checked_mul(times)?;
                    let entry = Entry::new(times.try_into().ok()?, unit);
                    guideline
                        .holds(&after)
                        .then(|| (!self.keeps_the_rest(&after), points, count, entry, beside))
                })
        });
        let (_, points, count, entry, beside) =
            offers.min_by_key(|(breaks_another, points, ..)| (*breaks_another, *points))?;
        let noun = match entry.unit {
            Unit::Cavalry(unit) if unit.squadrons > 1 => {
                format!("regiment of {}", counted(unit.squadrons, "squadron"))
            }
            _ => count.noun().to_owned(),
        };
        let what = match (entry.count, count) {
            (1, Count::AllyGenerals(_) | Count::Generals(Rank::AllyGeneral)) => {
                format!("an {noun}")
            }
            (1, _) => format!("a {noun}"),
            (several, _) => counted(several, &noun),
        };
        let cheapest = match &entry.unit {
            Unit::General(general) => {
                crate::base::keyword::Keyword::name(general.rating).to_owned()
            }
            Unit::Battalion(unit) => {
                format!(
                    "{}, of {} figures",
                    catalogue.infantry.classes[unit.class].name, unit.figures
                )
            }
            unit => unit.describe(catalogue),
        };
        let action = format!("add {what}, from {} ({cheapest})", counted(points, "point"));
        Some(Fix {
            action,
            points,
            edit: Edit::Add(Box::new(entry), beside),
        })
    }
}
