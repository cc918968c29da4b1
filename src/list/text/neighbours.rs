//! How a line stands to the line below it: as its heading, or not.

use super::undress::Line;
use crate::catalogue::{Arm, Grade, Term, TermSet};
use crate::notation::facts::{UnitWord, Value};
use crate::notation::line::{Details, Part, Parts, Reader, Shape, Wording};

/// A line of words, as it looks by itself.
pub struct Worded {
    pub line: Line,
    pub wording: Wording,
    pub shape: Shape,
    /// It has taken in a line from below.
    pub is_continued: bool,
}

impl Worded {
    /// Takes in the line below, which gives the rest of this unit.
    pub fn continue_with(&mut self, below: Worded) {
        self.shape = if is_bare_role(&self.wording) {
            Shape::General
        } else {
            Shape::Troops
        };
        self.line.span = self.line.span.join(below.line.span);
        self.wording.continue_with(below.wording);
        self.is_continued = true;
    }
}

/// How a line stands to the line below it.
pub enum Relation {
    /// It is no heading, though the line below may be the rest of it.
    Unit,
    Heading,
    /// It may be a heading or troops, so the player is asked.
    Either,
}

impl Relation {
    fn heading_if(is_heading: bool) -> Relation {
        if is_heading {
            Relation::Heading
        } else {
            Relation::Unit
        }
    }
}

/// A line of words, and the one below it.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub reader: Reader<'a>,
    pub own: &'a Worded,
    pub below: &'a Worded,
}

/// `next` is the line below, and `below` its words, unless it is a setting or a table.
pub fn relation(
    reader: Reader,
    own: &Worded,
    next: Option<Line>,
    below: Option<&Worded>,
) -> Relation {
    let wording = &own.wording;
    let Some(next) = next else {
        let is_summed = own.shape == Shape::SizedFormation && !is_unit_by_itself(wording);
        return Relation::heading_if(own.shape == Shape::Heading || is_summed);
    };
    let pair = below.map(|below| Pair { reader, own, below });
    let is_one_unit = pair.is_some_and(Pair::is_one_unit);
    let is_set_above = next.is_under(own.line) || own.line.is_emphasised;
    let is_heading = match own.shape {
        _ if is_one_unit && is_bare_role(wording) => false,
        Shape::Heading => true,
        Shape::Troops | Shape::Officer if pair.is_some_and(Pair::is_section_over_its_troops) => {
            true
        }
        Shape::Prose | Shape::Officer => false,
        Shape::SizedFormation => {
            is_set_above || !is_unit_by_itself(wording) || pair.is_none_or(Pair::may_sum_up)
        }
        Shape::General => has_two_names(wording) && next.indent > own.line.indent,
        Shape::Name => {
            !wording.any(is_fact_of_entry)
                && !is_one_unit
                && (is_set_above || is_only_a_nation(wording))
        }
        Shape::Troops if wording.is_only_an_arm() && is_set_above => true,
        Shape::Troops => match pair.map(|pair| (pair, pair.below.shape)) {
            Some((pair, Shape::Troops)) => return pair.troops_over_troops(),
            Some((_, Shape::Heading)) => wording.is_generic() && is_set_above,
            Some((_, Shape::General | Shape::Officer)) => {
                wording.is_generic() && (is_set_above || wording.is_only_an_arm())
            }
            _ => {
                let is_marked = next.is_deeper_than(own.line) || own.line.is_hashed;
                wording.is_generic() && is_marked && !is_one_unit
            }
        },
    };
    Relation::heading_if(is_heading)
}

/// `3rd Militia Brigade (24)` and `Ashby's Brigade: 24 figures`, but not `2nd Brigade (72 figures)`.
fn is_unit_by_itself(formation: &Wording) -> bool {
    formation.has_colon() || formation.any(Part::is_troop_or_unit_word)
}

/// `Centre: Murat, cavalry general` has one name too many for a general, but not for a heading.
fn has_two_names(general: &Wording) -> bool {
    general.has_colon()
        && !general.name().any(|part| part.is_role() || part.is_title())
        && general.description().any(Part::is_name_word)
}

/// Any fact but a year or a harmless remark, which a heading may have too.
fn is_fact_of_entry(part: &Part) -> bool {
    !matches!(part.value(), None | Some(Value::Year(_) | Value::Harmless))
}

/// `The French`, `Prussian force`.
fn is_only_a_nation(wording: &Wording) -> bool {
    let belongs = |part: &Part| part.is_nation() || part.has_any(&[Term::Particle, Term::Force]);
    wording.parts.all(belongs) && wording.any(|part| !part.has(Term::Particle))
}

pub fn is_bare_role(wording: &Wording) -> bool {
    wording.parts.is_only(Part::is_role)
}

