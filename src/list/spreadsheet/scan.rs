//! Sorts a sheet's rows: titles and settings above the header, then entries, headings and totals.

use std::collections::BTreeMap;

use super::blanks::{self, Ending};
use super::body::{Body, BodyRow, Holds, Named};
use super::cell::Cell;
use super::header::Header;
use super::paths::Paths;
use super::stack::{self, Stack, Stacked, is_arm, is_only_an_arm};
use super::totals::{self, Sums, Unlabelled};
use crate::base::diagnostic::{Code, Problem, Problems};
use crate::base::english::{cite, ranges};
use crate::file::{Entered, Filled, Merged, Row, Table};
use crate::lexer::unquoted;
use crate::limits;
use crate::list::keys::columns::{Column, Measure};
use crate::list::keys::headers;
use crate::list::keys::{Setting, SettingKey, Settings, key as setting_key, setting};
use crate::notation::line::without_comment;

pub fn scan(
    table: Table,
    text: &str,
    settings: &mut Settings,
    problems: &Problems,
) -> Result<Body, Problem> {
    for cell in table.rows.iter().flat_map(|row| &row.cells) {
        limits::check_line(cell.span, cell.span.text(text))?;
    }
    let first = headers::find(table.rows.iter().map(|row| row.texts(text)));
    let first = first.ok_or_else(no_header)?.row;
    let Stack { above, tables } = stack::cut(&table.rows, first, text, problems);
    let mut scan = Scan {
        text,
        settings,
        problems,
        body: Body::default(),
        header: &tables[0].header,
        paths: Paths::default(),
        endings: BTreeMap::new(),
        sums: Sums::default(),
        sum_rows: Vec::new(),
        broken_rows: Vec::new(),
        continued_rows: Vec::new(),
        ending_rows: Vec::new(),
        unchecked_rows: Vec::new(),
    };
    scan.body.is_delimited = table.is_delimited;
    let top = table.rows[first].span();
    scan.body.notes.extend(table.note.map(|note| (top, note)));
    let titles: Vec<&Filled> = above.iter().flat_map(|row| scan.row_above(row)).collect();
    for table in &tables {
        scan.table(table);
    }
    for title in titles {
        scan.title(title);
    }
    Ok(scan.finish())
}

fn is_comment(row: &Row, text: &str) -> bool {
    match row.cells[..] {
        [] => true,
        [only] => {
            only.entered != Entered::Error && without_comment(only.span.text(text)).is_empty()
        }
        _ => false,
    }
}

fn is_error_in_points(cell: &Cell) -> bool {
    cell.entered == Entered::Error && cell.measure() == Some(Measure::Points)
}

fn no_header() -> Problem {
    Code::Missing
        .nowhere("the sheet has no header row")
        .help("name the columns in a row above the units: Name, Qty, Figures, Type, Class")
}

/// Sorts a sheet's rows, from the top down.
struct Scan<'a> {
    text: &'a str,
    settings: &'a mut Settings,
    problems: &'a Problems,
    /// That of the table that is being sorted.
    header: &'a Header<'a>,
    body: Body,
    paths: Paths,
    endings: BTreeMap<usize, Vec<Ending>>,
    sums: Sums,
    /// The numbers of the rows that buy nothing, for each reason that deserves a note.
    sum_rows: Vec<usize>,
    broken_rows: Vec<usize>,
    continued_rows: Vec<usize>,
    /// Those of the rows whose empty cell has ended a formation.
    ending_rows: Vec<usize>,
    /// And of those with an error under Points, which is usually filled down the whole column.
    unchecked_rows: Vec<usize>,
}

