//! Sizes an ODS workbook before it is opened: a few bytes of repeat counts can stand for gigabytes.

use quick_xml::events::{BytesStart, Event};

use super::grid::{MOST_CELLS, MOST_COLUMNS, too_far};
use super::workbook::damaged;
use crate::base::diagnostic::{CellAddress, Problem};
use crate::list::limits;

fn repeats(tag: &BytesStart, key: &str) -> usize {
    let count = tag
        .try_get_attribute(key)
        .ok()
        .flatten()
        .and_then(|count| count.value.parse().ok());
    count.unwrap_or(1).min(u32::MAX as usize)
}

pub fn check_size(content: &str) -> Result<(), Problem> {
    let mut xml = quick_xml::Reader::from_str(content);
    // The last row and column that the current tag stands for, and how many of each.
    let (mut row, mut rows, mut column, mut columns) = (0, 1, 0, 1);
    let (mut corner, mut earlier_cells, mut bytes) = ((0, 0), 0, 0_u64);
    loop {
        let start = xml.buffer_position();
        let event = xml.read_event().map_err(damaged)?;
        let mut length = xml.buffer_position() - start;
        match &event {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => {
                    earlier_cells += corner.0 * corner.1;
                    (row, corner, length) = (0, (0, 0), 0);
                }
                "table:table-row" => {
                    rows = repeats(tag, "table:number-rows-repeated");
                    (row, column, length) = (row + rows, 0, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    columns = repeats(tag, "table:number-columns-repeated");
                    column += columns;
                    let is_value = |key: &str| key.starts_with("office:") || key == "table:formula";
                    if tag
                        .attributes()
                        .with_checks(false)
                        .flatten()
                        .any(|attribute| is_value(attribute.key.as_ref()))
                    {
                        corner = (row, corner.1.max(column));
                        if row > limits::LINES
                            || column > MOST_COLUMNS
                            || earlier_cells + corner.0 * corner.1 > MOST_CELLS
                        {
                            return Err(too_far(CellAddress { row, column }));
                        }
                    }
                    length = if corner.0 == row
                        && corner.1 >= column
                        && rows * columns > 1
                        && matches!(event, Event::Start(_))
                    {
                        length
                    } else {
                        0
                    };
                }
                "text:s" => length = repeats(tag, "text:c") as u64,
                _ => length = 0,
            },
            Event::Text(text) if !text.trim().is_empty() => {}
            Event::Eof => return Ok(()),
            _ => length = 0,
        }
        bytes = bytes.saturating_add(
            length
                .saturating_mul(rows as u64)
                .saturating_mul(columns as u64),
        );
        if bytes > limits::UNPACKED_BYTES {
            return Err(limits::workbook_too_large());
        }
    }
}
