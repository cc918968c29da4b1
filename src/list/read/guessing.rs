//! Puts each line of a reading to the [check](crate::plain), and makes a guess of what fails it.

use std::collections::HashSet;

use super::reading::Reading;
use crate::base::diagnostic::{Source, Span};
use crate::base::english::cite;
use crate::list::builder::{Record, TakenFor};
use crate::list::spell::{plain_entry, quoted};
use crate::notation::doubt::{Cause, Stuck};
use crate::plain::{self, Cell, Holds, Line, Why};
use crate::price::what_is_bought;
use crate::roster::{Entry, Guess, Roster};

/// A line that is not plain.
struct Guessed<'a> {
    record: &'a Record,
    why: Why,
}

/// If the reading `is_strict`, guesses are asked about.
pub fn guess(reading: &mut Reading, is_strict: bool) {
    let source = &*reading.source;
    let stuck: HashSet<usize> = reading
        .stuck
        .iter()
        .map(|own| source.line(own.line))
        .collect();
    for (index, record) in reading.records.iter().enumerate() {
        if stuck.contains(&source.line(record.span)) {
            continue;
        }
        let Err(why) = check(record, &reading.roster, reading.words()) else {
            continue;
        };
        let guessed = Guessed { record, why };
        if is_strict || guessed.has_two_readings(&reading.roster) {
            let stuck = guessed.stuck(index, &reading.roster, source);
            reading.stuck.push(stuck);
        } else {
            guessed.add_to(&mut reading.roster, source);
        }
    }
    reading
        .roster
        .guesses
        .sort_by_cached_key(|guess| guess.line);
}

fn check(record: &Record, roster: &Roster, text: &str) -> Result<(), Why> {
    let whole = [Cell::of_words(record.span)];
    let line = Line {
        text,
        cells: if record.cells.is_empty() {
            &whole
        } else {
            &record.cells
        },
        catalogue: &roster.catalogue,
    };
    let bought = &roster.entries[record.entries.clone()];
    match &record.taken_for {
        _ if record.unbought.is_some() => Err(Why::NothingBought),
        TakenFor::Title => plain::title(line),
        TakenFor::Heading { contents, .. } => {
            let contents = contents.clone().map(|range| &roster.entries[range]);
            plain::heading(line, bought, contents)
        }
        TakenFor::Purchase { is_under_headings } => {
            if bought.len() == 1 {
                plain::sum(&roster.entries, record.entries.start, &roster.catalogue)?;
            }
            plain::entry(line, bought, *is_under_headings)
        }
    }
}

impl Guessed<'_> {
    fn bought<'r>(&self, roster: &'r Roster) -> &'r [Entry] {
        &roster.entries[self.record.entries.clone()]
    }

    /// Whether it is too likely to be wrong to be priced at all: `42nd Foot (40)` above its two
    /// battalions, or a row of only `Cuirassiers` above infantry.
    fn has_two_readings(&self, roster: &Roster) -> bool {
        match (self.why, &self.record.taken_for) {
            (Why::Sum { is_repeated }, _) => is_repeated,
            (Why::NotUnderIt(_), TakenFor::Heading { formation, .. }) => {
                let formation = &roster.formations[*formation];
                let is_row = !self.record.cells.is_empty() && formation.cell.is_none();
                is_row && formation.level.is_none() && self.record.entries.is_empty()
            }
            _ => false,
        }
    }

    fn add_to(&self, roster: &mut Roster, source: &Source) {
        for entry in &mut roster.entries[self.record.entries.clone()] {
            entry.is_guess = true;
        }
        let mut message = self.message(source);
        if let Some(cell) = source.cell(self.at_fault()) {
            let advice = self.what_to_type(roster, source);
            message = format!("cell {}: {message}; {advice}", cell.name());
        }
        let guess = Guess {
            line: source.line(self.record.span),
            text: as_written(self.record.span, source),
            message,
            bought: self.what_is_bought(roster),
            has_other_readings: self.record.unbought.is_some()
                || matches!(self.why, Why::Sum { .. }),
            source: None,
            answerable_in: source.file.clone().filter(|_| !source.is_cells()),
        };
        roster.guesses.push(guess);
    }

    /// `index` is its place among the reading's records.
    fn stuck(&self, index: usize, roster: &Roster, source: &Source) -> Stuck {
        let help = match source.is_cells() {
            true => self.what_to_type(roster, source),
            false => "accept it, or say what the line is".to_owned(),
        };
        let cause = Cause::Guess {
            index,
            why: self.why,
            is_always_asked: self.has_two_readings(roster),
            message: format!(
                "this {}, but {}",
                self.what_is_bought(roster),
                self.message(source)
            ),
            help,
        };
        Stuck {
            line: self.record.span,
            doubts: vec![cause.at(self.at_fault())],
            depth: self.record.depth,
            under: self.record.under.clone(),
            is_setting: false,
        }
    }

    fn what_is_bought(&self, roster: &Roster) -> String {
        let bought: Vec<&Entry> = self.bought(roster).iter().collect();
        let what = what_is_bought(&bought, &roster.catalogue);
        match self.record.taken_for {
            TakenFor::Title => format!("is the army's name, and {what}"),
            TakenFor::Heading { .. } => format!("is a heading, and {what}"),
            TakenFor::Purchase { .. } => what,
        }
    }

    fn message(&self, source: &Source) -> String {
        let unbought = self.record.unbought.clone();
        unbought.unwrap_or_else(|| self.why.message(&source.text))
    }

    /// The words at fault, or else the line, or the cell that names the row.
    fn at_fault(&self) -> Span {
        let named = self.record.wordy_cell().map(|cell| cell.span);
        self.why.span().or(named).unwrap_or(self.record.span)
    }

    /// A spreadsheet cannot be edited from here, so its keeper is told what would settle the row.
    fn what_to_type(&self, roster: &Roster, source: &Source) -> String {
        let cell = source.line_around(self.at_fault());
        let words = cell.text(&source.text);
        let is_heading = matches!(self.record.taken_for, TakenFor::Heading { .. });
        let is_name = |own: &Cell| own.span == cell && own.holds == Holds::Name;
        let is_about_name =
            self.record.cells.iter().any(is_name) && !matches!(self.why, Why::Number(_));
        let (condition, typed) = match (self.why, self.bought(roster)) {
            _ if self.record.unbought.is_some() => ("to buy him", format!("{words}, average")),
            (Why::Sum { .. }, _) => ("if it is a sum", "Total".to_owned()),
            (Why::NoArm, _) => ("if it is on foot", format!("{words} infantry")),
            (_, []) => ("if it is only a name", quoted(words)),
            (why, [_]) if is_about_name && why.span().is_some() => {
                ("if it is only a name", quoted(words))
            }
            (why, [entry]) if !is_heading && !matches!(why, Why::SeveralNames(_)) => {
                let line = plain_entry(entry, roster);
                return format!("if that is right, leave only `{line}` in the row, as its name");
            }
            _ => return "give each purchase a row of its own".to_owned(),
        };
        format!("{condition}, type {} there", cite(&typed))
    }
}

/// The whole of the lines, or of the cells, that `span` touches.
fn as_written(span: Span, source: &Source) -> String {
    let lines = source
        .lines_of(span)
        .map(|line| line.text(&source.text).trim());
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    lines.join(if source.is_cells() { ", " } else { "\n" })
}
