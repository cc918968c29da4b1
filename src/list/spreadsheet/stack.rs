//! Cuts a sheet into its tables. Most have one, but some have one for each arm, each with a header
//! of its own.

use std::collections::BTreeSet;
use std::ops::Range;

use super::body::TableFacts;
use super::cell::Cell;
use super::header::Header;
use super::tiers::{height, is_upper_row};
use super::totals;
use crate::base::diagnostic::{Code, Problems, Span};
use crate::base::text::plain_words;
use crate::catalogue::Marker;
use crate::file::Row;
use crate::list::keys::columns::{Column, Measure, column};
use crate::list::keys::headers::{ends_in_arm, is_unmistakable};
use crate::list::keys::{Labelled, says_total};

pub struct Stack<'a> {
    /// The titles and settings.
    pub above: &'a [Row],
    pub tables: Vec<Stacked<'a>>,
}

pub struct Stacked<'a> {
    /// A row of one cell just above the header, such as `Cavalry`.
    pub caption: Option<&'a Row>,
    pub header: Header<'a>,
    pub rows: &'a [Row],
}

impl Stacked<'_> {
    /// The words that name its arm, above its header or in it. Of two, the longer says more.
    pub fn arm(&self, text: &str) -> Option<Span> {
        let caption = self.caption.filter(|row| is_arm(row, text)).map(Row::span);
        let both = caption.into_iter().chain(self.header.arm(text));
        both.max_by_key(|own| own.text(text).len())
    }

    pub fn facts(&self, text: &str) -> TableFacts {
        let header = &self.header;
        let measuring = |measure: Measure| header.first(|column| column.measure() == Some(measure));
        TableFacts {
            row: header.top().number,
            size_column: measuring(Measure::Figures),
            has_quantity_column: measuring(Measure::Quantity).is_some(),
            has_type_column: header.first(|own| own == Column::Description).is_some(),
            arm: self.arm(text),
        }
    }

    /// The number and the cells of each row that names something, and is no total.
    pub fn units_and_headings(&self, text: &str) -> Vec<(usize, Vec<Cell>)> {
        let mut found = Vec::new();
        for row in self.rows {
            let cells = self.header.cells(row);
            let is_named = cells
                .iter()
                .any(|cell| cell.says_what() || cell.is_formation());
            let is_passed_over = row.banner().is_some()
                || self.header.is_repeated_in(row, text)
                || totals::labelled(row, &cells, text).is_some();
            if is_named && !is_passed_over {
                found.push((row.number, cells));
            }
        }
        found
    }
}

/// Where a table starts.
struct Top<'a> {
    caption: Option<&'a Row>,
    /// The places of its header's rows.
    header: Range<usize>,
}

impl Top<'_> {
    fn start(&self) -> usize {
        self.header.start - usize::from(self.caption.is_some())
    }
}

/// `first` is the place of the first header among the `rows`.
pub fn cut<'a>(rows: &'a [Row], first: usize, text: &str, problems: &Problems) -> Stack<'a> {
    let mut tops = tops(rows, first, text);
    // Above the first header, `My army` is the list's title. `1st Brigade` is not, if the next
    // table has something of the kind.
    let is_stacked = tops.len() > 1;
    let next_caption = tops.get(1).and_then(|next| next.caption);
    let is_next_named = next_caption.is_some_and(|row| !is_arm(row, text));
    let is_caption = |row: &&Row| is_stacked && is_arm(row, text) || is_next_named;
    tops[0].caption = tops[0].caption.filter(is_caption);

    let mut tables: Vec<Stacked> = Vec::new();
    for (index, top) in tops.iter().enumerate() {
        let end = tops.get(index + 1).map_or(rows.len(), Top::start);
        let below = &rows[top.header.end..end];
        let above = tables.last().map(|above| &above.header);
        tables.push(Stacked {
            caption: top.caption,
            header: Header::read(&rows[top.header.clone()], below, above, text, problems),
            rows: below,
        });
    }
    if is_stacked {
        ask_about_summaries(&tables, text, problems);
    }
    Stack {
        above: &rows[..tops[0].start()],
        tables,
    }
}

