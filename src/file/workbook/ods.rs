//! LibreOffice's workbooks, read from their XML.
//!
//! `calamine` gives neither their merged ranges nor their hidden rows, and lays out every sheet in
//! full, where a few bytes of repeat counts can stand for gigabytes.

use std::collections::HashSet;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::xml::{attribute, number, reader};
use super::{Book, Tab, damaged, struck};
use crate::base::diagnostic::{CellAddress, Problem};
use crate::file::entered::Entered;
use crate::file::worksheet::{MOST_COLUMNS, Worksheet};

pub const MANIFEST: &str = "META-INF/manifest.xml";

pub struct Ods<'a> {
    /// Each with the XML of its rows.
    tables: Vec<(Tab, &'a str)>,
    struck_styles: HashSet<String>,
}

/// Reads to the end of a tag, and gives the XML inside it.
fn inside<'a>(
    xml: &mut Reader<&[u8]>,
    tag: &BytesStart,
    whole: &'a str,
) -> Result<&'a str, Problem> {
    let span = xml.read_to_end(tag.name()).map_err(damaged)?;
    Ok(whole
        .get(span.start as usize..span.end as usize)
        .unwrap_or_default())
}

impl<'a> Ods<'a> {
    pub fn open(content: &'a str) -> Result<Ods<'a>, Problem> {
        let mut xml = reader(content);
        let mut tables = Vec::new();
        let mut style = None;
        let mut struck_styles = HashSet::new();
        let mut hiding_styles = HashSet::new();
        loop {
            let tag = match xml.read_event().map_err(damaged)? {
                Event::Start(tag) => tag,
                Event::Eof => {
                    return Ok(Ods {
                        tables,
                        struck_styles,
                    });
                }
                _ => continue,
            };
            match tag.name().as_ref() {
                "style:style" => style = attribute(&tag, "style:name"),
                "style:table-properties" if is(&tag, "table:display", "false") => {
                    hiding_styles.insert(style.take());
                }
                "style:text-properties" if struck::is_in_ods_style(&tag) => {
                    struck_styles.extend(style.take());
                }
                "table:table" => {
                    let style = attribute(&tag, "table:style-name");
                    let tab = Tab {
                        name: attribute(&tag, "table:name").unwrap_or_default(),
                        index: tables.len(),
                        is_visible: !hiding_styles.contains(&style),
                    };
                    tables.push((tab, inside(&mut xml, &tag, content)?));
                }
                _ => {}
            }
        }
    }
}

fn is(tag: &BytesStart, key: &str, value: &str) -> bool {
    attribute(tag, key).is_some_and(|own| own == value)
}

impl Book for Ods<'_> {
    fn tabs(&self) -> Vec<Tab> {
        self.tables.iter().map(|(tab, _)| tab.clone()).collect()
    }

    fn read(&mut self, tab: &Tab, sheet: &mut Worksheet) -> Result<(), Problem> {
        let mut xml = reader(self.tables[tab.index].1);
        let mut next_row: usize = 1;
        let mut styles = Styles {
            struck: &self.struck_styles,
            of_columns: Vec::new(),
        };
        while !sheet.ends_before(next_row) {
            let tag = match xml.read_event().map_err(damaged)? {
                Event::Start(tag) if tag.name().as_ref() == "table:table-row" => tag,
                Event::Start(tag) if tag.name().as_ref() == "table:table-column" => {
                    styles.add_columns(&tag);
                    continue;
                }
                Event::Eof => break,
                _ => continue,
            };
            let first = next_row;
            let repeats = number(&tag, "table:number-rows-repeated").unwrap_or(1);
            next_row = first.saturating_add(repeats.max(1));
            // A row is hidden by hand or by a filter.
            if attribute(&tag, "table:visibility").is_some_and(|shown| shown != "visible") {
                sheet.hidden_rows.push(first..=next_row - 1);
            }
            let mut runs = runs(&mut xml, &styles)?;
            if sheet.is_glance() {
                runs.retain(|run| run.column <= MOST_COLUMNS);
            }
            for row in first..next_row {
                if runs.is_empty() || sheet.ends_before(row) {
                    break;
                }
                runs.iter().try_for_each(|run| run.put(row, sheet))?;
            }
        }
        Ok(())
    }
}

/// Which cells are struck out. One with no style of its own has its column's.
struct Styles<'a> {
    struck: &'a HashSet<String>,
    of_columns: Vec<bool>,
}

impl Styles<'_> {
    fn add_columns(&mut self, columns: &BytesStart) {
        let style = attribute(columns, "table:default-cell-style-name");
        let is_struck = style.is_some_and(|style| self.struck.contains(&style));
        let repeats = number(columns, "table:number-columns-repeated").unwrap_or(1);
        let length = MOST_COLUMNS.min(self.of_columns.len() + repeats);
        self.of_columns.resize(length, is_struck);
    }

    fn strike_out(&self, cell: &BytesStart, column: usize) -> bool {
        match attribute(cell, "table:style-name") {
            Some(style) => self.struck.contains(&style),
            None => self.of_columns.get(column - 1) == Some(&true),
        }
    }
}

