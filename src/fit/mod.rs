//! Choosing a force from a collection.
//!
//! No force can beat the highest [`sums`] within the budget. So a force is [`sketch`]ed and
//! [`polish`]ed towards that total, and only if it misses is there an exact [`search`].

mod balance;
mod choice;
mod model;
mod obstacle;
mod polish;
mod search;
mod sketch;
mod solver;
mod sums;
#[cfg(test)]
mod tests;

pub use balance::balance;

use self::choice::Choice;
use self::model::Model;
use self::polish::{Aim, Polisher};
use self::sketch::Sketch;
use crate::catalogue::{Arm, Points};
use crate::diagnostic::{Code, Problem};
use crate::error::Error;
use crate::guidelines::{self, Count, Guideline, Limit, Tally, binding, disqualification};
use crate::price::Priced;
use crate::roster::{Note, Roster};

/// What goes on the table, and what stays in the box.
pub struct Chosen {
    pub force: Roster,
    pub left_out: Priced,
    /// No legal force has a higher total. False only if the search ran out of work.
    pub is_proved: bool,
}

/// How many of each entry.
struct Picked {
    taken: Vec<u32>,
    total: Points,
    is_proved: bool,
}

struct Chooser<'a> {
    collection: &'a Priced,
    /// Forces with every arm that the collection has.
    every_arm: Model,
    any_arms: std::cell::OnceCell<Model>,
}

fn model(collection: &Priced, every_arm: bool) -> Model {
    let (roster, tally) = (&collection.roster, Tally::of(&collection.roster));
    let arms = Arm::FIGHTING.map(Count::Units);
    let mut required = vec![Limit::any_of(arms)];
    required.extend(
        arms.into_iter()
            .filter(|&arm| every_arm && tally.get(arm) > 0)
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
    fn new(collection: &'a Priced) -> Result<Chooser<'a>, Error> {
        let chooser = || Chooser {
            collection,
            every_arm: model(collection, true),
            any_arms: Default::default(),
        };
        obstacle::kept_fault(collection)
            .map_or_else(|| Ok(chooser()), |problem| Err(refuse(collection, problem)))
    }

    fn any_arms(&self) -> &Model {
        self.any_arms.get_or_init(|| model(self.collection, false))
    }

    /// The best force within the budget: with every arm, if there is such a force.
    fn best(&self, budget: Points, seed: Option<u64>) -> Result<Picked, Error> {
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

    fn chosen(&self, picked: &Picked, limit: Option<Points>) -> Result<Chosen, Error> {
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

pub fn fit(collection: &Priced, points: Points, seed: Option<u64>) -> Result<Chosen, Error> {
    let chooser = Chooser::new(collection)?;
    chooser.chosen(&chooser.best(points, seed)?, Some(points))
}

/// How many of each entry remain after the smallest loss that obeys `guidelines` within `budget`.
/// `keep` entries are given up only if nothing else will do.
pub fn smallest_loss(list: &Priced, guidelines: &[Guideline], budget: Points) -> Option<Vec<u32>> {
    use crate::keyword::Keyword;
    let entries = &list.roster.entries;
    let something = [Limit::any_of(Arm::ALL.iter().copied().map(Count::Units))];
    let order: Vec<usize> = (0..entries.len()).collect();
    let attempts = if entries.iter().any(|entry| entry.keep) {
        &[true, false][..]
    } else {
        &[false]
    };
    attempts.iter().find_map(|&keeps| {
        let model = Model::new(list, guidelines, &something, |index| {
            (
                if keeps && entries[index].keep {
                    entries[index].count
                } else {
                    0
                },
                entries[index].count,
            )
        });
        // Of equal losses, one in few pieces is the easier to follow.
        let in_few_pieces = |total: Points| {
            let mut choice = Choice::new(&model, entries.iter().map(|entry| entry.count).collect());
            Polisher::new(
                &choice,
                Aim {
                    total,
                    targets: None,
                    slack: 0,
                    order: &order,
                },
            )
            .polish(&mut choice)
            .then_some(choice.taken)
        };
        let ceiling = sums::ceiling(&model, budget)?;
        (ceiling < list.total)
            .then(|| in_few_pieces(ceiling))
            .flatten()
            .or_else(|| {
                let exact = search::highest(&model, ceiling).choice?;
                let pieces = exact
                    .taken
                    .iter()
                    .zip(entries)
                    .filter(|(taken, entry)| **taken < entry.count)
                    .count();
                (pieces > 2)
                    .then(|| in_few_pieces(exact.total))
                    .flatten()
                    .or(Some(exact.taken))
            })
    })
}
