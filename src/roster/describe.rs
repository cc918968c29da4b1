//! A unit in words.

use super::{General, Unit};
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Draft, Quality, Weapon};

impl Unit {
    /// The unit in a few words, for a report.
    pub fn describe(&self, catalogue: &Catalogue) -> String {
        let mut parts = Vec::new();
        match self {
            Unit::Battalion(unit) => {
                parts.push(format!(
                    "{} {}",
                    unit.figures, catalogue.infantry.classes[unit.class].name
                ));
                parts.extend(unit.light.map(|weapon| {
                    if weapon == Weapon::Rifle {
                        "rifles"
                    } else {
                        "light"
                    }
                    .to_owned()
                }));
                parts.extend(unit.dispersed.then(|| "dispersed".to_owned()));
            }
            Unit::Squad(unit) => {
                parts.push(format!(
                    "{}{} squad",
                    if unit.elite { "Elite " } else { "" },
                    unit.weapon.id()
                ));
                parts.extend(unit.cornet.then(|| "cornet".to_owned()));
            }
            Unit::Cavalry(unit) => {
                parts.push(format!(
                    "{} {} cavalry",
                    unit.figures, catalogue.cavalry.types[unit.kind].name
                ));
                parts.push(counted(unit.squadrons, "sqn"));
                parts.extend((unit.pickets > 0).then(|| counted(unit.pickets, "picket")));
            }
            Unit::Artillery(unit) => {
                let guns = unit.guns.iter().map(|&(gun, count)| {
                    format!("{count} × {}", catalogue.artillery.guns[gun].name)
                });
                parts.push(guns.collect::<Vec<_>>().join(" + "));
                parts.extend(
                    (unit.quality != Quality::Line).then(|| unit.quality.name().to_owned()),
                );
                parts.extend(unit.horse.then(|| "horse".to_owned()));
                parts.extend((unit.draft != Draft::Horses).then(|| unit.draft.name().to_owned()));
            }
            Unit::General(unit) => {
                parts.extend([unit.rank.name().to_owned(), unit.rating.name().to_owned()]);
                parts.extend(unit.staff());
            }
            Unit::Special(_) => parts.push("special".to_owned()),
        }
        parts.join(", ")
    }
}

impl General {
    /// What he has besides his rank and rating, in words that a list can use.
    pub fn staff(&self) -> impl Iterator<Item = String> {
        let counts = [
            (self.orders.unwrap_or(0), "order"),
            (self.adcs, "ADC"),
            (self.bodyguards, "bodyguard"),
        ];
        let counts = counts
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, noun)| counted(count, noun));
        self.second_in_command
            .then(|| "2ic".to_owned())
            .into_iter()
            .chain(counts)
    }
}
