//! `muster explain`.

use serde::Serialize;

use super::console::{Console, Status};
use super::input::Rules;
use super::output::Output;
use crate::catalogue::RuleId;
use crate::diagnostic::Code;
use crate::keyword::Keyword;
use crate::report::Tone;
use crate::report::catalogue::{Section, section};
use crate::report::explain::Explanation;
use crate::tree::FORMAT;
use crate::words::cite;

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

#[derive(Serialize)]
struct Json<'a> {
    format: u32,
    rules: &'a str,
    explanations: Vec<Explanation>,
}

impl Args {
    pub fn run(self, console: &Console) -> Status {
        self.output.one(console, |printer| {
            let catalogue = self.rules.load()?;
            let parse = |text: &str| {
                RuleId::parse(text).map_err(|help| {
                    Code::Usage
                        .nowhere(format!("there is no rule {}", cite(text)))
                        .help(help)
                })
            };
            let asked = self.rule.as_deref().map(parse).transpose()?;
            let rules = asked.map_or_else(
                || RuleId::ALL.iter().copied().map(Some).collect(),
                |rule| vec![rule],
            );
            let text = printer.render(
                || Json {
                    format: FORMAT,
                    rules: &catalogue.name,
                    explanations: rules
                        .iter()
                        .map(|&rule| Explanation::of(rule, &catalogue))
                        .collect(),
                },
                |document| match asked {
                    Some(rule) => Explanation::of(rule, &catalogue).write(document, &catalogue),
                    None => {
                        section(
                            document.line(Tone::Faint, format!("Rules: {}", catalogue.name)),
                            &catalogue,
                            Section::Guidelines,
                        );
                        document
                            .text("For more on one rule, give its number or id: muster explain 8");
                    }
                },
            );
            Ok((text, Status::Done))
        })
    }
}
