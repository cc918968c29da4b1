//! What a line looks like by itself. The lines around it may yet make it a heading, or part of one unit.

use super::Reader;
use super::clause::{Clause, clauses, first_clause};
use super::heading::level;
use super::part::{Part, Role};
use super::parts::Parts;
use super::wording::Wording;
use crate::catalogue::{Term, TermSet};
use crate::lexer::{Mark, ends_with_digit, starts_with_digit};
use crate::notation::facts::{Piece, Position, UnitWord, Value};
use crate::roster::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Prose,
    Heading,
    /// `2nd Brigade (72 figures)`: a heading with its summary, or a unit that is called a brigade.
    SizedFormation,
    /// A general, perhaps with troops after him.
    General,
    /// `Colonel Ashby`, who has neither a rating nor a role.
    Officer,
    Troops,
    /// None of the above.
    Name,
}

/// What a line gives that has no name of its own, and so may belong to the unit above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Details {
    /// `30 figures, elite`. `is_worded` unless it has only a bare number or a count.
    Size { is_worded: bool },
    /// `2 x 12pdr`.
    Guns,
    /// `Veteran`.
    Grade,
    /// `Steady, morale 4`, `42 pts`.
    Extras,
}

impl Wording {
    pub fn level(&self) -> Option<Level> {
        level(&self.parts)
    }

    /// Its words, without the marks and the points that a section's heading may have too.
    fn words(&self) -> impl Iterator<Item = &Part> {
        self.parts
            .iter()
            .filter(|part| !part.is_mark() && !part.is_points())
    }

    /// Only words for troops and their nation, such as `French Light Cavalry`.
    pub fn is_generic(&self) -> bool {
        let has_troops = |clause: &Clause| clause.of(&self.parts).any(Part::is_troop_word);
        self.words().all(is_generic_word)
            && self.any(Part::is_troop_or_unit_word)
            && !clauses(&self.parts).iter().skip(1).any(has_troops)
    }

    /// `Infantry`, `Horse` or `Guns`, with no word of what kind.
    pub fn is_only_an_arm(&self) -> bool {
        let mut words = self.words();
        words.next().is_some_and(is_arm) && words.next().is_none()
    }

    /// An arm, and then only its commander or its figures: `Cavalry, General Colbert`.
    pub fn is_section(&self) -> bool {
        let Some((arm, rest)) = self.parts.split_first() else {
            return false;
        };
        let is_led = rest.any(Part::is_title) && !rest.any(Part::is_troops_or_amount);
        let is_summed = matches!(rest, [open, size, _] if open.is(Mark::Open) && size.is_size());
        is_arm(arm) && (is_led || is_summed)
    }

    /// `Advance Guard: General Wedel (7,900 men, 16 guns)`, whose guns are listed below it.
    fn is_command_with_strength(&self) -> bool {
        let Some(bracket) = self.parts.iter().position(|part| part.is(Mark::Open)) else {
            return false;
        };
        let (command, strength) = self.parts.split_at(bracket);
        command.any(Part::is_title)
            && !command.any(|part| part.is_troops_or_amount() || part.is_role())
            && strength.any(Part::is_men)
            && strength.any(Part::is_gunnery)
    }

    /// The unit word of a line such as `1st Battalion (24)`, which does not say what troops they are.
    pub fn subunit(&self) -> Option<UnitWord> {
        let name = first_clause(&self.parts);
        let word = name.iter().find_map(Part::unit_word)?;
        let is_numbered = name.any(Part::is_ordinal) || name.has(Term::Name);
        // The troops are most often named last, so they are found soonest from the end.
        let mut parts = self.parts.iter().rev();
        let is_anonymous = !name.any(|part| part.is_troop_word() || part.is_unknown())
            && !parts.any(|part| part.is_troop_noun() && !part.is_guns());
        (is_numbered && is_anonymous).then_some(word)
    }

    /// Whether the line is about a formation or an ally, and not about a general or a special.
    fn is_about_formation(&self) -> bool {
        // `CinC: Bey, Army of Egypt` is a general first.
        let subject = self
            .parts
            .iter()
            .find(|part| part.is_role() || part.is_formation());
        let is_allied = self.divider.is_some() && self.description().has(Term::Allied);
        let is_formation = subject.map_or(is_allied, Part::is_formation);
        let is_quoted_general = self.name().is_only(Part::is_quoted) && self.any(Part::is_role);
        is_formation && !is_quoted_general && !self.has(Term::Special) && !self.any(is_staff_post)
    }
}

fn is_generic_word(part: &Part) -> bool {
    let is_one_unit = part.is_unit_word() && !part.has(Term::Plural);
    part.word().is_some() && !part.is_name() && !part.has(Term::SpecialRule) && !is_one_unit
}

