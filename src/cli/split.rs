//! `muster split`.

use std::path::{Path, PathBuf};

use super::console::{Console, Exit};
use super::files;
use super::folder::Folder;
use super::input::Input;
use super::output::ReportFormat;
use crate::error::Error;
use crate::job::{Look, Report, split};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  muster split attacker.txt --players 3 -o saturday\n  muster split attacker.txt --players Red,Blue --together -o french.txt",
    mut_arg("output", |arg| arg.help("Write a list for each player in this folder, named after LIST"))
)]
pub struct Args {
    /// One side's list; - for standard input
    list: PathBuf,
    /// How many players share it, or their names [default: those in its Player labels]
    #[arg(long, value_name = "N|NAMES")]
    players: Option<split::Players>,
    /// Make -o a file, for the whole side with its Player labels
    #[arg(long)]
    together: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    format: ReportFormat,
    #[command(flatten)]
    folder: Folder,
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        self.format.show(console, |look| self.split(console, look))
    }

    fn split(&self, console: &Console, look: Look) -> Result<Report, Error> {
        let side = self.input.list(&self.list);
        let shared = split::run(
            &side,
            &self.input.overrides(None),
            self.players.as_ref(),
            look,
        )?;
        if self.together {
            return side.save(shared.side, shared.report, &self.folder.as_file(), console);
        }
        self.folder.check()?;
        let named = Some(&*self.list).filter(|path| !files::is_standard_stream(path));
        let stem = named.and_then(Path::file_stem);
        let stem = stem.map_or("command".into(), |stem| stem.to_string_lossy());
        let name = |number: usize| format!("{stem}-{number}.txt");
        let next = name(shared.commands.len() + 1);
        let numbered = (1..).zip(shared.commands);
        let lists = numbered.map(|(number, list)| (name(number), &side, list));
        self.folder.write(lists, console)?;
        if self.folder.has(&next) {
            console.note(&format!(
                "{next} is in that folder too, but is no part of this split."
            ));
        }
        Ok(shared.report)
    }
}
