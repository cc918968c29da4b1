//! Which columns are read, and as what.

use std::collections::{BTreeMap, BTreeSet};

use super::cell::Cell;
use super::tiers::{Heading, headings};
use crate::base::diagnostic::{CellAddress, Code, Problem, Problems, Span};
use crate::base::english::{cite, series};
use crate::file::Row;
use crate::lexer::unquoted;
use crate::list::keys::columns::{Column, Measure};
use crate::list::keys::headers::ends_in_arm;
use crate::list::keys::labels::{LabelHeading, aspect};
use crate::list::keys::whole_number;
use crate::notation::facts::Spread;
use crate::roster::{Aspect, Label};

pub struct Header<'a> {
    rows: &'a [Row],
    /// Names the columns that bear on no price.
    pub note: Option<String>,
    /// The headings of the labels that have numbers under them.
    pub columns_of_numbers: Vec<Span>,
    columns: BTreeMap<usize, Column>,
    labels: BTreeMap<usize, LabelHeading>,
}

impl<'a> Header<'a> {
    /// `below` are the rows of its table. `above` is the header of the table before, if there is one.
    pub fn read(
        rows: &'a [Row],
        below: &[Row],
        above: Option<&Header>,
        text: &str,
        problems: &Problems,
    ) -> Header<'a> {
        let headings = headings(rows, text);
        let known: Vec<Column> = headings.values().filter_map(|own| own.column).collect();
        let mut header = Header {
            rows,
            note: None,
            columns_of_numbers: Vec::new(),
            columns: BTreeMap::new(),
            labels: BTreeMap::new(),
        };
        let first_under = |at: usize| below.iter().find_map(|row| row.cell(at));
        for cell in rows.iter().flat_map(Row::own_cells) {
            if let Some(fault) = cell
                .lack_of_value(text)
                .filter(|_| first_under(cell.column).is_some())
            {
                problems.add(fault);
            }
        }
        let mut kept = Vec::new();
        let mut passed = Vec::new();
        for (&at, &Heading { cell, column }) in &headings {
            let span = cell.span;
            if column == Some(Column::Doubtful) && may_be_quantity(at, &known, below, text) {
                let problem =
                    Code::Ambiguous.at(span, "this column could be a quantity, or part of a name");
                problems.add(
                    problem.help("head it `Qty` to count units by it, or `Notes` to pass it over"),
                );
            }
            let heading = span.text(text);
            let is_no_fact = matches!(column, None | Some(Column::Notes | Column::Doubtful));
            if let Some(label) = LabelHeading::new(&unquoted(heading)).filter(|_| is_no_fact) {
                header.labels.insert(at, label);
                if numbers_in(at, below, text).any(|number| number > 0) {
                    header.columns_of_numbers.push(span);
                }
                if column != Some(Column::Notes) && !cell.entered.has_no_value() {
                    kept.push(cite(heading));
                }
                continue;
            }
            match column.and_then(|column| among(column, span, &known)) {
                Some(column) => drop(header.columns.insert(at, column)),
                None => passed.push(cite(heading)),
            }
        }
        let used = below
            .iter()
            .flat_map(|row| &row.cells)
            .map(|cell| cell.column);
        let stray: BTreeSet<usize> = used.filter(|at| !headings.contains_key(at)).collect();
        for at in stray {
            let was_read = above.is_some_and(|above| above.columns.contains_key(&at));
            match first_under(at).filter(|_| was_read) {
                Some(cell) => problems.add(lost_heading(cell.span)),
                None => passed.push(CellAddress::letters(at) + " (no heading)"),
            }
        }
        header.note = note(kept, passed);
        header
    }

    /// A heading over the names such as `Cavalry`, if there is one.
    pub fn arm(&self, text: &str) -> Option<Span> {
        let names = self.names()?;
        let cells = self.rows.iter().filter_map(|row| row.cell(names));
        cells
            .map(|cell| cell.span)
            .find(|span| ends_in_arm(span.text(text)))
    }

    /// The column of names.
    pub fn names(&self) -> Option<usize> {
        self.first(|column| column == Column::Name)
    }

    /// Its first row.
    pub fn top(&self) -> &'a Row {
        &self.rows[0]
    }

    /// A row's labels. Two columns with one heading share a label.
    pub fn labels(&self, row: &Row, text: &str) -> Vec<Label> {
        let mut labels: Vec<Label> = Vec::new();
        for cell in &row.cells {
            let heading = self.labels.get(&cell.column);
            let Some(label) =
                heading.and_then(|heading| heading.with(&unquoted(cell.span.text(text))))
            else {
                continue;
            };
            match labels.iter_mut().find(|own| own.heading == label.heading) {
                Some(own) => own.value = format!("{}; {}", own.value, label.value).into(),
                None => labels.push(label),
            }
        }
        labels
    }

    /// The columns that rows can be chosen by.
    pub fn aspects(&self) -> Vec<Aspect> {
        let labels = self.labels.values().map(|heading| aspect(&heading.text));
        let others = self.columns.values().filter_map(|column| match column {
            Column::Nation => Some(Aspect::Nation),
            Column::Formation(level) => Some(Aspect::Formation(*level)),
            _ => None,
        });
        labels.chain(others).collect()
    }

    /// The number of the first column of some kind.
    pub fn first(&self, is: impl Fn(Column) -> bool) -> Option<usize> {
        let found = self.columns.iter().find(|(_, column)| is(**column));
        found.map(|(&at, _)| at)
    }

    /// Those of a row's cells that are read. One that is merged across is read once, in the first
    /// column under it that is read at all.
    pub fn cells(&self, row: &Row) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(row.cells.len());
        for filled in &row.cells {
            if let Some((_, &column)) = self
                .columns
                .range(filled.column..=filled.last_column)
                .next()
            {
                cells.push(Cell::of(filled, column));
            }
        }
        cells
    }

    /// A long sheet may have its header again, for each printed page.
    pub fn is_repeated_in(&self, row: &Row, text: &str) -> bool {
        let words = row.span().text(text);
        self.rows.iter().any(|own| own.span().text(text) == words)
    }
}

