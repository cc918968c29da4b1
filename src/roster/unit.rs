//! One thing that can be bought.

use crate::base::keyword::keywords;
use crate::catalogue::{
    Arm, Catalogue, CavalryType, Class, Draft, Gun, Id, Points, Quality, Rank, Rating, Weapon,
};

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

impl Cavalry {
    /// The figures of each squadron. The first ones have any that are odd.
    pub fn squadron_sizes(self) -> impl Iterator<Item = u32> {
        let (each, odd) = (self.figures / self.squadrons, self.figures % self.squadrons);
        (0..self.squadrons).map(move |index| each + u32::from(index < odd))
    }
}

impl Artillery {
    pub fn each_gun(&self) -> impl Iterator<Item = Id<Gun>> {
        let guns = self.guns.iter();
        guns.flat_map(|&(gun, count)| std::iter::repeat_n(gun, count as usize))
    }

    pub fn models(&self) -> u32 {
        self.guns
            .iter()
            .fold(0, |sum, (_, count)| sum.saturating_add(*count))
    }

    pub fn is_battery(&self, catalogue: &Catalogue) -> bool {
        self.guns
            .iter()
            .any(|&(gun, _)| !catalogue.artillery.guns[gun].battalion)
    }
}

impl General {
    /// One with no staff.
    pub fn alone(rank: Rank, rating: Rating) -> General {
        General {
            rank,
            rating,
            adcs: 0,
            bodyguards: 0,
            orders: None,
            second_in_command: false,
        }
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

    pub fn class(&self) -> Option<Id<Class>> {
        match self {
            Unit::Battalion(battalion) => Some(battalion.class),
            _ => None,
        }
    }

    /// Its figures, if the player chooses how many. A squad's are fixed.
    pub fn size(&self) -> Option<u32> {
        match self {
            Unit::Battalion(unit) => Some(unit.figures),
            Unit::Cavalry(unit) => Some(unit.figures),
            _ => None,
        }
    }

    /// The sizes that have a column in its table.
    pub fn printed_sizes<'a>(&self, catalogue: &'a Catalogue) -> &'a [u32] {
        match self {
            Unit::Battalion(_) => &catalogue.infantry.sizes,
            Unit::Cavalry(_) => &catalogue.cavalry.sizes,
            _ => &[],
        }
    }

    /// The same troops in another size, with the usual squadrons for it.
    pub fn resized(&self, figures: u32, catalogue: &Catalogue) -> Unit {
        match *self {
            Unit::Battalion(unit) => Unit::Battalion(Battalion { figures, ..unit }),
            Unit::Cavalry(unit) => Unit::Cavalry(Cavalry {
                figures,
                squadrons: catalogue.cavalry.squadrons_of(figures),
                pickets: unit.pickets.min(figures),
                ..unit
            }),
            _ => self.clone(),
        }
    }

    /// The same with its guns in the table's order, since theirs makes no difference.
    pub fn in_order(&self) -> Unit {
        let mut unit = self.clone();
        if let Unit::Artillery(battery) = &mut unit {
            battery.guns.sort_by_cached_key(|&(gun, _)| gun);
        }
        unit
    }

    /// Its infantry or cavalry figures.
    pub fn figures(&self, catalogue: &Catalogue) -> u32 {
        match self {
            Unit::Battalion(unit) => unit.figures,
            Unit::Squad(unit) => catalogue.squads.figures + u32::from(unit.cornet),
            Unit::Cavalry(unit) => unit.figures,
            Unit::Artillery(_) | Unit::General(_) | Unit::Special(_) => 0,
        }
    }

    pub fn guns(&self) -> u32 {
        match self {
            Unit::Artillery(battery) => battery.models(),
            _ => 0,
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
}
