//! A heading: a formation's name, then perhaps its commander, its nation and `allied`.

use super::Reader;
use super::part::{Part, Role, span_of};
use super::token::{Mark, unquoted};
use crate::catalogue::{Grade, Meaning, Term, Terms};
use crate::diagnostic::{Code, Problems, Span};
use crate::list::draft::{Draft, Heading, Level, Measure};
use crate::list::resolve::says_cavalry;
use crate::words::cite;

pub fn not_bought(name: &str) -> String {
    format!("{name} was not bought; to buy him, give him a role, or a rating such as `average`")
}

/// The smallest formation named, so that "1st Brigade, 2nd Division" is a brigade.
fn level(name: &[Part]) -> Option<Level> {
    let words = [
        (Term::Brigade, Level::Brigade),
        (Term::Division, Level::Division),
        (Term::Wing, Level::Wing),
        (Term::Corps, Level::Corps),
        (Term::Army, Level::Army),
    ];
    let named = words
        .into_iter()
        .find(|&(term, _)| name.iter().any(|part| part.has(term)))
        .map(|(_, level)| level);
    // The Army Reserve is a reserve; the Reserve Army and the Army of Reserve are armies.
    let last = name
        .iter()
        .rposition(|part| part.meets(Terms::FORMATIONS))?;
    let is_reserve = name[last].has(Term::Reserve)
        && !name[..last].last().is_some_and(|part| part.has(Term::Of));
    named
        .max(Some(Level::Wing).filter(|_| is_reserve))
        .or(Some(Level::Wing))
}

