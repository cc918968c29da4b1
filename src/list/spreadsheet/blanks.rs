//! What an empty cell means in a column of formations. Some keepers write a brigade on its first
//! row only, and mean "as above". Others write it on every row, and mean "none".

use std::collections::BTreeMap;

use super::body::Named;
use super::cell::Cell;
use super::paths::is_none;
use crate::list::keys::columns::Column;

/// An empty cell that ends the formation above it.
#[derive(Clone, Copy)]
pub struct Ending {
    pub formation: Named,
    /// Too few rows repeat a formation to be sure that the keeper has not the other habit.
    pub is_unsure: bool,
}

/// By the number of each row. `rows` are a table's units and headings, each with its number.
pub fn endings(rows: &[(usize, Vec<Cell>)], text: &str) -> BTreeMap<usize, Vec<Ending>> {
    let mut columns: Vec<Column> = Vec::new();
    for cell in rows.iter().flat_map(|(_, cells)| cells) {
        if cell.is_formation() && !columns.contains(&cell.column) {
            columns.push(cell.column);
        }
    }
    let mut all: BTreeMap<usize, Vec<Ending>> = BTreeMap::new();
    for column in columns {
        for (row, ending) in in_column(column, rows, text) {
            all.entry(row).or_default().push(ending);
        }
    }
    all
}

fn in_column(column: Column, rows: &[(usize, Vec<Cell>)], text: &str) -> Vec<(usize, Ending)> {
    let named = |cells: &[Cell]| {
        cells
            .iter()
            .find(|own| own.column == column)
            .and_then(Named::of)
    };
    let words = |named: Option<Named>| named.map(|own| own.span.text(text));
    let mut endings = Vec::new();
    let mut repeated = 0;
    let mut above = None;
    // How many units in a row have had the words above.
    let mut run = 0;
    for (index, (number, cells)) in rows.iter().enumerate() {
        let own = named(cells);
        let below = rows.get(index + 1).and_then(|(_, cells)| named(cells));
        let is_unit = cells.iter().any(|cell| !cell.is_formation());
        // A heading such as `Hussars` may stand among a brigade's rows.
        if own.is_none() && cells.len() == 1 && words(below) == words(above) {
            continue;
        }
        if let (None, Some(formation)) = (own, above) {
            let is_unsure = run < 2;
            endings.push((
                *number,
                Ending {
                    formation,
                    is_unsure,
                },
            ));
        }
        if words(own) != words(above) {
            run = 0;
        }
        above = own.filter(|own| !is_none(own.span.text(text)));
        run += usize::from(is_unit && above.is_some());
        repeated += usize::from(is_unit && run == 2);
    }
    // The habit of the column is that of most of its formations.
    let written_once = endings.iter().filter(|(_, own)| own.is_unsure).count();
    if repeated < written_once {
        endings.clear();
    }
    // One formation is too few to show a habit.
    for (_, ending) in &mut endings {
        ending.is_unsure |= repeated < 2;
    }
    endings
}
