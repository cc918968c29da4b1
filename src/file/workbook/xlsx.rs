//! Excel's workbooks. `calamine` gives the cells' values, but never says that a row is hidden, so
//! each sheet's own XML is read for its hidden rows, merged ranges and struck-out cells.

use std::collections::{HashMap, HashSet};
use std::io::Cursor;

use calamine::{Data, ExcelDateTime, Reader, SheetType, SheetVisible, XlsxFormulaMetadata};

use super::archive::Archive;
use super::xml::{attribute, each_tag, number};
use super::{Book, Tab, damaged, struck};
use crate::base::diagnostic::{CellAddress, Problem};
use crate::file::entered::Entered;
use crate::file::worksheet::Worksheet;

const STYLES: &str = "xl/styles.xml";

pub struct Xlsx<'a> {
    book: calamine::Xlsx<Cursor<&'a [u8]>>,
    archive: Archive<'a>,
    /// The name of each sheet's part of the archive.
    parts: Vec<String>,
    /// The parts that have been glanced at. Many sheets could name one large part.
    glanced_at: HashSet<Option<usize>>,
    struck_styles: HashSet<usize>,
}

impl<'a> Xlsx<'a> {
    pub fn open(bytes: &'a [u8], mut archive: Archive<'a>) -> Result<Xlsx<'a>, Problem> {
        let struck_styles = match archive.has(STYLES) {
            true => struck::xlsx_styles(&archive.text(STYLES)?)?,
            false => HashSet::new(),
        };
        Ok(Xlsx {
            struck_styles,
            book: calamine::Xlsx::new(Cursor::new(bytes)).map_err(damaged)?,
            parts: sheet_parts(&mut archive)?,
            archive,
            glanced_at: HashSet::new(),
        })
    }
}

impl Book for Xlsx<'_> {
    fn tabs(&self) -> Vec<Tab> {
        let mut tabs = Vec::new();
        for (index, sheet) in self.book.sheets_metadata().iter().enumerate() {
            if sheet.typ == SheetType::WorkSheet {
                let name = sheet.name.clone();
                let is_visible = sheet.visible == SheetVisible::Visible;
                tabs.push(Tab {
                    name,
                    index,
                    is_visible,
                });
            }
        }
        tabs
    }

    /// Streams the cells, since a range would take room for every empty one.
    fn read(&mut self, tab: &Tab, sheet: &mut Worksheet) -> Result<(), Problem> {
        let part = self.parts.get(tab.index).map_or("", String::as_str);
        let mut layout = Layout::default();
        if !sheet.is_glance() {
            layout = read_layout(&self.archive.text(part)?, &self.struck_styles, sheet)?;
        } else if !self.glanced_at.insert(self.archive.number_of(part)) {
            return Ok(());
        }
        let mut shared = HashMap::new();
        let mut cells = self
            .book
            .worksheet_cells_reader(&tab.name)
            .map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let row = cell.pos.0 as usize + 1;
            let column = cell.pos.1 as usize + 1;
            if sheet.ends_before(row) {
                break;
            }
            let formula = cell.formula.as_ref();
            let entered = formula.map_or(Entered::Typed, |formula| how(formula, &mut shared));
            let (text, entered) = match (Data::from(cell.value), formula) {
                (Data::Empty, None) => continue,
                (Data::Empty, Some(formula)) => {
                    (format!("={}", source(formula)), Entered::Unworked)
                }
                (Data::Error(error), _) => (error.to_string(), Entered::Error),
                (Data::DateTime(time), _) => time_or_date(time),
                (Data::DateTimeIso(date), _) => (date, Entered::Date),
                (value, _) => (value.to_string(), entered),
            };
            let address = CellAddress { row, column };
            let corner = layout.corners.get(&(row, column)).unwrap_or(&address);
            let is_struck = layout.struck.contains(&(row, column));
            let entered = if is_struck { Entered::Struck } else { entered };
            sheet.put(address, *corner, &text, entered)?;
        }
        Ok(())
    }
}

