//! Saving as CSV keeps a merged cell's value in its first row only. Rows that may have lost their
//! class in that way get a note.

use super::cell::Cell;
use crate::base::english::ranges;
use crate::catalogue::{Class, Id};
use crate::list::keys::columns::Column;
use crate::roster::{Assumed, Entry, Origin};

#[derive(Default)]
pub struct LostMerges {
    above: Option<Above>,
    rows: Vec<usize>,
}

/// The last battalion, while every row since could have been merged with it.
struct Above {
    class: Id<Class>,
    formation: Option<usize>,
    has_class: bool,
    has_nation: bool,
}

impl LostMerges {
    /// `bought` is what the row's cells have bought.
    pub fn see(&mut self, row: usize, cells: &[Cell], bought: &[Entry]) {
        let above = self.above.take();
        let [entry] = bought else { return };
        let Some(class) = entry.unit.class() else {
            return;
        };
        let has = |column: Column| cells.iter().any(|cell| cell.column == column);
        let own = Above {
            class,
            formation: entry.formation,
            has_class: has(Column::Class),
            has_nation: has(Column::Nation),
        };
        match above.filter(|above| has_usual_class(entry) && above.may_be_merged_over(&own)) {
            Some(above) => {
                self.rows.push(row);
                self.above = Some(above);
            }
            None => self.above = Some(own),
        }
    }

    pub fn note(mut self) -> Option<String> {
        self.rows.sort_unstable();
        let has = match self.rows.len() {
            0 => return None,
            1 => "has",
            _ => "have",
        };
        let rows = ranges("row", self.rows.into_iter());
        Some(format!(
            "{rows} {has} an empty Class or Nation, which is not \"as above\"; \
             if the cells were merged, price the workbook and not its CSV"
        ))
    }
}

impl Above {
    fn may_be_merged_over(&self, below: &Above) -> bool {
        let lacks_class = self.has_class && !below.has_class;
        let lacks_nation = self.has_nation && !below.has_nation;
        self.formation == below.formation
            && self.class != below.class
            && (lacks_class || lacks_nation)
    }
}

fn has_usual_class(entry: &Entry) -> bool {
    entry.assumptions.iter().any(|assumed| {
        matches!(assumed.fact, Assumed::Class(_))
            && matches!(assumed.origin, Origin::Catalogue | Origin::Nation)
    })
}
