//! What the guidelines count, and what each unit adds to it.

use std::collections::BTreeMap;

use crate::base::keyword::Keyword;
use crate::catalogue::{Arm, Catalogue, Rank, Rating};
use crate::roster::{Entry, Roster, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Count {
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
}

impl Count {
    /// The counts that reports show, with their JSON keys.
    pub const REPORTED: [(&str, Count); 8] = [
        ("battalions", Count::Battalions),
        ("line_battalions", Count::LineBattalions),
        ("squads", Count::Squads),
        ("regiments", Count::Regiments),
        ("squadrons", Count::Squadrons),
        ("batteries", Count::Batteries),
        ("foot_guns", Count::FootGuns),
        ("horse_guns", Count::HorseGuns),
    ];

    /// One of the things counted.
    pub fn noun(self) -> &'static str {
        match self {
            Count::Battalions => "battalion",
            Count::LineBattalions => "line battalion",
            Count::DispersedLights => "dispersed light battalion",
            Count::Squads => "squad",
            Count::Regiments => "cavalry regiment",
            Count::Squadrons => "squadron",
            Count::Batteries => "battery",
            Count::FootGuns => "foot gun",
            Count::HorseGuns => "horse gun",
            Count::Generals(rank) => rank.name(),
            Count::AllyGenerals(_) => Rank::AllyGeneral.name(),
            Count::BrilliantGenerals => "Brilliant general",
            Count::Deputies(_) => "2ic",
            Count::Units(_) | Count::OwnTroops | Count::Members(_) => "unit",
        }
    }
}

/// What one unit adds to each count.
pub fn counts(unit: &Unit, contingent: Option<usize>, catalogue: &Catalogue) -> Vec<(Count, i64)> {
    let mut counts = Vec::with_capacity(5);
    let mut add = |count: Count, amount: u32| counts.push((count, i64::from(amount)));
    add(Count::Units(unit.arm()), 1);
    match contingent {
        Some(contingent) => add(Count::Members(contingent), 1),
        None => add(Count::OwnTroops, unit.arm().is_fighting().into()),
    }
    match unit {
        Unit::Battalion(unit) => {
            add(Count::Battalions, 1);
            add(Count::LineBattalions, unit.light.is_none().into());
            add(Count::DispersedLights, unit.dispersed.into());
        }
        Unit::Squad(_) => add(Count::Squads, 1),
        Unit::Cavalry(unit) => {
            let is_regiment = catalogue.cavalry.is_regiment(unit.figures);
            add(Count::Regiments, is_regiment.into());
            add(Count::Squadrons, unit.squadrons);
        }
        Unit::Artillery(unit) => {
            add(Count::Batteries, unit.is_battery(catalogue).into());
            match unit.horse {
                true => add(Count::HorseGuns, unit.models()),
                false => add(Count::FootGuns, unit.models()),
            }
        }
        Unit::General(unit) => {
            let is_brilliant = unit.rating == Rating::Brilliant;
            let is_ally = unit.rank == Rank::AllyGeneral;
            add(Count::Generals(unit.rank), 1);
            add(Count::BrilliantGenerals, is_brilliant.into());
            add(Count::Deputies(contingent), unit.second_in_command.into());
            if let Some(contingent) = contingent {
                add(Count::AllyGenerals(contingent), is_ally.into());
            }
        }
        Unit::Special(_) => {}
    }
    counts.retain(|&(_, amount)| amount > 0);
    counts
}

impl Roster {
    /// What one unit of this entry adds to each count.
    pub fn counts_of(&self, entry: &Entry) -> Vec<(Count, i64)> {
        counts(
            &entry.unit,
            self.contingent(entry.formation),
            &self.catalogue,
        )
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tally(BTreeMap<Count, i64>);

impl Tally {
    pub fn of(roster: &Roster) -> Tally {
        let mut tally = Tally::default();
        for entry in &roster.entries {
            tally.add(&roster.counts_of(entry), entry.count.into());
        }
        tally
    }

    pub fn add(&mut self, counts: &[(Count, i64)], times: i64) {
        for &(count, amount) in counts {
            *self.0.entry(count).or_default() += amount * times;
        }
    }

    pub fn get(&self, count: Count) -> i64 {
        self.0.get(&count).copied().unwrap_or(0)
    }

    /// Battalions, squads, squadrons and guns: a force's size as players speak of it.
    pub fn strengths(&self) -> [i64; 4] {
        let guns = self.get(Count::FootGuns) + self.get(Count::HorseGuns);
        [
            self.get(Count::Battalions),
            self.get(Count::Squads),
            self.get(Count::Squadrons),
            guns,
        ]
    }

    pub fn present(&self) -> impl Iterator<Item = Count> {
        self.0
            .iter()
            .filter(|(_, amount)| **amount > 0)
            .map(|(&count, _)| count)
    }
}
