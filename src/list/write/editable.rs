//! A table as a text list that can be edited. Its guesses stay guesses, and its rows that are asked
//! about become lines that are.

use std::collections::HashSet;

use super::text::with_lines;
use super::unwritable;
use crate::base::text::printable;
use crate::error::Error;
use crate::list::read::{Options, read_text};
use crate::list::spell::{entry_line, in_braces, plain_entry};
use crate::roster::{Entry, Roster, UnreadRow};

/// After a colon, a word that the reader does not know is always asked about.
const UNSETTLED: &str = ", unsettled";
/// A line with this is priced, but is not plain.
const GUESSED: &str = " (?)";

/// `roster` is one that was read with `Options::keeps_unread`.
pub fn editable(roster: &Roster) -> Result<String, Error> {
    // A row that only lacks a fact gets the best choices if it is left to be asked about for that.
    attempt(roster, |row| !row.lacks_a_fact).or_else(|_| attempt(roster, |_| true))
}

fn attempt(roster: &Roster, is_marked: fn(&UnreadRow) -> bool) -> Result<String, Error> {
    let text = with_lines(roster, |entry| match &entry.unread {
        Some(row) if is_marked(row) => line(entry, &row.words, UNSETTLED, &row.why),
        Some(row) => line(entry, &row.words, "", &row.why),
        None if entry.is_guess => guessed(entry, roster),
        None => entry_line(entry, roster),
    });
    let same_rules = |_: Option<&str>| Ok(roster.catalogue.clone());
    let again = read_text(text.clone(), Options::default(), &same_rules)?;

    let (unread, read): (Vec<&Entry>, _) =
        roster.entries.iter().partition(|own| own.unread.is_some());
    let asked: HashSet<usize> =
        (again.stuck.iter().map(|own| again.source.line(own.line))).collect();
    let purchase = |entry: &Entry| (entry.count, entry.unit.clone());
    let bought = again.roster.entries.iter().map(purchase);
    match bought.eq(read.into_iter().map(purchase)) && asked.len() == unread.len() {
        true => Ok(text),
        false => Err(unwritable(again.mistakes().shown.first())),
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
