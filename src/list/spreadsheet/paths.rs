//! The formations that a sheet's columns put each row in.

use std::collections::HashMap;

use super::body::{BodyRow, Named};
use super::cell::Cell;
use super::{NO_FORMATION, PATH_SEPARATOR};
use crate::base::diagnostic::Span;
use crate::base::text::is_dash;
use crate::limits;
use crate::list::keys::columns::Column;
use crate::list::keys::headers::ends_in_arm;

impl Named {
    pub fn of(cell: &Cell) -> Option<Named> {
        let Column::Formation(level) = cell.column else {
            return None;
        };
        let span = cell.span;
        Some(Named { span, level })
    }

    /// A column headed only `Formation` is inside all the others.
    fn depth(&self) -> usize {
        self.level.map_or(usize::MAX, |level| level as usize)
    }
}

/// Whether a formation's cell says that its row is in none.
pub fn is_none(words: &str) -> bool {
    words == NO_FORMATION || is_dash(words)
}

/// The formations of the row above.
#[derive(Default)]
pub struct Paths {
    /// A row merged across, which stands above every column.
    banner: Option<Named>,
    by_column: Vec<Named>,
}

impl Paths {
    pub fn start_under(&mut self, banner: Span) -> Vec<Named> {
        self.banner = Some(Named {
            span: banner,
            level: None,
        });
        self.by_column.clear();
        Vec::from_iter(self.banner)
    }

    /// Nothing in a new table's columns is "as above", and `Guard Cavalry` is over only its own.
    pub fn start_table(&mut self, text: &str) {
        self.by_column.clear();
        self.banner.take_if(|own| ends_in_arm(own.span.text(text)));
    }

    /// Ends a formation at a row, unless the row's `cells` go on with a part of it. Says whether it did.
    pub fn end(&mut self, formation: Named, cells: &[Cell], text: &str) -> bool {
        let mut own = cells.iter().filter_map(Named::of);
        let goes_on = |own: Named| {
            let is_part = own.depth() > formation.depth() && !is_none(own.span.text(text));
            is_part && self.has(own, text)
        };
        let is_ended = !own.any(goes_on);
        if is_ended {
            self.by_column
                .retain(|above| above.depth() < formation.depth());
        }
        is_ended
    }

    fn has(&self, named: Named, text: &str) -> bool {
        let is_same = |above: &Named| {
            above.level == named.level && above.span.text(text) == named.span.text(text)
        };
        self.by_column.iter().any(is_same)
    }

    /// A row's formations. An empty cell means "as above", unless that formation has been ended, or
    /// a larger one has changed.
    pub fn follow(&mut self, cells: &[Cell], text: &str) -> Vec<Named> {
        let mut own = Vec::from_iter(cells.iter().filter_map(Named::of));
        own.sort_by_cached_key(Named::depth);
        for named in own {
            if !self.has(named, text) {
                self.by_column.retain(|above| above.depth() < named.depth());
                self.by_column.push(named);
            }
        }
        let mut path = Vec::from_iter(self.banner);
        for &Named { span, level } in &self.by_column {
            let cell = span.text(text);
            if !is_none(cell) {
                let names = split_path(cell).into_iter();
                path.extend(names.map(|name| Named {
                    span: Span::of(name, text),
                    level,
                }));
            }
        }
        path
    }
}

/// Splits at each separator that is not inside quotes. One past the limit is enough to be refused.
fn split_path(cell: &str) -> Vec<&str> {
    let mut names = Vec::new();
    let mut start = 0;
    for (at, _) in cell.match_indices(PATH_SEPARATOR) {
        let is_quoted = cell[start..at].matches('"').count() % 2 == 1;
        if !is_quoted && names.len() < limits::DEPTH {
            names.push(&cell[start..at]);
            start = at + PATH_SEPARATOR.len();
        }
    }
    names.push(&cell[start..]);
    names
}

/// Brings the rows of each formation together, however the sheet was sorted.
///
/// A formation stands where its first row does. Rows that are not wanted do not count for that,
/// since the other side may have a formation of the same name.
pub fn gather(
    rows: Vec<BodyRow>,
    text: &str,
    is_wanted: impl Fn(&BodyRow) -> bool,
) -> Vec<BodyRow> {
    let mut numbers: HashMap<(Option<usize>, &str), usize> = HashMap::new();
    // For each formation: whether all its rows are unwanted, and the row that it stands at.
    let mut places: Vec<(bool, usize)> = Vec::new();
    let mut placed = Vec::with_capacity(rows.len());
    for (index, row) in rows.into_iter().enumerate() {
        let place = (!is_wanted(&row), index);
        let mut formations: Vec<usize> = Vec::with_capacity(row.path.len());
        for named in &row.path {
            let within_parent = (formations.last().copied(), named.span.text(text));
            let number = *numbers.entry(within_parent).or_insert(places.len());
            match places.get_mut(number) {
                Some(first) => *first = place.min(*first),
                None => places.push(place),
            }
            formations.push(number);
        }
        placed.push((formations, index, row));
    }
    placed.sort_by_cached_key(|(formations, index, _)| {
        let firsts = formations.iter().map(|&formation| places[formation].1);
        firsts.chain([*index]).collect::<Vec<usize>>()
    });
    placed.into_iter().map(|(_, _, row)| row).collect()
}
