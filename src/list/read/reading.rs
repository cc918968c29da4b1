//! One reading of a file: its settings, then its rules, then its entries.

use std::rc::Rc;
use std::sync::Arc;

use super::options::{FindRules, Options};
use crate::base::diagnostic::{
    Code, Diagnostic, MOST_SHOWN, Mistakes, Problem, Problems, Source, Span,
};
use crate::base::english::cite;
use crate::base::hint::Hint;
use crate::base::tree;
use crate::catalogue::Catalogue;
use crate::error::Error;
use crate::file::Table;
use crate::list::builder::{Builder, Record, remarks};
use crate::list::keys::{Setting, Settings, check_nation};
use crate::list::spreadsheet::{self, TableFacts};
use crate::list::structured;
use crate::list::text::{Text, undress};
use crate::notation::doubt::{Doubt, Stuck};
use crate::notation::line::Reader;
use crate::notation::message::problem;
use crate::notation::resolve::{self, InForce};
use crate::roster::{Header, Origin, Roster};

/// What a file turned out to hold.
pub enum Layout {
    Text,
    Toml,
    Json,
    Spreadsheet(Table),
}

/// All that could be read, and the lines that could not.
pub struct Reading {
    pub source: Rc<Source>,
    pub medium: Medium,
    pub roster: Roster,
    pub stuck: Vec<Stuck>,
    /// What each other line was taken for, in order.
    pub records: Vec<Record>,
    /// The settings that hold for the whole list.
    pub settings: Vec<Setting>,
    /// Those that were given from outside it, which another reading of it needs too.
    pub defaults: Vec<String>,
    /// A text list without its markup.
    pub undressed: Option<String>,
    /// The line before which a new setting would go, in a text list.
    pub top: Option<Span>,
    /// A spreadsheet's, from the top down.
    pub tables: Vec<TableFacts>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Text,
    Spreadsheet,
    /// TOML or JSON. Programs write these, and their keys leave nothing to guess.
    Structured,
}

impl Reading {
    /// The text that its spans point into, without any markup.
    pub fn words(&self) -> &str {
        self.undressed.as_deref().unwrap_or(&self.source.text)
    }

    /// The column of figures in a spreadsheet's row, if its table has one.
    pub fn size_column(&self, span: Span) -> Option<usize> {
        let row = self.source.line(span);
        self.tables
            .iter()
            .rfind(|table| table.row <= row)?
            .size_column
    }

    pub fn is_guess(&self, record: &Record) -> bool {
        let line = self.source.line(record.span);
        self.roster.guesses.iter().any(|guess| guess.line == line)
    }

    pub fn diagnostic(&self, doubt: &Doubt) -> Diagnostic {
        let text = &self.source.text;
        let problem = problem(doubt, &|span| span.text(text), &self.roster.catalogue);
        Diagnostic::located(problem, &self.source)
    }