fn lost_heading(cell: Span) -> Problem {
    let message = "this column has a heading in the table above, but none in this one";
    Code::Missing
        .at(cell, message)
        .help("give it one in this table's header")
}

/// A column that was meant to bear on the price must not be left out of it in silence.
fn note(kept: Vec<String>, passed: Vec<String>) -> Option<String> {
    let mut remarks = Vec::new();
    if !kept.is_empty() {
        remarks.push(format!(
            "columns kept as labels, which change no price: {}",
            series(kept, "and")
        ));
    }
    if !passed.is_empty() {
        remarks.push(format!("columns passed over: {}", series(passed, "and")));
    }
    (!remarks.is_empty()).then(|| remarks.join("; "))
}

fn count(known: &[Column], is: impl Fn(Column) -> bool) -> usize {
    known.iter().filter(|&&column| is(column)).count()
}

/// What a column is, given all the columns that are known. `None` passes it over.
fn among(column: Column, heading: Span, known: &[Column]) -> Option<Column> {
    let has = |column: Column| known.contains(&column);
    match column {
        Column::Unit if has(Column::Name) && !has(Column::Description) => Some(Column::Description),
        Column::Unit => Some(Column::Name),
        Column::Flag(_) => Some(Column::Flag(heading)),
        Column::Number(measure, spread) if is_worked_out(measure, spread, known) => None,
        other => Some(other),
    }
}

/// Of two columns for one thing, one is worked out from the other. Points are checked by their
/// total, and anything else is read as it was typed.
fn is_worked_out(measure: Measure, spread: Spread, known: &[Column]) -> bool {
    let has = |spread: Spread| known.contains(&Column::Number(measure, spread));
    match (measure, spread) {
        (Measure::Points, Spread::Total) => false,
        (Measure::Points, _) if has(Spread::Total) => true,
        (_, Spread::Each) => has(Spread::Unsaid),
        (_, Spread::Total) => count(known, |column| column.measure() == Some(measure)) > 1,
        (_, Spread::Unsaid) => false,
    }
}

fn numbers_in(column: usize, rows: &[Row], text: &str) -> impl Iterator<Item = i64> {
    rows.iter()
        .filter_map(move |row| whole_number(row.cell(column)?.span.text(text)))
}

/// A column headed `No.` is no quantity if another is, or if it numbers the rows.
fn may_be_quantity(at: usize, known: &[Column], below: &[Row], text: &str) -> bool {
    let numbers: Vec<i64> = numbers_in(at, below, text).collect();
    let numbers_rows = numbers.len() >= 3 && numbers.is_sorted_by(|one, next| one < next);
    !numbers_rows && count(known, |column| column.measure() == Some(Measure::Quantity)) == 0
}
