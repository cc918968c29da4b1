//! Small workbooks, written as XLSX and as ODS from one description.
//!
//! A sheet is rows of cells parted by `|`. A row that starts with `~` is hidden. A cell is text, a
//! number, `@2026-05-01` for a date, or a formula and its saved value: `=SUM(B2:B3)>72`,
//! `=NA()>#N/A`, or `=1+2` with none. `text^2,3` is merged over two rows and three columns.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

pub fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

struct Cell<'a> {
    formula: Option<&'a str>,
    value: &'a str,
    rows: usize,
    columns: usize,
}

fn cell(text: &str) -> Cell<'_> {
    let (text, size) = text.split_once('^').unwrap_or((text, "1,1"));
    let (rows, columns) = size.split_once(',').unwrap();
    let (formula, value) = match text.strip_prefix('=') {
        Some(rest) => {
            let (formula, value) = rest.split_once('>').unwrap_or((rest, ""));
            (Some(formula), value)
        }
        None => (None, text),
    };
    Cell {
        formula,
        value,
        rows: rows.parse().unwrap(),
        columns: columns.parse().unwrap(),
    }
}

/// Whether each row is hidden, and its cells.
fn rows(sheet: &str) -> impl Iterator<Item = (bool, Vec<Cell<'_>>)> {
    sheet.lines().map(|line| {
        let cells = line.trim_start_matches('~').split('|');
        (line.starts_with('~'), cells.map(cell).collect())
    })
}

fn address(row: usize, column: usize) -> String {
    let mut letters = String::new();
    let mut rest = column;
    while rest > 0 {
        letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    format!("{letters}{row}")
}

fn xlsx_cell(cell: &Cell, address: &str) -> String {
    let formula = cell
        .formula
        .map_or(String::new(), |formula| format!("<f>{formula}</f>"));
    let value = cell.value.trim_start_matches('@');
    let kind = match cell.value.chars().next() {
        None => return format!(r#"<c r="{address}">{formula}</c>"#),
        Some('@') => "d",
        Some('#') if cell.formula.is_some() => "e",
        _ if value.parse::<f64>().is_ok() => "n",
        _ => "str",
    };
    format!(r#"<c r="{address}" t="{kind}">{formula}<v>{value}</v></c>"#)
}

fn xlsx_sheet(sheet: &str) -> String {
    let mut data = String::new();
    let mut merges = String::new();
    for (row, (is_hidden, cells)) in (1..).zip(rows(sheet)) {
        data += &format!(r#"<row r="{row}" hidden="{is_hidden}">"#);
        for (column, cell) in (1..).zip(&cells) {
            let first = address(row, column);
            let last = address(row + cell.rows - 1, column + cell.columns - 1);
            data += &xlsx_cell(cell, &first);
            if first != last {
                merges += &format!(r#"<mergeCell ref="{first}:{last}"/>"#);
            }
        }
        data += "</row>";
    }
    format!("<worksheet><sheetData>{data}</sheetData><mergeCells>{merges}</mergeCells></worksheet>")
}

pub fn xlsx(sheets: &[&str]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut tabs = String::new();
    let mut links = String::new();
    let mut parts = Vec::new();
    for (n, sheet) in (1..).zip(sheets) {
        tabs += &format!(r#"<sheet name="Tab {n}" sheetId="{n}" r:id="r{n}"/>"#);
        links +=
            &format!(r#"<Relationship Id="r{n}" Type="{KINDS}/worksheet" Target="s{n}.xml"/>"#);
        parts.push((format!("xl/s{n}.xml"), xlsx_sheet(sheet)));
    }
    let root =
        format!(r#"<Relationship Id="r" Type="{KINDS}/officeDocument" Target="xl/workbook.xml"/>"#);
    let root = format!("<Relationships>{root}</Relationships>");
    let workbook = format!("<workbook><sheets>{tabs}</sheets></workbook>");
    let links = format!("<Relationships>{links}</Relationships>");
    let mut all = vec![
        ("[Content_Types].xml", "<Types/>"),
        ("_rels/.rels", &root),
        ("xl/workbook.xml", &workbook),
        ("xl/_rels/workbook.xml.rels", &links),
    ];
    all.extend(
        parts
            .iter()
            .map(|(name, xml)| (name.as_str(), xml.as_str())),
    );
    zipped(&all)
}

fn ods_cell(cell: &Cell) -> String {
    let Cell {
        rows,
        columns,
        value,
        ..
    } = *cell;
    let formula = cell.formula.map_or(String::new(), |formula| {
        format!(r#"table:formula="of:={formula}""#)
    });
    let kind = match value.chars().next() {
        None => String::new(),
        Some('@') => format!(
            r#"office:value-type="date" office:date-value="{}""#,
            &value[1..]
        ),
        Some('#') if cell.formula.is_some() => r#"calcext:value-type="error""#.to_owned(),
        _ if value.parse::<f64>().is_ok() => {
            format!(r#"office:value-type="float" office:value="{value}""#)
        }
        _ => r#"office:value-type="string""#.to_owned(),
    };
    let spans =
        format!(r#"table:number-rows-spanned="{rows}" table:number-columns-spanned="{columns}""#);
    let text = if value.is_empty() {
        String::new()
    } else {
        format!("<text:p>{value}</text:p>")
    };
    format!("<table:table-cell {formula} {kind} {spans}>{text}</table:table-cell>")
}

pub fn ods(sheets: &[&str]) -> Vec<u8> {
    let mut tables = String::new();
    for (n, sheet) in (1..).zip(sheets) {
        tables += &format!(r#"<table:table table:name="Tab {n}">"#);
        for (is_hidden, cells) in rows(sheet) {
            let visibility = if is_hidden { "filter" } else { "visible" };
            tables += &format!(r#"<table:table-row table:visibility="{visibility}">"#);
            tables.extend(cells.iter().map(ods_cell));
            tables += "</table:table-row>";
        }
        tables += "</table:table>";
    }
    ods_of_xml(&tables, "<manifest:manifest/>")
}

pub fn ods_of_xml(tables: &str, manifest: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", manifest),
        (
            "content.xml",
            &format!("<office:spreadsheet>{tables}</office:spreadsheet>"),
        ),
    ])
}
