//! Choosing a force of whole formations, or one that keeps the most of an earlier force.
//!
//! The collection becomes a [`plan`] of steps, each taken or left. A [`beam`] of part-made forces
//! goes down the plan, and drops those that their [`bound`] shows cannot win.

mod beam;
mod bound;
mod cinc;
mod needed;
mod plan;

use std::cell::{Cell, OnceCell};
use std::ops::RangeInclusive;

pub use plan::{Aim, Purpose};

use self::beam::Beam;
use self::plan::Plan;
use super::branches::Branches;
use super::chooser::{Candidate, Chooser, refuse};
use super::model::{self, Arms, Model};
use super::obstacle::refusal;
use super::pick::Pick;
use super::search::Best;
use crate::base::english::counted;
use crate::catalogue::Points;
use crate::error::Error;

/// A narrow beam finds a good force, which lets a wider one drop most of the others.
const WIDTHS: [usize; 4] = [16, 128, 1024, 8192];
/// Work is counted in part-made forces. Past this much, a search stops widening its beams.
const WORK_TO_WIDEN: usize = 250_000;
/// Past this much, all the searches of one collection stop.
const MOST_WORK: usize = 20_000_000;

pub struct WholeChooser<'a> {
    chooser: &'a Chooser<'a>,
    purpose: Purpose,
    /// For each kind of `Arms`.
    plans: [OnceCell<(Model, Option<Plan>)>; 2],
    work: Cell<usize>,
}

impl<'a> WholeChooser<'a> {
    pub fn new(chooser: &'a Chooser<'a>, purpose: Purpose) -> WholeChooser<'a> {
        WholeChooser {
            chooser,
            purpose,
            plans: Default::default(),
            work: Cell::new(0),
        }
    }

    /// The force with the most troops within the budget: with every arm, if there is such a force.
    pub fn best(&self, budget: Points) -> Result<Candidate, Error> {
        let best_with = |arms| self.find(Aim::MostTroops, 0..=budget, arms);
        match best_with(Arms::Every).or_else(|| best_with(Arms::Any)) {
            Some(candidate) => Ok(candidate),
            None => Err(self.obstacle(budget)),
        }
    }

    /// The best legal force whose total is among `totals`.
    pub fn find(&self, aim: Aim, totals: RangeInclusive<Points>, arms: Arms) -> Option<Candidate> {
        let (model, plan) = self.plans[arms as usize].get_or_init(|| self.plan(arms));
        let totals = *totals.start()..=self.chooser.collection.total.min(*totals.end());
        if totals.is_empty() {
            return None;
        }
        let best = self.search(model, plan.as_ref()?, aim, totals);
        self.chooser.found(best).map(Candidate::from)
    }

    fn plan(&self, arms: Arms) -> (Model, Option<Plan>) {
        let collection = self.chooser.collection;
        let mut model = model::of_collection(collection, self.chooser.limit, arms);
        let roster = &collection.roster;
        let mut unwanted = plan::loose_generals(roster);
        if let Purpose::Amending {
            was_fielded,
            is_whole,
        } = &self.purpose
        {
            for (item, &was_fielded) in model.items.iter_mut().zip(was_fielded) {
                item.was_fielded = was_fielded;
            }
            // A general who is in the game may stay, unless all his troops have gone.
            let makeups = roster.makeups();
            let is_idle = |index: usize| {
                let formation = roster.entries[index].formation;
                formation.is_some_and(|own| !makeups[own].has_troops())
            };
            unwanted.retain(|&index| *is_whole && (!was_fielded[index] || is_idle(index)));
        }
        model.take_only_if_needed(&unwanted);
        let plan = Plan::new(collection, &model, &self.purpose);
        (model, plan)
    }

    fn search<'m>(
        &self,
        model: &'m Model,
        plan: &Plan,
        aim: Aim,
        totals: RangeInclusive<Points>,
    ) -> Best<'m> {
        let widens_until = self.work.get() + WORK_TO_WIDEN;
        let mut best = None;
        // A force must be worth this much to be the best so far.
        let mut floor = aim.least_worth(*totals.end());
        // No force that was passed over unseen is worth more than this.
        let mut unseen = Points::MIN;
        let mut branches = Branches::new(model);
        'branches: while let Some(limits) = branches.pop() {
            if self.work.get() > MOST_WORK {
                unseen = Points::MAX;
                break;
            }
            let beam = Beam::new(model, plan, &limits, aim, totals.clone());
            self.work.update(|work| work + beam.work_to_set_up());
            let mut dropped = Points::MAX;
            for width in WIDTHS {
                let is_narrowest = width == WIDTHS[0];
                let most_work = self.work.get() + width * plan.steps.len();
                if dropped < floor || !is_narrowest && most_work > widens_until {
                    break;
                }
                let swept = beam.sweep(width, floor);
                self.work.update(|work| work + swept.work);
                dropped = swept.dropped;
                match swept.taken.map(|taken| Pick::new(model, taken)) {
                    Some(pick) if pick.excess > 0 => {
                        branches.split(&pick, limits);
                        continue 'branches;
                    }
                    Some(pick) => {
                        floor = aim.worth_of_force(&pick) + 1;
                        best = Some(pick);
                    }
                    None => {}
                }
            }
            unseen = unseen.max(dropped);
        }
        Best {
            pick: best,
            is_proved: unseen < floor,
        }
    }

    /// Why there is no force within the budget.
    fn obstacle(&self, budget: Points) -> Error {
        let is_proved = !self.chooser.has_run_out.get();
        let cheapest = self.find(Aim::LowestTotal, 0..=Points::MAX, Arms::Any);
        if let Some(cheapest) = cheapest.filter(|_| is_proved) {
            let points = counted(cheapest.total, "point");
            let message = format!(
                "the cheapest legal force of whole formations costs {points}, and there are only {budget}"
            );
            let help = format!("allow at least {points}, or let formations be broken up");
            return refuse(self.chooser.collection, refusal(message, help));
        }
        // Whatever stands in the way of any force at all is the better reason.
        if let Err(error) = self.chooser.best(budget, None) {
            return error;
        }
        let message = match is_proved {
            true => "no force of whole formations is legal",
            false => "no legal force of whole formations was found, though there may be one",
        };
        let help = "let formations be broken up, or check the collection for faults";
        refuse(self.chooser.collection, refusal(message, help))
    }
}
