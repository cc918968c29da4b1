//! XLSX and ODS workbooks.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};

use super::grid::Grid;
use crate::base::diagnostic::{CellAddress, Code, Problem};
use crate::base::english::{cite, series, suggest};
use crate::base::text::fold;
use crate::list::{decode, limits};

/// Without `--sheet`, only the first few are searched for a list.
const MOST_SHEETS: usize = 8;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn damaged(error: impl Display) -> Problem {
    Code::Unreadable
        .nowhere(format!("the workbook is damaged: {error}"))
        .help("open it and save it again, or save the list as CSV")
}

pub fn workbook(bytes: &[u8], wanted: Option<&str>) -> Result<Grid, Problem> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(limits::file_too_large());
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // The sizes that an archive declares may be false, so unpack it to see.
    let mut room = limits::UNPACKED_BYTES;
    for index in 0..archive.len() {
        let size = io::copy(
            &mut archive.by_index(index).map_err(damaged)?.take(room + 1),
            &mut io::sink(),
        )
        .map_err(damaged)?;
        room = room
            .checked_sub(size)
            .ok_or_else(limits::workbook_too_large)?;
    }
    let mut part = |name: &str| {
        archive
            .by_name(name)
            .ok()
            .map(io::read_to_string)
            .transpose()
            .map_err(damaged)
    };
    if part("word/document.xml")?.is_some() {
        return Err(decode::not_a_list("a Word file"));
    }
    match (part("mimetype")?, part("content.xml")?) {
        (Some(kind), Some(content)) if kind.contains("spreadsheet") => {
            super::ods::check_size(&content)?;
            choose(
                Ods::new(Cursor::new(bytes)).map_err(damaged)?,
                wanted,
                ods_sheet,
            )
        }
        (Some(_), Some(_)) => Err(decode::not_a_list("a word-processor document")),
        _ if part("[Content_Types].xml")?.is_none() => {
            Err(decode::not_a_list("a Word file or a zip archive"))
        }
        _ => choose(
            Xlsx::new(Cursor::new(bytes)).map_err(damaged)?,
            wanted,
            xlsx_sheet,
        ),
    }
}

type Bytes<'a> = Cursor<&'a [u8]>;

/// The sheet that was asked for, or else the first that has a header row.
fn choose<'a, Book: Reader<Bytes<'a>>>(
    mut book: Book,
    wanted: Option<&str>,
    read: fn(&mut Book, &str) -> Result<Grid, Problem>,
) -> Result<Grid, Problem> {
    let sheets = book.sheets_metadata().to_vec();
    let mut named = |name: &String| read(&mut book, name).map(|grid| grid.named(name));
    if let Some(wanted) = wanted {
        let by_number = || sheets.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
        let unknown = || {
            Code::Usage
                .nowhere(format!("the workbook has no sheet {}", cite(wanted)))
                .help(suggest(
                    wanted,
                    sheets.iter().map(|sheet| sheet.name.as_str()),
                ))
        };
        return named(
            &sheets
                .iter()
                .find(|sheet| fold(&sheet.name) == fold(wanted))
                .or_else(by_number)
                .ok_or_else(unknown)?
                .name,
        );
    }
    let visible: Vec<&String> = sheets
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible)
        .map(|sheet| &sheet.name)
        .collect();
    for (index, name) in visible.iter().enumerate().take(MOST_SHEETS) {
        let mut grid = named(name)?;
        if grid.headings() > 0 {
            let others = series(
                visible[index + 1..]
                    .iter()
                    .take(MOST_SHEETS)
                    .map(|name| cite(name)),
                "or",
            );
            grid.note = (!others.is_empty())
                .then(|| format!("this is sheet {}; for {others}, use --sheet", cite(name)));
            return Ok(grid);
        }
    }
    Ok(Grid::default())
}

/// Streams the cells, since a range would take room for every empty one.
fn xlsx_sheet(book: &mut Xlsx<Bytes>, name: &str) -> Result<Grid, Problem> {
    let (mut grid, mut cells) = (
        Grid::default(),
        book.worksheet_cells_reader(name).map_err(damaged)?,
    );
    while let Some(cell) = cells.next_cell_with_formula().map_err(damaged)? {
        let place = CellAddress {
            row: cell.pos.0 as usize + 1,
            column: cell.pos.1 as usize + 1,
        };
        match (Data::from(cell.value), cell.formula) {
            // Never worked out, so it must not pass for an empty cell.
            (Data::Empty, Some(formula)) => grid.push(place, &format!("={formula}"))?,
            (value, _) => grid.push(place, &text(&value))?,
        }
    }
    Ok(grid)
}

fn ods_sheet(book: &mut Ods<Bytes>, name: &str) -> Result<Grid, Problem> {
    let (mut grid, range) = (
        Grid::default(),
        book.worksheet_range(name).map_err(damaged)?,
    );
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        grid.push(
            CellAddress {
                row: top as usize + row + 1,
                column: left as usize + column + 1,
            },
            &text(value),
        )?;
    }
    Ok(grid)
}

/// A cell as it was typed. A spreadsheet takes a scale of 1:20 for a time of day.
fn text(value: &Data) -> String {
    match value {
        Data::DateTime(time) => match time.to_ymd_hms_milli() {
            (_, _, _, hour, minute, ..) if time.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        Data::DurationIso(time) => match time
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|part| part.parse::<u32>().ok())
            .collect::<Vec<_>>()[..]
        {
            [hour, minute, ..] => format!("{hour}:{minute:02}"),
            _ => time.clone(),
        },
        other => other.to_string(),
    }
}
