//! An entry's line: `Name: description`, or the two mixed together.

use super::Reader;
use super::facts::Unknown;
use super::part::{Part, Role, span_of};
use super::purchases::one_regiment;
use super::token::{Mark, unquoted};
use crate::catalogue::{Term, Terms};
use crate::diagnostic::{Code, Problems, Span};
use crate::list::draft::{Draft, Measure, Purchase};
use crate::roster::Kind;
use crate::words::cite;

/// A line's parts, on either side of its colon or dash.
pub struct Sides {
    pub name: Vec<Part>,
    pub description: Vec<Part>,
    /// A dash is often only punctuation; a colon is meant.
    pub by_dash: bool,
}

impl Sides {
    pub fn all(&self) -> impl Iterator<Item = &Part> + Clone {
        self.name.iter().chain(&self.description)
    }

    /// Whether the name holds what the description lacks, so that the two must be read as one.
    fn are_mixed(&self) -> bool {
        let first: Vec<&Part> = self
            .description
            .iter()
            .take_while(|part| !part.is_joiner())
            .collect();
        let describes_troops = first
            .iter()
            .any(|part| part.is_amount() || part.meets(Terms::UNITS) || part.has(Term::Special));
        let names_post = self.name.iter().any(Part::is_role)
            || self.name.iter().all(|part| part.has(Term::Title));
        let is_commander =
            names_post && !describes_troops && !first.iter().any(|part| part.is_role());
        // A bare number in a name is the regiment's. These shapes cannot be.
        let plainly = |at: usize| match self.name[at].number() {
            Some(number) if self.name[at].is_count() => {
                number.times
                    || self.name[at..]
                        .iter()
                        .take(6)
                        .any(|word| word.meets(Terms::UNITS) && word.has(Term::Plural))
            }
            Some(number) if self.name[at].is_size() => {
                let is_marked = number.models
                    || self.name[at].span != number_only(self.name[at].span, number.value)
                    || at > 0 && self.name[at - 1].is(Mark::Times);
                is_marked
                    && !self.description.iter().any(|part| {
                        part.is_guns()
                            || part
                                .number()
                                .is_some_and(|own| own.measure == Measure::Figures)
                    })
            }
            _ => {
                matches!(self.name[at].role, Role::Puzzle(_))
                    && at > 0
                    && self.name[at - 1].is(Mark::Times)
            }
        };
        let opens_with_name = self
            .description
            .first()
            .is_some_and(|part| part.is_name() && !matches!(part.role, Role::Quoted));
        is_commander || (0..self.name.len()).any(plainly) || self.by_dash && opens_with_name
    }
}

/// The span that `value` alone would have, starting where `span` does.
fn number_only(span: Span, value: u32) -> Span {
    Span {
        end: span.start + value.checked_ilog10().unwrap_or(0) as usize + 1,
        ..span
    }
}

