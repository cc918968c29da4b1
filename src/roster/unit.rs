//! One thing that can be bought, and what makes it valid.

use super::MOST_COUNT;
use crate::catalogue::{
    Arm, Catalogue, CavalryType, Cells, Class, Draft, Gun, Id, OddSizes, Points, Quality, Rank, Rating, Weapon,
};
use crate::keyword::{Keyword, keywords};
use crate::words::{counted, series};

keywords! {
    pub enum Kind {
        Battalion = "battalion" as "a battalion",
        Squad = "squad" as "a squad",
        Cavalry = "cavalry",
        Artillery = "artillery",
        General = "general" as "a general",
        Special = "special" as "a special",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Unit {
    Battalion(Battalion),
    Squad(Squad),
    Cavalry(Cavalry),
    Artillery(Artillery),
    General(General),
    Special(Points),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Battalion {
    pub figures: u32,
    pub class: Id<Class>,
    pub light: Option<Weapon>,
    pub dispersed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Squad {
    pub weapon: Weapon,
    pub elite: bool,
    pub cornet: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cavalry {
    pub figures: u32,
    pub squadrons: u32,
    pub pickets: u32,
    pub kind: Id<CavalryType>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Artillery {
    pub guns: Vec<(Id<Gun>, u32)>,
    pub quality: Quality,
    pub horse: bool,
    pub draft: Draft,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct General {
    pub rank: Rank,
    pub rating: Rating,
    pub adcs: u32,
    pub bodyguards: u32,
    pub orders: Option<u32>,
    pub second_in_command: bool,
}

/// Why a unit cannot be bought.
pub struct Fault {
    /// Whether it is the number of figures that is wrong.
    pub of_size: bool,
    pub message: String,
    pub help: String,
}

fn fault(message: impl Into<String>, help: impl Into<String>) -> Result<(), Fault> {
    Err(Fault { of_size: false, message: message.into(), help: help.into() })
}

impl Artillery {
    pub fn models(&self) -> u32 {
        self.guns.iter().fold(0, |sum, (_, count)| sum.saturating_add(*count))
    }

    pub fn is_battery(&self, catalogue: &Catalogue) -> bool {
        self.guns.iter().any(|&(gun, _)| !catalogue.artillery.guns[gun].battalion)
    }
}

impl General {
    /// One with no staff.
    pub fn alone(rank: Rank, rating: Rating) -> General {
        General { rank, rating, adcs: 0, bodyguards: 0, orders: None, second_in_command: false }
    }
}

impl Unit {
    pub fn kind(&self) -> Kind {
        match self {
            Unit::Battalion(_) => Kind::Battalion,
            Unit::Squad(_) => Kind::Squad,
            Unit::Cavalry(_) => Kind::Cavalry,
            Unit::Artillery(_) => Kind::Artillery,
            Unit::General(_) => Kind::General,
            Unit::Special(_) => Kind::Special,
        }
    }

    pub fn arm(&self) -> Arm {
        match self {
            Unit::Battalion(_) | Unit::Squad(_) => Arm::Infantry,
            Unit::Cavalry(_) => Arm::Cavalry,
            Unit::Artillery(_) => Arm::Artillery,
            Unit::General(_) => Arm::Staff,
            Unit::Special(_) => Arm::Special,
        }
    }

    /// Whether the tables have a price for it. Only such units enter a roster.
    pub fn check(&self, catalogue: &Catalogue) -> Result<(), Fault> {
        let Catalogue { infantry, cavalry, .. } = catalogue;
        match self {
            Unit::Battalion(unit) => {
                if unit.dispersed && unit.light.is_none() {
                    return fault(
                        "only a light battalion can be dispersed",
                        "add `light` or `rifles`, or take out `dispersed`",
                    );
                }
                let rows =
                    [Some(&infantry.classes[unit.class].costs), unit.light.map(|weapon| &infantry.light[&weapon])];
                check_size(catalogue, "a battalion", unit.figures, infantry.smallest..=infantry.largest, rows)
            }
            Unit::Squad(unit) if unit.cornet && !unit.elite => {
                fault("only an Elite squad may have a cornet", "add `elite`, or take out `cornet`")
            }
            Unit::Cavalry(unit) => {
                let rows = [Some(&cavalry.base), Some(&cavalry.types[unit.kind].extra)];
                check_size(catalogue, "a cavalry unit", unit.figures, cavalry.smallest..=cavalry.largest, rows)?;
                let is_usual = unit.squadrons == cavalry.squadrons_of(unit.figures);
                if !is_usual && !(cavalry.is_regiment(unit.figures) && cavalry.may_form(unit.figures, unit.squadrons)) {
                    let (low, high) = (cavalry.smallest, cavalry.largest_squadron);
                    let message =
                        format!("{} figures cannot form {}", unit.figures, counted(unit.squadrons, "squadron"));
                    return fault(
                        message,
                        format!("squadrons must average {low} to {high} figures, and {high} or fewer are always one"),
                    );
                }
                if unit.pickets > unit.figures {
                    let message = format!("{} pickets, in a unit of only {} figures", unit.pickets, unit.figures);
                    return fault(message, "write `pickets` alone for the whole unit");
                }
                Ok(())
            }
            Unit::Artillery(unit) if !(1..=MOST_COUNT).contains(&unit.models()) => fault(
                format!("a battery has from 1 to 1,000 guns, not {}", unit.models()),
                "give the number of gun models",
            ),
            Unit::Artillery(unit) if unit.horse && unit.draft == Draft::Oxen => {
                fault("horse artillery cannot be drawn by oxen", "make it foot artillery, or take out `oxen`")
            }
            Unit::Artillery(unit)
                if unit.horse && unit.guns.iter().any(|&(gun, _)| catalogue.artillery.guns[gun].battalion) =>
            {
                fault("horse artillery cannot have battalion guns", "make it foot artillery, or give a calibre")
            }
            Unit::General(unit) if !catalogue.staff.ranks[&unit.rank].costs.contains_key(&unit.rating) => {
                let ratings = series(catalogue.staff.ranks[&unit.rank].costs.keys().map(|rating| rating.name()), "or");
                fault(
                    format!("a {} cannot be {}", unit.rank.name(), unit.rating.name()),
                    format!("he can only be {ratings}"),
                )
            }
            _ => Ok(()),
        }
    }

    /// The unit in a few words, for a report.
    pub fn describe(&self, catalogue: &Catalogue) -> String {
        let mut parts = Vec::new();
        match self {
            Unit::Battalion(unit) => {
                parts.push(format!("{} {}", unit.figures, catalogue.infantry.classes[unit.class].name));
                parts.extend(
                    unit.light.map(|weapon| if weapon == Weapon::Rifle { "rifles" } else { "light" }.to_owned()),
                );
                parts.extend(unit.dispersed.then(|| "dispersed".to_owned()));
            }
            Unit::Squad(unit) => {
                parts.push(format!("{}{} squad", if unit.elite { "Elite " } else { "" }, unit.weapon.id()));
                parts.extend(unit.cornet.then(|| "cornet".to_owned()));
            }
            Unit::Cavalry(unit) => {
                parts.push(format!("{} {} cavalry", unit.figures, catalogue.cavalry.types[unit.kind].name));
                parts.push(counted(unit.squadrons, "sqn"));
                parts.extend((unit.pickets > 0).then(|| counted(unit.pickets, "picket")));
            }
            Unit::Artillery(unit) => {
                let guns =
                    unit.guns.iter().map(|&(gun, count)| format!("{count} × {}", catalogue.artillery.guns[gun].name));
                parts.push(guns.collect::<Vec<_>>().join(" + "));
                parts.extend((unit.quality != Quality::Line).then(|| unit.quality.name().to_owned()));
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
        let counts = [(self.orders.unwrap_or(0), "order"), (self.adcs, "ADC"), (self.bodyguards, "bodyguard")];
        let counts = counts.into_iter().filter(|(count, _)| *count > 0).map(|(count, noun)| counted(count, noun));
        self.second_in_command.then(|| "2ic".to_owned()).into_iter().chain(counts)
    }
}

fn check_size(
    catalogue: &Catalogue,
    what: &str,
    figures: u32,
    allowed: std::ops::RangeInclusive<u32>,
    rows: [Option<&Cells>; 2],
) -> Result<(), Fault> {
    let mut rows = rows.into_iter().flatten();
    let (first, second) = (rows.next(), rows.next());
    let is_printed = |size: &u32| [first, second].into_iter().flatten().all(|row| row.contains_key(size));
    let printed = || first.into_iter().flat_map(Cells::keys).filter(|size| is_printed(size));
    let (message, help) = if is_printed(&figures) {
        return Ok(());
    } else if !allowed.contains(&figures) {
        let help = match figures < *allowed.start() {
            true => "for several units, write the count and the size, as `4 x 24`; for skirmishers, write `squad`",
            false => {
                "if these are men, write `men` and set a `Scale:`; if it is the regiment's number, write it as `92nd`"
            }
        };
        (format!("{what} has {} to {} figures, not {figures}", allowed.start(), allowed.end()), help.to_owned())
    } else if printed().next().is_none() {
        (
            "the house rules have no size with both of this unit's prices".to_owned(),
            "give its rows the same sizes".to_owned(),
        )
    } else if catalogue.rulings.odd_sizes == OddSizes::Refuse {
        (
            format!("the house rules refuse sizes with no column, such as {figures}"),
            format!("use {}", series(printed(), "or")),
        )
    } else {
        return Ok(());
    };
    Err(Fault { of_size: true, message, help })
}
