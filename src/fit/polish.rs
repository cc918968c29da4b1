//! Local search: a few units in and a few out, until a force is legal, has an exact total, and has
//! the right mix.

use super::model::Model;
use super::pick::{ByArm, Pick};
use crate::catalogue::Points;

pub struct Goal<'a> {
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

/// Lower is better, and the first field that differs decides.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// How far the force is from legal.
    excess: i64,
    /// How far it is from the total.
    gap: Points,
    /// How far it is from the mix of arms.
    pub mix: i128,
    moves: usize,
}

/// A few moves that are made together, and the score after them.
struct Swap {
    score: Score,
    moves: Vec<Move>,
}

impl Swap {
    fn take(&self, pick: &mut Pick) {
        for one in &self.moves {
            pick.change(one.item, one.change);
        }
    }
}

/// With fewer items than this, those of different formations are always tried apart.
const FEW_ITEMS: usize = 40;
const MOST_ROUNDS: usize = 100;
/// Every pair of the first so many moves is tried with a third.
const MOST_FOR_THREE: usize = 120;

pub struct Polisher<'a> {
    goal: Goal<'a>,
    /// Items that only their formations tell apart.
    groups: Vec<Vec<usize>>,
    /// The price of the dearest unit.
    dearest: Points,
}

impl<'a> Polisher<'a> {
    pub fn new(model: &Model, goal: Goal<'a>) -> Polisher<'a> {
        let is_small = goal.order.len() < FEW_ITEMS;
        let groups = model.merged(goal.order, |limit| is_small || limit < model.first_local);
        let dearest = model.items.iter().map(|item| item.price).max().unwrap_or(0);
        Polisher {
            goal,
            groups,
            dearest,
        }
    }

    fn mix(&self, arms: ByArm) -> i128 {
        let Some(targets) = self.goal.targets else {
            return 0;
        };
        let misses = (0..arms.len()).map(|arm| i128::from(arms[arm] - targets[arm]));
        let is_near = |miss: i128| miss.abs() <= self.goal.slack.into();
        match misses.clone().all(is_near) {
            true => 0,
            false => misses.map(|miss| miss * miss).sum(),
        }
    }

    pub fn score(&self, pick: &Pick) -> Score {
        Score {
            excess: pick.excess,
            gap: (pick.total - self.goal.total).abs(),
            mix: self.mix(pick.arms),
            moves: 0,
        }
    }

    /// Whether the choice ends up legal and on the total.
    pub fn polish(&self, pick: &mut Pick) -> bool {
        for _ in 0..MOST_ROUNDS {
            let score = self.score(pick);
            if score == Score::default() {
                break;
            }
            let Some(swap) = self.next_swap(pick, score) else {
                break;
            };
            swap.take(pick);
        }
        pick.excess == 0 && pick.total == self.goal.total
    }

    /// The smallest kind of step that is good enough.
    fn next_swap(&self, pick: &mut Pick, score: Score) -> Option<Swap> {
        let minds_mix = self.goal.targets.is_some();
        // Far from the total, a pair of moves would do no more than two single ones.
        let is_far = score.excess == 0 && score.gap > 3 * self.dearest;
        if is_far
            && !minds_mix
            && let Some(single) = self.best(pick, score, 1, |_| true)
        {
            return Some(single);
        }
        // Where the mix does not matter, one step of three moves beats a near miss and then another.
        let is_near_miss =
            |score: Score| score.excess == 0 && (1..=self.dearest).contains(&score.gap);
        let pair = self.best(pick, score, 2, |_| true);
        let pair = pair.filter(|pair| minds_mix || !is_near_miss(pair.score));
        pair.or_else(|| self.best(pick, score, 3, |_| true))
    }

    /// Makes the least harmful swap that keeps the force legal and on its total, among a random half.
    pub fn vary(&self, pick: &mut Pick, random: &mut fastrand::Rng) {
        let any_mix = Score {
            mix: i128::MAX,
            ..Score::default()
        };
        let salt = random.u64(..);
        let items = self.goal.order.iter().take(MOST_FOR_THREE * 4);
        let singles = Polisher {
            goal: Goal { ..self.goal },
            groups: items.map(|&item| vec![item]).collect(),
            dearest: self.dearest,
        };
        let is_drawn_change = |moves: &[Move]| is_change(moves) && is_drawn(moves, salt);
        let drawn = singles.best(pick, any_mix, 3, is_drawn_change);
        if let Some(swap) = drawn.or_else(|| singles.best(pick, any_mix, 3, is_change)) {
            swap.take(pick);
        }
    }

    /// For each group, the best unit to add and the best to drop.
    fn moves(&self, pick: &Pick) -> Vec<Move> {
        let mut moves = Vec::new();
        for group in &self.groups {
            moves.extend(best_move(pick, group.iter().copied(), 1));
            moves.extend(best_move(pick, group.iter().rev().copied(), -1));
        }
        moves
    }

    /// The best step of up to `size` moves that scores under `to_beat`.
    /// Its last move is looked up by price, as the one that comes nearest to the total.
    fn best(
        &self,
        pick: &mut Pick,
        to_beat: Score,
        size: usize,
        is_allowed: impl Fn(&[Move]) -> bool,
    ) -> Option<Swap> {
        let moves = self.moves(pick);
        let mut by_points = moves.clone();
        by_points.sort_by_cached_key(|one| one.points);
        let gap = self.goal.total - pick.total;
        let mut best = Swap {
            score: to_beat,
            moves: Vec::new(),
        };
        let mut consider = |moves: &[Move]| {
            let score = self.score_after(pick, moves, best.score);
            if let Some(score) = score.filter(|_| is_allowed(moves)) {
                let moves = moves.to_vec();
                best = Swap { score, moves };
            }
        };
        for &only in &moves {
            consider(&[only]);
        }
        for &first in moves.iter().filter(|_| size > 1) {
            for &last in nearest(&by_points, gap - first.points) {
                consider(&[first, last]);
            }
        }
        let openings = if size > 2 { MOST_FOR_THREE } else { 0 };
        let few = &moves[..moves.len().min(openings)];
        for (index, &first) in few.iter().enumerate() {
            for &second in &few[index..] {
                for &last in nearest(&by_points, gap - first.points - second.points) {
                    consider(&[first, second, last]);
                }
            }
        }
        (!best.moves.is_empty()).then_some(best)
    }

    /// The score after these moves, if it is under `to_beat`. Legality is slowest, so it is asked last.
    fn score_after(&self, pick: &mut Pick, moves: &[Move], to_beat: Score) -> Option<Score> {
        let mut arms = pick.arms;
        for one in moves {
            arms[pick.model.items[one.item].arm as usize] += one.points;
        }
        let gap = (arms.iter().sum::<Points>() - self.goal.total).abs();
        if to_beat.excess == 0 && gap > to_beat.gap {
            return None;
        }
        let mut score = Score {
            excess: 0,
            gap,
            mix: self.mix(arms),
            moves: moves.len(),
        };
        if score >= to_beat || !are_possible(pick, moves) {
            return None;
        }
        score.excess = pick.excess_after(moves.iter().map(|one| (one.item, one.change)));
        (score < to_beat).then_some(score)
    }
}

/// Of `items` in order: one that mends a formation, or else that harms none, or else any.
fn best_move(pick: &Pick, items: impl Iterator<Item = usize> + Clone, change: i64) -> Option<Move> {
    let allowed = || items.clone().filter(|&item| pick.allows(item, change));
    let mending = || allowed().find(|&item| pick.mends_formation(item, change));
    let item = (pick.excess > 0)
        .then(mending)
        .flatten()
        .or_else(|| allowed().find(|&item| pick.suits_formations(item, change)))
        .or_else(|| allowed().next())?;
    let points = change * pick.model.items[item].price;
    Some(Move {
        item,
        change,
        points,
    })
}

/// All the moves at the price that is nearest to `wanted`. Of two as near, it is the higher.
fn nearest(by_points: &[Move], wanted: Points) -> &[Move] {
    let (cheaper, dearer) =
        by_points.split_at(by_points.partition_point(|one| one.points < wanted));
    let points = match (cheaper.last(), dearer.first()) {
        (Some(below), Some(above)) if wanted - below.points < above.points - wanted => below.points,
        (_, Some(one)) | (Some(one), None) => one.points,
        (None, None) => return &[],
    };
    let start = by_points.partition_point(|one| one.points < points);
    let end = by_points.partition_point(|one| one.points <= points);
    &by_points[start..end]
}

/// Whether the collection has enough units for all the moves that go the same way.
fn are_possible(pick: &Pick, moves: &[Move]) -> bool {
    moves.iter().all(|one| {
        let is_same = |other: &&Move| other.item == one.item && other.change == one.change;
        let times = moves.iter().filter(is_same).count() as i64;
        pick.allows(one.item, one.change * times)
    })
}

/// False if the moves only undo each other.
fn is_change(moves: &[Move]) -> bool {
    moves.iter().any(|one| {
        let own = moves.iter().filter(|other| other.item == one.item);
        own.map(|other| other.change).sum::<i64>() != 0
    })
}

/// A toss of a coin, which always falls the same way for the same moves and salt.
fn is_drawn(moves: &[Move], salt: u64) -> bool {
    let mut seed = salt;
    for one in moves {
        seed = seed.wrapping_mul(31).wrapping_add(one.item as u64);
    }
    fastrand::Rng::with_seed(seed).bool()
}
