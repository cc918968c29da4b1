//! The best legal force of one collection, for any budget.

use std::cell::{Cell, OnceCell};

use super::breaks::broken_up;
use super::model::{self, Arms, Model};
use super::pick::Pick;
use super::polish::{Goal, Polisher};
use super::search::Best;
use super::sketch::Sketch;
use super::{bend, obstacle, search, sums};
use crate::base::diagnostic::{Code, Problem};
use crate::catalogue::Points;
use crate::error::Error;
use crate::guidelines::{disqualification, is_legal};
use crate::price::Priced;
use crate::roster::{Note, Roster};

/// A legal force, as how many of each entry it takes.
#[derive(Clone)]
pub struct Candidate {
    pub(super) taken: Vec<u32>,
    pub total: Points,
    /// The points of all but its generals.
    pub troops: Points,
    /// The points of what was in the game that is being amended.
    pub kept: Points,
}

impl From<Pick<'_>> for Candidate {
    fn from(pick: Pick) -> Candidate {
        Candidate {
            total: pick.total,
            troops: pick.troops(),
            kept: pick.kept(),
            taken: pick.taken,
        }
    }
}

/// What goes on the table, and what stays in the box.
pub struct Chosen {
    pub force: Roster,
    pub left_out: Priced,
    /// How many of each of the collection's entries go.
    pub taken: Vec<u32>,
    /// No legal force has a higher total. False only if the search ran out of work.
    pub is_proved: bool,
}

pub struct Chooser<'a> {
    pub(super) collection: &'a Priced,
    /// The limit that is written on the force, and that shares are of.
    pub(super) limit: Option<Points>,
    /// For each kind of `Arms`.
    models: [OnceCell<Model>; 2],
    /// Some search has stopped before it was sure of its answer.
    pub has_run_out: Cell<bool>,
}

