//! A few units in and a few out, until a force is legal, has an exact total, and has the right mix.

use super::choice::{ByArm, Choice};
use crate::catalogue::Points;

pub struct Aim<'a> {
    pub total: Points,
    /// The points wanted for each arm, if the mix matters.
    pub targets: Option<ByArm>,
    /// An arm this near its target is near enough.
    pub slack: Points,
    /// Items that come first are added first, and dropped last.
    pub order: &'a [usize],
}

#[derive(Clone, Copy)]
struct Move {
    item: usize,
    change: i64,
    points: Points,
}

/// Lower is better: how illegal, how far from the total, how far from the mix, how many moves.
type Score = (i64, Points, i128, usize);

const MOST_ROUNDS: usize = 100;
/// Every pair of the first so many moves is tried with a third.
const MOST_FOR_THREE: usize = 120;

pub struct Polisher<'a> {
    aim: Aim<'a>,
    /// Items that only their formations tell apart.
    groups: Vec<Vec<usize>>,
}

impl<'a> Polisher<'a> {
    pub fn new(choice: &Choice, aim: Aim<'a>) -> Polisher<'a> {
        let model = choice.model;
        Polisher {
            groups: model.merged(aim.order, |limit| {
                limit < model.first_local || aim.order.len() < 40
            }),
            aim,
        }
    }

    fn mix(&self, arms: ByArm) -> i128 {
        let Some(targets) = self.aim.targets else {
            return 0;
        };
        let misses = || {
            arms.iter()
                .zip(targets)
                .map(|(points, target)| i128::from(points - target))
        };
        if misses().all(|miss| miss.abs() <= self.aim.slack.into()) {
            0
        } else {
            misses().map(|miss| miss * miss).sum()
        }
    }

    pub fn score(&self, choice: &Choice) -> Score {
        (
            choice.excess,
            (choice.total - self.aim.total).abs(),
            self.mix(choice.arms),
            0,
        )
    }

    /// Whether the choice ends up legal and on the total.
    pub fn polish(&self, choice: &mut Choice) -> bool {
        for _ in 0..MOST_ROUNDS {
            let score = self.score(choice);
            if score == (0, 0, 0, 0) {
                break;
            }
            // Without a mix to mend, one step of three moves beats a near miss and then more.
            let is_enough = |best: &(Score, Vec<Move>)| {
                self.aim.targets.is_some() || best.0.0 > 0 || best.0.1 == 0
            };
            let two = self.best(choice, score, 2, |_| true);
            let best = if two.as_ref().is_some_and(is_enough) {
                two
            } else {
                self.best(choice, score, 3, |_| true)
            };
            let Some((_, moves)) = best else { break };
            moves
                .iter()
                .for_each(|step| choice.change(step.item, step.change));
        }
        choice.excess == 0 && choice.total == self.aim.total
    }

    /// Makes the least harmful swap that keeps the force legal and on its total, among a random half.
    pub fn vary(&self, choice: &mut Choice, random: &mut fastrand::Rng) {
        let (worst, salt) = ((0, 0, i128::MAX, 0), random.u64(..));
        let is_change = |moves: &[Move]| {
            moves.iter().any(|one| {
                moves
                    .iter()
                    .filter(|other| other.item == one.item)
                    .map(|other| other.change)
                    .sum::<i64>()
                    != 0
            })
        };
        let is_drawn = |moves: &[Move]| {
            fastrand::Rng::with_seed(moves.iter().fold(salt, |seed, step| {
                seed.wrapping_mul(31).wrapping_add(step.item as u64)
            }))
            .bool()
        };
        let singles = Polisher {
            aim: Aim { ..self.aim },
            groups: self
                .aim
                .order
                .iter()
                .take(MOST_FOR_THREE * 4)
                .map(|&item| vec![item])
                .collect(),
        };
        let best = singles
            .best(choice, worst, 3, |moves| {
                is_change(moves) && is_drawn(moves)
            })
            .or_else(|| singles.best(choice, worst, 3, is_change));
        best.iter()
            .flat_map(|(_, moves)| moves)
            .for_each(|step| choice.change(step.item, step.change));
    }

    /// For each group, the best unit to add and the best to drop.
    fn moves(&self, choice: &Choice) -> Vec<Move> {
        let mut moves = Vec::new();
        for group in &self.groups {
            for change in [1, -1] {
                let items = || {
                    (0..group.len())
                        .map(|at| group[if change > 0 { at } else { group.len() - 1 - at }])
                        .filter(|&item| choice.allows(item, change))
                };
                let mends =
                    |&item: &usize| choice.excess > 0 && choice.mends_formation(item, change);
                let item = items()
                    .find(mends)
                    .or_else(|| items().find(|&item| choice.suits_formations(item, change)))
                    .or_else(|| items().next());
                moves.extend(item.map(|item| Move {
                    item,
                    change,
                    points: change * choice.model.items[item].price,
                }));
            }
        }
        moves
    }

    /// The best step of up to `size` moves that scores under `to_beat`.
    /// Its last move is looked up by price, as the one that comes nearest to the total.
    fn best(
        &self,
        choice: &mut Choice,
        to_beat: Score,
        size: usize,
        is_allowed: impl Fn(&[Move]) -> bool,
    ) -> Option<(Score, Vec<Move>)> {
        let moves = self.moves(choice);
        let mut by_points = moves.clone();
        by_points.sort_by_key(|step| step.points);
        let (gap, mut best) = (self.aim.total - choice.total, (to_beat, Vec::new()));
        let closing = |so_far: Points| {
            let at = by_points.partition_point(|step| step.points < gap - so_far);
            let miss = |at: usize| {
                by_points
                    .get(at)
                    .map_or(Points::MAX, |step| (gap - so_far - step.points).abs())
            };
            let nearest = by_points
                .get(if at > 0 && miss(at - 1) < miss(at) {
                    at - 1
                } else {
                    at
                })
                .map_or(0, |step| step.points);
            &by_points[by_points.partition_point(|step| step.points < nearest)
                ..by_points.partition_point(|step| step.points <= nearest)]
        };
        let mut consider = |step: &[Move]| {
            if let Some(score) = self
                .try_step(choice, step, best.0)
                .filter(|_| is_allowed(step))
            {
                best = (score, step.to_vec());
            }
        };
        moves.iter().for_each(|&only| consider(&[only]));
        moves.iter().for_each(|&first| {
            closing(first.points)
                .iter()
                .for_each(|&last| consider(&[first, last]))
        });
        let few = &moves[..if size > 2 {
            moves.len().min(MOST_FOR_THREE)
        } else {
            0
        }];
        for (index, &first) in few.iter().enumerate() {
            for &second in &few[index..] {
                closing(first.points + second.points)
                    .iter()
                    .for_each(|&last| consider(&[first, second, last]));
            }
        }
        Some(best).filter(|(_, moves)| !moves.is_empty())
    }

    /// The score after a step, if it is under `to_beat`. Legality costs the most, so it is asked last.
    fn try_step(&self, choice: &mut Choice, step: &[Move], to_beat: Score) -> Option<Score> {
        let mut arms = choice.arms;
        step.iter()
            .for_each(|one| arms[choice.model.items[one.item].arm as usize] += one.points);
        let gap = (arms.iter().sum::<Points>() - self.aim.total).abs();
        if to_beat.0 == 0 && gap > to_beat.1 {
            return None;
        }
        let hoped = (0, gap, self.mix(arms), step.len());
        let is_possible = |one: &Move| {
            choice.allows(
                one.item,
                step.iter()
                    .filter(|other| other.item == one.item && other.change == one.change)
                    .map(|other| other.change)
                    .sum(),
            )
        };
        if hoped >= to_beat || !step.iter().all(is_possible) {
            return None;
        }
        step.iter()
            .for_each(|one| choice.change(one.item, one.change));
        let score = (choice.excess, hoped.1, hoped.2, hoped.3);
        step.iter()
            .rev()
            .for_each(|one| choice.change(one.item, -one.change));
        Some(score).filter(|score| *score < to_beat)
    }
}
