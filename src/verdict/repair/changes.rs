//! The least to change, with the same figures on the table or nearly so.

use super::{Edit, Fix, Mender, steps};
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Rank, Rating, RuleId};
use crate::guidelines::{Guideline, Tally, counts};
use crate::price::price;
use crate::roster::{Artillery, Battalion, Cavalry, Entry, General, Unit};

/// One unit, changed.
struct Changed {
    unit: Unit,
    /// How many it becomes.
    pieces: u32,
    /// The words before and after its name.
    wording: (String, String),
}

/// A way to change a unit, given by how much the guideline is passed.
type Way = fn(&Unit, u32, &Catalogue) -> Option<Changed>;

fn ways(rule: RuleId) -> &'static [Way] {
    match rule {
        RuleId::Cinc | RuleId::SpareGeneral => &[|unit, _, _| as_rank(unit, Rank::Cinc)],
        RuleId::AllyGeneral => &[|unit, _, _| as_rank(unit, Rank::AllyGeneral)],
        RuleId::DivisionGeneral | RuleId::OneCinc => {
            &[|unit, _, _| as_rank(unit, Rank::DivisionGeneral)]
        }
        RuleId::CavalryGeneral => &[fewer_squadrons, |unit, _, _| {
            as_rank(unit, Rank::CavalryGeneral)
        }],
        RuleId::BrilliantGenerals => &[only_good],
        RuleId::SecondInCommand => &[not_deputy],
        RuleId::CavalryRegiments => &[isolated],
        RuleId::FootGuns => &[fewer_guns],
        RuleId::HorseGuns => &[more_squadrons, as_foot, fewer_guns],
        RuleId::DispersedLights => &[formed],
        RuleId::SkirmishSquads => &[as_line],
        _ => &[],
    }
}

fn changed(unit: Unit, before: &str, after: impl Into<String>) -> Option<Changed> {
    Some(Changed {
        unit,
        pieces: 1,
        wording: (before.to_owned(), after.into()),
    })
}

fn as_rank(unit: &Unit, rank: Rank) -> Option<Changed> {
    let &Unit::General(general) = unit else {
        return None;
    };
    let is_chief = matches!(rank, Rank::Cinc | Rank::AllyGeneral);
    let (bodyguards, second_in_command) = (
        if is_chief { general.bodyguards } else { 0 },
        general.second_in_command && !is_chief,
    );
    let loses = if bodyguards < general.bodyguards {
        ", with no bodyguards"
    } else if second_in_command != general.second_in_command {
        ", and not 2ic"
    } else {
        ""
    };
    changed(
        Unit::General(General {
            rank,
            bodyguards,
            second_in_command,
            ..general
        }),
        "buy",
        format!(" as {}{loses}", rank.name()),
    )
}

fn only_good(unit: &Unit, _: u32, _: &Catalogue) -> Option<Changed> {
    let &Unit::General(general) = unit else {
        return None;
    };
    changed(
        Unit::General(General {
            rating: Rating::Good,
            ..general
        }),
        "rate",
        " as Good",
    )
}

fn not_deputy(unit: &Unit, _: u32, _: &Catalogue) -> Option<Changed> {
    let &Unit::General(general) = unit else {
        return None;
    };
    changed(
        Unit::General(General {
            second_in_command: false,
            ..general
        }),
        "take `2ic` from",
        "",
    )
}

fn in_squadrons(cavalry: Cavalry, squadrons: u32) -> Option<Changed> {
    let shape = match cavalry.figures % squadrons {
        0 => format!(" as {squadrons} x {}", cavalry.figures / squadrons),
        _ => format!(" as {}", counted(squadrons, "squadron")),
    };
    changed(
        Unit::Cavalry(Cavalry {
            squadrons,
            ..cavalry
        }),
        "declare",
        shape,
    )
}

fn fewer_squadrons(unit: &Unit, excess: u32, catalogue: &Catalogue) -> Option<Changed> {
    let &Unit::Cavalry(cavalry) = unit else {
        return None;
    };
    in_squadrons(
        cavalry,
        cavalry
            .squadrons
            .saturating_sub(excess)
            .max(cavalry.figures.div_ceil(catalogue.cavalry.largest_squadron)),
    )
}

fn more_squadrons(unit: &Unit, excess: u32, catalogue: &Catalogue) -> Option<Changed> {
    let &Unit::Cavalry(cavalry) = unit else {
        return None;
    };
    let table = &catalogue.cavalry;
    in_squadrons(
        cavalry,
        cavalry
            .squadrons
            .saturating_add(excess)
            .min(cavalry.figures / table.smallest)
            .min(table.most_squadrons)
            .max(1),
    )
}

fn isolated(unit: &Unit, _: u32, _: &Catalogue) -> Option<Changed> {
    let &Unit::Cavalry(Cavalry {
        figures,
        squadrons,
        pickets,
        kind,
    }) = unit
    else {
        return None;
    };
    (figures % squadrons == 0 && pickets % squadrons == 0).then_some(())?;
    let squadron = Unit::Cavalry(Cavalry {
        figures: figures / squadrons,
        squadrons: 1,
        pickets: pickets / squadrons,
        kind,
    });
    changed(squadron, "buy", " as isolated squadrons").map(|changed| Changed {
        pieces: squadrons,
        ..changed
    })
}

