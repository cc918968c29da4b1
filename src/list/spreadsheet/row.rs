//! What each row of a sheet is, and what it buys.

use super::cell::Cell;
use super::columns::{Column, Measure};
use super::table::{Body, Item, Named};
use crate::base::diagnostic::{Code, Problem, Span};
use crate::list::builder::Builder;
use crate::list::doubt::{Cause, Doubt};
use crate::list::facts::{CountForm, Heading, Purchase, Value, pick};
use crate::list::line::{
    Mark, Part, Parts, Reader, Role, Shape, Wording, unquoted, without_comment,
};
use crate::list::settings::check_nation;
use crate::roster::Level;

enum Content {
    Heading(Box<Heading>),
    Officer(Box<Purchase>),
    Purchases(Vec<Purchase>),
}

/// The formations that a sheet has opened: those from its columns, then those from heading rows.
struct Open {
    /// How many were open before the sheet began, as around a table in a text list.
    outside: usize,
    by_column: Vec<Named>,
    by_row: Vec<Option<Level>>,
}

pub fn read(body: Body, reader: Reader, builder: &mut Builder) -> Result<(), Problem> {
    for (span, note) in body.notes {
        builder.note(span, note);
    }
    let mut open = Open {
        outside: builder.depth(),
        by_column: Vec::new(),
        by_row: Vec::new(),
    };
    for (path, item) in body.rows {
        let cells = match item {
            Item::Default(value) => {
                builder.default(value, reader.defaults(value));
                continue;
            }
            Item::Cells(cells) => cells,
        };
        open.follow_columns(path, reader, builder)?;
        let cells = cells.into_iter().map(|(column, span)| Cell {
            column,
            span,
            text: span.text(reader.text),
        });
        let cells: Vec<Cell> = cells
            .filter(|cell| !matches!(cell.column, Column::Formation(_)) && !cell.is_blank())
            .collect();
        let Some(row) = cells.iter().map(|cell| cell.span).reduce(Span::join) else {
            continue;
        };
        if lacks_troops(reader, &cells, body.has_type_column) {
            let problem = Code::Missing.at(row, "this row does not say what troops it has");
            let help = "say what they are, such as `infantry` or `dragoons`; a row of sums starts with `Total`";
            builder.doubt(row, vec![problem.help(help).into()]);
            continue;
        }
        match content(reader, &cells) {
            Ok(Content::Heading(heading)) => open.add_heading(row, *heading, builder)?,
            Ok(Content::Officer(officer)) => builder.name_commander(row, &officer),
            Ok(Content::Purchases(purchases)) => builder.buy(row, &purchases)?,
            Err(doubt) => builder.doubt(row, vec![doubt]),
        }
    }
    builder.close_to(open.outside);
    Ok(())
}

impl Open {
    fn follow_columns(
        &mut self,
        path: Vec<Named>,
        reader: Reader,
        builder: &mut Builder,
    ) -> Result<(), Problem> {
        let is_same =
            |(new, old): &(&Named, &Named)| new.0.text(reader.text) == old.0.text(reader.text);
        let shared = path.iter().zip(&self.by_column).take_while(is_same).count();
        if shared == path.len().max(self.by_column.len()) {
            return Ok(());
        }
        builder.close_to(self.outside + shared);
        self.by_row.clear();
        for &(span, level) in &path[shared..] {
            let span = Span::of(without_comment(span.text(reader.text)), reader.text);
            let heading = reader.heading(&reader.wording(span));
            builder.open(
                span,
                Heading {
                    level: heading.level.or(level),
                    ..heading
                },
            )?;
        }
        self.by_column = path;
        Ok(())
    }

    fn add_heading(
        &mut self,
        row: Span,
        heading: Heading,
        builder: &mut Builder,
    ) -> Result<(), Problem> {
        let level = heading.level.unwrap_or(Level::Brigade);
        while self
            .by_row
            .pop_if(|open| open.is_none_or(|open| open >= level))
            .is_some()
        {}
        builder.close_to(self.outside + self.by_column.len() + self.by_row.len());
        self.by_row.push(heading.level);
        builder.open(row, heading)
    }
}

/// A row with figures and no word for troops, where an empty cell may mean "as above".
fn lacks_troops(reader: Reader, cells: &[Cell], has_type_column: bool) -> bool {
    let is_name = |cell: &&Cell| cell.column == Column::Name;
    let is_number = |cell: &Cell| {
        matches!(
            cell.measure(),
            Some(Measure::Quantity | Measure::Figures | Measure::Points)
        )
    };
    let has_figures = cells
        .iter()
        .any(|cell| cell.measure() == Some(Measure::Figures));
    let has_only_numbers = cells.iter().filter(|cell| !is_name(cell)).all(is_number);
    if !has_figures || !has_only_numbers {
        return false;
    }
    let Some(name) = cells.iter().find(is_name) else {
        return true;
    };
    let says_what = |part: &Part| part.is_troop_word() || part.is_unit_word() || part.is_role();
    has_type_column && !reader.loose_parts(name.span).any(says_what)
}

fn content(reader: Reader, cells: &[Cell]) -> Result<Content, Doubt> {
    let mut described = cells
        .iter()
        .filter(|cell| cell.measure() != Some(Measure::Points));
    let only = described.next().filter(|_| described.next().is_none());
    let Some(only) = only.filter(|only| matches!(only.column, Column::Name | Column::Description))
    else {
        return purchases(reader, cells).map(Content::Purchases);
    };
    // A row with one cell is read as a line of text would be, but is more likely a heading.
    let wording = reader.wording(only.span);
    let has_points = cells.len() > 1;
    let is_unit = wording.any(|part| {
        part.value()
            .is_some_and(|value| !matches!(value, Value::Year(_)))
            || part.is_guns()
            || part.is_unit_word()
    }) || wording.any(Part::is_troop_word)
        && (has_points || wording.any(Part::is_ordinal));
    match reader.shape(&wording) {
        Shape::Prose => Err(Cause::Sentence.at(only.span)),
        Shape::Officer => Ok(Content::Officer(Box::new(
            reader.commander(&wording.parts, wording.divider),
        ))),
        Shape::Heading => Ok(Content::Heading(Box::new(reader.heading(&wording)))),
        Shape::Name | Shape::Troops if !is_unit => {
            Ok(Content::Heading(Box::new(reader.heading(&wording))))
        }
        Shape::SizedFormation if !wording.any(Part::is_troop_word) => {
            Ok(Content::Heading(Box::new(reader.heading(&wording))))
        }
        _ if has_points => purchases(reader, cells).map(Content::Purchases),
        _ => Ok(Content::Purchases(reader.purchases(&wording))),
    }
}

fn purchases(reader: Reader, cells: &[Cell]) -> Result<Vec<Purchase>, Doubt> {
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
        check_nation(nation.text, nation.span, reader.catalogue)?;
    }
    // A question about a whole purchase points at the cell where more words can go.
    let wordy = of(Column::Description).next().or(of(Column::Name).next());
    let is_alone = purchases.len() == 1;
    for purchase in &mut purchases {
        purchase.nation = nation
            .map(|nation| unquoted(nation.text))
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
    cells.sort_by_key(|cell| match cell.column {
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
    let is_one = |part: &Part| matches!(part.value(), Some(Value::Count(count)) if count.form == CountForm::Field && count.number == 1);
    let says_more = |part: &Part| part.is_count() && !is_one(part) || part.is_role();
    if parts.first().is_some_and(is_one) && (parts.any(says_more) || name.any(says_more)) {
        parts.remove(0);
    }
    Ok(parts)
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
    let is_repeat = |count: crate::list::facts::Count| {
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
