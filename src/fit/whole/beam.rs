//! Beam search: part-made forces, taken down the plan together under one set of limits.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::bound::{self, Bound, PlannedLimit};
use super::plan::{Aim, Plan};
use crate::catalogue::Points;
use crate::fit::model::Model;

/// A force is compared with no more than this many others, to see whether one is as good.
const MOST_RIVALS: usize = 24;
const NOWHERE: usize = usize::MAX;

pub struct Beam<'a> {
    model: &'a Model,
    plan: &'a Plan,
    aim: Aim,
    totals: RangeInclusive<Points>,
    planned: Vec<PlannedLimit>,
    bound: Bound,
    /// What the steps from each one on can spend, and add to each limit.
    price_to_come: ToCome,
    adds_to_come: Vec<ToCome>,
}

struct ToCome {
    least: Vec<i64>,
    most: Vec<i64>,
}

impl ToCome {
    fn new(plan: &Plan, amount: impl Fn(usize) -> i64) -> ToCome {
        ToCome {
            least: plan.least_from_each(&amount),
            most: plan.most_from_each(&amount),
        }
    }
}

#[derive(Clone)]
struct PartMade {
    spent: Points,
    worth: Points,
    luck: i64,
    /// What is left under each limit.
    room: Vec<i64>,
    /// The end of a formation whose commander has been taken, and as yet none of its troops.
    needs_troops_before: usize,
    /// Its last step, in the trail.
    last_taken: usize,
    /// The most that it can come to be worth, in parts of a point.
    promise: i64,
}

impl PartMade {
    /// Whether any way on from `other` does at least as well from here. They have spent the same.
    fn is_as_good_as(&self, other: &PartMade) -> bool {
        let has_room = self
            .room
            .iter()
            .zip(&other.room)
            .all(|(own, other)| own >= other);
        self.worth >= other.worth
            && self.needs_troops_before >= other.needs_troops_before
            && has_room
    }

    /// How far it is from legal as it stands.
    fn debt(&self) -> i64 {
        self.room.iter().map(|room| (-room).max(0)).sum()
    }
}

pub struct Swept {
    /// How many of each entry the best force has, if any reached the floor.
    pub taken: Option<Vec<u32>>,
    /// The most that a force could be worth, of those dropped for want of width.
    pub dropped: Points,
    pub work: usize,
}