impl<'a> Scan<'a> {
    fn table(&mut self, table: &'a Stacked) {
        let Stacked { header, rows, .. } = table;
        let text = self.text;
        self.header = header;
        self.paths.start_table(text);
        self.sums.start_part();
        self.endings = blanks::endings(&table.units_and_headings(text), text);
        let top = header.top().span();
        self.body
            .notes
            .extend(header.note.clone().map(|note| (top, note)));
        self.body
            .columns_of_numbers
            .extend(&header.columns_of_numbers);
        self.body.aspects.extend(header.aspects());
        self.body.tables.push(table.facts(text));
        if let Some(caption) = table.caption.filter(|row| !is_arm(row, text)) {
            let cell = &caption.cells[0];
            self.banner(caption, cell, Vec::new(), rows.first());
        }
        // `Guard Cavalry` says more than an arm, so it is a formation that holds the whole table.
        if let Some(arm) = table
            .arm(text)
            .filter(|arm| !is_only_an_arm(arm.text(text)))
        {
            self.paths.start_under(arm);
        }
        for (index, row) in rows.iter().enumerate() {
            self.row_below(row, rows.get(index + 1));
        }
    }

    /// Applies a row's settings, and gives the cells before them, which are titles.
    fn row_above<'r>(&mut self, row: &'r Row) -> &'r [Filled] {
        if headers::lacks_only_names(&Vec::from_iter(row.texts(self.text))) {
            let problem = Code::Missing.at(
                row.span(),
                "this looks like a header, but no column names its units",
            );
            self.problems.add(problem.help(
                "head their column `Name`; if it is no table of units, move it to another sheet",
            ));
        }
        let starts_setting = |cell: &Filled| setting_in(cell, self.text, true).is_some();
        let first = row.cells.iter().position(starts_setting);
        let (titles, rest) = row.cells.split_at(first.unwrap_or(row.cells.len()));
        self.apply(settings_in(rest.iter(), self.text, true), row);
        titles
    }

    fn title(&mut self, title: &Filled) {
        let words = title.span.text(self.text);
        let name = &mut self.settings.header.name;
        if name.is_none() && !words.contains(':') && !title.entered.has_no_value() {
            *name = Some(unquoted(words));
        } else {
            let note = format!(
                "{} is above the header row, and is passed over",
                cite(words)
            );
            self.body.notes.push((title.span, note));
        }
    }

    fn apply(&mut self, settings: Vec<Setting>, row: &Row) {
        for setting in settings {
            let is_its_value = |cell: &&Filled| cell.span == setting.value;
            let mut values = row.cells.iter().filter(is_its_value);
            let fault = values.find_map(|cell| cell.lack_of_value(self.text));
            match fault {
                Some(fault) if setting.key != SettingKey::Total => self.problems.add(fault),
                _ if setting.key == SettingKey::Default => {
                    self.add(row, Vec::new(), Holds::Default(setting.value))
                }
                _ => self
                    .settings
                    .apply(setting, row.span(), self.text, self.problems),
            }
        }
    }

    fn add(&mut self, row: &Row, path: Vec<Named>, holds: Holds) {
        self.body.rows.push(self.body_row(row, path, holds));
    }

    fn body_row(&self, row: &Row, path: Vec<Named>, holds: Holds) -> BodyRow {
        BodyRow {
            number: row.number,
            table: self.body.tables.len().saturating_sub(1),
            path,
            may_be_in: Vec::new(),
            holds,
            labels: self.header.labels(row, self.text),
            is_hidden: row.is_hidden,
        }
    }

    fn row_below(&mut self, row: &Row, next: Option<&Row>) {
        let text = self.text;
        let settings = settings_in(row.own_cells(), text, false);
        if !settings.is_empty() {
            return self.apply(settings, row);
        }
        let cells = self.header.cells(row);
        if let Some(total) = totals::labelled(row, &cells, text) {
            self.sums.start_part();
            return self.apply(vec![total], row);
        }
        if is_comment(row, text) || self.header.is_repeated_in(row, text) {
            return;
        }
        if let Some(banner) = row.banner() {
            return self.banner(row, banner, cells, next);
        }
        let may_be_in = self.end_formations(row, &cells);
        let path = self.paths.follow(&cells, text);
        match self.sums.unlabelled(&cells, self.header, text) {
            Some(Unlabelled::Empty) => self.add(row, path, Holds::Cells(Vec::new())),
            Some(Unlabelled::Continued) => self.continued_rows.push(row.number),
            Some(Unlabelled::Broken) => self.broken_rows.push(row.number),
            Some(Unlabelled::Sums(total)) => {
                self.sum_rows.push(row.number);
                self.apply(Vec::from_iter(total), row);
            }
            None => {
                if cells.iter().any(is_error_in_points) {
                    self.unchecked_rows.push(row.number);
                }
                let row = self.body_row(row, path, Holds::Cells(cells));
                self.body.rows.push(BodyRow { may_be_in, ..row });
            }
        }
    }

    /// Ends the formations that a row's empty cells say it is not in. Gives those that are in doubt.
    fn end_formations(&mut self, row: &Row, cells: &[Cell]) -> Vec<Named> {
        let mut endings = self.endings.remove(&row.number).unwrap_or_default();
        endings.retain(|own| self.paths.end(own.formation, cells, self.text));
        if !endings.is_empty() {
            self.ending_rows.push(row.number);
        }
        endings.retain(|own| own.is_unsure);
        endings.into_iter().map(|own| own.formation).collect()
    }

    fn banner(&mut self, row: &Row, banner: &Filled, cells: Vec<Cell>, next: Option<&Row>) {
        self.sums.start_part();
        let cell = Cell::of(banner, Column::Name);
        let names_formation = |cell: &Cell| cell.is_formation() && cell.merged != Merged::FromAbove;
        let next_cells = next
            .filter(|next| next.banner().is_none())
            .map(|next| self.header.cells(next));
        if next_cells.is_some_and(|cells| cells.iter().any(names_formation))
            && !cell.entered.has_no_value()
        {
            // The formations in the columns below it are its parts.
            let path = self.paths.start_under(cell.span);
            return self.add(row, path, Holds::Cells(Vec::new()));
        }
        let path = self.paths.follow(&cells, self.text);
        match cells.iter().any(names_formation) {
            true => self.add(row, path, Holds::Cells(cells)),
            false => self.add(row, path, Holds::Banner(cell)),
        }
    }

    fn finish(mut self) -> Body {
        let later_headers = self.body.tables[1..].iter().map(|table| table.row);
        let remarks = [
            (later_headers.collect(), "read as the header of a new table"),
            (self.sum_rows, "taken for a total of the rows above"),
            (
                self.ending_rows,
                "outside the formation above, since this sheet names its formations on every row",
            ),
            (
                self.unchecked_rows,
                "left unchecked, having a formula's error under Points",
            ),
            (
                self.broken_rows,
                "passed over, having only formulas with no value",
            ),
            (
                self.continued_rows,
                "taken for part of the unit that is merged down over it",
            ),
        ];
        for (rows, remark) in remarks {
            if !rows.is_empty() {
                let each = if rows.len() == 1 { "is" } else { "are each" };
                let rows = ranges("row", rows.into_iter());
                self.body.remarks.push(format!("{rows} {each} {remark}"));
            }
        }
        self.body
    }
}

