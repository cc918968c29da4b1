//! Readers and writers of every list format.
//!
//! Each reader gathers the settings, asks for the rules that they name, and then hands drafts to
//! the [`builder`], which calls the one [`resolve`]r.

mod builder;
mod decode;
mod draft;
pub mod limits;
mod remarks;
mod resolve;
mod sheet;
mod structured;
mod text;
mod write;

use std::sync::Arc;

pub use decode::decode;
pub use sheet::to_csv;
pub use text::{MOST_TOTAL, whole_number};
pub use write::{UnitKeys, write};

use self::builder::Builder;
use self::text::{Reader, Settings, Text};
use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Error, Problem, Problems, Source};
use crate::keyword::keywords;
use crate::roster::Roster;
use crate::tree;
use crate::words::cite;

keywords! {
    /// A way of writing a list down. XLSX and ODS workbooks are read too, but not written.
    #[non_exhaustive]
    pub enum Format {
        /// Lines such as `34e Ligne: 3 x 36 veteran`.
        Text = "text",
        /// TOML, for programs.
        Toml = "toml",
        /// JSON, in the same shape as TOML.
        Json = "json",
        /// A spreadsheet, with commas, semicolons or tabs between its cells.
        Csv = "csv",
    }
}

impl Format {
    pub(crate) fn of_file(file: &str) -> Option<Format> {
        match file.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "toml" => Some(Format::Toml),
            "json" => Some(Format::Json),
            "csv" | "tsv" => Some(Format::Csv),
            _ => None,
        }
    }

    fn of_text(text: &str) -> Format {
        let is_toml = |line: &str| {
            line.trim_start().strip_prefix("[[").is_some_and(|rest| {
                ["unit", "formation"]
                    .iter()
                    .any(|key| rest.trim_start().starts_with(key))
            })
        };
        match () {
            () if text
                .trim_start()
                .strip_prefix('{')
                .is_some_and(|rest| rest.trim_start().starts_with(['"', '}'])) =>
            {
                Format::Json
            }
            () if text.contains("[[") && text.lines().any(is_toml) => Format::Toml,
            () if sheet::is_delimited(text) => Format::Csv,
            () => Format::Text,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// Its name for messages. Its ending, if it is a known one, gives its format.
    pub file: Option<&'a str>,
    pub format: Option<Format>,
    pub sheet: Option<&'a str>,
    /// As if each were a `Default:` at the top.
    pub defaults: &'a [String],
    /// The first line is an entry, never the army's name.
    pub untitled: bool,
}

/// Gives the rules for a list, from the house-rules file that it names, if it names one.
pub type FindRules<'a> = &'a dyn Fn(Option<&str>) -> Result<Arc<Catalogue>, Error>;

/// What a file turned out to hold.
enum Shape {
    Text,
    Toml,
    Json,
    Sheet(sheet::Table),
}

fn open(bytes: &[u8], options: Options) -> Result<(Source, Shape), Problem> {
    let of_sheet = |(source, table)| (source, Shape::Sheet(table));
    if sheet::is_workbook(bytes) {
        return Ok(of_sheet(
            sheet::workbook(bytes, options.sheet)?.into_table(options.file),
        ));
    }
    let text = decode(bytes)?;
    let shape = match options
        .format
        .or(options.file.and_then(Format::of_file))
        .unwrap_or_else(|| Format::of_text(&text))
    {
        Format::Text => Shape::Text,
        Format::Toml => Shape::Toml,
        Format::Json => Shape::Json,
        Format::Csv => return Ok(of_sheet(sheet::delimited(&text)?.into_table(options.file))),
    };
    Ok((Source::new(options.file, text), shape))
}

pub fn read(bytes: &[u8], options: Options, find_rules: FindRules) -> Result<Roster, Error> {
    let whole_file = |problem| Error::in_file(problem, options.file);
    let (source, shape) = open(bytes, options).map_err(whole_file)?;
    let (text, mut settings, problems) = (&source.text, Settings::default(), Problems::default());
    let reading = Reading {
        source: &source,
        options,
        find_rules,
        problems: &problems,
    };
    let roster = match shape {
        Shape::Text => {
            let lines = problems.keep(Text::scan(text, &mut settings, &problems));
            lines.map(|lines| {
                reading.build(settings, |reader, builder| {
                    lines.read(reader, builder, options.untitled)
                })
            })
        }
        Shape::Toml | Shape::Json => {
            let root = if matches!(shape, Shape::Toml) {
                tree::toml(text, &problems)
            } else {
                tree::json(text, &problems)
            };
            let contents = root.as_ref().and_then(|root| {
                root.fields(&problems, |file| structured::scan(file, &mut settings))
            });
            contents.map(|contents| reading.build(settings, |_, builder| contents.read(builder)))
        }
        Shape::Sheet(table) => {
            let rows = problems.keep(table.scan(text, &mut settings, &problems));
            rows.map(|rows| reading.build(settings, |reader, builder| rows.read(reader, builder)))
        }
    };
    match (roster, problems.finish(&source)) {
        (Some(Err(rules)), Err(own)) => Err(own.and(rules)),
        (_, Err(own)) => Err(own),
        (roster, Ok(())) => roster.unwrap_or_else(|| Err(whole_file(no_entries()))),
    }
}

fn no_entries() -> Problem {
    Code::Missing
        .nowhere("the list has no entries")
        .help("add one, such as `34e Ligne: 3 x 36 veteran`; `muster new` prints a starter list")
}

struct Reading<'a> {
    source: &'a Source,
    options: Options<'a>,
    find_rules: FindRules<'a>,
    problems: &'a Problems,
}

