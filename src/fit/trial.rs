//! The highest total of a small programme, found by trying counts in whole numbers.
//!
//! Most repairs need only a few dozen tries, which take less time than setting up the solver.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::model::Model;
use super::solver::{Lot, Solved};
use crate::catalogue::Points;

/// Past either of these, the solver is the quicker way.
const MOST_LOTS: usize = 32;
const MOST_TRIES: u32 = 3_000;

/// A lot, and the best that the lots after it could do.
struct Step<'a> {
    /// Its place among the lots.
    place: usize,
    lot: &'a Lot,
    price: Points,
    /// What one unit adds to each limit.
    adds: Vec<i64>,
    later: Reach,
}

/// What some lots could add, at the least and at the most.
#[derive(Clone)]
struct Reach {
    least_points: Points,
    most_points: Points,
    /// For each limit.
    least_adds: Vec<i64>,
}

impl Reach {
    fn include(&mut self, step: &Step) {
        self.least_points += step.price * step.lot.least;
        self.most_points += step.price * step.lot.most;
        for (least, adds) in self.least_adds.iter_mut().zip(&step.adds) {
            *least += (adds * step.lot.least).min(adds * step.lot.most);
        }
    }
}

struct Trial {
    /// The totals that would beat the best so far.
    window: RangeInclusive<Points>,
    /// What is left of each limit, after the counts so far.
    room: Vec<i64>,
    counts: Vec<i64>,
    best: Option<Vec<i64>>,
    tries_left: u32,
}

/// `None` if the programme is too big for this.
pub fn highest(
    model: &Model,
    lots: &[Lot],
    limits: &[usize],
    window: &RangeInclusive<Points>,
) -> Option<Solved> {
    if lots.is_empty() || lots.len() > MOST_LOTS {
        return None;
    }
    let mut trial = Trial {
        window: window.clone(),
        room: limits.iter().map(|&limit| model.limits[limit]).collect(),
        counts: vec![0; lots.len()],
        best: None,
        tries_left: MOST_TRIES,
    };
    trial.try_counts(&steps(model, lots, limits), 0)?;
    Some(Solved {
        counts: trial.best,
        is_proved: true,
        nodes: 1,
    })
}

/// Lots that strain a limit go first, the dearest first, since the rest can then all be taken.
fn steps<'a>(model: &Model, lots: &'a [Lot], limits: &[usize]) -> Vec<Step<'a>> {
    let mut later = Reach {
        least_points: 0,
        most_points: 0,
        least_adds: vec![0; limits.len()],
    };
    let mut steps = Vec::with_capacity(lots.len());
    for (place, lot) in lots.iter().enumerate() {
        let item = &model.items[lot.item];
        steps.push(Step {
            place,
            lot,
            price: item.price,
            adds: limits.iter().map(|&limit| item.factor(limit)).collect(),
            later: later.clone(),
        });
    }
    let strains = |step: &Step| step.adds.iter().any(|&adds| adds > 0);
    steps.sort_by_key(|step| Reverse((strains(step), step.price)));
    for step in steps.iter_mut().rev() {
        step.later.clone_from(&later);
        later.include(step);
    }
    steps
}

impl Trial {
    /// Tries each count of the first lot, from the highest. `None` if the tries run out.
    fn try_counts(&mut self, steps: &[Step], total: Points) -> Option<()> {
        let Some((step, rest)) = steps.split_first() else {
            self.window = total + 1..=*self.window.end();
            self.best = Some(self.counts.clone());
            return Some(());
        };
        for count in (step.lot.least..=step.lot.most).rev() {
            let total = total + step.price * count;
            if self.window.is_empty() || total + step.later.most_points < *self.window.start() {
                break;
            }
            self.tries_left = self.tries_left.checked_sub(1)?;
            self.take(step, count);
            if self.could_end_well(total, &step.later) {
                self.counts[step.place] = count;
                self.try_counts(rest, total)?;
            }
            self.take(step, -count);
        }
        Some(())
    }

    fn take(&mut self, step: &Step, count: i64) {
        for (room, adds) in self.room.iter_mut().zip(&step.adds) {
            *room -= adds * count;
        }
    }

    fn could_end_well(&self, total: Points, later: &Reach) -> bool {
        let mut limits = self.room.iter().zip(&later.least_adds);
        total + later.least_points <= *self.window.end() && limits.all(|(room, adds)| adds <= room)
    }
}
