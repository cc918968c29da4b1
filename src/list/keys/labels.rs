//! Which headings make labels, and how labels are written in a text list.
//!
//! ```text
//! 34e Ligne: 3 x 36 {Owner=Alan, Notes="no flag, yet"}
//! ```

use std::collections::BTreeSet;
use std::sync::Arc;

use super::columns::{Column, column};
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::{cite, some_of};
use crate::base::text::are_same_words;
use crate::lexer::{quotation, unquoted};
use crate::roster::{Aspect, Label, set_label};

/// A longer heading is a sentence, and every entry would repeat it.
const LONGEST_HEADING: usize = 100;

/// What a column with this heading gives to choose or group by.
pub fn aspect(heading: &str) -> Aspect {
    match column(heading) {
        Some(Column::Nation) => Aspect::Nation,
        Some(Column::Formation(level)) => Aspect::Formation(level),
        _ if are_same_words(heading, Aspect::Sheet.heading()) => Aspect::Sheet,
        _ => Aspect::Label(heading.to_owned()),
    }
}

pub fn is_notes(heading: &str) -> bool {
    column(heading) == Some(Column::Notes)
}

pub fn no_such_column<'a>(asked: &Aspect, there: impl Iterator<Item = &'a Aspect>) -> Problem {
    let there: BTreeSet<&Aspect> = there.collect();
    let there: Vec<&str> = there.into_iter().map(Aspect::heading).collect();
    let heading = cite(asked.heading());
    let message = match asked {
        Aspect::Label(own) if LabelHeading::new(own).is_none() => {
            format!("{heading} is a fact of the unit, and not a column to choose by")
        }
        _ => format!("the list has no column {heading}"),
    };
    let help = match there.is_empty() {
        true => "give its entries labels, as in `34e Ligne: 36 {Owner=Alan}`".to_owned(),
        false => format!("it has {}", some_of(&there)),
    };
    Code::Usage.nowhere(message).help(help)
}

/// A heading that is no fact of the unit.
#[derive(Clone)]
pub struct LabelHeading {
    pub text: Arc<str>,
    is_note: bool,
}

impl LabelHeading {
    pub fn new(heading: &str) -> Option<LabelHeading> {
        let is_no_fact = matches!(
            column(heading),
            None | Some(Column::Notes | Column::Doubtful)
        );
        let is_sound = !heading.trim().is_empty() && heading.chars().count() <= LONGEST_HEADING;
        (is_no_fact && is_sound).then(|| LabelHeading {
            text: heading.trim().into(),
            is_note: is_notes(heading),
        })
    }

    /// An empty value is no label, as an empty cell is none.
    pub fn with(&self, value: &str) -> Option<Label> {
        (!value.trim().is_empty()).then(|| Label {
            heading: Arc::clone(&self.text),
            value: value.trim().into(),
            is_note: self.is_note,
        })
    }
}

/// The labels that a line ends with, and where their brace opens. `{Player=Tom} {Arrives=3}` is two.
pub fn at_end_of(line: &str) -> Option<(usize, Vec<Label>)> {
    let (mut at, mut labels) = in_last_braces(line)?;
    while let Some((start, mut earlier)) = in_last_braces(&line[..at]) {
        for label in labels {
            set_label(&mut earlier, label);
        }
        (at, labels) = (start, earlier);
    }
    Some((at, labels))
}

fn in_last_braces(line: &str) -> Option<(usize, Vec<Label>)> {
    // A name may have braces too, so each `{` is tried in turn. A line full of them would be slow.
    const MOST_TRIED: usize = 20;
    let inside = line.trim_end().strip_suffix('}')?;
    let mut braces = inside.match_indices('{').take(MOST_TRIED);
    braces.find_map(|(at, _)| Some((at, pairs(&inside[at + 1..])?)))
}

/// `None` unless all of it is labels. Braces round anything else are ordinary brackets.
fn pairs(mut rest: &str) -> Option<Vec<Label>> {
    let mut labels = Vec::new();
    loop {
        let (heading, after) = leading_heading(rest)?;
        let (value, after) = leading_value(after.trim_start())?;
        if let Some(label) = heading.with(&value) {
            set_label(&mut labels, label);
        }
        rest = after.trim_start();
        if rest.is_empty() {
            return Some(labels);
        }
        rest = rest.strip_prefix([',', ';'])?;
    }
}

/// The heading that `text` starts with, and what follows its `=`.
fn leading_heading(text: &str) -> Option<(LabelHeading, &str)> {
    let text = text.trim_start();
    // Outside quotes a heading has no digits, since `{1st Bn = 24}` is a size.
    let ends_word = |c: char| c.is_ascii_digit() || "=,;{}\"".contains(c);
    let (heading, after) = text.split_at(quotation(text).or_else(|| text.find(ends_word))?);
    let after = after.trim_start().strip_prefix('=')?;
    Some((LabelHeading::new(&unquoted(heading))?, after))
}

/// A value outside quotes runs on to the next heading, so it may have commas.
fn leading_value(text: &str) -> Option<(String, &str)> {
    if let Some(length) = quotation(text) {
        return Some((unquoted(&text[..length]), &text[length..]));
    }
    let mut commas = text.match_indices([',', ';']).map(|(at, _)| at);
    let next = commas.find(|&at| leading_heading(&text[at + 1..]).is_some());
    let (value, after) = text.split_at(next.unwrap_or(text.len()));
    // With another `=` in it, it may hide a fact: `{Owner=Alan, class=veteran}`.
    (!value.contains(['{', '}', '='])).then(|| (value.to_owned(), after))
}
