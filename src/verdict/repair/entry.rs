//! Mending a rule about one entry.

use super::{Edit, Fix};
use crate::base::english::counted;
use crate::catalogue::RuleId;
use crate::price::{Priced, price};
use crate::roster::{Cavalry, Entry, General, Unit};

pub fn fixes(rule: RuleId, priced: &Priced, index: usize) -> Vec<Fix> {
    let (entry, catalogue) = (&priced.roster.entries[index], &priced.roster.catalogue);
    let becomes = |what: String, unit: Unit| {
        let points =
            (price(&unit, catalogue).each - priced.prices[index].each) * i64::from(entry.count);
        Fix::new(
            what,
            points,
            Edit::Replace(vec![(
                index,
                vec![Entry {
                    unit,
                    stated_points: None,
                    ..entry.clone()
                }],
            )]),
        )
    };
    let each = if entry.count > 1 { " to each" } else { "" };
    match (rule, &entry.unit) {
        (RuleId::Adcs, &Unit::General(general)) => {
            let most = general.most_orders(catalogue) as u32;
            let short = general.orders.unwrap_or(0).saturating_sub(most);
            vec![
                becomes(
                    format!("add {}{each}", counted(short, "ADC")),
                    Unit::General(General {
                        adcs: general.adcs + short,
                        ..general
                    }),
                ),
                becomes(
                    format!("give only {} a turn", counted(most, "order")),
                    Unit::General(General {
                        orders: Some(most).filter(|&most| most > 0),
                        ..general
                    }),
                ),
            ]
        }
        (RuleId::Bodyguards, &Unit::General(general)) => {
            vec![becomes(
                format!(
                    "drop {}",
                    counted(general.bodyguards * entry.count, "bodyguard")
                ),
                Unit::General(General {
                    bodyguards: 0,
                    ..general
                }),
            )]
        }
        (RuleId::SecondInCommand, &Unit::General(general)) => {
            vec![becomes(
                "take out `2ic`".to_owned(),
                Unit::General(General {
                    second_in_command: false,
                    ..general
                }),
            )]
        }
        (RuleId::Pickets, &Unit::Cavalry(cavalry)) => {
            vec![becomes(
                "drop the pickets".to_owned(),
                Unit::Cavalry(Cavalry {
                    pickets: 0,
                    ..cavalry
                }),
            )]
        }
        (_, unit) => vec![becomes(
            format!("correct the figure to {}", priced.points(index)),
            unit.clone(),
        )],
    }
}
