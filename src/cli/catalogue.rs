//! `muster catalogue`.

use super::console::{Console, Status};
use super::input::Rules;
use super::output::Output;
use crate::catalogue::Catalogue;
use crate::keyword::Keyword;
use crate::report::Tone;
use crate::report::catalogue::{Section, section};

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
            return self.output.destination.deliver(
                console,
                self.rules.load().map(|catalogue| self.as_toml(&catalogue)),
                Status::Done,
            );
        }
        self.output.one(console, |printer| {
            let catalogue = self.rules.load()?;
            let text = printer.render(
                || toml::from_str::<toml::Table>(&self.as_toml(&catalogue)).unwrap_or_default(),
                |document| {
                    document.line(Tone::Faint, format!("Rules: {}", catalogue.name));
                    let sections = Section::ALL
                        .iter()
                        .filter(|&&own| self.table.is_none_or(|wanted| wanted == own));
                    sections.for_each(|&own| section(document, &catalogue, own));
                },
            );
            Ok((text, Status::Done))
        })
    }

    /// The head of the file, then its sections: all of them, or those of the one table.
    fn as_toml(&self, catalogue: &Catalogue) -> String {
        let is_wanted = |section: &str| {
            self.table
                .is_none_or(|table| section.starts_with(table.id().trim_end_matches('s')))
        };
        let whole = catalogue.to_toml();
        whole
            .split("\n[")
            .enumerate()
            .filter(|&(index, section)| index == 0 || is_wanted(section))
            .map(|(_, section)| section)
            .collect::<Vec<_>>()
            .join("\n[")
    }
}
