//! Two forces against their ratio.

use crate::catalogue::Points;
use crate::compare::{Ratio, Side};
use crate::force::Force;
use crate::repair::{Fix, to_be_fair};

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
            fixes: to_be_fair(forces.map(|force| (&force.priced, &force.tally)), ratio)
                .into_iter()
                .collect(),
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
        self.ratio.exact(side, totals[side.other() as usize]) - totals[side as usize]
    }

    /// "2.94:2", with the defender's part as it was agreed.
    pub fn actual(&self) -> String {
        let ([attacker, defender], part) = (self.totals().map(i128::from), self.ratio.parts[1]);
        match (attacker * i128::from(part) * 200 + defender).checked_div(2 * defender) {
            Some(hundredths) => format!("{}.{:02}:{part}", hundredths / 100, hundredths % 100),
            None => format!("{attacker}:0"),
        }
    }

    /// How far from exact, in tenths of a per cent. Rounded up, so that it never hides a miss.
    pub fn miss(&self) -> i128 {
        let [x, y] = self.ratio.weights(self.totals());
        ((x - y).abs() * 1000 + x.max(y) - 1)
            .checked_div(x.max(y))
            .unwrap_or(0)
    }
}
