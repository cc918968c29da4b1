//! A line's tokens as words and numbers, each number with the word that says what it counts.

use std::ops::RangeInclusive;

use super::{Cell, Holds, Line};
use crate::base::diagnostic::Span;
use crate::catalogue::{Calibre, Meaning, Term, TermSet};
use crate::lexer::{Figure, Lexeme, Mark, Token, tokens};

const YEARS: RangeInclusive<u32> = 1789..=1816;
/// These say what a number counts only if they come straight after it.
const MEASURES: [Term; 12] = {
    use Term::*;
    [
        Figures,
        Models,
        Men,
        Points,
        Pickets,
        Adc,
        Bodyguard,
        Orders,
        StaffFigures,
        Bases,
        Measure,
        Millimetres,
    ]
};
/// These may come some words after it: `3 French line battalions`.
const UNITS: [Term; 9] = {
    use Term::*;
    [
        Squad, Battalion, Squadron, Battery, Regiment, Company, Troop, Gun, Unit,
    ]
};

#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub sort: Sort,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    Word(Meaning),
    Unknown,
    Quoted,
    /// A number that is part of a name: `45e`, `2/48th`, `No. 7`, `1809`.
    Ordinal,
    Number(u32, Counts),
    Calibre(Calibre),
    Mark(Mark),
    /// A character or a fraction that means nothing in a list.
    Stray,
}

/// What stands beside a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counts {
    Bare,
    /// `3 x`, `x3`.
    Times,
    /// `+2`, or the 4 of `36+4`.
    Plus,
    Minus,
    Of(Term),
}

impl Sort {
    pub fn meaning(self) -> Meaning {
        match self {
            Sort::Word(meaning) => meaning,
            _ => Meaning::default(),
        }
    }

    pub fn has(self, term: Term) -> bool {
        self.meaning().has(term)
    }

    pub fn meets(self, terms: TermSet) -> bool {
        self.meaning().terms.meets(terms)
    }

    pub fn is_amount(self) -> bool {
        matches!(self, Sort::Number(..) | Sort::Calibre(_))
    }

    /// "Skirmishers" is none, since `6 skirmishers` are six figures.
    fn unit_word(self) -> Option<Term> {
        let is_skirmisher = self.has(Term::Company) && self.has(Term::Light);
        let unit = UNITS.into_iter().find(|&unit| self.has(unit));
        unit.filter(|_| !is_skirmisher)
    }
}

