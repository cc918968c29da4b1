//! The best legal force of one collection, for any budget.

use std::cell::OnceCell;

use super::choice::Choice;
use super::model::Model;
use super::polish::{Aim, Polisher};
use super::sketch::Sketch;
use super::{Chosen, obstacle, search, sums};
use crate::base::diagnostic::{Code, Problem};
use crate::catalogue::{Arm, Points};
use crate::error::Error;
use crate::guidelines::{self, Count, Limit, Tally, binding, disqualification};
use crate::price::Priced;
use crate::roster::Note;

/// Which arms a force must have.
#[derive(Clone, Copy, PartialEq)]
pub enum Arms {
    /// Every arm that the collection has, if any legal force has them all.
    Every,
    Any,
}

/// How many of each entry.
pub struct Picked {
    taken: Vec<u32>,
    pub total: Points,
    is_proved: bool,
}

pub struct Chooser<'a> {
    collection: &'a Priced,
    /// Forces with every arm that the collection has.
    every_arm: Model,
    any_arms: OnceCell<Model>,
}

pub(super) fn model(collection: &Priced, wanted: Arms) -> Model {
    let roster = &collection.roster;
    let tally = Tally::of(roster);
    let arms = Arm::FIGHTING.map(Count::Units);
    let mut required = vec![Limit::any_of(arms)];
    required.extend(
        arms.into_iter()
            .filter(|&arm| wanted == Arms::Every && tally.get(arm) > 0)
            .map(|arm| Limit::any_of([arm])),
    );
    let bounds = |index: usize| match &roster.entries[index] {
        _ if disqualification(collection, index).is_some() => (0, 0),
        entry => (if entry.keep { entry.count } else { 0 }, entry.count),
    };
    let mut model = Model::new(collection, &binding(roster, &tally), &required, bounds);
    model.keep_generals_with_troops(collection);
    model
}

