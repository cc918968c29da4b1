//! A roster's prices, each with its working.

mod groups;
mod purchases;
mod size;
mod unit;

pub use groups::{Group, Size};
pub use purchases::what_is_bought;
pub use unit::{Price, Working, price, working};

use crate::catalogue::{Arm, Points};
use crate::roster::{Entry, Roster};

#[derive(Clone, Debug)]
pub struct Priced {
    pub roster: Roster,
    /// One for each entry.
    pub prices: Vec<Price>,
    pub total: Points,
}

impl Priced {
    pub fn new(roster: Roster) -> Priced {
        let prices = roster
            .entries
            .iter()
            .map(|entry| price(&entry.unit, &roster.catalogue))
            .collect();
        let mut priced = Priced {
            roster,
            prices,
            total: 0,
        };
        priced.total = priced.entries().map(|(_, points)| points).sum();
        priced
    }

    /// The points for all the units of one entry.
    pub fn points(&self, index: usize) -> Points {
        self.prices[index].each * Points::from(self.roster.entries[index].count)
    }

    pub fn working(&self, index: usize) -> Working {
        working(&self.roster.entries[index].unit, &self.roster.catalogue)
    }

    fn entries(&self) -> impl Iterator<Item = (&Entry, Points)> {
        self.roster
            .entries
            .iter()
            .enumerate()
            .map(|(index, entry)| (entry, self.points(index)))
    }

    pub fn arm(&self, arm: Arm) -> Points {
        self.entries()
            .filter(|(entry, _)| entry.unit.arm() == arm)
            .map(|(_, points)| points)
            .sum()
    }

    /// The points of each formation, with those inside it.
    pub fn subtotals(&self) -> Vec<Points> {
        let mut subtotals = vec![0; self.roster.formations.len()];
        for (entry, points) in self.entries() {
            for formation in self.roster.chain(entry.formation) {
                subtotals[formation] += points;
            }
        }
        subtotals
    }
}

/// Some units of a force that are taken, or given to a player, together.
#[derive(Default)]
pub struct Piece {
    /// Entries, each with how many of its units.
    pub units: Vec<(usize, u32)>,
    pub points: Points,
    /// The part of its points that is not for generals.
    pub troops: Points,
    pub has_troops: bool,
}

impl Piece {
    pub fn add(&mut self, force: &Priced, index: usize, count: u32) {
        let points = force.prices[index].each * Points::from(count);
        self.units.push((index, count));
        self.points += points;
        if force.roster.entries[index].is_troops() {
            self.troops += points;
            self.has_troops = true;
        }
    }
}

/// `numerator / denominator` to the nearest whole number, halves up.
pub fn rounded(numerator: i64, denominator: i64) -> i64 {
    (2 * numerator + denominator).div_euclid(2 * denominator)
}
