//! From phrases to parts: each word and number gets its role in the line.

use super::Reader;
use super::numbers;
use super::numeral::{Numeral, REACH, Reading};
use super::part::{Part, Role};
use super::phrase::{Phrase, Sense};
use super::token::Mark;
use crate::base::diagnostic::Span;
use crate::catalogue::{Meaning, Term, Terms};
use crate::list::facts::{Lean, Piece, Puzzle, Value};

/// Whether `phrases` open with a number that is neither an ordinal nor a size.
fn is_plain_number(phrases: &[Phrase]) -> bool {
    let mut phrases = phrases.iter().filter(|phrase| !phrase.is(Mark::Hash));
    let Some(number) = phrases.next().filter(|first| first.is_number()) else {
        return false;
    };
    let says_more = |next: &Phrase| {
        next.has(Term::Figures) || next.has(Term::Ordinal) && number.span.touches(next.span)
    };
    !phrases.next().is_some_and(says_more)
}

impl Reader<'_> {
    /// The parts of a name or of a loose line.
    pub fn loose_parts(&self, span: Span) -> Vec<Part> {
        self.parts(&self.phrases(span), false)
    }

    /// The parts of a description.
    pub fn described_parts(&self, span: Span) -> Vec<Part> {
        self.parts(&self.phrases(span), true)
    }

    pub fn parts(&self, phrases: &[Phrase], is_described: bool) -> Vec<Part> {
        let mut parts: Vec<Part> = Vec::with_capacity(phrases.len());
        let mut at = 0;
        while let Some(phrase) = phrases.get(at) {
            let before = &parts[parts.len().saturating_sub(2 * REACH)..];
            let after = &phrases[at + 1..];
            let reading = match phrase.sense {
                Sense::Number(figure) => numbers::read(&Numeral {
                    value: figure.value,
                    figure,
                    span: phrase.span,
                    before,
                    after,
                    is_described,
                    text: self.text,
                }),
                Sense::Known(meaning) => self.word(meaning, phrase.span, before, after),
                Sense::Unknown => Reading::of(Role::Unknown),
                Sense::Surname => Reading::of(Role::Surname),
                Sense::Quoted => Reading::of(Role::Quoted),
                Sense::Mark(Mark::Numeric) => Reading::fact(Value::Puzzle(Puzzle::NotWhole)),
                Sense::Mark(mark) => Reading::of(Role::Mark(mark)),
            };
            let earlier = parts
                .drain(parts.len() - reading.before..)
                .map(|part| part.span);
            let later = after.iter().take(reading.after).map(|phrase| phrase.span);
            let span = earlier.chain(later).fold(phrase.span, Span::join);
            parts.push(Part {
                role: reading.role,
                span,
            });
            at += 1 + reading.after;
        }
        parts
    }

    fn word(&self, meaning: Meaning, span: Span, before: &[Part], after: &[Phrase]) -> Reading {
        let is_plural = meaning.has(Term::Plural);
        let has_calibre =
            meaning.has(Term::CalibreFollows) && after.first().is_some_and(Phrase::is_number);
        if let Some(gun) = meaning.gun {
            Reading::of(Role::Guns {
                piece: Piece::Row(gun),
                is_plural,
            })
        } else if meaning.has(Term::Howitzer) && !has_calibre {
            Reading::of(Role::Guns {
                piece: Piece::AnyHowitzer,
                is_plural,
            })
        } else if meaning.has(Term::Numeral) {
            self.roman_numeral(span, after)
        } else if meaning.has(Term::Class)
            && let Some(grade) = self.lettered_grade(before, after)
        {
            grade
        } else if meaning.has(Term::NumberSign) && is_plain_number(after) {
            // `No. 2` is a number, where `no redoubt` is a denial.
            let terms = meaning.terms.without(Terms::of(&[Term::Denial]));
            Reading::of(Role::Word(Meaning { terms, ..meaning }))
        } else {
            Reading::of(Role::Word(meaning))
        }
    }

    /// `II/61e` is one battalion, and `I-III` and `I/II` are several.
    fn roman_numeral(&self, span: Span, after: &[Phrase]) -> Reading {
        let rest = &self.text[span.end..];
        if after.first().is_some_and(|next| next.has(Term::Numeral)) && !rest.starts_with(' ') {
            Reading::fact(Value::Each)
        } else if rest.trim_start_matches(['.', ' ']).starts_with('/') {
            Reading::fact(Value::BattalionNumber)
        } else {
            Reading::of(Role::Ordinal)
        }
    }

    /// `D class`, `grade B`.
    fn lettered_grade(&self, before: &[Part], after: &[Phrase]) -> Option<Reading> {
        let lean = |span: Span| match span.text(self.text) {
            "A" | "a" | "B" | "b" => Some(Lean::Better),
            "C" | "c" => Some(Lean::Middling),
            "D" | "d" | "E" | "e" | "F" | "f" => Some(Lean::Worse),
            _ => None,
        };
        let vague = |lean| Reading::fact(Value::VagueGrade(lean));
        let leading = before.last().and_then(|letter| lean(letter.span));
        let trailing = after.first().and_then(|letter| lean(letter.span));
        leading
            .map(|lean| vague(lean).with_previous(1))
            .or(trailing.map(|lean| vague(lean).with_next(1)))
    }
}