/// Cells side by side that have the same thing in them.
struct Run {
    column: usize,
    length: usize,
    /// How many more rows and columns each is merged over.
    more_rows: usize,
    more_columns: usize,
    text: String,
    entered: Entered,
}

impl Run {
    fn put(&self, row: usize, sheet: &mut Worksheet) -> Result<(), Problem> {
        // One cell past the last column is enough to be refused for.
        for column in (self.column..).take(self.length.min(MOST_COLUMNS + 1)) {
            let corner = CellAddress {
                row: row.saturating_add(self.more_rows),
                column: column + self.more_columns,
            };
            sheet.put(
                CellAddress { row, column },
                corner,
                &self.text,
                self.entered,
            )?;
        }
        Ok(())
    }
}

/// Reads to the end of a row, and gives those of its cells that have something in them.
fn runs(xml: &mut Reader<&[u8]>, styles: &Styles) -> Result<Vec<Run>, Problem> {
    let mut runs = Vec::new();
    let mut column: usize = 1;
    loop {
        let tag = match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::End(_) | Event::Eof => return Ok(runs),
            _ => continue,
        };
        let length = number(&tag, "table:number-columns-repeated").unwrap_or(1);
        let more = |key: &str| number(&tag, key).unwrap_or(1).saturating_sub(1);
        let (text, entered) = value(&tag, shown_text(xml)?);
        let entered = if styles.strike_out(&tag, column) {
            Entered::Struck
        } else {
            entered
        };
        // A cell that a merge covers may keep its old value, but no player sees it.
        if tag.name().as_ref() == "table:table-cell" && !text.trim().is_empty() && length > 0 {
            runs.push(Run {
                column,
                length,
                more_rows: more("table:number-rows-spanned"),
                more_columns: more("table:number-columns-spanned"),
                text,
                entered,
            });
        }
        column = (column + length).min(1 << 24);
    }
}

/// Reads to the end of a cell, and gives its paragraphs. A comment or a picture is not among them.
fn shown_text(xml: &mut Reader<&[u8]>) -> Result<String, Problem> {
    let mut text = String::new();
    let mut depth = 0;
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) if !tag.name().as_ref().starts_with("text:") => {
                xml.read_to_end(tag.name()).map_err(damaged)?;
            }
            Event::Start(tag) => {
                depth += 1;
                if matches!(tag.local_name().as_ref(), "p" | "s" | "tab" | "line-break") {
                    text.push(' ');
                }
            }
            Event::End(_) if depth > 0 => depth -= 1,
            Event::End(_) | Event::Eof => return Ok(text),
            Event::Text(words) if depth > 0 => text += &words.xml10_content(),
            Event::GeneralRef(name) => {
                text += &unescape(&format!("&{};", name.xml10_content())).map_err(damaged)?;
            }
            _ => {}
        }
    }
}

/// What a cell holds. Its shown text may be rounded or dressed up, so its value comes first.
fn value(cell: &BytesStart, shown: String) -> (String, Entered) {
    let formula = attribute(cell, "table:formula");
    let entered = formula
        .as_deref()
        .map_or(Entered::Typed, Entered::by_formula);
    if is(cell, "calcext:value-type", "error") || is(cell, "office:value-type", "error") {
        return (shown, Entered::Error);
    }
    if let Some(date) = attribute(cell, "office:date-value") {
        return (date, Entered::Date);
    }
    let number = || {
        Some(
            attribute(cell, "office:value")?
                .parse::<f64>()
                .ok()?
                .to_string(),
        )
    };
    let saved = number()
        .or_else(|| hours_and_minutes(&attribute(cell, "office:time-value")?))
        .or_else(|| attribute(cell, "office:boolean-value"))
        .or_else(|| attribute(cell, "office:string-value"));
    // A formula whose value is empty text has an empty paragraph. One never worked out has none.
    let has_value = !shown.is_empty() || attribute(cell, "office:value-type").is_some();
    match (saved, formula) {
        (Some(saved), _) => (saved, entered),
        (None, Some(formula)) if !has_value => (
            formula.trim_start_matches("of:").to_owned(),
            Entered::Unworked,
        ),
        (None, _) => (shown, entered),
    }
}

/// A spreadsheet takes a scale of 1:20 for a time of day, and saves it as `PT01H20M00S`.
fn hours_and_minutes(time: &str) -> Option<String> {
    let parts = time.split(|c: char| !c.is_ascii_digit());
    let mut numbers = parts.filter_map(|part| part.parse::<u32>().ok());
    Some(format!("{}:{:02}", numbers.next()?, numbers.next()?))
}
