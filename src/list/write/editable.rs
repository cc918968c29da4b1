//! A table as a text list that can be edited. Its guesses stay guesses, and its rows that are asked
//! about become lines that are.

use std::collections::HashSet;

use super::text::with_lines;
use super::unwritable;
use crate::base::text::printable;
use crate::error::Error;
use crate::list::read::{Options, Reading, read_text};
use crate::list::spell::{entry_line, in_braces, nation, plain_entry};
use crate::roster::{Entry, Roster, UnreadRow, buy_the_same};

/// After a colon, a word that the reader does not know is always asked about.
const UNSETTLED: &str = ", unsettled";
/// A line with this is priced, but is not plain.
const GUESSED: &str = " (?)";

/// `roster` is one that was read with `Options::keeps_unread`.
pub fn editable(roster: &Roster) -> Result<String, Error> {
    // A row gets the best choices if it is asked about for its own words, as most are.
    let unmarked = read_back(roster, &|row, _| row.is_mistake)?;
    let source = &unmarked.source;
    let asked = unmarked.stuck.iter().map(|own| own.line.text(&source.text));
    let asked: HashSet<&str> = asked.collect();
    let again = read_back(roster, &|_, words| !asked.contains(words))?;

    let entries = roster.entries.iter();
    let (unread, read): (Vec<&Entry>, _) = entries.partition(|own| own.unread.is_some());
    let lines = again.stuck.iter().map(|own| again.source.line(own.line));
    let has_each_question = lines.collect::<HashSet<usize>>().len() == unread.len();
    match has_each_question && buy_the_same(&again.roster.entries, read) {
        true => Ok(again.source.text.clone()),
        false => Err(unwritable(again.mistakes().shown.first())),
    }
}

/// `is_marked` is given each row that is asked about, and the words of its line.
fn read_back(
    roster: &Roster,
    is_marked: &dyn Fn(&UnreadRow, &str) -> bool,
) -> Result<Reading, Error> {
    let text = with_lines(roster, |entry| match &entry.unread {
        Some(row) => {
            let words = with_nation(row, entry, roster);
            let mark = if is_marked(row, &words) {
                UNSETTLED
            } else {
                ""
            };
            line(entry, &words, mark, &row.why)
        }
        None if entry.is_guess => guessed(entry, roster),
        None => entry_line(entry, roster),
    });
    read_text(text, Options::default(), &|_| Ok(roster.catalogue.clone()))
}

/// Where several sheets are one list, each sheet's `Nation:` has gone to its entries.
fn with_nation(row: &UnreadRow, entry: &Entry, roster: &Roster) -> String {
    match entry.nation.as_ref().filter(|_| !row.has_nation) {
        Some(own) => format!("{}, {}", row.words, nation(own, &roster.catalogue)),
        None => row.words.clone(),
    }
}

fn guessed(entry: &Entry, roster: &Roster) -> String {
    let guess = roster
        .guesses
        .iter()
        .find(|own| Some(own.line) == entry.line);
    let row = guess.map_or("", |guess| &guess.text);
    line(entry, &plain_entry(entry, roster), GUESSED, row)
}

fn line(entry: &Entry, words: &str, mark: &str, comment: &str) -> String {
    let labels = match &entry.labels[..] {
        [] => String::new(),
        labels => format!(" {}", in_braces(labels)),
    };
    let comment = printable(comment);
    format!("{words}{mark}{labels} # {comment}")
}
