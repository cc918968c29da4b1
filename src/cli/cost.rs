//! `muster cost`.

use super::console::{Console, Exit};
use super::input::Input;
use super::output::Output;
use crate::job::cost;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster cost 3 x 36 veteran")]
#[command(mut_args = super::input::hiding(&["sheet", "visible", "criteria"]))]
pub struct Args {
    /// An entry, as it would stand in a list
    #[arg(required = true, allow_negative_numbers = true)]
    description: Vec<String>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        let entry = self.description.join(" ");
        let overrides = self.input.overrides(None);
        let find_rules = |named: Option<&str>| self.input.rules.load_named(named);
        self.output.one(console, |look| {
            cost::run(&entry, &find_rules, &overrides, look)
        })
    }
}
