//! What a line looks like by itself. The lines around it may yet make it a heading, or part of one unit.

use super::Reader;
use super::clause::clauses;
use super::heading::level;
use super::part::{Part, Parts, Role};
use super::token::Mark;
use super::wording::Wording;
use crate::catalogue::{Arm, Meaning, Term, Terms};
use crate::list::facts::{Position, UnitWord, Value};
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

    pub fn arm(&self) -> Option<Arm> {
        let facts = self.parts.word_facts();
        facts
            .certain_arm()
            .or(facts.likely_arm())
            .or(facts.has(Value::Line).then_some(Arm::Infantry))
    }

    /// Its words, without the marks and the points that a section's heading may have too.
    fn words(&self) -> impl Iterator<Item = &Part> {
        self.parts
            .iter()
            .filter(|part| !part.is_mark() && !matches!(part.value(), Some(Value::Points { .. })))
    }

    /// Only words for troops and their nation, such as `French Light Cavalry`.
    pub fn is_generic(&self) -> bool {
        let is_word =
            |part: &Part| part.word().is_some() && !part.is_name() && !part.has(Term::SpecialRule);
        let is_one_unit = |part: &Part| part.is_unit_word() && !part.has(Term::Plural);
        self.words().all(|part| is_word(part) && !is_one_unit(part))
            && self.any(|part| part.is_troop_word() || part.is_unit_word())
            && clauses(&self.parts)
                .iter()
                .skip(1)
                .all(|clause| !clause.of(&self.parts).any(Part::is_troop_word))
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
        let is_led = rest.any(Part::is_title)
            && !rest.any(|part| part.is_amount() || part.is_unit_word() || part.is_troop_word());
        let is_summed = matches!(rest, [open, size, _] if open.is(Mark::Open) && size.value().is_some_and(Value::is_size));
        is_arm(arm) && (is_led || is_summed)
    }

    /// `Advance Guard: General Wedel (7,900 men, 16 guns)`, whose guns are listed below it.
    fn is_command_with_strength(&self) -> bool {
        let Some(bracket) = self.parts.iter().position(|part| part.is(Mark::Open)) else {
            return false;
        };
        let (command, strength) = self.parts.split_at(bracket);
        let buys = |part: &Part| {
            part.is_troop_word() || part.is_unit_word() || part.is_role() || part.is_amount()
        };
        let is_men = |part: &Part| matches!(part.value(), Some(Value::Men(_)));
        command.any(Part::is_title)
            && !command.any(buys)
            && strength.any(is_men)
            && strength.any(Part::is_gunnery)
    }

    /// The unit word of a line such as `1st Battalion (24)`, which does not say what troops they are.
    pub fn subunit(&self) -> Option<UnitWord> {
        let name = clauses(&self.parts).into_iter().next()?;
        let name = name.of(&self.parts);
        let is_numbered = name.any(|part| part.is_ordinal() || part.has(Term::Name));
        let is_anonymous = !name.any(|part| part.is_troop_word() || part.is_unknown())
            && !self.any(|part| part.is_troop_noun(|_| false) && !part.is_guns());
        name.iter()
            .find_map(Part::unit_word)
            .filter(|_| is_numbered && is_anonymous)
    }
}