/// A formula that is filled along a row has its text only in its first cell.
fn source(formula: &XlsxFormulaMetadata) -> &str {
    match formula {
        XlsxFormulaMetadata::Normal { formula } | XlsxFormulaMetadata::Shared { formula, .. } => {
            formula
        }
        _ => "…",
    }
}

/// `shared` remembers the answer for each formula that later cells repeat.
fn how(formula: &XlsxFormulaMetadata, shared: &mut HashMap<usize, Entered>) -> Entered {
    let own = Entered::by_formula(source(formula));
    match formula.shared_index() {
        Some(index) => *shared.entry(index).or_insert(own),
        None => own,
    }
}

/// A spreadsheet takes a scale of 1:20 for a time of day, and a name such as 1/5 for a date.
fn time_or_date(time: ExcelDateTime) -> (String, Entered) {
    let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
    match time.as_f64() < 1.0 {
        true => (format!("{hour}:{minute:02}"), Entered::Typed),
        false => (format!("{year}-{month:02}-{day:02}"), Entered::Date),
    }
}

/// What a sheet's own XML says of its cells, each by its row and column.
#[derive(Default)]
struct Layout {
    /// The far corner of the range that it is merged over.
    corners: HashMap<(usize, usize), CellAddress>,
    struck: HashSet<(usize, usize)>,
}

/// Notes the sheet's hidden rows too.
fn read_layout(
    xml: &str,
    struck_styles: &HashSet<usize>,
    sheet: &mut Worksheet,
) -> Result<Layout, Problem> {
    let mut layout = Layout::default();
    let mut row = 0;
    each_tag(xml, |tag| match tag.local_name().as_ref() {
        "row" => {
            row = number(tag, "r").unwrap_or(row + 1);
            if matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true")) {
                sheet.hidden_rows.push(row..=row);
            }
        }
        "c" if !struck_styles.is_empty() => {
            let is_struck = number(tag, "s").is_some_and(|style| struck_styles.contains(&style));
            let cell = attribute(tag, "r").and_then(|name| CellAddress::parse(&name));
            layout.struck.extend(
                cell.filter(|_| is_struck)
                    .map(|cell| (cell.row, cell.column)),
            );
        }
        "mergeCell" => {
            if let Some([first, last]) = attribute(tag, "ref").as_deref().and_then(range) {
                layout.corners.insert((first.row, first.column), last);
            }
        }
        _ => {}
    })?;
    Ok(layout)
}

/// `A2:E3`.
fn range(text: &str) -> Option<[CellAddress; 2]> {
    let (first, last) = text.split_once(':')?;
    Some([CellAddress::parse(first)?, CellAddress::parse(last)?])
}

/// The part that holds each sheet, in the order of the tabs.
fn sheet_parts(archive: &mut Archive) -> Result<Vec<String>, Problem> {
    let mut workbook = "xl/workbook.xml".to_owned();
    if archive.has("_rels/.rels") {
        each_tag(&archive.text("_rels/.rels")?, |tag| {
            if attribute(tag, "Type").is_some_and(|kind| kind.ends_with("/officeDocument")) {
                workbook = attribute(tag, "Target").unwrap_or_default();
            }
        })?;
    }
    let (folder, file) = workbook.rsplit_once('/').unwrap_or(("", &workbook));
    let mut targets = HashMap::new();
    each_tag(
        &archive.text(&format!("{folder}/_rels/{file}.rels"))?,
        |tag| {
            targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
        },
    )?;
    let mut parts = Vec::new();
    each_tag(&archive.text(&workbook)?, |tag| {
        if tag.local_name().as_ref() == "sheet" {
            parts.push(match attribute(tag, "id").and_then(|id| targets.get(&id)) {
                Some(target) if target.starts_with('/') => target.clone(),
                Some(target) => format!("{folder}/{target}"),
                None => String::new(),
            });
        }
    })?;
    Ok(parts)
}
