//! The formations that a sheet's columns put each row in.

use std::collections::HashMap;

use super::cell::Cell;
use super::columns::Column;
use super::table::BodyRow;
use super::{NO_FORMATION, PATH_SEPARATOR};
use crate::base::diagnostic::Span;
use crate::list::limits;
use crate::roster::Level;

/// A formation in a cell.
#[derive(Clone, Copy)]
pub struct Named {
    pub span: Span,
    /// What its column's heading makes it.
    pub level: Option<Level>,
}

impl Named {
    /// A column headed only `Formation` is inside all the others.
    fn depth(&self) -> usize {
        self.level.map_or(usize::MAX, |level| level as usize)
    }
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

    /// A row's formations. An empty cell means "as above", unless a larger formation has changed.
    pub fn follow(&mut self, cells: &[Cell], text: &str) -> Vec<Named> {
        let mut own = Vec::new();
        for cell in cells {
            if let Column::Formation(level) = cell.column {
                own.push(Named {
                    span: cell.span,
                    level,
                });
            }
        }
        own.sort_by_key(Named::depth);
        for named in own {
            let is_same = |above: &Named| {
                above.level == named.level && above.span.text(text) == named.span.text(text)
            };
            if !self.by_column.iter().any(is_same) {
                self.by_column.retain(|above| above.depth() < named.depth());
                self.by_column.push(named);
            }
        }
        let mut path = Vec::from_iter(self.banner);
        for &Named { span, level } in &self.by_column {
            let cell = span.text(text);
            if !matches!(cell, NO_FORMATION | "-" | "–" | "—") {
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

/// Brings the rows of each formation together, however the sheet was sorted. Formations and rows
/// are numbered as they first appear, and a row is sorted by its formations' numbers and its own.
pub fn gather(rows: &mut [BodyRow], text: &str) {
    let mut numbers: HashMap<(Option<usize>, &str), usize> = HashMap::new();
    let mut last = 0;
    let mut next_number = || {
        last += 1;
        last
    };
    rows.sort_by_cached_key(|row| {
        let mut key: Vec<usize> = Vec::with_capacity(row.path.len() + 1);
        for named in &row.path {
            let within_parent = (key.last().copied(), named.span.text(text));
            key.push(
                *numbers
                    .entry(within_parent)
                    .or_insert_with(&mut next_number),
            );
        }
        key.push(next_number());
        key
    });
}
