//! Bending a sketch, as little as may be, until it keeps the guidelines. This is goal programming:
//! a linear programme comes as near as it can to each arm's points, and its answer is rounded.

use super::pick::Pick;
use super::sketch::Sketch;
use super::solver::{self, Lot};
use crate::catalogue::Arm;

/// The sketch, bent to keep the alternatives that `guide` comes nearest to.
pub fn made_legal<'a>(sketch: &Sketch, guide: &Pick<'a>) -> Option<Pick<'a>> {
    let model = guide.model;
    let limits = nearest_limits(guide);
    let pick = Pick::new(model, sketch.wanted.clone());
    let floors = Vec::from_iter((0..model.items.len()).map(|item| floor(&pick, item)));
    let mut bender = Bender {
        sketch,
        pick,
        floors,
    };
    let groups = model.merged(&sketch.order, |limit| limits.binary_search(&limit).is_ok());
    let mut lots = Vec::new();
    let mut owners = Vec::new();
    for group in &groups {
        for lot in bender.lots(group).into_iter().filter(|lot| lot.most > 0) {
            lots.push(lot);
            owners.push(group);
        }
    }
    let counts = solver::nearest(model, &lots, &limits, sketch.targets)?;
    for ((lot, group), count) in lots.iter().zip(owners).zip(counts) {
        match lot.is_wanted {
            true => bender.drop_from(group, lot.most - count),
            false => bender.add_from(group, count),
        }
    }
    bender.drop_idle_generals();
    Some(bender.pick)
}

/// The limits of the nearest alternative of each condition on the whole force, in order.
fn nearest_limits(guide: &Pick) -> Vec<usize> {
    let mut limits = Vec::new();
    for condition in guide.model.conditions.iter().filter(|own| !own.is_local) {
        let alternatives = condition.alternatives.iter();
        let nearest = alternatives.min_by_key(|limits| guide.shortfall(limits));
        limits.extend(nearest.into_iter().flatten());
    }
    limits.sort_unstable();
    limits.dedup();
    limits
}

struct Bender<'a, 's> {
    sketch: &'s Sketch,
    pick: Pick<'a>,
    /// The fewest of each item that may be left.
    floors: Vec<u32>,
}

/// The solver does not see the limits of single formations, so it may not drop a general whom his
/// formation needs.
fn floor(pick: &Pick, index: usize) -> u32 {
    let item = &pick.model.items[index];
    match item.arm == Arm::Staff && !pick.suits_formations(index, -1) {
        true => pick.taken[index],
        false => item.least,
    }
}

impl Bender<'_, '_> {
    /// How many more of an item could be taken than the sketch has.
    fn spare(&self, item: usize) -> u32 {
        match self.pick.suits_formations(item, 1) {
            true => self.pick.model.items[item].most - self.sketch.wanted[item],
            false => 0,
        }
    }

    /// The units of a group that the sketch has, and those that it has not.
    fn lots(&self, group: &[usize]) -> [Lot; 2] {
        let wanted = Lot {
            item: group[0],
            least: solver::units(group, |item| self.floors[item]),
            most: solver::units(group, |item| self.sketch.wanted[item]),
            is_wanted: true,
        };
        let others = Lot {
            item: group[0],
            least: 0,
            most: solver::units(group, |item| self.spare(item)),
            is_wanted: false,
        };
        [wanted, others]
    }

    /// Drops those that a player would take last.
    fn drop_from(&mut self, group: &[usize], mut left: i64) {
        for &item in group.iter().rev() {
            let droppable = self.sketch.wanted[item] - self.floors[item];
            let dropped = left.min(droppable.into());
            if dropped > 0 {
                self.pick.change(item, -dropped);
                left -= dropped;
            }
        }
    }

    fn add_from(&mut self, group: &[usize], mut left: i64) {
        for &item in group {
            let added = left.min(self.spare(item).into());
            if added > 0 {
                self.pick.change(item, added);
                left -= added;
            }
        }
    }

    /// Some formations may have lost their last troops.
    fn drop_idle_generals(&mut self) {
        let pick = &mut self.pick;
        for &item in &self.sketch.order {
            let is_general = pick.model.items[item].arm == Arm::Staff;
            while is_general && pick.allows(item, -1) && !pick.suits_formations(item, 0) {
                pick.change(item, -1);
            }
        }
    }
}