impl Pair<'_> {
    /// Whether their arms agree, as they do if either line names none.
    pub fn is_same_arm(self) -> bool {
        match (self.own.wording.arm(), self.below.wording.arm()) {
            (Some(own), Some(below)) => own == below,
            _ => true,
        }
    }

    /// `Cavalry, General Colbert`, and then some cavalry.
    fn is_section_over_its_troops(self) -> bool {
        let own = &self.own.wording;
        let below = &self.below.wording;
        own.is_section()
            && self.below.shape == Shape::Troops
            && !below.is_section()
            && below.arm().is_none_or(|arm| Some(arm) == own.arm())
    }

    /// Whether the line below may be one of the things that a formation's numbers sum up.
    fn may_sum_up(self) -> bool {
        let formation = &self.own.wording;
        match self.below.shape {
            Shape::Heading | Shape::SizedFormation => {
                self.below.wording.level() > formation.level()
            }
            // `1st Brigade: 4 battalions` above a battery buys its battalions.
            Shape::Troops if formation.divider.is_some() => self.is_same_arm(),
            Shape::Prose => false,
            _ => true,
        }
    }

    /// What a line of troops is, with more troops below it.
    fn troops_over_troops(self) -> Relation {
        let Pair { own, below, .. } = self;
        let wording = &own.wording;
        // The arms take longest to find, so they are compared last.
        if wording.is_only_an_arm() && self.is_same_arm() && !below.wording.is_only_an_arm() {
            return Relation::Heading;
        }
        let is_sized = wording.any(Part::is_amount);
        let may_hold_units = !wording.any(is_singular_subunit);
        if self.is_one_unit() {
            return Relation::heading_if(
                may_hold_units && !is_sized && self.is_artillery_over_guns(),
            );
        }
        let holds_subunit = may_hold_units && self.is_over_subunit() && self.is_same_arm();
        let is_set_above =
            below.line.is_under(own.line) || own.line.is_emphasised && !below.line.is_emphasised;
        let is_laid_out_as_heading = may_hold_units && wording.is_generic() && is_set_above;
        if !is_sized && (holds_subunit || is_laid_out_as_heading) {
            return Relation::Heading;
        }
        // `45e Ligne, 72 figures` may sum up the `1st Bn` below it, and those after that.
        let may_be_sum = holds_subunit
            && !wording.parts.opens_with(Part::is_count)
            && is_first_subunit(below.line.span.text(self.reader.text));
        if may_be_sum
            || below.line.is_deeper_than(own.line)
            || self.is_name_over_size() && self.is_same_arm()
        {
            return Relation::Either;
        }
        if wording.is_generic() && self.is_same_arm() {
            self.generic_over_troops()
        } else {
            Relation::Unit
        }
    }

    /// `Artillery, Captain Thorne` above its guns holds them, however many lines they take.
    fn is_artillery_over_guns(self) -> bool {
        let wording = &self.own.wording;
        wording.arm() == Some(Arm::Artillery)
            && wording.parts.opens_with(Part::is_troop_word)
            && self.reader.details(&self.below.wording) == Some(Details::Guns)
    }

    /// Whether the line below is such as `1st Battalion`, and this one could be what it is part of.
    fn is_over_subunit(self) -> bool {
        let wording = &self.own.wording;
        match self.below.wording.subunit() {
            Some(UnitWord::Battalion | UnitWord::Squadron) => {
                matches!(wording.subunit(), None | Some(UnitWord::Regiment))
            }
            Some(_) => wording.is_generic(),
            None => false,
        }
    }

    /// `42nd Foot`, and then `30 line infantry`: a name with no size, above a size with no name.
    fn is_name_over_size(self) -> bool {
        let own = &self.own.wording;
        let below = &self.below.wording;
        let is_name = own.any(Part::is_ordinal) && !own.any(Part::is_amount);
        let is_size = below.any(Part::may_be_size)
            && below.any(|part| part.has_any(&[Term::Infantry, Term::Cavalry]))
            && !below.any(|part| part.is_name() || part.is_count())
            && below.divider.is_none();
        is_name && is_size && self.below.line.blanks_before == 0
    }

    /// What a line such as `Veterans`, `Hussars` or `Light Cavalry` is, level with troops of its arm.
    fn generic_over_troops(self) -> Relation {
        let own = &self.own.wording;
        let below = &self.below.wording;
        if self.reader.details(own) == Some(Details::Grade) {
            return Relation::Heading;
        }
        if below.is_generic() {
            return Relation::Unit;
        }
        let is_section = own.parts.closes_with(is_arm_or_unit_word);
        let names_no_arm = own.arm().is_none();
        let is_guard = own.any(|part| self.reader.grade(part) == Some(Grade::Guard));
        let stands_apart = self.own.line.blanks_before > self.below.line.blanks_before;
        // `Hussars`, and then `7th Hussars`.
        let is_repeated = own
            .parts
            .all(|word| below.any(|other| mean_the_same(word, other)));
        let is_numbered_below = below.any(Part::is_ordinal);
        let is_sized_below = below.any(|part| part.may_be_size() || part.is_guns());
        let may_be_heading = is_numbered_below && (is_repeated || is_section || names_no_arm)
            || is_section && stands_apart
            || is_guard && names_no_arm
            || is_sized_below && (is_section || names_no_arm || below.arm().is_none());
        if may_be_heading {
            Relation::Either
        } else {
            Relation::Unit
        }
    }
}

fn is_singular_subunit(part: &Part) -> bool {
    use Term::{Battalion, Battery, Squad, Squadron, Troop};
    part.has_any(&[Battalion, Battery, Squadron, Squad, Troop]) && !part.has(Term::Plural)
}

fn is_arm_or_unit_word(part: &Part) -> bool {
    part.has_any(&[Term::Infantry, Term::Cavalry, Term::Artillery]) || part.is_unit_word()
}

fn is_first_subunit(line: &str) -> bool {
    line.starts_with('1') || line.starts_with('I') && !line.starts_with("II")
}

/// Whether they say the same of troops, plurals aside. Two parts that are no known words do.
fn mean_the_same(one: &Part, other: &Part) -> bool {
    let plural = TermSet::of(&[Term::Plural]);
    match (one.word(), other.word()) {
        (Some(one), Some(other)) => {
            one.class == other.class
                && one.cavalry == other.cavalry
                && one.terms.without(plural) == other.terms.without(plural)
        }
        (one, other) => one.is_none() && other.is_none(),
    }
}
