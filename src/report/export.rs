//! A document for a forum, as Markdown, or for a spreadsheet, as CSV.

use super::document::{Block, Document, Table, Tone};
use crate::base::text::printable;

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
    if text[digits..].starts_with(if digits > 0 {
        &['.', ')'][..]
    } else {
        &['-', '+', '='][..]
    }) {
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
    pub fn markdown(&self) -> String {
        let mut out = String::new();
        for block in self.content() {
            let is_item = matches!(block, Block::Item { .. } | Block::Bullet(_));
            if !out.is_empty() && !out.ends_with("\n\n") && !is_item {
                out.push('\n');
            }
            match block {
                Block::Line(tone, text) => out += &format!("{}\n\n", toned(*tone, opening(text))),
                Block::Item {
                    tone,
                    label,
                    text,
                    details,
                } => {
                    out += &format!("- {} {}\n", toned(*tone, opening(label)), escaped(text));
                    out.extend(
                        details
                            .iter()
                            .map(|detail| format!("  - {}\n", opening(detail))),
                    );
                }
                Block::Bullet(text) => out += &format!("- {}\n", opening(text)),
                Block::Excerpt(excerpt) => {
                    out += &format!("> {}: {}\n", excerpt.label.trim(), escaped(&excerpt.text))
                }
                Block::Table(table) => out += &markdown_table(table),
                Block::Gap => {}
            }
        }
        out.trim_end().to_owned() + "\n"
    }

    /// The first table comes first, so that its header is the spreadsheet's.
    pub fn csv(&self) -> String {
        let blocks = self.content();
        let first = blocks
            .iter()
            .position(|block| matches!(block, Block::Table(_)))
            .unwrap_or(0);
        let (before, after) = blocks.split_at(first);
        let (table, rest) = after.split_at(after.len().min(1));
        let mut rows: Vec<Vec<String>> = Vec::new();
        for block in table.iter().chain(before).chain(rest) {
            match block {
                Block::Line(_, text) | Block::Bullet(text) => rows.push(vec![text.clone()]),
                Block::Item {
                    label,
                    text,
                    details,
                    ..
                } => {
                    rows.push(vec![label.trim().to_owned(), text.clone()]);
                    rows.extend(
                        details
                            .iter()
                            .map(|detail| vec![String::new(), detail.clone()]),
                    );
                }
                Block::Excerpt(excerpt) => {
                    rows.push(vec![excerpt.label.trim().to_owned(), excerpt.text.clone()])
                }
                Block::Table(table) => {
                    rows.push(
                        table
                            .columns
                            .iter()
                            .map(|column| column.heading.clone())
                            .collect(),
                    );
                    rows.extend(table.rows.iter().map(|row| row.cells.clone()));
                }
                Block::Gap => {}
            }
        }
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        crate::list::to_csv(rows.into_iter().map(|row| {
            row.iter()
                .map(|cell| inert(cell))
                .chain(std::iter::repeat(String::new()))
                .take(width)
                .collect()
        }))
    }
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

fn markdown_table(table: &Table) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let mut out = line(
        table
            .columns
            .iter()
            .map(|column| escaped(&column.heading))
            .collect(),
    );
    out += &line(
        table
            .columns
            .iter()
            .map(|column| if column.is_number { "--:" } else { "---" }.to_owned())
            .collect(),
    );
    for row in &table.rows {
        let mut cells: Vec<String> = row
            .cells
            .iter()
            .map(|cell| toned(row.tone, escaped(cell)))
            .collect();
        cells
            .first_mut()
            .into_iter()
            .for_each(|first| first.insert_str(0, &"\u{2003}".repeat(row.depth)));
        out += &line(cells);
    }
    out
}
