//! A header on more than one row, such as `Strength` over `Bns` and `Figures`.

use std::collections::BTreeMap;

use crate::file::{Filled, Merged, Row};
use crate::list::keys::columns::{Column, Measure, column, is_qualifier};
use crate::list::keys::headers::{
    describes_troops, ends_in_arm, has_digits, is_unmistakable, stands_for_name,
};

/// A column's lowest heading, and what its headings say that it holds.
pub struct Heading<'a> {
    pub cell: &'a Filled,
    pub column: Option<Column>,
}

/// How many of these rows are a header, given that the first is.
pub fn height(rows: &[Row], text: &str) -> usize {
    let lower = rows[1..].iter().take(2);
    1 + lower
        .take_while(|row| is_lower_row(&rows[0], row, text))
        .count()
}

/// Whether `row` has only subheadings for `top`.
fn is_lower_row(top: &Row, row: &Row, text: &str) -> bool {
    let words = |cell: &Filled| cell.span.text(text);
    let own = Vec::from_iter(row.own_cells().map(words));
    let is_merged_heading = |cell: &Filled| {
        let above = top.cell(cell.column);
        cell.merged == Merged::FromAbove
            && above.is_some_and(|own| own.merged == Merged::Down && words(own) == words(cell))
    };
    let is_name_heading = |&own: &&str| matches!(column(own), Some(Column::Name | Column::Unit));
    let is_over_names = |cell: &Filled| {
        cell.column == top.cells[0].column || column(words(cell)).is_some_and(Column::says_what)
    };
    let names_unit = |cell: &Filled| top.cell(cell.column).is_some_and(is_over_names);
    if has_digits(&own) {
        false
    } else if row.cells.iter().any(is_merged_heading) {
        true
    } else if own.iter().any(is_name_heading) || is_unmistakable(&own) {
        is_upper_row(top, row, text)
    } else {
        own.iter().copied().any(is_subheading) && !row.own_cells().any(names_unit)
    }
}

/// Whether `row` only groups the columns of `header`, which would be whole without it. A title, a
/// caption and a unit do not.
pub fn is_upper_row(row: &Row, header: &Row, text: &str) -> bool {
    let is_alone = row.cells.len() == 1;
    let groups = |cell: &Filled| {
        let words = cell.span.text(text);
        let is_known = column(words).is_some_and(|own| !matches!(own, Column::Flag(_)));
        let is_wide = cell.last_column > cell.column;
        match header
            .cells
            .first()
            .is_some_and(|first| cell.column <= first.column)
        {
            true => !is_alone && (is_known || ends_in_arm(words)),
            false => is_known || is_wide && !is_alone,
        }
    };
    row.cells.iter().all(groups) && !has_digits(&Vec::from_iter(row.texts(text)))
}

fn is_subheading(words: &str) -> bool {
    let is_of_numbers = |own: Column| own.measure().is_some() || describes_troops(own);
    column(words).is_some_and(is_of_numbers) || is_qualifier(words)
}

/// By their columns' numbers.
pub fn headings<'a>(rows: &'a [Row], text: &str) -> BTreeMap<usize, Heading<'a>> {
    let mut headings = BTreeMap::new();
    for (index, row) in rows.iter().enumerate() {
        for cell in row.own_cells() {
            let column = column_under(rows[..index].last(), cell, text);
            headings.insert(cell.column, Heading { cell, column });
        }
    }
    let words = headings
        .values()
        .map(|own| (own.cell.span.text(text), own.column));
    let name = stands_for_name(&Vec::from_iter(words));
    if let Some(heading) = name.and_then(|at| headings.values_mut().nth(at)) {
        heading.column = Some(Column::Name);
    }
    headings
}

/// `Bns` under `Strength` is battalions. But `Total` under `Figures` is figures, and `Guns` under
/// `Points` is points.
fn column_under(above: Option<&Row>, cell: &Filled, text: &str) -> Option<Column> {
    let words = cell.span.text(text);
    let alone = column(words);
    // CSV keeps a heading that was merged across in its first column only.
    let upper = above.and_then(|row| row.cells.iter().rfind(|own| own.column <= cell.column));
    let Some(upper) = upper else { return alone };
    let upper_words = upper.span.text(text);
    let is_points = column(upper_words).and_then(Column::measure) == Some(Measure::Points);
    let needs_upper = matches!(alone, None | Some(Column::Doubtful)) || is_qualifier(words);
    match needs_upper || is_points && upper.last_column >= cell.column {
        true => column(&format!("{upper_words} {words}")).or(alone),
        false => alone,
    }
}
