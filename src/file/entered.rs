//! How a cell came by its text. A workbook says so; in CSV only the text can.

use crate::base::diagnostic::{Code, Problem, Span};
use crate::base::english::cite;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entered {
    Typed,
    Formula,
    /// A formula that adds up other cells.
    Sum,
    /// One that adds up a run of rows in its own sheet.
    SumOfRows,
    /// Its keeper has drawn a line through it.
    Struck,
    /// A formula that was saved without its value.
    Unworked,
    /// `#N/A`, `#REF!` and their kin.
    Error,
    Date,
}

const MONTHS: [&str; 12] = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
];

impl Entered {
    /// For a cell with a value, worked out by this formula.
    pub fn by_formula(formula: &str) -> Entered {
        let function = formula.split('(').next().unwrap_or_default();
        let name = function.rsplit(['=', '.', '+']).next().unwrap_or_default();
        match name {
            "SUM" | "SUBTOTAL" if spans_rows(formula) => Entered::SumOfRows,
            "SUM" | "SUBTOTAL" | "SUMPRODUCT" | "SUMIF" | "SUMIFS" | "AGGREGATE" => Entered::Sum,
            _ => Entered::Formula,
        }
    }

    /// For words that come with no account of how they were entered.
    pub fn of_text(text: &str) -> Entered {
        Entered::Typed.with_text(text)
    }

    /// The same, unless the text shows otherwise.
    pub fn with_text(self, text: &str) -> Entered {
        match self {
            _ if is_error(text) => Entered::Error,
            Entered::Typed if is_formula(text) => Entered::Unworked,
            Entered::Typed if is_date(text) => Entered::Date,
            _ => self,
        }
    }

    pub fn is_sum(self) -> bool {
        matches!(self, Entered::Sum | Entered::SumOfRows)
    }

    pub fn has_no_value(self) -> bool {
        matches!(self, Entered::Error | Entered::Unworked)
    }

    /// What is wrong with a cell that has no value, and shows these `words` in place of one.
    pub fn lack_of_value(self, words: &str, cell: Span) -> Option<Problem> {
        let (message, help) = match self {
            Entered::Error => (
                format!("{} is a formula's error, and not a value", cite(words)),
                "mend the formula, or type the value in its place",
            ),
            Entered::Unworked => (
                format!("the formula {} was saved without its value", cite(words)),
                "open the sheet in a spreadsheet program, and save it again",
            ),
            _ => return None,
        };
        Some(Code::Syntax.at(cell, message).help(help))
    }
}

/// `B2:B9`, which ODS writes as `[.B2:.B9]`, but neither `D2:H2` nor `Stock!B2:B9`.
fn spans_rows(formula: &str) -> bool {
    let inside = formula.split_once('(').map_or("", |(_, inside)| inside);
    let Some((first, last)) = inside.split_once(':') else {
        return false;
    };
    let is_elsewhere = first.contains('!') || first.contains('.') && !first.contains("[.");
    let is_not_digit = |c: char| !c.is_ascii_digit();
    let first_row = first.rsplit(is_not_digit).next();
    let last_row = last
        .trim_start_matches(is_not_digit)
        .split(is_not_digit)
        .next();
    !is_elsewhere && first_row != last_row
}

/// Spreadsheets translate their errors, as `#BEZUG!` for `#REF!`, but keep their shape.
fn is_error(text: &str) -> bool {
    if let Some(code) = text.strip_prefix("Err:") {
        return code.parse::<u16>().is_ok();
    }
    let Some(name) = text.strip_prefix('#') else {
        return false;
    };
    let is_shouted = name.contains(char::is_uppercase)
        && !name.contains(|c: char| c.is_lowercase() || c.is_whitespace());
    let is_not_available = ["N/A", "NV", "N/D", "N/B", "N/DISP"].contains(&name);
    is_not_available || is_shouted && name.ends_with(['!', '?'])
}

/// `=B2*2`, or the `=…` that stands for one filled from another cell. Not a heading such as
/// `=Reserve=` or `== Reserve`.
fn is_formula(text: &str) -> bool {
    let starts_formula = |c: char| c.is_alphanumeric() || "($+-…".contains(c);
    let body = text.strip_prefix('=');
    body.is_some_and(|body| body.starts_with(starts_formula) && !body.ends_with('='))
}

/// `01-May`, `Jan-95` or `01/05/2026`, which is how CSV holds a `1/5` or a `1/95`.
fn is_date(text: &str) -> bool {
    if text.len() > "01/05/2026".len() {
        return false;
    }
    let is_number = |part: &str| part.len() >= 2 && part.parse::<u16>().is_ok();
    let parts: Vec<&str> = text.split(['-', '/']).collect();
    match parts[..] {
        [day, month] if MONTHS.contains(&month) => day.parse::<u8>().is_ok(),
        [month, year] => MONTHS.contains(&month) && is_number(year),
        [_, _, _] => parts.into_iter().all(is_number),
        _ => false,
    }
}

/// The whole number that a formula has missed by rounding, as 35.999999999999 misses 36.
pub fn without_rounding_noise(text: &str) -> Option<String> {
    let (_, fraction) = text.split_once(['.', ','])?;
    if !fraction.starts_with("999999") && !fraction.starts_with("000000") {
        return None;
    }
    let number: f64 = text.replace(',', ".").parse().ok()?;
    Some(format!("{number:.0}"))
}
