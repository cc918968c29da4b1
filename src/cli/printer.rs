//! Showing a report on standard output, or the error that came in its place.

use super::console::{Console, Status};
use crate::error::Error;
use crate::job::{Look, Report, Style, failure};

pub type Outcome = Result<Report, Error>;

pub struct Printer<'a> {
    pub console: &'a Console,
    pub look: Look,
    /// Whether a list with questions shows what could be read of it, as for `price`.
    pub shows_so_far: bool,
}

impl Printer<'_> {
    pub fn show(&self, outcome: Outcome) -> Status {
        match outcome {
            Ok(report) => self
                .console
                .print(&report.text, Status::answer(report.is_yes)),
            Err(error) => self.show_error(&error),
        }
    }

    fn show_error(&self, error: &Error) -> Status {
        // Programs that asked for JSON get their errors as JSON too, on standard output.
        if self.look.style == Style::Json {
            let json = failure::as_json(error, self.look);
            return self.console.print(&json, Status::of(error));
        }
        if self.shows_so_far
            && let Some(table) = failure::priced_so_far(error, self.look)
        {
            self.console.print(&(table + "\n"), Status::Failed);
        }
        self.console.fail(error)
    }
}
