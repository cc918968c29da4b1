//! The text that spans point into, and the way back to lines, columns and cells.

use std::ops::Range;
use std::sync::Arc;

use super::Span;

/// Where a spreadsheet cell is, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellAddress {
    pub row: usize,
    pub column: usize,
}

impl CellAddress {
    /// Reads "B7".
    pub fn parse(name: &str) -> Option<CellAddress> {
        let digits = name.find(|c: char| c.is_ascii_digit())?;
        let (letters, row) = name.split_at(digits);
        if !(1..=3).contains(&letters.len()) {
            return None;
        }
        let mut column = 0;
        for letter in letters.bytes() {
            column = column * 26 + usize::from(letter.checked_sub(b'A')?) + 1;
        }
        Some(CellAddress {
            row: row.parse().ok()?,
            column,
        })
    }

    /// "B7".
    pub fn name(self) -> String {
        format!("{}{}", CellAddress::letters(self.column), self.row)
    }

    /// "A" for 1, and "AA" for 27.
    pub fn letters(column: usize) -> String {
        let mut letters = String::new();
        let mut rest = column;
        while rest > 0 {
            letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        letters
    }
}

/// The most characters that an excerpt shows before the fault.
const EXCERPT_LEAD: usize = 100;
/// The most characters that it shows in all.
const EXCERPT_LENGTH: usize = 240;

/// A decoded file. A spreadsheet is held as text too, with one cell on each line.
pub struct Source {
    pub file: Option<String>,
    pub text: String,
    line_starts: Vec<usize>,
    cells: Vec<CellAddress>,
    pub sheet: Option<Arc<str>>,
}

/// Where a span is, in a player's terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    /// "cell B7" or "sheet French, cell B7".
    pub cell: Option<String>,
    /// The line or cell, cut down if it is long.
    pub excerpt: String,
    /// The characters of the excerpt that are at fault.
    pub marked: Range<usize>,
}

impl Source {
    pub fn new(file: Option<&str>, text: String) -> Source {
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        Source {
            file: file.map(str::to_owned),
            text,
            line_starts,
            cells: Vec::new(),
            sheet: None,
        }
    }

    /// Says which cell each line of the text came from.
    pub fn with_cells(self, sheet: Option<String>, cells: Vec<CellAddress>) -> Source {
        Source {
            cells,
            sheet: sheet.map(Arc::from),
            ..self
        }
    }

    fn line_index(&self, span: Span) -> usize {
        self.line_starts
            .partition_point(|&start| start <= span.start)
            - 1
    }

    /// The line or row of a span, from 1.
    pub fn line(&self, span: Span) -> usize {
        let index = self.line_index(span);
        self.cells.get(index).map_or(index + 1, |cell| cell.row)
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    /// The whole of the line, or of the cell, in which `span` starts.
    pub fn line_around(&self, span: Span) -> Span {
        self.line_at(self.line_index(span))
    }

    pub fn line_at(&self, index: usize) -> Span {
        let next = self.line_starts.get(index + 1);
        let end = next.map_or(self.text.len(), |start| start - 1);
        Span::from(self.line_starts[index]..end)
    }

    /// Every line, or cell, that `span` touches.
    pub fn lines_of(&self, span: Span) -> impl Iterator<Item = Span> {
        let indices = self.line_index(span)..=self.line_index(span.after());
        indices.map(|index| self.line_at(index))
    }

    pub fn is_cells(&self) -> bool {
        !self.cells.is_empty()
    }

    /// The cell in which `span` starts, in a spreadsheet.
    pub fn cell(&self, span: Span) -> Option<CellAddress> {
        self.cells.get(self.line_index(span)).copied()
    }

    /// The first cell that holds only `words`, in the row in which `span` starts.
    pub fn cell_holding(&self, words: &str, span: Span) -> Option<Span> {
        let row = self.cell(span)?.row;
        let first = self.cells.partition_point(|cell| cell.row < row);
        let end = self.cells.partition_point(|cell| cell.row <= row);
        let mut cells = (first..end).map(|index| self.line_at(index));
        cells.find(|cell| cell.text(&self.text) == words)
    }

    /// Some `cells`, such as "cell B7", after the name of their sheet if it has one.
    pub fn in_sheet(&self, cells: String) -> String {
        match &self.sheet {
            Some(sheet) => format!("sheet {sheet}, {cells}"),
            None => cells,
        }
    }

    pub fn place(&self, span: Span) -> Place {
        let start = self.line_around(span).start;
        let line = self.text[start..].lines().next().unwrap_or_default();
        let first = chars_before(line, span.start - start);
        let last = chars_before(line, span.end.saturating_sub(start)).max(first);
        let skipped = first.saturating_sub(EXCERPT_LEAD);
        let cell = self.cell(span);
        Place {
            line: self.line(span),
            column: cell.map_or(first + 1, |cell| cell.column),
            cell: cell.map(|cell| self.in_sheet(format!("cell {}", cell.name()))),
            excerpt: line.chars().skip(skipped).take(EXCERPT_LENGTH).collect(),
            marked: first - skipped..(last - skipped).min(EXCERPT_LENGTH),
        }
    }
}

/// How many characters start before this byte, which may be inside one or past the end.
fn chars_before(line: &str, byte: usize) -> usize {
    line.char_indices().take_while(|&(at, _)| at < byte).count()
}
