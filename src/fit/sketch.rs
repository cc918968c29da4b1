//! A first idea of the force, as a player would pick it: whole formations, from all over the collection.

use super::choice::{ByArm, Choice};
use super::model::Model;
use super::solver::{self, Lot};
use crate::base::keyword::Keyword;
use crate::catalogue::{Arm, Points};
use crate::price::Priced;
use crate::roster::Unit;

pub struct Sketch {
    /// The points that each arm would have at the collection's shares.
    pub targets: ByArm,
    /// Every item, those that a player would take first coming first.
    pub order: Vec<usize>,
    pub wanted: Vec<u32>,
}

/// `part / whole` of `amount`, rounded down.
fn scaled(amount: Points, part: Points, whole: Points) -> Points {
    (i128::from(amount) * i128::from(part))
        .checked_div(whole.into())
        .map_or(0, |scaled| scaled as Points)
}

impl Sketch {
    pub fn new(
        model: &Model,
        collection: &Priced,
        total: Points,
        random: &mut fastrand::Rng,
    ) -> Sketch {
        let (roster, mut targets, mut so_far) = (&collection.roster, ByArm::default(), 0);
        for &arm in Arm::ALL {
            let before = scaled(total, so_far, collection.total);
            so_far += collection.arm(arm);
            targets[arm as usize] = scaled(total, so_far, collection.total) - before;
        }
        // Shuffling each formation's parts keeps a division together, and favours no end of the file.
        let lots: Vec<u32> = roster.formations.iter().map(|_| random.u32(..)).collect();
        let path = |formation: usize| {
            roster
                .chain(Some(formation))
                .map(|part| (lots[part], part))
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
                .collect::<Vec<_>>()
        };
        let mut formations: Vec<usize> = (0..lots.len()).collect();
        formations.sort_by_cached_key(|&formation| path(formation));
        let mut places = vec![0; lots.len()];
        (1..)
            .zip(formations)
            .for_each(|(place, formation)| places[formation] = place);
        let seniority = |item: usize| {
            if let Unit::General(general) = roster.entries[item].unit {
                Some(general.rank)
            } else {
                None
            }
        };
        let place = |item: usize| {
            roster.entries[item]
                .formation
                .map_or(0, |formation| places[formation])
        };
        let mut order: Vec<usize> = (0..model.items.len()).collect();
        order.sort_by_cached_key(|&item| (seniority(item), place(item), random.u32(..)));

        let mut choice = Choice::new(model, model.items.iter().map(|item| item.least).collect());
        for arm in Arm::FIGHTING.into_iter().chain([Arm::Special]) {
            let items: Vec<usize> = order
                .iter()
                .copied()
                .filter(|&item| model.items[item].arm == arm)
                .collect();
            for group in items.chunk_by(|&a, &b| place(a) == place(b)) {
                let spare =
                    |item: usize| i64::from(model.items[item].most - model.items[item].least);
                let points: Points = group
                    .iter()
                    .map(|&item| spare(item) * model.items[item].price)
                    .sum();
                let left = targets[arm as usize] - choice.arms[arm as usize];
                // Troops in no formation are thinned evenly, as is the last formation that half fits.
                let is_loose = place(group[0]) == 0 && group.len() < items.len();
                let room = if is_loose {
                    scaled(points, total, collection.total).min(left)
                } else {
                    left.min(points)
                };
                let (mut offered, start) = (0, choice.arms[arm as usize]);
                for &item in group.iter().filter(|_| room > 0) {
                    let price = model.items[item].price.max(1);
                    offered += spare(item) * model.items[item].price;
                    let owed = scaled(offered, room, points) - (choice.arms[arm as usize] - start);
                    choice.change(item, ((owed + price / 2) / price).clamp(0, spare(item)));
                }
            }
        }
        // The senior generals first, as far as the staff's share goes.
        for &item in order
            .iter()
            .filter(|&&item| model.items[item].arm == Arm::Staff)
        {
            while choice.allows(item, 1) && choice.suits_formations(item, 1) {
                let (excess, left) = (
                    choice.excess,
                    targets[Arm::Staff as usize] - choice.arms[Arm::Staff as usize],
                );
                choice.change(item, 1);
                if choice.excess > excess
                    || choice.excess == excess && model.items[item].price > 2 * left
                {
                    choice.change(item, -1);
                    break;
                }
            }
        }
        Sketch {
            targets,
            order,
            wanted: choice.taken,
        }
    }

    /// The sketch, bent as little as may be to keep the limits that `guide` comes nearest to.
    pub fn made_legal<'a>(&self, guide: &Choice<'a>) -> Option<Choice<'a>> {
        let model = guide.model;
        let nearest = |alternatives: &'a [Vec<usize>]| {
            alternatives
                .iter()
                .min_by_key(|limits| guide.shortfall(limits))
        };
        let mut limits: Vec<usize> = model
            .demands
            .iter()
            .filter(|demand| !demand.is_local)
            .filter_map(|demand| nearest(&demand.alternatives))
            .flatten()
            .copied()
            .collect();
        limits.sort_unstable();
        limits.dedup();
        let mut choice = Choice::new(model, self.wanted.clone());
        let groups = model.merged(&self.order, |limit| limits.binary_search(&limit).is_ok());
        let spare = |item: usize, choice: &Choice| {
            if choice.suits_formations(item, 1) {
                model.items[item].most - self.wanted[item]
            } else {
                0
            }
        };
        // A general whom his formation needs is not the programme's to drop.
        let is_needed =
            |item: usize| model.items[item].arm == Arm::Staff && !choice.suits_formations(item, -1);
        let floors: Vec<u32> = (0..model.items.len())
            .map(|item| {
                if is_needed(item) {
                    self.wanted[item]
                } else {
                    model.items[item].least
                }
            })
            .collect();
        let (mut lots, mut owners) = (Vec::new(), Vec::new());
        for (index, group) in groups.iter().enumerate() {
            let sum = |count: &dyn Fn(usize) -> u32| {
                group.iter().map(|&item| i64::from(count(item))).sum()
            };
            let wanted = Lot {
                item: group[0],
                least: sum(&|item| floors[item]),
                most: sum(&|item| self.wanted[item]),
                is_wanted: true,
            };
            let others = Lot {
                item: group[0],
                least: 0,
                most: sum(&|item| spare(item, &choice)),
                is_wanted: false,
            };
            for lot in [wanted, others].into_iter().filter(|lot| lot.most > 0) {
                owners.push(index);
                lots.push(lot);
            }
        }
        let counts = solver::nearest(model, &lots, &limits, self.targets)?;
        for ((lot, group), count) in lots.iter().zip(owners).zip(counts) {
            let mut left = if lot.is_wanted {
                lot.most - count
            } else {
                count
            };
            for at in 0..groups[group].len() {
                // The last in the order are the first to be dropped.
                let item = groups[group][if lot.is_wanted {
                    groups[group].len() - 1 - at
                } else {
                    at
                }];
                let room = if lot.is_wanted {
                    self.wanted[item] - floors[item]
                } else {
                    spare(item, &choice)
                };
                let step = left.min(room.into());
                if step > 0 {
                    choice.change(item, if lot.is_wanted { -step } else { step });
                    left -= step;
                }
            }
        }
        // Some formations may have lost their last troops.
        for &item in self
            .order
            .iter()
            .filter(|&&item| model.items[item].arm == Arm::Staff)
        {
            while choice.allows(item, -1) && !choice.suits_formations(item, 0) {
                choice.change(item, -1);
            }
        }
        Some(choice)
    }
}
