//! Readers and writers of every list format.
//!
//! Each reader gathers the [`settings`], asks for the rules that they name, and then hands
//! [`facts`] to the [`builder`], which calls the one [`resolve`]r. What cannot be priced is a
//! [`doubt`], and [`ask`] turns doubts into questions. [`guessing`] marks what was priced, but not plainly.

mod answering;
mod ask;
mod builder;
mod decode;
mod doubt;
mod facts;
mod filter;
mod format;
mod guessing;
mod habit;
mod labels;
pub mod limits;
mod line;
mod mending;
mod reading;
mod remarks;
mod resetting;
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
pub use ask::Progress;
pub use decode::{Saved, decode};
pub use filter::{Criterion, Filter, Sieve};
pub use format::{Format, has_toml_entries};
pub use labels::{aspect, is_notes, no_such_column};
pub use mending::edits_for;
pub use resetting::naming_rules;
pub use settings::{is_list_setting, is_meant_as_setting};
pub use spreadsheet::is_workbook;
pub use spreadsheet::to_csv;
pub use write::{UnitKeys, lone_entry, write};

use self::ask::Medium;
use self::reading::{Layout, Opened};
use self::spreadsheet::Worksheet;
use crate::base::diagnostic::{Code, Problem, Source};
use crate::catalogue::{Catalogue, Points};
use crate::error::Error;
use crate::roster::{Aspect, Roster};

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// Its name for messages. Its ending, if it is a known one, gives its format.
    pub file: Option<&'a str>,
    /// The name's ending says nothing of the format.
    pub ignores_ending: bool,
    pub format: Option<Format>,
    pub sheet: Option<&'a str>,
    /// A workbook's hidden rows are left out.
    pub only_visible: bool,
    /// Chooses the rows to read, if not all are wanted.
    pub sieve: Option<&'a Sieve>,
    /// As if each were a `Default:` at the top.
    pub defaults: &'a [String],
    /// The first line is an entry, never the army's name.
    pub untitled: bool,
    /// Guesses are asked about.
    pub is_strict: bool,
    /// Its questions are being answered one at a time.
    pub progress: Option<Progress<'a>>,
}

/// Gives the rules for a list, from the house-rules file that it names, if it names one.
pub type FindRules<'a> = &'a dyn Fn(Option<&str>) -> Result<Arc<Catalogue>, Error>;

pub fn read(bytes: &[u8], options: Options, find_rules: FindRules) -> Result<Roster, Error> {
    let in_file = |problem| Error::in_file(problem, options.file);
    let parts = open(bytes, options).map_err(|problem| given_up(in_file(problem), options))?;
    let read = |(source, layout)| read_part(&source, layout, options, find_rules);
    let mut rosters = Error::all(parts.into_iter().map(read))?;
    rosters.retain(|roster| !roster.entries.is_empty());
    for pair in rosters.windows(2) {
        pair[0].check_same_rules(&pair[1])?;
    }
    let entries = rosters.iter().map(|roster| roster.entries.len());
    if entries.sum::<usize>() > limits::ENTRIES {
        return Err(in_file(limits::too_many_entries()));
    }
    let roster = match rosters.len() {
        1 => rosters.pop(),
        _ => Roster::of_sheets(rosters),
    };
    roster.ok_or_else(|| in_file(no_entries(options)))
}

/// A filter that has not seen every row cannot say that a value is not there.
fn given_up(error: Error, options: Options) -> Error {
    if let Some(sieve) = options.sieve {
        sieve.cut_short();
    }
    error
}

/// Reads a file, or one sheet of it.
fn read_part(
    source: &Source,
    layout: Layout,
    options: Options,
    find_rules: FindRules,
) -> Result<Roster, Error> {
    let is_text = matches!(layout, Layout::Text);
    let is_sheet = matches!(layout, Layout::Spreadsheet(_));
    let opened = Opened {
        source,
        options,
        find_rules,
    };
    let reading = opened
        .read(layout)
        .map_err(|error| given_up(error, options))?;
    if reading.stuck.is_empty() {
        return Ok(reading.roster);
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
    Err(ask::ask(reading, source, options.progress, medium))
}

/// Whether the bytes are a text list, which is the only kind that a choice can edit.
pub fn is_text(bytes: &[u8], options: Options) -> bool {
    matches!(open(bytes, options).as_deref(), Ok([(_, Layout::Text)]))
}

/// Refuses what is no list at all, such as a picture.
pub fn check_opens(bytes: &[u8], options: Options) -> Result<(), Error> {
    let opened = open(bytes, options).map(drop);
    opened.map_err(|problem| Error::in_file(problem, options.file))
}

/// A number of points as a player types it: `1500` or `1,500`.
pub fn whole_points(text: &str) -> Option<Points> {
    settings::whole_number(text).filter(|&points| points <= settings::MOST_TOTAL)
}

/// A file has one part, unless several sheets of a workbook are wanted.
fn open(bytes: &[u8], options: Options) -> Result<Vec<(Source, Layout)>, Problem> {
    let of_sheet = |sheet: Worksheet| {
        let (source, table) = sheet.into_table(options.file)?;
        Ok((source, Layout::Spreadsheet(table)))
    };
    if spreadsheet::is_workbook(bytes) {
        let sieve = options.sieve.filter(|sieve| sieve.looks_at(&Aspect::Sheet));
        let sheets = match sieve.filter(|_| options.sheet.is_none()) {
            Some(sieve) => spreadsheet::worksheets(bytes, sieve)?,
            None => vec![spreadsheet::workbook(bytes, options.sheet)?],
        };
        return sheets.into_iter().map(of_sheet).collect();
    }
    let text = decode(bytes)?;
    let file = options.file.filter(|_| !options.ignores_ending);
    let format = options.format.or(file.and_then(Format::of_file));
    format::check_is_no_report(&text)?;
    let layout = match format.unwrap_or_else(|| Format::of_text(&text)) {
        Format::Text => Layout::Text,
        Format::Toml => Layout::Toml,
        Format::Json => Layout::Json,
        Format::Csv => return Ok(vec![of_sheet(spreadsheet::delimited(&text)?)?]),
    };
    Ok(vec![(Source::new(options.file, text), layout)])
}

fn no_entries(options: Options) -> Problem {
    if let Some(sieve) = options.sieve {
        let problem = Code::Missing.nowhere(format!("no entry is left by {}", sieve.filter));
        return problem.help("a row must pass every column that is named; name fewer");
    }
    let help = "add one, such as `34e Ligne: 3 x 36 veteran`; `muster new` prints a starter list";
    Code::Missing.nowhere("the list has no entries").help(help)
}
