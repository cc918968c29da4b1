//! `muster answer`.

use std::cell::RefCell;
use std::io::{self, BufRead, IsTerminal};
use std::path::{Path, PathBuf};

use super::console::{Console, Status};
use super::files;
use super::input::{Input, Opened};
use super::output::Destination;
use crate::answering::Answering;
use crate::diagnostic::Code;
use crate::error::{Error, Question};
use crate::force::Force;
use crate::list::{self, Format, Options, Saved};
use crate::report::{Document, Excerpt, Tone, questions, so_far, verdict};
use crate::words::counted;

#[derive(clap::Args)]
#[command(after_help = "\
At each question, type a choice's number, write the line afresh, or press Enter
to skip. The list is saved only at the end, and only if you say yes.

Example:
  muster answer pasted.txt")]
pub struct Args {
    /// A text list
    list: PathBuf,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    destination: Destination,
}

/// Replies that are meant for another prompt, and must not take a line's place.
const STRAY_WORDS: [&str; 10] = [
    "y", "yes", "n", "no", "ok", "q", "quit", "exit", "help", "?",
];

/// One run of the command.
struct Session<'a> {
    args: &'a Args,
    console: &'a Console,
    saved: Saved,
    list: Answering,
}

impl Args {
    pub fn run(self, console: &Console) -> Status {
        self.answer(console)
            .unwrap_or_else(|error| console.fail(&error))
    }

    fn answer(&self, console: &Console) -> Result<Status, Error> {
        if files::is_standard_stream(&self.list) {
            let problem =
                Code::Usage.nowhere("the answers come from standard input, so the list cannot");
            return Err(problem
                .help("save the list in a file, and name that")
                .into());
        }
        let name = self.list.display().to_string();
        let in_list = |problem| Error::in_file(problem, Some(&name));
        let bytes = files::read(&self.list).map_err(in_list)?;
        if !list::is_text(
            &bytes,
            Options {
                file: Some(&name),
                ..Options::default()
            },
        ) {
            return self.refuse_other_format(console);
        }
        if self.destination.output.is_none() {
            files::check_is_writable(&self.list)?;
        }
        if let Some(file) = self.destination.file() {
            if super::convert::format_for(Some(file))? != Format::Text {
                let problem =
                    Code::Usage.nowhere("the answered list is text, and this name says otherwise");
                return Err(problem
                    .help("name the copy .txt; `muster convert` writes the other formats")
                    .into());
            }
            files::check_is_free(file, self.destination.force)?;
        }
        let saved = Saved::open(&bytes).map_err(in_list)?;
        let mut session = Session {
            args: self,
            console,
            list: Answering::new(&saved.text),
            saved,
        };
        let outcome = session.ask_all()?;
        let status = session.sum_up(&outcome);
        session.save(&bytes, outcome.as_ref().ok())?;
        Ok(status)
    }

    /// A spreadsheet's questions are shown, to be answered in the program that made it.
    fn refuse_other_format(&self, console: &Console) -> Result<Status, Error> {
        let error = match self.input.open(&self.list, None) {
            Ok(_) => return Ok(console.print("There are no questions.\n", Status::Done)),
            Err(error) if error.questions().is_empty() => return Err(error),
            Err(error) => error,
        };
        let status = console.fail(&error);
        console
            .tell("\nmuster edits only text lists. Make these changes in the file, and save it.");
        Ok(status)
    }
}