    pub fn mistakes(&self) -> Mistakes {
        let doubts = || self.stuck.iter().flat_map(|stuck| &stuck.doubts);
        let shown = doubts()
            .take(MOST_SHOWN)
            .map(|doubt| self.diagnostic(doubt));
        Mistakes {
            shown: shown.collect(),
            omitted: doubts().count().saturating_sub(MOST_SHOWN),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Opened<'a> {
    pub source: &'a Rc<Source>,
    pub options: Options<'a>,
    pub find_rules: FindRules<'a>,
}

impl Opened<'_> {
    /// The reading, before it is checked for guesses. No answer could mend an error here.
    pub fn read(self, layout: Layout) -> Result<Reading, Error> {
        let text = &self.source.text;
        let mut settings = Settings::default();
        let problems = Problems::default();
        let fatal = |problem| self.fatal(vec![problem]);
        let mut reading = match layout {
            Layout::Text => {
                let undressed = undress(text).map_err(fatal)?;
                let lines = Text::scan(&undressed, &mut settings, &problems).map_err(fatal)?;
                let reading = self.build(
                    settings,
                    &undressed.text,
                    Medium::Text,
                    |reader, builder| lines.read(reader, builder, self.options.untitled),
                );
                reading.map(|reading| Reading {
                    undressed: Some(undressed.text),
                    ..reading
                })
            }
            Layout::Toml | Layout::Json => {
                let parse = if matches!(layout, Layout::Toml) {
                    tree::toml
                } else {
                    tree::json
                };
                let root = parse(text, &problems);
                let scan = |file: &mut _| structured::scan(file, &mut settings);
                let Some(contents) = root.as_ref().and_then(|root| root.fields(&problems, scan))
                else {
                    return Err(self.fatal(problems.into_vec()));
                };
                self.build(settings, text, Medium::Structured, |_, builder| {
                    contents.read(builder, &problems)
                })
            }
            Layout::Spreadsheet(table) => {
                let mut body =
                    spreadsheet::scan(table, text, &mut settings, &problems).map_err(fatal)?;
                body.only_visible = self.options.only_visible;
                let tables = body.tables.clone();
                let reading = self.build(settings, text, Medium::Spreadsheet, |reader, builder| {
                    spreadsheet::read(body, reader, builder)
                });
                reading.map(|reading| Reading { tables, ..reading })
            }
        }?;
        reading
            .stuck
            .extend(problems.into_vec().into_iter().map(Stuck::from));
        Ok(reading)
    }

    fn fatal(self, problems: Vec<Problem>) -> Error {
        Mistakes::located(problems, self.source).into()
    }

    /// Fetches the rules, then lets `fill` read the entries with their vocabulary.
    fn build(
        self,
        settings: Settings,
        text: &str,
        medium: Medium,
        fill: impl FnOnce(Reader, &mut Builder) -> Result<(), Problem>,
    ) -> Result<Reading, Error> {
        let (catalogue, unknown_rules) = self.rules(&settings)?;
        let nation = settings.header.nation.as_deref();
        let unknown_nation =
            nation.and_then(|nation| check_nation(nation, settings.nation_span, &catalogue).err());
        let flags = flag_defaults(self.options.defaults, &catalogue)?;
        let mut builder = Builder::new(self.source, text, &catalogue, settings.header, flags);
        builder.scale = settings.scale;
        builder.sieve = self.options.sieve;
        builder.keeps_unread = self.options.keeps_unread;
        for doubt in [unknown_rules, unknown_nation].into_iter().flatten() {
            builder.doubt(doubt.span, vec![doubt]);
        }
        for &span in &settings.unchecked {
            let total = cite(&span.text(text).replace('\n', " "));
            builder.note(
                span,
                format!("{total} is not the whole list's points, so it is not checked"),
            );
        }
        let reader = Reader {
            text,
            catalogue: &catalogue,
        };
        // Past a limit, any other mistakes are beside the point.
        fill(reader, &mut builder).map_err(|limit| self.fatal(vec![limit]))?;
        builder.finish();
        let Builder {
            mut roster,
            stuck,
            top,
            records,
            ..
        } = builder;
        remarks::name_and_nation(&mut roster);
        if !settings.unchecked.is_empty() {
            remarks::last_subtotal(&mut roster);
        }
        Ok(Reading {
            source: Rc::clone(self.source),
            medium,
            roster,
            stuck,
            records,
            settings: settings.given,
            defaults: self.options.defaults.to_vec(),
            undressed: None,
            top,
            tables: Vec::new(),
        })
    }

    /// The rules that the list names. `Rules: Black Powder` names no file, and is asked about.
    fn rules(self, settings: &Settings) -> Result<(Arc<Catalogue>, Option<Doubt>), Error> {
        let named = settings.header.rules.as_deref();
        let error = match (self.find_rules)(named) {
            Ok(catalogue) => return Ok((catalogue, None)),
            Err(error) => error,
        };
        let is_no_file = |name: &&str| {
            !name.contains(['/', '\\']) && !name.to_ascii_lowercase().ends_with(".toml")
        };
        let Some(name) = named.filter(|name| is_no_file(name) && error.is_unopened_file()) else {
            return Err(error.at(settings.rules_span, self.source));
        };
        let problem = Code::Unreadable.at(
            settings.rules_span,
            format!("there are no house rules called {}", cite(name)),
        );
        let problem = problem
            .help("name a file of house rules; if this is another game, start the line with `#`");
        Ok(((self.find_rules)(None)?, Some(problem.into())))
    }
}

/// Each flag is read as a list of its own, so that a mistake in it is shown in it.
fn flag_defaults(flags: &[String], catalogue: &Arc<Catalogue>) -> Result<Vec<InForce>, Error> {
    let name = Hint::SourceOfDefaults.to_string();
    let mut defaults = Vec::new();
    for flag in flags {
        let source = Source::new(Some(&name), flag.replace('\n', " "));
        let text = &source.text;
        let builder = Builder::new(&source, text, catalogue, Header::default(), Vec::new());
        for description in (Reader { text, catalogue }).defaults((0..text.len()).into()) {
            match resolve::default(description, Origin::Flag, builder.context()) {
                Ok(default) => defaults.push(default),
                Err(doubts) => {
                    let problem =
                        |doubt: &Doubt| problem(doubt, &|span| span.text(text), catalogue);
                    return Err(
                        Mistakes::located(doubts.iter().map(problem).collect(), &source).into(),
                    );
                }
            }
        }
    }
    Ok(defaults)
}
