//! The rules about one entry. Each says what is wrong, if anything is.

use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Rank, RuleId, Threshold};
use crate::price::Priced;
use crate::roster::{Cavalry, General, Unit};

/// The rules that an entry breaks, each with the end of a sentence that begins with its name.
pub(super) fn breaches(priced: &Priced, index: usize) -> impl Iterator<Item = (RuleId, String)> {
    let (entry, catalogue) = (&priced.roster.entries[index], &priced.roster.catalogue);
    let general = if let Unit::General(general) = &entry.unit {
        Some(general)
    } else {
        None
    };
    let cavalry = if let Unit::Cavalry(cavalry) = &entry.unit {
        Some(cavalry)
    } else {
        None
    };
    let points = priced.points(index);
    let misstated = entry.stated_points.filter(|&stated| stated != points);
    [
        (
            RuleId::Adcs,
            general.and_then(|general| adcs(general, catalogue)),
        ),
        (RuleId::Bodyguards, general.and_then(bodyguards)),
        (RuleId::SecondInCommand, general.and_then(second_in_command)),
        (
            RuleId::Pickets,
            cavalry.and_then(|cavalry| pickets(cavalry, catalogue)),
        ),
        (
            RuleId::StatedPoints,
            misstated.map(|stated| {
                format!(
                    "the list says {}, but the tables give {points}",
                    counted(stated, "point")
                )
            }),
        ),
    ]
    .into_iter()
    .filter_map(|(rule, message)| Some((rule, message?)))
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
    let needed = || counted(i64::from(general.adcs) + short, "ADC");
    (short > 0).then(|| {
        format!(
            "{} a turn need {}, but he has {}",
            counted(orders, "order"),
            needed(),
            general.adcs
        )
    })
}

fn bodyguards(general: &General) -> Option<String> {
    (general.bodyguards > 0 && !matches!(general.rank, Rank::Cinc | Rank::AllyGeneral)).then(|| {
        format!(
            "{}, but only a CinC or an Ally-General may have any",
            counted(general.bodyguards, "bodyguard")
        )
    })
}

fn second_in_command(general: &General) -> Option<String> {
    (general.second_in_command
        && !matches!(general.rank, Rank::CavalryGeneral | Rank::DivisionGeneral))
    .then(|| {
        format!(
            "the 2ic must be a Cavalry General or a General of Division, and he is {}",
            general.rank.name()
        )
    })
}

fn pickets(cavalry: &Cavalry, catalogue: &Catalogue) -> Option<String> {
    let kind = &catalogue.cavalry.types[cavalry.kind];
    (cavalry.pickets > 0 && !kind.may_picket).then(|| {
        format!(
            "{}, but {} cavalry may not skirmish",
            counted(cavalry.pickets, "picket"),
            kind.name
        )
    })
}