fn is_staff_post(part: &Part) -> bool {
    part.means(|word| word.rank.is_some_and(|rank| rank.is_staff_post()))
}

/// `Infantry`, `Horse` or `Guns`: a word for one arm, which says nothing more of the troops.
fn is_arm(part: &Part) -> bool {
    use Term::{Artillery, Cavalry, Foot, Horse, Infantry};
    const ARMS: [Term; 5] = [Infantry, Cavalry, Artillery, Foot, Horse];
    if part.is_plural_of(Term::Gun) {
        return true;
    }
    let other_terms = TermSet::TROOPS
        .union(TermSet::UNITS)
        .without(TermSet::of(&ARMS));
    let says_more = part.is_class() || part.is_cavalry_type() || part.meets(other_terms);
    let arms = ARMS.into_iter().filter(|&arm| part.has(arm)).count();
    arms == 1 && !says_more
}

impl Reader<'_> {
    pub fn shape(&self, wording: &Wording) -> Shape {
        if wording.ends_with_colon {
            return Shape::Heading;
        }
        if wording.is_prose {
            return Shape::Prose;
        }
        if wording.is_command_with_strength() {
            return Shape::Heading;
        }
        if wording.is_about_formation() {
            if !has_size(&wording.parts) {
                return Shape::Heading;
            }
            if self.is_sized_formation(&wording.parts) {
                return Shape::SizedFormation;
            }
        }
        let description = wording.description();
        let first = self.split(description).purchases.swap_remove(0);
        if self.is_general(wording.name(), &description[first]) {
            Shape::General
        } else if self.is_plainly_troops(&wording.parts) {
            Shape::Troops
        } else if wording.any(Part::is_title) && !wording.any(Part::is_worded_amount) {
            Shape::Officer
        } else {
            Shape::Name
        }
    }

    /// Whether the size on a formation's line is the formation's, and not that of troops in it.
    fn is_sized_formation(&self, parts: &[Part]) -> bool {
        let clauses = clauses(parts);
        let has_formation = |clause: &Clause| clause.of(parts).any(Part::is_formation);
        let Some(at) = clauses.iter().position(has_formation) else {
            return false;
        };
        let name = &parts[..clauses[at].range.end];
        let mut unbracketed = clauses[at + 1..]
            .iter()
            .filter(|clause| !clause.is_bracketed);
        !self.is_named_for_formation(name)
            && !unbracketed.any(|clause| buys_troops(clause.of(parts)))
    }

    /// `Brigade battery` and `Corps artillery 6pdr` are troops.
    fn is_named_for_formation(&self, name: &[Part]) -> bool {
        let mut after_formation = name.iter().rev().take_while(|part| !part.is_formation());
        name.any(|part| part.is_worded_amount() || part.is_unit_word())
            || name.any(|part| part.is_bare_at(Position::Leading))
            || name.any(Part::is_amount) && after_formation.any(|part| self.is_noun(part))
    }

    /// A default completes only a line that is plainly a unit. `Line of Retreat` is not.
    fn is_plainly_troops(&self, parts: &[Part]) -> bool {
        // `Horse and guns` names arms, and no unit.
        if matches!(parts, [one, and, other] if is_arm(one) && and.is_joiner() && is_arm(other)) {
            return false;
        }
        // `Infantry move 12"` is a rule.
        if matches!(parts, [arm, rule] if is_arm(arm) && rule.is_harmless() && !arm.is_unit_word())
        {
            return false;
        }
        if !parts.any(|part| part.gives(Value::is_evidence_of_troops) || part.is_count()) {
            return self.is_unit_without_troop_word(parts);
        }
        parts.any(|part| part.is_amount_or_ordinal() || part.is_unit_word())
            || parts.has(Term::Special)
            || is_name_of_unit(first_clause(parts))
    }

    /// `"Die Hards" 24`, `42nd Highland`, `24 husars`, `24 Bavarians`.
    fn is_unit_without_troop_word(&self, parts: &[Part]) -> bool {
        let has_amount = parts.any(Part::is_amount);
        if has_amount && parts.any(Part::is_quoted) {
            return true;
        }
        let is_numbered =
            parts.opens_with(|first| first.is_ordinal() && starts_with_digit(self.written(first)));
        let is_misspelt =
            parts.any(Part::is_amount_or_ordinal) && parts.any(|part| self.may_be_slip(part));
        let is_national = has_amount && parts.any(Part::is_nation);
        !parts.any(Part::is_title) && (is_numbered || is_misspelt || is_national)
    }

    pub fn details(&self, wording: &Wording) -> Option<Details> {
        if !self.has_only_details(wording) {
            return None;
        }
        let parts = wording.description();
        if parts.any(Part::is_gunnery) {
            return Some(Details::Guns);
        }
        if parts.any(Part::is_amount) {
            let is_worded = parts.any(Part::is_size);
            return Some(Details::Size { is_worded });
        }
        if parts.any(is_grade) {
            return Some(Details::Grade);
        }
        let may_be_priced =
            parts.any(|part| part.is_troop_or_unit_word() || part.is_rating() || part.is_bare());
        let is_extras = first_clause(parts).any(is_extra) && !may_be_priced;
        is_extras.then_some(Details::Extras)
    }

    /// Whether nothing in the line makes it a unit, a general or a heading by itself.
    fn has_only_details(&self, wording: &Wording) -> bool {
        let parts = wording.description();
        let opening = first_clause(parts);
        // `Quality: veteran` has a label, and no name.
        let has_only_label = wording.name().all(|part| part.has(Term::Label));
        if wording.ends_with_colon || wording.is_prose || !has_only_label || opening.is_empty() {
            return false;
        }
        // A code such as `M4` is no name.
        let has_name =
            opening.any(|part| part.is_name_word() && !ends_with_digit(self.written(part)));
        let is_troops =
            |part: &Part| (self.is_noun(part) || part.has(Term::Horse)) && !part.is_guns();
        let names_troops = wording.name().is_empty() && opening.any(is_troops);
        let names_battalion = opening.has(Term::Battalion) && !opening.any(Part::is_amount);
        let opens_unit =
            has_name || names_troops || names_battalion || opening.any(Part::is_nation);
        !opens_unit && !parts.any(|part| self.needs_own_line(part))
    }

    /// Whether it makes its line an entry or a heading, wherever it stands.
    fn needs_own_line(&self, part: &Part) -> bool {
        part.is_ordinal()
            || part.is_role()
            || part.is_title()
            || part.is_formation()
            || part.has_any(&[Term::Battery, Term::Regiment, Term::Squad, Term::Special])
            || self.is_battalion_gun(part)
    }

    fn is_battalion_gun(&self, part: &Part) -> bool {
        match part.role {
            Role::Guns {
                piece: Piece::Row(gun),
                ..
            } => self.catalogue.artillery.guns[gun].battalion,
            _ => false,
        }
    }
}

