//! Gives each number its role in the line, and joins it to the words that go with it.

use super::describe::Zone;
use super::numeral::{Claim, Numeral, REACH};
use super::part::{Part, Role};
use super::{Reader, numbers};
use crate::base::diagnostic::Span;
use crate::catalogue::{Meaning, Term, TermSet};
use crate::lexer::Mark;
use crate::notation::facts::{Lean, Value};
use crate::notation::senses;

/// Whether `phrases` open with a number that is neither an ordinal nor a size.
fn is_plain_number(phrases: &[Part]) -> bool {
    let mut phrases = phrases.iter().filter(|phrase| !phrase.is(Mark::Hash));
    let Some(number) = phrases.next().filter(|first| first.is_number()) else {
        return false;
    };
    let Some(next) = phrases.next() else {
        return true;
    };
    let is_ordinal = next.has(Term::Ordinal) && number.span.touches(next.span);
    !is_ordinal && !next.has(Term::Figures)
}

impl Reader<'_> {
    /// The parts of a name or of a loose line.
    pub fn loose_parts(&self, span: Span) -> Vec<Part> {
        self.parts(&self.phrases(span), Zone::Loose)
    }

    /// The parts of a description.
    pub fn described_parts(&self, span: Span) -> Vec<Part> {
        self.parts(&self.phrases(span), Zone::Description)
    }

    pub(super) fn parts(&self, phrases: &[Part], zone: Zone) -> Vec<Part> {
        let mut parts: Vec<Part> = Vec::with_capacity(phrases.len());
        let mut at = 0;
        while let Some(phrase) = phrases.get(at) {
            let before = &parts[parts.len().saturating_sub(2 * REACH)..];
            let after = &phrases[at + 1..];
            let claim = match phrase.role {
                Role::Number(figure) => numbers::read(&Numeral {
                    value: figure.value,
                    figure,
                    span: phrase.span,
                    before,
                    after,
                    is_described: zone == Zone::Description,
                    text: self.text,
                }),
                Role::Word(meaning) => self.word(meaning, phrase.span, before, after),
                Role::Mark(Mark::Numeric) => Claim::not_whole(),
                role => Claim::of(role),
            };
            let earlier = parts
                .drain(parts.len() - claim.before..)
                .map(|part| part.span);
            let later = after.iter().take(claim.after).map(|phrase| phrase.span);
            let span = earlier.chain(later).fold(phrase.span, Span::join);
            parts.push(Part {
                role: claim.role,
                span,
            });
            at += 1 + claim.after;
        }
        parts
    }

    fn word(&self, meaning: Meaning, span: Span, before: &[Part], after: &[Part]) -> Claim {
        let is_plural = meaning.has(Term::Plural);
        let has_calibre =
            meaning.has(Term::CalibreFollows) && after.first().is_some_and(Part::is_number);
        if let Some(piece) = senses::piece(&meaning).filter(|_| !has_calibre) {
            Claim::of(Role::Guns { piece, is_plural })
        } else if meaning.has(Term::Numeral) {
            self.roman_numeral(span, after)
        } else if meaning.has(Term::Class)
            && let Some(grade) = self.lettered_grade(before, after)
        {
            grade
        } else if meaning.has(Term::NumberSign) && is_plain_number(after) {
            // `No. 2` is a number, where `no redoubt` is a denial.
            let terms = meaning.terms.without(TermSet::of(&[Term::Denial]));
            Claim::of(Role::Word(Meaning { terms, ..meaning }))
        } else {
            Claim::of(Role::Word(meaning))
        }
    }

    /// `II/61e` is one battalion. `I-III` and `I/II` are several, which `Value::Each` stands for.
    fn roman_numeral(&self, span: Span, after: &[Part]) -> Claim {
        let rest = &self.text[span.end..];
        if after.first().is_some_and(|next| next.has(Term::Numeral)) && !rest.starts_with(' ') {
            Claim::fact(Value::Each)
        } else if rest.trim_start_matches(['.', ' ']).starts_with('/') {
            Claim::fact(Value::BattalionNumber)
        } else {
            Claim::of(Role::Ordinal)
        }
    }

    /// `D class`, `grade B`.
    fn lettered_grade(&self, before: &[Part], after: &[Part]) -> Option<Claim> {
        let lean_of = |letter: Span| lean_of_letter(letter.text(self.text));
        if let Some(lean) = before.last().and_then(|letter| lean_of(letter.span)) {
            return Some(Claim::fact(Value::VagueGrade(lean)).with_previous(1));
        }
        let lean = lean_of(after.first()?.span)?;
        Some(Claim::fact(Value::VagueGrade(lean)).with_next(1))
    }
}

fn lean_of_letter(letter: &str) -> Option<Lean> {
    match letter {
        "A" | "a" | "B" | "b" => Some(Lean::Better),
        "C" | "c" => Some(Lean::Middling),
        "D" | "d" | "E" | "e" | "F" | "f" => Some(Lean::Worse),
        _ => None,
    }
}
