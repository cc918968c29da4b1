//! Takes a text list's settings and tables out first, since `Rules:` may add words.

use super::undress::{Line, Undressed};
use crate::base::diagnostic::{Problem, Problems, Span};
use crate::file::{Row, Table};
use crate::list::keys::headers;
use crate::list::keys::{Setting, SettingKey, Settings, setting};
use crate::list::spreadsheet::{self, Body};

/// A text list with its settings read, waiting for the vocabulary.
pub struct Text<'a> {
    pub(super) undressed: &'a Undressed,
    /// The lines that are left.
    pub(super) lines: Vec<(Line, LineKind)>,
}

pub enum LineKind {
    /// A default, or a formation's own nation, which holds from where it stands.
    Setting(Setting),
    Table(Box<Body>),
    Words,
}

impl<'a> Text<'a> {
    pub fn scan(
        undressed: &'a Undressed,
        settings: &mut Settings,
        problems: &Problems,
    ) -> Result<Text<'a>, Problem> {
        let text = &undressed.text;
        let mut left = Vec::with_capacity(undressed.lines.len());
        let mut lines = undressed.lines.iter().copied().peekable();
        while let Some(line) = lines.next() {
            if let Some(mut table) = table_under(line, text) {
                while let Some(row) = lines.next_if(|&row| is_table_row(row, text)) {
                    table.rows.push(cells(row, text));
                }
                let body = spreadsheet::scan(table, text, settings, problems)?;
                left.push((line, LineKind::Table(Box::new(body))));
                continue;
            }
            let Some(setting) = setting(line.span, text).filter(|_| !line.is_hashed) else {
                left.push((line, LineKind::Words));
                continue;
            };
            // A nation further down may be a formation's own, if it is indented or is the second.
            let may_be_local =
                !left.is_empty() && (line.indent > 0 || settings.header.nation.is_some());
            if setting.key == SettingKey::Default
                || setting.key == SettingKey::Nation && may_be_local
            {
                left.push((line, LineKind::Setting(setting)));
            } else {
                settings.apply(setting, line.span, text, problems);
            }
        }
        Ok(Text {
            undressed,
            lines: left,
        })
    }
}

fn has_cells(line: Line, text: &str) -> bool {
    line.span.text(text).contains('|')
}

/// The table that this line is the header of, if its cells are separated by `|` and name columns.
fn table_under(line: Line, text: &str) -> Option<Table> {
    if !has_cells(line, text) {
        return None;
    }
    let header = cells(line, text);
    let found = headers::find([header.texts(text)].into_iter())?;
    (found.known > 1).then_some(Table {
        rows: vec![header],
        note: None,
        is_delimited: false,
    })
}

/// Whether the line has cells, and does not start another table.
fn is_table_row(line: Line, text: &str) -> bool {
    has_cells(line, text) && table_under(line, text).is_none()
}

fn cells(line: Line, text: &str) -> Row {
    let written = line.span.text(text);
    let inside = written.strip_prefix('|').unwrap_or(written);
    let cells = (1..)
        .zip(inside.split('|').map(str::trim))
        .filter(|(_, cell)| !cell.is_empty())
        .map(|(column, cell)| (column, Span::of(cell, text)));
    Row::typed(cells, text)
}
