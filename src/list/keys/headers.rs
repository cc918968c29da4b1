//! Which rows of a sheet are headers, by the [`columns`](super::columns) that their words name.

use super::columns::{Column, Measure, column};
use crate::catalogue::Marker;
use crate::file::{Entered, HEADER_WITHIN};

/// Where a sheet's first header is.
pub struct HeaderRow {
    /// Its place among the rows, from 0.
    pub row: usize,
    /// How many columns it names.
    pub known: usize,
    /// Its names have only a heading such as `Cavalry`, as they may in a table of prices.
    pub is_by_arm: bool,
}

/// The first row that names two columns, one of them for the units. Failing that, the first that
/// names only one, and has nothing else but errors.
pub fn find<'a>(rows: impl Iterator<Item = impl Iterator<Item = &'a str>>) -> Option<HeaderRow> {
    let mut single = None;
    let mut is_under_names = false;
    let mut is_under_other_table = false;
    for (row, cells) in rows.take(HEADER_WITHIN).enumerate() {
        let cells: Vec<&str> = cells.collect();
        let columns: Vec<Column> = cells.iter().copied().filter_map(column).collect();
        let known = columns.len();
        let here = HeaderRow {
            row,
            known,
            is_by_arm: false,
        };
        let has_names = columns.iter().any(|own| own.says_what());
        let heads_troops = columns.iter().copied().any(describes_troops) && !has_digits(&cells);
        // An error may stand where `Name` did. It is asked about once the header is read.
        let errors = cells.iter().filter(|cell| is_error(cell)).count();
        let may_have_names = has_names || errors > 0 && heads_troops;
        if may_have_names && known > 1 {
            return Some(here);
        }
        // To start at a later table would leave out one whose column of names is not known.
        if is_unmistakable(&cells) && !is_under_other_table {
            return Some(HeaderRow {
                row,
                known: known + 1,
                is_by_arm: true,
            });
        }
        // `Unit` and `Make-up`, over `Bns` and `Figures`.
        if is_under_names && heads_troops && known > 1 {
            return Some(HeaderRow {
                row: row - 1,
                ..here
            });
        }
        if single.is_none() && may_have_names && cells.len() == 1 + errors {
            single = Some(here);
        }
        is_under_names = has_names;
        is_under_other_table |= heads_troops && cells.len() > 1;
    }
    single
}

fn is_error(cell: &str) -> bool {
    Entered::of_text(cell).has_no_value()
}

/// Whether a row can only be a header, even among rows of units. `Horse Troop | Artillery | Elite`
/// has only the words of headings, but is a unit.
pub fn is_unmistakable(cells: &[&str]) -> bool {
    if has_digits(cells) {
        return false;
    }
    let headings = cells.iter().map(|&cell| (cell, column(cell)));
    let headings: Vec<(&str, Option<Column>)> = headings.collect();
    let mut columns: Vec<Column> = headings.iter().filter_map(|&(_, own)| own).collect();
    columns.retain(|own| !matches!(own, Column::Flag(_) | Column::Formation(_)));
    let has_name_and_role =
        columns.contains(&Column::Name) && columns.contains(&Column::Description);
    columns.extend(stands_for_name(&headings).map(|_| Column::Name));
    let has_troops = columns.iter().copied().any(describes_troops);
    let has_names = columns.iter().any(|own| own.says_what());
    has_names && (has_troops || has_name_and_role || columns.len() > 2)
}

/// Which heading, such as `Cavalry` or `Battery`, is over the names where none says `Name` or `Unit`.
pub fn stands_for_name(headings: &[(&str, Option<Column>)]) -> Option<usize> {
    let columns = || headings.iter().filter_map(|&(_, column)| column);
    if columns().any(|own| matches!(own, Column::Name | Column::Unit)) {
        return None;
    }
    // Beside a size, `Commander` is who leads the unit.
    let is_size = |own| matches!(own, Measure::Figures | Measure::Men | Measure::Parts(_));
    let has_size = columns().filter_map(Column::measure).any(is_size);
    let is_over_names = |heading: &str| {
        ends_in_arm(heading)
            || Marker::UnitOfArm.is(heading)
            || Marker::Generals.is(heading) && !has_size
    };
    let mut found = (0..headings.len()).filter(|&at| is_over_names(headings[at].0));
    found.next().filter(|_| found.next().is_none())
}

/// `Cavalry`, or `Guard Cavalry`.
pub fn ends_in_arm(words: &str) -> bool {
    let last = words.split_whitespace().next_back();
    last.is_some_and(|word| Marker::Arm.is(word))
}

/// Whether a row looks like a header, but for having no column that is known to name the units.
pub fn lacks_only_names(cells: &[&str]) -> bool {
    let columns = cells.iter().copied().filter_map(column);
    columns.filter(|&own| describes_troops(own)).count() > 1 && !has_digits(cells)
}

/// Those of an error, such as `#DIV/0!`, do not count.
pub fn has_digits(cells: &[&str]) -> bool {
    let has_digit = |cell: &&str| cell.contains(|c: char| c.is_ascii_digit()) && !is_error(cell);
    cells.iter().any(has_digit)
}

/// Whether it gives their size, class or guns.
pub fn describes_troops(column: Column) -> bool {
    column.is_only_for_troops() && !matches!(column, Column::Unit | Column::Formation(_))
}
