//! How a line stands to the line below it: as its heading, as the start of one unit, or apart.

use super::classify::Content;
use super::nest::STEP;
use super::undress::Line;
use crate::catalogue::{Arm, Grade, Term, Terms};
use crate::list::facts::{Position, UnitWord, Value};
use crate::list::line::{Details, Part, Reader, Shape, Wording};

/// A line of words, as it looks by itself.
pub struct Worded {
    pub line: Line,
    pub wording: Wording,
    pub shape: Shape,
}

pub enum Next {
    Settled(Line, Content),
    Worded(Worded),
}

impl Next {
    pub fn line(&self) -> Line {
        match self {
            Next::Settled(line, _) => *line,
            Next::Worded(worded) => worded.line,
        }
    }

    pub fn worded(&self) -> Option<&Worded> {
        match self {
            Next::Worded(worded) => Some(worded),
            Next::Settled(..) => None,
        }
    }
}

/// How a line that names troops stands to the troops below it.
pub enum Relation {
    Unit,
    Heading,
    Either,
}

/// Whether the layout puts `below` under `line`: by indentation, or as an item of a list.
pub fn is_under(below: Line, line: Line) -> bool {
    below.indent >= line.indent + STEP
        || below.is_bulleted && !line.is_bulleted && below.indent >= line.indent
}

/// `3rd Militia Brigade (24)` and `Ashby's Brigade: 24 figures`, but not `2nd Brigade (72 figures)`.
pub fn is_unit_by_itself(formation: &Wording) -> bool {
    formation.has_colon() || formation.any(|part| part.is_troop_word() || part.is_unit_word())
}

/// Whether the line below may be one of the things that a formation's numbers sum up.
pub fn sums_up(formation: &Wording, below: &Next) -> bool {
    let Some(below) = below.worded() else {
        return true;
    };
    match below.shape {
        Shape::Heading | Shape::SizedFormation => below.wording.level() > formation.level(),
        // `1st Brigade: 4 battalions` above a battery buys its battalions.
        Shape::Troops if formation.divider.is_some() => {
            formation.arm().is_none()
                || formation.arm() == below.wording.arm()
                || below.wording.arm().is_none()
        }
        Shape::Prose => false,
        _ => true,
    }
}

/// What a line of troops is, with more troops below it.
pub fn over_troops(reader: Reader, own: &Worded, below: &Worded, is_continued: bool) -> Relation {
    let wording = &own.wording;
    let is_deeper = below.line.indent >= own.line.indent + STEP;
    let is_set_above =
        is_under(below.line, own.line) || own.line.is_emphasised && !below.line.is_emphasised;
    let arm = wording.arm();
    let is_same_arm = arm.is_none() || below.wording.arm().is_none_or(|other| Some(other) == arm);
    let is_one_unit = wording.any(|part| {
        part.has_any(&[
            Term::Battalion,
            Term::Battery,
            Term::Squadron,
            Term::Squad,
            Term::Troop,
        ]) && !part.has(Term::Plural)
    });
    let is_sized = wording.any(Part::is_amount);
    if wording.is_only_an_arm() && is_same_arm && !below.wording.is_only_an_arm() {
        return Relation::Heading;
    }
    // `Artillery, Captain Thorne` above its guns holds them, however many lines they take.
    let holds_guns = arm == Some(Arm::Artillery)
        && !is_one_unit
        && wording.parts.first().is_some_and(Part::is_troop_word);
    if is_continued {
        return if holds_guns && !is_sized && reader.details(&below.wording) == Some(Details::Guns) {
            Relation::Heading
        } else {
            Relation::Unit
        };
    }
    let holds_subunit = match below.wording.subunit() {
        Some(UnitWord::Battalion | UnitWord::Squadron) => wording
            .subunit()
            .is_none_or(|word| word == UnitWord::Regiment),
        Some(_) => wording.is_generic(),
        None => false,
    };
    if !is_sized
        && !is_one_unit
        && (holds_subunit && is_same_arm || wording.is_generic() && is_set_above)
    {
        return Relation::Heading;
    }
    // `45e Ligne, 72 figures` may sum up the `1st Bn` below it, and those after that.
    let is_counted = wording.parts.first().is_some_and(Part::is_count);
    let holds_all = !is_sized || !is_counted && is_first_subunit(below.line.span.text(reader.text));
    let may_hold = holds_subunit && !is_one_unit && holds_all || may_be_described_by(own, below);
    if is_deeper || is_same_arm && may_hold {
        return Relation::Either;
    }
    if !wording.is_generic() || !is_same_arm {
        return Relation::Unit;
    }
    generic_over_troops(reader, own, below)
}

fn is_first_subunit(line: &str) -> bool {
    line.starts_with('1') || line.starts_with('I') && !line.starts_with("II")
}

/// `42nd Foot`, and then `30 line infantry`: a name with no size, above a size with no name.
fn may_be_described_by(own: &Worded, below: &Worded) -> bool {
    let is_name = own.wording.any(Part::is_ordinal) && !own.wording.any(Part::is_amount);
    let is_size = below.wording.any(Part::may_be_size)
        && !below.wording.any(|part| part.is_name() || part.is_count());
    let is_plain = below
        .wording
        .any(|part| part.has_any(&[Term::Infantry, Term::Cavalry]));
    is_name
        && is_size
        && is_plain
        && below.line.blanks_before == 0
        && below.wording.divider.is_none()
}

