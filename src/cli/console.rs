//! Standard output and standard error, and the exit code.

use std::io::{self, ErrorKind, Write};

use anstream::AutoStream;
use clap::ColorChoice;
use terminal_size::{Height, Width, terminal_size_of};

use crate::base::diagnostic::Code;
use crate::base::text::printable;
use crate::error::Error;
use crate::job::{Document, Screen, failure};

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

/// How a command ends: with its exit code, or with an error that is still to be shown.
pub type Exit = Result<Status, Error>;

const PIPED_WIDTH: usize = 80;

pub struct Console {
    pub colour: ColorChoice,
}

impl Console {
    /// `auto` is what suits the stream, and `size` is its size if it is a terminal.
    fn screen(&self, auto: anstream::ColorChoice, size: Option<(Width, Height)>) -> Screen {
        let colour = match self.colour {
            ColorChoice::Auto => auto != anstream::ColorChoice::Never,
            asked => asked == ColorChoice::Always,
        };
        let width = size.map_or(PIPED_WIDTH, |(width, _)| width.0.clamp(50, 110).into());
        Screen { width, colour }
    }

    pub fn file(&self) -> Screen {
        self.screen(anstream::ColorChoice::Never, None)
    }

    pub fn stdout(&self) -> Screen {
        let stream = io::stdout();
        self.screen(AutoStream::choice(&stream), terminal_size_of(&stream))
    }

    fn stderr(&self) -> Screen {
        let stream = io::stderr();
        self.screen(AutoStream::choice(&stream), terminal_size_of(&stream))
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

    pub fn show_aside(&self, document: &Document) {
        self.write_aside(&self.stderr().render(document));
    }

    pub fn write_aside(&self, text: &str) {
        let _ = AutoStream::always(io::stderr().lock()).write_all(text.as_bytes());
    }

    pub fn fail(&self, error: &Error) -> Status {
        self.write_aside(&failure::message(error, self.stderr()));
        Status::of(error)
    }
}
