//! Mending a rule about one entry.

use super::Fix;
use crate::base::english::counted;
use crate::catalogue::RuleId;
use crate::price::{Priced, price};
use crate::roster::{Change, Entry, General, Unit};

pub fn fixes(rule: RuleId, priced: &Priced, index: usize) -> Vec<Fix> {
    let entry = &priced.roster.entries[index];
    let mut unit = entry.unit.clone();
    let what = match (rule, &mut unit) {
        (RuleId::Adcs, Unit::General(general)) => return for_orders(*general, priced, index),
        (RuleId::Bodyguards, Unit::General(general)) => {
            let dropped = general.bodyguards * entry.count;
            general.bodyguards = 0;
            format!("drop {}", counted(dropped, "bodyguard"))
        }
        (RuleId::SecondInCommand, Unit::General(general)) => {
            general.second_in_command = false;
            "take out `2ic`".to_owned()
        }
        (RuleId::Pickets, Unit::Cavalry(cavalry)) => {
            cavalry.pickets = 0;
            "drop the pickets".to_owned()
        }
        _ => format!("correct the figure to {}", priced.points(index)),
    };
    vec![replacing(priced, index, unit, what)]
}

/// A general who gives too many orders may have more ADCs, or give fewer.
fn for_orders(general: General, priced: &Priced, index: usize) -> Vec<Fix> {
    let most = general.most_orders(&priced.roster.catalogue) as u32;
    let short = general.orders.unwrap_or(0).saturating_sub(most);
    let is_several = priced.roster.entries[index].count > 1;
    let each = if is_several { " to each" } else { "" };

    let mut more_adcs = general;
    more_adcs.adcs += short;
    let add = format!("add {}{each}", counted(short, "ADC"));

    let mut fewer_orders = general;
    fewer_orders.orders = (most > 0).then_some(most);
    let give = format!("give only {} a turn", counted(most, "order"));
    vec![
        replacing(priced, index, Unit::General(more_adcs), add),
        replacing(priced, index, Unit::General(fewer_orders), give),
    ]
}

/// The fix that turns all of an entry's units into `unit`.
fn replacing(priced: &Priced, index: usize, unit: Unit, what: String) -> Fix {
    let entry = &priced.roster.entries[index];
    let extra = price(&unit, &priced.roster.catalogue).each - priced.prices[index].each;
    let mended = Entry {
        unit,
        stated_points: None,
        ..entry.clone()
    };
    let change = Change::Replace(index, vec![mended]);
    Fix::new(what, extra * i64::from(entry.count), vec![change])
}
