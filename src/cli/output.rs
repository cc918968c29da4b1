//! Where results and errors go, in which format, and with which exit code.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;

use super::files;
use crate::diagnostic::{Code, Error};
use crate::report::{Document, Screen, Style, errors, json};
use crate::words::printable;

/// The exit code. Of several, the highest stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    No = 1,
    Failed = 2,
}

impl Status {
    pub fn answer(is_yes: bool) -> Status {
        if is_yes { Status::Done } else { Status::No }
    }

    fn of(error: &Error) -> Status {
        if error.diagnostics().iter().all(|diagnostic| diagnostic.code == Code::NoSolution) {
            Status::No
        } else {
            Status::Failed
        }
    }
}

const PIPED_WIDTH: usize = 80;

pub struct Console {
    choice: clap::ColorChoice,
}

impl Console {
    pub fn new(choice: clap::ColorChoice) -> Console {
        Console { choice }
    }

    fn screen(&self, auto: ColorChoice, size: Option<(terminal_size::Width, terminal_size::Height)>) -> Screen {
        let colour = self.choice == clap::ColorChoice::Always
            || self.choice == clap::ColorChoice::Auto && auto != ColorChoice::Never;
        Screen { width: size.map_or(PIPED_WIDTH, |(width, _)| usize::from(width.0).clamp(50, 110)), colour }
    }

    fn stdout(&self) -> Screen {
        self.screen(AutoStream::choice(&io::stdout()), terminal_size::terminal_size_of(io::stdout()))
    }

    /// `Ok(false)` if nobody is reading any more.
    pub fn write(&self, text: &str) -> Result<bool, Error> {
        // Colours were chosen when the text was made. This only lets an old Windows console show them.
        let mut out = AutoStream::always(io::stdout().lock());
        match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Code::Unwritable.nowhere(format!("cannot write the output: {error}")).into())
            }
            written => Ok(written.is_ok()),
        }
    }

    pub fn print(&self, text: &str, status: Status) -> Status {
        self.write(text).map_or_else(|error| self.fail(&error), |_| status)
    }

    /// A remark beside the output, on standard error.
    pub fn tell(&self, text: &str) {
        // With standard error gone there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", printable(text));
    }

    pub fn fail(&self, error: &Error) -> Status {
        let screen = self.screen(AutoStream::choice(&io::stderr()), terminal_size::terminal_size_of(io::stderr()));
        let _ = AutoStream::always(io::stderr().lock()).write_all(errors::render(error, screen).as_bytes());
        Status::of(error)
    }
}

/// `-o FILE`.
#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file
    #[arg(short, long, global = true, value_name = "FILE", display_order = 70)]
    pub output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, global = true, display_order = 71)]
    pub force: bool,
}

impl Destination {
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !files::is_standard_stream(path))
    }

    pub fn ending(&self) -> Option<String> {
        Some(self.file()?.extension()?.to_str()?.to_ascii_lowercase())
    }

    /// Writes a command's whole output, or shows why there is none.
    pub fn deliver(&self, console: &Console, text: Result<String, Error>, status: Status) -> Status {
        let delivered = text.and_then(|text| match self.file() {
            Some(path) => {
                files::write(&[(path, &text)], self.force).map(|()| console.tell(&format!("Wrote {}", path.display())))
            }
            None => console.write(&text).map(drop),
        });
        delivered.map_or_else(|error| console.fail(&error), |()| status)
    }
}

/// `--format`.
#[derive(clap::Args)]
pub struct Format {
    /// How to print the report [default: table]
    #[arg(long, global = true, value_name = "FORMAT", value_parser = super::keyword::<Style>(), ignore_case = true, display_order = 60)]
    format: Option<Style>,
}

impl Format {
    /// For a command whose report always goes to standard output.
    pub fn printer<'a>(&self, console: &'a Console) -> Printer<'a> {
        Printer { console, style: self.format.unwrap_or(Style::Table), screen: console.stdout(), one_line: false }
    }
}

#[derive(clap::Args)]
pub struct Output {
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    pub destination: Destination,
}

/// A report, and the exit code that goes with it.
pub type Answer = Result<(String, Status), Error>;

pub struct Printer<'a> {
    console: &'a Console,
    pub style: Style,
    screen: Screen,
    /// JSON goes on one line when there are several objects.
    one_line: bool,
}

impl Printer<'_> {
    pub fn in_a_stream(self) -> Self {
        Printer { one_line: true, ..self }
    }

    pub fn render<T: Serialize>(&self, json: impl FnOnce() -> T, write: impl FnOnce(&mut Document)) -> String {
        if self.style == Style::Json {
            return json::text(&json(), self.one_line);
        }
        let mut document = Document::default();
        write(&mut document);
        match self.style {
            Style::Markdown => document.markdown(),
            Style::Csv => document.csv(),
            _ => self.screen.render(&document),
        }
    }

    /// Programs that asked for JSON get their errors as JSON too, on standard output.
    pub fn show(&self, answer: Answer) -> Status {
        match answer {
            Ok((text, status)) => self.console.print(&text, status),
            Err(error) if self.style == Style::Json => {
                self.console.print(&json::text(&json::Errors::of(&error), self.one_line), Status::of(&error))
            }
            Err(error) => self.console.fail(&error),
        }
    }
}

impl Output {
    pub fn printer<'a>(&self, console: &'a Console) -> Printer<'a> {
        let by_ending = match self.destination.ending().as_deref() {
            Some("json") => Style::Json,
            Some("md") => Style::Markdown,
            Some("csv") => Style::Csv,
            _ => Style::Table,
        };
        let screen =
            if self.destination.file().is_some() { console.screen(ColorChoice::Never, None) } else { console.stdout() };
        Printer { console, style: self.format.format.unwrap_or(by_ending), screen, one_line: false }
    }

    pub fn one(&self, console: &Console, answer: impl Fn(&Printer) -> Answer) -> Status {
        self.each(console, &[()], |printer, ()| answer(printer))
    }

    /// A report for each item. A file is written only if there is one for them all.
    pub fn each<T>(&self, console: &Console, items: &[T], answer: impl Fn(&Printer, &T) -> Answer) -> Status {
        let printer = Printer { one_line: items.len() > 1, ..self.printer(console) };
        let (mut status, mut held, mut is_first) = (Status::Done, String::new(), true);
        for item in items {
            let mut answer = answer(&printer, item);
            if let Ok((text, _)) = &mut answer
                && !std::mem::take(&mut is_first)
                && printer.style != Style::Json
            {
                text.insert(0, '\n');
            }
            status = status.max(match answer {
                Ok((text, status)) if self.destination.file().is_some() => {
                    held += &text;
                    status
                }
                answer => printer.show(answer),
            });
        }
        if self.destination.file().is_none() || status == Status::Failed {
            return status;
        }
        // Without this mark, Excel takes the accents in a CSV file for other letters.
        let mark = if printer.style == Style::Csv && !held.is_ascii() { "\u{feff}" } else { "" };
        self.destination.deliver(console, Ok(format!("{mark}{held}")), status)
    }
}
