//! `price --watch`.
//!
//! It compares the files' bytes a few times a second. Unlike a system's change events, that works
//! alike for editors that save by renaming, for network drives and on every system.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use super::console::Status;
use super::files;
use super::input::{BESIDE, OnDisk};
use super::printer::{Outcome, Printer};
use crate::base::diagnostic::Code;
use crate::job::Style;

const PAUSE: Duration = Duration::from_millis(120);
const CLEAR_SCREEN: &str = "\u{1b}[2J\u{1b}[H";

/// Some files, and what each held when it was last read. A missing file holds nothing.
#[derive(Default)]
struct Watched {
    paths: Vec<PathBuf>,
    contents: Vec<Option<Vec<u8>>>,
}

impl Watched {
    fn add(&mut self, path: PathBuf) {
        self.contents.push(files::read(&path).ok());
        self.paths.push(path);
    }

    /// A save is over when the files have changed, and then stayed still for a moment.
    fn wait_for_save(&self) {
        let mut last = self.contents.clone();
        loop {
            std::thread::sleep(PAUSE);
            let now: Vec<_> = self
                .paths
                .iter()
                .map(|path| files::read(path).ok())
                .collect();
            if now != self.contents && now == last {
                return;
            }
            last = now;
        }
    }
}

/// Shows each list's report, and again whenever a list or its house rules are saved.
pub fn watch(lists: &[OnDisk], printer: &Printer, job: impl Fn(&OnDisk) -> Outcome) -> Status {
    if !can_watch(lists, printer) {
        return Status::Failed;
    }
    let console = printer.console;
    loop {
        // The files are read before the report is made, so that a save during it is not missed.
        let mut watched = Watched::default();
        for list in lists {
            watched.add(list.path.to_owned());
            watched.add(list.path.with_file_name(BESIDE));
        }
        if io::stdout().is_terminal() && printer.look.style == Style::Table {
            console.print(CLEAR_SCREEN, Status::Done);
        }
        for list in lists {
            let outcome = job(list);
            if let Some(rules) = list.rules_file() {
                watched.add(rules);
            }
            let Ok(report) = outcome else {
                printer.show(outcome);
                continue;
            };
            match console.write(&report.text) {
                Ok(true) => {}
                Ok(false) => return Status::Done,
                Err(error) => return console.fail(&error),
            }
        }
        console.tell("\nWatching for the next save. Press Ctrl+C to stop.");
        watched.wait_for_save();
    }
}

/// Shows why not, for each list that cannot be watched.
fn can_watch(lists: &[OnDisk], printer: &Printer) -> bool {
    if lists
        .iter()
        .any(|list| files::is_standard_stream(list.path))
    {
        let problem = Code::Usage.nowhere("standard input cannot be watched");
        printer.show(Err(problem.help("name a file").into()));
        return false;
    }
    let mut are_all_there = true;
    for list in lists {
        if let Err(problem) = files::read(list.path) {
            printer.show(Err(problem.into()));
            are_all_there = false;
        }
    }
    are_all_there
}
