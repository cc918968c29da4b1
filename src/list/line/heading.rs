//! A heading: a formation's name, then perhaps its commander, its nation, `allied` and a summary.

use std::ops::Range;

use super::Reader;
use super::clause::clauses;
use super::describe::Side;
use super::general::has_vague_rating;
use super::part::{Part, Parts, Role};
use super::token::{Mark, unquoted};
use super::wording::Wording;
use crate::base::diagnostic::Span;
use crate::catalogue::Term;
use crate::list::facts::{Heading, HeadingCommander, Position, Puzzle, Value};
use crate::list::senses;
use crate::roster::Level;

/// On a heading, a bare number this large can only be its men or its points.
const STRENGTH: u32 = 200;

impl Reader<'_> {
    pub fn heading(&self, wording: &Wording) -> Heading {
        let parts = &wording.parts[..];
        if wording.is_prose {
            return self.prose_heading(wording);
        }
        let name = name_range(parts);
        let start = if name.start == 0 {
            wording.span.start
        } else {
            parts[name.start].span.start
        };
        let end = parts
            .get(name.end)
            .map_or(wording.span.end, |part| part.span.start);
        let mut heading = Heading {
            span: wording.span,
            name: self.name_at(Span { start, end }),
            level: level(&parts[name.clone()]),
            ..Heading::default()
        };
        let mut commander: Vec<Part> = parts[..name.start].to_vec();
        let mut words: Vec<Part> = Vec::new();
        let mut summary: Vec<Part> = Vec::new();
        for (at, part) in parts.iter().enumerate().take(name.end).skip(name.start) {
            if is_own_number(parts, at) {
                continue;
            }
            let list = if is_personal(parts, at) && !part.is_title() {
                &mut commander
            } else if at == 0 && part.is_count() && heading.level.is_some() {
                // `2 x Infantry Brigade` is no summary of its entries, and may double them.
                &mut words
            } else if part.is_worded_amount() && !part.is_guns() {
                &mut summary
            } else {
                &mut words
            };
            list.push(*part);
        }
        let rest = &parts[name.end..];
        for clause in clauses(rest) {
            // Each clause keeps the mark before it, so that it stays a clause of its own.
            let with_mark = &rest[clause.range.start.saturating_sub(1)..clause.range.end];
            let own = clause.of(rest);
            heading.is_allied |= own.any(|part| part.has(Term::Allied));
            if let Some(nation) = self.lone_nation(own) {
                heading.nation = Some(nation);
            } else if is_summary(own) {
                summary.extend(with_mark);
            } else if is_person(own)
                || matches!(own, [only] if only.is_bare() && !is_strength(only))
                    && commander.any(Part::is_name)
            {
                commander.extend(with_mark.iter().filter(|part| !part.has(Term::Allied)));
            } else if matches!(own, [only] if only.is_bare()) {
                summary.extend(with_mark);
            } else {
                words.extend(with_mark);
                if own.any(|part| part.is_name() || part.is_troop_word() || part.is_formation()) {
                    heading.name += &format!(" ({})", self.name_at(own.span()));
                }
            }
        }
        heading.facts = self.name_facts(&words);
        summary.retain(|part| !is_strength(part));
        heading.summary = self.describe(&summary, Side::Loose).facts;
        heading.commander = self.heading_commander(&commander);
        heading
    }

    /// `What I brought along:` groups its entries, but a sentence passes nothing on unasked.
    fn prose_heading(&self, wording: &Wording) -> Heading {
        let mut heading = Heading {
            span: wording.span,
            name: self.name_at(wording.span),
            ..Heading::default()
        };
        let weighty = wording
            .parts
            .iter()
            .find(|part| part.is_class() || part.is_worded_amount());
        if let Some(part) = weighty {
            heading
                .facts
                .push(Value::Puzzle(Puzzle::Unclear), part.span);
        }
        heading
    }

    /// A clause that is only `Portugal`, or `nation "Ruritania"`.
    fn lone_nation(&self, clause: &[Part]) -> Option<String> {
        match clause {
            [word, name, ..] if word.has(Term::Nation) && name.is_quoted() => {
                Some(unquoted(name.span.text(self.text)))
            }
            [word] => Some(
                self.catalogue
                    .vocabulary
                    .nation_name(word.word()?.nation?)
                    .to_owned(),
            ),
            _ => None,
        }
    }

    fn heading_commander(&self, parts: &[Part]) -> Option<HeadingCommander> {
        let has_staff = |part: &Part| {
            matches!(part.value(), Some(Value::Staff(..)))
                || part.has_any(&[Term::Adc, Term::Bodyguard, Term::SecondInCommand])
        };
        if parts.any(|part| part.is_role() || part.is_rating() || has_staff(part))
            || has_vague_rating(parts)
        {
            return Some(HeadingCommander::Bought(self.general(parts, None)));
        }
        parts
            .any(|part| !part.is_mark())
            .then(|| HeadingCommander::Named(self.commander(parts, None)))
    }
}

