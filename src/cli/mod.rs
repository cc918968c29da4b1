//! The program: one small file a command.

mod aids;
mod answer;
mod balance;
mod catalogue;
mod check;
mod compare;
mod console;
mod convert;
mod cost;
mod diff;
mod explain;
mod explorer;
mod files;
mod fit;
mod folder;
mod guard;
mod hints;
mod input;
mod new;
mod output;
mod price;
mod printer;
mod reference;
mod saving;
mod sheet;
mod spend;
mod split;
mod watch;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

use self::console::{Console, Status};
use crate::base::keyword::Keyword;
use crate::job::Hint;

const START: &str = "\
To start:
  muster new army.txt      write a starter list, to edit in any text editor
  muster price army.txt    price it
  muster check army.txt    see whether it is legal

Example:
  muster compare french.txt british.txt --scenario open";

/// Army points for In the Grand Manner, with the Manx house rules
#[derive(Parser)]
#[command(name = "muster", bin_name = "muster", version, after_help = START, max_term_width = 80)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// When to use colour (NO_COLOR also turns it off)
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        display_order = 90
    )]
    color: ColorChoice,
}

// Deferred, so that a run builds only its own command's flags. A doc comment on a struct of flags
// would then replace its command's summary, so those have plain comments.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Price a list, unit by unit
    Price(price::Args),
    /// Say whether a list is legal, and what each fault costs to mend
    Check(check::Args),
    /// Answer a list's questions one at a time, and save the answers in it
    Answer(answer::Args),
    /// Offer additions and upgrades for the points that are left
    Spend(spend::Args),
    /// Show what has changed from one list to another
    Diff(diff::Args),
    /// Compare two forces against an agreed ratio
    Compare(compare::Args),
    /// Price one entry, with its working
    Cost(cost::Args),
    /// Choose the best legal force from a collection
    Fit(fit::Args),
    /// Make the biggest fair game from two collections
    Balance(balance::Args),
    /// Share one side among its players
    Split(split::Args),
    /// Make a sheet to print and take to the table, as HTML
    Sheet(sheet::Args),
    /// Write a list in another format, with its assumptions spelled out
    Convert(convert::Args),
    /// Write a starter list, or starter house rules
    New(new::Args),
    /// Show the cost tables in force
    #[command(alias = "catalog")]
    Catalogue(catalogue::Args),
    /// Explain a rule: what it asks, how we count, how to change it
    Explain(explain::Args),
    /// Write tab completions for a shell
    Completions(reference::Completions),
    /// Write the manual page
    Man(reference::Manual),
    /// At the table: Manx morale, skirmishers, reforming and generals
    Play(aids::play::Args),
    /// At the table: national characteristics for General de Brigade
    Quarrie(aids::quarrie::Args),
    /// At the table: open order and Cossacks for Age of Napoleon
    Aon(aids::aon::Args),
}

/// Reads one of a keyword's ids, and lists them in the help.
fn keyword<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    one_of(K::ALL)
}

fn one_of<K: Keyword + Send + Sync>(values: &[K]) -> impl TypedValueParser<Value = K> + use<K> {
    PossibleValuesParser::new(values.iter().map(|value| value.id()))
        .try_map(|id| K::from_id(&id.to_ascii_lowercase()))
}

/// The value of `--color`. Help and usage errors are printed before the flags have been parsed.
fn colour_asked_for() -> ColorChoice {
    let arguments = std::env::args_os().filter_map(|argument| argument.into_string().ok());
    let mut arguments = arguments.take_while(|argument| argument != "--");
    let value = match arguments.find(|argument| argument.starts_with("--color")) {
        Some(flag) if flag == "--color" => arguments.next(),
        flag => flag.and_then(|flag| Some(flag.strip_prefix("--color=")?.to_owned())),
    };
    let choice = value.and_then(|value| ColorChoice::from_str(&value, false).ok());
    choice.unwrap_or_default()
}

/// Runs the `muster` program. It is here only for `main`, and is no part of the library's promise.
pub fn run() -> ExitCode {
    Hint::word_with(hints::words);
    // Windows shells leave wildcards for the program to expand.
    let arguments: Vec<OsString> = wild::args_os().collect();
    if cfg!(windows) && explorer::may_have_started(&arguments) {
        return explorer::explain();
    }
    let program = Cli::command().color(colour_asked_for());
    let matches = program.get_matches_from(arguments);
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let console = Console { colour: cli.color };
    let exit = match cli.command {
        None => Ok(console.print(&Cli::command().render_help().to_string(), Status::Done)),
        Some(Command::Price(args)) => args.run(&console),
        Some(Command::Check(args)) => args.run(&console),
        Some(Command::Answer(args)) => args.run(&console),
        Some(Command::Spend(args)) => args.run(&console),
        Some(Command::Diff(args)) => args.run(&console),
        Some(Command::Compare(args)) => args.run(&console),
        Some(Command::Cost(args)) => args.run(&console),
        Some(Command::Play(args)) => args.run(&console),
        Some(Command::Quarrie(args)) => args.run(&console),
        Some(Command::Aon(args)) => args.run(&console),
        Some(Command::Sheet(args)) => args.run(&console),
        Some(Command::Completions(args)) => args.run(&console, Cli::command()),
        Some(Command::Man(args)) => args.run(&console, Cli::command()),
        Some(Command::Fit(args)) => args.run(&console),
        Some(Command::Balance(args)) => args.run(&console),
        Some(Command::Split(args)) => args.run(&console),
        Some(Command::Convert(args)) => args.run(&console),
        Some(Command::New(args)) => args.run(&console),
        Some(Command::Catalogue(args)) => args.run(&console),
        Some(Command::Explain(args)) => args.run(&console),
    };
    let status = exit.unwrap_or_else(|error| console.fail(&error));
    ExitCode::from(status as u8)
}
