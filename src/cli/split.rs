//! `muster split`.

use std::num::NonZeroU8;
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
    after_help = "Example:\n  muster split attacker.txt --players 3 -o saturday",
    mut_arg("output", |arg| arg.help("Write a list for each player in this folder, named after LIST"))
)]
pub struct Args {
    /// One side's list; - for standard input
    list: PathBuf,
    /// How many players share it
    #[arg(long, value_name = "N", value_parser = players)]
    players: NonZeroU8,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    format: ReportFormat,
    #[command(flatten)]
    folder: Folder,
}

fn players(text: &str) -> Result<NonZeroU8, &'static str> {
    text.parse()
        .or(Err("expected a whole number from 1 to 255"))
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        self.format.show(console, |look| self.split(console, look))
    }

    fn split(&self, console: &Console, look: Look) -> Result<Report, Error> {
        self.folder.check()?;
        let side = self.input.list(&self.list);
        let shared = split::run(&side, &self.input.overrides(None), self.players, look)?;
        let named = Some(&*self.list).filter(|path| !files::is_standard_stream(path));
        let stem = named.and_then(Path::file_stem);
        let stem = stem.map_or("command".into(), |stem| stem.to_string_lossy());
        let name = |number: usize| format!("{stem}-{number}.txt");
        let next = name(shared.lists.len() + 1);
        let numbered = (1..).zip(shared.lists);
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
