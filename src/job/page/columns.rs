//! The columns that a list's rows can be chosen by, with their values.

use serde::Serialize;

use super::list::List;
use crate::file::is_workbook;
use crate::job::ListFile;
use crate::list::{self, Options, Sieve};
use crate::roster::Aspect;

/// A column with more values than this is no use to choose by.
const MOST_VALUES: usize = 60;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ColumnValues {
    heading: String,
    /// An empty one stands for empty cells.
    values: Vec<String>,
    /// With none of its values chosen, only one is read.
    is_sheet: bool,
}

/// Rows with questions count too, since choosing is how they are left out.
pub fn run(list: &List) -> Vec<ColumnValues> {
    let sieve = Sieve::survey();
    let options = Options {
        sieve: Some(&sieve),
        ..list.options()
    };
    let find_rules = |named: Option<&str>| list.rules(named);
    drop(list::read(list.contents(), options, &find_rules));
    let mut columns: Vec<ColumnValues> = Vec::new();
    let mut found = sieve.columns();
    let is_level = |(aspect, _): &(Aspect, _)| matches!(aspect, Aspect::Formation(Some(_)));
    let has_levels = found.iter().any(is_level);
    found.retain(|(aspect, _)| match aspect {
        Aspect::Formation(None) => !has_levels,
        Aspect::Label(heading) => !list::is_notes(heading),
        _ => true,
    });
    found.sort_by_cached_key(|(aspect, _)| match aspect {
        Aspect::Sheet => 0,
        Aspect::Nation => 1,
        Aspect::Label(_) => 2,
        Aspect::Formation(_) => 3,
    });
    for (aspect, values) in found {
        // A formation whose name gives no level is found under each of them.
        let is_formation = matches!(aspect, Aspect::Formation(_));
        let is_repeat = is_formation && columns.iter().any(|column| column.values == values);
        if (2..=MOST_VALUES).contains(&values.len()) && !is_repeat {
            columns.push(ColumnValues {
                heading: aspect.heading().to_owned(),
                values,
                is_sheet: aspect == Aspect::Sheet && is_workbook(list.contents()),
            });
        }
    }
    columns
}
