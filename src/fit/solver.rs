//! The linear programmes. They work in floats, so every answer is checked in whole numbers.

use std::ops::RangeInclusive;

use microlp::ComparisonOp::{self, Ge, Le};
use microlp::{LinearExpr, OptimizationDirection, Problem, Solution, SolveOptions, Variable};

use super::model::{Item, Model};
use super::pick::ByArm;
use crate::catalogue::Points;

/// Nodes are limited, and never time, so that the same list always gives the same force.
const MOST_NODES: u64 = 4_000;

/// Some interchangeable units.
pub struct Lot {
    /// Any one of the items, to stand for them all.
    pub item: usize,
    pub least: i64,
    pub most: i64,
    /// The player would rather have them than not.
    pub is_wanted: bool,
}

impl Lot {
    fn range(&self) -> (f64, f64) {
        (self.least as f64, self.most as f64)
    }
}

pub struct Solved {
    /// How many of each lot, if any answer was found.
    pub counts: Option<Vec<i64>>,
    /// There is no better answer; or, without one, none at all.
    pub is_proved: bool,
    pub nodes: u64,
}

/// The units in a group of items, given how many each item has.
pub fn units(group: &[usize], of_item: impl Fn(usize) -> u32) -> i64 {
    group.iter().map(|&item| i64::from(of_item(item))).sum()
}

/// A programme with one variable for each lot.
struct Programme<'a> {
    problem: Problem,
    model: &'a Model,
    variables: Vec<(Variable, &'a Item)>,
}

impl<'a> Programme<'a> {
    fn new(model: &'a Model, direction: OptimizationDirection) -> Programme<'a> {
        Programme {
            problem: Problem::new(direction),
            model,
            variables: Vec::new(),
        }
    }

    /// The sum, over all the units taken, of each one's weight.
    fn sum(&self, weight: impl Fn(&Item) -> i64) -> LinearExpr {
        let mut sum = LinearExpr::empty();
        for &(variable, item) in &self.variables {
            let weight = weight(item);
            if weight != 0 {
                sum.add(variable, weight as f64);
            }
        }
        sum
    }

    fn keep_limits(&mut self, limits: &[usize]) {
        for &limit in limits {
            let sum = self.sum(|item| item.factor(limit));
            let most = self.model.limits[limit] as f64;
            self.problem.add_constraint(sum, Le, most);
        }
    }

    fn bound_total(&mut self, comparison: ComparisonOp, points: Points) {
        let total = self.sum(|item| item.price);
        self.problem
            .add_constraint(total, comparison, points as f64);
    }

    fn counts(&self, solution: &Solution) -> Vec<i64> {
        let count =
            |&(variable, _): &(Variable, &Item)| solution.var_value(variable).round() as i64;
        self.variables.iter().map(count).collect()
    }
}

/// The highest or lowest total within the window, in whole units.
pub fn extreme(
    model: &Model,
    lots: &[Lot],
    limits: &[usize],
    window: &RangeInclusive<Points>,
    direction: OptimizationDirection,
) -> Solved {
    let mut programme = Programme::new(model, direction);
    for lot in lots {
        let item = &model.items[lot.item];
        let variable = programme
            .problem
            .add_integer_var(item.price as f64, lot.range());
        programme.variables.push((variable, item));
    }
    programme.keep_limits(limits);
    programme.bound_total(Le, *window.end());
    if *window.start() > 0 {
        programme.bound_total(Ge, *window.start());
    }
    let mut options = SolveOptions::default();
    options.node_limit = Some(MOST_NODES);
    match programme.problem.solve_with(options) {
        Ok(outcome) => Solved {
            counts: outcome
                .solution()
                .map(|solution| programme.counts(solution)),
            is_proved: outcome.is_optimal(),
            nodes: outcome.stats().nodes_solved,
        },
        Err(error) => Solved {
            counts: None,
            is_proved: matches!(error, microlp::Error::Infeasible),
            nodes: 0,
        },
    }
}

/// The counts that spend `targets` most nearly, rounded. Among equals, the wanted units go first.
pub fn nearest(model: &Model, lots: &[Lot], limits: &[usize], targets: ByArm) -> Option<Vec<i64>> {
    // What each point counts for: in a unit that is not wanted, in any arm's miss of its target,
    // and in the worst such miss.
    const UNWANTED: f64 = 0.05;
    const MISS: f64 = 1.0;
    const WORST_MISS: f64 = 4.0;
    const POSITIVE: (f64, f64) = (0.0, f64::INFINITY);

    let mut programme = Programme::new(model, OptimizationDirection::Minimize);
    for lot in lots {
        let item = &model.items[lot.item];
        let weight = UNWANTED * (item.price + 1) as f64;
        let cost = if lot.is_wanted { -weight } else { weight };
        let variable = programme.problem.add_var(cost, lot.range());
        programme.variables.push((variable, item));
    }
    programme.keep_limits(limits);
    programme.bound_total(ComparisonOp::Eq, targets.iter().sum());
    let worst = programme.problem.add_var(WORST_MISS, POSITIVE);
    for (arm, target) in targets.into_iter().enumerate() {
        let mut points = programme.sum(|item| i64::from(item.arm as usize == arm) * item.price);
        let problem = &mut programme.problem;
        let over = problem.add_var(MISS, POSITIVE);
        let under = problem.add_var(MISS, POSITIVE);
        points.add(over, -1.0);
        points.add(under, 1.0);
        problem.add_constraint(points, ComparisonOp::Eq, target as f64);
        problem.add_constraint([(over, 1.0), (under, 1.0), (worst, -1.0)], Le, 0.0);
    }
    let solution = programme.problem.solve().ok()?.into_solution().ok()?;
    Some(programme.counts(&solution))
}
