//! A report as blocks of text and tables, before any format is chosen.

use serde::Serialize;

use crate::base::hint::Hint;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    #[default]
    Plain,
    Strong,
    Faint,
    Good,
    Warning,
    Bad,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "content", rename_all = "lowercase")]
pub enum Block {
    Line(Tone, String),
    /// A command to run next. Only a terminal shows it.
    Hint(String),
    Labelled(Labelled),
    Bullet(String),
    /// A line of a file, which is cut short and never wrapped.
    Excerpt(Excerpt),
    Table(Table),
    Gap,
}

/// Text that hangs beside a label, with points of detail under it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Labelled {
    pub tone: Tone,
    pub label: String,
    pub text: String,
    pub details: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Excerpt {
    /// What stands to its left, such as its line number.
    pub label: String,
    pub text: String,
    /// The characters to point at. `None` if the whole line is meant.
    pub marked: Option<std::ops::Range<usize>>,
}

#[derive(Default)]
pub struct Document {
    pub(super) blocks: Vec<Block>,
}

impl Document {
    pub fn line(&mut self, tone: Tone, text: impl Into<String>) -> &mut Self {
        self.blocks.push(Block::Line(tone, text.into()));
        self
    }

    pub fn text(&mut self, text: impl Into<String>) -> &mut Self {
        self.line(Tone::Plain, text)
    }

    /// Names the rules that the report rests on.
    pub fn rules_used(&mut self, name: &str) {
        self.line(Tone::Faint, format!("Rules: {name}"));
    }

    pub fn hint(&mut self, hint: Hint) {
        self.blocks.push(Block::Hint(hint.to_string()));
    }

    pub fn item(&mut self, tone: Tone, label: impl Into<String>, text: impl Into<String>) {
        self.detailed_item(tone, label, text, Vec::new());
    }

    pub fn detailed_item(
        &mut self,
        tone: Tone,
        label: impl Into<String>,
        text: impl Into<String>,
        details: Vec<String>,
    ) {
        self.blocks.push(Block::Labelled(Labelled {
            tone,
            label: label.into(),
            text: text.into(),
            details,
        }));
    }

    pub fn bullets(&mut self, texts: &[String]) -> &mut Self {
        self.blocks.extend(texts.iter().cloned().map(Block::Bullet));
        self
    }

    pub fn excerpt(&mut self, excerpt: Excerpt) -> &mut Self {
        self.blocks.push(Block::Excerpt(excerpt));
        self
    }

    /// A table stands apart from what is around it.
    pub fn table(&mut self, table: Table) -> &mut Self {
        self.gap().blocks.push(Block::Table(table));
        self.gap()
    }

    /// A blank line, unless it would open the document or follow another.
    pub fn gap(&mut self) -> &mut Self {
        if !matches!(self.blocks.last(), None | Some(Block::Gap)) {
            self.blocks.push(Block::Gap);
        }
        self
    }

    /// The blocks, without any gap at the end.
    pub(super) fn content(&self) -> &[Block] {
        match &self.blocks[..] {
            [content @ .., Block::Gap] => content,
            content => content,
        }
    }
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Table {
    pub(super) columns: Vec<TableColumn>,
    pub(super) rows: Vec<TableRow>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct TableColumn {
    pub heading: String,
    /// Numbers are set to the right, and never wrapped.
    pub is_number: bool,
}

impl Table {
    /// Its first column, and some others.
    pub(super) fn names_and(&self, others: std::ops::Range<usize>) -> Table {
        let kept = || std::iter::once(0).chain(others.clone());
        let narrowed = |row: &TableRow| TableRow {
            cells: kept()
                .map(|index| row.cells.get(index).cloned().unwrap_or_default())
                .collect(),
            ..*row
        };
        Table {
            columns: kept().map(|index| self.columns[index].clone()).collect(),
            rows: self.rows.iter().map(narrowed).collect(),
        }
    }

    /// Columns of text, then columns of numbers.
    pub fn new(texts: &[&str], numbers: &[&str]) -> Table {
        Table::default().then(texts).with_columns(numbers, true)
    }

    /// More columns of text, after the numbers.
    pub fn then(self, texts: &[&str]) -> Table {
        self.with_columns(texts, false)
    }

    fn with_columns(mut self, headings: &[&str], is_number: bool) -> Table {
        for &heading in headings {
            let heading = heading.to_owned();
            self.columns.push(TableColumn { heading, is_number });
        }
        self
    }

    pub(super) fn headings(&self) -> Vec<String> {
        self.columns
            .iter()
            .map(|column| column.heading.clone())
            .collect()
    }

    /// A row that starts with a name.
    pub fn named_row(
        &mut self,
        name: impl Into<String>,
        cells: impl IntoIterator<Item = String>,
    ) -> &mut TableRow {
        self.row([name.into()].into_iter().chain(cells))
    }

    /// Cells are cut off, or blank ones added, to fit the columns.
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl Into<String>>) -> &mut TableRow {
        let mut cells: Vec<String> = cells.into_iter().map(Into::into).collect();
        cells.resize(self.columns.len(), String::new());
        self.rows.push(TableRow {
            cells,
            ..TableRow::default()
        });
        let last = self.rows.len() - 1;
        &mut self.rows[last]
    }
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TableRow {
    pub(super) cells: Vec<String>,
    pub tone: Tone,
    /// How far its first cell is set in.
    pub depth: usize,
    /// Whether a line is ruled above it.
    pub is_ruled_off: bool,
    /// It is part of the arithmetic of the price above it.
    pub is_working: bool,
}

impl TableRow {
    pub fn total(&mut self) {
        self.tone = Tone::Strong;
        self.is_ruled_off = true;
    }
}

/// "+2", "0" or "-1".
pub fn signed(number: impl Into<i64>) -> String {
    match number.into() {
        0 => "0".to_owned(),
        number => format!("{number:+}"),
    }
}

/// A cell that may have nothing to show.
pub fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
