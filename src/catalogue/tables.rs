//! The shape of each table. `data/manx.toml` says what every field means.

use std::collections::BTreeMap;

use super::{
    Calibre, Grade, Id, NationId, OddSizes, Points, Quality, Rank, RateOfFire, Rating, Rows,
    Weapon, Weight,
};

/// One row of prices, by number of figures.
pub type Cells = BTreeMap<u32, Points>;

/// The cavalry type that goes with each grade.
pub type Graded = BTreeMap<Grade, Id<CavalryType>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rulings {
    pub odd_sizes: OddSizes,
    pub arms_needed: u32,
    pub teams_per_gun: u32,
    pub tolerance: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct InfantryTable {
    pub smallest: u32,
    pub largest: u32,
    pub sizes: Vec<u32>,
    pub light: BTreeMap<Weapon, Cells>,
    pub classes: Rows<Class>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    pub name: String,
    pub costs: Cells,
    pub grade: Option<Grade>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SquadTable {
    pub figures: u32,
    pub elite_morale: u32,
    pub costs: BTreeMap<Weapon, SquadCosts>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SquadCosts {
    pub normal: Points,
    pub elite: Points,
    pub cornet: Points,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CavalryTable {
    pub smallest: u32,
    pub largest: u32,
    pub largest_squadron: u32,
    pub usual_squadrons: Vec<u32>,
    pub fewest_squadrons: u32,
    pub most_squadrons: u32,
    pub picket: Points,
    pub sizes: Vec<u32>,
    pub base: Cells,
    pub types: Rows<CavalryType>,
}

impl CavalryTable {
    pub fn is_regiment(&self, figures: u32) -> bool {
        figures > self.largest_squadron
    }

    /// The squadrons of a unit that does not state them.
    ///
    /// The first usual size that divides it evenly into few enough squadrons is taken, so 24 is
    /// 4 × 6. Failing that the middle size is, and the count is rounded up, so 22 is 3 squadrons.
    pub fn squadrons_of(&self, figures: u32) -> u32 {
        if !self.is_regiment(figures) {
            return 1;
        }
        for &size in &self.usual_squadrons {
            if figures.is_multiple_of(size) && figures / size <= self.most_squadrons {
                return figures / size;
            }
        }
        let middle = self.usual_squadrons.get(self.usual_squadrons.len() / 2);
        let size = *middle.unwrap_or(&self.largest_squadron);
        figures.div_ceil(size).min(self.most_squadrons)
    }

    /// Whether a unit may say that it has this many squadrons.
    pub fn may_form(&self, figures: u32, squadrons: u32) -> bool {
        let fewest = u64::from(squadrons) * u64::from(self.smallest);
        let most = u64::from(squadrons) * u64::from(self.largest_squadron);
        (fewest..=most).contains(&u64::from(figures))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CavalryType {
    pub name: String,
    pub extra: Cells,
    pub weight: Option<Weight>,
    pub may_picket: bool,
    pub graded: Graded,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ArtilleryTable {
    pub horses: Points,
    pub oxen: Points,
    pub redoubt: Points,
    pub battery_guns: u32,
    pub reduction: Points,
    pub crew: u32,
    pub guns: Rows<Gun>,
    pub qualities: BTreeMap<Quality, Crew>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gun {
    pub name: String,
    pub cost: Points,
    pub fire: RateOfFire,
    pub battalion: bool,
    pub calibre: Option<Calibre>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crew {
    pub extra: Points,
    pub morale: i32,
    pub to_hit: i32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StaffTable {
    pub adc: Points,
    pub bodyguard: Points,
    pub bonus: BTreeMap<Rating, i32>,
    pub ranks: BTreeMap<Rank, RankRow>,
}

impl StaffTable {
    /// The rating that is written as this signed number.
    pub fn rating_of(&self, bonus: i64) -> Option<Rating> {
        self.bonus
            .iter()
            .find(|&(_, &candidate)| i64::from(candidate) == bonus)
            .map(|(&rating, _)| rating)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RankRow {
    pub costs: BTreeMap<Rating, Points>,
    pub radius: u32,
}

/// What is taken for granted when a list does not say.
#[derive(Clone, Debug, Default)]
pub struct Assume {
    pub class: Id<Class>,
    pub national_class: BTreeMap<NationId, Id<Class>>,
    pub light_cavalry: Graded,
    pub heavy_cavalry: Graded,
    pub other_cavalry: Graded,
    pub howitzer: Id<Gun>,
    pub howitzer_inches: Vec<u32>,
}
