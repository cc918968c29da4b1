//! From facts to an entry.
//!
//! A fact comes from the description, or else the name, or else the nearest default, or else the
//! catalogue. The [`resolver`] takes those that it uses from a [`ledger`], and [`leftovers`] says
//! which of the rest are names, notes or doubts.
//!
//! | A rule about | Belongs in |
//! |---|---|
//! | which arm and kind of unit it is | [`kind`]; [`escort`] for troops beside guns |
//! | one kind's class, type or options | [`infantry`], [`squad`], [`cavalry`], [`artillery`], [`general`], [`special`]; [`grade`] for several |
//! | how many units and figures | [`amounts`]; [`organisation`] for squadrons, [`guns`] for batteries |
//! | a number with no word beside it | [`bare`]; then [`points_or_size`] tries it as points |
//! | the player's own points | [`own_points`] |
//! | what is passed down from above | [`defaults`], [`heading`] |
//! | whether a slip or a remark would change the price | [`second_readings`] |

mod amounts;
mod artillery;
mod bare;
mod cavalry;
mod defaults;
mod escort;
mod general;
mod grade;
mod guns;
mod heading;
mod infantry;
mod kind;
mod ledger;
mod leftovers;
mod organisation;
mod own_points;
mod points_or_size;
mod resolver;
mod second_readings;
mod special;
mod squad;

pub use defaults::{InForce, default};
pub use general::unbought;
pub use heading::{heading, would_change};

use self::points_or_size::points_or_size;
use self::resolver::Resolver;
use super::doubt::Doubt;
use super::facts::Purchase;
use super::habit::Habit;
use crate::catalogue::{Catalogue, NationId, Points, Rank};
use crate::roster::Entry;

/// Where in a list a purchase stands.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub text: &'a str,
    pub catalogue: &'a Catalogue,
    /// The nearest comes last.
    pub defaults: &'a [InForce],
    pub nation: Option<NationId>,
    /// Men to a figure.
    pub scale: Option<u32>,
    pub habit: Habit,
    /// The rank that a general has here if his line gives none.
    pub leads: Option<Rank>,
    /// Nothing has been bought or asked about above it.
    pub is_first: bool,
}

pub struct Resolved {
    pub entry: Entry,
    pub points: Points,
    pub notes: Vec<String>,
}

type Resolution = Result<Resolved, Vec<Doubt>>;

/// The entry for a purchase, unless a slip or a number gives it a second reading.
pub fn resolve(purchase: &Purchase, context: Context) -> Resolution {
    let as_written = Resolver::run(purchase, context);
    let slips = second_readings::slips(purchase, &as_written, context);
    if !slips.is_empty() {
        return Err(slips);
    }
    let mut resolved = points_or_size(purchase, as_written, context)?;
    second_readings::other_troops(purchase, &resolved, context).map_err(|doubt| vec![doubt])?;
    if purchase.names_several && resolved.entry.count == 1 {
        let note = "this names several units, but is bought as one; for more, add `each`";
        resolved.notes.push(note.to_owned());
    }
    Ok(resolved)
}
