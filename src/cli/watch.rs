//! `price --watch`.
//!
//! It compares the files' bytes a few times a second. Unlike a system's change events, that works
//! alike for editors that save by renaming, for network drives and on every system.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::console::{Exit, Status};
use super::files;
use super::input::OnDisk;
use super::printer::{Outcome, Printer};
use crate::base::diagnostic::Code;
use crate::job::RULES_BESIDE;
use crate::job::{Look, Style};

const PAUSE: Duration = Duration::from_millis(120);
const CLEAR_SCREEN: &str = "\u{1b}[2J\u{1b}[H";

/// A file, and what it held when it was read. A missing file holds nothing.
type Snapshot = (PathBuf, Option<Vec<u8>>);

fn snapshot(path: &Path) -> Snapshot {
    (path.to_owned(), files::read(path).ok())
}

/// A save is over when the files have changed, and then stayed still for a moment.
fn wait_for_save(watched: &[Snapshot]) {
    let mut last = watched.to_vec();
    loop {
        std::thread::sleep(PAUSE);
        let now: Vec<Snapshot> = watched.iter().map(|(path, _)| snapshot(path)).collect();
        if now != watched && now == last {
            return;
        }
        last = now;
    }
}

/// Shows each list's report, and again whenever a list or its house rules are saved.
pub fn watch(
    mut printer: Printer,
    lists: &[OnDisk],
    job: impl Fn(&OnDisk, Look) -> Outcome,
) -> Exit {
    printer.look.is_one_line = true;
    if !can_watch(lists, &printer) {
        return Ok(Status::Failed);
    }
    let console = printer.console;
    loop {
        // The files are read before the report is made, so that a save during it is not missed.
        let mut watched = Vec::new();
        for list in lists {
            watched.push(snapshot(list.path));
            watched.push(snapshot(&list.path.with_file_name(RULES_BESIDE)));
        }
        if io::stdout().is_terminal() && printer.look.style == Style::Table {
            console.print(CLEAR_SCREEN, Status::Done);
        }
        for list in lists {
            let outcome = job(list, printer.look);
            watched.extend(list.rules_file().as_deref().map(snapshot));
            let Ok(report) = outcome else {
                printer.show(outcome);
                continue;
            };
            if !console.write(&report.text)? {
                return Ok(Status::Done);
            }
        }
        console.tell("\nWatching for the next save. Press Ctrl+C to stop.");
        wait_for_save(&watched);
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