/// The setting that a cell begins: `Limit: 400`, or `Limit:` with its value in the next cell.
/// Above the header it needs no colon, and may be a total.
fn setting_in(cell: &Filled, text: &str, is_above: bool) -> Option<Setting> {
    let words = cell.span.text(text);
    let may_be_key = is_above || words.ends_with(':');
    if let Some(key) = setting_key(words.trim_end_matches(':')).filter(|_| may_be_key) {
        return Some(Setting {
            key,
            value: cell.span.after(),
            is_partial: false,
        });
    }
    setting(cell.span, text).filter(|setting| is_above || setting.key != SettingKey::Total)
}

/// The settings that these cells begin with, if they begin with any.
fn settings_in<'a>(
    cells: impl Iterator<Item = &'a Filled>,
    text: &str,
    is_above: bool,
) -> Vec<Setting> {
    let mut found: Vec<Setting> = Vec::new();
    for cell in cells {
        match (setting_in(cell, text, is_above), found.last_mut()) {
            (Some(setting), _) => found.push(setting),
            (None, Some(last)) if last.value.is_empty() => last.value = cell.span,
            // A comma in a setting that was typed without quotes.
            (None, Some(last)) => last.value = last.value.join(cell.span),
            (None, None) => break,
        }
    }
    found
}
