//! What the guidelines count, what each unit adds to it, and linear limits on those counts.

use std::collections::BTreeMap;

use crate::base::keyword::Keyword;
use crate::catalogue::{Arm, Catalogue, Portion, Rank, Rating};
use crate::price::price;
use crate::roster::{Entry, Roster, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counted {
    Battalions,
    LineBattalions,
    DispersedLights,
    Squads,
    Regiments,
    Squadrons,
    Batteries,
    FootGuns,
    HorseGuns,
    Units(Arm),
    Generals(Rank),
    BrilliantGenerals,
    /// Troops outside every allied contingent.
    OwnTroops,
    /// Generals named as 2ic, in a contingent or in the main army.
    Deputies(Option<usize>),
    /// Everything in a contingent.
    Members(usize),
    AllyGenerals(usize),
    /// These two are counted only under house rules that set a share.
    Points,
    PointsOf(Portion),
}

impl Counted {
    /// The counts that reports show, with their JSON keys.
    pub const REPORTED: [(&str, Counted); 8] = [
        ("battalions", Counted::Battalions),
        ("line_battalions", Counted::LineBattalions),
        ("squads", Counted::Squads),
        ("regiments", Counted::Regiments),
        ("squadrons", Counted::Squadrons),
        ("batteries", Counted::Batteries),
        ("foot_guns", Counted::FootGuns),
        ("horse_guns", Counted::HorseGuns),
    ];

    /// One of the things counted.
    pub fn noun(self) -> &'static str {
        match self {
            Counted::Battalions => "battalion",
            Counted::LineBattalions => "line battalion",
            Counted::DispersedLights => "dispersed light battalion",
            Counted::Squads => "squad",
            Counted::Regiments => "cavalry regiment",
            Counted::Squadrons => "squadron",
            Counted::Batteries => "battery",
            Counted::FootGuns => "foot gun",
            Counted::HorseGuns => "horse gun",
            Counted::Generals(rank) => rank.name(),
            Counted::AllyGenerals(_) => Rank::AllyGeneral.name(),
            Counted::BrilliantGenerals => "Brilliant general",
            Counted::Deputies(_) => "2ic",
            Counted::Units(_) | Counted::OwnTroops | Counted::Members(_) => "unit",
            Counted::Points | Counted::PointsOf(_) => "point",
        }
    }
}

/// The portions that a unit's points go to.
fn portions(unit: &Unit) -> impl Iterator<Item = Portion> {
    let sort = match unit {
        Unit::Battalion(unit) => Some(Portion::Class(unit.class)),
        Unit::Cavalry(unit) => Some(Portion::CavalryType(unit.kind)),
        _ => None,
    };
    std::iter::once(Portion::Arm(unit.arm())).chain(sort)
}

/// What one unit adds to each count.
pub fn counts(
    unit: &Unit,
    contingent: Option<usize>,
    catalogue: &Catalogue,
) -> Vec<(Counted, i64)> {
    let mut counts = Vec::with_capacity(5);
    let mut add = |count: Counted, amount: u32| counts.push((count, i64::from(amount)));
    add(Counted::Units(unit.arm()), 1);
    match contingent {
        Some(contingent) => add(Counted::Members(contingent), 1),
        None => add(Counted::OwnTroops, unit.arm().is_fighting().into()),
    }
    match unit {
        Unit::Battalion(unit) => {
            add(Counted::Battalions, 1);
            add(Counted::LineBattalions, unit.light.is_none().into());
            add(Counted::DispersedLights, unit.dispersed.into());
        }
        Unit::Squad(_) => add(Counted::Squads, 1),
        Unit::Cavalry(unit) => {
            let is_regiment = catalogue.cavalry.is_regiment(unit.figures);
            add(Counted::Regiments, is_regiment.into());
            add(Counted::Squadrons, unit.squadrons);
        }
        Unit::Artillery(unit) => {
            add(Counted::Batteries, unit.is_battery(catalogue).into());
            match unit.horse {
                true => add(Counted::HorseGuns, unit.models()),
                false => add(Counted::FootGuns, unit.models()),
            }
        }
        Unit::General(unit) => {
            let is_brilliant = unit.rating == Rating::Brilliant;
            let is_ally = unit.rank == Rank::AllyGeneral;
            add(Counted::Generals(unit.rank), 1);
            add(Counted::BrilliantGenerals, is_brilliant.into());
            add(Counted::Deputies(contingent), unit.second_in_command.into());
            if let Some(contingent) = contingent {
                add(Counted::AllyGenerals(contingent), is_ally.into());
            }
        }
        Unit::Special(_) => {}
    }
    if !catalogue.shares.is_empty() {
        let points = price(unit, catalogue).each;
        counts.push((Counted::Points, points));
        counts.extend(portions(unit).map(|portion| (Counted::PointsOf(portion), points)));
    }
    counts.retain(|&(_, amount)| amount > 0);
    counts
}

impl Roster {
    /// What one unit of this entry adds to each count.
    pub fn counts_of(&self, entry: &Entry) -> Vec<(Counted, i64)> {
        counts(
            &entry.unit,
            self.contingent(entry.formation),
            &self.catalogue,
        )
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tally(BTreeMap<Counted, i64>);

impl Tally {
    pub fn of(roster: &Roster) -> Tally {
        let mut tally = Tally::default();
        for entry in &roster.entries {
            tally.add(&roster.counts_of(entry), entry.count.into());
        }
        tally
    }

    pub fn add(&mut self, counts: &[(Counted, i64)], times: i64) {
        for &(count, amount) in counts {
            *self.0.entry(count).or_default() += amount * times;
        }
    }

    pub fn get(&self, count: Counted) -> i64 {
        self.0.get(&count).copied().unwrap_or(0)
    }

    /// Battalions, squads, squadrons and guns: a force's size as players speak of it.
    pub fn strengths(&self) -> [i64; 4] {
        let guns = self.get(Counted::FootGuns) + self.get(Counted::HorseGuns);
        [
            self.get(Counted::Battalions),
            self.get(Counted::Squads),
            self.get(Counted::Squadrons),
            guns,
        ]
    }

    pub fn present(&self) -> impl Iterator<Item = Counted> {
        self.0
            .iter()
            .filter(|(_, amount)| **amount > 0)
            .map(|(&count, _)| count)
    }
}

/// The sum of each count times its factor must not pass `most`.
#[derive(Clone, Debug, PartialEq)]
pub struct Limit {
    pub terms: Vec<(Counted, i64)>,
    pub most: i64,
}

impl Limit {
    /// At least one of these.
    pub fn any_of(counts: impl IntoIterator<Item = Counted>) -> Limit {
        Limit {
            terms: counts.into_iter().map(|count| (count, -1)).collect(),
            most: -1,
        }
    }

    /// Negative when the limit is passed.
    pub fn slack(&self, tally: &Tally) -> i64 {
        let terms = self.terms.iter();
        let sum: i64 = terms
            .map(|&(count, factor)| factor * tally.get(count))
            .sum();
        self.most - sum
    }
}
