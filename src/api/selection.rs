//! A force chosen from a collection.

use super::{Army, Entry};
use crate::fit::Chosen;
use crate::price::Priced;
use crate::verdict::Force;

/// What [`Army::fit`] and [`Army::balance`] choose: a force for the table, and the rest for the box.
#[derive(Clone, Debug)]
pub struct Selection {
    army: Army,
    left_out: Priced,
    is_proved: bool,
}

impl Selection {
    pub(super) fn new(chosen: Chosen) -> Selection {
        Selection {
            army: Army(Force::new(chosen.force)),
            left_out: chosen.left_out,
            is_proved: chosen.is_proved,
        }
    }

    /// The force that goes on the table.
    pub fn army(&self) -> &Army {
        &self.army
    }

    /// What stays in the box.
    pub fn left_out(&self) -> impl Iterator<Item = Entry<'_>> {
        Entry::all(&self.left_out)
    }

    /// Whether no legal force has a higher total. False only if the search ran out of work.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }
}