impl Line<'_> {
    /// A name's cell ends with a colon, and any other with a comma.
    pub(super) fn items(self) -> Vec<Item> {
        let names = self.cells.iter().filter(|cell| cell.holds == Holds::Name);
        let others = self.cells.iter().filter(|cell| cell.holds != Holds::Name);
        let mut items = Vec::with_capacity(16);
        for cell in names.chain(others) {
            items.extend(self.of_cell(cell));
            let mark = match cell.holds {
                Holds::Name => Mark::Colon,
                _ => Mark::Comma,
            };
            items.push(Item {
                sort: Sort::Mark(mark),
                span: cell.span.after(),
            });
        }
        items.pop_if(|last| last.sort == Sort::Mark(Mark::Comma));
        items
    }

    fn of_cell(self, cell: &Cell) -> Vec<Item> {
        let mut items = match cell.holds {
            Holds::Tick(heading) => self.items_in(heading),
            _ => self.items_in(cell.span),
        };
        let as_class = || format!("{} class", cell.span.text(self.text));
        match (cell.holds, &mut items[..]) {
            (Holds::NumberOf(term), [only]) => {
                only.sort = match (term, only.sort) {
                    (Term::Pounder, Sort::Number(pounds, _)) => {
                        Sort::Calibre(Calibre::Pounds(pounds, None))
                    }
                    // Spreadsheets fill the cells that do not apply with zeros.
                    (_, Sort::Number(0, _)) => return Vec::new(),
                    (_, Sort::Number(number, _)) => Sort::Number(number, Counts::Of(term)),
                    (_, other) => other,
                };
            }
            (Holds::Grade, [only]) => {
                if let Some(class) = self.catalogue.vocabulary.meaning(&as_class()) {
                    only.sort = Sort::Word(class);
                }
            }
            _ => {}
        }
        items
    }

    pub(super) fn items_in(self, span: Span) -> Vec<Item> {
        let tokens = tokens(span, self.text);
        let mut items: Vec<Item> = Vec::with_capacity(tokens.len());
        let mut rest = &tokens[..];
        let mut end = span.start;
        while let Some(first) = rest.first() {
            let (sort, length) = self.first_item(rest, &mut items);
            let previous = items.last().map(|item| item.sort);
            let is_by_number = sort == Sort::Ordinal || previous == Some(Sort::Ordinal);
            items.extend(self.between(end, first.span.start, is_by_number));
            let span = first.span.join(rest[length - 1].span);
            items.push(Item { sort, span });
            end = span.end;
            rest = &rest[length..];
        }
        items.extend(self.between(end, span.end, false));
        with_counts(&items)
    }

    /// What the lexer passed over. `Jäger` garbled to `JÃ¤ger` has a stray `¤` there.
    fn between(self, start: usize, end: usize, is_by_number: bool) -> Option<Item> {
        let span = Span::from(start..end);
        let gap = span.text(self.text);
        let is_harmless =
            |c: char| c.is_whitespace() || ".'’-‐‑–".contains(c) || c == '/' && is_by_number;
        let sort = match gap {
            // A unit may go on in the next line, behind a bullet.
            _ if gap.contains('\n') => Sort::Mark(Mark::Comma),
            _ if gap.chars().all(is_harmless) => return None,
            _ => Sort::Stray,
        };
        Some(Item { sort, span })
    }

    /// What `tokens` begin with, and how many of them it takes.
    fn first_item(self, tokens: &[Token], before: &mut Vec<Item>) -> (Sort, usize) {
        let vocabulary = &self.catalogue.vocabulary;
        let is_in_phrase =
            |token: &&Token| !matches!(token.lexeme, Lexeme::Mark(_) | Lexeme::Quoted);
        let words = tokens.iter().take_while(is_in_phrase);
        let phrase = vocabulary.longest(words.map(|token| &*token.text));
        match (tokens[0].lexeme, phrase) {
            (Lexeme::Possessive, None | Some((1, _))) => (Sort::Unknown, tokens.len().min(2)),
            (_, Some((length, word))) if word.has(Term::Numeral) => (Sort::Ordinal, length),
            (_, Some((length, word))) => match word.number {
                Some(number) => (Sort::Number(number.into(), Counts::Bare), length),
                None => (Sort::Word(word), length),
            },
            (Lexeme::Number(figure), None) => self.number(figure, tokens, before),
            (Lexeme::Word, None) => {
                let compound = vocabulary.compound(&tokens[0].text);
                (compound.map_or(Sort::Unknown, Sort::Word), 1)
            }
            (Lexeme::Quoted, None) => (Sort::Quoted, 1),
            (Lexeme::Mark(mark), None) => (Sort::Mark(mark), 1),
        }
    }

    fn number(self, figure: Figure, tokens: &[Token], before: &mut Vec<Item>) -> (Sort, usize) {
        let next = tokens.get(1);
        let word = next.and_then(|next| self.catalogue.vocabulary.meaning(&next.text));
        let word = word.unwrap_or_default();
        let touches = next.is_some_and(|next| tokens[0].span.touches(next.span));
        let has_inch_mark = next.is_some_and(|next| next.lexeme == Lexeme::Mark(Mark::Inch));
        if has_inch_mark || word.has(Term::Inch) && (touches || !word.has(Term::Filler)) {
            let whole = figure.value.saturating_mul(10);
            let tenths = whole.saturating_add(figure.tenths.unwrap_or(0));
            return (Sort::Calibre(Calibre::Inches(tenths)), 2);
        }
        if figure.tenths.is_some() {
            return (Sort::Stray, 1);
        }
        if word.has(Term::Pounder) {
            return (Sort::Calibre(Calibre::Pounds(figure.value, None)), 2);
        }
        if word.has(Term::Ordinal) && touches {
            return (Sort::Ordinal, 2);
        }
        let previous = before.last().map_or(Sort::Stray, |item| item.sort);
        let is_signed = previous == Sort::Mark(Mark::Hash) || previous.has(Term::NumberSign);
        // The `IR` of `IR 12` is infantry too, but `No.` must not be left as a denial.
        before.pop_if(|_| is_signed && !previous.has(Term::Infantry));
        let is_year = YEARS.contains(&figure.value) && !word.has(Term::Men);
        let is_name = figure.leads_slash || figure.follows_slash || figure.is_dotted;
        match is_signed || is_year || is_name {
            true => (Sort::Ordinal, 1),
            false => (Sort::Number(figure.value, Counts::Bare), 1),
        }
    }
}

