//! `muster balance`.

use std::path::PathBuf;

use super::compare::Terms;
use super::console::{Console, Status};
use super::files;
use super::input::{self, Input};
use super::output::ReportFormat;
use crate::base::diagnostic::Code;
use crate::catalogue::Points;
use crate::error::Error;
use crate::job::{Look, Report, balance};
use crate::list::Format;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  muster balance french.txt british.txt --scenario open -o saturday"
)]
pub struct Args {
    /// The attacker's collection
    attacker: PathBuf,
    /// The defender's collection
    defender: PathBuf,
    #[command(flatten)]
    terms: Terms,
    /// The most points that the defender may have
    #[arg(long, value_name = "N", value_parser = input::points)]
    points: Option<Points>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    format: ReportFormat,
    /// Write attacker.txt and defender.txt in this folder
    #[arg(short, long, value_name = "DIR", display_order = 70)]
    output: Option<PathBuf>,
    /// Replace those files if they exist
    #[arg(long, display_order = 71)]
    force: bool,
}

impl Args {
    pub fn run(self, console: &Console) -> Status {
        let printer = self.format.printer(console);
        printer.show(self.balance(console, printer.look))
    }

    fn balance(&self, console: &Console, look: Look) -> Result<Report, Error> {
        if self
            .output
            .as_deref()
            .is_some_and(files::is_standard_stream)
        {
            let problem = Code::Usage.nowhere("balance writes two lists, so -o needs a folder");
            return Err(problem.help("name one, such as `-o saturday`").into());
        }
        let request = balance::Request {
            overrides: self.input.overrides(None),
            terms: self.terms.agreed(),
            points: self.points,
        };
        let collections = [&self.attacker, &self.defender].map(|path| self.input.list(path));
        let balanced = balance::run(&collections, &request, look)?;
        let Some(folder) = &self.output else {
            return Ok(balanced.report);
        };
        files::make_folder(folder)?;
        let attacker = folder.join("attacker.txt");
        let defender = folder.join("defender.txt");
        let [attacking, defending] = balanced.forces;
        let attacking = collections[0].write(attacking, Format::Text, &attacker)?;
        let defending = collections[1].write(defending, Format::Text, &defender)?;
        files::write(
            &[(&attacker, attacking), (&defender, defending)],
            self.force,
        )?;
        console.tell(&format!(
            "Wrote {} and {}",
            attacker.display(),
            defender.display()
        ));
        Ok(balanced.report)
    }
}
