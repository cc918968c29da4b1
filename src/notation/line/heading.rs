//! A heading: a formation's name, then perhaps its commander, its nation, `allied` and a summary.

use std::ops::Range;

use super::Reader;
use super::clause::clauses;
use super::describe::Zone;
use super::general::has_vague_rating;
use super::part::Part;
use super::parts::Parts;
use super::wording::Wording;
use crate::base::diagnostic::Span;
use crate::catalogue::Term;
use crate::lexer::{Mark, unquoted};
use crate::notation::facts::{Heading, HeadingCommander, Position, Puzzle, Value};
use crate::notation::senses;
use crate::roster::Level;

/// On a heading, a bare number this large can only be its men or its points.
const STRENGTH: u32 = 200;

/// A heading's parts, sorted by what they speak of.
#[derive(Default)]
struct Topics {
    commander: Vec<Part>,
    /// Words that describe the formation.
    formation: Vec<Part>,
    /// Counts and sizes of what is in it.
    summary: Vec<Part>,
}

impl Topics {
    /// Sorts the parts as far as the end of the formation's name.
    fn of_name(parts: &[Part], name: Range<usize>) -> Topics {
        let mut topics = Topics {
            commander: parts[..name.start].to_vec(),
            ..Topics::default()
        };
        let is_formation = parts[name.clone()].any(Part::is_formation);
        let added = name.clone().find(|&at| adds_units(&parts[at..name.end]));
        for at in name.filter(|&at| !is_own_number(parts, at)) {
            let part = parts[at];
            // `2 x Infantry Brigade` and `2 x Foot battery` sum nothing up, and may double it.
            let is_doubled = part
                .count()
                .is_some_and(|count| count.multiplies() && count.number > 1)
                && parts.any(|own| own.is_unit_word() && !own.has(Term::Plural));
            let multiplies = at == 0 && (part.is_count() && is_formation || is_doubled);
            let is_counted_guns = part.is_guns() && parts[..at].closes_with(Part::is_count);
            let is_summed = part.is_worded_amount() && (!part.is_guns() || is_counted_guns);
            if is_personal(parts, at) && !part.is_title() {
                topics.commander.push(part);
            } else if is_summed && !multiplies
                || added.is_some_and(|added| at > added && is_formation)
            {
                topics.summary.push(part);
            } else {
                topics.formation.push(part);
            }
        }
        topics
    }
}

impl Reader<'_> {
    pub fn heading(&self, wording: &Wording) -> Heading {
        if wording.is_prose {
            return self.prose_heading(wording);
        }
        let parts = &wording.parts[..];
        let name = name_range(parts);
        let mut heading = Heading {
            span: wording.span,
            name: self.name_at(span_of(&name, wording)),
            level: level(&parts[name.clone()]),
            is_mixed: parts.any(Part::is_joiner) || wording.span.text(self.text).contains('/'),
            ..Heading::default()
        };
        let rest = &parts[name.end..];
        let mut topics = Topics::of_name(parts, name);
        for clause in clauses(rest) {
            // Each clause keeps the mark before it, so that it stays a clause of its own.
            let with_mark = &rest[clause.range.start.saturating_sub(1)..clause.range.end];
            let own = clause.of(rest);
            heading.is_allied |= own.has(Term::Allied);
            let is_number = own.is_only(Part::is_bare);
            // The 2 of `1st Brigade, Ney (2)`.
            let is_commanders_number =
                is_number && !own.any(is_strength) && topics.commander.any(Part::is_name);
            if let Some(nation) = self.lone_nation(own) {
                heading.nation = Some(nation);
            } else if is_summary(own) || is_number && !is_commanders_number {
                topics.summary.extend(with_mark);
            } else if is_person(own) || is_commanders_number {
                let personal = with_mark.iter().filter(|part| !part.has(Term::Allied));
                topics.commander.extend(personal);
            } else {
                topics.formation.extend(with_mark);
                if own.any(|part| part.is_name() || part.is_troop_word() || part.is_formation()) {
                    heading.name += &format!(" ({})", self.name_at(own.span()));
                }
            }
        }
        topics.summary.retain(|part| !is_strength(part));
        heading.facts = self.name_facts(&topics.formation);
        heading.summary = self.describe(&topics.summary, Zone::Loose).stated;
        heading.commander = self.heading_commander(&topics.commander);
        heading
    }

    /// `What I brought along:` only groups its entries. A class or an amount in it is asked about.
    fn prose_heading(&self, wording: &Wording) -> Heading {
        let mut heading = Heading {
            span: wording.span,
            name: self.name_at(wording.span),
            ..Heading::default()
        };
        let bears_on_price = |part: &&Part| part.is_class() || part.is_worded_amount();
        if let Some(part) = wording.parts.iter().find(bears_on_price) {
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
                Some(unquoted(self.written(name)))
            }
            [word] => {
                let nation = word.word()?.nation?;
                Some(self.catalogue.vocabulary.nation_name(nation).to_owned())
            }
            _ => None,
        }
    }

    fn heading_commander(&self, parts: &[Part]) -> Option<HeadingCommander> {
        let is_bought = parts.any(|part| part.is_role() || part.is_rating() || is_staff(part))
            || has_vague_rating(parts);
        if is_bought {
            Some(HeadingCommander::Bought(self.general(parts, None)))
        } else if parts.all(Part::is_mark) {
            None
        } else {
            Some(HeadingCommander::Named(self.commander(parts, None)))
        }
    }
}

