//! Finds the header row, and what each column holds, by its words.

use super::table::Row;
use crate::base::diagnostic::Span;
use crate::base::text::fold;
use crate::list::facts::{Spread, StaffItem, UnitWord};
use crate::roster::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Name,
    /// "Unit": the name, unless another column is.
    Unit,
    Description,
    Class,
    Nation,
    /// A bare number here has this measure. Anything else is a description.
    Number(Measure, Spread),
    /// "Yes" here says the word in its heading, which has this span.
    Flag(Span),
    Calibre,
    Formation(Option<Level>),
    /// "No.": a quantity, a row's number or a regiment's.
    Doubtful,
    Notes,
}

/// What a column's numbers count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Quantity,
    /// The battalions, squadrons, guns or bases of each unit.
    Parts(UnitWord),
    Figures,
    Men,
    Pickets,
    Staff(StaffItem),
    Points,
}

const fn number(measure: Measure) -> Column {
    Column::Number(measure, Spread::Unsaid)
}

const fn count(unit: UnitWord) -> Column {
    number(Measure::Parts(unit))
}

/// The first that has one of a heading's words decides, so "Unit size" is a size.
const WORDS: [(&str, Column); 26] = [
    ("notes note comment comments remarks", Column::Notes),
    ("points pts point cost price", number(Measure::Points)),
    (
        "figures figure figs size strength models miniatures figurines",
        number(Measure::Figures),
    ),
    ("men", number(Measure::Men)),
    (
        "type troops troop description kind arm options option extras role rank weapon weapons draft",
        Column::Description,
    ),
    ("class grade quality rating morale", Column::Class),
    ("guns gun", count(UnitWord::Gun)),
    ("bases stands", count(UnitWord::Base)),
    ("companies coys", count(UnitWord::Company)),
    ("squadrons sqns", count(UnitWord::Squadron)),
    ("battalions bns btns", count(UnitWord::Battalion)),
    ("qty quantity count amount units", number(Measure::Quantity)),
    ("adcs adc", number(Measure::Staff(StaffItem::Adc))),
    (
        "bodyguards bodyguard",
        number(Measure::Staff(StaffItem::Bodyguard)),
    ),
    ("orders", number(Measure::Staff(StaffItem::Order))),
    ("pickets", number(Measure::Pickets)),
    (
        "light rifles rifle horse cornet keep elite guard veteran militia dispersed redoubt static oxen",
        Column::Flag(Span { start: 0, end: 0 }),
    ),
    ("calibre caliber", Column::Calibre),
    ("nation nationality country", Column::Nation),
    ("corps", Column::Formation(Some(Level::Corps))),
    ("division div", Column::Formation(Some(Level::Division))),
    ("brigade bde", Column::Formation(Some(Level::Brigade))),
    ("formation", Column::Formation(None)),
    ("name", Column::Name),
    ("unit regiment", Column::Unit),
    ("no nr number", Column::Doubtful),
];

/// Words that may stand beside those above without changing what the column is.
const QUALIFIERS: &str = "of per each ea in the total my own and or unit s battalion bn btn";

pub fn column(heading: &str) -> Option<Column> {
    let folded =
        fold(Some(heading).filter(|heading| {
            heading.len() < 60 && !heading.contains(|c: char| c.is_ascii_digit())
        })?);
    let words: Vec<&str> = folded
        .split(|c: char| !c.is_ascii_alphabetic())
        .filter(|word| !word.is_empty())
        .collect();
    let has = |list: &str| {
        words
            .iter()
            .any(|word| list.split(' ').any(|known| known == *word))
    };
    let is_known = |word: &&str| {
        WORDS
            .iter()
            .map(|(list, _)| *list)
            .chain([QUALIFIERS])
            .any(|list| list.split(' ').any(|known| known == *word))
    };
    // "Figures painted" is no size, and "Brigade commander" no brigade.
    words.iter().all(is_known).then_some(())?;
    let found = WORDS
        .iter()
        .find(|(list, _)| has(list))
        .map(|(_, column)| *column);
    Some(
        match found.or((words == ["total"]).then_some(number(Measure::Points)))? {
            Column::Number(measure, _) if has("total") => Column::Number(measure, Spread::Total),
            Column::Number(measure, _)
                if has("each per") || measure == Measure::Points && has("unit") =>
            {
                Column::Number(measure, Spread::Each)
            }
            other => other,
        },
    )
}

pub fn is_heading(cell: &str) -> bool {
    column(cell).is_some()
}

/// The header row, and how many columns it names.
pub fn find(rows: &[Row], text: &str) -> Option<(usize, usize)> {
    let columns = |row: &Row| {
        row.cells
            .iter()
            .filter_map(|(_, span)| column(span.text(text)))
            .collect::<Vec<_>>()
    };
    let says_what =
        |column: &Column| matches!(column, Column::Name | Column::Unit | Column::Description);
    let candidates = || {
        rows.iter()
            .take(200)
            .map(|row| (row, columns(row)))
            .enumerate()
            .filter(|(_, (_, columns))| columns.iter().any(says_what))
    };
    let header = candidates()
        .find(|(_, (_, columns))| columns.len() > 1)
        .or_else(|| candidates().find(|(_, (row, _))| row.cells.len() == 1));
    header.map(|(index, (_, columns))| (index, columns.len()))
}
