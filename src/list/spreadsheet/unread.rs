//! A row that is asked about, in the words of a text list.

use super::cell::{Cell, is_ticked};
use crate::base::keyword::Keyword;
use crate::base::text::printable;
use crate::list::keys::columns::{Column, Measure};

/// "5th Foot: 3 x 24 figures, green". A number gets the word that its column gave it.
pub fn words(cells: &[Cell], text: &str) -> String {
    let is_one = |cell: &&Cell| cell.measure() == Some(Measure::Quantity) && cell.text(text) == "1";
    let cells = cells.iter().filter(|cell| !is_one(cell));
    let (names, mut rest): (Vec<&Cell>, _) = cells.partition(|own| own.column == Column::Name);
    rest.sort_by_cached_key(|cell| match cell.measure() {
        Some(Measure::Quantity) => 0,
        Some(Measure::Figures) => 1,
        _ => 2,
    });
    let joined = |cells: Vec<&Cell>| {
        let mut words = Vec::from_iter(cells.iter().map(|cell| of_cell(cell, text)));
        if let [quantity, figures, ..] = cells[..]
            && quantity.measure() == Some(Measure::Quantity)
            && figures.measure() == Some(Measure::Figures)
        {
            let size = words.remove(1);
            words[0] = format!("{} x {size}", quantity.text(text));
        }
        // These would end the name, or start labels or a comment.
        let words = words.join(", ").replace([':', '#', '{', '}', '|'], " ");
        printable(&words.replace("//", "/")).trim().to_owned()
    };
    match [joined(names), joined(rest)] {
        [name, rest] if name.is_empty() => format!("\"\": {rest}"),
        [name, rest] if rest.is_empty() => format!("\"\": {name}"),
        [name, rest] => format!("{name}: {rest}"),
    }
}

fn of_cell(cell: &Cell, text: &str) -> String {
    let own = cell.text(text);
    let is_number = own.bytes().all(|byte| byte.is_ascii_digit());
    match cell.column {
        Column::Flag(heading) if is_ticked(own) => heading.text(text).to_owned(),
        Column::Number(Measure::Quantity, _) if is_number => format!("{own} units"),
        Column::Number(Measure::Figures, _) if is_number => format!("{own} figures"),
        Column::Number(measure, _) if is_number => format!("{own} {}", measure.term().id()),
        Column::Calibre if is_number => format!("{own} pdr"),
        _ => own.to_owned(),
    }
}
