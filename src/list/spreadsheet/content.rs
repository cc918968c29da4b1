//! What a row of a sheet is: a heading, a commander, his staff, some purchases, or none of them.

use super::cell::{Cell, Quantity};
use super::purchase::purchases;
use super::staff;
use crate::base::diagnostic::{Code, Span};
use crate::catalogue::Term;
use crate::file::Entered;
use crate::list::builder::Staff;
use crate::list::keys::columns::{Column, Measure};
use crate::notation::doubt::{Cause, Doubt};
use crate::notation::facts::{Heading, Purchase, Value};
use crate::notation::line::{Part, Parts, Reader, Shape, Wording};

pub enum Content {
    Heading(Box<Heading>),
    Officer(Box<Purchase>),
    Purchases(Vec<Purchase>),
    Staff(Staff),
    /// Its quantity, in this cell, is none.
    NoUnits(Span),
}

/// Tells rows apart, each by itself.
pub struct Sorter<'a> {
    pub reader: Reader<'a>,
    pub has_type_column: bool,
}

impl Sorter<'_> {
    pub fn content(&self, cells: &[Cell], is_banner: bool) -> Result<Content, Doubt> {
        let reader = self.reader;
        if let Some(heading) = self.heading_with_sums(cells) {
            return Ok(Content::Heading(Box::new(heading)));
        }
        for cell in cells {
            match cell.quantity(reader.text) {
                Some(Quantity::None) => return Ok(Content::NoUnits(cell.span)),
                Some(Quantity::Unknown) => return Err(unknown_quantity(cell.span)),
                None => {}
            }
        }
        self.check_is_no_sum(cells)?;
        if let Some(staff) = staff::of_row(cells, reader) {
            return Ok(Content::Staff(staff));
        }
        if self.lacks_troops(cells) {
            return Err(no_troops(cells));
        }
        let mut described = cells
            .iter()
            .filter(|cell| cell.measure() != Some(Measure::Points));
        let only = described.next().filter(|_| described.next().is_none());
        if let Some(nation) = only.filter(|only| only.column == Column::Nation) {
            return Err(only_a_nation(nation.span));
        }
        let Some(only) = only.filter(|only| only.says_what()) else {
            return purchases(reader, cells).map(Content::Purchases);
        };
        // A row with one cell is read as a line of text would be, but is more likely a heading.
        let wording = reader.wording(only.span);
        let has_points = cells
            .iter()
            .any(|cell| cell.amount(reader.text).is_some_and(|points| points > 0));
        let is_unit = has_amount(&wording) || !is_banner && names_a_unit(&wording, has_points);
        let heading = || Ok(Content::Heading(Box::new(reader.heading(&wording))));
        match reader.shape(&wording) {
            Shape::Prose => Err(Cause::Sentence.at(only.span)),
            Shape::Officer => {
                let officer = reader.commander(&wording.parts, wording.divider);
                Ok(Content::Officer(Box::new(officer)))
            }
            Shape::Heading => heading(),
            Shape::Name | Shape::Troops if !is_unit => heading(),
            Shape::SizedFormation if !wording.any(Part::is_troop_word) => heading(),
            _ if cells.len() > 1 => purchases(reader, cells).map(Content::Purchases),
            _ => Ok(Content::Purchases(reader.purchases(&wording))),
        }
    }

    /// A formation's name beside its own sums, or the zeros of formulas that were filled past it.
    fn heading_with_sums(&self, cells: &[Cell]) -> Option<Heading> {
        let reader = self.reader;
        let is_telling =
            |cell: &&Cell| cell.is_own() && !cell.entered.is_sum() && !cell.is_nothing(reader.text);
        let mut telling = cells.iter().filter(is_telling);
        let name = telling.next().filter(|name| name.says_what())?;
        if cells.len() == 1 || telling.next().is_some() {
            return None;
        }
        let wording = reader.wording(name.span);
        (reader.shape(&wording) == Shape::Heading).then(|| reader.heading(&wording))
    }

    /// A row with a name may still only add up others: by its formula, or by a word such as `Overall`.
    fn check_is_no_sum(&self, cells: &[Cell]) -> Result<(), Doubt> {
        let is_of_troops = |cell: &&Cell| cell.measure().is_some_and(|own| own != Measure::Points);
        let mut numbers = cells.iter().filter(is_of_troops);
        let says_total = |cell: &&Cell| {
            let parts = self.reader.loose_parts(cell.span);
            parts.has(Term::Total) && !parts.any(Part::is_amount)
        };
        let has_figures = numbers
            .clone()
            .any(|cell| cell.measure() == Some(Measure::Figures));
        let by_word = cells
            .iter()
            .filter(|cell| cell.says_what() && has_figures)
            .find(says_total);
        let Some(cell) = numbers
            .find(|cell| cell.entered == Entered::SumOfRows)
            .or(by_word)
        else {
            return Ok(());
        };
        let problem = Code::Ambiguous.at(cell.span, "this row could be a unit, or a sum of others");
        let help =
            "start a sum's name with `Total`; for a unit, type its numbers, and its name in quotes";
        Err(problem.help(help).into())
    }

    /// A row with figures and no word for troops, where an empty cell may mean "as above".
    fn lacks_troops(&self, cells: &[Cell]) -> bool {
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
        self.has_type_column && !self.reader.loose_parts(name.span).any(says_what)
    }
}

fn has_amount(wording: &Wording) -> bool {
    let is_amount = |value: Value| !matches!(value, Value::Year(_));
    wording.any(|part| part.value().is_some_and(is_amount) || part.is_guns())
}

/// `Foot battery` and `5th Hussars` are units that lack a size, but `Hussars` may head some.
fn names_a_unit(wording: &Wording, has_points: bool) -> bool {
    let is_particular = has_points || wording.any(Part::is_ordinal);
    wording.any(Part::is_unit_word) || wording.any(Part::is_troop_word) && is_particular
}

fn unknown_quantity(cell: Span) -> Doubt {
    let problem = Code::Ambiguous.at(cell, "this quantity could be one, or none");
    problem
        .help("type how many units there are, or 0 to leave the row out")
        .into()
}

fn only_a_nation(cell: Span) -> Doubt {
    let problem = Code::Missing.at(cell, "this row has a nation, but no troops");
    problem
        .help("type the nation in each row that it is for, and delete this one")
        .into()
}

fn no_troops(cells: &[Cell]) -> Doubt {
    let row = cells.iter().map(|cell| cell.span).reduce(Span::join);
    let problem = Code::Missing.at(
        row.unwrap_or_default(),
        "this row does not say what troops it has",
    );
    let help =
        "say what they are, such as `infantry` or `dragoons`; a row of sums starts with `Total`";
    problem.help(help).into()
}
