//! Lines that buy no troops: a list's title, and its headings.

use super::items::{Counts, Item, Sort};
use super::name::{first_run, is_punctuation};
use super::words::{HARMLESS, Truths};
use super::{Line, Why, allow_only, check};
use crate::catalogue::{Meaning, Term, TermSet};
use crate::lexer::Mark;
use crate::roster::Entry;

/// It ends the heading of a formation that is meant to have nothing in it yet.
pub const EMPTY: &str = ": (empty)";

/// Where a line stands on the page.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub indent: usize,
    pub is_bulleted: bool,
    /// It goes up at every heading, and after every gap among entries.
    pub paragraph: usize,
}

impl Place {
    /// Whether a heading here is clearly over a line there.
    pub fn is_over(self, line: Place) -> bool {
        let is_item = line.is_bulleted && !self.is_bulleted && line.indent >= self.indent;
        line.indent > self.indent || is_item || line.paragraph == self.paragraph
    }
}

/// A first line that was taken for the army's name must not look like a unit or a general.
pub fn title(line: Line) -> Result<(), Why> {
    let could_be_bought = |sort: Sort| {
        let word = sort.meaning();
        word.is_troop_word() || word.is_role() || sort.meets(TermSet::UNITS)
    };
    allow_only(&line.items(), |sort| !could_be_bought(sort))
}

/// `commander` is what the heading itself bought, and `contents` is all that it holds, if that is known.
pub fn heading(line: Line, commander: &[Entry], contents: Option<&[Entry]>) -> Result<(), Why> {
    if contents.is_some_and(<[Entry]>::is_empty) {
        let is_meant = matches!(line.cells, [only] if only.span.text(line.text).ends_with(EMPTY));
        return is_meant.then_some(()).ok_or(Why::NothingUnderIt);
    }
    let mut items = line.items();
    items.retain(|item| !is_strength(item.sort));
    let names_formation = |sort: Sort| sort.meets(TermSet::FORMATIONS);
    let mut name = first_run(&items, names_formation, ends_name);
    if name.is_empty() {
        name = first_run(&items, |_| true, ends_name);
    }
    for item in items.drain(name) {
        check_name(line, item, contents)?;
    }
    match commander {
        [] => allow_only(&items, |sort| is_of_formation(sort) || sort == Sort::Quoted),
        [commander] => {
            items.retain(|item| !item.sort.has(Term::Allied));
            check(line, &items, commander)
        }
        _ => Err(Why::SeveralEntries),
    }
}

fn is_strength(sort: Sort) -> bool {
    matches!(sort, Sort::Number(_, Counts::Of(Term::Men | Term::Points)))
}

/// Brackets are part of `3rd (Light) Division`. A title or a rating is the commander's.
fn ends_name(items: &[Item], at: usize) -> bool {
    let sort = items[at].sort;
    let is_before_formation = items[at..]
        .iter()
        .any(|own| own.sort.meets(TermSet::FORMATIONS));
    match sort {
        Sort::Mark(Mark::Open | Mark::Close) => !is_before_formation,
        _ => {
            let is_personal = sort.has(Term::Title) || sort.meaning().rating.is_some();
            is_punctuation(items, at) || is_personal && !is_before_formation
        }
    }
}

/// A word for troops must be true of some that stand under the heading.
fn check_name(line: Line, item: Item, contents: Option<&[Entry]>) -> Result<(), Why> {
    let is_allowed = match item.sort {
        Sort::Word(word) => {
            let word = Meaning {
                terms: word.terms.without(TermSet::of(&[Term::Plural])),
                nation: None,
                ..word
            };
            let is_true_of = |entry: &Entry| {
                let truths = Truths::of(entry, &[], line.catalogue);
                truths.check(word, item.span).is_ok()
            };
            if word.is_troop_word() && contents.is_some_and(|all| !all.iter().any(is_true_of)) {
                return Err(Why::NotUnderIt(item.span));
            }
            let of_troops = TermSet::TROOPS
                .union(TermSet::UNITS)
                .union(TermSet::of(&[Term::HeavyIfMounted]));
            word.draft.is_none() && word.terms.without(of_troops).without(HARMLESS).is_empty()
        }
        Sort::Unknown | Sort::Quoted | Sort::Ordinal | Sort::Mark(Mark::Open | Mark::Close) => true,
        // `Brigade 2`.
        Sort::Number(number, counts) => counts == Counts::Bare && number < 12,
        _ => false,
    };
    allow_only(&[item], |_| is_allowed)
}

/// What may follow the name of a formation that has no commander.
fn is_of_formation(sort: Sort) -> bool {
    use Mark::{Close, Colon, Comma, Dash, Open};
    let terms = TermSet::of(&[Term::Allied, Term::Nation]).union(TermSet::FORMATIONS);
    matches!(
        sort,
        Sort::Ordinal | Sort::Mark(Comma | Colon | Dash | Open | Close)
    ) || sort.meets(terms)
        || sort.meaning().nation.is_some()
}
