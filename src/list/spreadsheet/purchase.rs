//! What a row buys, from all its cells together.

use super::cell::Cell;
use crate::base::diagnostic::{Code, Span};
use crate::catalogue::Term;
use crate::lexer::{Mark, unquoted};
use crate::list::keys::check_nation;
use crate::list::keys::columns::{Column, Measure};
use crate::notation::doubt::Doubt;
use crate::notation::facts::{Count, CountForm, Purchase, Value, pick};
use crate::notation::line::{Part, Parts, Reader, Role, Wording};

pub fn purchases(reader: Reader, cells: &[Cell]) -> Result<Vec<Purchase>, Doubt> {
    let of = |column: Column| cells.iter().filter(move |cell| cell.column == column);
    let mut name = Vec::new();
    for cell in of(Column::Name) {
        append(&mut name, reader.loose_parts(cell.span), cell.span);
    }
    let mut wording = Wording::of_cells(name.clone(), description(reader, cells, &name)?);
    if let Some(first) = of(Column::Name).next() {
        wording.span.start = first.span.start;
    }
    if let (Some(last), Some(divider)) = (of(Column::Name).next_back(), wording.divider) {
        wording.parts[divider].span = last.span.after();
    }
    let mut purchases = reader.purchases(&wording);
    check_quantity(&purchases)?;
    let nation = of(Column::Nation).next();
    if let Some(nation) = nation {
        check_nation(nation.text(reader.text), nation.span, reader.catalogue)?;
    }
    // A question about a whole purchase points at the cell where more words can go.
    let wordy = of(Column::Description).next().or(of(Column::Name).next());
    let is_alone = purchases.len() == 1;
    for purchase in &mut purchases {
        purchase.nation = nation
            .map(|nation| unquoted(nation.text(reader.text)))
            .or(purchase.nation.take());
        purchase.span = wordy
            .filter(|_| is_alone)
            .map_or(purchase.span, |cell| cell.span);
    }
    Ok(purchases)
}

/// The parts of every cell but the name and the nation.
fn description(reader: Reader, cells: &[Cell], name: &[Part]) -> Result<Vec<Part>, Doubt> {
    // The quantity multiplies everything else, and the points are for all of it.
    let mut cells: Vec<&Cell> = cells
        .iter()
        .filter(|cell| !matches!(cell.column, Column::Name | Column::Nation))
        .collect();
    cells.sort_by_cached_key(|cell| match cell.column {
        Column::Number(Measure::Quantity, _) => 0,
        Column::Class => 2,
        Column::Number(Measure::Points, _) => 3,
        _ => 1,
    });
    let mut parts = Vec::new();
    for cell in cells {
        let either = |is: fn(&Part) -> bool| name.any(is) || parts.any(is);
        let is_troops =
            !either(Part::is_role) && either(|part| part.may_be_size() || part.is_troop_word());
        let own = cell.parts(reader, is_troops)?;
        append(&mut parts, own, cell.span);
    }
    // Beside another count, or a general, a quantity of 1 says nothing.
    let is_general = |part: &Part| part.is_role() || part.has(Term::Brigadier);
    let says_more = |part: &Part| part.is_count() && !is_one(part) || is_general(part);
    if parts.first().is_some_and(is_one) && (parts.any(says_more) || name.any(says_more)) {
        let with_its_comma = parts.len().min(2);
        parts.drain(..with_its_comma);
    }
    Ok(parts)
}

fn is_one(part: &Part) -> bool {
    let Some(Value::Count(count)) = part.value() else {
        return false;
    };
    count.form == CountForm::Field && count.number == 1
}

/// Cells are parted as if by commas.
fn append(parts: &mut Vec<Part>, cell: Vec<Part>, span: Span) {
    if !parts.is_empty() && !cell.is_empty() {
        parts.push(Part {
            role: Role::Mark(Mark::Comma),
            span: span.before(),
        });
    }
    parts.extend(cell);
}

/// A row's quantity must be the only count of the only purchase in it, or plainly multiply another.
fn check_quantity(purchases: &[Purchase]) -> Result<(), Doubt> {
    let first = &purchases[0].stated;
    let Some(quantity) =
        first.first(pick!(Value::Count(count) if count.form == CountForm::Field => count.number))
    else {
        return Ok(());
    };
    let is_repeat = |count: Count| {
        count.form == CountForm::Field || count.multiplies() && count.number == quantity.value
    };
    if let Some(own) = first
        .counts()
        .find(|count| count.span != quantity.span && is_repeat(count.value))
    {
        let problem = Code::Ambiguous.at(
            own.span,
            "this could repeat the row's quantity, or multiply it",
        );
        return Err(problem.help("give the count in one place only").into());
    }
    if purchases.len() > 1 && quantity.value > 1 {
        let problem = Code::Ambiguous.at(
            quantity.span,
            "it is not clear which of this row's purchases the quantity is for",
        );
        return Err(problem.help("give each a row of its own").into());
    }
    Ok(())
}
