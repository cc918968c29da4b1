//! CSV and TSV.

use std::borrow::Cow;

use super::entered::Entered;
use super::worksheet::Worksheet;
use crate::base::diagnostic::{CellAddress, Code, Problem};

/// Stands in for a separator such as `¦`, since the `csv` crate needs one of a single byte.
const STAND_IN: char = '\u{1f}';

/// The separator that Excel's first line names: `sep=|`.
pub fn declared(text: &str) -> Option<char> {
    let first = text.lines().next()?.trim_start_matches('"');
    let (key, named) = first.split_at_checked("sep=".len())?;
    let separator = if named.starts_with("\\t") {
        '\t'
    } else {
        named.chars().next()?
    };
    (key.eq_ignore_ascii_case("sep=") && separator != '"').then_some(separator)
}

pub fn read(text: &str, separator: char) -> Result<Worksheet, Problem> {
    if separator.is_ascii() {
        return read_ascii(text, separator);
    }
    let replaced = text.replace(separator, &STAND_IN.to_string());
    let mut sheet = read_ascii(&replaced, STAND_IN)?;
    for cell in &mut sheet.cells {
        cell.text = cell.text.replace(STAND_IN, &separator.to_string());
    }
    Ok(sheet)
}

fn read_ascii(text: &str, separator: char) -> Result<Worksheet, Problem> {
    let text = with_dittos_quoted(text, separator);
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(text.as_bytes());
    let unreadable = |error: csv::Error| Code::Syntax.nowhere(error.to_string());
    let mut sheet = Worksheet::default();
    let mut record = csv::StringRecord::new();
    let mut row = 1;
    let mut start = 0;
    let mut width = 2;
    while reader.read_record(&mut record).map_err(unreadable)? {
        // The reader's own line numbers lag behind blank lines, so they are counted here.
        let end = reader.position().byte() as usize;
        let raw = text[start..end].trim_start_matches('\n');
        row += end - start - raw.len();
        start = end;
        if has_swallowed_rows(raw, separator, width) {
            let problem = format!("a double quote on line {row} is never closed");
            return Err(Code::Syntax
                .nowhere(problem)
                .help("close it, or take it out"));
        }
        if row > 1 || declared(&text).is_none() {
            for (column, cell) in (1..).zip(&record).filter(|(_, cell)| !cell.is_empty()) {
                let address = CellAddress { row, column };
                sheet.put(address, address, cell, Entered::Typed)?;
            }
        }
        width = width.max(record.len());
        row += raw.matches('\n').count();
    }
    Ok(sheet)
}

/// Whether a record of several lines is one only because of a stray quote. A cell may have line
/// breaks in it, but its lines then look like no row of a table this wide.
fn has_swallowed_rows(raw: &str, separator: char, width: usize) -> bool {
    let mut later_lines = raw.lines().skip(1);
    if raw.matches('"').count() % 2 == 1 {
        return later_lines.any(|line| line.contains(separator));
    }
    later_lines.any(|line| {
        let cells: Vec<&str> = line.split(separator).collect();
        let is_number = |cell: &&str| cell.trim().parse::<u32>().is_ok();
        // The end of a true cell is followed by fewer cells than a row has, unless it is the first.
        let ends_first_cell = raw.starts_with('"') && cells[0].ends_with('"');
        cells.len() >= width && cells.iter().any(is_number) && !ends_first_cell
    })
}

/// The text with each ditto mark written as a spreadsheet would save it. To the `csv` crate a bare
/// one opens a cell, which runs on to the next quote however many rows away that is.
fn with_dittos_quoted(text: &str, separator: char) -> Cow<'_, str> {
    if !text.contains('"') {
        return text.into();
    }
    let mut mended = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('"') {
        mended += before;
        let starts_cell = mended.is_empty() || mended.ends_with([separator, '\n']);
        if starts_cell && is_bare_ditto(after, separator) {
            mended += "\"\"\"\"";
            rest = after;
            continue;
        }
        let quoted = if starts_cell { quoted_length(after) } else { 0 };
        mended.push('"');
        mended += &after[..quoted];
        rest = &after[quoted..];
    }
    (mended + rest).into()
}

/// The length of a quoted cell, from after its opening quote to after its closing one.
fn quoted_length(cell: &str) -> usize {
    let mut quotes = cell.match_indices('"').map(|(at, _)| at).peekable();
    while let Some(at) = quotes.next() {
        let is_doubled = quotes.next_if_eq(&(at + 1)).is_some();
        if !is_doubled {
            return at + 1;
        }
    }
    cell.len()
}

/// Whether the quote before this text is all of its cell.
fn is_bare_ditto(after: &str, separator: char) -> bool {
    let next = after.trim_start_matches(' ').chars().next();
    if next.is_some_and(|next| next != separator && next != '\n') {
        return false;
    }
    // It may still open a cell that begins with a line break or a comma, and goes on as prose.
    let Some((inside, _)) = after.split_once('"') else {
        return true;
    };
    let is_prose = inside.contains(char::is_alphabetic)
        && inside
            .split(separator)
            .skip(1)
            .all(|piece| piece.starts_with(' '));
    !is_prose
}

/// Rows of cells as CSV. They need not be of one length.
pub fn to_csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .from_writer(Vec::new());
    for row in rows {
        // Writing text to memory cannot fail.
        drop(writer.write_record(row));
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}