impl<'a> Chooser<'a> {
    pub fn new(collection: &'a Priced) -> Result<Chooser<'a>, Error> {
        let chooser = || Chooser {
            collection,
            every_arm: model(collection, Arms::Every),
            any_arms: Default::default(),
        };
        obstacle::kept_fault(collection)
            .map_or_else(|| Ok(chooser()), |problem| Err(refuse(collection, problem)))
    }

    fn any_arms(&self) -> &Model {
        self.any_arms
            .get_or_init(|| model(self.collection, Arms::Any))
    }

    /// The best force within the budget: with every arm, if there is such a force.
    pub fn best(&self, budget: Points, seed: Option<u64>) -> Result<Picked, Error> {
        let picked = self
            .best_of(&self.every_arm, budget, seed)
            .or_else(|is_proved| {
                let picked = self.best_of(self.any_arms(), budget, seed)?;
                Ok(Picked {
                    is_proved: picked.is_proved && is_proved,
                    ..picked
                })
            });
        picked.map_err(|is_proved| {
            refuse(
                self.collection,
                obstacle::obstacle(self.collection, self.any_arms(), budget, is_proved),
            )
        })
    }

    /// The best force within the budget, if there is one.
    pub fn at_most(&self, budget: Points, arms: Arms) -> Option<Picked> {
        if arms == Arms::Every
            && let Ok(picked) = self.best_of(&self.every_arm, budget, None)
        {
            return Some(picked);
        }
        self.best_of(self.any_arms(), budget, None).ok()
    }

    /// The cheapest force from `least` to `most` points that [`at_most`](Self::at_most) would give.
    pub fn at_least(&self, least: Points, most: Points, arms: Arms) -> Option<Picked> {
        for model in [self.any_arms(), &self.every_arm] {
            let Some(lowest) = search::lowest(model, least, most).choice else {
                continue;
            };
            let picked = self.at_most(lowest.total, arms);
            if let Some(picked) = picked.filter(|picked| picked.total == lowest.total) {
                return Some(picked);
            }
        }
        None
    }

    /// The error says whether it is proved that there is no force.
    fn best_of(&self, model: &Model, budget: Points, seed: Option<u64>) -> Result<Picked, bool> {
        let ceiling = sums::ceiling(model, budget).ok_or(true)?;
        let (mut choice, is_proved) = match self.shape(model, ceiling, None, None) {
            Some(choice) => (choice, true),
            None => {
                let found = search::highest(model, ceiling);
                let exact = found.choice.ok_or(found.is_proved)?;
                (
                    self.shape(model, exact.total, Some(&exact), None)
                        .unwrap_or(exact),
                    found.is_proved,
                )
            }
        };
        if seed.is_some() {
            choice = self
                .shape(model, choice.total, Some(&choice), seed)
                .unwrap_or(choice);
        }
        Ok(Picked {
            total: choice.total,
            taken: choice.taken,
            is_proved,
        })
    }

    /// A legal force of exactly this total, near the collection's mix. `known` is one, of any mix.
    /// With a seed, the force is another than that.
    fn shape<'m>(
        &self,
        model: &'m Model,
        total: Points,
        known: Option<&Choice<'m>>,
        seed: Option<u64>,
    ) -> Option<Choice<'m>> {
        let mut random = fastrand::Rng::with_seed(seed.map_or(0, |seed| seed.wrapping_add(1)));
        let sketch = Sketch::new(model, self.collection, total, &mut random);
        let first = Choice::new(model, sketch.wanted.clone());
        // A seed asks for variety, which a tight mix would leave no room for.
        let slack = total * if seed.is_some() { 3 } else { 1 } / 200;
        let polisher = Polisher::new(
            &first,
            Aim {
                total,
                targets: Some(sketch.targets),
                slack,
                order: &sketch.order,
            },
        );
        let polished = |mut choice: Choice<'m>| polisher.polish(&mut choice).then_some(choice);
        let sketched = sketch
            .made_legal(known.unwrap_or(&first))
            .and_then(polished);
        let fallback = known
            .filter(|_| {
                sketched
                    .as_ref()
                    .is_none_or(|choice| seed.is_none() && polisher.score(choice).2 > 0)
            })
            .cloned()
            .and_then(polished);
        let mut best = sketched
            .into_iter()
            .chain(fallback)
            .min_by_key(|choice| polisher.score(choice))?;
        if seed.is_some() && known.is_some_and(|known| known.taken == best.taken) {
            polisher.vary(&mut best, &mut random);
        }
        Some(best)
    }

    pub fn chosen(&self, picked: &Picked, limit: Option<Points>) -> Result<Chosen, Error> {
        let roster = &self.collection.roster;
        let mut force =
            roster.rebuilt(|index, entry| entry.part(picked.taken[index]).into_iter().collect());
        force.header.limit = limit;
        let left_out = Priced::new(roster.rebuilt(|index, entry| {
            entry
                .part(entry.count - picked.taken[index])
                .into_iter()
                .collect()
        }));
        for (index, entry) in roster.entries.iter().enumerate() {
            if let Some((_, fault)) = disqualification(self.collection, index) {
                force.notes.push(Note {
                    line: entry.line,
                    message: format!(
                        "{} could not be chosen: {fault}",
                        entry.label(&roster.catalogue)
                    ),
                });
            }
        }
        // The solver works in floats, so the last word is the ordinary check's.
        let priced = Priced::new(force);
        if guidelines::check(&priced, &Tally::of(&priced.roster))
            .iter()
            .any(|breach| priced.roster.must_obey(breach.rule))
        {
            return Err(refuse(
                self.collection,
                Code::NoSolution.nowhere("the force that was found did not pass its check"),
            ));
        }
        Ok(Chosen {
            force: priced.roster,
            left_out,
            is_proved: picked.is_proved,
        })
    }
}

fn refuse(collection: &Priced, problem: Problem) -> Error {
    Error::in_file(problem, collection.roster.file.as_deref())
}