impl Reading<'_> {
    /// Fetches the rules, then lets `fill` read the entries with their vocabulary.
    fn build(
        &self,
        settings: Settings,
        fill: impl FnOnce(Reader, &mut Builder) -> Result<(), Problem>,
    ) -> Result<Roster, Error> {
        let Reading {
            source, problems, ..
        } = *self;
        let catalogue = (self.find_rules)(settings.header.rules.as_deref())
            .map_err(|error| error.at(settings.rules_span, source))?;
        if let Some(nation) = &settings.header.nation {
            problems.keep(text::check_nation(nation, settings.nation_span, &catalogue));
        }
        let mut builder = Builder::new(
            source,
            &catalogue,
            settings.header,
            flag_defaults(self.options.defaults, &catalogue)?,
            problems,
        );
        builder.scale = settings.scale;
        let has_subtotals = !settings.unchecked.is_empty();
        for span in settings.unchecked {
            builder.note(
                span,
                format!(
                    "{} is not the whole list's points, so it is not checked",
                    cite(&span.text(&source.text).replace('\n', " "))
                ),
            );
        }
        // Past a limit, any other mistakes are beside the point.
        fill(
            Reader::new(&source.text, &catalogue, &Reader::patience()),
            &mut builder,
        )
        .map_err(|limit| Error::located(vec![limit], source))?;
        let mut roster = builder.finish();
        if roster.entries.is_empty() && problems.count() == 0 {
            problems.add(no_entries());
        }
        remarks::name_and_nation(&mut roster);
        if has_subtotals {
            remarks::last_subtotal(&mut roster);
        }
        Ok(roster)
    }
}

/// Each flag is read as a list of its own, so that a mistake in it is shown in it.
fn flag_defaults(flags: &[String], catalogue: &Arc<Catalogue>) -> Result<Vec<draft::Draft>, Error> {
    let mut drafts = Vec::new();
    for flag in flags {
        let (source, problems) = (
            Source::new(Some("--default"), flag.replace('\n', " ")),
            Problems::default(),
        );
        let mut builder = Builder::new(
            &source,
            catalogue,
            Default::default(),
            Vec::new(),
            &problems,
        );
        Reader::new(&source.text, catalogue, &Reader::patience())
            .default((0..source.text.len()).into(), &mut builder);
        drafts.extend(
            builder
                .context()
                .defaults
                .iter()
                .map(|default| default.draft.clone()),
        );
        problems.finish(&source)?;
    }
    Ok(drafts)
}
