//! `muster catalogue`.

use std::path::Path;

use super::console::{Console, Exit};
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
    pub fn run(self, console: &Console) -> Exit {
        if self.toml {
            let destination = &self.output.destination;
            destination.check(Product::HouseRules)?;
            let text = self.rules.load()?.to_toml(self.table);
            // All the tables are a new form of the house rules that went into them.
            let rules = self.rules.file(Path::new("."), None);
            let own = rules.filter(|_| self.table.is_none());
            return destination.deliver(console, &text, own.as_deref());
        }
        self.output.one(console, |look| {
            let tables = self.rules.load()?;
            Ok(catalogue::run(&tables, self.table, look))
        })
    }
}
