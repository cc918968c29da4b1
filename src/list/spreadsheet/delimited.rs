//! CSV and TSV.

use super::grid::Grid;
use crate::base::diagnostic::{CellAddress, Code, Problem};

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// The separator that gives the best header near the top, and how many columns that names.
fn separator(text: &str, lines: usize) -> (usize, u8) {
    let top = text
        .split_inclusive('\n')
        .take(lines)
        .map(str::len)
        .take_while(|&length| length < 20_000)
        .sum();
    let top = &text[..top];
    let known = |separator: u8| {
        if top.as_bytes().contains(&separator) {
            grid(top, separator).map_or(0, |grid| grid.headings())
        } else {
            0
        }
    };
    SEPARATORS
        .into_iter()
        .rev()
        .map(|separator| (known(separator), separator))
        .max_by_key(|(known, _)| *known)
        .unwrap_or((0, b','))
}

/// Whether text with no telling file name is a spreadsheet.
pub fn is_delimited(text: &str) -> bool {
    // A text list is told apart without starting a CSV parser three times over.
    let headings = |line: &str| {
        line.split([',', ';', '\t'])
            .take(20)
            .filter(|cell| super::columns::is_heading(cell))
            .count()
    };
    let may_be_header = |line: &str| {
        !line.contains(|c: char| c == ':' || c.is_ascii_digit()) && headings(line) >= 2
    };
    text.lines().take(12).any(may_be_header) && separator(text, 12).0 >= 2
}

pub fn delimited(text: &str) -> Result<Grid, Problem> {
    grid(text, separator(text, 200).1)
}

fn grid(text: &str, separator: u8) -> Result<Grid, Problem> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let (mut grid, mut record) = (Grid::default(), csv::StringRecord::new());
    let (mut row, mut counted_to) = (1, 0);
    while reader
        .read_record(&mut record)
        .map_err(|error| Code::Syntax.nowhere(error.to_string()))?
    {
        // The reader's own line numbers lag behind blank lines, so count from its byte offsets.
        let start = record
            .position()
            .map_or(0, |position| position.byte() as usize);
        let start = start
            + text.as_bytes()[start..]
                .iter()
                .take_while(|&&byte| byte == b'\n')
                .count();
        row += text.as_bytes()[counted_to..start]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count();
        counted_to = start;
        // A quote that is never closed swallows the rows below it.
        let raw = &text.as_bytes()[start..reader.position().byte() as usize];
        let is_swallowed = |cell: &str| {
            cell.contains('\n')
                && cell
                    .split('\n')
                    .skip(1)
                    .any(|line| line.bytes().filter(|&byte| byte == separator).count() > 0)
                && raw.iter().filter(|&&byte| byte == b'"').count() % 2 == 1
        };
        if record.iter().any(is_swallowed) {
            return Err(Code::Syntax
                .nowhere(format!("a double quote on line {row} is never closed"))
                .help("close it, or take it out"));
        }
        // Excel's note of the separator, which is found from the header anyway.
        if row > 1 || !text.starts_with("sep=") {
            (1..)
                .zip(&record)
                .try_for_each(|(column, cell)| grid.push(CellAddress { row, column }, cell))?;
        }
    }
    Ok(grid)
}

/// Rows of cells as CSV. They need not be of one length.
pub fn to_csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .from_writer(Vec::new());
    // Writing text to memory cannot fail.
    rows.into_iter()
        .for_each(|row| drop(writer.write_record(row)));
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}
