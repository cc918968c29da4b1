//! Fitting a table to the width of the terminal.

use comfy_table::{CellAlignment, ColumnConstraint, Width, presets};
use unicode_width::UnicodeWidthStr;

use super::{Printout, wrap};
use crate::base::text::printable;
use crate::report::document::{Table, TableRow, Tone};

/// Deeper formations stop moving right, or no room would be left for their names.
const DEEPEST_INDENT: usize = 5;
/// A column of text is squeezed to the first of these, and to the second if nothing else will fit.
const NARROWEST_TEXT: [usize; 2] = [14, 10];
/// The first column, of names, is squeezed until it is this much narrower than other text.
const NAMES_NARROWER_BY: usize = 4;
/// `comfy_table` takes many times the memory of the rows that it lays out.
const ROWS_AT_A_TIME: usize = 64;

impl Printout {
    pub(super) fn table(&mut self, table: &Table) {
        let width = self.screen.width;
        for narrowest in NARROWEST_TEXT {
            let spacing = Spacing::of(table, width, narrowest);
            if spacing.total() <= width || table.columns.len() <= 2 {
                return self.draw(table, &spacing);
            }
        }
        // Too many columns: as many as fit come first, and the rest in a table below.
        let spacing = Spacing::of(table, width, NARROWEST_TEXT[0]);
        let fits = |count: &usize| spacing.of_first(*count) <= width;
        let count = (2..table.columns.len()).rfind(fits).unwrap_or(2);
        self.table(&table.names_and(1..count));
        self.line(Tone::Plain, "");
        self.table(&table.names_and(count..table.columns.len()));
    }

    fn draw(&mut self, table: &Table, spacing: &Spacing) {
        let header = TableRow {
            cells: table.headings(),
            tone: Tone::Strong,
            ..TableRow::default()
        };
        self.rows(&[header], table, spacing);
        if table.rows.first().is_some_and(|first| !first.is_ruled_off) {
            self.rule(spacing);
        }
        for rows in table.rows.chunks(ROWS_AT_A_TIME) {
            self.rows(rows, table, spacing);
        }
    }

    fn rule(&mut self, spacing: &Spacing) {
        self.line(Tone::Faint, &"─".repeat(spacing.total()));
    }

    fn rows(&mut self, rows: &[TableRow], table: &Table, spacing: &Spacing) {
        let mut grid = comfy_table::Table::new();
        grid.load_style(presets::NOTHING);
        let mut heights = Vec::new();
        for row in rows {
            let cells = spacing.wrapped(row);
            let height = cells.iter().map(|cell| cell.split('\n').count()).max();
            heights.push(height.unwrap_or(1));
            grid.add_row(cells);
        }
        for (index, column) in grid.column_iter_mut().enumerate() {
            let padding = if index == 0 { 0 } else { spacing.gap as u16 };
            let width = Width::Fixed(spacing.widths[index] as u16 + padding);
            column.set_padding((padding, 0));
            column.set_constraint(ColumnConstraint::Absolute(width));
            if table.columns[index].is_number {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        let mut lines = grid.lines();
        for (row, height) in rows.iter().zip(heights) {
            if row.is_ruled_off {
                self.rule(spacing);
            }
            for line in lines.by_ref().take(height) {
                self.line(row.tone, line.trim_end());
            }
        }
    }
}

/// Each column's width, and the gap between columns.
struct Spacing {
    widths: Vec<usize>,
    gap: usize,
}

impl Spacing {
    /// Each column is as wide as its cells, and then the widest text gives way until all fit.
    fn of(table: &Table, screen_width: usize, narrowest: usize) -> Spacing {
        let heading_widths: Vec<usize> = table
            .columns
            .iter()
            .map(|column| printable(&column.heading).width().max(1))
            .collect();
        let mut spacing = Spacing {
            widths: heading_widths.clone(),
            gap: if table.columns.len() > 10 { 1 } else { 2 },
        };
        for row in &table.rows {
            spacing.make_room(row, screen_width);
        }
        let floors: Vec<usize> = heading_widths
            .iter()
            .map(|&own| own.max(narrowest))
            .collect();
        while spacing.total() > screen_width
            && let Some(widest) = spacing.next_to_squeeze(table, &floors)
        {
            spacing.widths[widest] -= 1;
        }
        spacing
    }

    fn total(&self) -> usize {
        self.of_first(self.widths.len())
    }

    fn of_first(&self, columns: usize) -> usize {
        self.widths[..columns].iter().sum::<usize>() + self.gap * (columns - 1)
    }

    fn make_room(&mut self, row: &TableRow, screen_width: usize) {
        for (index, (cell, width)) in row.cells.iter().zip(&mut self.widths).enumerate() {
            let indent = indent(row, index);
            // Counting bytes is quicker than measuring, and rules out most cells.
            if indent + cell.len() > *width {
                let needed = indent + printable(cell).width();
                *width = needed.max(*width).min(screen_width);
            }
        }
    }

    fn next_to_squeeze(&self, table: &Table, floors: &[usize]) -> Option<usize> {
        let handicap = |index: usize| if index == 0 { NAMES_NARROWER_BY } else { 0 };
        (0..self.widths.len())
            .filter(|&index| !table.columns[index].is_number)
            .filter(|&index| self.widths[index] > floors[index])
            .max_by_key(|&index| self.widths[index] + handicap(index))
    }

    /// Cells are wrapped here because `comfy_table` would lose their indents.
    fn wrapped(&self, row: &TableRow) -> Vec<String> {
        let cells = row.cells.iter().enumerate();
        cells
            .map(|(index, cell)| wrap_cell(cell, indent(row, index), self.widths[index]))
            .collect()
    }
}

/// How many spaces a cell is set in by.
fn indent(row: &TableRow, column: usize) -> usize {
    match column {
        0 => 2 * row.depth.min(DEEPEST_INDENT),
        _ => 0,
    }
}

fn wrap_cell(cell: &str, indent: usize, width: usize) -> String {
    let cell = printable(cell);
    let first = " ".repeat(indent);
    if indent + cell.len() <= width || indent + cell.width() <= width {
        return first + &cell;
    }
    let hanging = " ".repeat(indent + 1);
    // `wrap` adds up the widths of letters, but `comfy_table` measures a whole line, which is
    // wider in a few scripts. Half the width leaves room for that.
    for limit in [width, width / 2] {
        let lines = wrap(&cell, limit, &first, &hanging);
        if lines.iter().all(|line| line.width() <= width) {
            return lines.join("\n");
        }
    }
    "…".to_owned()
}
