//! `muster completions` and `muster man`, from the same definitions as the help.

use std::io;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::console::{Console, Exit};
use super::output::Destination;
use crate::base::diagnostic::Code;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster completions bash -o muster.bash")]
pub struct Completions {
    /// The shell that will load them
    #[arg(ignore_case = true)]
    shell: Shell,
    #[command(flatten)]
    destination: Destination,
}

impl Completions {
    pub fn run(self, console: &Console, mut program: Command) -> Exit {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "muster", &mut script);
        let script = String::from_utf8_lossy(&script);
        self.destination.deliver(console, &script, None)
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  muster man -o muster.1")]
pub struct Manual {
    #[command(flatten)]
    destination: Destination,
}

impl Manual {
    pub fn run(self, console: &Console, program: Command) -> Exit {
        let page = page(program).map_err(|error| Code::Unwritable.nowhere(error.to_string()))?;
        self.destination.deliver(console, &page, None)
    }
}

/// One page for the whole program, since nobody will install one for each command.
fn page(program: Command) -> io::Result<String> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let top = Man::new(program.clone());
    let mut page = Vec::new();
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_extra_section(&mut page)?;
    let mut page =
        String::from_utf8_lossy(&page).replace(".SH EXTRA", ".SH DESCRIPTION\n.nf") + ".fi\n";
    program
        .get_subcommands()
        .try_for_each(|command| describe(command, &mut page))?;
    Ok(
        page + ".SH \"EXIT STATUS\"\n0: done. 1: the answer is no. 2: the command or a file could not be read or written.\n"
    )
}

fn describe(command: &Command, page: &mut String) -> io::Result<()> {
    if command.has_subcommands() {
        return command
            .get_subcommands()
            .try_for_each(|command| describe(command, page));
    }
    let own = Man::new(command.clone());
    let mut text = Vec::new();
    own.render_description_section(&mut text)?;
    own.render_synopsis_section(&mut text)?;
    own.render_options_section(&mut text)?;
    own.render_extra_section(&mut text)?;
    let name = command.get_bin_name().unwrap_or_default().to_uppercase();
    *page += &format!(".SH \"{name}\"\n");
    // The command is one section of the page, so its own sections become paragraphs.
    for line in String::from_utf8_lossy(&text).lines() {
        *page += if line.starts_with(".SH") { ".PP" } else { line };
        page.push('\n');
    }
    Ok(())
}
