//! `muster catalogue`.

use std::path::Path;

use super::console::{Console, Status};
use super::guard::Replacing;
use super::input::Rules;
use super::output::Output;
use crate::catalogue::Section;
use crate::job::catalogue;
use crate::job::saving::Product;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster catalogue cavalry")]
pub struct Args {
    /// One table, instead of all
    #[arg(value_parser = super::keyword::<Section>(), ignore_case = true)]
    table: Option<Section>,
    /// Print the tables as a house-rules file to edit
    #[arg(long, conflicts_with = "format")]
    toml: bool,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, console: &Console) -> Status {
        if self.toml {
            let check = self.output.destination.check(Product::HouseRules);
            let tables = check.and_then(|()| self.rules.load());
            let text = tables.map(|tables| tables.to_toml(self.table));
            // All the tables are a new form of the house rules that went into them.
            let own = self
                .rules
                .file(Path::new("."), None)
                .filter(|_| self.table.is_none());
            let destination = &self.output.destination;
            let replacing = Replacing::by_flag(destination.force, own.as_deref());
            return destination.deliver_over(replacing, console, text, Status::Done);
        }
        self.output.one(console, |look| {
            let tables = self.rules.load()?;
            Ok(catalogue::run(&tables, self.table, look))
        })
    }
}
