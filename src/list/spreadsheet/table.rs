//! A sheet's rows: settings above the header, then entries, headings and totals.

use std::collections::HashMap;

use super::columns::{self, Column, Measure};
use super::{NO_FORMATION, PATH_SEPARATOR};
use crate::base::diagnostic::{CellAddress, Code, Problem, Problems, Span};
use crate::base::english::{cite, series};
use crate::base::text::fold;
use crate::list::builder::Builder;
use crate::list::facts::Spread;
use crate::list::limits;
use crate::list::line::{Reader, unquoted, without_comment};
use crate::list::settings::{
    Setting, SettingKey, Settings, key as setting_key, setting, whole_number,
};
use crate::roster::Level;

pub struct Row {
    pub number: usize,
    /// Only those with something in them, by column.
    pub cells: Vec<(usize, Span)>,
}

impl Row {
    pub fn span(&self) -> Span {
        self.cells
            .iter()
            .map(|(_, span)| *span)
            .reduce(Span::join)
            .unwrap_or_default()
    }
}

pub struct Table {
    pub rows: Vec<Row>,
    pub note: Option<String>,
}

/// The rows under the header, each with the formations that its cells put it in.
pub struct Body {
    pub rows: Vec<(Vec<Named>, Item)>,
    pub notes: Vec<(Span, String)>,
    /// The column of figures, if there is one.
    pub size_column: Option<usize>,
    /// A column says what troops each row has.
    pub has_type_column: bool,
}

/// A formation in a cell, and the level that its column gives it.
pub type Named = (Span, Option<Level>);

pub enum Item {
    Default(Span),
    Cells(Vec<(Column, Span)>),
}

/// The settings in a row: `Limit: 400` in one cell, or `Limit` and `400` in two.
/// Above the header, any cells before them are titles.
fn settings_in(row: &Row, text: &str, in_two_cells: bool, titles: &mut Vec<Span>) -> Vec<Setting> {
    let mut found: Vec<Setting> = Vec::new();
    for &(_, cell) in &row.cells {
        let key = setting_key(cell.text(text).trim_end_matches(':'))
            .filter(|_| in_two_cells || cell.text(text).ends_with(':'));
        let bare = key.map(|key| Setting {
            key,
            value: Span {
                start: cell.end,
                end: cell.end,
            },
            is_partial: false,
        });
        match (
            bare.or(setting(cell, text)
                .filter(|setting| setting.key != SettingKey::Total || in_two_cells)),
            found.last_mut(),
        ) {
            (Some(setting), _) => found.push(setting),
            (None, Some(last)) if last.value.start == last.value.end => last.value = cell,
            // A comma in a setting that was typed without quotes.
            (None, Some(last)) => last.value = last.value.join(cell),
            (None, None) if in_two_cells => titles.push(cell),
            (None, None) => break,
        }
    }
    found
}

impl Table {
    /// A table with no rows yet, if `header` names its columns.
    pub fn under(header: Row, text: &str) -> Option<Table> {
        let rows = vec![header];
        let (_, named) = columns::find(&rows, text)?;
        (named > 1).then_some(Table { rows, note: None })
    }

