//! A collection as a row of steps, each of which is taken whole or left.

use crate::catalogue::{Arm, Points};
use crate::fit::model::Model;
use crate::fit::pick::Pick;
use crate::price::{Piece, Priced};
use crate::roster::{Makeup, Roster, Step};

pub struct PlanStep {
    pub piece: Piece,
    pub may_take: bool,
    pub may_leave: bool,
    /// The step that follows if it is left. A higher formation's step is its commander, and leaving
    /// him leaves all its parts.
    pub next_if_left: usize,
    pub opens_formation: bool,
    /// Settles ties, if a seed was given.
    pub luck: i64,
}

pub struct Plan {
    pub steps: Vec<PlanStep>,
}

/// What a search makes as high as it can.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    MostTroops,
    HighestTotal,
    LowestTotal,
}

impl Aim {
    pub(super) fn worth(self, total: Points, troops: Points) -> Points {
        match self {
            Aim::MostTroops => troops,
            Aim::HighestTotal => total,
            Aim::LowestTotal => -total,
        }
    }

    pub(super) fn worth_of_step(self, step: &PlanStep) -> Points {
        self.worth(step.piece.points, step.piece.troops)
    }

    pub(super) fn worth_of_force(self, pick: &Pick) -> Points {
        self.worth(pick.total, pick.total - pick.arms[Arm::Staff as usize])
    }
}

/// The formation that an entry goes with, unless it goes by itself.
fn formation_taken_with(roster: &Roster, makeups: &[Makeup], index: usize) -> Option<usize> {
    let formation = roster.entries[index].formation;
    formation.filter(|&formation| match makeups[formation] {
        Makeup::Single => true,
        Makeup::InParts => roster.formations[formation].commander == Some(index),
        Makeup::NoTroops => false,
    })
}

/// The generals who lead no formation, and are not kept.
pub fn loose_generals(roster: &Roster) -> Vec<usize> {
    let makeups = roster.makeups();
    let is_loose = |&index: &usize| {
        let entry = &roster.entries[index];
        !entry.is_troops() && !entry.keep && formation_taken_with(roster, &makeups, index).is_none()
    };
    (0..roster.entries.len()).filter(is_loose).collect()
}

impl Plan {
    /// `None` if something that must go cannot.
    pub fn new(collection: &Priced, model: &Model, seed: Option<u64>) -> Option<Plan> {
        let roster = &collection.roster;
        let makeups = roster.makeups();
        let mut plan = Plan { steps: Vec::new() };
        let mut step_of = vec![0; makeups.len()];
        for (_, step) in roster.outline() {
            match step {
                Step::Open(formation) if makeups[formation] != Makeup::NoTroops => {
                    step_of[formation] = plan.add_step();
                }
                Step::Entry(index) => match formation_taken_with(roster, &makeups, index) {
                    Some(formation) => {
                        plan.steps[step_of[formation]].add_entry(collection, model, index)
                    }
                    None => plan.add_singly(collection, model, index),
                },
                Step::Close(formation) if makeups[formation] == Makeup::InParts => {
                    plan.close(step_of[formation]);
                }
                Step::Open(_) | Step::Close(_) => {}
            }
        }
        if let Some(mut random) = seed.map(fastrand::Rng::with_seed) {
            for step in &mut plan.steps {
                step.luck = random.i64(-1000..=1000);
            }
        }
        let is_possible = |step: &PlanStep| step.may_take || step.may_leave;
        plan.steps.iter().all(is_possible).then_some(plan)
    }

    fn add_step(&mut self) -> usize {
        let index = self.steps.len();
        self.steps.push(PlanStep {
            piece: Piece::default(),
            may_take: true,
            may_leave: true,
            next_if_left: index + 1,
            opens_formation: false,
            luck: 0,
        });
        index
    }

    fn add_singly(&mut self, collection: &Priced, model: &Model, index: usize) {
        let item = &model.items[index];
        if item.least > 0 {
            let step = self.add_step();
            self.steps[step].piece.add(collection, index, item.least);
            self.steps[step].may_leave = false;
        }
        // Batches of 1, 2, 4 and so on can make up any count.
        let mut left = item.most - item.least;
        let mut batch = 1;
        while left > 0 {
            let count = left.min(batch);
            let step = self.add_step();
            self.steps[step].piece.add(collection, index, count);
            left -= count;
            batch *= 2;
        }
    }

    /// The steps since `opening` are the parts of its formation.
    fn close(&mut self, opening: usize) {
        let may_leave = self.steps[opening..].iter().all(|step| step.may_leave);
        let end = self.steps.len();
        let step = &mut self.steps[opening];
        step.opens_formation = true;
        step.next_if_left = end;
        step.may_leave = may_leave;
    }

    /// For each step, and then for the end: the most that it and those after it can add up to.
    pub fn most_from_each(&self, amount: impl Fn(usize) -> i64) -> Vec<i64> {
        let mut most = vec![0; self.steps.len() + 1];
        for (index, step) in self.steps.iter().enumerate().rev() {
            let taken = step.may_take.then(|| amount(index) + most[index + 1]);
            let left = step.may_leave.then(|| most[step.next_if_left]);
            most[index] = taken.max(left).unwrap_or(0);
        }
        most
    }

    pub fn least_from_each(&self, amount: impl Fn(usize) -> i64) -> Vec<i64> {
        let negated = self.most_from_each(|index| -amount(index));
        negated.into_iter().map(|most| -most).collect()
    }
}

impl PlanStep {
    fn add_entry(&mut self, collection: &Priced, model: &Model, index: usize) {
        let item = &model.items[index];
        let count = collection.roster.entries[index].count;
        self.piece.add(collection, index, count);
        self.may_take &= item.most == count;
        self.may_leave &= item.least == 0;
    }

    /// What taking it adds to one of the model's limits.
    pub fn adds(&self, model: &Model, limit: usize) -> i64 {
        let of_entry =
            |&(item, count): &(usize, u32)| model.items[item].factor(limit) * i64::from(count);
        self.piece.units.iter().map(of_entry).sum()
    }
}
