//! A line's parts, with its name told from its description.

use super::Reader;
use super::clause::clauses;
use super::numbers::is_label;
use super::part::{Part, Parts, Role};
use super::phrase::{Phrase, Sense};
use super::token::Mark;
use crate::base::diagnostic::Span;
use crate::catalogue::Term;
use crate::list::facts::Value;
use crate::list::habit::MOST_UNITS;

#[derive(Clone)]
pub struct Wording {
    /// The whole of it, without a closing colon.
    pub span: Span,
    pub parts: Vec<Part>,
    /// The index of the colon or dash between the name and the description.
    pub divider: Option<usize>,
    pub ends_with_colon: bool,
    /// It reads as a sentence.
    pub is_prose: bool,
}

impl Wording {
    /// A row of a spreadsheet: the parts of its name, and those of its other cells.
    pub fn of_cells(mut name: Vec<Part>, description: Vec<Part>) -> Wording {
        let divider = (!name.is_empty() && !description.is_empty()).then_some(name.len());
        if divider.is_some() {
            name.push(Part {
                role: Role::Mark(Mark::Colon),
                span: name.span().after(),
            });
        }
        name.extend(description);
        Wording {
            span: name.span(),
            parts: name,
            divider,
            ends_with_colon: false,
            is_prose: false,
        }
    }

    pub fn name(&self) -> &[Part] {
        &self.parts[..self.divider.unwrap_or(0)]
    }

    pub fn description(&self) -> &[Part] {
        &self.parts[self.divider.map_or(0, |divider| divider + 1)..]
    }

    pub fn has_colon(&self) -> bool {
        self.divider
            .is_some_and(|divider| self.parts[divider].is(Mark::Colon))
    }

    pub fn any(&self, is: impl Fn(&Part) -> bool) -> bool {
        self.parts.any(is)
    }

    /// Adds the line below, which gives the rest of this unit.
    pub fn continue_with(&mut self, below: Wording) {
        self.parts.push(Part {
            role: Role::Mark(Mark::Comma),
            span: self.span.after(),
        });
        // The label of `Quality: veteran` has done its work.
        self.parts.extend(below.description());
        self.span = self.span.join(below.span);
    }
}

impl Reader<'_> {
    pub fn wording(&self, line: Span) -> Wording {
        let mut phrases = self.phrases(line);
        let colon = phrases.pop_if(|last| last.is(Mark::Colon));
        let span = colon.map_or(line, |colon| Span {
            end: colon.span.start,
            ..line
        });
        let (parts, divider) = match colon_at(&phrases).or_else(|| dash_at(&phrases)) {
            Some(at) => self.divided(&phrases, at, colon.is_some()),
            None => (self.parts(&phrases, false), None),
        };
        let mut wording = Wording {
            span,
            parts,
            divider,
            ends_with_colon: colon.is_some(),
            is_prose: false,
        };
        self.set_prose_aside(&mut wording);
        wording
    }

    /// A colon is meant. A dash is often only punctuation, and divides only a known description.
    fn divided(
        &self,
        phrases: &[Phrase],
        at: usize,
        is_heading: bool,
    ) -> (Vec<Part>, Option<usize>) {
        let mut parts = self.parts(&phrases[..at], false);
        let description = self.parts(&phrases[at + 1..], !is_heading);
        if is_whole_unit(&parts) && matches!(description[..], [number] if number.is_bare()) {
            return (self.parts(phrases, false), None);
        }
        if phrases[at].is(Mark::Dash) {
            let is_foreign = |part: &Part| {
                part.is_name() && !part.is_quoted()
                    || part.has(Term::SpecialRule)
                    || part.value() == Some(Value::Harmless)
            };
            let is_only_a_number = matches!(description[..], [number] if number.is_bare() || matches!(number.value(), Some(Value::Points { .. })));
            let is_sized = description.any(Part::may_be_size)
                && !description.any(|part| part.has(Term::Pickets));
            let is_name_sized = parts.any(|part| part.is_bare() && part.is_amount()) && !is_sized;
            if description.any(is_foreign) || is_only_a_number || is_name_sized {
                return (self.parts(phrases, false), None);
            }
        }
        let divider = parts.len();
        let Sense::Mark(mark) = phrases[at].sense else {
            return (self.parts(phrases, false), None);
        };
        parts.push(Part {
            role: Role::Mark(mark),
            span: phrases[at].span,
        });
        parts.extend(description);
        (parts, Some(divider))
    }
}

/// `Hussars (24)` and `36 line, casualties` have their size, so a number after them is not it.
fn is_whole_unit(name: &[Part]) -> bool {
    let is_size = |part: &Part| {
        part.value()
            .and_then(Value::possible_figures)
            .is_some_and(|figures| figures > MOST_UNITS)
    };
    name.any(is_size) && name.any(Part::is_troop_word) && clauses(name).len() > 1
}

/// The indices of this mark outside brackets.
fn unbracketed(phrases: &[Phrase], mark: Mark) -> impl Iterator<Item = usize> {
    let mut depth = 0_usize;
    (0..phrases.len()).filter(move |&at| {
        depth += usize::from(phrases[at].is(Mark::Open));
        depth = depth.saturating_sub(phrases[at].is(Mark::Close).into());
        depth == 0 && phrases[at].is(mark)
    })
}

/// The first colon, but not the one in `Figures: 24` or `morale: 4`.
fn colon_at(phrases: &[Phrase]) -> Option<usize> {
    let labels_number = |at: usize| {
        let follows_label = at > 0
            && is_label(phrases[at - 1].meaning())
            && !(at > 1 && phrases[at - 2].is_number() && !phrases[at - 1].has(Term::Statistic));
        let is_before_number = phrases.get(at + 1).is_some_and(Phrase::is_number);
        let is_alone = !phrases.get(at + 2).is_some_and(|next| {
            next.is_word() && !next.has(Term::Statistic) || next.is(Mark::Times)
        });
        let is_named = at > 1 && phrases[at - 2].is_word() && !phrases[at - 1].has(Term::Statistic);
        follows_label && is_before_number && is_alone && !is_named
    };
    let count = |mark| phrases.iter().filter(|phrase| phrase.is(mark)).count();
    let outside = unbracketed(phrases, Mark::Colon).find(|&at| !labels_number(at));
    let is_unclosed = || count(Mark::Open) > count(Mark::Close);
    outside.or_else(|| {
        phrases
            .iter()
            .position(|phrase| phrase.is(Mark::Colon))
            .filter(|_| is_unclosed())
    })
}

fn dash_at(phrases: &[Phrase]) -> Option<usize> {
    unbracketed(phrases, Mark::Dash)
        .next()
        .filter(|&at| at > 0 && at + 1 < phrases.len())
}
