//! Two forces against their [`Ratio`]: whether the game is fair, and how to make one that is.
//! Then a side is [`split`] among its players.

pub mod adjust;
pub mod balance;
mod commands;
pub mod split;
pub mod stock;
mod target;
#[cfg(test)]
mod tests;

pub use crate::roster::{Ratio, Side};

use self::target::Target;
use crate::catalogue::Points;
use crate::verdict::Force;
use crate::verdict::repair::{Fix, Mender};

pub struct Game<'a> {
    pub forces: [&'a Force; 2],
    pub ratio: Ratio,
    /// What the stronger side could drop, if the game is unfair.
    pub fixes: Vec<Fix>,
}

impl<'a> Game<'a> {
    pub fn new(forces: [&'a Force; 2], ratio: Ratio) -> Game<'a> {
        Game {
            forces,
            ratio,
            fixes: Vec::from_iter(to_be_fair(forces, ratio)),
        }
    }

    pub fn totals(&self) -> [Points; 2] {
        self.forces.map(|force| force.priced.total)
    }

    pub fn is_fair(&self) -> bool {
        let [attacker, defender] = self.totals();
        self.ratio.is_fair(attacker, defender)
    }

    /// What this side must add, or drop if it is negative, for the ratio to be exact.
    pub fn to_exact(&self, side: Side) -> Points {
        let totals = self.totals();
        let target = Target::new(self.ratio, side, totals[side.other() as usize]);
        target.nearest_to_exact() - totals[side as usize]
    }

    /// "2.94:2", with the defender's part as it was agreed.
    pub fn actual(&self) -> String {
        let [attacker, defender] = self.totals().map(i128::from);
        if defender == 0 {
            return format!("{attacker}:0");
        }
        let part = self.ratio.parts[1];
        // Adding half the divisor rounds halves up.
        let hundredths = (2 * 100 * attacker * i128::from(part) + defender) / (2 * defender);
        format!("{}.{:02}:{part}", hundredths / 100, hundredths % 100)
    }

    /// How far from exact, in tenths of a per cent.
    pub fn miss(&self) -> i128 {
        self.ratio.miss(self.totals(), 1000)
    }
}

/// The smallest loss by the stronger side that makes an unfair game fair.
fn to_be_fair(forces: [&Force; 2], ratio: Ratio) -> Option<Fix> {
    let totals = forces.map(|force| force.priced.total);
    if ratio.is_fair(totals[0], totals[1]) {
        return None;
    }
    let side = ratio.stronger(totals);
    let force = forces[side as usize];
    let target = Target::new(ratio, side, totals[side.other() as usize]);
    let mender = Mender::new(&force.priced, &force.tally);
    let fix = mender.come_within(target.most_that_is_fair())?;
    target
        .is_fair(force.priced.total + fix.points)
        .then_some(fix)
}
