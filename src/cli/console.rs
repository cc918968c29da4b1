//! Standard output and standard error, and the exit code.

use std::io::{self, ErrorKind, Write};

use anstream::{AutoStream, ColorChoice};

use crate::base::diagnostic::Code;
use crate::base::text::printable;
use crate::error::Error;
use crate::job::{Screen, failure};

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

    pub fn of(error: &Error) -> Status {
        if failure::is_no_solution(error) {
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

    fn screen(
        &self,
        auto: ColorChoice,
        size: Option<(terminal_size::Width, terminal_size::Height)>,
    ) -> Screen {
        let colour = self.choice == clap::ColorChoice::Always
            || self.choice == clap::ColorChoice::Auto && auto != ColorChoice::Never;
        Screen {
            width: size.map_or(PIPED_WIDTH, |(width, _)| {
                usize::from(width.0).clamp(50, 110)
            }),
            colour,
        }
    }

    pub fn file(&self) -> Screen {
        self.screen(ColorChoice::Never, None)
    }

    pub fn stdout(&self) -> Screen {
        self.screen(
            AutoStream::choice(&io::stdout()),
            terminal_size::terminal_size_of(io::stdout()),
        )
    }

    /// `Ok(false)` if nobody is reading any more.
    pub fn write(&self, text: &str) -> Result<bool, Error> {
        // Colours were chosen when the text was made. This only lets an old Windows console show them.
        let mut out = AutoStream::always(io::stdout().lock());
        match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Code::Unwritable
                .nowhere(format!("cannot write the output: {error}"))
                .into()),
            written => Ok(written.is_ok()),
        }
    }

    pub fn print(&self, text: &str, status: Status) -> Status {
        self.write(text)
            .map_or_else(|error| self.fail(&error), |_| status)
    }

    /// A remark beside the output, on standard error.
    pub fn tell(&self, text: &str) {
        // With standard error gone there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", printable(text));
    }

    /// A note on standard error, wrapped to its width.
    pub fn note(&self, text: &str) {
        let note = format!("note: {}", printable(text));
        for line in textwrap::wrap(&note, self.stderr().width) {
            self.tell(&line);
        }
    }

    pub fn stderr(&self) -> Screen {
        self.screen(
            AutoStream::choice(&io::stderr()),
            terminal_size::terminal_size_of(io::stderr()),
        )
    }

    pub fn write_aside(&self, text: &str) {
        let _ = AutoStream::always(io::stderr().lock()).write_all(text.as_bytes());
    }

    pub fn fail(&self, error: &Error) -> Status {
        self.write_aside(&failure::message(error, self.stderr()));
        Status::of(error)
    }
}
