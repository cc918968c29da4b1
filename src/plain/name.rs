//! Where a line's name is, and whether it is one name.

use std::ops::Range;

use super::items::{Item, Sort};
use super::{Line, Why};
use crate::catalogue::{Term, TermSet};
use crate::lexer::Mark;
use crate::roster::{Entry, Unit};

/// A word in small letters is part of a name only if it is as short as `von` or `de`.
const LONGEST_SMALL_WORD: usize = 3;

/// The items of the name: all before a colon, or else the first run of words that names anything.
pub fn find(line: Line, items: &[Item], entry: &Entry) -> Result<Range<usize>, Why> {
    let colon = items
        .iter()
        .position(|item| item.sort == Sort::Mark(Mark::Colon));
    let name = match (&entry.unit, colon) {
        (Unit::General(_), _) => first_run(items, is_only_a_name, is_punctuation),
        (_, Some(colon)) => 0..colon,
        (_, None) => first_run(items, names_troops, ends_name_of_troops),
    };
    let is_before_colon = colon.is_some_and(|colon| name.end <= colon);
    let own = &items[name.clone()];
    if let Some(joiner) = (0..own.len()).find(|&at| joins_names(own, at)) {
        return Err(Why::SeveralNames(own[joiner].span));
    }
    // The last word of `6 infantry markers` is no name, though nothing is sure in `kiev grenadiers`.
    let has_capitals = own.iter().any(|item| !is_small(line, item));
    let is_ordinary_word = |item: &&Item| {
        let is_long = item.span.text(line.text).chars().count() > LONGEST_SMALL_WORD;
        item.sort == Sort::Unknown && is_long && is_small(line, item)
    };
    let last = own.last().into_iter();
    let suspect = match has_capitals {
        true => own.iter().find(is_ordinary_word),
        false => last.into_iter().find(is_ordinary_word),
    };
    match suspect.filter(|_| !is_before_colon) {
        Some(word) => Err(Why::NotUnderstood(word.span)),
        None => Ok(name),
    }
}

fn is_small(line: Line, item: &Item) -> bool {
    !item.span.text(line.text).starts_with(char::is_uppercase)
}

fn is_only_a_name(sort: Sort) -> bool {
    matches!(sort, Sort::Unknown | Sort::Quoted) || sort.has(Term::Name)
}

fn names_troops(sort: Sort) -> bool {
    is_only_a_name(sort)
        || sort == Sort::Ordinal
        || sort.meaning().is_troop_word()
        || sort.meets(TermSet::UNITS)
}

pub fn is_punctuation(items: &[Item], at: usize) -> bool {
    use Mark::{Close, Colon, Comma, Dash, Open, Semicolon};
    matches!(
        items[at].sort,
        Sort::Mark(Comma | Colon | Dash | Open | Close | Semicolon)
    )
}

/// Brackets are part of `43rd (Monmouthshire) Foot`, but not after a number.
fn ends_name_of_troops(items: &[Item], at: usize) -> bool {
    match items[at].sort {
        Sort::Mark(Mark::Open | Mark::Close) => items[..at].iter().any(|own| own.sort.is_amount()),
        Sort::Mark(Mark::Comma) => !follows_battalion(items, at),
        sort => sort.is_amount() || is_punctuation(items, at),
    }
}

/// The items around the first that `names` something, as far as one that `ends` a name.
pub fn first_run(
    items: &[Item],
    names: fn(Sort) -> bool,
    ends: fn(&[Item], usize) -> bool,
) -> Range<usize> {
    let Some(first) = items.iter().position(|item| names(item.sort)) else {
        return 0..0;
    };
    let start = (0..first).rfind(|&at| ends(items, at));
    let end = (first..items.len()).find(|&at| ends(items, at));
    start.map_or(0, |start| start + 1)..end.unwrap_or(items.len())
}

/// The comma of `2nd Battalion, 62nd Foot`.
fn follows_battalion(items: &[Item], at: usize) -> bool {
    matches!(&items[..at], [_, word] if word.sort.has(Term::Battalion))
}

fn joins_names(name: &[Item], at: usize) -> bool {
    let sort = name[at].sort;
    let is_number = |item: &&Item| item.sort == Sort::Ordinal;
    match sort {
        Sort::Mark(Mark::Comma) => !follows_battalion(name, at),
        Sort::Mark(Mark::Plus | Mark::Semicolon | Mark::Range) => true,
        // `2/48th` has two numbers, but `1/2/48th` is two battalions.
        Sort::Ordinal => name[..at].iter().filter(is_number).count() > 1,
        _ => sort.meets(TermSet::of(&[Term::And, Term::With])),
    }
}