impl<'a> Chooser<'a> {
    pub fn new(collection: &'a Priced, limit: Option<Points>) -> Result<Chooser<'a>, Error> {
        if let Some(problem) = obstacle::kept_fault(collection) {
            return Err(refuse(collection, problem));
        }
        Ok(Chooser {
            collection,
            limit,
            models: Default::default(),
            has_run_out: Cell::new(false),
        })
    }

    pub(super) fn model(&self, arms: Arms) -> &Model {
        self.models[arms as usize]
            .get_or_init(|| model::of_collection(self.collection, self.limit, arms))
    }

    /// The best force within the budget: with every arm, if there is such a force.
    pub fn best(&self, budget: Points, seed: Option<u64>) -> Result<Candidate, Error> {
        let best_with = |arms| self.best_of(self.model(arms), budget, seed);
        if let Some(candidate) = best_with(Arms::Every).or_else(|| best_with(Arms::Any)) {
            return Ok(candidate);
        }
        let model = self.model(Arms::Any);
        let is_proved = !self.has_run_out.get();
        let problem = obstacle::obstacle(self.collection, self.limit, model, budget, is_proved);
        Err(refuse(self.collection, problem))
    }

    /// The best force within the budget, if there is one.
    pub fn at_most(&self, budget: Points, arms: Arms) -> Option<Candidate> {
        self.best_of(self.model(arms), budget, None)
    }

    /// The cheapest force from `least` to `most` points.
    pub fn at_least(&self, least: Points, most: Points, arms: Arms) -> Option<Candidate> {
        let model = self.model(arms);
        let exact = self.found(search::lowest(model, least, most))?;
        Some(self.reshaped(exact, None).into())
    }

    /// The whole collection, if that is legal.
    pub fn everything(&self) -> Option<Candidate> {
        let entries = &self.collection.roster.entries;
        self.if_legal(entries.iter().map(|entry| entry.count).collect())
    }

    pub(super) fn if_legal(&self, taken: Vec<u32>) -> Option<Candidate> {
        let model = self.model(Arms::Any);
        let mut counts = model.items.iter().zip(&taken);
        let is_allowed = counts.all(|(item, count)| (item.least..=item.most).contains(count));
        let pick = Pick::new(model, taken);
        (is_allowed && pick.excess == 0).then(|| pick.into())
    }

    pub(super) fn found<'m>(&self, best: Best<'m>) -> Option<Pick<'m>> {
        if !best.is_proved {
            self.has_run_out.set(true);
        }
        best.pick
    }

    fn best_of(&self, model: &Model, budget: Points, seed: Option<u64>) -> Option<Candidate> {
        let ceiling = sums::ceiling(model, budget)?;
        let mut pick = match self.shape(model, ceiling, None, None) {
            Some(pick) => pick,
            None => self.reshaped(self.found(search::highest(model, ceiling))?, None),
        };
        if seed.is_some() {
            pick = self.reshaped(pick, seed);
        }
        Some(pick.into())
    }

    /// A force of the same total in better shape, or else the same force.
    fn reshaped<'m>(&self, known: Pick<'m>, seed: Option<u64>) -> Pick<'m> {
        let shaped = self.shape(known.model, known.total, Some(&known), seed);
        shaped.unwrap_or(known)
    }

    /// A legal force of exactly this total, near the collection's mix. `known` is one, of any mix.
    /// With a seed, the force is another than that.
    fn shape<'m>(
        &self,
        model: &'m Model,
        total: Points,
        known: Option<&Pick<'m>>,
        seed: Option<u64>,
    ) -> Option<Pick<'m>> {
        let mut random = fastrand::Rng::with_seed(seed.map_or(0, |seed| seed.wrapping_add(1)));
        let sketch = Sketch::new(model, self.collection, total, &mut random);
        let first = Pick::new(model, sketch.wanted.clone());
        // A seed asks for variety, which a tight mix would leave no room for.
        let slack = total * if seed.is_some() { 3 } else { 1 } / 200;
        let goal = Goal {
            total,
            targets: Some(sketch.targets),
            slack,
            order: &sketch.order,
        };
        let polisher = Polisher::new(model, goal);
        let polished = |mut pick: Pick<'m>| polisher.polish(&mut pick).then_some(pick);
        let sketched = bend::made_legal(&sketch, known.unwrap_or(&first)).and_then(polished);
        let will_do = |pick: &Pick| seed.is_some() || polisher.score(pick).mix == 0;
        let needs_fallback = !sketched.as_ref().is_some_and(will_do);
        let fallback = known.filter(|_| needs_fallback).cloned().and_then(polished);
        let mut best = sketched
            .into_iter()
            .chain(fallback)
            .min_by_key(|pick| polisher.score(pick))?;
        if seed.is_some() && known.is_some_and(|known| known.taken == best.taken) {
            polisher.vary(&mut best, &mut random);
        }
        Some(best)
    }

    pub fn chosen(&self, candidate: &Candidate) -> Result<Chosen, Error> {
        let roster = &self.collection.roster;
        let taken = &candidate.taken;
        let mut force = roster.with_counts(|index| taken[index]);
        force.header.limit = self.limit;
        force.notes.extend(broken_up(roster, taken));
        let left_out = roster.with_counts(|index| roster.entries[index].count - taken[index]);
        let left_out = Priced::new(left_out);
        for (index, entry) in roster.entries.iter().enumerate() {
            if let Some((_, fault)) = disqualification(self.collection, index) {
                let name = entry.called(&roster.catalogue);
                let message = format!("{name} could not be chosen: {fault}");
                force.notes.push(Note::new(entry.line, message));
            }
        }
        // The solver works in floats, so the last word is the ordinary check's.
        let priced = Priced::new(force);
        if !is_legal(&priced) {
            let problem =
                Code::NoSolution.nowhere("the force that was found did not pass its check");
            return Err(refuse(self.collection, problem));
        }
        Ok(Chosen {
            force: priced.roster,
            left_out,
            taken: taken.clone(),
            is_proved: !self.has_run_out.get(),
        })
    }
}

pub(super) fn refuse(collection: &Priced, problem: Problem) -> Error {
    Error::in_file(problem, collection.roster.file.as_deref())
}
