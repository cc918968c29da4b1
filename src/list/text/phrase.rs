//! From tokens to the vocabulary's phrases. The longest wins, across brackets too.

use super::Reader;
use super::token::{Figure, Mark, Shape, Token};
use crate::catalogue::{Meaning, Term, Terms};
use crate::diagnostic::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sense {
    Known(Meaning),
    Unknown,
    /// Part of somebody's name, whatever else it might mean.
    Surname,
    Number(Figure),
    Quoted,
    Mark(Mark),
}

#[derive(Clone, Copy, Debug)]
pub struct Phrase {
    pub sense: Sense,
    pub span: Span,
}

impl Phrase {
    pub fn meaning(&self) -> Option<&Meaning> {
        if let Sense::Known(meaning) = &self.sense {
            Some(meaning)
        } else {
            None
        }
    }

    pub fn has(&self, term: Term) -> bool {
        self.meaning().is_some_and(|meaning| meaning.has(term))
    }

    pub fn is(&self, mark: Mark) -> bool {
        self.sense == Sense::Mark(mark)
    }

    pub fn figure(&self) -> Option<Figure> {
        if let Sense::Number(figure) = self.sense {
            Some(figure)
        } else {
            None
        }
    }
}

fn is_wordlike(token: &Token) -> bool {
    matches!(
        token.shape,
        Shape::Word | Shape::Possessive | Shape::Number(_)
    )
}

fn is_bracket(token: &Token) -> bool {
    matches!(token.shape, Shape::Mark(Mark::Open | Mark::Close))
}

impl Reader<'_> {
    pub fn phrases(&self, span: Span) -> Vec<Phrase> {
        let mut tokens = self.tokens(span);
        let (mut phrases, mut at) = (Vec::with_capacity(tokens.len()), 0);
        while at < tokens.len() {
            self.close_gap(&mut tokens[at..]);
            let token = &tokens[at];
            let (sense, taken) = match (self.longest(&tokens[at..]), token.shape) {
                (Some((taken, _)), _) if tokens[at + taken - 1].shape == Shape::Possessive => {
                    (Sense::Surname, taken)
                }
                (Some((taken, meaning)), _) => (
                    as_number(meaning).map_or(Sense::Known(meaning), Sense::Number),
                    taken,
                ),
                (None, Shape::Word) => (Sense::Unknown, 1),
                (None, Shape::Possessive) => (Sense::Surname, 1),
                (None, Shape::Number(figure)) => (Sense::Number(figure), 1),
                (None, Shape::Quoted) => (Sense::Quoted, 1),
                (None, Shape::Mark(mark)) => (Sense::Mark(mark), 1),
            };
            let spans = tokens[at..at + taken].iter().map(|token| token.span);
            phrases.push(Phrase {
                sense,
                span: spans.fold(token.span, Span::join),
            });
            // Brackets inside a phrase still have to pair up with those outside it.
            let brackets =
                tokens[at + 1..at + taken]
                    .iter()
                    .filter_map(|token| match token.shape {
                        Shape::Mark(mark) => Some(Phrase {
                            sense: Sense::Mark(mark),
                            span: token.span,
                        }),
                        _ => None,
                    });
            phrases.extend(brackets);
            at += taken;
        }
        mark_surnames(&mut phrases);
        mark_zeros(&mut phrases);
        phrases
    }

    /// The longest phrase at the start of `tokens`, and how many of them it takes.
    fn longest(&self, tokens: &[Token]) -> Option<(usize, Meaning)> {
        let words = || {
            (1..)
                .zip(tokens)
                .filter(|(_, token)| !is_bracket(token))
                .take_while(|(_, token)| is_wordlike(token))
        };
        tokens.first().filter(|token| is_wordlike(token))?;
        let (length, meaning) = self
            .catalogue
            .vocabulary
            .longest(words().map(|(_, token)| &*token.text))?;
        words().nth(length - 1).map(|(taken, _)| (taken, meaning))
    }

    /// Brings "Dragoon (King's) Guards" together, by moving the brackets behind the phrase.
    fn close_gap(&self, tokens: &mut [Token]) {
        let [first, open, rest @ ..] = &*tokens else {
            return;
        };
        if first.shape != Shape::Word || open.shape != Shape::Mark(Mark::Open) {
            return;
        }
        let inside = rest
            .iter()
            .take_while(|token| matches!(token.shape, Shape::Word | Shape::Possessive))
            .count();
        if let [close, next, ..] = &rest[inside..]
            && close.shape == Shape::Mark(Mark::Close)
            && next.shape == Shape::Word
            && matches!(
                self.catalogue
                    .vocabulary
                    .longest([&*first.text, &*next.text].into_iter()),
                Some((2, _))
            )
        {
            tokens[1..inside + 4].rotate_right(1);
        }
    }
}

fn as_number(meaning: Meaning) -> Option<Figure> {
    meaning.number.map(|value| Figure {
        value: value.into(),
        tenths: None,
        slashed: false,
        dotted: false,
    })
}

/// The word after a military rank is a surname: General French commands no Frenchmen.
fn mark_surnames(phrases: &mut [Phrase]) {
    use Term::*;
    const NEVER_SURNAMES: Terms = Terms::of(&[
        Title,
        Adc,
        Bodyguard,
        SecondInCommand,
        Keep,
        And,
        With,
        Of,
        Filler,
        Allied,
    ])
    .union(Terms::UNITS)
    .union(Terms::FORMATIONS);
    for at in 1..phrases.len() {
        let Some(&title) = phrases[at - 1]
            .meaning()
            .filter(|meaning| meaning.has(Title))
        else {
            continue;
        };
        // "Lt" is a lieutenant before a name, and otherwise light.
        let is_only_title = !title.is_troop_word();
        let is_surname = match phrases[at].sense {
            Sense::Unknown | Sense::Surname => true,
            Sense::Known(next) => {
                is_only_title
                    && !next.terms.meets(NEVER_SURNAMES)
                    && !next.is_role()
                    && next.rating.is_none()
            }
            _ => false,
        };
        if is_surname {
            phrases[at - 1].sense = Sense::Known(Meaning::of(Title));
            phrases[at].sense = Sense::Surname;
        }
    }
    for phrase in phrases {
        if let Sense::Known(meaning) = &mut phrase.sense
            && meaning.is_troop_word()
        {
            meaning.terms = meaning.terms.without(Terms::of(&[Title]));
        }
    }
}

/// "No pickets" is 0 pickets.
fn mark_zeros(phrases: &mut [Phrase]) {
    for at in 1..phrases.len() {
        let is_no = phrases[at - 1].has(Term::NumberSign) && phrases[at - 1].has(Term::Unclear);
        if is_no
            && [Term::Pickets, Term::Adc, Term::Bodyguard]
                .into_iter()
                .any(|term| phrases[at].has(term))
        {
            phrases[at - 1].sense = Sense::Number(Figure {
                value: 0,
                tenths: None,
                slashed: false,
                dotted: false,
            });
        }
    }
}
