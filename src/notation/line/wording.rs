//! A line's parts, with its name told from its description.

use super::Reader;
use super::clause::clauses;
use super::describe::Zone;
use super::numbers::is_label;
use super::part::Part;
use super::parts::Parts;
use crate::base::diagnostic::Span;
use crate::catalogue::{Arm, Term};
use crate::lexer::Mark;
use crate::notation::habit::MOST_UNITS;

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
            name.push(Part::mark(Mark::Colon, name.span().after()));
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

    /// Whether a colon divides the name from the description.
    pub fn has_colon(&self) -> bool {
        self.divider
            .is_some_and(|divider| self.parts[divider].is(Mark::Colon))
    }

    pub fn any(&self, is: impl Fn(&Part) -> bool) -> bool {
        self.parts.any(is)
    }

    pub fn has(&self, term: Term) -> bool {
        self.parts.has(term)
    }

    pub fn arm(&self) -> Option<Arm> {
        self.parts.arm()
    }

    /// Adds the line below, which gives the rest of this unit.
    pub fn continue_with(&mut self, below: Wording) {
        self.parts.push(Part::mark(Mark::Comma, self.span.after()));
        // Of `Quality: veteran`, only the `veteran` is kept.
        self.parts.extend(below.description());
        self.span = self.span.join(below.span);
    }
}

impl Reader<'_> {
    pub fn wording(&self, line: Span) -> Wording {
        let mut phrases = self.phrases(line);
        let closing_colon = phrases.pop_if(|last| last.is(Mark::Colon));
        let end = closing_colon.map_or(line.end, |colon| colon.span.start);
        let mut wording = Wording {
            span: Span { end, ..line },
            parts: Vec::new(),
            divider: None,
            ends_with_colon: closing_colon.is_some(),
            is_prose: false,
        };
        // A line that ends with a colon is a heading, so all of it may be a name.
        let zone = match closing_colon {
            Some(_) => Zone::Loose,
            None => Zone::Description,
        };
        if let Some((parts, divider)) = self.divided(&phrases, zone) {
            wording.parts = parts;
            wording.divider = Some(divider);
        } else {
            wording.parts = self.parts(&phrases, Zone::Loose);
        }
        self.set_prose_aside(&mut wording);
        wording
    }

    /// The parts and the index of their divider, if the line is a name and then a description.
    ///
    /// What follows the divider is read as being in `zone`.
    fn divided(&self, phrases: &[Part], zone: Zone) -> Option<(Vec<Part>, usize)> {
        let at = colon_at(phrases).or_else(|| dash_at(phrases))?;
        let is_dash = phrases[at].is(Mark::Dash);
        let name = self.parts(&phrases[..at], Zone::Name);
        let description = self.parts(&phrases[at + 1..], zone);
        // The 42 of `Hussars (24): 42` is not a second size.
        if is_whole_unit(&name) && description.is_only(Part::is_bare) {
            return None;
        }
        if is_dash && !dash_divides(&name, &description) {
            return None;
        }
        let divider = name.len();
        let mark = if is_dash { Mark::Dash } else { Mark::Colon };
        let mut parts = name;
        parts.push(Part::mark(mark, phrases[at].span));
        parts.extend(description);
        Some((parts, divider))
    }
}

/// A dash is often only punctuation, so it divides a line only before a plain description.
fn dash_divides(name: &[Part], description: &[Part]) -> bool {
    let is_only_a_number = description.is_only(|part| part.is_bare() || part.is_points());
    let is_name_sized = name.any(|part| part.is_bare() && part.is_amount());
    let is_description_sized =
        description.any(Part::may_be_size) && !description.has(Term::Pickets);
    !description.any(is_foreign_to_description)
        && !is_only_a_number
        && (is_description_sized || !is_name_sized)
}

fn is_foreign_to_description(part: &Part) -> bool {
    part.is_name() && !part.is_quoted() || part.has(Term::SpecialRule) || part.is_harmless()
}

/// Troops with their size, in more than one clause: `Hussars (24)`, `36 line, casualties`.
fn is_whole_unit(name: &[Part]) -> bool {
    let mut figures = name.iter().filter_map(Part::possible_figures);
    figures.any(|figures| figures > MOST_UNITS)
        && name.any(Part::is_troop_word)
        && clauses(name).len() > 1
}

/// The indices of this mark outside brackets.
fn unbracketed(phrases: &[Part], mark: Mark) -> Vec<usize> {
    let mut found = Vec::new();
    let mut depth = 0_usize;
    for (at, phrase) in phrases.iter().enumerate() {
        if phrase.is(Mark::Open) {
            depth += 1;
        } else if phrase.is(Mark::Close) {
            depth = depth.saturating_sub(1);
        } else if depth == 0 && phrase.is(mark) {
            found.push(at);
        }
    }
    found
}

/// The first colon outside brackets, but not the one in `Figures: 24` or `morale: 4`.
///
/// Failing that, it is the first of all, if a bracket is never closed.
fn colon_at(phrases: &[Part]) -> Option<usize> {
    let mut outside = unbracketed(phrases, Mark::Colon).into_iter();
    if let Some(at) = outside.find(|&at| !labels_number(&phrases[..at], &phrases[at + 1..])) {
        return Some(at);
    }
    let first = phrases.iter().position(|phrase| phrase.is(Mark::Colon))?;
    phrases.bracket_balance().is_gt().then_some(first)
}

/// Whether a colon between these phrases only joins a label to its number.
fn labels_number(before: &[Part], after: &[Part]) -> bool {
    let [earlier @ .., label] = before else {
        return false;
    };
    let [number, later @ ..] = after else {
        return false;
    };
    // In `Hussar pickets: 6` the label ends a name, and in `Pickets: 6 hussars` it is the name.
    let ends_name =
        !label.has(Term::Statistic) && earlier.last().is_some_and(|previous| !previous.is_mark());
    let opens_description = later
        .first()
        .is_some_and(|next| next.is_word() && !next.has(Term::Statistic) || next.is(Mark::Times));
    is_label(label.word()) && number.is_number() && !ends_name && !opens_description
}

/// The first dash outside brackets, if something stands on both sides of it.
fn dash_at(phrases: &[Part]) -> Option<usize> {
    let at = *unbracketed(phrases, Mark::Dash).first()?;
    (at > 0 && at + 1 < phrases.len()).then_some(at)
}
