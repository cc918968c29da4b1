//! `muster balance`.

use std::path::{Path, PathBuf};

use super::compare::Terms;
use super::console::{Console, Exit};
use super::folder::Folder;
use super::guard::Role;
use super::input::{self, Input, OnDisk};
use super::output::ReportFormat;
use crate::catalogue::Points;
use crate::error::Error;
use crate::game::Side;
use crate::job::{Look, Report, balance};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  muster balance french.txt british.txt --scenario open -o saturday",
    mut_arg("output", |arg| arg.help("Write attacker.txt and defender.txt in this folder"))
)]
pub struct Args {
    /// The attacker's collection
    attacker: PathBuf,
    /// The defender's collection, unless its rows are chosen from the attacker's file
    #[arg(required_unless_present_any = ["attacker_where", "defender_where"])]
    defender: Option<PathBuf>,
    #[command(flatten)]
    terms: Terms,
    /// The most points that the defender may have
    #[arg(long, value_name = "N", value_parser = input::points)]
    points: Option<Points>,
    /// Take only whole formations, each with its commander
    #[arg(long)]
    whole: bool,
    /// Amend the game that was saved in this folder, keeping all that fairness allows
    #[arg(long, value_name = "DIR")]
    like: Option<PathBuf>,
    /// Show who brings what, by this label or column
    #[arg(long, value_name = "LABEL")]
    by: Option<String>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    format: ReportFormat,
    #[command(flatten)]
    folder: Folder,
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        self.format
            .show(console, |look| self.balance(console, look))
    }

    fn balance(&self, console: &Console, look: Look) -> Result<Report, Error> {
        self.folder.check()?;
        let request = balance::Request {
            game: self.terms.request(&self.input),
            whole: self.whole,
            by: self.by.clone(),
            points: self.points,
        };
        let defender = self.defender.as_ref().unwrap_or(&self.attacker);
        let collections = [&self.attacker, defender].map(|path| self.input.list(path));
        let paths = self.like.as_deref().map(saved_paths);
        let saved = paths
            .as_ref()
            .map(|paths| paths.each_ref().map(|own| self.saved_lists(own)));
        let balanced = balance::run(&collections, saved.as_ref(), &request, look)?;
        let files = Side::BOTH.map(|side| format!("{}.txt", side.name()));
        let lists = files.into_iter().zip(&collections).zip(balanced.lists);
        self.folder.write(
            lists.map(|((file, from), list)| (file, from, list)),
            console,
        )?;
        if let Some(old) = Side::BOTH
            .map(first_command)
            .iter()
            .find(|own| self.folder.has(own))
        {
            console.note(&format!(
                "{old} and the like are still those of the old game, so split its sides again."
            ));
        }
        Ok(balanced.report)
    }

    fn saved_lists<'a>(&'a self, paths: &'a [PathBuf]) -> Vec<OnDisk<'a>> {
        let mut lists = self.input.lists(paths);
        lists
            .iter_mut()
            .for_each(|list| list.role = Role::SavedGame);
        lists
    }
}

/// The file that `split` writes for a side's first player.
fn first_command(side: Side) -> String {
    format!("{}-1.txt", side.name())
}

/// Each side's list, and then any that says how it was split.
fn saved_paths(folder: &Path) -> [Vec<PathBuf>; 2] {
    Side::BOTH.map(|side| {
        let mut paths = vec![folder.join(format!("{}.txt", side.name()))];
        paths.extend(Some(folder.join(first_command(side))).filter(|path| path.exists()));
        paths
    })
}
