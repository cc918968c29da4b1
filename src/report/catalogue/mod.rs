//! The tables in force. A document and the page's Rules screen are both drawn from their grids.

mod grid;
mod guidelines;
mod prices;

pub use grid::Grid;
pub use guidelines::{GuidelineRow, rows as guideline_rows};
pub use prices::grids;

use self::grid::Cell;
use super::document::or_blank;
use super::{Document, Style, Table, Tone};
use crate::catalogue::{Catalogue, Section};

/// Stars what house rules have changed, and remembers whether the star needs explaining.
struct Stars {
    /// In a spreadsheet a number must stay a number.
    are_shown: bool,
    is_any_used: bool,
}

impl Stars {
    /// The star goes in front, so that the digits of a column stay in line.
    fn mark(&mut self, text: &str, is_changed: bool) -> String {
        let is_starred = is_changed && self.are_shown;
        self.is_any_used |= is_starred;
        format!("{}{text}", if is_starred { "*" } else { "" })
    }

    fn cell(&mut self, cell: &Option<Cell>) -> String {
        or_blank(
            cell.as_ref()
                .map(|own| self.mark(&own.shown, own.is_changed)),
        )
    }
}

pub fn write(document: &mut Document, catalogue: &Catalogue, sections: &[Section], style: Style) {
    let mut stars = Stars {
        are_shown: !style.is_spreadsheet(),
        is_any_used: false,
    };
    document.rules_used(&catalogue.name);
    for &section in sections {
        if section == Section::Guidelines {
            document.table(guidelines_table(catalogue, &mut stars));
        }
        for grid in grids(catalogue, section) {
            document.table(table(&grid, &mut stars));
        }
    }
    if stars.is_any_used {
        let legend = "A * marks what differs from the Manx tables.";
        document.line(Tone::Faint, legend).gap();
    }
}

fn table(grid: &Grid, stars: &mut Stars) -> Table {
    let headings: Vec<&str> = grid.columns.iter().map(String::as_str).collect();
    let mut table = Table::new(&[&grid.title], &headings);
    let mut was_keyed = false;
    for row in &grid.rows {
        let cells = row.cells.iter().map(|cell| stars.cell(cell));
        // The extras for light infantry stand apart from the classes.
        table.named_row(&row.name, cells).is_ruled_off = was_keyed && row.key.is_none();
        was_keyed = row.key.is_some();
    }
    table
}

fn guidelines_table(catalogue: &Catalogue, stars: &mut Stars) -> Table {
    let mut table = Table::new(&["No.", "Rule", "Severity", "Asks"], &[]);
    for row in guideline_rows(catalogue) {
        table.row([
            or_blank(row.number),
            or_blank(row.id),
            stars.cell(&row.severity),
            stars.mark(&row.asks, row.is_changed),
        ]);
    }
    table
}
