//! Sorts a sheet's rows: titles and settings above the header, then entries, headings and totals.

use super::body::{Body, BodyRow, Holds, Named};
use super::cell::Cell;
use super::header::Header;
use super::paths::Paths;
use super::totals::{self, Sums, Unlabelled};
use crate::base::diagnostic::{Code, Problem, Problems};
use crate::base::english::{cite, ranges};
use crate::file::{Entered, Filled, Merged, Row, Table};
use crate::lexer::unquoted;
use crate::limits;
use crate::list::keys::columns::{self, Column, Measure};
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
    let found = columns::find(table.rows.iter().map(|row| row.texts(text)));
    let (above, rest) = table.rows.split_at(found.ok_or_else(no_header)?.row);
    let header = Header::read(rest, text, problems);
    let below = &rest[header.rows..];
    let mut scan = Scan {
        text,
        settings,
        problems,
        body: Body::under(&header),
        header: &header,
        paths: Paths::default(),
        sums: Sums::default(),
        sum_rows: Vec::new(),
        broken_rows: Vec::new(),
        continued_rows: Vec::new(),
    };
    scan.body.is_delimited = table.is_delimited;
    for note in [table.note, header.note.clone()].into_iter().flatten() {
        scan.body.notes.push((header.span, note));
    }
    let titles: Vec<&Filled> = above.iter().flat_map(|row| scan.row_above(row)).collect();
    for (index, row) in below.iter().enumerate() {
        scan.row_below(row, below.get(index + 1));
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

fn no_header() -> Problem {
    Code::Missing
        .nowhere("the sheet has no header row")
        .help("name the columns in a row above the units: Name, Qty, Figures, Type, Class")
}

impl Body {
    fn under(header: &Header) -> Body {
        let measuring = |measure: Measure| header.first(|column| column.measure() == Some(measure));
        Body {
            size_column: measuring(Measure::Figures),
            has_quantity_column: measuring(Measure::Quantity).is_some(),
            has_type_column: header
                .first(|column| column == Column::Description)
                .is_some(),
            columns_of_numbers: header.columns_of_numbers.clone(),
            aspects: header.aspects(),
            ..Body::default()
        }
    }
}

/// Sorts a table's rows, from the top down.
struct Scan<'a> {
    text: &'a str,
    settings: &'a mut Settings,
    problems: &'a Problems,
    header: &'a Header,
    body: Body,
    paths: Paths,
    sums: Sums,
    /// The numbers of the rows that buy nothing, for each reason that deserves a note.
    sum_rows: Vec<usize>,
    broken_rows: Vec<usize>,
    continued_rows: Vec<usize>,
}

impl Scan<'_> {
    /// Applies a row's settings, and gives the cells before them, which are titles.
    fn row_above<'r>(&mut self, row: &'r Row) -> &'r [Filled] {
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
        self.body.rows.push(BodyRow {
            number: row.number,
            path,
            holds,
            labels: self.header.labels(row, self.text),
            is_hidden: row.is_hidden,
        });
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
        let path = self.paths.follow(&cells, text);
        match self.sums.unlabelled(&cells, self.header, text) {
            Some(Unlabelled::Empty) => self.add(row, path, Holds::Cells(Vec::new())),
            Some(Unlabelled::Continued) => self.continued_rows.push(row.number),
            Some(Unlabelled::Broken) => self.broken_rows.push(row.number),
            Some(Unlabelled::Sums(total)) => {
                self.sum_rows.push(row.number);
                self.apply(Vec::from_iter(total), row);
            }
            None => self.add(row, path, Holds::Cells(cells)),
        }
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
        let remarks = [
            (self.sum_rows, "taken for a total of the rows above"),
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
