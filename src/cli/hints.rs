//! The flags and commands that messages name.

use crate::base::english::counted;
use crate::job::Hint;

/// Each has the spaces and marks that join it to its message.
pub fn words(hint: Hint) -> String {
    let words = match hint {
        Hint::StarterList => "; `muster new` prints a starter list",
        Hint::OtherSheet => " (--sheet)",
        Hint::LeaveOutHidden { rows: 1 } => "; --visible leaves it out",
        Hint::LeaveOutHidden { .. } => "; --visible leaves them out",
        Hint::SourceOfDefaults => "--default",
        Hint::Answer { file, is_strict } => &format!("To answer, {}", answer(file, is_strict)),
        Hint::AcceptGuesses { file } => {
            &format!("To accept or change them, {}", answer(file, true))
        }
        Hint::SeeAssumptions { entries } => {
            let entries = counted(entries as i64, "entry");
            &format!("`muster price` shows what was assumed for {entries}.")
        }
        Hint::SeeWorking => " (see --working)",
        Hint::OtherFormat => ", such as `--to toml`",
        Hint::PassOnList => "; `muster convert` writes a list to pass on",
        Hint::PrintSheet => {
            "`muster sheet LIST -o army.html` makes a page, which a browser can print to PDF"
        }
        Hint::SameRules => " (--rules)",
        Hint::CavalryTypes => "; `muster catalogue cavalry` lists the types",
        Hint::RowKeys => " from `muster catalogue --toml`",
        Hint::RuleIds => " from `muster explain`",
        Hint::ExplainOneRule => "For more on one rule, give its number or id: muster explain 8",
        Hint::ExplainObstacle => "; `muster explain` says what that is",
        Hint::Limit => ", or --limit",
        Hint::PointsToSpend => "add --points 1500, or ",
        Hint::WholeFormations => " (--whole)",
        Hint::MoreTolerance => " (--tolerance)",
        Hint::Tolerance { percent } => &format!(" (--tolerance {percent})"),
        Hint::TwoSides => {
            "write `compare a d`, or `compare a1 a2 vs d1 d2` for several lists a side"
        }
        Hint::Players => "add --players 3 or --players Red,Blue, or ",
        Hint::ListsOnEachSide => " of `vs`",
        Hint::EveryDie => ", with commas between: --dice 3,4",
        Hint::DiceInOrder => " With --dice, finish each shot before the next.",
        Hint::ScoreToHit => " and give it with --to-hit",
        Hint::Profiles => "`muster quarrie profiles` lists them all",
        Hint::AdjustMusketry => " Veterans may have --adjust 1, and conscripts -1.",
        Hint::NotForGuns => ", and --fired and --unformed do not",
        Hint::NoChoice => "leave out --choice",
    };
    words.to_owned()
}

/// "run: muster answer army.txt".
fn answer(file: &str, is_strict: bool) -> String {
    let flag = if is_strict { " --strict" } else { "" };
    match file {
        "-" => format!("save the list in a file and run: muster answer{flag} FILE"),
        _ if file.contains(' ') => format!("run: muster answer{flag} \"{file}\""),
        _ => format!("run: muster answer{flag} {file}"),
    }
}
