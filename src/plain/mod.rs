//! Whether what was bought is a plain reading of its line. Whatever is not plain is a guess.
//!
//! The reader is large, and can be wrong. This check is small, shares only the lexer and the
//! vocabulary with it, and lists what is allowed. A line is plain only if:
//!
//! 1. it buys one entry, or is a title or a [`heading`] that only names things;
//! 2. it has one [`name`];
//! 3. its [`words`] are all true of the entry or part of the name, and one gives the arm;
//! 4. its [`numbers`] are all the entry's;
//! 5. it took nothing from a heading that is not clearly over it;
//! 6. it is not the [`sum`] of the lines beside it.
//!
//! When a line is misread in silence, first ask why it got past these.

mod heading;
mod items;
mod name;
mod numbers;
mod sum;
#[cfg(test)]
mod tests;
mod words;

pub use heading::{EMPTY, Place, heading, title};
pub use sum::sum;

use self::items::{Item, Sort};
use crate::base::diagnostic::Span;
use crate::base::english::cite;
use crate::catalogue::{Catalogue, Term};
use crate::roster::{Entry, Origin};

/// A line of text, or a row of a sheet.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    /// A line of text is one cell of words.
    pub cells: &'a [Cell],
    pub catalogue: &'a Catalogue,
}

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub span: Span,
    pub holds: Holds,
}

impl Cell {
    pub fn of_words(span: Span) -> Cell {
        let holds = Holds::Words;
        Cell { span, holds }
    }
}

/// What a cell's column says that it holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holds {
    Name,
    Words,
    /// A class or a rating, where `2` is short for `2nd class` or `+2`.
    Grade,
    /// A bare number here counts these.
    NumberOf(Term),
    /// A tick, which stands for the words of this heading.
    Tick(Span),
}

/// Why a reading is not plain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    SeveralEntries,
    NothingBought,
    NothingUnderIt,
    SeveralNames(Span),
    NotUnderstood(Span),
    Disagrees(Span),
    NotUnderIt(Span),
    Plural(Span),
    Number(Span),
    EachOrAll,
    Label,
    NoArm,
    FarHeading,
    /// It `is_repeated` if the lines that add up to it have its name in theirs.
    Sum {
        is_repeated: bool,
    },
}

/// A line that buys something. It `is_under_headings` if each that gave it a fact is clearly over it.
pub fn entry(line: Line, bought: &[Entry], is_under_headings: bool) -> Result<(), Why> {
    let entry = match bought {
        [] => return Err(Why::NothingBought),
        [entry] => entry,
        _ => return Err(Why::SeveralEntries),
    };
    let items = line.items();
    check(line, &items, entry)?;
    let mut assumptions = entry.assumptions.iter();
    if !is_under_headings && assumptions.any(|assumed| assumed.origin == Origin::Heading) {
        return Err(Why::FarHeading);
    }
    Ok(())
}

/// What an entry's own line and a commander's part of a heading must both pass.
fn check(line: Line, items: &[Item], entry: &Entry) -> Result<(), Why> {
    let name = name::find(line, items, entry)?;
    words::check(line, items, name, entry)?;
    numbers::check(line, items, entry)
}

/// The first item that is not `allowed` is not understood.
fn allow_only(items: &[Item], allowed: impl Fn(Sort) -> bool) -> Result<(), Why> {
    match items.iter().find(|item| !allowed(item.sort)) {
        Some(item) => Err(Why::NotUnderstood(item.span)),
        None => Ok(()),
    }
}

impl Why {
    /// The words at fault, unless it is the line as a whole.
    pub fn span(self) -> Option<Span> {
        match self {
            Why::SeveralNames(span)
            | Why::NotUnderstood(span)
            | Why::Disagrees(span)
            | Why::NotUnderIt(span)
            | Why::Plural(span)
            | Why::Number(span) => Some(span),
            _ => None,
        }
    }

    pub fn message(self, text: &str) -> String {
        let words = cite(self.span().unwrap_or_default().text(text).trim());
        match self {
            Why::SeveralEntries => "it has more than one purchase".to_owned(),
            Why::NothingBought => "it may have been meant to buy something".to_owned(),
            Why::NothingUnderIt => "it is read as a heading, but has nothing under it".to_owned(),
            Why::SeveralNames(_) => "it may name more than one unit".to_owned(),
            Why::NotUnderstood(_) => format!("{words} may mean more than was read"),
            Why::Disagrees(_) => format!("{words} is not true of what was bought"),
            Why::NotUnderIt(_) => format!("{words} is true of nothing under it"),
            Why::Plural(_) => format!("{words} may mean more than one"),
            Why::Number(_) => format!("{words} may count something else"),
            Why::EachOrAll => "the size may be for each, or for them all".to_owned(),
            Why::Label => "a label speaks of other troops, and is not priced".to_owned(),
            Why::NoArm => "no word says whether it is foot or horse".to_owned(),
            Why::FarHeading => "it takes after a heading that may not be over it".to_owned(),
            Why::Sum { .. } => "its figures are the sum of those beside it".to_owned(),
        }
    }
}
