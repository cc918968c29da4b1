//! Where a command's result goes, and in which format.

use std::path::{Path, PathBuf};

use super::console::{Console, Exit, Status};
use super::files;
use super::guard::{self, Replacing};
use super::printer::{Outcome, Printer};
use crate::error::Error;
use crate::job::saving::{Product, marked_for_excel};
use crate::job::{Look, Screen, Style, convert};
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

    /// Writes a command's whole output. `own` is the file that it is a new form of, if any is.
    pub fn deliver(&self, console: &Console, text: &str, own: Option<&Path>) -> Exit {
        let replacing = Replacing::by_flag(self.force, own);
        match self.file() {
            Some(file) => guard::save_and_tell(&[(file, text)], replacing, console)?,
            None => drop(console.write(text)?),
        }
        Ok(Status::Done)
    }
}

#[derive(clap::Args)]
pub struct ReportFormat {
    /// How to print the report [default: table]
    #[arg(long, global = true, value_name = "FORMAT", value_parser = super::one_of(&Style::OFFERED), ignore_case = true, display_order = 60)]
    format: Option<Style>,
}

impl ReportFormat {
    fn printer<'a>(&self, console: &'a Console, usual: Style, screen: Screen) -> Printer<'a> {
        let look = Look {
            style: self.format.unwrap_or(usual),
            screen,
            is_one_line: false,
            shows_working: false,
        };
        Printer {
            console,
            look,
            shows_so_far: false,
        }
    }

    /// For a command whose report always goes to standard output.
    pub fn show(&self, console: &Console, job: impl Fn(Look) -> Outcome) -> Exit {
        let printer = self.printer(console, Style::Table, console.stdout());
        Ok(printer.show(job(printer.look)))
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
        let Some(file) = self.destination.file() else {
            return self.format.printer(console, Style::Table, console.stdout());
        };
        let ending = file.extension().unwrap_or_default().to_ascii_lowercase();
        let by_ending = Style::of_ending(&ending.to_string_lossy()).unwrap_or(Style::Table);
        self.format.printer(console, by_ending, console.file())
    }

    /// One report, on any number of lists.
    pub fn one(&self, console: &Console, job: impl Fn(Look) -> Outcome) -> Exit {
        self.on_each(self.printer(console), &[()], |(), look| job(look))
    }

    /// A report on each list. A file is written only if there is one for them all.
    pub fn on_each<T>(
        &self,
        mut printer: Printer,
        items: &[T],
        job: impl Fn(&T, Look) -> Outcome,
    ) -> Exit {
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
            return Ok(status);
        }
        if look.style.is_spreadsheet() {
            for_file = marked_for_excel(for_file);
        }
        if let Err(error) = self.destination.check(Product::Report) {
            return Ok(printer.show(Err(error)));
        }
        self.destination.deliver(printer.console, &for_file, None)?;
        Ok(status)
    }
}
