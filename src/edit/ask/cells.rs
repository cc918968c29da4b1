//! A spreadsheet cannot be edited from here, so its questions name the cells and what to type.

use super::Asker;
use super::group::Group;
use crate::base::diagnostic::CellAddress;
use crate::base::english::{cite, series};
use crate::edit::splice::{Splice, edits};
use crate::notation::doubt::{Cause, Doubt, Stuck};
use crate::notation::facts::Puzzle;

/// A question names no more cells than this. Its errors name the rest.
const MOST_CELLS: usize = 8;

impl Asker<'_> {
    /// "sheet French, cell D4: unknown word `vetran`; type `veteran` there".
    pub fn about_cells(&self, group: &Group, question: &str, help: Option<&str>) -> String {
        let mut names: Vec<String> = group
            .doubts()
            .filter_map(|(_, doubt)| self.cell(doubt))
            .map(CellAddress::name)
            .take(MOST_CELLS + 1)
            .collect();
        names.dedup();
        let is_one = names.len() == 1;
        let first = names.first().cloned().unwrap_or_default();
        if names.len() > MOST_CELLS {
            names[MOST_CELLS] = "more".to_owned();
        }
        let typed = group
            .doubts()
            .next()
            .and_then(|(stuck, doubt)| self.what_to_type(stuck, doubt));
        let advice = match (typed, help) {
            (Some(typed), _) if is_one => format!("; {typed} there"),
            (Some(typed), _) => format!("; for example, {typed} in {first}"),
            (None, Some(help)) => format!("; {help}"),
            (None, None) => String::new(),
        };
        let cells = if is_one { "cell" } else { "cells" };
        let cells = self
            .source
            .in_sheet(format!("{cells} {}", series(names, "and")));
        format!("{cells}: {question}{advice}")
    }

    /// A missing size belongs in the column of figures, whose cell is empty and has no span.
    fn cell(&self, doubt: &Doubt) -> Option<CellAddress> {
        let mut cell = self.source.cell(doubt.span)?;
        if let Cause::NoSize(_) = doubt.cause
            && let Some(column) = self.reading.size_column(doubt.span)
        {
            cell.column = column;
        }
        Some(cell)
    }

    fn what_to_type(&self, stuck: &Stuck, doubt: &Doubt) -> Option<String> {
        if let Cause::NoSize(what) = doubt.cause
            && self.reading.size_column(doubt.span).is_some()
        {
            let size = self.usual.sizes(what)[0];
            return Some(format!("type the figures, such as `{size}`,"));
        }
        // The nearest gun is only one of the ways out, and the others take more than one cell.
        if let Cause::NoSuchGun { .. }
        | Cause::Guess { .. }
        | Cause::Puzzle(Puzzle::AnotherPurchase) = doubt.cause
        {
            return None;
        }
        let likeliest = self.doubted(stuck, doubt).proposals().into_iter().next()?;
        let proposal = likeliest.on_the_line.as_deref().unwrap_or(&likeliest);
        let is_in_cell =
            |splice: &&Splice| matches!(splice, Splice::Replace(..) | Splice::Remove(_));
        let splices = proposal.splices.iter().filter(is_in_cell);
        let edits = edits(splices, self.source, doubt.span);
        // In a spreadsheet's source, each cell is a line.
        let own_cell = self.source.line_around(doubt.span);
        let (_, edit) = edits.iter().find(|(cell, _)| *cell == own_cell)?;
        Some(match edit.text.trim() {
            "" => "type nothing".to_owned(),
            typed => format!("type {}", cite(&typed.replace('\n', "; "))),
        })
    }
}
