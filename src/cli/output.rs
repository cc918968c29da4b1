//! Where a command's result goes, and in which format.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::console::{Console, Status};
use super::files;
use crate::error::Error;
use crate::json;
use crate::report::breakdown::Layout;
use crate::report::{Document, Screen, Style, so_far};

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
        self.output
            .as_deref()
            .filter(|path| !files::is_standard_stream(path))
    }

    pub fn ending(&self) -> Option<String> {
        Some(self.file()?.extension()?.to_str()?.to_ascii_lowercase())
    }

    /// Writes a command's whole output, or shows why there is none.
    pub fn deliver(
        &self,
        console: &Console,
        text: Result<String, Error>,
        status: Status,
    ) -> Status {
        let delivered = text.and_then(|text| match self.file() {
            Some(path) => files::write(&[(path, &text)], self.force)
                .map(|()| console.tell(&format!("Wrote {}", path.display()))),
            None => console.write(&text).map(drop),
        });
        delivered.map_or_else(|error| console.fail(&error), |()| status)
    }
}

#[derive(clap::Args)]
pub struct Format {
    /// How to print the report [default: table]
    #[arg(long, global = true, value_name = "FORMAT", value_parser = super::keyword::<Style>(), ignore_case = true, display_order = 60)]
    format: Option<Style>,
}

impl Format {
    /// For a command whose report always goes to standard output.
    pub fn printer<'a>(&self, console: &'a Console) -> Printer<'a> {
        Printer {
            console,
            style: self.format.unwrap_or(Style::Table),
            screen: console.stdout(),
            one_line: false,
            so_far: None,
        }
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
    /// For `price`, which shows what it could read of a list with questions.
    so_far: Option<Layout>,
}

impl Printer<'_> {
    pub fn in_a_stream(self) -> Self {
        Printer {
            one_line: true,
            ..self
        }
    }

    pub fn render<T: Serialize>(
        &self,
        json: impl FnOnce() -> T,
        write: impl FnOnce(&mut Document),
    ) -> String {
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
            Err(error) if self.style == Style::Json => self.console.print(
                &json::text(&json::Errors::of(&error), self.one_line),
                Status::of(&error),
            ),
            Err(error) => {
                self.show_so_far(&error);
                self.console.fail(&error)
            }
        }
    }

    fn show_so_far(&self, error: &Error) {
        let Some((so_far, layout)) = error.so_far.as_deref().zip(self.so_far) else {
            return;
        };
        if error
            .questions()
            .iter()
            .any(|question| question.is_for_a_player)
        {
            let text = self.render(|| (), |document| so_far::report(document, so_far, layout));
            self.console.print(&(text + "\n"), Status::Failed);
        }
    }

    pub fn showing_so_far(self, working: bool) -> Self {
        let layout = Layout {
            style: self.style,
            working,
        };
        Printer {
            so_far: Some(layout),
            ..self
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
        let screen = if self.destination.file().is_some() {
            console.file()
        } else {
            console.stdout()
        };
        Printer {
            console,
            style: self.format.format.unwrap_or(by_ending),
            screen,
            one_line: false,
            so_far: None,
        }
    }

    pub fn one(&self, console: &Console, answer: impl Fn(&Printer) -> Answer) -> Status {
        self.each(console, &[()], |printer, ()| answer(printer))
    }

    /// A report for each item. A file is written only if there is one for them all.
    pub fn each<T>(
        &self,
        console: &Console,
        items: &[T],
        answer: impl Fn(&Printer, &T) -> Answer,
    ) -> Status {
        self.each_with(self.printer(console), items, answer)
    }

    pub fn each_with<T>(
        &self,
        printer: Printer,
        items: &[T],
        answer: impl Fn(&Printer, &T) -> Answer,
    ) -> Status {
        let console = printer.console;
        let printer = Printer {
            one_line: items.len() > 1,
            ..printer
        };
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
        let mark = if printer.style == Style::Csv && !held.is_ascii() {
            "\u{feff}"
        } else {
            ""
        };
        self.destination
            .deliver(console, Ok(format!("{mark}{held}")), status)
    }
}