/// Whether the part at `at` speaks of a commander. The `Bon` of `Division Bon` is only its name.
fn is_personal(parts: &[Part], at: usize) -> bool {
    let part = &parts[at];
    let is_the_name = at == 1 && parts[0].is_formation() && part.word().is_some();
    part.is_role() || part.is_title() || part.is_rating() && !is_the_name
}

/// The 2 of `Column 2` or `Player 2`.
fn is_own_number(parts: &[Part], at: usize) -> bool {
    let is_small = matches!(parts[at].value(), Some(Value::Bare(bare)) if bare.position == Position::Stray && bare.number < 16);
    is_small
        && (1..=2).contains(&at)
        && !parts[..at].any(|part| part.is_troop_word() || part.is_formation() || part.is_title())
}

/// The parts of the formation's own name.
fn name_range(parts: &[Part]) -> Range<usize> {
    // Brackets before the formation word are part of the name: `3rd (Light) Division`.
    let word = parts.iter().position(Part::is_formation).unwrap_or(0);
    let ends_name = |&at: &usize| {
        parts[at].is_break() && !parts[at].is(Mark::Close)
            || is_personal(parts, at)
            || parts[at].is_bare() && !is_own_number(parts, at)
    };
    let end = (word + 1..parts.len())
        .find(ends_name)
        .unwrap_or(parts.len());
    // `Picton (good) - 3rd Division` names its commander first.
    let divider = parts[..word]
        .iter()
        .rposition(|part| part.is(Mark::Dash) || part.is(Mark::Colon));
    let divider = divider.filter(|&divider| (0..divider).any(|at| is_personal(parts, at)));
    divider.map_or(0, |divider| divider + 1)..end
}

/// The smallest formation named, so that `1st Brigade, 2nd Division` is a brigade.
pub fn level(name: &[Part]) -> Option<Level> {
    let last = name.iter().rposition(Part::is_formation)?;
    let named = name
        .iter()
        .filter_map(Part::word)
        .filter_map(senses::level)
        .max();
    // The Army Reserve is a reserve. The Reserve Army and the Army of Reserve are armies.
    let is_reserve = name[last].has(Term::Reserve)
        && !name[..last].last().is_some_and(|part| part.has(Term::Of));
    named
        .max(is_reserve.then_some(Level::Wing))
        .or(Some(Level::Wing))
}

fn is_strength(part: &Part) -> bool {
    match part.value() {
        Some(Value::Bare(bare)) => bare.number >= STRENGTH && bare.position != Position::AfterTimes,
        value => matches!(value, Some(Value::Men(_))),
    }
}

fn is_summary(clause: &[Part]) -> bool {
    let is_total = |part: &Part| {
        part.is_worded_amount()
            || part.bare_position() == Some(Position::AfterTimes)
            || matches!(part.value(), Some(Value::Points { .. }))
    };
    let counts_troops = clause.any(Part::is_bare) && clause.any(Part::is_troop_word);
    (clause.any(is_total) || counts_troops)
        && !clause.any(|part| part.is_role() || part.is_rating() || part.is_title())
}

fn is_person(clause: &[Part]) -> bool {
    use Term::{Adc, Bodyguard, Cavalry, Keep, SecondInCommand, VagueGrade, VagueRating};
    let is_personal = |part: &Part| part.is_role() || part.is_rating() || part.is_title();
    let may_be_personal = |part: &Part| {
        part.is_name_word()
            || part.has_any(&[
                Adc,
                Bodyguard,
                SecondInCommand,
                Keep,
                VagueGrade,
                VagueRating,
            ])
            || matches!(part.value(), Some(Value::Staff(..)))
    };
    // `Wagram 1809` and `the Guard cavalry` describe the formation.
    let describes = |part: &Part| {
        part.is_class()
            || part.is_formation()
            || part.has(Cavalry)
            || matches!(part.role, Role::Aside | Role::Fact(Value::Year(_)))
    };
    // `On the hill` is a place.
    let is_place = clause[0].has(Term::Particle)
        && !clause[0].has(Term::Of)
        && clause.len() > 1
        && !matches!(clause[1].role, Role::Unknown);
    clause.any(is_personal) || clause.any(may_be_personal) && !clause.any(describes) && !is_place
}
