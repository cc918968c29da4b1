//! Finding the list in a file: the sheet of a workbook, or the separator of a CSV file, that gives
//! a header row.

use crate::base::diagnostic::{Code, Problem};
use crate::base::english::{cite, series, suggest};
use crate::base::hint::Hint;
use crate::base::text::fold;
use crate::file::HEADER_WITHIN;
use crate::file::delimited::{declared, read};
use crate::file::workbook::{Book, Tab};
use crate::file::{Room, Worksheet, Written};
use crate::list::filter::Sieve;
use crate::list::keys::columns::{self, Column};
use crate::list::keys::headers::{self, HeaderRow};

/// A note names no more of the other sheets than this.
const MOST_NAMED: usize = 8;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub fn header_of(sheet: &Worksheet) -> Option<HeaderRow> {
    headers::find(
        sheet
            .rows()
            .map(|row| row.iter().map(|cell| cell.text.as_str())),
    )
}

/// The separator that gives the best header within so many lines, and how many columns that names.
fn separator(text: &str, lines: usize) -> (char, usize) {
    let lengths = text.split_inclusive('\n').take(lines).map(str::len);
    let top = &text[..lengths.take_while(|&length| length < 20_000).sum()];
    // A spreadsheet that saves the file again keeps the `sep=` line, but not its separator.
    let mut best = (declared(text).unwrap_or(','), 0);
    for separator in declared(text).into_iter().chain(SEPARATORS) {
        if top.contains(separator) {
            let sheet = read(top, separator).ok();
            let header = sheet.as_ref().and_then(header_of);
            let known = header.map_or(0, |header| header.known);
            if known > best.1 {
                best = (separator, known);
            }
        }
    }
    best
}

/// Whether text with no telling file name is a spreadsheet.
pub fn is_delimited(text: &str) -> bool {
    const LINES: usize = 12;
    // A text list is told apart without starting a CSV parser three times over.
    let may_have_header = || text.lines().take(LINES).any(may_be_header);
    declared(text).is_some() || may_have_header() && separator(text, LINES).1 >= 2
}

fn may_be_header(line: &str) -> bool {
    let cells = line.split(SEPARATORS).take(20);
    !line.contains(|c: char| c == ':' || c.is_ascii_digit())
        && cells.filter_map(columns::column).count() >= 2
}

pub fn delimited(text: &str) -> Result<Worksheet, Problem> {
    read(text, separator(text, HEADER_WITHIN).0)
}

/// The sheet that is wanted, by its name or number, or else the one that holds a list.
pub fn choose(book: &mut dyn Book, wanted: Option<&str>) -> Result<Worksheet, Problem> {
    let tabs = book.tabs();
    let mut sheet = Worksheet::default();
    let tab = match wanted {
        Some(wanted) => named(&tabs, wanted)?,
        None => {
            let visible: Vec<&Tab> = tabs.iter().filter(|tab| tab.is_visible).collect();
            let Some(found) = search(book, &visible)? else {
                return Ok(sheet);
            };
            sheet.note = note(&visible, found);
            visible[found.index]
        }
    };
    sheet.name = Some(tab.name.clone());
    book.read(tab, &mut sheet)?;
    Ok(sheet)
}

/// The sheets that a filter on their names passes.
pub fn sift(book: &mut dyn Book, sieve: &Sieve) -> Result<Vec<Worksheet>, Problem> {
    let mut sheets = Vec::new();
    let mut room = Room::default();
    let mut room_to_glance = Room::default();
    for tab in book.tabs() {
        let holds_list = || {
            let mut top = Worksheet::glance(room_to_glance);
            let is_read = tab.is_visible && book.read(&tab, &mut top).is_ok();
            room_to_glance = top.room;
            is_read && header_of(&top).is_some_and(|header| speaks_of_troops(&top, header.row))
        };
        if sieve.passes_sheet(&tab.name, holds_list) {
            let mut sheet = Worksheet::default();
            sheet.name = Some(tab.name.clone());
            sheet.room = room;
            book.read(&tab, &mut sheet)?;
            room = sheet.room;
            sheets.push(sheet);
        }
    }
    Ok(sheets)
}

fn named<'a>(tabs: &'a [Tab], wanted: &str) -> Result<&'a Tab, Problem> {
    let by_name = tabs.iter().find(|tab| fold(&tab.name) == fold(wanted));
    let by_number = || tabs.iter().find(|tab| wanted.parse() == Ok(tab.index + 1));
    by_name.or_else(by_number).ok_or_else(|| {
        let names = tabs.iter().map(|tab| tab.name.as_str());
        let message = format!("the workbook has no sheet {}", cite(wanted));
        Code::Usage.nowhere(message).help(suggest(wanted, names))
    })
}

/// The sheet that was settled on, and the first that had a header row at all.
#[derive(Clone, Copy)]
struct Searched {
    index: usize,
    first_with_header: usize,
}

/// The first sheet that speaks of troops, or else the first with a header row. A list of the club's
/// members has a Name column too, and a table of prices may be headed `Cavalry` and `Figures`.
fn search(book: &mut dyn Book, tabs: &[&Tab]) -> Result<Option<Searched>, Problem> {
    let mut room = Room::default();
    let mut first = None;
    let mut by_arm = None;
    for (index, tab) in tabs.iter().enumerate() {
        let mut top = Worksheet::glance(room);
        let read = book.read(tab, &mut top);
        room = top.room;
        match read {
            // A later sheet that cannot be read is no reason to refuse an earlier one.
            Err(_) if first.is_some() => break,
            read => read?,
        }
        let Some(header) = header_of(&top) else {
            continue;
        };
        let first_with_header = *first.get_or_insert(index);
        if header.is_by_arm {
            by_arm.get_or_insert(index);
        } else if speaks_of_troops(&top, header.row) {
            return Ok(Some(Searched {
                index,
                first_with_header,
            }));
        }
    }
    Ok(first.map(|first_with_header| Searched {
        index: by_arm.unwrap_or(first_with_header),
        first_with_header,
    }))
}

fn speaks_of_troops(sheet: &Worksheet, header: usize) -> bool {
    let mut rows = sheet.rows().skip(header);
    let headings = rows.next().unwrap_or_default();
    let has_digit = |cell: &Written| cell.text.contains(|c: char| c.is_ascii_digit());
    let has_numbers_under = |heading: &Written| {
        let mut cells = rows.clone().flatten();
        cells.any(|cell| cell.address.column == heading.address.column && has_digit(cell))
    };
    headings
        .iter()
        .any(|heading| match columns::column(&heading.text) {
            Some(Column::Name | Column::Description) => has_numbers_under(heading),
            Some(column) => column.is_only_for_troops(),
            None => false,
        })
}

/// Says which sheet was read, if another could have been meant.
fn note(tabs: &[&Tab], searched: Searched) -> Option<String> {
    let chosen = tabs[searched.index];
    let candidates = tabs[searched.first_with_header..].iter();
    let others = candidates.filter(|tab| tab.index != chosen.index);
    let others = series(others.take(MOST_NAMED).map(|tab| cite(&tab.name)), "or");
    let chosen = cite(&chosen.name);
    let hint = Hint::OtherSheet;
    (!others.is_empty())
        .then(|| format!("this is sheet {chosen}; {others} must be asked for{hint}"))
}