/// Joins each number to its `x`, its sign or its measure.
fn with_counts(items: &[Item]) -> Vec<Item> {
    let mut joined: Vec<Item> = Vec::with_capacity(items.len());
    let mut rest = items;
    while let [first, after @ ..] = rest {
        rest = after;
        let Sort::Number(number, _) = first.sort else {
            joined.push(*first);
            continue;
        };
        let previous = joined.last().map_or(Sort::Stray, |item| item.sort);
        let next = after.first().map_or(Sort::Stray, |item| item.sort);
        let touches_sign = joined
            .last()
            .is_some_and(|sign| sign.span.touches(first.span));
        let counts = if let Some(measure) = MEASURES.into_iter().find(|&term| next.has(term)) {
            rest = &after[1..];
            // `3 battalions x 32 figures`.
            joined.pop_if(|last| last.sort == Sort::Mark(Mark::Times));
            Counts::Of(measure)
        } else if next == Sort::Mark(Mark::Times)
            && let Some(extra) = extra_ahead(&after[1..])
        {
            rest = &after[2..];
            Counts::Of(extra)
        } else if next == Sort::Mark(Mark::Times) {
            rest = &after[1..];
            unit_ahead(rest, true).map_or(Counts::Times, Counts::Of)
        } else if previous.has(Term::Statistic) {
            Counts::Of(Term::Statistic)
        } else if previous == Sort::Mark(Mark::Times) {
            joined.pop();
            Counts::Times
        } else if matches!(previous, Sort::Number(_, Counts::Times)) {
            Counts::Bare
        } else if let Some(unit) = unit_ahead(after, number == 1 || !joined.is_empty()) {
            Counts::Of(unit)
        } else if previous == Sort::Mark(Mark::Plus) && touches_sign {
            joined.pop();
            Counts::Plus
        } else if previous == Sort::Mark(Mark::Minus) {
            joined.pop();
            Counts::Minus
        } else {
            Counts::Bare
        };
        joined.push(Item {
            sort: Sort::Number(number, counts),
            span: first.span,
        });
    }
    joined
}

/// The unit word among the words that come next. Past a calibre, only a plural will do.
fn unit_ahead(after: &[Item], may_be_singular: bool) -> Option<Term> {
    let mut needs_plural = !may_be_singular;
    for item in after {
        if let Some(unit) = item.sort.unit_word() {
            return (!needs_plural || item.sort.has(Term::Plural)).then_some(unit);
        }
        match item.sort {
            Sort::Calibre(_) => needs_plural = true,
            Sort::Word(_) | Sort::Unknown | Sort::Ordinal => {}
            _ => break,
        }
    }
    None
}

/// What the number of `2 x ADC` or `12 x crew` counts.
fn extra_ahead(after_times: &[Item]) -> Option<Term> {
    use Term::{Adc, Bodyguard, Orders, Pickets, StaffFigures};
    let word = after_times.first()?.sort;
    let mut extras = [Adc, Bodyguard, Orders, Pickets, StaffFigures].into_iter();
    extras.find(|&extra| word.has(extra) && !word.has(Term::Title))
}
