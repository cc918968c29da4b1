//! A document for a forum, as Markdown, or for a spreadsheet, as CSV.

use super::document::{Block, Document, Labelled, Table, TableColumn, Tone};
use crate::base::text::printable;

/// Markdown would trim ordinary spaces from the start of a cell.
const EM_SPACE: &str = "\u{2003}";

fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in printable(text).chars() {
        match c {
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '&' => out.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => out.extend(['\\', c]),
            _ => out.push(c),
        }
    }
    out
}

/// Text that opens a line, where "1." or "-" would begin a list.
fn opening(text: &str) -> String {
    let mut text = escaped(text.trim());
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let markers: &[char] = match digits {
        0 => &['-', '+', '='],
        _ => &['.', ')'],
    };
    if text[digits..].starts_with(markers) {
        text.insert(digits, '\\');
    }
    text
}

fn toned(tone: Tone, text: String) -> String {
    if matches!(tone, Tone::Plain | Tone::Faint) || text.trim().is_empty() {
        text
    } else {
        format!("**{}**", text.trim())
    }
}

impl Document {
    pub(super) fn markdown(&self) -> String {
        let mut out = String::new();
        for block in self.content() {
            let is_in_list = matches!(block, Block::Labelled(_) | Block::Bullet(_));
            if !out.is_empty() && !out.ends_with("\n\n") && !is_in_list {
                out.push('\n');
            }
            out += &markdown_block(block);
        }
        out.trim_end().to_owned() + "\n"
    }

    /// The first table is moved to the top, so that its header is the spreadsheet's.
    pub(super) fn csv(&self) -> String {
        let mut blocks: Vec<&Block> = self.content().iter().collect();
        let is_table = |block: &&Block| matches!(block, Block::Table(_));
        if let Some(first) = blocks.iter().position(is_table) {
            let table = blocks.remove(first);
            blocks.insert(0, table);
        }
        let mut rows: Vec<Vec<String>> = blocks.into_iter().flat_map(csv_rows).collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        for row in &mut rows {
            *row = row.iter().map(|cell| inert(cell)).collect();
            row.resize(width, String::new());
        }
        crate::file::to_csv(rows)
    }
}

fn markdown_block(block: &Block) -> String {
    match block {
        Block::Line(tone, text) => format!("{}\n\n", toned(*tone, opening(text))),
        Block::Labelled(item) => markdown_item(item),
        Block::Bullet(text) => format!("- {}\n", opening(text)),
        Block::Excerpt(line) => format!("> {}: {}\n", line.label.trim(), escaped(&line.text)),
        Block::Table(table) => markdown_table(table),
        Block::Hint(_) | Block::Gap => String::new(),
    }
}

fn markdown_item(item: &Labelled) -> String {
    let label = toned(item.tone, opening(&item.label));
    let mut out = format!("- {label} {}\n", escaped(&item.text));
    for detail in &item.details {
        out += &format!("  - {}\n", opening(detail));
    }
    out
}

fn markdown_table(table: &Table) -> String {
    let alignment = |column: &TableColumn| if column.is_number { "--:" } else { "---" }.to_owned();
    let mut out = markdown_row(table.columns.iter().map(|column| escaped(&column.heading)));
    out += &markdown_row(table.columns.iter().map(alignment));
    for row in &table.rows {
        let styled = |cell: &String| toned(row.tone, escaped(cell));
        let mut cells: Vec<String> = row.cells.iter().map(styled).collect();
        cells[0].insert_str(0, &EM_SPACE.repeat(row.depth));
        out += &markdown_row(cells);
    }
    out
}

fn markdown_row(cells: impl IntoIterator<Item = String>) -> String {
    format!("| {} |\n", Vec::from_iter(cells).join(" | "))
}

fn csv_rows(block: &Block) -> Vec<Vec<String>> {
    let labelled = |label: &str, text: &str| vec![label.trim().to_owned(), text.to_owned()];
    let mut rows = Vec::new();
    match block {
        Block::Line(_, text) | Block::Bullet(text) => rows.push(vec![text.clone()]),
        Block::Labelled(item) => {
            rows.push(labelled(&item.label, &item.text));
            rows.extend(item.details.iter().map(|detail| labelled("", detail)));
        }
        Block::Excerpt(line) => rows.push(labelled(&line.label, &line.text)),
        Block::Table(table) => {
            rows.push(table.headings());
            rows.extend(table.rows.iter().map(|row| row.cells.clone()));
        }
        Block::Hint(_) | Block::Gap => {}
    }
    rows
}

/// A cell that no spreadsheet will run as a formula.
fn inert(cell: &str) -> String {
    let cell = printable(cell);
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<i64>().is_err();
    if is_formula {
        format!("'{cell}")
    } else {
        cell.into_owned()
    }
}
