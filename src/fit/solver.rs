//! The linear programmes. These are the only floats, and every answer is checked in whole numbers.

use microlp::{ComparisonOp, LinearExpr, OptimizationDirection, Problem, SolveOptions, Variable};

use super::choice::ByArm;
use super::model::Model;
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

pub struct Solved {
    /// How many of each lot, if any answer was found.
    pub counts: Option<Vec<i64>>,
    /// There is no better answer; or, without one, none at all.
    pub is_proved: bool,
    pub nodes: u64,
}

fn sum(
    model: &Model,
    lots: &[Lot],
    variables: &[Variable],
    weight: impl Fn(&super::model::Item) -> i64,
) -> LinearExpr {
    let terms = lots
        .iter()
        .zip(variables)
        .map(|(lot, &variable)| (variable, weight(&model.items[lot.item]) as f64));
    terms.filter(|&(_, weight)| weight != 0.0).collect()
}

fn add_limits(
    problem: &mut Problem,
    model: &Model,
    lots: &[Lot],
    variables: &[Variable],
    limits: &[usize],
) {
    for &limit in limits {
        let factor = |item: &super::model::Item| {
            item.terms
                .iter()
                .filter(|(own, _)| *own == limit)
                .map(|(_, factor)| factor)
                .sum()
        };
        problem.add_constraint(
            sum(model, lots, variables, factor),
            ComparisonOp::Le,
            model.limits[limit] as f64,
        );
    }
}

/// The highest or lowest total from `least` to `most`, in whole units.
pub fn extreme(
    model: &Model,
    lots: &[Lot],
    limits: &[usize],
    (least, most): (Points, Points),
    highest: bool,
) -> Solved {
    let mut problem = Problem::new(if highest {
        OptimizationDirection::Maximize
    } else {
        OptimizationDirection::Minimize
    });
    let variables: Vec<Variable> = lots
        .iter()
        .map(|lot| {
            problem.add_integer_var(
                model.items[lot.item].price as f64,
                (lot.least as f64, lot.most as f64),
            )
        })
        .collect();
    add_limits(&mut problem, model, lots, &variables, limits);
    problem.add_constraint(
        sum(model, lots, &variables, |item| item.price),
        ComparisonOp::Le,
        most as f64,
    );
    if least > 0 {
        problem.add_constraint(
            sum(model, lots, &variables, |item| item.price),
            ComparisonOp::Ge,
            least as f64,
        );
    }
    let mut options = SolveOptions::default();
    options.node_limit = Some(MOST_NODES);
    match problem.solve_with(options) {
        Ok(outcome) => {
            let counts = outcome.solution().map(|solution| {
                variables
                    .iter()
                    .map(|&variable| solution.var_value(variable).round() as i64)
                    .collect()
            });
            Solved {
                counts,
                is_proved: outcome.is_optimal(),
                nodes: outcome.stats().nodes_solved,
            }
        }
        Err(error) => Solved {
            counts: None,
            is_proved: matches!(error, microlp::Error::Infeasible),
            nodes: 0,
        },
    }
}

/// The counts that spend `targets` most nearly, rounded. Among equals, the wanted units go first.
pub fn nearest(model: &Model, lots: &[Lot], limits: &[usize], targets: ByArm) -> Option<Vec<i64>> {
    const PREFERENCE: f64 = 0.05;
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let cost = |lot: &Lot| {
        PREFERENCE
            * (model.items[lot.item].price + 1) as f64
            * if lot.is_wanted { -1.0 } else { 1.0 }
    };
    let variables: Vec<Variable> = lots
        .iter()
        .map(|lot| problem.add_var(cost(lot), (lot.least as f64, lot.most as f64)))
        .collect();
    add_limits(&mut problem, model, lots, &variables, limits);
    problem.add_constraint(
        sum(model, lots, &variables, |item| item.price),
        ComparisonOp::Eq,
        targets.iter().sum::<Points>() as f64,
    );
    let worst = problem.add_var(4.0, (0.0, f64::INFINITY));
    for (arm, target) in targets.into_iter().enumerate() {
        let mut points = sum(model, lots, &variables, |item| {
            if item.arm as usize == arm {
                item.price
            } else {
                0
            }
        });
        let (over, under) = (
            problem.add_var(1.0, (0.0, f64::INFINITY)),
            problem.add_var(1.0, (0.0, f64::INFINITY)),
        );
        points.add(over, -1.0);
        points.add(under, 1.0);
        problem.add_constraint(points, ComparisonOp::Eq, target as f64);
        problem.add_constraint(
            [(over, 1.0), (under, 1.0), (worst, -1.0)],
            ComparisonOp::Le,
            0.0,
        );
    }
    let solution = problem.solve().ok()?.into_solution().ok()?;
    Some(
        variables
            .iter()
            .map(|&variable| solution.var_value(variable).round() as i64)
            .collect(),
    )
}
