//! A row of ADCs or bodyguards, such as `ADCs | 2`, which a general above it is to have.

use super::cell::Cell;
use crate::catalogue::Term;
use crate::list::builder::Staff;
use crate::list::keys::columns::{Column, Measure};
use crate::list::keys::whole_number;
use crate::notation::facts::{StaffItem, Value};
use crate::notation::line::{Part, Parts, Reader};

/// More figures than this make a bodyguard a unit of cavalry.
const MOST_BODYGUARD_FIGURES: u32 = 3;

/// `None` if the row says anything more than what they are, how many, and their points.
pub fn of_row(cells: &[Cell], reader: Reader) -> Option<Staff> {
    let mut item = None;
    let mut numbers = Vec::new();
    let mut figures = 0;
    let mut stated_points = None;
    let mut is_singular = false;
    // The words come first, since most rows are told apart by those.
    for cell in cells.iter().filter(|cell| has_words(cell, reader.text)) {
        let mut parts = reader.described_parts(cell.span);
        parts.retain(|part| !part.is_mark());
        let (staff, rest): (Vec<Part>, Vec<Part>) =
            parts.into_iter().partition(|part| staff_in(part).is_some());
        // `Capt. Fraser` and `Ney's ADCs` are names, but the `King's Bodyguard` may be a regiment.
        let may_be_name =
            cell.column == Column::Name && cells.len() > 1 && !staff.has(Term::Bodyguard);
        let says_no_more = rest.is_empty() || may_be_name && rest.all(is_of_a_name);
        if !says_no_more {
            return None;
        }
        for (own, number) in staff.iter().filter_map(staff_in) {
            if *item.get_or_insert(own) != own {
                return None;
            }
            is_singular |= number == Some(1);
            numbers.extend(number);
        }
    }
    let item = item?;
    for cell in cells {
        let Some(number) = whole_number(cell.text(reader.text)) else {
            continue;
        };
        let count = u32::try_from(number).ok()?;
        match cell.measure() {
            Some(Measure::Points) => stated_points = Some(number),
            Some(Measure::Staff(own)) if own != item && count > 0 => return None,
            Some(Measure::Figures) => figures = count,
            _ => numbers.push(count),
        }
    }
    if item == StaffItem::Bodyguard && figures > MOST_BODYGUARD_FIGURES {
        return None;
    }
    // Beside another number, a 1 or a 0 only fills its cell.
    numbers.push(figures);
    let count = *numbers.iter().max()?;
    let is_clear = numbers.iter().all(|&own| own == count || own <= 1);
    // `Bodyguard` alone may be a heading.
    let is_heading = cells.len() == 1 && is_singular && item == StaffItem::Bodyguard;
    (is_clear && count > 0 && !is_heading).then_some(Staff {
        item,
        count,
        stated_points,
    })
}

/// `2 ADCs`, or `ADC` for one. `ADCs` has no number.
fn staff_in(part: &Part) -> Option<(StaffItem, Option<u32>)> {
    let if_singular = (!part.has(Term::Plural)).then_some(1);
    match part.value() {
        Some(Value::Staff(item, number)) if item != StaffItem::Order => Some((item, number)),
        _ if part.has(Term::Adc) => Some((StaffItem::Adc, if_singular)),
        _ if part.has(Term::Bodyguard) => Some((StaffItem::Bodyguard, if_singular)),
        _ => None,
    }
}

fn has_words(cell: &Cell, text: &str) -> bool {
    cell.column != Column::Nation && whole_number(cell.text(text)).is_none()
}

fn is_of_a_name(part: &Part) -> bool {
    !part.is_troops_or_amount() && !part.is_role() && !part.is_rating() && part.value().is_none()
}
