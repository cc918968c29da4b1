//! `muster answer`.

use std::io::{self, BufRead, IsTerminal};
use std::path::{Path, PathBuf};

use super::console::{Console, Exit, Status};
use super::files;
use super::guard::{self, Replacing};
use super::input::{Input, OnDisk};
use super::output::Destination;
use crate::base::diagnostic::Code;
use crate::base::text::printable;
use crate::catalogue::Points;
use crate::error::Error;
use crate::job::answer::{self, Asked, Interview, Refusal, Turn};
use crate::job::{Document, convert};
use crate::list::Format;

#[derive(clap::Args)]
#[command(after_help = "\
At each question, type a choice's number, say what the line is, or press Enter
to skip. The list is saved only at the end, and only if you say yes. With
--strict you are asked about its guesses too.

Example:
  muster answer pasted.txt")]
#[command(mut_args = super::input::hiding(&["sheet", "visible"]))]
pub struct Args {
    /// A text list
    list: PathBuf,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    destination: Destination,
}

/// One run of the command.
struct Dialogue<'a> {
    args: &'a Args,
    console: &'a Console,
    interview: Interview<'a, OnDisk<'a>>,
}

impl Args {
    pub fn run(self, console: &Console) -> Exit {
        if files::is_standard_stream(&self.list) {
            let message = "the answers come from standard input, so the list cannot";
            let help = "save the list in a file, and name that";
            return Err(Code::Usage.nowhere(message).help(help).into());
        }
        let list = self.input.list(&self.list);
        let overrides = self.input.overrides(None);
        let Some(interview) = Interview::open(&list, &overrides)? else {
            return self.refuse_other_format(console);
        };
        self.check_destination()?;
        let dialogue = Dialogue {
            args: &self,
            console,
            interview,
        };
        dialogue.run()
    }

    /// Finds out before any question is asked that the answers could not be saved.
    fn check_destination(&self) -> Result<(), Error> {
        let destination = &self.destination;
        if destination.output.is_none() {
            return guard::check(&self.list, Replacing::Own(&self.list));
        }
        let Some(file) = destination.file() else {
            return Ok(());
        };
        if destination.list_format()? != Format::Text {
            let message = "the answered list is text, and this name says otherwise";
            let help = "name the copy .txt; `muster convert` writes the other formats";
            return Err(Code::Usage.nowhere(message).help(help).into());
        }
        guard::check(file, self.replacing())
    }

    /// The answered list has all the lines of the old, whichever of them were read.
    fn replacing(&self) -> Replacing<'_> {
        Replacing::by_flag(self.destination.force, Some(&self.list))
    }

    /// A spreadsheet's questions are shown, to be answered in the program that made it.
    fn refuse_other_format(&self, console: &Console) -> Exit {
        let list = self.input.list(&self.list);
        let error = match convert::run(&list, &self.input.overrides(None)) {
            Ok(read) => {
                let guesses = console.stdout().render(&read.guesses());
                console.write(&format!("There are no questions.\n{guesses}"))?;
                return Ok(Status::Done);
            }
            Err(error) if error.questions().is_empty() => return Err(error),
            Err(error) => error,
        };
        let status = console.fail(&error);
        console
            .tell("\nmuster edits only text lists. Make these changes in the file, and save it.");
        Ok(status)
    }
}

impl Dialogue<'_> {
    fn run(mut self) -> Exit {
        let (summary, total) = loop {
            match self.interview.next_turn()? {
                Turn::Ask(asked) => self.ask(&asked)?,
                Turn::End(summary, total) => break (summary, total),
            }
        };
        self.show(&summary);
        let destination = &self.args.destination;
        match destination.file() {
            Some(file) => self.save_copy(file, total)?,
            None if self.is_aside() => drop(self.console.write(&self.interview.text())?),
            None => self.save_over()?,
        }
        Ok(match total {
            Some(_) => Status::Done,
            None => Status::Failed,
        })
    }

    fn ask(&mut self, asked: &Asked) -> Result<(), Error> {
        self.show(&asked.document());
        let prompt = format!(
            "Type a number, or what line {} is, or Enter to skip: ",
            asked.line()
        );
        loop {
            let reply = self.prompt(&prompt)?;
            match self.interview.reply(asked, &reply) {
                Ok(None) => break,
                Ok(Some(outcome)) => break self.show(Document::default().text(outcome)),
                Err(Refusal::NoSuchChoice) => self.say(&format!("There is no choice {reply}.\n")),
                Err(Refusal::Stray) => self
                    .say("That is no choice, and no line for the list. To stop, press Ctrl+C.\n"),
                Err(Refusal::Unsaveable) => self
                    .say("The file's encoding lacks one of those letters. Write it another way.\n"),
            }
        }
        self.say("\n");
        Ok(())
    }

    fn save_copy(&self, file: &Path, total: Option<Points>) -> Result<(), Error> {
        let input = &self.args.input;
        let bytes = self.interview.bytes()?;
        guard::save_and_tell(&[(file, bytes)], self.args.replacing(), self.console)?;
        // House rules are found from a list's folder, so a copy in another may get other prices.
        let copied = answer::total(&input.list(file), &input.overrides(None));
        if total.is_some() && copied.ok() != total {
            self.console.tell("note: in that folder the list is not under the same house rules; give them with --rules");
        }
        Ok(())
    }

    fn save_over(&self) -> Result<(), Error> {
        let list = self.args.list.as_path();
        let bytes = self.interview.bytes()?;
        if bytes == self.interview.original {
            return Ok(());
        }
        self.say("\n");
        let reply = self.prompt(&format!("Save over {}? Type yes or no: ", list.display()))?;
        if !["y", "yes"].contains(&reply.to_ascii_lowercase().as_str()) {
            self.say("Not saved.\n");
            return Ok(());
        }
        guard::save(&[(list, &bytes)], Replacing::Own(list))?;
        self.say("Saved.\n");
        Ok(())
    }

    /// With `-o -` the list itself goes to standard output, and all else to standard error.
    fn is_aside(&self) -> bool {
        let output = self.args.destination.output.as_deref();
        output.is_some_and(files::is_standard_stream)
    }

    fn say(&self, text: &str) {
        if self.is_aside() {
            self.console.write_aside(text);
        } else {
            self.console.print(text, Status::Done);
        }
    }

    fn show(&self, document: &Document) {
        match self.is_aside() {
            true => self.console.show_aside(document),
            false => self.say(&self.console.stdout().render(document)),
        }
    }

    fn prompt(&self, prompt: &str) -> Result<String, Error> {
        self.say(&printable(prompt));
        let mut reply = String::new();
        if !matches!(io::stdin().lock().read_line(&mut reply), Ok(1..)) {
            self.say("\n");
            let problem = Code::Usage.nowhere("the answers ended too soon, so nothing is saved");
            return Err(problem
                .help("give one line for each question, and then `yes` to save")
                .into());
        }
        let reply = printable(reply.trim().trim_start_matches('\u{feff}')).into_owned();
        // A terminal has shown what was typed. A pipe has not.
        if !io::stdin().is_terminal() {
            self.say(&format!("{reply}\n"));
        }
        Ok(reply)
    }
}