impl Reader<'_> {
    /// The purchases on a line. `label` is the name as it was written, where there is one.
    pub fn purchases(
        &self,
        sides: &Sides,
        label: Option<Span>,
        problems: &Problems,
    ) -> Vec<Purchase> {
        if label.is_none()
            || sides.description.is_empty()
            || sides.are_mixed() && !sides.name.is_empty()
        {
            let joint = (!sides.name.is_empty()).then(|| Part {
                role: Role::Mark(Mark::Comma),
                span: span_of(&sides.name),
            });
            let parts: Vec<Part> = sides
                .name
                .iter()
                .cloned()
                .chain(joint)
                .chain(sides.description.iter().cloned())
                .collect();
            let is_general = parts
                .iter()
                .any(|part| part.is_role() || part.has(Term::Title));
            if !sides.by_dash && label.is_some() && !is_general {
                // A colon still promises that every word after it is known.
                self.draft(&sides.description, Unknown::IsMistake, problems);
            }
            return problems
                .keep(self.split(&parts))
                .unwrap_or_default()
                .into_iter()
                .map(|parts| self.loose(parts, problems))
                .collect();
        }
        let names_several = |part: &Part| part.has(Term::Battalion) && part.has(Term::Plural);
        if sides.name.iter().any(names_several) && !sides.description.iter().any(Part::is_count) {
            problems.keep(one_regiment(&sides.name));
        }
        let name = self.name_draft(&sides.name);
        let label = label
            .map(|span| unquoted(span.text(self.text)))
            .filter(|label| !label.is_empty());
        let purchase = |parts: &[Part]| Purchase {
            label: label.clone(),
            stated: self.draft(parts, Unknown::IsMistake, problems),
            name: name.clone(),
        };
        problems
            .keep(self.split(&sides.description))
            .unwrap_or_default()
            .into_iter()
            .map(purchase)
            .collect()
    }

    /// Name and description together: the same grammar, but unknown words are the name.
    fn loose(&self, parts: &[Part], problems: &Problems) -> Purchase {
        let is_troops = parts
            .iter()
            .any(|part| part.is_size() || part.is_guns() || part.meets(Terms::UNITS));
        let is_general = parts.iter().any(Part::is_role)
            || parts.iter().any(|part| part.has(Term::Title)) && parts.iter().any(Part::is_rating);
        if is_general && !is_troops {
            return self.commander(parts, problems);
        }
        problems.keep(one_regiment(parts));
        let has_troop_word = parts.iter().any(Part::is_troop_word);
        let is_argument = |at: usize| {
            at > 0 && (parts[at - 1].has(Term::Profile) || parts[at - 1].has(Term::Nation))
        };
        let quoted: Vec<Part> = (0..parts.len())
            .filter(|&at| {
                matches!(parts[at].role, Role::Quoted) && !is_argument(at) && !has_troop_word
            })
            .map(|at| parts[at].clone())
            .collect();
        let stated = self.draft(parts, Unknown::IsName, problems);
        let is_detail = |part: &Part| {
            let counted = part.meets(Terms::UNITS)
                && stated.counts().any(|count| {
                    count.span.end <= part.span.start
                        && part.span.start <= count.span.end + 1
                        && !count.times
                });
            matches!(
                part.role,
                Role::Number(_)
                    | Role::StaffFigures
                    | Role::Guns { .. }
                    | Role::Mark(Mark::Times | Mark::At | Mark::Equals)
            ) || counted
                || part.meets(Terms::of(&[Term::Each, Term::Keep, Term::Profile]))
        };
        Purchase {
            label: self.label(parts, is_detail),
            name: self.name_draft(&quoted),
            stated,
        }
    }

    /// A general, whose other words are his name whatever they might mean.
    pub fn commander(&self, parts: &[Part], problems: &Problems) -> Purchase {
        use Term::*;
        let staff = Terms::of(&[
            Adc,
            Bodyguard,
            Orders,
            SecondInCommand,
            Keep,
            VagueGrade,
            Profile,
        ]);
        let is_fact = |part: &Part| {
            part.is_role()
                || part.is_rating()
                || part.meets(staff)
                || matches!(part.role, Role::Number(_) | Role::Puzzle(_))
        };
        let facts: Vec<Part> = parts
            .iter()
            .filter(|part| is_fact(part) || matches!(part.role, Role::Quoted))
            .cloned()
            .collect();
        let stated = Draft {
            span: span_of(parts),
            kind: Some(Kind::General),
            ..self.draft(&facts, Unknown::IsName, problems)
        };
        self.misspelt_rating(parts, problems);
        Purchase {
            label: self.label(parts, is_fact),
            stated,
            name: Draft::default(),
        }
    }

    /// "Lannes, avrage": a name is never checked for slips, but a lone word after it is no name.
    pub fn misspelt_rating(&self, parts: &[Part], problems: &Problems) {
        let clauses = parts
            .split(Part::is_break)
            .skip_while(|clause| !clause.iter().any(Part::is_name))
            .skip(1);
        for clause in clauses.take(4) {
            let [
                Part {
                    role: Role::Unknown,
                    span,
                },
            ] = clause
            else {
                continue;
            };
            let word = crate::words::fold(span.text(self.text));
            let vocabulary = &self.catalogue.vocabulary;
            let is_rating = |near: &&str| {
                vocabulary
                    .meaning(near)
                    .is_some_and(|meaning| meaning.rating.is_some())
            };
            if let Some(near) = vocabulary
                .one_edit_from(&word)
                .find(is_rating)
                .filter(|_| word.len() >= 5)
            {
                problems.add(
                    Code::UnknownWord
                        .at(
                            *span,
                            format!("unknown word {}", cite(span.text(self.text))),
                        )
                        .help(format!("did you mean `{near}`?")),
                );
            }
        }
    }

    /// The text of `parts` without its details, and without the punctuation that they leave behind.
    pub fn label(&self, parts: &[Part], is_detail: impl Fn(&Part) -> bool) -> Option<String> {
        let is_glue = |part: &Part| {
            matches!(part.role, Role::Mark(_)) || part.is_joiner() || part.has(Term::Of)
        };
        let mut runs = Vec::new();
        for mut run in parts.split(is_detail) {
            while let [first, rest @ ..] = run
                && is_glue(first)
            {
                run = rest;
            }
            while let [rest @ .., last] = run
                && is_glue(last)
            {
                run = rest;
            }
            // Known words after the details are more details.
            if !runs.is_empty() && !run.iter().any(Part::is_name) {
                continue;
            }
            let mut text = unquoted(span_of(run).text(self.text));
            if run.iter().filter(|part| part.is(Mark::Open)).count()
                > run.iter().filter(|part| part.is(Mark::Close)).count()
            {
                text.push(')');
            }
            runs.extend((!text.is_empty()).then_some(text));
        }
        (!runs.is_empty()).then(|| runs.join(" "))
    }
}
