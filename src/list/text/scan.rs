//! Takes a text list's settings and tables out first, since `Rules:` may add words.

use super::undress::{Line, Undressed};
use crate::base::diagnostic::{Problem, Problems, Span};
use crate::list::settings::{Setting, SettingKey, Settings, setting};
use crate::list::spreadsheet::{Body, Row, Table};

/// A text list with its settings read, waiting for the vocabulary.
pub struct Text<'a> {
    pub(super) undressed: &'a Undressed,
    pub(super) items: Vec<(Line, Item)>,
}

pub enum Item {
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
        let mut items = Vec::with_capacity(undressed.lines.len());
        let mut lines = undressed.lines.iter().copied().peekable();
        while let Some(line) = lines.next() {
            if let Some(mut table) = table_under(line, text) {
                while let Some(row) = lines.next_if(|row| {
                    row.span.text(text).contains('|') && table_under(*row, text).is_none()
                }) {
                    table.rows.push(cells(row, text));
                }
                items.push((
                    line,
                    Item::Table(Box::new(table.scan(text, settings, problems)?)),
                ));
                continue;
            }
            let Some(setting) = setting(line.span, text).filter(|_| !line.is_hashed) else {
                items.push((line, Item::Words));
                continue;
            };
            // A nation further down, or a second one, may be a formation's own.
            let may_be_local =
                !items.is_empty() && (line.indent > 0 || settings.header.nation.is_some());
            if setting.key == SettingKey::Default
                || setting.key == SettingKey::Nation && may_be_local
            {
                items.push((line, Item::Setting(setting)));
            } else {
                settings.apply(setting, line.span, text, problems);
            }
        }
        Ok(Text { undressed, items })
    }
}

/// The table that this line is the header of, if its cells are parted by `|` and name columns.
fn table_under(line: Line, text: &str) -> Option<Table> {
    line.span
        .text(text)
        .contains('|')
        .then(|| Table::under(cells(line, text), text))?
}

fn cells(line: Line, text: &str) -> Row {
    let content = line.span.text(text);
    let cells = content
        .strip_prefix('|')
        .unwrap_or(content)
        .split('|')
        .map(str::trim);
    let filled = (1..).zip(cells).filter(|(_, cell)| !cell.is_empty());
    Row {
        number: 0,
        cells: filled
            .map(|(column, cell)| (column, Span::of(cell, text)))
            .collect(),
    }
}
