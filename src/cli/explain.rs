//! `muster explain`.

use super::console::{Console, Exit};
use super::input::Rules;
use super::output::Output;
use crate::job::explain;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster explain 8")]
pub struct Args {
    /// A rule's id or guideline number [default: list them all]
    rule: Option<String>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        self.output.one(console, |look| {
            let catalogue = self.rules.load()?;
            explain::run(&catalogue, self.rule.as_deref(), look)
        })
    }
}
