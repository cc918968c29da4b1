//! What kind of line this is.

use super::Reader;
use super::entry::Sides;
use super::facts::Unknown;
use super::heading::not_bought;
use super::part::{Part, Role};
use super::phrase::Phrase;
use super::token::Mark;
use crate::catalogue::{Meaning, Term, Terms};
use crate::diagnostic::{Problems, Span};
use crate::list::draft::{Draft, Heading, Measure, Purchase};

pub enum Content {
    Heading(Box<Heading>),
    Entry(Vec<Purchase>),
    /// A commander with neither a rating nor a role.
    Note(String),
}

impl Content {
    pub fn into_purchases(self) -> Vec<Purchase> {
        if let Content::Entry(purchases) = self {
            purchases
        } else {
            Vec::new()
        }
    }
}

/// What the nesting pass needs to know of a line besides its content.
#[derive(Clone, Copy, Default)]
pub struct Traits {
    /// It has a word that marks it as troops or a general.
    pub buys: bool,
    /// It has a size, count, grade, rating or role, so it is no title.
    pub is_specific: bool,
    pub has_ordinal: bool,
    /// It is only "Infantry", "Cavalry" or "Artillery".
    pub is_arm: bool,
}

impl Traits {
    pub fn of<'p>(parts: impl Iterator<Item = &'p Part> + Clone) -> Traits {
        let any = |is: &dyn Fn(&Part) -> bool| parts.clone().any(is);
        let arms = Terms::of(&[Term::Infantry, Term::Cavalry, Term::Artillery]);
        let is_bare_arm = |word: &Meaning| {
            word.terms.meets(arms)
                && *word
                    == Meaning {
                        terms: word.terms,
                        ..Meaning::default()
                    }
                && !word
                    .terms
                    .without(arms)
                    .meets(Terms::TROOPS.union(Terms::UNITS))
        };
        let buys = any(&|part| {
            part.is_troop_word()
                || part.meets(Terms::UNITS)
                || part.is_guns()
                || part.is_role()
                || part.is_rating()
        });
        // The day in "Waterloo, 18 June 1815" is no size.
        let is_date = !buys && any(&|part| matches!(part.role, Role::Aside));
        Traits {
            buys,
            is_specific: any(&|part| {
                part.is_amount() && !is_date
                    || part.is_role()
                    || part.is_rating()
                    || part.word().is_some_and(|word| word.class.is_some())
            }),
            has_ordinal: any(&|part| matches!(part.role, Role::Ordinal)),
            is_arm: parts.clone().count() == 1 && any(&|part| part.word().is_some_and(is_bare_arm)),
        }
    }
}

/// The first colon outside brackets, or failing that the first spaced dash.
fn divider(phrases: &[Phrase]) -> Option<usize> {
    let outside = |mark: Mark| {
        let mut depth = 0_usize;
        phrases.iter().position(|phrase| {
            depth = (depth + usize::from(phrase.is(Mark::Open)))
                .saturating_sub(phrase.is(Mark::Close).into());
            depth == 0 && phrase.is(mark)
        })
    };
    let is_unclosed = || {
        phrases
            .iter()
            .filter(|phrase| phrase.is(Mark::Open))
            .count()
            > phrases
                .iter()
                .filter(|phrase| phrase.is(Mark::Close))
                .count()
    };
    let any_colon = || {
        phrases
            .iter()
            .position(|phrase| phrase.is(Mark::Colon))
            .filter(|_| is_unclosed())
    };
    outside(Mark::Colon)
        .or_else(any_colon)
        .or_else(|| outside(Mark::Dash).filter(|&at| at > 0 && at + 1 < phrases.len()))
}

fn is_heading(sides: &Sides) -> bool {
    let names_troops = sides.all().any(Part::is_troop_word);
    let is_unit = |part: &Part| match part.number() {
        Some(number) if number.measure == Measure::Men => names_troops,
        _ => {
            part.is_amount()
                || part.meets(Terms::UNITS)
                || part.has(Term::Special)
                || part
                    .word()
                    .and_then(|word| word.rank)
                    .is_some_and(|rank| rank.is_staff_post())
        }
    };
    // A bare number in a heading's name is its own: "2 Light Brigade: Ashby".
    let is_puzzle = |part: &Part| matches!(part.role, Role::Puzzle(_));
    let names_formation = sides.all().any(|part| part.meets(Terms::FORMATIONS))
        || sides.description.iter().any(|part| part.has(Term::Allied)) && !sides.name.is_empty();
    // "CinC: Bey, Army of Egypt" is a general first.
    let opens_with_role = sides
        .all()
        .find(|part| part.is_role() || part.meets(Terms::FORMATIONS))
        .is_some_and(Part::is_role);
    let is_quoted_name = matches!(
        sides.name[..],
        [Part {
            role: Role::Quoted,
            ..
        }]
    ) && sides.description.iter().any(Part::is_role);
    names_formation
        && !opens_with_role
        && !is_quoted_name
        && !sides
            .all()
            .any(|part| is_unit(part) || is_puzzle(part) && names_troops)
}

impl Reader<'_> {
    pub fn classify(&self, span: Span, problems: &Problems) -> (Content, Traits) {
        let phrases = self.phrases(span);
        if let [.., last] = &phrases[..]
            && last.is(Mark::Colon)
        {
            let traits = Traits::of(self.parts(&phrases[..phrases.len() - 1], false).iter());
            return (
                Content::Heading(Box::new(self.heading(
                    Span {
                        end: last.span.start,
                        ..span
                    },
                    problems,
                ))),
                traits,
            );
        }
        let divider = divider(&phrases);
        let sides = match divider {
            Some(at) => Sides {
                name: self.parts(&phrases[..at], false),
                description: self.parts(&phrases[at + 1..], true),
                by_dash: phrases[at].is(Mark::Dash),
            },
            None => Sides {
                name: Vec::new(),
                description: self.parts(&phrases, false),
                by_dash: false,
            },
        };
        let traits = Traits::of(sides.all());
        if is_heading(&sides) {
            return (
                Content::Heading(Box::new(self.heading(span, problems))),
                traits,
            );
        }
        if !traits.buys
            && sides.all().any(|part| part.has(Term::Title))
            && sides.all().all(|part| {
                !matches!(part.role, Role::Number(_) | Role::Puzzle(_))
                    && !part.has(Term::VagueGrade)
            })
        {
            self.misspelt_rating(&sides.description, problems);
            let name = if sides.name.iter().all(|part| part.has(Term::Title)) {
                self.label(&sides.description, |_| false)
            } else {
                None
            };
            return (
                Content::Note(not_bought(name.as_deref().unwrap_or(span.text(self.text)))),
                traits,
            );
        }
        let label = divider.map(|at| {
            Span::of(
                Span {
                    end: phrases[at].span.start,
                    ..span
                }
                .text(self.text)
                .trim_matches(|c: char| c.is_whitespace() || c == '*'),
                self.text,
            )
        });
        (
            Content::Entry(self.purchases(&sides, label, problems)),
            traits,
        )
    }

    /// The descriptions in a `Default:`.
    pub fn defaults(&self, span: Span, problems: &Problems) -> Vec<Draft> {
        let parts = self.parts(&self.phrases(span), true);
        let draft = |parts: &[Part]| Draft {
            span,
            ..self.draft(parts, Unknown::IsMistake, problems)
        };
        problems
            .keep(self.split(&parts))
            .unwrap_or_default()
            .into_iter()
            .map(draft)
            .collect()
    }
}
