//! `muster balance`.

use std::path::{Path, PathBuf};

use super::compare::Terms;
use super::console::{Console, Status};
use super::files;
use super::input::{self, Input, Opened};
use super::output::Format;
use crate::catalogue::Points;
use crate::compare::Side;
use crate::error::Error;
use crate::fit::{self, Chosen};
use crate::force::Force;
use crate::game::Game;
use crate::json;
use crate::price::Priced;
use crate::report::breakdown::{self, Layout};
use crate::report::comparison::comparison;
use crate::report::{Tone, selection};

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
    format: Format,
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
        let answer = || {
            let opened = self
                .input
                .open_together(&[&self.attacker, &self.defender])?;
            let collections = [0, 1].map(|side| Priced::new(opened[side].roster.clone()));
            let ratio = self.terms.ratio(&opened[0].roster.catalogue);
            let chosen = fit::balance(collections.each_ref(), ratio, self.points)?;
            if let Some(folder) = &self.output {
                self.save(folder, &chosen, &opened, console)?;
            }
            let forces = chosen
                .each_ref()
                .map(|chosen| Force::new(chosen.force.clone()));
            let game = Game::new(forces.each_ref(), ratio);
            let text = printer.render(
                || {
                    json::Comparison::of(
                        &game,
                        [0, 1].map(|side| {
                            json::List::chosen(
                                &forces[side],
                                &chosen[side].left_out,
                                chosen[side].is_proved,
                            )
                        }),
                    )
                },
                |document| {
                    for (side, force) in Side::BOTH.into_iter().zip(&forces) {
                        document.gap().line(
                            Tone::Strong,
                            format!(
                                "The {} fields, from {}:",
                                side.name(),
                                force.roster().title()
                            ),
                        );
                        breakdown::entries(
                            document,
                            &force.priced,
                            Layout {
                                style: printer.style,
                                working: false,
                            },
                        );
                        selection::packing_list(
                            document,
                            "Left in the box",
                            &chosen[side as usize].left_out,
                        );
                    }
                    comparison(document, &game);
                    selection::proof(document, chosen.iter().all(|chosen| chosen.is_proved));
                },
            );
            Ok((text, Status::Done))
        };
        printer.show(answer())
    }

    fn save(
        &self,
        folder: &Path,
        chosen: &[Chosen; 2],
        opened: &[Opened],
        console: &Console,
    ) -> Result<(), Error> {
        files::make_folder(folder)?;
        let [attacker, defender] =
            Side::BOTH.map(|side| folder.join(format!("{}.txt", side.name())));
        let list = |side: usize, file: &Path| {
            super::fit::as_list(&chosen[side].force, &opened[side], file)
        };
        files::write(
            &[
                (&attacker, &list(0, &attacker)?),
                (&defender, &list(1, &defender)?),
            ],
            self.force,
        )?;
        console.tell(&format!(
            "Wrote {} and {}",
            attacker.display(),
            defender.display()
        ));
        Ok(())
    }
}