/// A summary would buy its troops a second time. It has no names, or else has only numbers beside
/// names that are mostly arms, or are in a table above.
fn ask_about_summaries(tables: &[Stacked], text: &str, problems: &Problems) {
    let mut names_above: BTreeSet<String> = BTreeSet::new();
    let mut is_under_names = false;
    for table in tables {
        let rows = table.units_and_headings(text);
        let cells = || rows.iter().flat_map(|(_, cells)| cells);
        let names: Vec<String> = cells()
            .filter(|cell| cell.says_what())
            .map(|cell| plain_words(cell.text(text)))
            .collect();
        let has_only_numbers =
            cells().all(|cell| cell.column == Column::Name || cell.measure().is_some());
        let is_repeat = |name: &&String| names_above.contains(*name) || Marker::Arm.is(name);
        let repeats = names.iter().filter(is_repeat).count();
        let has_names = table.header.names().is_some();
        let ask = |subject: &str, for_troops: &str| {
            let message = format!("{subject} could be more troops, or sums of those above");
            let help = format!("for troops, {for_troops}; for sums, move them to another sheet");
            let header = table.header.top().span();
            problems.add(Code::Ambiguous.at(header, message).help(help));
        };
        if is_under_names && !has_names {
            ask(
                "this table has no column of names, so it",
                "head a column `Name`",
            );
        }
        if !names_above.is_empty() && has_only_numbers && 2 * repeats > names.len() {
            ask("this table", "give each a name of its own");
        }
        is_under_names = has_names;
        names_above.extend(names);
    }
}

/// `Cavalry` or `Generals`, and nothing more.
pub fn is_only_an_arm(words: &str) -> bool {
    Marker::Arm.is(words) || Marker::Generals.is(words)
}

/// Whether a caption names an arm, alone or as `Guard Cavalry` does.
pub fn is_arm(caption: &Row, text: &str) -> bool {
    let words = caption.span().text(text);
    ends_in_arm(words) || is_only_an_arm(words)
}

/// There is at least one. A long table may have its header again, for each printed page.
fn tops<'a>(rows: &'a [Row], first: usize, text: &str) -> Vec<Top<'a>> {
    let header_at = |at: usize| at..at + height(&rows[at..], text);
    let has_upper_row = first > 0
        && is_upper_row(&rows[first - 1], &rows[first], text)
        && header_at(first - 1).len() > 1;
    let mut last = header_at(first - usize::from(has_upper_row));
    let mut tops = vec![Top {
        caption: caption(&rows[..=last.start], text),
        header: last.clone(),
    }];
    let mut have_differed = false;
    let mut at = last.end;
    while at < rows.len() {
        let header = header_at(at);
        let (above, own) = (&rows[last.clone()], &rows[header.clone()]);
        if !is_header_under(above, own, text) {
            at += 1;
            continue;
        }
        let caption = caption(&rows[..=at], text).filter(|_| at > last.end);
        let differs = words(own, text) != words(above, text);
        have_differed |= differs;
        at = header.end;
        last = header.clone();
        if differs || caption.is_some_and(|row| is_arm(row, text)) {
            tops.push(Top { caption, header });
        }
    }
    // Under one header, `Cavalry` is a heading like any other.
    if !have_differed {
        tops.truncate(1);
    }
    tops
}

fn words<'a>(rows: &[Row], text: &'a str) -> Vec<(usize, &'a str)> {
    let cells = rows.iter().flat_map(Row::own_cells);
    cells
        .map(|cell| (cell.column, cell.span.text(text)))
        .collect()
}

/// Whether `rows` are a header. One that is beside the table `above`, and not under it, does not
/// end that table.
fn is_header_under(above: &[Row], rows: &[Row], text: &str) -> bool {
    let is_telling = |words| {
        column(words).is_some_and(|own| !matches!(own, Column::Flag(_) | Column::Formation(_)))
    };
    let own = words(rows, text);
    if !is_unmistakable(&Vec::from_iter(own.iter().map(|&(_, words)| words))) {
        return false;
    }
    let mut read_above = words(above, text);
    read_above.retain(|&(_, words)| column(words).is_some() || ends_in_arm(words));
    let is_under = |&(at, words)| is_telling(words) && read_above.iter().any(|own| own.0 == at);
    // A cell that is merged down into it is no heading.
    own.iter().any(is_under) && rows[0].own_cells().count() == rows[0].cells.len()
}

/// The row above the header that `rows` end with, unless it is more likely to end the table before.
fn caption<'a>(rows: &'a [Row], text: &str) -> Option<&'a Row> {
    let [before @ .., row, header] = rows else {
        return None;
    };
    let [cell] = row.cells[..] else { return None };
    let words = cell.span.text(text);
    let gap_below = header.number.saturating_sub(row.number);
    let is_nearer = |above: &Row| above.number + gap_below <= row.number;
    let is_at_left = cell.column <= header.cells.first()?.column;
    let is_only_a_name = !words.contains([':', '#', '=']) && !says_total(words, Labelled::Row);
    (before.last().is_none_or(is_nearer) && is_at_left && is_only_a_name).then_some(row)
}
