//! Readers and writers of every list format.
//!
//! Each reader gathers the [`settings`], asks for the rules that they name, and then hands
//! [`facts`] to the [`builder`], which calls the one [`resolve`]r. What cannot be priced is a
//! [`doubt`], and [`ask`] turns doubts into questions.

mod answering;
mod ask;
mod builder;
mod decode;
mod doubt;
mod facts;
mod format;
mod habit;
pub mod limits;
mod line;
mod reading;
mod remarks;
mod resolve;
mod senses;
mod settings;
mod slips;
mod spreadsheet;
mod structured;
mod summary;
mod text;
mod write;

use std::sync::Arc;

pub use answering::Answering;
pub use decode::{Saved, decode};
pub use format::Format;
pub use settings::{is_list_setting, is_meant_as_setting};
pub use spreadsheet::to_csv;
pub use write::{UnitKeys, write};

use self::ask::Medium;
use self::reading::{Layout, Opened};
use self::spreadsheet::Worksheet;
use crate::base::diagnostic::{Code, Problem, Source};
use crate::catalogue::{Catalogue, Points};
use crate::error::Error;
use crate::roster::Roster;

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// Its name for messages. Its ending, if it is a known one, gives its format.
    pub file: Option<&'a str>,
    pub format: Option<Format>,
    pub sheet: Option<&'a str>,
    /// A workbook's hidden rows are left out.
    pub only_visible: bool,
    /// As if each were a `Default:` at the top.
    pub defaults: &'a [String],
    /// The first line is an entry, never the army's name.
    pub untitled: bool,
    /// Lines that each get a question of their own.
    pub singly: &'a [usize],
}

/// Gives the rules for a list, from the house-rules file that it names, if it names one.
pub type FindRules<'a> = &'a dyn Fn(Option<&str>) -> Result<Arc<Catalogue>, Error>;

pub fn read(bytes: &[u8], options: Options, find_rules: FindRules) -> Result<Roster, Error> {
    let (source, layout) =
        open(bytes, options).map_err(|problem| Error::in_file(problem, options.file))?;
    let is_text = matches!(layout, Layout::Text);
    let is_sheet = matches!(layout, Layout::Spreadsheet(_));
    let reading = Opened {
        source: &source,
        options,
        find_rules,
    }
    .read(layout)?;
    if reading.stuck.is_empty() {
        return match reading.roster.entries.is_empty() {
            true => Err(Error::in_file(no_entries(), options.file)),
            false => Ok(reading.roster),
        };
    }
    // A choice is tried by reading the list again, which need not open its rules again.
    let rules = reading.roster.header.rules.clone();
    let catalogue = Arc::clone(&reading.roster.catalogue);
    let same_rules = |named: Option<&str>| match named == rules.as_deref() {
        true => Ok(Arc::clone(&catalogue)),
        false => find_rules(named),
    };
    let read_again = |text: String| {
        let source = Source::new(options.file, text);
        let reading = Opened {
            source: &source,
            options,
            find_rules: &same_rules,
        }
        .read(Layout::Text);
        reading.ok().map(|reading| (source, reading))
    };
    let medium = if is_text {
        Medium::Text(&read_again)
    } else if is_sheet {
        Medium::Spreadsheet
    } else {
        Medium::Structured
    };
    Err(ask::ask(reading, &source, options.singly, medium))
}

/// Whether the bytes are a text list, which is the only kind that a choice can edit.
pub fn is_text(bytes: &[u8], options: Options) -> bool {
    matches!(open(bytes, options), Ok((_, Layout::Text)))
}

/// A number of points as a player types it: `1500` or `1,500`.
pub fn whole_points(text: &str) -> Option<Points> {
    settings::whole_number(text).filter(|&points| points <= settings::MOST_TOTAL)
}

fn open(bytes: &[u8], options: Options) -> Result<(Source, Layout), Problem> {
    let of_sheet = |sheet: Worksheet| {
        let (source, table) = sheet.into_table(options.file)?;
        Ok((source, Layout::Spreadsheet(table)))
    };
    if spreadsheet::is_workbook(bytes) {
        return of_sheet(spreadsheet::workbook(bytes, options.sheet)?);
    }
    let text = decode(bytes)?;
    let format = options.format.or(options.file.and_then(Format::of_file));
    format::check_is_no_report(&text)?;
    let layout = match format.unwrap_or_else(|| Format::of_text(&text)) {
        Format::Text => Layout::Text,
        Format::Toml => Layout::Toml,
        Format::Json => Layout::Json,
        Format::Csv => return of_sheet(spreadsheet::delimited(&text)?),
    };
    Ok((Source::new(options.file, text), layout))
}

fn no_entries() -> Problem {
    let help = "add one, such as `34e Ligne: 3 x 36 veteran`; `muster new` prints a starter list";
    Code::Missing.nowhere("the list has no entries").help(help)
}