    pub fn scan(
        self,
        text: &str,
        settings: &mut Settings,
        problems: &Problems,
    ) -> Result<Body, Problem> {
        self.rows
            .iter()
            .flat_map(|row| &row.cells)
            .try_for_each(|&(_, cell)| limits::check_line(cell, cell.text(text)))?;
        let (at, _) = columns::find(&self.rows, text).ok_or_else(|| {
            Code::Missing
                .nowhere("the sheet has no header row")
                .help("name the columns in a row above the units: Name, Qty, Figures, Type, Class")
        })?;
        let (header, below) = (&self.rows[at], &self.rows[at + 1..]);
        let mut body = Body {
            rows: Vec::new(),
            size_column: None,
            has_type_column: false,
            notes: self
                .note
                .iter()
                .map(|note| (header.span(), note.clone()))
                .collect(),
        };
        let columns = body.columns(header, below, text, problems);
        let sizes = columns
            .iter()
            .filter(|(_, column)| matches!(column, Column::Number(Measure::Figures, _)));
        body.size_column = sizes.map(|(number, _)| *number).min();
        body.has_type_column = columns
            .values()
            .any(|column| *column == Column::Description);
        let (mut titles, mut path) = (Vec::new(), Vec::new());
        for (index, row) in self
            .rows
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != at)
        {
            let is_header_again = || {
                row.cells.len() == header.cells.len()
                    && row.span().text(text) == header.span().text(text)
            };
            let found = settings_in(row, text, index < at, &mut titles);
            let cells = || {
                row.cells
                    .iter()
                    .filter_map(|(column, span)| Some((*columns.get(column)?, *span)))
            };
            if !found.is_empty() || index < at {
                for setting in found {
                    settings.apply(setting, row.span(), text, problems);
                    body.rows.extend(
                        (setting.key == SettingKey::Default)
                            .then(|| (Vec::new(), Item::Default(setting.value))),
                    );
                }
            } else if let Some(total) = total(row, cells(), text) {
                settings.apply(total, row.span(), text, problems);
            } else if !is_header_again() && !without_comment(row.cells[0].1.text(text)).is_empty()
                || row.cells.len() > 1 && !is_header_again()
            {
                body.rows.push((
                    formations(&mut path, cells(), text),
                    Item::Cells(cells().collect()),
                ));
            }
        }
        for title in titles {
            match &mut settings.header.name {
                name @ None if !title.text(text).contains(':') => {
                    *name = Some(unquoted(title.text(text)))
                }
                _ => body.notes.push((
                    title,
                    format!(
                        "{} is above the header row, and is passed over",
                        cite(title.text(text))
                    ),
                )),
            }
        }
        body.gather(text);
        Ok(body)
    }
}

impl Body {
    /// The columns that are read, by number. The others are named in a note.
    fn columns(
        &mut self,
        header: &Row,
        below: &[Row],
        text: &str,
        problems: &Problems,
    ) -> HashMap<usize, Column> {
        let named: Vec<_> = header
            .cells
            .iter()
            .map(|&(at, span)| (at, span, columns::column(span.text(text))))
            .collect();
        let count = |is: &dyn Fn(Column) -> bool| {
            named
                .iter()
                .filter(|(_, _, column)| column.is_some_and(is))
                .count()
        };
        let measures = |measure: Measure| {
            count(&|column| matches!(column, Column::Number(own, _) if own == measure))
        };
        let has_plain = |measure: Measure| {
            count(&|column| column == Column::Number(measure, Spread::Unsaid)) > 0
        };
        let (mut columns, mut passed) = (HashMap::new(), Vec::new());
        for &(at, span, column) in &named {
            let values = || {
                below.iter().filter_map(|row| {
                    whole_number(
                        row.cells
                            .iter()
                            .find(|(column, _)| *column == at)?
                            .1
                            .text(text),
                    )
                })
            };
            let column = match column {
                Some(Column::Unit)
                    if count(&|column| column == Column::Name) > 0
                        && count(&|column| column == Column::Description) == 0 =>
                {
                    Some(Column::Description)
                }
                Some(Column::Unit) => Some(Column::Name),
                Some(Column::Doubtful)
                    if measures(Measure::Quantity) == 0
                        && (values().count() < 3 || !values().is_sorted_by(|a, b| a < b)) =>
                {
                    let problem = Code::Ambiguous
                        .at(span, "this column could be a quantity, or part of a name");
                    problems
                        .add(problem.help(
                            "head it `Qty` to count units by it, or `Notes` to pass it over",
                        ));
                    None
                }
                Some(Column::Doubtful) => None,
                Some(Column::Flag(_)) => Some(Column::Flag(span)),
                // Of two columns for one thing, one is worked out from the other.
                Some(Column::Number(Measure::Points, Spread::Total)) => column,
                Some(Column::Number(Measure::Points, _))
                    if count(&|column| {
                        column == Column::Number(Measure::Points, Spread::Total)
                    }) > 0 =>
                {
                    None
                }
                Some(Column::Number(measure, Spread::Each)) if has_plain(measure) => None,
                Some(Column::Number(measure, Spread::Total)) if measures(measure) > 1 => None,
                other => other,
            };
            match column {
                Some(Column::Notes) => {}
                Some(column) => drop(columns.insert(at, column)),
                None => passed.push(cite(span.text(text))),
            }
        }
        let mut stray: Vec<usize> = below
            .iter()
            .flat_map(|row| &row.cells)
            .map(|(at, _)| *at)
            .filter(|at| named.iter().all(|(own, ..)| own != at))
            .collect();
        stray.sort_unstable();
        stray.dedup();
        passed.extend(
            stray
                .into_iter()
                .map(|column| CellAddress::letters(column) + " (no heading)"),
        );
        if !passed.is_empty() {
            self.notes.push((
                header.span(),
                format!("columns passed over: {}", series(passed, "and")),
            ));
        }
        columns
    }

