//! The most that a part-made force can come to be worth, by Lagrangian relaxation.
//!
//! The guidelines are not kept here, but charged for: each unit of a limit that a step uses costs
//! a toll, which is that limit's Lagrange multiplier. What is left is a knapsack, solved by dynamic
//! programming. Any tolls give a true bound, and the solver finds those that give a tight one.

use std::ops::RangeInclusive;

use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::plan::{Aim, Plan};
use crate::catalogue::Points;

/// Tolls are in these parts of a point.
const FINENESS: i64 = 1024;
/// With more steps than this, tolls would take longer to find than they save.
const MOST_TOLLED_STEPS: usize = 1500;
/// With more cells than this, the table leaves out the points that have been spent.
const MOST_CELLS: i64 = 24_000_000;
/// No way on from here ends among the totals.
const DEAD_END: i64 = i64::MIN / 2;

/// One limit, with what each step adds to it.
pub struct PlannedLimit {
    pub most: i64,
    pub adds: Vec<i64>,
}

pub struct Bound {
    tolls: Vec<i64>,
    /// For each step: the most that it and those after it can gain, less their tolls.
    outlooks: Vec<Outlook>,
}

enum Outlook {
    /// By the points spent so far, from `first` on.
    BySpending {
        first: Points,
        gains: Vec<i64>,
    },
    Any(i64),
}

impl Outlook {
    fn gain(&self, spent: Points) -> i64 {
        match self {
            Outlook::Any(gain) => *gain,
            Outlook::BySpending { first, gains } => {
                let index = usize::try_from(spent - first).ok();
                index
                    .and_then(|index| gains.get(index).copied())
                    .unwrap_or(DEAD_END)
            }
        }
    }
}

impl Bound {
    pub fn new(
        plan: &Plan,
        planned: &[PlannedLimit],
        aim: Aim,
        totals: &RangeInclusive<Points>,
    ) -> Bound {
        let tolls = tolls(plan, planned, aim, totals).unwrap_or_else(|| vec![0; planned.len()]);
        let mut gains = Vec::with_capacity(plan.steps.len());
        for (index, step) in plan.steps.iter().enumerate() {
            let charges = planned.iter().zip(&tolls);
            let charged: i64 = charges.map(|(limit, toll)| limit.adds[index] * toll).sum();
            gains.push(aim.worth_of_step(step) * FINENESS - charged);
        }
        let outlooks = match spendings(plan, totals) {
            Some(spendings) => table(plan, &gains, spendings),
            None => {
                let most = plan.most_from_each(|index| gains[index]);
                most.into_iter().map(Outlook::Any).collect()
            }
        };
        Bound { tolls, outlooks }
    }

    pub fn cells(&self) -> usize {
        let cells = |outlook: &Outlook| match outlook {
            Outlook::BySpending { gains, .. } => gains.len(),
            Outlook::Any(_) => 1,
        };
        self.outlooks.iter().map(cells).sum()
    }

    /// In parts of a point, for a force that has come to `step` with this room under each limit.
    pub fn most_worth_in_parts(
        &self,
        step: usize,
        spent: Points,
        worth: Points,
        room: &[i64],
    ) -> i64 {
        let refund: i64 = room
            .iter()
            .zip(&self.tolls)
            .map(|(room, toll)| room * toll)
            .sum();
        worth * FINENESS + refund + self.outlooks[step].gain(spent)
    }
}

pub fn in_points(parts: i64) -> Points {
    parts.div_euclid(FINENESS)
}

pub fn in_parts(points: Points) -> i64 {
    points * FINENESS
}

