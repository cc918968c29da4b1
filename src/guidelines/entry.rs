//! The rules about one entry. Each says what is wrong, if anything is.

use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Points, Rank, RuleId, Threshold};
use crate::price::Priced;
use crate::roster::{Cavalry, General, Unit};

/// The rules that an entry breaks, each with the end of a sentence that begins with its name.
pub(super) fn breaches(priced: &Priced, index: usize) -> impl Iterator<Item = (RuleId, String)> {
    let entry = &priced.roster.entries[index];
    let catalogue = &priced.roster.catalogue;
    let mut faults = match &entry.unit {
        Unit::General(general) => vec![
            (RuleId::Adcs, adcs(general, catalogue)),
            (RuleId::Bodyguards, bodyguards(general)),
            (RuleId::SecondInCommand, second_in_command(general)),
        ],
        Unit::Cavalry(cavalry) => vec![(RuleId::Pickets, pickets(cavalry, catalogue))],
        _ => Vec::new(),
    };
    if let Some(stated) = entry.stated_points {
        faults.push((
            RuleId::StatedPoints,
            stated_points(stated, priced.points(index)),
        ));
    }
    faults
        .into_iter()
        .filter_map(|(rule, fault)| Some((rule, fault?)))
}

/// The first rule that an entry breaks and its list must obey, so that no legal force can hold it.
pub fn disqualification(priced: &Priced, index: usize) -> Option<(RuleId, String)> {
    breaches(priced, index).find(|&(rule, _)| priced.roster.must_obey(rule))
}

impl General {
    /// The orders that he can give without an ADC, and one for each ADC.
    pub fn most_orders(&self, catalogue: &Catalogue) -> i64 {
        catalogue.guidelines[Threshold::FreeOrders] + i64::from(self.adcs)
    }
}

fn adcs(general: &General, catalogue: &Catalogue) -> Option<String> {
    let orders = general.orders?;
    let short = i64::from(orders) - general.most_orders(catalogue);
    if short <= 0 {
        return None;
    }
    let orders = counted(orders, "order");
    let has = general.adcs;
    let needed = counted(i64::from(has) + short, "ADC");
    Some(format!("{orders} a turn need {needed}, but he has {has}"))
}

fn bodyguards(general: &General) -> Option<String> {
    if general.bodyguards == 0 || matches!(general.rank, Rank::Cinc | Rank::AllyGeneral) {
        return None;
    }
    let bodyguards = counted(general.bodyguards, "bodyguard");
    Some(format!(
        "{bodyguards}, but only a CinC or an Ally-General may have any"
    ))
}

fn second_in_command(general: &General) -> Option<String> {
    let may_be_deputy = matches!(general.rank, Rank::CavalryGeneral | Rank::DivisionGeneral);
    if !general.second_in_command || may_be_deputy {
        return None;
    }
    let rank = general.rank.name();
    Some(format!(
        "the 2ic must be a Cavalry General or a General of Division, and he is {rank}"
    ))
}

fn pickets(cavalry: &Cavalry, catalogue: &Catalogue) -> Option<String> {
    let kind = &catalogue.cavalry.types[cavalry.kind];
    if cavalry.pickets == 0 || kind.may_picket {
        return None;
    }
    let pickets = counted(cavalry.pickets, "picket");
    Some(format!(
        "{pickets}, but {} cavalry may not skirmish",
        kind.name
    ))
}

fn stated_points(stated: Points, points: Points) -> Option<String> {
    if stated == points {
        return None;
    }
    let stated = counted(stated, "point");
    Some(format!(
        "the list says {stated}, but the tables give {points}"
    ))
}
