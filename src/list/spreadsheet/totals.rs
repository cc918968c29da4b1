//! Rows that buy nothing: totals, with or without a label, and formulas filled down past the list.

use super::cell::Cell;
use super::header::Header;
use crate::base::diagnostic::Span;
use crate::file::{Entered, Row};
use crate::list::keys::columns::{Column, Measure};
use crate::list::keys::{Labelled, Setting, SettingKey, says_total, setting, whole_number};
use crate::notation::facts::Spread;

fn has_letters(words: &str) -> bool {
    words.contains(char::is_alphabetic)
}

/// A row that says that it is a total. Its figure is in the column of points.
pub fn labelled(row: &Row, cells: &[Cell], text: &str) -> Option<Setting> {
    let is_label = |span: &Span| {
        let words = span.text(text);
        has_letters(words) && whole_number(words).is_none() && !words.starts_with('=')
    };
    let label = row.own_cells().map(|cell| cell.span).find(is_label)?;
    let describes_troops = |cell: &Cell| {
        let words = cell.text(text);
        matches!(cell.column, Column::Description | Column::Class)
            && cell.is_own()
            && has_letters(words)
            && !says_total(words, Labelled::Row)
    };
    if !says_total(label.text(text), Labelled::Row) || cells.iter().any(describes_troops) {
        return None;
    }
    let partial = Setting {
        key: SettingKey::Total,
        value: label,
        is_partial: true,
    };
    let mut total = setting(label, text).unwrap_or(partial);
    if let Some(points) = cells
        .iter()
        .find(|cell| cell.measure() == Some(Measure::Points))
    {
        total.value = points.span;
    }
    Some(total)
}

/// A row that has no word for what it is.
pub enum Unlabelled {
    Empty,
    /// All that it says of troops is merged down from the row above.
    Continued,
    /// Its formulas have errors, for want of anything to work on.
    Broken,
    /// With the total that it states, if it is the whole list's.
    Sums(Option<Setting>),
}

/// What the rows so far add up to.
#[derive(Default)]
pub struct Sums {
    whole: Running,
    /// Since the last heading or total.
    part: Running,
}

#[derive(Default)]
struct Running {
    rows: usize,
    columns: Vec<ColumnSum>,
}

struct ColumnSum {
    column: Column,
    plain: i64,
    /// With each number times its row's quantity.
    multiplied: i64,
}

impl Running {
    fn add(&mut self, numbers: &[(Column, i64)]) {
        let is_quantity =
            |(column, _): &&(Column, i64)| column.measure() == Some(Measure::Quantity);
        let quantity = numbers
            .iter()
            .find(is_quantity)
            .map_or(1, |&(_, number)| number);
        self.rows += 1;
        for &(column, number) in numbers {
            let index = self.columns.iter().position(|sum| sum.column == column);
            let index = index.unwrap_or_else(|| {
                self.columns.push(ColumnSum {
                    column,
                    plain: 0,
                    multiplied: 0,
                });
                self.columns.len() - 1
            });
            let sum = &mut self.columns[index];
            sum.plain = sum.plain.saturating_add(number);
            sum.multiplied = sum
                .multiplied
                .saturating_add(number.saturating_mul(quantity));
        }
    }

    fn has(&self, (column, number): (Column, i64)) -> bool {
        let is_it =
            |sum: &ColumnSum| sum.column == column && [sum.plain, sum.multiplied].contains(&number);
        number == 0 || self.columns.iter().any(is_it)
    }

    /// A number that is the same as the one above is no sum of it.
    fn adds_up_to(&self, numbers: &[(Column, i64)]) -> bool {
        self.rows > 1 && numbers.iter().all(|&number| self.has(number))
    }
}

impl Sums {
    pub fn start_part(&mut self) {
        self.part = Running::default();
    }

    /// What a row is, unless it may buy something. Then its numbers are added to the sums.
    pub fn unlabelled(
        &mut self,
        cells: &[Cell],
        header: &Header,
        text: &str,
    ) -> Option<Unlabelled> {
        let is_own = |cell: &&Cell| cell.is_own() && !cell.is_formation();
        let own: Vec<&Cell> = cells.iter().filter(is_own).collect();
        let said: Vec<&Cell> = own
            .into_iter()
            .filter(|cell| !cell.is_nothing(text))
            .collect();
        let is_named = cells.iter().any(|cell| !cell.is_own() && cell.says_what());
        if said.is_empty() {
            return Some(if is_named {
                Unlabelled::Continued
            } else {
                Unlabelled::Empty
            });
        }
        let has_name_column = header.first(|column| column == Column::Name).is_some();
        if said
            .iter()
            .all(|cell| is_idle_formula(cell, has_name_column, text))
        {
            return Some(Unlabelled::Broken);
        }
        let number_in = |cell: &Cell| Some((cell.column, cell.amount(text)?));
        let numbers: Option<Vec<(Column, i64)>> = said.iter().copied().map(number_in).collect();

        if let Some(numbers) =
            numbers.filter(|_| !is_named || said.iter().all(|cell| cell.entered.is_sum()))
            && let Some(unlabelled) = self.of_numbers(&said, &numbers)
        {
            return Some(unlabelled);
        }
        let numbers: Vec<(Column, i64)> = cells.iter().filter_map(number_in).collect();
        if numbers.iter().all(|&(_, number)| number == 0) && said.len() == 1 {
            self.start_part();
        } else {
            self.whole.add(&numbers);
            self.part.add(&numbers);
        }
        None
    }

    /// What a row of nothing but numbers is.
    fn of_numbers(&mut self, cells: &[&Cell], numbers: &[(Column, i64)]) -> Option<Unlabelled> {
        let has_sum = cells.iter().any(|cell| cell.entered.is_sum());
        let is_typed = cells.iter().any(|cell| cell.entered == Entered::Typed);
        let is_points = |cell: &&Cell| cell.measure() == Some(Measure::Points);
        let adds_up = self.whole.adds_up_to(numbers) || self.part.adds_up_to(numbers);
        // Points alone buy nothing, whatever they add up to.
        let only_points = cells.iter().all(is_points);
        if !adds_up && !has_sum && !is_typed && only_points {
            return Some(Unlabelled::Empty);
        }
        if !(adds_up || has_sum && !is_typed) {
            return None;
        }
        self.start_part();
        let mut points = cells
            .iter()
            .zip(numbers)
            .filter(|(cell, _)| is_points(cell));
        let is_whole = |number: (Column, i64)| {
            number.0 != Column::Number(Measure::Points, Spread::Each) && self.whole.has(number)
        };
        let total = points
            .find(|(_, number)| is_whole(**number))
            .map(|(cell, _)| Setting {
                key: SettingKey::Total,
                value: cell.span,
                is_partial: false,
            });
        Some(Unlabelled::Sums(total))
    }
}

/// A formula that fails only because its row is empty, such as a look-up of the row's name.
/// `#REF!` may be what is left of troops that have been deleted elsewhere, except under Points.
fn is_idle_formula(cell: &Cell, has_name_column: bool, text: &str) -> bool {
    let names_row = match has_name_column {
        true => cell.column == Column::Name,
        false => cell.column == Column::Description,
    };
    let is_deleted = cell.text(text) == "#REF!" && cell.measure() != Some(Measure::Points);
    cell.entered.has_no_value() && !names_row && !is_deleted
}