impl Session<'_> {
    fn read(&self) -> Result<Opened, Error> {
        let name = self.args.list.display().to_string();
        let options = Options {
            file: Some(&name),
            format: Some(Format::Text),
            singly: &self.list.apart(),
            ..Options::default()
        };
        self.args.input.parse(
            self.list.text().as_bytes(),
            options,
            files::folder_of(&self.args.list),
            &RefCell::default(),
        )
    }

    /// Gives the last reading, which still has questions if any were skipped.
    fn ask_all(&mut self) -> Result<Result<Opened, Error>, Error> {
        for number in 1.. {
            let error = match self.read() {
                Err(error) if error.questions().is_empty() => return Err(error),
                Err(error) => error,
                opened => return Ok(opened),
            };
            let open = self.list.open(error.questions());
            let Some(question) = open.first() else {
                return Ok(Err(error));
            };
            let top = error.so_far.as_ref().map_or(1, |so_far| so_far.top);
            self.ask(
                question,
                &format!("Question {number} of {}", number + open.len() - 1),
                top,
            )?;
        }
        self.read().map(Ok)
    }

    fn ask(&mut self, question: &Question, title: &str, top: usize) -> Result<(), Error> {
        let mut document = Document::default();
        questions::one(&mut document, question, title, usize::MAX);
        let choices = question.choices();
        let has_several = question
            .examples
            .iter()
            .any(|example| example.line() != question.examples[0].line());
        if has_several {
            questions::numbered(
                &mut document,
                choices.len() + 1,
                "go through them one by one",
            );
        }
        self.show(&document);
        let line = question.lines().first().copied().unwrap_or(1);
        loop {
            let reply = self.prompt(&format!(
                "Type a number, or line {line} afresh, or Enter to skip: "
            ))?;
            let digits = reply.trim_end_matches(['.', ')']);
            let is_number = digits.bytes().all(|byte| byte.is_ascii_digit());
            match digits
                .parse::<usize>()
                .ok()
                .and_then(|number| number.checked_sub(1))
            {
                Some(index) if index < choices.len() => self.list.choose(&choices[index]),
                Some(index) if index == choices.len() && has_several => {
                    self.list.take_singly(question)
                }
                _ if ["", "s", "skip"].contains(&reply.to_ascii_lowercase().as_str()) => {
                    self.list.skip(question)
                }
                _ if is_number => {
                    self.say(&format!("There is no choice {reply}.\n"));
                    continue;
                }
                _ if STRAY_WORDS.contains(&reply.to_ascii_lowercase().as_str()) => {
                    self.say(
                        "That is no choice, and no line for the list. To stop, press Ctrl+C.\n",
                    );
                    continue;
                }
                _ if self.saved.encode(&reply).is_none() => {
                    self.say(
                        "The file's encoding lacks one of those letters. Write it another way.\n",
                    );
                    continue;
                }
                _ if list::is_list_setting(&reply) && !self.is_setting(line) => {
                    self.list.insert(top, &reply)
                }
                _ => self.list.rewrite(line, &reply),
            }
            self.say("\n");
            return Ok(());
        }
    }

    /// Whether the line is a setting, or meant as one, so that a new setting takes its place.
    fn is_setting(&self, line: usize) -> bool {
        let text = self.list.text();
        crate::words::lines_with_endings(&text)
            .nth(line - 1)
            .is_some_and(|(line, _)| list::is_meant_as_setting(line.trim()))
    }

    /// Shows the changed lines and the total.
    fn sum_up(&self, outcome: &Result<Opened, Error>) -> Status {
        let mut document = Document::default();
        let changes = self.list.changes();
        match changes.len() {
            0 if outcome.is_ok() => document.text("There are no questions."),
            0 => document.text("Nothing is changed."),
            lines => document.line(
                Tone::Strong,
                format!("{} changed:", counted(lines as i64, "line")),
            ),
        };
        let excerpt = |label: String, text: &str| Excerpt {
            label: format!("{label:>7}"),
            text: text.trim().to_owned(),
            marked: None,
        };
        for change in &changes {
            if !change.now.iter().any(|line| line == change.was) {
                document.excerpt(excerpt(format!("{} -", change.line), change.was));
            }
            for line in change.now.iter().filter(|line| *line != change.was) {
                document.excerpt(excerpt("+".to_owned(), line));
            }
        }
        match outcome {
            Ok(opened) => verdict::summary(&mut document, &Force::new(opened.roster.clone())),
            Err(error) => {
                let summary = error
                    .so_far
                    .as_deref()
                    .map(so_far::summary)
                    .unwrap_or_default();
                document.gap().line(Tone::Warning, summary);
            }
        }
        self.show(&document);
        if outcome.is_ok() {
            Status::Done
        } else {
            Status::Failed
        }
    }

    fn save(&self, original: &[u8], opened: Option<&Opened>) -> Result<(), Error> {
        let list = &self.args.list;
        let destination = &self.args.destination;
        let text = self.list.text();
        let unsaveable =
            || Code::Unwritable.nowhere("the answers have letters that the file's encoding lacks");
        let bytes = self.saved.encode(&text).ok_or_else(unsaveable)?;
        if let Some(file) = destination.file() {
            files::write(&[(file, &bytes)], destination.force)?;
            self.console.tell(&format!("Wrote {}", file.display()));
            self.warn_of_other_rules(file, opened);
            return Ok(());
        }
        if destination.output.is_some() {
            return self.console.write(&text).map(drop);
        }
        if bytes == original {
            return Ok(());
        }
        self.say("\n");
        let reply = self.prompt(&format!("Save over {}? Type yes or no: ", list.display()))?;
        if !["y", "yes"].contains(&reply.to_ascii_lowercase().as_str()) {
            self.say("Not saved.\n");
            return Ok(());
        }
        if files::read(list).ok().as_deref() != Some(original) {
            let problem = Code::Unwritable.nowhere(format!(
                "{} has changed since it was opened, and is left as it is",
                list.display()
            ));
            return Err(problem.help("run muster answer again").into());
        }

        files::write(&[(list.as_path(), &bytes)], true)?;
        self.say("Saved.\n");
        Ok(())
    }

    /// House rules are found from a list's folder, so a copy in another may get other prices.
    fn warn_of_other_rules(&self, copy: &Path, opened: Option<&Opened>) {
        let total = |opened: &Opened| crate::price::Priced::new(opened.roster.clone()).total;
        let copied = self.args.input.open(copy, None);
        if opened.is_some_and(|opened| copied.as_ref().ok().map(total) != Some(total(opened))) {
            self.console.tell("note: in that folder the list is not under the same house rules; give them with --rules");
        }
    }

    /// With `-o -` the list itself goes to standard output, and all else to standard error.
    fn is_aside(&self) -> bool {
        self.args
            .destination
            .output
            .as_deref()
            .is_some_and(files::is_standard_stream)
    }

    fn say(&self, text: &str) {
        if self.is_aside() {
            self.console.write_aside(text);
        } else {
            self.console.print(text, Status::Done);
        }
    }

    fn show(&self, document: &Document) {
        let screen = if self.is_aside() {
            self.console.stderr()
        } else {
            self.console.stdout()
        };
        self.say(&screen.render(document));
    }

    fn prompt(&self, prompt: &str) -> Result<String, Error> {
        self.say(&crate::words::printable(prompt));
        let mut reply = String::new();
        if !matches!(io::stdin().lock().read_line(&mut reply), Ok(1..)) {
            self.say("\n");
            let problem = Code::Usage.nowhere("the answers ended too soon, so nothing is saved");
            return Err(problem
                .help("give one line for each question, and then `yes` to save")
                .into());
        }
        let reply =
            crate::words::printable(reply.trim().trim_start_matches('\u{feff}')).into_owned();
        // A terminal has shown what was typed. A pipe has not.
        if !io::stdin().is_terminal() {
            self.say(&format!("{reply}\n"));
        }
        Ok(reply)
    }
}
