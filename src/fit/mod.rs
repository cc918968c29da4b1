//! Choosing a force from a collection.
//!
//! No force can beat the highest [`sums`] within the budget. So a force is [`sketch`]ed and
//! [`polish`]ed towards that total, and only if it misses is there an exact [`search`].
//! A force of [`whole`] formations has a search of its own.

mod bend;
mod branches;
mod breaks;
mod chooser;
mod loss;
mod model;
mod obstacle;
mod pick;
mod polish;
mod search;
mod sketch;
mod solver;
mod sums;
#[cfg(test)]
pub mod tests;
mod whole;

pub use chooser::{Candidate, Chooser, Chosen};
pub use loss::smallest_loss;
pub use model::Arms;
pub use whole::{Aim, Purpose, WholeChooser};

use crate::catalogue::Points;
use crate::error::Error;
use crate::price::Priced;

#[derive(Clone, Copy)]
pub struct Request {
    /// The most that the force may cost.
    pub points: Points,
    /// Any number asks for a different force of the same total.
    pub seed: Option<u64>,
    /// Formations go whole or not at all, and the most points in troops are wanted.
    pub whole: bool,
}

pub fn fit(collection: &Priced, request: Request) -> Result<Chosen, Error> {
    let chooser = Chooser::new(collection, Some(request.points))?;
    let candidate = match request.whole {
        true => WholeChooser::new(&chooser, Purpose::NewForce { seed: request.seed })
            .best(request.points)?,
        false => chooser.best(request.points, request.seed)?,
    };
    chooser.chosen(&candidate)
}