impl<'a> Beam<'a> {
    pub fn new(
        model: &'a Model,
        plan: &'a Plan,
        limits: &[usize],
        aim: Aim,
        totals: RangeInclusive<Points>,
    ) -> Beam<'a> {
        let plan_limit = |&limit: &usize| PlannedLimit {
            most: model.limits[limit],
            adds: plan
                .steps
                .iter()
                .map(|step| step.adds(model, limit))
                .collect(),
        };
        let planned: Vec<PlannedLimit> = limits.iter().map(plan_limit).collect();
        let adds_to_come = |limit: &PlannedLimit| ToCome::new(plan, |index| limit.adds[index]);
        Beam {
            model,
            plan,
            aim,
            bound: Bound::new(plan, &planned, aim, &totals),
            totals,
            price_to_come: ToCome::new(plan, |index| plan.steps[index].piece.points),
            adds_to_come: planned.iter().map(adds_to_come).collect(),
            planned,
        }
    }

    /// In the units of a sweep's work.
    pub fn work_to_set_up(&self) -> usize {
        200 + self.plan.steps.len() * (10 + self.planned.len()) + self.bound.cells() / 100
    }

    /// Takes at most `width` forces through each step, looking for one worth at least `floor`.
    pub fn sweep(&self, width: usize, floor: Points) -> Swept {
        let steps = &self.plan.steps;
        let mut waiting: Vec<Vec<PartMade>> = vec![Vec::new(); steps.len() + 1];
        // Each step that any force has taken, with the one that it took before.
        let mut trail: Vec<(usize, usize)> = Vec::new();
        let mut dropped = Points::MIN;
        let mut work = 0;
        waiting[0].extend(self.arrive(self.empty_force(), 0, floor));
        for (index, step) in steps.iter().enumerate() {
            let mut forces = without_beaten(std::mem::take(&mut waiting[index]));
            dropped = dropped.max(narrow(&mut forces, width));
            work += forces.len();
            for force in forces {
                let taken = step.may_take.then(|| self.take(&force, index, trail.len()));
                if let Some(taken) = taken.and_then(|taken| self.arrive(taken, index + 1, floor)) {
                    trail.push((index, force.last_taken));
                    waiting[index + 1].push(taken);
                }
                if step.may_leave {
                    let next = step.next_if_left;
                    waiting[next].extend(self.arrive(force, next, floor));
                }
            }
        }
        let finished = waiting[steps.len()].iter();
        let best = finished.max_by_key(|force| (force.worth, force.luck, Reverse(force.spent)));
        Swept {
            taken: best.map(|best| self.counts(best, &trail)),
            dropped,
            work,
        }
    }

    fn empty_force(&self) -> PartMade {
        PartMade {
            spent: 0,
            worth: 0,
            luck: 0,
            room: self.planned.iter().map(|limit| limit.most).collect(),
            needs_troops_before: NOWHERE,
            last_taken: NOWHERE,
            promise: 0,
        }
    }

    fn take(&self, force: &PartMade, index: usize, place_in_trail: usize) -> PartMade {
        let step = &self.plan.steps[index];
        let rooms = force.room.iter().zip(&self.planned);
        PartMade {
            spent: force.spent + step.piece.points,
            worth: force.worth + self.aim.worth_of_step(step),
            luck: force.luck + step.luck,
            room: rooms
                .map(|(room, limit)| room - limit.adds[index])
                .collect(),
            needs_troops_before: match (step.opens_formation, step.piece.has_troops) {
                (true, _) => step.next_if_left,
                (false, true) => NOWHERE,
                (false, false) => force.needs_troops_before,
            },
            last_taken: place_in_trail,
            promise: force.promise,
        }
    }

    /// The force as it comes to a step, unless it cannot end legal and worth `floor`.
    fn arrive(&self, mut force: PartMade, step: usize, floor: Points) -> Option<PartMade> {
        let least_total = (force.spent + self.price_to_come.least[step]).max(*self.totals.start());
        let most_total = (force.spent + self.price_to_come.most[step]).min(*self.totals.end());
        if least_total > most_total || force.needs_troops_before <= step {
            return None;
        }
        for (room, to_come) in force.room.iter_mut().zip(&self.adds_to_come) {
            if *room < to_come.least[step] {
                return None;
            }
            // Room that can never be used would only tell equal forces apart.
            *room = to_come.most[step].min(*room);
        }
        let by_points = match self.aim {
            Aim::LowestTotal => -least_total,
            Aim::MostTroops | Aim::MostKept | Aim::HighestTotal => {
                force.worth + most_total - force.spent
            }
        };
        let by_tolls = self
            .bound
            .most_worth_in_parts(step, force.spent, force.worth, &force.room);
        force.promise = by_tolls.min(bound::in_parts(by_points));
        (bound::in_points(force.promise) >= floor).then_some(force)
    }

    fn counts(&self, force: &PartMade, trail: &[(usize, usize)]) -> Vec<u32> {
        let mut counts = vec![0; self.model.items.len()];
        let mut place = force.last_taken;
        while let Some(&(step, before)) = trail.get(place) {
            for &(item, count) in &self.plan.steps[step].piece.units {
                counts[item] += count;
            }
            place = before;
        }
        counts
    }
}

/// Drops each force that another, which has spent the same, is as good as.
fn without_beaten(mut forces: Vec<PartMade>) -> Vec<PartMade> {
    forces.sort_by_cached_key(|force| {
        (
            force.spent,
            Reverse((force.worth, force.promise, force.luck)),
        )
    });
    let mut kept: Vec<PartMade> = Vec::with_capacity(forces.len());
    for force in forces {
        let rivals = kept.iter().rev().take(MOST_RIVALS);
        let mut rivals = rivals.take_while(|rival| rival.spent == force.spent);
        if !rivals.any(|rival| rival.is_as_good_as(&force)) {
            kept.push(force);
        }
    }
    kept
}

/// Keeps `width` forces, and gives the most that any of the others promised.
///
/// Half are kept for their promise. Those may all prove illegal, so the rest are kept for being
/// nearest to legal already.
fn narrow(forces: &mut Vec<PartMade>, width: usize) -> Points {
    if forces.len() <= width {
        return Points::MIN;
    }
    let merit = |force: &PartMade| Reverse((force.promise, force.luck, force.worth));
    forces.sort_by_cached_key(merit);
    forces[width / 2..].sort_by_cached_key(PartMade::debt);
    let dropped = forces
        .drain(width..)
        .map(|force| bound::in_points(force.promise));
    dropped.max().unwrap_or(Points::MIN)
}