impl Reader<'_> {
    /// `span` is the heading's text, without any closing colon.
    pub fn heading(&self, span: Span, problems: &Problems) -> Heading {
        let parts = self.parts(&self.phrases(span), false);
        let is_personal = |part: &Part| part.is_role() || part.is_rating() || part.has(Term::Title);
        // Brackets before the formation word are part of the name: "3rd (Light) Division".
        let named = parts
            .iter()
            .position(|part| part.meets(Terms::FORMATIONS))
            .unwrap_or(0);
        let is_end = |part: &Part| {
            matches!(
                part.role,
                Role::Mark(Mark::Colon | Mark::Dash | Mark::Open | Mark::Comma)
            ) || is_personal(part)
        };
        let end = parts
            .iter()
            .skip(named + 1)
            .position(is_end)
            .map_or(parts.len(), |at| at + named + 1);
        // "Picton (good) - 3rd Division" names its commander first.
        let start = parts[..named]
            .iter()
            .rposition(|part| part.is(Mark::Dash) || part.is(Mark::Colon))
            .filter(|&at| parts[..at].iter().any(is_personal))
            .map_or(0, |at| at + 1);
        let mut heading = Heading {
            span,
            level: level(&parts[start..end]),
            ..Heading::default()
        };
        let name_span = Span {
            start: if start == 0 {
                span.start
            } else {
                parts[start].span.start
            },
            end: parts.get(end).map_or(span.end, |part| part.span.start),
        };
        heading.name = unquoted(
            name_span
                .text(self.text)
                .trim_matches(|c: char| c.is_whitespace() || c == '*' || c == '='),
        );
        heading.described.push(name_span);
        let mut words = self.name_draft(&parts[start..end]);
        let mut commander: Vec<Part> = parts[..start].to_vec();
        commander.extend(
            parts[start..end]
                .iter()
                .filter(|part| part.is_rating() || part.is_role())
                .cloned(),
        );

        for clause in parts[end..].split_inclusive(Part::is_break) {
            heading.allied |= clause.iter().any(|part| part.has(Term::Allied));
            let is_described = |part: &Part| {
                part.word()
                    .is_some_and(|word| word.class.is_some() || word.terms.meets(Terms::FORMATIONS))
                    || part.has(Term::Cavalry)
                    || matches!(part.role, Role::Aside)
            };
            let is_person = clause.iter().any(|part| {
                is_personal(part)
                    || part.is_name() && !matches!(part.role, Role::Aside)
                    || part.meets(Terms::of(&[
                        Term::Adc,
                        Term::Bodyguard,
                        Term::SecondInCommand,
                        Term::Keep,
                        Term::VagueGrade,
                    ]))
                    || part.number().is_some_and(|number| {
                        !matches!(number.measure, Measure::Points | Measure::Men)
                    })
            });
            match clause {
                [
                    word,
                    Part {
                        role: Role::Quoted,
                        span,
                    },
                    ..,
                ] if word.has(Term::Nation) => {
                    heading.nation = Some(unquoted(span.text(self.text)))
                }
                [word, rest @ ..]
                    if rest.iter().all(Part::is_break)
                        && word.word().is_some_and(|word| word.nation.is_some()) =>
                {
                    heading.nation = word
                        .word()
                        .and_then(|word| word.nation)
                        .map(|nation| self.catalogue.vocabulary.nation_name(nation).to_owned());
                }
                _ if is_person
                    && (clause.iter().any(is_personal) || !clause.iter().any(is_described)) =>
                {
                    commander.extend(
                        clause
                            .iter()
                            .filter(|part| !part.has(Term::Allied))
                            .cloned(),
                    );
                }
                _ => {
                    heading.described.push(span_of(clause));
                    clause.iter().for_each(|part| {
                        part.word()
                            .into_iter()
                            .for_each(|&word| words.say(word, part.span))
                    });
                    if clause.iter().any(|part| {
                        part.is_name() || part.is_troop_word() || part.meets(Terms::FORMATIONS)
                    }) {
                        heading.name +=
                            &format!(" ({})", self.label(clause, |_| false).unwrap_or_default());
                    }
                }
            }
        }
        self.heading_numbers(&parts, &mut heading, problems);
        self.heading_default(&words, &mut heading);
        commander.retain(|part| {
            !part
                .number()
                .is_some_and(|number| number.measure == Measure::Men)
        });
        if commander.iter().any(|part| {
            part.is_role()
                || part.is_rating()
                || part.has(Term::VagueGrade)
                || part.number().is_some()
        }) {
            heading.commander = Some(self.commander(&commander, problems));
        } else if let Some(name) = self.label(&commander, |_| false) {
            self.misspelt_rating(&commander, problems);
            heading.notes.push(not_bought(&name));
        }
        heading
    }

    fn heading_numbers(&self, parts: &[Part], heading: &mut Heading, problems: &Problems) {
        for (at, part) in parts.iter().enumerate() {
            match &part.role {
                // Any other stray number is part of the name, but "x2" and "+4" are meant to buy something.
                Role::Puzzle(problem)
                    if at > 0
                        && [Mark::Times, Mark::Plus]
                            .into_iter()
                            .any(|mark| parts[at - 1].is(mark)) =>
                {
                    problems.add((**problem).clone())
                }
                Role::Puzzle(_)
                    if parts[at..]
                        .iter()
                        .any(|word| word.meets(Terms::FORMATIONS) && word.has(Term::Plural)) =>
                {
                    let problem = Code::Ambiguous.at(
                        part.span,
                        "a heading is one formation, and cannot be counted",
                    );
                    problems
                        .add(problem.help("write each formation out, or count the units under it"));
                }
                Role::Number(number) if number.measure == Measure::Points => {
                    heading.notes.push(format!(
                        "{} on a heading is not checked",
                        cite(part.span.text(self.text))
                    ));
                }
                Role::Number(number) if number.measure == Measure::Figures || number.times => {
                    let problem = Code::Ambiguous.at(
                        span_of(parts),
                        "this is a heading, but has a size or count like a unit",
                    );
                    return problems.add(problem.help(
                        "take out the number for a heading, or the closing colon for a unit",
                    ));
                }
                _ => {}
            }
        }
    }

    /// A heading passes on Guard or Militia grade, nationality and "cavalry", and nothing else.
    fn heading_default(&self, words: &Draft, heading: &mut Heading) {
        let (classes, vocabulary) = (&self.catalogue.infantry.classes, &self.catalogue.vocabulary);
        let is_passed = |word: &Meaning| {
            word.class
                .filter(|&id| matches!(classes[id].grade, Some(Grade::Guard | Grade::Militia)))
        };
        let grade = words
            .one(self.text, is_passed)
            .ok()
            .flatten()
            .filter(|_| !words.has(Term::Line));
        if let Some(grade) = grade {
            heading.default.say(
                Meaning {
                    class: Some(grade.value),
                    ..Meaning::default()
                },
                grade.span,
            );
        }
        if says_cavalry(words) {
            heading
                .default
                .say(Meaning::of(Term::Cavalry), heading.span);
        }
        let nation = words.one(self.text, |word| word.nation).ok().flatten();
        heading.nation = heading
            .nation
            .take()
            .or(nation.map(|nation| vocabulary.nation_name(nation.value).to_owned()));

        // A Light Division may hold anything, but "95th Rifles:" is surely meant to say something.
        let is_unit = |word: &Meaning| {
            let is_of_troops = heading.level.is_none()
                || words.has_any(&[Term::Infantry, Term::UsuallyInfantry, Term::Artillery]);
            word.has(Term::Rifle)
                || word.has(Term::VagueGrade)
                || is_of_troops
                    && (word.has(Term::Light) && !says_cavalry(words)
                        || word.has(Term::Horse) && words.terms.meets(Terms::GUNNERY))
        };
        let unapplied = words.word(|word| {
            word.class.is_some() && grade.is_none() || word.draft.is_some() || is_unit(word)
        });
        heading.notes.extend(unapplied.map(|word| {
            format!(
                "{} in a heading is not applied to its entries; say it on each, or in a `Default:`",
                cite(word.span.text(self.text))
            )
        }));
    }
}
