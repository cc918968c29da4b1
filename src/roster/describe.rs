//! A unit, or some of an entry's, in words.

use super::{General, Roster, Unit};
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, Draft, Quality, Weapon};

impl Unit {
    /// What one of them is called.
    pub fn noun(&self, catalogue: &Catalogue) -> &'static str {
        match self {
            Unit::Cavalry(unit) if catalogue.cavalry.is_regiment(unit.figures) => "regiment",
            Unit::Cavalry(_) => "squadron",
            Unit::Artillery(_) => "battery",
            _ => self.kind().id(),
        }
    }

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

impl Roster {
    /// "34e Ligne (line 8)", or "2 of 34e Ligne (line 8)".
    pub fn refer(&self, index: usize, count: u32) -> String {
        let all = self.entries[index].count;
        let some = match count {
            _ if all == 1 => String::new(),
            2 if all == 2 => "both of ".to_owned(),
            _ if count == all => format!("all {count} of "),
            _ => format!("{count} of "),
        };
        some + &self.name_and_line(index)
    }

    pub fn name_and_line(&self, index: usize) -> String {
        let entry = &self.entries[index];
        let name = entry.called(&self.catalogue);
        let Some(line) = entry.line else {
            return name;
        };
        // On a side of several lists, a line's number needs its list's name.
        let chain = self.chain(entry.formation);
        let mut formations = chain.map(|index| &self.formations[index]);
        match formations.find(|formation| formation.is_list) {
            Some(list) => format!("{name} ({}, line {line})", list.name),
            None => format!("{name} (line {line})"),
        }
    }
}
