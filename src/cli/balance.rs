//! `muster balance`.

use std::path::PathBuf;

use super::compare::Terms;
use super::console::{Console, Exit};
use super::folder::Folder;
use super::input::{self, Input};
use super::output::ReportFormat;
use crate::catalogue::Points;
use crate::error::Error;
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
        let balanced = balance::run(&collections, &request, look)?;
        let [attacking, defending] = balanced.lists;
        let lists = [
            ("attacker.txt".to_owned(), &collections[0], attacking),
            ("defender.txt".to_owned(), &collections[1], defending),
        ];
        self.folder.write(lists, console)?;
        Ok(balanced.report)
    }
}