/// What a line such as `Veterans`, `Hussars` or `Light Cavalry` is, level with troops of its arm.
fn generic_over_troops(reader: Reader, own: &Worded, below: &Worded) -> Relation {
    let wording = &own.wording;
    let classes = &reader.catalogue.infantry.classes;
    let is_named_below = !below.wording.is_generic();
    let is_numbered_below = below.wording.any(Part::is_ordinal);
    let sense = |part: &Part| {
        part.word().map(|word| {
            (
                word.class,
                word.cavalry,
                word.terms.without(Terms::of(&[Term::Plural])),
            )
        })
    };
    let is_repeated = wording
        .parts
        .iter()
        .all(|part| below.wording.any(|other| sense(other) == sense(part)));
    let is_section = wording.parts.last().is_some_and(|last| {
        last.has_any(&[Term::Infantry, Term::Cavalry, Term::Artillery]) || last.is_unit_word()
    });
    let is_guard = wording.any(|part| {
        part.word()
            .and_then(|word| word.class)
            .is_some_and(|class| classes[class].grade == Some(Grade::Guard))
    });
    let stands_apart = own.line.blanks_before > below.line.blanks_before;
    let is_only_a_grade = wording.arm().is_none();
    let is_sized_below = below
        .wording
        .any(|part| part.may_be_size() || part.is_guns());
    let may_be_heading = is_numbered_below && (is_repeated || is_section || is_only_a_grade)
        || is_section && stands_apart
        || is_guard && is_only_a_grade
        || is_sized_below && (is_section || is_only_a_grade || below.wording.arm().is_none());
    if reader.details(wording) == Some(Details::Grade) {
        Relation::Heading
    } else if is_named_below && may_be_heading {
        Relation::Either
    } else {
        Relation::Unit
    }
}

pub fn is_bare_role(wording: &Wording) -> bool {
    matches!(&wording.parts[..], [only] if only.is_role())
}

/// Whether `below` is the rest of the unit on `own`, which may have been continued already.
pub fn continues(reader: Reader, own: &Worded, below: &Worded, is_continued: bool) -> bool {
    let wording = &own.wording;
    if is_bare_role(wording) {
        // `Commander in Chief`, and then `Wellington (good)`.
        let is_his_name = matches!(below.shape, Shape::General | Shape::Officer)
            && !below.wording.any(Part::is_role)
            && !below.wording.has_colon();
        return is_his_name
            && below.line.blanks_before == 0
            && !below.line.follows_comment
            && below.wording.any(Part::is_name_word);
    }
    if wording.any(|part| part.has(Term::Special)) {
        return false;
    }
    if !matches!(own.shape, Shape::Troops | Shape::Name)
        || below.line.follows_comment
        || below.line.indent + STEP <= own.line.indent
    {
        return false;
    }
    let Some(details) = reader.details(&below.wording) else {
        return false;
    };
    let is_adjacent = below.line.blanks_before == 0
        || below.line.blanks_before <= own.line.blanks_before
            && below.line.indent > own.line.indent;
    let arm = wording.arm();
    let is_same_arm = below
        .wording
        .arm()
        .is_none_or(|other| arm.is_none_or(|arm| arm == other));
    let is_figures = |part: &Part| {
        part.value().is_some_and(|value| {
            value.possible_figures().is_some()
                && !matches!(value, Value::Bare(bare) if bare.number < 4)
        })
    };
    let is_counted =
        wording.any(|part| part.is_count() || part.bare_position() == Some(Position::Leading));
    let are_both_counted = is_counted
        && below.wording.parts.first().is_some_and(|first| {
            first.is_count() && first.value().is_some_and(|value| !value.is_size())
        });
    match details {
        _ if own.shape == Shape::Name => {
            details == Details::Size { is_worded: true }
                && !wording.any(Part::is_bare)
                && !wording.has_colon()
        }
        Details::Size { .. } => {
            is_same_arm
                && arm != Some(Arm::Artillery)
                && !wording.any(is_figures)
                && !are_both_counted
                && !(wording.any(Part::may_be_size)
                    && !below.wording.any(is_figures)
                    && !is_continued)
        }
        Details::Guns => {
            let has_guns = wording.any(Part::is_count)
                && (wording.any(Part::is_guns)
                    || below.wording.any(|part| part.is_count() || part.is_bare()))
                || wording.any(Part::is_guns) && below.wording.any(Part::is_guns);
            arm == Some(Arm::Artillery) && (!has_guns || is_continued && is_adjacent)
        }
        Details::Grade => {
            let is_plural = below.wording.any(|part| part.has(Term::Plural));
            is_adjacent && !is_plural && !wording.any(Part::is_class)
        }
        // `Turns: 12` is not the unit's, unless the layout puts it there.
        Details::Extras => {
            let is_rule = below
                .wording
                .parts
                .first()
                .is_some_and(|first| first.has(Term::SpecialRule));
            is_adjacent && (is_rule || is_continued || is_under(below.line, own.line))
        }
    }
}