    /// Brings the rows of each formation together, however the sheet was sorted.
    fn gather(&mut self, text: &str) {
        let mut first_seen: HashMap<(Option<usize>, &str), usize> = HashMap::new();
        let mut row = 0;
        self.rows.sort_by_cached_key(|(path, _)| {
            row += limits::DEPTH + 2;
            let mut key: Vec<usize> = Vec::with_capacity(path.len() + 1);
            for (name, _) in path {
                key.push(
                    *first_seen
                        .entry((key.last().copied(), name.text(text)))
                        .or_insert(row + key.len()),
                );
            }
            key.push(row + key.len());
            key
        });
    }

    pub fn read(self, reader: Reader, builder: &mut Builder) -> Result<(), Problem> {
        super::row::read(self, reader, builder)
    }
}

/// A row that sums others. Its figure is in the column of points.
fn total(
    row: &Row,
    mut cells: impl Iterator<Item = (Column, Span)> + Clone,
    text: &str,
) -> Option<Setting> {
    let says_total = |span: &Span| {
        let label = fold(span.text(text));
        let mut words = label
            .split(|c: char| !c.is_ascii_alphabetic() && c != '"')
            .filter(|word| !word.is_empty());
        [words.next(), words.next_back()]
            .into_iter()
            .flatten()
            .any(|word| matches!(word, "total" | "totals" | "subtotal" | "sum"))
    };
    let mut words = row.cells.iter().map(|(_, span)| span).filter(|span| {
        span.text(text).contains(char::is_alphabetic)
            && whole_number(span.text(text)).is_none()
            && !span.text(text).starts_with('=')
    });
    let label = words.next().filter(|label| says_total(label)).filter(|_| {
        cells.clone().all(|(column, span)| {
            !matches!(column, Column::Description | Column::Class)
                || says_total(&span)
                || !span.text(text).contains(char::is_alphabetic)
        })
    })?;
    let points = cells
        .find(|(column, _)| matches!(column, Column::Number(Measure::Points, _)))
        .map(|(_, span)| span);
    let own = setting(*label, text).unwrap_or(Setting {
        key: SettingKey::Total,
        value: *label,
        is_partial: true,
    });
    Some(Setting {
        value: points.unwrap_or(own.value),
        ..own
    })
}

/// A row's formations. An empty cell means "as above", unless a larger formation has changed.
fn formations(
    above: &mut Vec<Named>,
    cells: impl Iterator<Item = (Column, Span)>,
    text: &str,
) -> Vec<Named> {
    let depth = |level: Option<Level>| level.map_or(usize::MAX, |level| level as usize);
    let mut named: Vec<Named> = cells
        .filter_map(|(column, span)| {
            if let Column::Formation(level) = column {
                Some((span, level))
            } else {
                None
            }
        })
        .collect();
    named.sort_by_key(|(_, level)| depth(*level));
    for (span, level) in named {
        if !above
            .iter()
            .any(|&(known, own)| own == level && known.text(text) == span.text(text))
        {
            above.retain(|(_, own)| depth(*own) < depth(level));
            above.push((span, level));
        }
    }
    let names = above
        .iter()
        .filter(|(span, _)| !matches!(span.text(text), NO_FORMATION | "-" | "–" | "—"));
    names
        .flat_map(|&(span, level)| {
            split_path(span.text(text))
                .take(limits::DEPTH + 1)
                .map(move |name| (Span::of(name, text), level))
        })
        .collect()
}

/// Splits at each separator that is not inside quotes.
fn split_path(cell: &str) -> impl Iterator<Item = &str> {
    let ends = cell
        .match_indices(PATH_SEPARATOR)
        .map(|(at, _)| at)
        .filter(|&at| cell[..at].matches('"').count().is_multiple_of(2));
    let mut start = 0;
    ends.chain([cell.len()]).filter_map(move |end| {
        cell.get(std::mem::replace(&mut start, end + PATH_SEPARATOR.len())..end)
    })
}
