//! A document for a terminal, or for a pipe.

use std::borrow::Cow;

use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, ColumnConstraint, Width, presets};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::document::{Block, Document, Excerpt, Row, Table, Tone};
use crate::base::text::printable;

#[derive(Clone, Copy)]
pub struct Screen {
    pub width: usize,
    pub colour: bool,
}

const LABEL_WIDTH: usize = 9;
/// Deeper formations stop moving right, or no room would be left for their names.
const DEEPEST_INDENT: usize = 5;

fn wrap<'a>(text: &'a str, width: usize, first: &'a str, rest: &'a str) -> Vec<Cow<'a, str>> {
    let options = textwrap::Options::new(width)
        .initial_indent(first)
        .subsequent_indent(rest);
    textwrap::wrap(
        text,
        options.word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}

impl Screen {
    fn paint<'a>(&self, tone: Tone, text: &'a str) -> Cow<'a, str> {
        let style = match tone {
            _ if !self.colour => return text.into(),
            Tone::Plain => return text.into(),
            Tone::Strong => Style::new().bold(),
            Tone::Faint => Style::new().dimmed(),
            Tone::Good => AnsiColor::Green.on_default().bold(),
            Tone::Warning => AnsiColor::Yellow.on_default().bold(),
            Tone::Bad => AnsiColor::Red.on_default().bold(),
        };
        format!("{style}{text}{style:#}").into()
    }

    pub fn render(&self, document: &Document) -> String {
        let mut out = String::new();
        let mut put = |line: &str| out.extend([line, "\n"]);
        for block in document.content() {
            match block {
                Block::Line(tone, text) => wrap(&printable(text), self.width, "", "")
                    .iter()
                    .for_each(|line| put(&self.paint(*tone, line))),
                Block::Item {
                    tone,
                    label,
                    text,
                    details,
                } => {
                    let margin = " ".repeat(if label.starts_with(' ') {
                        label.len() + 1
                    } else {
                        LABEL_WIDTH.max(label.len() + 1)
                    });
                    for (index, line) in wrap(&printable(text), self.width, &margin, &margin)
                        .iter()
                        .enumerate()
                    {
                        put(&if index == 0 {
                            self.paint(*tone, label).into_owned()
                                + line.get(label.len()..).unwrap_or_default()
                        } else {
                            line.to_string()
                        });
                    }
                    let (bullet, hanging) = (format!("{margin}- "), format!("{margin}  "));
                    details.iter().for_each(|detail| {
                        wrap(&printable(detail), self.width, &bullet, &hanging)
                            .iter()
                            .for_each(|line| put(line))
                    });
                }
                Block::Bullet(text) => wrap(&printable(text), self.width, "- ", "  ")
                    .iter()
                    .for_each(|line| put(line)),
                Block::Excerpt(excerpt) => self.excerpt(excerpt, &mut put),
                Block::Table(table) => self.table(table, &mut put),
                Block::Gap => put(""),
            }
        }
        out
    }

    /// As much of the line as fits, from early enough to show what is marked.
    fn excerpt(&self, excerpt: &Excerpt, put: &mut impl FnMut(&str)) {
        let room = self
            .width
            .saturating_sub(excerpt.label.len() + " | ……".chars().count());
        let letters: Vec<char> = printable(&excerpt.text).chars().collect();
        let width = |letters: &[char]| {
            letters
                .iter()
                .filter_map(|letter| letter.width())
                .sum::<usize>()
        };
        let marked = excerpt.marked.clone().unwrap_or_default();
        let is_out_of_sight = width(&letters[..marked.end.min(letters.len())]) > room;
        let start = if is_out_of_sight {
            marked.start.saturating_sub(room / 4).min(letters.len())
        } else {
            0
        };
        let fits = |end: &usize| width(&letters[start..*end]) <= room;
        let end = (start..=letters.len())
            .take_while(fits)
            .last()
            .unwrap_or(start);
        let opening = if start > 0 { "…" } else { "" };
        let closing = if end < letters.len() { "…" } else { "" };
        let shown: String = letters[start..end].iter().collect();
        put(format!(
            "{} {opening}{shown}{closing}",
            self.paint(Tone::Faint, &format!("{} |", excerpt.label))
        )
        .trim_end());
        if excerpt.marked.is_some() {
            let from = marked.start.clamp(start, end);
            let gap = " ".repeat(opening.width() + width(&letters[start..from]));
            let carets = "^".repeat(width(&letters[from..marked.end.clamp(from, end)]).max(1));
            let margin = format!("{} |", " ".repeat(excerpt.label.len()));
            put(&format!(
                "{} {gap}{}",
                self.paint(Tone::Faint, &margin),
                self.paint(Tone::Warning, &carets)
            ));
        }
    }

    fn table(&self, table: &Table, put: &mut impl FnMut(&str)) {
        let (widths, gap) = self.widths(table);
        let header = Row {
            cells: table
                .columns
                .iter()
                .map(|column| column.heading.clone())
                .collect(),
            tone: Tone::Strong,
            ..Row::default()
        };
        let rule = "─".repeat(widths.iter().sum::<usize>() + usize::from(gap) * (widths.len() - 1));
        // A few rows at a time, since the table takes many times their size while it is laid out.
        for (index, rows) in [std::slice::from_ref(&header)]
            .into_iter()
            .chain(table.rows.chunks(64))
            .enumerate()
        {
            let mut grid = comfy_table::Table::new();
            grid.load_style(presets::NOTHING);
            let heights: Vec<usize> = rows
                .iter()
                .map(|row| add_row(&mut grid, row, &widths))
                .collect();
            for (at, (column, own)) in grid.column_iter_mut().zip(&table.columns).enumerate() {
                let padding = if at == 0 { 0 } else { gap };
                column
                    .set_padding((padding, 0))
                    .set_constraint(ColumnConstraint::Absolute(Width::Fixed(
                        widths[at] as u16 + padding,
                    )));
                column.set_cell_alignment(if own.is_number {
                    CellAlignment::Right
                } else {
                    CellAlignment::Left
                });
            }
            let mut lines = grid.lines();
            for (at, (row, height)) in rows.iter().zip(heights).enumerate() {
                if row.is_total || (index, at) == (1, 0) {
                    put(&self.paint(Tone::Faint, &rule));
                }
                lines
                    .by_ref()
                    .take(height)
                    .for_each(|line| put(&self.paint(row.tone, line.trim_end())));
            }
        }
    }

    /// Each column's width, and the gap between them. The widest text gives way until all fit.
    fn widths(&self, table: &Table) -> (Vec<usize>, u16) {
        let least: Vec<usize> = table
            .columns
            .iter()
            .map(|column| printable(&column.heading).width().max(1))
            .collect();
        let mut widths = least.clone();
        for row in &table.rows {
            for (index, (cell, width)) in row.cells.iter().zip(&mut widths).enumerate() {
                let indent = if index == 0 {
                    2 * row.depth.min(DEEPEST_INDENT)
                } else {
                    0
                };
                if indent + cell.len() > *width {
                    *width = (*width)
                        .max(indent + printable(cell).width())
                        .min(self.width);
                }
            }
        }
        let gap = if widths.len() > 10 { 1 } else { 2 };
        let room = self
            .width
            .saturating_sub(usize::from(gap) * widths.len().saturating_sub(1));
        while widths.iter().sum::<usize>() > room {
            let can_give = |&index: &usize| {
                !table.columns[index].is_number && widths[index] > least[index].max(14)
            };
            // Names give way a little before descriptions do.
            let Some(widest) = (0..widths.len())
                .filter(can_give)
                .max_by_key(|&index| widths[index] + if index == 0 { 4 } else { 0 })
            else {
                break;
            };
            widths[widest] -= 1;
        }
        (widths, gap)
    }
}

/// Gives the row's height. Cells are wrapped here, and not by the table, to keep their indents.
fn add_row(grid: &mut comfy_table::Table, row: &Row, widths: &[usize]) -> usize {
    let (indent, mut height) = ("  ".repeat(row.depth.min(DEEPEST_INDENT)), 1);
    let cells = row
        .cells
        .iter()
        .zip(widths)
        .enumerate()
        .map(|(index, (cell, &width))| {
            let (cell, indent) = (
                printable(cell),
                if index == 0 { indent.as_str() } else { "" },
            );
            if cell.len() + indent.len() <= width || cell.width() + indent.len() <= width {
                return [indent, &cell].concat();
            }
            // The table measures whole words, and in a few scripts they are wider than their letters.
            let hanging = format!("{indent} ");
            let fits = |lines: &Vec<Cow<str>>| lines.iter().all(|line| line.width() <= width);
            let lines = [width, width / 2]
                .into_iter()
                .map(|width| wrap(&cell, width, indent, &hanging))
                .find(fits)
                .unwrap_or_else(|| vec!["…".into()]);
            height = height.max(lines.len());
            lines.join("\n")
        });
    grid.add_row(cells.collect::<Vec<_>>());
    height
}
