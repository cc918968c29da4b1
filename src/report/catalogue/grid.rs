//! A table of the rules, each of whose cells knows its place in a house-rules file.

use serde::Serialize;

use crate::base::keyword::Keyword;
use crate::catalogue::{RowKind, RuleValue};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Grid {
    /// The heading over the rows' names.
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<GridRow>,
    /// What a club can add to it.
    pub adds: Option<RowKind>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GridRow {
    pub name: String,
    /// Only a class, a cavalry type or a gun has one.
    pub key: Option<String>,
    /// The Manx tables lack it.
    pub is_added: bool,
    pub cells: Vec<Option<Cell>>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cell {
    /// Its keys in a house-rules file.
    pub path: Vec<String>,
    pub value: RuleValue,
    pub shown: String,
    /// All that it may hold, each with its words. A number has none.
    pub options: Vec<(RuleValue, String)>,
    /// What the Manx tables hold and show here, if they have this cell.
    pub manx: Option<(RuleValue, String)>,
    pub is_changed: bool,
}

impl Grid {
    pub fn new(title: impl Into<String>, columns: &[impl ToString]) -> Grid {
        Grid {
            title: title.into(),
            columns: columns.iter().map(ToString::to_string).collect(),
            rows: Vec::new(),
            adds: None,
        }
    }

    pub fn row(
        &mut self,
        name: impl Into<String>,
        cells: impl IntoIterator<Item = impl Into<Option<Cell>>>,
    ) -> &mut GridRow {
        self.rows.push(GridRow {
            name: name.into(),
            key: None,
            is_added: false,
            cells: cells.into_iter().map(Into::into).collect(),
        });
        let last = self.rows.len() - 1;
        &mut self.rows[last]
    }

    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.rows.iter().flat_map(|row| row.cells.iter().flatten())
    }

    /// Marks what differs from the same grid of the Manx tables.
    pub fn compare_with(&mut self, manx: &Grid) {
        for row in &mut self.rows {
            row.is_added = !manx.rows.iter().any(|own| own.key == row.key);
            for cell in row.cells.iter_mut().flatten() {
                cell.compare_with(manx.cells());
            }
        }
    }
}

impl Cell {
    fn new(path: &[&str], value: RuleValue, shown: String) -> Cell {
        Cell {
            path: path.iter().map(ToString::to_string).collect(),
            value,
            shown,
            options: Vec::new(),
            manx: None,
            is_changed: false,
        }
    }

    pub fn number(path: &[&str], number: impl Into<i64>, show: fn(i64) -> String) -> Cell {
        let number = number.into();
        Cell::new(path, RuleValue::Whole(number), show(number))
    }

    pub fn choice(path: &[&str], value: RuleValue, options: Vec<(RuleValue, String)>) -> Cell {
        let chosen = options.iter().find(|(own, _)| *own == value);
        let shown = chosen.map(|(_, words)| words.clone()).unwrap_or_default();
        Cell {
            options,
            ..Cell::new(path, value, shown)
        }
    }

    pub fn flag(path: &[&str], is_set: bool) -> Cell {
        let options = [(true, "yes"), (false, "no")];
        let options = options.map(|(flag, words)| (RuleValue::Flag(flag), words.to_owned()));
        Cell::choice(path, RuleValue::Flag(is_set), options.into())
    }

    pub fn keyword<K: Keyword>(path: &[&str], chosen: K) -> Cell {
        let value = |own: K| RuleValue::Word(own.id().to_owned());
        let options = K::ALL
            .iter()
            .map(|&own| (value(own), own.name().to_owned()));
        Cell::choice(path, value(chosen), options.collect())
    }

    pub fn compare_with<'a>(&mut self, mut manx: impl Iterator<Item = &'a Cell>) {
        let same_place = manx.find(|own| own.path == self.path);
        self.is_changed = same_place.is_none_or(|own| own.value != self.value);
        self.manx = same_place.map(|own| (own.value.clone(), own.shown.clone()));
    }
}
