//! From phrases to parts: each word and number gets its role in the line.

use super::Reader;
use super::numbers::SHAPES;
use super::part::{Part, Role};
use super::phrase::{Phrase, Sense};
use super::place::{Place, is_open};
use super::token::Mark;
use crate::catalogue::{Meaning, Term, Terms};
use crate::list::draft::Piece;

impl Reader<'_> {
    pub fn parts(&self, phrases: &[Phrase], in_description: bool) -> Vec<Part> {
        let (mut parts, mut at) = (Vec::<Part>::with_capacity(phrases.len()), 0);
        while let Some(phrase) = phrases.get(at) {
            let (before, after, span) = (&phrases[..at], &phrases[at + 1..], phrase.span);
            let (role, taken) = match phrase.sense {
                Sense::Number(figure) => {
                    let catalogue = self.catalogue;
                    let place = Place {
                        value: figure.value,
                        figure,
                        span,
                        before,
                        after,
                        parts: &parts,
                        in_description,
                        catalogue,
                    };
                    SHAPES
                        .iter()
                        .find_map(|shape| shape(&place))
                        .unwrap_or_else(|| place.unclear())
                }
                Sense::Known(meaning)
                    if meaning.has(Term::Including) && includes(before, after) =>
                {
                    (
                        Role::Aside,
                        after
                            .iter()
                            .take_while(|phrase| {
                                !phrase.is(Mark::Close)
                                    && (is_open(before) || !phrase.is(Mark::Comma))
                            })
                            .count(),
                    )
                }
                Sense::Known(meaning) => (word(meaning, after), 0),
                Sense::Unknown => (Role::Unknown, 0),
                Sense::Surname => (Role::Surname, 0),
                Sense::Quoted => (Role::Quoted, 0),
                Sense::Mark(mark) => (Role::Mark(mark), 0),
            };
            let span = after[..taken]
                .iter()
                .fold(span, |span, phrase| span.join(phrase.span));
            // A sign belongs to its number, and no longer joins two purchases.
            let is_signed =
                phrase.figure().is_some() && matches!(role, Role::Word(_) | Role::StaffFigures);
            let sign =
                parts.pop_if(|last| is_signed && (last.is(Mark::Plus) || last.is(Mark::Minus)));
            parts.push(Part {
                role,
                span: sign.map_or(span, |sign| sign.span.join(span)),
            });
            at += 1 + taken;
        }
        parts
    }
}

/// Whether "including" opens an aside: any in brackets, and otherwise only one about staff figures.
fn includes(before: &[Phrase], after: &[Phrase]) -> bool {
    let mut clause = after
        .iter()
        .take_while(|phrase| !phrase.is(Mark::Comma) && !phrase.is(Mark::Close));
    is_open(before)
        || clause.all(|phrase| phrase.figure().is_some() || phrase.has(Term::StaffFigures))
}

fn word(meaning: Meaning, after: &[Phrase]) -> Role {
    let plural = meaning.has(Term::Plural);
    let calibre_follows = meaning.has(Term::CalibreFollows)
        && after.first().is_some_and(|next| next.figure().is_some());
    let before_number = after
        .iter()
        .find(|next| !next.is(Mark::Hash))
        .is_some_and(|next| next.figure().is_some());
    match meaning.gun {
        // "I-III" and "I/II" are several battalions.
        None if meaning.has(Term::Numeral)
            && after.first().is_some_and(|next| next.has(Term::Numeral)) =>
        {
            Role::Word(Meaning::of(Term::Unclear))
        }
        None if meaning.has(Term::Numeral) => Role::Ordinal,
        // "No. 2" is a number, where "no redoubt" is a denial.
        None if meaning.has(Term::NumberSign) && before_number => Role::Word(Meaning {
            terms: meaning.terms.without(Terms::of(&[Term::Unclear])),
            ..meaning
        }),
        Some(gun) => Role::Guns {
            piece: Piece::Row(gun),
            plural,
        },
        None if meaning.has(Term::Howitzer) && !calibre_follows => Role::Guns {
            piece: Piece::AnyHowitzer,
            plural,
        },
        None => Role::Word(meaning),
    }
}