/// The cheapest guns go, and one always stays.
fn fewer_guns(unit: &Unit, excess: u32, catalogue: &Catalogue) -> Option<Changed> {
    let Unit::Artillery(battery) = unit else {
        return None;
    };
    let (mut guns, dropped) = (battery.guns.clone(), excess.min(battery.models() - 1));
    for _ in 0..dropped {
        guns.iter_mut()
            .filter(|(_, count)| *count > 0)
            .min_by_key(|(gun, _)| catalogue.artillery.guns[*gun].cost)?
            .1 -= 1;
    }
    guns.retain(|(_, count)| *count > 0);
    let left: Vec<_> = guns
        .iter()
        .map(|&(gun, count)| format!("{count} x {}", catalogue.artillery.guns[gun].name))
        .collect();
    changed(
        Unit::Artillery(Artillery { guns, ..*battery }),
        "cut",
        format!(" to {}", left.join(" + ")),
    )
}

fn as_foot(unit: &Unit, _: u32, _: &Catalogue) -> Option<Changed> {
    let Unit::Artillery(battery) = unit else {
        return None;
    };
    changed(
        Unit::Artillery(Artillery {
            horse: false,
            ..battery.clone()
        }),
        "field the same guns of",
        " as foot artillery",
    )
}

fn formed(unit: &Unit, _: u32, _: &Catalogue) -> Option<Changed> {
    let &Unit::Battalion(battalion) = unit else {
        return None;
    };
    changed(
        Unit::Battalion(Battalion {
            dispersed: false,
            ..battalion
        }),
        "field",
        " formed, not dispersed",
    )
}

fn as_line(unit: &Unit, _: u32, _: &Catalogue) -> Option<Changed> {
    let &Unit::Battalion(battalion) = unit else {
        return None;
    };
    changed(
        Unit::Battalion(Battalion {
            light: None,
            dispersed: false,
            ..battalion
        }),
        "field",
        " as line infantry",
    )
}

impl Mender<'_> {
    pub(super) fn change(&self, guideline: &Guideline) -> Option<Fix> {
        ways(guideline.rule)
            .iter()
            .filter_map(|&way| self.change_by(way, guideline))
            .min_by_key(|fix| fix.points.abs())
    }

    /// Changes units one by one, those that cost or lose least first, until the guideline holds.
    fn change_by(&self, way: Way, guideline: &Guideline) -> Option<Fix> {
        let (roster, catalogue) = (&self.priced.roster, &*self.priced.roster.catalogue);
        // In units of what is counted, since a ratio's limit is scaled.
        let excess = |tally: &Tally| {
            guideline.alternatives[0]
                .iter()
                .map(|limit| (-limit.slack(tally)).max(0))
                .sum::<i64>()
        };
        let scale = guideline.alternatives[0][0].terms[0].1.abs().max(1);
        let attempt = |index: usize, tally: &Tally| {
            let unit = &roster.entries[index].unit;
            let changed = way(
                unit,
                ((excess(tally) + scale - 1) / scale)
                    .try_into()
                    .unwrap_or(u32::MAX),
                catalogue,
            )?;
            (changed.unit != *unit && changed.unit.check(catalogue).is_ok()).then_some(changed)
        };
        let cost = |index: usize, changed: &Changed| {
            price(&changed.unit, catalogue).each * i64::from(changed.pieces)
                - self.priced.prices[index].each
        };
        let mut order: Vec<(i64, usize)> = (0..roster.entries.len())
            .rev()
            .filter_map(|index| Some((cost(index, &attempt(index, self.tally)?).abs(), index)))
            .collect();
        order.sort_by_key(|&(cost, _)| cost);

        let (mut tally, mut points, mut done) =
            (self.tally.clone(), 0, Vec::<(usize, u32, Changed)>::new());
        for (_, index) in order.into_iter().take(MOST_CHANGED) {
            let entry = &roster.entries[index];
            let tallied = |unit: &Unit| counts(unit, roster.contingent(entry.formation), catalogue);
            for _ in 0..entry.count {
                let Some(changed) = attempt(index, &tally).filter(|_| !guideline.holds(&tally))
                else {
                    break;
                };
                let mut after = tally.clone();
                after.add(&tallied(&entry.unit), -1);
                after.add(&tallied(&changed.unit), changed.pieces.into());
                if !(guideline.holds(&after) || excess(&after) < excess(&tally))
                    || !self.keeps_the_rest(&after)
                {
                    break;
                }
                (tally, points) = (after, points + cost(index, &changed));
                match done
                    .last_mut()
                    .filter(|(last, _, same)| *last == index && same.unit == changed.unit)
                {
                    Some((_, count, _)) => *count += 1,
                    None => done.push((index, 1, changed)),
                }
            }
        }
        guideline.holds(&tally).then_some(())?;
        let what = steps(done.iter().map(|(index, count, changed)| {
            format!(
                "{} {}{}",
                changed.wording.0,
                self.refer(*index, *count),
                changed.wording.1
            )
        }));
        let replaced = done.chunk_by(|a, b| a.0 == b.0).map(|changes| {
            let (index, entry) = (changes[0].0, &roster.entries[changes[0].0]);
            let parts = changes.iter().map(|(_, count, changed)| Entry {
                count: count * changed.pieces,
                unit: changed.unit.clone(),
                stated_points: None,
                ..entry.clone()
            });
            (
                index,
                entry
                    .part(entry.count - changes.iter().map(|(_, count, _)| count).sum::<u32>())
                    .into_iter()
                    .chain(parts)
                    .collect(),
            )
        });
        Some(Fix::new(what, points, Edit::Replace(replaced.collect())))
    }
}

/// A change to more entries than this is no repair, but a new list.
const MOST_CHANGED: usize = 40;
