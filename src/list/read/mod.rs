//! From a file's bytes to its roster, whatever its [`format`].

mod format;
mod guessing;
mod options;
mod reading;

pub use format::{Format, has_toml_entries};
pub use options::{FindRules, Options};
pub use reading::{Medium, Reading};

use self::reading::{Layout, Opened};
use super::{spell, spreadsheet};
use crate::base::diagnostic::{Code, Problem, Source};
use crate::base::hint::Hint;
use crate::error::Error;
use crate::file::workbook::with_book;
use crate::file::{Worksheet, decode, is_workbook};
use crate::limits;
use crate::list::keys::is_ditto;
use crate::roster::{Aspect, Roster};

/// A list that cannot be priced gives only its mistakes here. `edit` can ask questions instead.
pub fn read(bytes: &[u8], options: Options, find_rules: FindRules) -> Result<Roster, Error> {
    read_or(bytes, options, find_rules, |reading| {
        reading.mistakes().into()
    })
}

/// `refuse` gives the error for a file, or one sheet of it, that has lines which cannot be priced.
pub fn read_or(
    bytes: &[u8],
    options: Options,
    find_rules: FindRules,
    refuse: impl Fn(Reading) -> Error,
) -> Result<Roster, Error> {
    let in_file = |problem| Error::in_file(problem, options.file);
    let file = open(bytes, options).map_err(|problem| given_up(in_file(problem), options))?;
    let read = |(source, layout)| {
        let reading = reading(source, layout, options, find_rules);
        let reading = reading.map_err(|error| given_up(error, options))?;
        match reading.stuck.is_empty() {
            true => Ok(reading.roster),
            false => Err(refuse(reading)),
        }
    };
    let mut rosters = Error::all(file.parts.into_iter().map(read))?;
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
    let mut roster = roster.ok_or_else(|| in_file(no_entries(options)))?;
    if file.has_several_tabs {
        roster.label_with_sheets();
    }
    Ok(roster)
}

/// All that a text list says, even if some of its lines cannot be priced.
pub fn read_text(text: String, options: Options, find_rules: FindRules) -> Result<Reading, Error> {
    let source = Source::new(options.file, text);
    reading(source, Layout::Text, options, find_rules)
}

impl Reading {
    /// Reads a changed text as this one was read. Its rules stay the same, whatever it names.
    pub fn again(&self, text: String) -> Result<Reading, Error> {
        let options = Options {
            defaults: &self.defaults,
            ..Options::default()
        };
        read_text(text, options, &|_| Ok(self.roster.catalogue.clone()))
    }
}

fn reading(
    source: Source,
    layout: Layout,
    options: Options,
    find_rules: FindRules,
) -> Result<Reading, Error> {
    let opened = Opened {
        source: &source.into(),
        options,
        find_rules,
    };
    let mut reading = opened.read(layout)?;
    if reading.medium != Medium::Structured {
        guessing::guess(&mut reading, options.is_strict);
    }
    if reading.medium == Medium::Text {
        drop_descriptions_as_names(&mut reading);
    }
    Ok(reading)
}

/// A line with no name is named by its words for troops, as `24 hussars` is. But one that muster has
/// spelled out would be called "line, foot, horse-drawn".
fn drop_descriptions_as_names(reading: &mut Reading) {
    let roster = &mut reading.roster;
    for record in &reading.records {
        let words = record.span.text(&reading.source.text);
        if let [entry] = &roster.entries[record.entries.clone()]
            && !words.contains(':')
            && entry.assumptions.is_empty()
        {
            let mut nameless = entry.clone();
            nameless.name = None;
            if spell::plain_entry(&nameless, roster) == words {
                roster.entries[record.entries.start] = nameless;
            }
        }
    }
}

/// A filter that has not seen every row cannot say that a value is not there.
fn given_up(error: Error, options: Options) -> Error {
    if let Some(sieve) = options.sieve {
        sieve.cut_short();
    }
    error
}

/// Whether the bytes are a text list, which is the only kind that a choice can edit.
pub fn is_text(bytes: &[u8], options: Options) -> bool {
    open(bytes, options).is_ok_and(|file| matches!(file.parts[..], [(_, Layout::Text)]))
}

/// Refuses what is no list at all, such as a picture.
pub fn check_opens(bytes: &[u8], options: Options) -> Result<(), Error> {
    let opened = open(bytes, options).map(drop);
    opened.map_err(|problem| Error::in_file(problem, options.file))
}

struct OpenFile {
    /// There is one, unless several sheets of a workbook are wanted.
    parts: Vec<(Source, Layout)>,
    /// Whether they are wanted or not.
    has_several_tabs: bool,
}

fn open(bytes: &[u8], options: Options) -> Result<OpenFile, Problem> {
    if !is_workbook(bytes) {
        return Ok(OpenFile {
            parts: vec![open_text(bytes, options)?],
            has_several_tabs: false,
        });
    }
    with_book(bytes, |book| {
        let sieve = options.sieve.filter(|sieve| sieve.looks_at(&Aspect::Sheet));
        let sheets = match sieve.filter(|_| options.sheet.is_none()) {
            Some(sieve) => spreadsheet::sift(book, sieve)?,
            None => vec![spreadsheet::choose(book, options.sheet)?],
        };
        let parts = sheets.into_iter().map(|sheet| open_sheet(sheet, options));
        Ok(OpenFile {
            parts: parts.collect::<Result<_, _>>()?,
            has_several_tabs: book.tabs().len() > 1,
        })
    })
}

fn open_sheet(sheet: Worksheet, options: Options) -> Result<(Source, Layout), Problem> {
    let header_row = |sheet: &Worksheet| Some(spreadsheet::header_of(sheet)?.row);
    let (source, table) = sheet.into_table(options.file, header_row, is_ditto)?;
    Ok((source, Layout::Spreadsheet(table)))
}

fn open_text(bytes: &[u8], options: Options) -> Result<(Source, Layout), Problem> {
    let text = decode(bytes)?;
    let file = options.file.filter(|_| !options.ignores_ending);
    let format = options.format.or(file.and_then(Format::of_file));
    format::check_is_no_report(&text)?;
    let layout = match format.unwrap_or_else(|| Format::of_text(&text)) {
        Format::Text => Layout::Text,
        Format::Toml => Layout::Toml,
        Format::Json => Layout::Json,
        Format::Csv => return open_sheet(spreadsheet::delimited(&text)?, options),
    };
    Ok((Source::new(options.file, text), layout))
}

fn no_entries(options: Options) -> Problem {
    if let Some(sieve) = options.sieve {
        let problem = Code::Missing.nowhere(format!("no entry is left by {}", sieve.filter));
        return problem.help("a row must pass every column that is named; name fewer");
    }
    let hint = Hint::StarterList;
    let help = format!("add one, such as `34e Ligne: 3 x 36 veteran`{hint}");
    Code::Missing.nowhere("the list has no entries").help(help)
}