/// Whether a formation's line has a size. Most numbers are one only beside a word for troops.
fn has_size(parts: &[Part]) -> bool {
    let names_troops = parts.any(Part::is_sure_troop_word);
    parts.any(|part| match part.value() {
        Some(Value::Bare(bare)) => names_troops || bare.position == Position::Each,
        Some(Value::Men(_)) => names_troops,
        Some(Value::Count(count)) if count.is_of(UnitWord::Unit) => {
            names_troops && !parts.any(Part::is_rating)
        }
        _ => part.is_amount() || part.is_unit_word(),
    })
}

fn buys_troops(clause: &[Part]) -> bool {
    clause.any(Part::is_amount_or_ordinal) && clause.any(Part::is_troop_word)
}

/// Whether a name with no number or unit word is a unit's, and not an officer's or a title.
fn is_name_of_unit(name: &[Part]) -> bool {
    if name.windows(3).any(has_place) {
        return false;
    }
    if name.any(is_kind_of_troops) {
        return true;
    }
    // `Line of Retreat`, `Cavalry orders`.
    let is_about_something_else =
        name.any(Part::is_troop_word) && name.closes_with(is_other_subject);
    !name.any(Part::is_title) && !is_about_something_else
}

/// `Hussars at Sahagun` is a title.
fn has_place(three: &[Part]) -> bool {
    !three[0].has(Term::Of) && three[1].has(Term::Particle) && three[2].is_name_word()
}

/// `Fusiliers` or `Hussars`, as against a word with other uses, such as `Line` or `Horse`.
fn is_kind_of_troops(part: &Part) -> bool {
    use Term::{FootOrHorse, NoRow, Rifle, UsuallyInfantry};
    part.has_any(&[UsuallyInfantry, FootOrHorse, Rifle, NoRow])
        || part.is_cavalry_type()
        || part.means(|word| word.class.is_some())
}

fn is_other_subject(part: &Part) -> bool {
    part.is_name() && !part.is_quoted()
        || part.has_any(&[Term::Remark, Term::Statistic, Term::Orders])
}

fn is_grade(part: &Part) -> bool {
    part.is_class()
        || part.has_any(&[Term::VagueGrade, Term::Regular])
        || matches!(part.value(), Some(Value::VagueGrade(_)))
}

/// A special rule, a statistic, points or a code.
fn is_extra(part: &Part) -> bool {
    part.has(Term::SpecialRule) || part.value().is_some() || part.is_name_word()
}
