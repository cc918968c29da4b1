//! A collection as a row of steps, each of which is taken whole or left.

use crate::catalogue::Points;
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
    /// The part of its points that was in the game that is being amended.
    pub kept: Points,
    /// Settles ties.
    pub luck: i64,
}

pub struct Plan {
    pub steps: Vec<PlanStep>,
}

/// What a search makes as high as it can.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    MostTroops,
    MostKept,
    HighestTotal,
    LowestTotal,
}

impl Aim {
    fn worth(self, total: Points, troops: Points, kept: Points) -> Points {
        match self {
            Aim::MostTroops => troops,
            Aim::MostKept => kept,
            Aim::HighestTotal => total,
            Aim::LowestTotal => -total,
        }
    }

    /// No force within this total is worth less.
    pub(super) fn least_worth(self, total: Points) -> Points {
        self.worth(total, 0, 0).min(0)
    }

    pub(super) fn worth_of_step(self, step: &PlanStep) -> Points {
        self.worth(step.piece.points, step.piece.troops, step.kept)
    }

    pub(super) fn worth_of_force(self, pick: &Pick) -> Points {
        self.worth(pick.total, pick.troops(), pick.kept())
    }
}

/// What a force is chosen for.
pub enum Purpose {
    /// A seed chooses among forces that are equally good.
    NewForce { seed: Option<u64> },
    /// It says of each entry whether the game has it. Formations need not go whole.
    Amending {
        was_fielded: Vec<bool>,
        is_whole: bool,
    },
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
    pub fn new(collection: &Priced, model: &Model, purpose: &Purpose) -> Option<Plan> {
        let roster = &collection.roster;
        let mut makeups = roster.makeups();
        // The entries of a formation that has no troops go singly.
        if matches!(
            purpose,
            Purpose::Amending {
                is_whole: false,
                ..
            }
        ) {
            makeups.fill(Makeup::NoTroops);
        }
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
        plan.settle_ties(model, purpose);
        let is_possible = |step: &PlanStep| step.may_take || step.may_leave;
        plan.steps.iter().all(is_possible).then_some(plan)
    }

    fn settle_ties(&mut self, model: &Model, purpose: &Purpose) {
        match *purpose {
            Purpose::NewForce { seed: None } => {}
            Purpose::NewForce { seed: Some(seed) } => {
                let mut random = fastrand::Rng::with_seed(seed);
                for step in &mut self.steps {
                    step.luck = random.i64(-1000..=1000);
                }
            }
            Purpose::Amending { .. } => {
                for step in &mut self.steps {
                    let units = step.piece.units.iter();
                    let units = units.map(|&(item, count)| (&model.items[item], count));
                    let kept = units.filter(|(item, _)| item.was_fielded);
                    step.kept = kept
                        .map(|(item, count)| item.price * Points::from(count))
                        .sum();
                    // The less that is new, the better.
                    step.luck = step.kept - step.piece.points;
                }
            }
        }
    }

    fn add_step(&mut self) -> usize {
        let index = self.steps.len();
        self.steps.push(PlanStep {
            piece: Piece::default(),
            may_take: true,
            may_leave: true,
            next_if_left: index + 1,
            opens_formation: false,
            kept: 0,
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
