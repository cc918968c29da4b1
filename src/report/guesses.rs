//! The lines that were priced by a guess, each as the player wrote it.

use super::{Document, Tone};
use crate::base::hint::Hint;
use crate::roster::{Guess, Roster};

/// Follows the description of an entry that is a guess.
pub const MARK: &str = "[guess]";

pub fn guesses(document: &mut Document, guesses: &[Guess]) {
    document.gap();
    for guess in guesses {
        document.detailed_item(
            Tone::Warning,
            "guess",
            quotation(guess),
            vec![reason(guess)],
        );
    }
    let mut files: Vec<&str> = guesses
        .iter()
        .filter_map(|guess| guess.answerable_in.as_deref())
        .collect();
    files.dedup();
    for file in files {
        document.hint(Hint::AcceptGuesses { file });
    }
    document.gap();
}

/// "line 4: 4th Dgns 24 figs".
pub fn quotation(guess: &Guess) -> String {
    let source = guess.source.as_ref().map(|source| format!("{source}, "));
    let text = guess.text.replace('\n', " / ");
    format!("{}line {}: {text}", source.unwrap_or_default(), guess.line)
}

/// "buys 24 1st Class, for 24 points; no word says whether it is foot or horse".
pub fn reason(guess: &Guess) -> String {
    format!("{}; {}", guess.bought, guess.message)
}

/// "2 lines are guesses", if any is.
pub fn count(roster: &Roster) -> Option<String> {
    match roster.guesses.len() {
        0 => None,
        1 => Some("1 line is a guess".to_owned()),
        many => Some(format!("{many} lines are guesses")),
    }
}

/// The sentences that end a report, and then the count.
pub fn with_count(summary: String, roster: &Roster) -> String {
    match count(roster) {
        Some(count) => format!("{summary} {count}."),
        None => summary,
    }
}

/// For a job whose own output is a list or a sheet, and has no room for them.
pub fn apart<'a>(rosters: impl IntoIterator<Item = &'a Roster>) -> Document {
    let mut document = Document::default();
    for roster in rosters {
        if let Some(count) = count(roster) {
            guesses(&mut document, &roster.guesses);
            document.line(Tone::Warning, format!("{}: {count}.", roster.title()));
        }
    }
    document
}
