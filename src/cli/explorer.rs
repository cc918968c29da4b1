//! A double-click in Windows Explorer, whose window closes as soon as the program ends.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use clap::CommandFactory;

use super::Cli;

const ADVICE: &str = "\
muster takes typed commands. Put it in the folder that holds your lists,
right-click there, and choose Open in Terminal. Then type one of those above,
with .\\muster in place of muster, as in: .\\muster new army.txt

Press Enter to finish.";

/// Explorer gives no arguments, or else the files that were dropped on the program. A script's
/// streams are not a terminal, so it is never kept waiting.
pub fn may_have_started(arguments: &[OsString]) -> bool {
    let is_dropped = |argument: &OsString| {
        let path = Path::new(argument);
        path.is_absolute() && path.is_file()
    };
    let is_at_a_screen = io::stdin().is_terminal() && io::stdout().is_terminal();
    is_at_a_screen && arguments.iter().skip(1).all(is_dropped)
}

/// Shows the help, and holds the window open until it has been read.
pub fn explain() -> ExitCode {
    println!("{}\n{ADVICE}", Cli::command().render_help());
    // However the reading ends, so does the wait.
    let _ = io::stdin().read_line(&mut String::new());
    ExitCode::SUCCESS
}
