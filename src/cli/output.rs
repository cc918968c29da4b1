//! Where a command's result goes, and in which format.

use std::path::{Path, PathBuf};

use super::console::{Console, Status};
use super::files;
use super::guard::{self, Replacing};
use super::printer::{Outcome, Printer};
use crate::error::Error;
use crate::job::saving::{Product, marked_for_excel};
use crate::job::{Look, Style, convert};
use crate::list;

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

    /// The format that the file's name asks for, if a list is to be written there.
    pub fn list_format(&self) -> Result<list::Format, Error> {
        let name = self.file().map(Path::to_string_lossy);
        convert::format_for(&name.unwrap_or_default())
    }

    /// Refuses a file that was read, or that would not open.
    pub fn check(&self, product: Product) -> Result<(), Error> {
        let Some(file) = self.file() else {
            return Ok(());
        };
        guard::check_inputs_are_spared(file, Replacing::Others)?;
        product.check_name(&file.to_string_lossy())
    }

    /// Writes a command's whole output, or shows why there is none.
    pub fn deliver(
        &self,
        console: &Console,
        text: Result<String, Error>,
        status: Status,
    ) -> Status {
        self.deliver_over(Replacing::by_flag(self.force, None), console, text, status)
    }

    pub fn deliver_over(
        &self,
        replacing: Replacing,
        console: &Console,
        text: Result<String, Error>,
        status: Status,
    ) -> Status {
        let delivered = text.and_then(|text| match self.file() {
            Some(path) => guard::save(&[(path, &text)], replacing)
                .map(|()| console.tell(&format!("Wrote {}", path.display()))),
            None => console.write(&text).map(drop),
        });
        delivered.map_or_else(|error| console.fail(&error), |()| status)
    }
}

#[derive(clap::Args)]
pub struct ReportFormat {
    /// How to print the report [default: table]
    #[arg(long, global = true, value_name = "FORMAT", value_parser = super::one_of(&Style::OFFERED), ignore_case = true, display_order = 60)]
    format: Option<Style>,
}

impl ReportFormat {
    /// For a command whose report always goes to standard output.
    pub fn printer<'a>(&self, console: &'a Console) -> Printer<'a> {
        Printer::new(
            console,
            self.format.unwrap_or(Style::Table),
            console.stdout(),
        )
    }
}

#[derive(clap::Args)]
pub struct Output {
    #[command(flatten)]
    format: ReportFormat,
    #[command(flatten)]
    pub destination: Destination,
}

impl Output {
    pub fn printer<'a>(&self, console: &'a Console) -> Printer<'a> {
        let ending = self.destination.ending().unwrap_or_default();
        let by_ending = Style::of_ending(&ending).unwrap_or(Style::Table);
        let screen = if self.destination.file().is_some() {
            console.file()
        } else {
            console.stdout()
        };
        Printer::new(console, self.format.format.unwrap_or(by_ending), screen)
    }

    /// One report, on any number of lists.
    pub fn one(&self, console: &Console, job: impl Fn(Look) -> Outcome) -> Status {
        self.on_each(self.printer(console), &[()], |(), look| job(look))
    }

    /// A report on each list. A file is written only if there is one for them all.
    pub fn on_each<T>(
        &self,
        mut printer: Printer,
        items: &[T],
        job: impl Fn(&T, Look) -> Outcome,
    ) -> Status {
        printer.look.is_one_line = items.len() > 1;
        let look = printer.look;
        let has_file = self.destination.file().is_some();
        let mut status = Status::Done;
        let mut for_file = String::new();
        let mut needs_gap = false;
        for item in items {
            let mut outcome = job(item, look);
            if let Ok(report) = &mut outcome {
                if needs_gap {
                    report.text.insert(0, '\n');
                }
                needs_gap = look.style != Style::Json;
            }
            let own_status = match outcome {
                Ok(report) if has_file => {
                    for_file += &report.text;
                    Status::answer(report.is_yes)
                }
                outcome => printer.show(outcome),
            };
            status = status.max(own_status);
        }
        if !has_file || status == Status::Failed {
            return status;
        }
        if look.style.is_spreadsheet() {
            for_file = marked_for_excel(for_file);
        }
        match self.destination.check(Product::Report) {
            Ok(()) => self
                .destination
                .deliver(printer.console, Ok(for_file), status),
            Err(error) => printer.show(Err(error)),
        }
    }
}