fn is_arm(part: &Part) -> bool {
    use Term::{Artillery, Cavalry, Foot, Gun, Horse, Infantry, Plural};
    let arms = Terms::of(&[Infantry, Cavalry, Artillery, Foot, Horse]);
    let is_plain = |word: &Meaning| {
        word.class.is_none()
            && word.cavalry.is_none()
            && !word
                .terms
                .without(arms)
                .meets(Terms::TROOPS.union(Terms::UNITS))
    };
    let is_one_arm = [Infantry, Cavalry, Artillery, Foot, Horse]
        .into_iter()
        .filter(|&arm| part.has(arm))
        .count()
        == 1;
    is_one_arm && part.word().is_some_and(is_plain) || part.has(Gun) && part.has(Plural)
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
        if let Some(shape) = self.formation_shape(wording) {
            return shape;
        }
        let description = wording.description();
        let first = self.split(description).purchases.swap_remove(0);
        if self.is_general(wording.name(), &description[first]) {
            Shape::General
        } else if self.is_plainly_troops(wording) {
            Shape::Troops
        } else if wording.any(Part::is_title) && !wording.any(Part::is_worded_amount) {
            Shape::Officer
        } else {
            Shape::Name
        }
    }

    fn formation_shape(&self, wording: &Wording) -> Option<Shape> {
        let parts = &wording.parts[..];
        let is_allied =
            wording.divider.is_some() && wording.description().any(|part| part.has(Term::Allied));
        // `CinC: Bey, Army of Egypt` is a general first.
        let opening = parts
            .iter()
            .find(|part| part.is_role() || part.is_formation());
        let is_quoted_general =
            matches!(wording.name(), [only] if only.is_quoted()) && wording.any(Part::is_role);
        let is_own_kind = |part: &Part| {
            part.has(Term::Special)
                || part
                    .word()
                    .and_then(|word| word.rank)
                    .is_some_and(|rank| rank.is_staff_post())
        };
        if !(opening.is_some_and(Part::is_formation)
            || is_allied && !opening.is_some_and(Part::is_role))
            || is_quoted_general
            || parts.any(is_own_kind)
        {
            return None;
        }
        let names_troops = parts.any(|part| part.is_troop_word() && !part.has(Term::VagueGrade));
        let is_size = |part: &Part| match part.value() {
            Some(Value::Bare(bare)) => names_troops || matches!(bare.position, Position::Each),
            Some(Value::Men(_)) => names_troops,
            Some(Value::Count(count)) => {
                !count.is_of(UnitWord::Unit) || names_troops && !parts.any(Part::is_rating)
            }
            _ => part.is_amount() || part.is_unit_word(),
        };
        if !parts.any(is_size) {
            return Some(Shape::Heading);
        }
        let clauses = clauses(parts);
        let (name, rest) = clauses.split_at(
            clauses
                .iter()
                .position(|clause| clause.of(parts).any(Part::is_formation))?
                + 1,
        );
        let name = &parts[..name.last()?.range.end];
        // `Corps artillery` and `Brigade battery` are troops, named for their formation.
        let after_word = &name[name.iter().rposition(Part::is_formation)? + 1..];
        let is_troops = name.any(|part| {
            part.is_worded_amount()
                || part.is_unit_word()
                || part.bare_position() == Some(Position::Leading)
        }) || after_word
            .any(|part| self.is_noun(part) && name.any(Part::is_amount));
        let buys = |clause: &super::clause::Clause| {
            !clause.is_bracketed
                && clause
                    .of(parts)
                    .any(|part| part.is_amount() || part.is_ordinal())
                && clause.of(parts).any(Part::is_troop_word)
        };
        (!is_troops && !rest.iter().any(buys)).then_some(Shape::SizedFormation)
    }

    /// A default completes only a line that is plainly a unit. `Line of Retreat` is not.
    fn is_plainly_troops(&self, wording: &Wording) -> bool {
        // `Horse and guns` names arms, and no unit.
        if matches!(&wording.parts[..], [one, and, other] if is_arm(one) && and.is_joiner() && is_arm(other))
        {
            return false;
        }
        let is_figures = |part: &Part| {
            matches!(
                part.value(),
                Some(
                    Value::Figures(_) | Value::Models(_) | Value::BattalionNumber | Value::Count(_)
                )
            )
        };
        let is_evidence =
            |part: &Part| part.is_troop_word() || part.is_unit_word() || is_figures(part);
        if !wording.any(is_evidence) {
            let has_nation =
                wording.any(|part| part.word().is_some_and(|word| word.nation.is_some()));
            let is_numbered = wording.parts.first().is_some_and(|first| {
                first.is_ordinal()
                    && first
                        .span
                        .text(self.text)
                        .starts_with(|c: char| c.is_ascii_digit())
            });
            let is_quoted = wording.any(Part::is_quoted) && wording.any(Part::is_amount);
            let is_misspelt = wording.any(|part| self.may_be_slip(part))
                && wording.any(|part| part.is_amount() || part.is_ordinal());
            return is_quoted
                || !wording.any(Part::is_title)
                    && (is_numbered || is_misspelt || has_nation && wording.any(Part::is_amount));
        }
        if wording.any(|part| {
            part.is_amount() || part.is_ordinal() || part.is_unit_word() || part.has(Term::Special)
        }) {
            return true;
        }
        let first = clauses(&wording.parts).swap_remove(0);
        let name = first.of(&wording.parts);
        // `Infantry move 12"` is a rule.
        if matches!(&wording.parts[..], [arm, rule] if is_arm(arm) && rule.value() == Some(Value::Harmless))
        {
            return false;
        }
        let is_specific = |part: &Part| {
            part.has_any(&[
                Term::UsuallyInfantry,
                Term::FootOrHorse,
                Term::Rifle,
                Term::NoRow,
            ]) || part
                .word()
                .is_some_and(|word| word.cavalry.is_some() || word.class.is_some())
        };
        let ends_in_other_word = name.last().is_some_and(|last| {
            last.is_name() && !last.is_quoted()
                || last.has_any(&[Term::Remark, Term::Statistic, Term::Orders])
        });
        let is_officer = name.any(Part::is_title) && !name.any(is_specific);
        // `Hussars at Sahagun` is a title.
        let is_placed = name.windows(3).any(|three| {
            three[1].has(Term::Particle) && !three[0].has(Term::Of) && three[2].is_name_word()
        });
        !is_officer
            && !is_placed
            && (!ends_in_other_word || !name.any(Part::is_troop_word) || name.any(is_specific))
    }

    pub fn details(&self, wording: &Wording) -> Option<Details> {
        // `Quality: veteran` has a label, and no name.
        let is_label = |part: &Part| part.has(Term::Label);
        let parts = wording.description();
        let first = clauses(parts).into_iter().next()?;
        let opening = first.of(parts);
        let is_own = |part: &Part| {
            part.is_ordinal() || part.is_role() || part.is_title() || part.is_formation()
        };
        let is_name = |part: &Part| {
            part.is_name_word()
                && !part
                    .span
                    .text(self.text)
                    .ends_with(|c: char| c.is_ascii_digit())
        };
        let is_whole_unit = |part: &Part| {
            part.has_any(&[Term::Battery, Term::Regiment, Term::Squad, Term::Special])
                || matches!(part.role, Role::Guns { piece: crate::list::facts::Piece::Row(gun), .. } if self.catalogue.artillery.guns[gun].battalion)
        };
        let is_labelled = !wording.name().is_empty();
        let names_troops = |part: &Part| {
            (self.is_noun(part) || part.has(Term::Horse)) && !part.is_guns() && !is_labelled
                || part.word().is_some_and(|word| word.nation.is_some())
        };
        let is_details = !wording.ends_with_colon
            && !wording.is_prose
            && wording.name().iter().all(is_label)
            && !parts.any(|part| is_own(part) || is_whole_unit(part))
            && !opening.any(|part| is_name(part) || names_troops(part))
            && (opening.any(Part::is_amount) || !opening.any(|part| part.has(Term::Battalion)));
        if !is_details {
            None
        } else if parts.any(Part::is_gunnery) {
            Some(Details::Guns)
        } else if parts.any(Part::is_amount) {
            let is_worded = parts.any(|part| part.value().is_some_and(Value::is_size));
            Some(Details::Size { is_worded })
        } else if parts.any(|part| {
            part.is_class()
                || part.has_any(&[Term::VagueGrade, Term::Regular])
                || matches!(part.value(), Some(Value::VagueGrade(_)))
        }) {
            Some(Details::Grade)
        } else {
            (!parts.any(|part| {
                part.is_troop_word() || part.is_unit_word() || part.is_rating() || part.is_bare()
            }) && opening.any(|part| {
                part.has(Term::SpecialRule) || part.value().is_some() || part.is_name_word()
            }))
            .then_some(Details::Extras)
        }
    }
}