/// The text of these parts of a line, with whatever lies between them and the next part.
fn span_of(range: &Range<usize>, wording: &Wording) -> Span {
    let start = match range.start {
        0 => wording.span.start,
        first => wording.parts[first].span.start,
    };
    let next = wording.parts.get(range.end);
    let end = next.map_or(wording.span.end, |next| next.span.start);
    Span { start, end }
}

fn is_staff(part: &Part) -> bool {
    matches!(part.value(), Some(Value::Staff(..)))
        || part.has_any(&[Term::Adc, Term::Bodyguard, Term::SecondInCommand])
}

/// Whether the part at `at` speaks of a commander. The `Bon` of `Division Bon` is only its name.
fn is_personal(parts: &[Part], at: usize) -> bool {
    let part = &parts[at];
    let is_the_name = at == 1 && parts[0].is_formation() && part.word().is_some();
    part.is_role() || part.is_title() || part.is_rating() && !is_the_name
}

/// The 2 of `Column 2` or `Player 2`.
fn is_own_number(parts: &[Part], at: usize) -> bool {
    let Some(Value::Bare(bare)) = parts[at].value() else {
        return false;
    };
    bare.position == Position::Stray
        && bare.number < 16
        && (1..=2).contains(&at)
        && !parts[..at].any(|part| part.is_troop_word() || part.is_formation() || part.is_title())
}

/// The parts of the formation's own name.
fn name_range(parts: &[Part]) -> Range<usize> {
    // Brackets before the formation word are part of the name: `3rd (Light) Division`.
    let word = parts.iter().position(Part::is_formation).unwrap_or(0);
    let end = (word + 1..parts.len())
        .find(|&at| ends_name(parts, at))
        .unwrap_or(parts.len());
    // `Picton (good) - 3rd Division` names its commander first.
    let divider = parts[..word]
        .iter()
        .rposition(|part| part.is_any(&[Mark::Dash, Mark::Colon]));
    match divider {
        Some(divider) if (0..divider).any(|at| is_personal(parts, at)) => divider + 1..end,
        _ => 0..end,
    }
}

fn ends_name(parts: &[Part], at: usize) -> bool {
    let part = &parts[at];
    part.is_break() && !part.is(Mark::Close)
        || is_personal(parts, at)
        || part.is_bare() && !is_own_number(parts, at)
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
    let is_reserve =
        name[last].has(Term::Reserve) && !name[..last].closes_with(|part| part.has(Term::Of));
    // A reserve ranks as a wing, unless a smaller formation is named.
    Some(match named {
        Some(level) if is_reserve => level.max(Level::Wing),
        Some(level) => level,
        None => Level::Wing,
    })
}

/// A formation's men, or a bare number large enough to be its men or its points.
fn is_strength(part: &Part) -> bool {
    match part.value() {
        Some(Value::Bare(bare)) => bare.number >= STRENGTH && bare.position != Position::AfterTimes,
        _ => part.is_men(),
    }
}

/// `+ 8pdr battery`, `with a squadron`.
fn adds_units(parts: &[Part]) -> bool {
    parts.opens_with(Part::is_joiner) && parts.any(|part| part.is_unit_word() || part.is_guns())
}

/// `4 battalions`, `320 pts`, `96 infantry`.
fn is_summary(clause: &[Part]) -> bool {
    let has_total = clause.any(Part::is_worded_amount)
        || clause.any(Part::is_points)
        || clause.any(|part| part.is_bare_at(Position::AfterTimes));
    let counts_troops = clause.any(Part::is_bare) && clause.any(Part::is_troop_word);
    (has_total || counts_troops || adds_units(clause)) && !clause.any(Part::is_of_commander)
}

fn is_person(clause: &[Part]) -> bool {
    if clause.any(Part::is_of_commander) {
        return true;
    }
    clause.any(may_be_personal) && !clause.any(describes_formation) && !is_place(clause)
}

fn may_be_personal(part: &Part) -> bool {
    part.is_name_word()
        || is_staff(part)
        || part.has_any(&[Term::Keep, Term::VagueGrade, Term::VagueRating])
}

/// `Wagram 1809` and `the Guard cavalry` are no commanders.
fn describes_formation(part: &Part) -> bool {
    part.is_class() || part.is_formation() || part.has(Term::Cavalry) || part.is_date_or_scale()
}

/// A preposition or an article, and then no unknown name: `on the hill`, but not `La Salle`.
fn is_place(clause: &[Part]) -> bool {
    let [first, second, ..] = clause else {
        return false;
    };
    first.has(Term::Particle) && !first.has(Term::Of) && !second.is_unknown()
}