/// What one unit of each limit is worth to a force that may take any fraction of a step. They solve
/// the dual of that linear programme. `None` if they are not worth finding, or the solver fails.
fn tolls(
    plan: &Plan,
    planned: &[PlannedLimit],
    aim: Aim,
    totals: &RangeInclusive<Points>,
) -> Option<Vec<i64>> {
    // Where there is no force, any higher toll is better, so there has to be a highest.
    const TOLL: (f64, f64) = (0.0, 10_000.0);

    let steps = &plan.steps;
    if planned.is_empty() || steps.len() > MOST_TOLLED_STEPS {
        return None;
    }
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let new_toll = |limit: &PlannedLimit| problem.add_var(limit.most as f64, TOLL);
    let tolls = Vec::from_iter(planned.iter().map(new_toll));
    let toll_on_points = problem.add_var(*totals.end() as f64, TOLL);
    let reward_for_points = problem.add_var(-*totals.start() as f64, TOLL);

    // A step's profit takes in those of its parts, so only the outermost are added up.
    let mut profits = Vec::with_capacity(steps.len());
    let mut next_outermost = 0;
    for (index, step) in steps.iter().enumerate() {
        let is_outermost = index == next_outermost;
        if is_outermost {
            next_outermost = step.next_if_left;
        }
        let least = if step.may_leave {
            0.0
        } else {
            f64::NEG_INFINITY
        };
        profits.push(problem.add_var(f64::from(is_outermost), (least, f64::INFINITY)));
    }
    for (index, step) in steps.iter().enumerate().filter(|(_, own)| own.may_take) {
        let price = step.piece.points as f64;
        let mut terms = vec![
            (profits[index], 1.0),
            (toll_on_points, price),
            (reward_for_points, -price),
        ];
        for (&toll, limit) in tolls.iter().zip(planned) {
            terms.push((toll, limit.adds[index] as f64));
        }
        let mut part = index + 1;
        while part < step.next_if_left {
            terms.push((profits[part], -1.0));
            part = steps[part].next_if_left;
        }
        terms.retain(|&(_, factor)| factor != 0.0);
        problem.add_constraint(terms, ComparisonOp::Ge, aim.worth_of_step(step) as f64);
    }
    let solution = problem.solve().ok()?.into_solution().ok()?;

    // No sum of tolls may come near to overflowing.
    let most_charged = -DEAD_END / 8 / planned.len() as i64;
    let mut found = Vec::new();
    for (toll, limit) in tolls.into_iter().zip(planned) {
        let toll = (solution.var_value(toll) * FINENESS as f64).round() as i64;
        let size: i64 = limit.adds.iter().map(|adds| adds.abs()).sum();
        found.push(toll.clamp(0, most_charged / (size + limit.most.abs() + 1)));
    }
    Some(found)
}

/// For each step, what can have been spent before it. `None` if that does not matter, or would
/// make too large a table.
fn spendings(plan: &Plan, totals: &RangeInclusive<Points>) -> Option<Vec<RangeInclusive<Points>>> {
    let most_to_come = plan.most_from_each(|index| plan.steps[index].piece.points);
    if *totals.start() <= 0 && most_to_come[0] <= *totals.end() {
        return None;
    }
    let mut spendings = Vec::with_capacity(most_to_come.len());
    let mut before = 0;
    let mut cells: i64 = 0;
    for (index, to_come) in most_to_come.into_iter().enumerate() {
        let least = (totals.start() - to_come).max(0);
        let most = before.min(*totals.end());
        spendings.push(least..=most);
        cells = cells.saturating_add((most - least + 1).max(0));
        before += plan.steps.get(index).map_or(0, |step| step.piece.points);
    }
    (cells <= MOST_CELLS).then_some(spendings)
}

fn table(plan: &Plan, gains: &[i64], spendings: Vec<RangeInclusive<Points>>) -> Vec<Outlook> {
    let mut outlooks: Vec<Outlook> = spendings.iter().map(|_| Outlook::Any(0)).collect();
    for (index, spending) in spendings.into_iter().enumerate().rev() {
        let best_gain = |spent: Points| {
            let Some(step) = plan.steps.get(index) else {
                return 0;
            };
            let mut best = DEAD_END;
            if step.may_leave {
                best = outlooks[step.next_if_left].gain(spent);
            }
            let after = outlooks[index + 1].gain(spent + step.piece.points);
            if step.may_take && after != DEAD_END {
                best = best.max(after + gains[index]);
            }
            best
        };
        outlooks[index] = Outlook::BySpending {
            first: *spending.start(),
            gains: spending.map(best_gain).collect(),
        };
    }
    outlooks
}
