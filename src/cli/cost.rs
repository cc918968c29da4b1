//! `muster cost`.

use std::cell::RefCell;
use std::path::Path;

use super::console::{Console, Status};
use super::input::Input;
use super::output::Output;
use crate::force::Force;
use crate::guidelines::Subject;
use crate::json;
use crate::list::{Format, Options};
use crate::report::breakdown::{self, Layout};
use crate::report::verdict;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster cost 3 x 36 veteran")]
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
    pub fn run(self, console: &Console) -> Status {
        self.output.one(console, |printer| {
            let options = Options {
                format: Some(Format::Text),
                untitled: true,
                ..Options::default()
            };
            let opened = self.input.parse(
                self.description.join(" ").as_bytes(),
                options,
                Path::new("."),
                &RefCell::default(),
            )?;
            // One entry is no army, so the guidelines for a whole force have nothing to say.
            let force = Force::under(opened.roster, |breach| {
                matches!(breach.subject, Subject::Entry(_))
            });
            let text = printer.render(
                || json::List::of(&force),
                |document| {
                    breakdown::rules_used(document, force.roster());
                    breakdown::entries(
                        document,
                        &force.priced,
                        Layout {
                            style: printer.style,
                            working: true,
                        },
                    );
                    verdict::findings(document, &force);
                },
            );
            Ok((text, Status::Done))
        })
    }
}
