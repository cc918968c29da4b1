//! `price --watch`.
//!
//! It compares the files' bytes a few times a second. Unlike a system's change events, that works
//! alike for editors that save by renaming, for network drives and on every system.

use std::cell::RefCell;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::console::{Console, Status};
use super::files;
use super::input::BESIDE;
use super::output::{Answer, Printer};
use crate::diagnostic::Code;
use crate::report::Style;

const PAUSE: Duration = Duration::from_millis(120);
const CLEAR_SCREEN: &str = "\u{1b}[2J\u{1b}[H";

/// `report` notes in its cell the house-rules file that it used, which is then watched too.
pub fn watch(
    lists: &[PathBuf],
    console: &Console,
    printer: &Printer,
    report: impl Fn(&Path, &RefCell<Option<PathBuf>>) -> Answer,
) -> Status {
    if lists.iter().any(|list| files::is_standard_stream(list)) {
        return printer.show(Err(Code::Usage
            .nowhere("standard input cannot be watched")
            .help("name a file")
            .into()));
    }
    let missing: Vec<Status> = lists
        .iter()
        .filter_map(|list| files::read(list).err())
        .map(|problem| printer.show(Err(problem.into())))
        .collect();
    if !missing.is_empty() {
        return Status::Failed;
    }
    let always: Vec<PathBuf> = lists
        .iter()
        .flat_map(|list| [list.clone(), list.with_file_name(BESIDE)])
        .collect();
    let look = |paths: &[PathBuf]| {
        paths
            .iter()
            .map(|path| files::read(path).ok())
            .collect::<Vec<_>>()
    };
    loop {
        // Taken before the report, so that a save during it is not missed.
        let (mut watched, mut shown) = (always.clone(), look(&always));
        if io::stdout().is_terminal() && printer.style == Style::Table {
            console.print(CLEAR_SCREEN, Status::Done);
        }
        for list in lists {
            let rules = RefCell::default();
            let answer = report(list, &rules);
            let rules = Vec::from_iter(rules.into_inner());
            shown.extend(look(&rules));
            watched.extend(rules);
            let written = match answer {
                Ok((text, _)) => console.write(&text),
                mistakes => Ok(printer.show(mistakes) > Status::Done),
            };
            match written {
                Ok(true) => {}
                Ok(false) => return Status::Done,
                Err(error) => return console.fail(&error),
            }
        }
        console.tell("\nWatching for the next save. Press Ctrl+C to stop.");
        // A save is over when the files have changed, and then stayed still for a moment.
        let mut last = shown.clone();
        loop {
            std::thread::sleep(PAUSE);
            let now = look(&watched);
            if now != shown && now == last {
                break;
            }
            last = now;
        }
    }
}
