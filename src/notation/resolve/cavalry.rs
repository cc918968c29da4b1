//! Cavalry: its type, from a type word or a weight, and from its grade.

use super::ledger::{Found, Tier, is_own};
use super::organisation::Organisation;
use super::resolver::{Resolver, Units};
use crate::base::diagnostic::Code;
use crate::base::hint::Hint;
use crate::base::keyword::Keyword;
use crate::catalogue::{CavalryType, Grade, Graded, Id, Weapon, Weight};
use crate::notation::doubt::{Cause, Doubt};
use crate::notation::facts::{Firmness, UnitWord, Value, pick};
use crate::roster::{Assumed, Cavalry, Origin, Unit};

type Type = Id<CavalryType>;

fn weight(value: Value) -> Option<Weight> {
    match value {
        Value::Weight(weight) => Some(weight),
        Value::HeavyIfMounted => Some(Weight::Heavy),
        Value::Light => Some(Weight::Light),
        _ => None,
    }
}

impl Resolver<'_> {
    pub fn cavalry(&mut self) -> Result<Units, Doubt> {
        // A missing type is reported last. A default may have none, yet its sizes must be checked.
        let kind = match self.cavalry_type() {
            Err(doubt) if !doubt.cause.is_missing_fact() => return Err(doubt),
            kind => kind,
        };
        let Organisation {
            count,
            figures,
            squadrons,
        } = self.organisation()?;
        let kind = kind?;
        self.accept_words_for(kind);
        self.accept_free_veterans("cavalry");
        self.accept_unit_words(&[UnitWord::Regiment, UnitWord::Squadron, UnitWord::Troop]);
        self.ledger.accept_words(&[
            Value::Horse,
            Value::StaffFigures,
            Value::Weapon(Weapon::Musket),
        ]);
        let pickets = self.pickets(kind, figures)?;
        Ok(Units {
            count,
            unit: Unit::Cavalry(Cavalry {
                figures,
                squadrons,
                pickets,
                kind,
            }),
        })
    }

    /// Takes the type words that agree with `kind`, as in `7th Hussars: 24 elite light cavalry`.
    fn accept_words_for(&mut self, kind: Type) {
        let types = &self.catalogue.cavalry.types;
        let may_become = |named: Type| types[named].graded.values().any(|&graded| graded == kind);
        let agrees = |named: Type| named == kind || may_become(named);
        self.ledger
            .accept(|value| matches!(value, Value::Type(named, _) if agrees(named)));
    }

    fn pickets(&mut self, kind: Type, figures: u32) -> Result<u32, Doubt> {
        let whole_unit = Value::Pickets(None);
        let counted = pick!(Value::Pickets(Some(pickets)) => pickets);
        if let Some(pickets) = self.ledger.take_only(counted)? {
            if pickets.value > 0 {
                self.ledger.accept_words(&[whole_unit]);
            }
            return Ok(pickets.value);
        }
        // A default's pickets are only for the types that may have them.
        let may_picket =
            self.catalogue.cavalry.types[kind].may_picket || self.stated.has(whole_unit);
        let has_pickets = may_picket && self.take_flag(whole_unit, Assumed::Pickets)?;
        Ok(if has_pickets { figures } else { 0 })
    }

    /// The type that the nearest tier names, or that its weight and the grade come to.
    ///
    /// A default is skipped if its weight is not the one that a nearer tier gave.
    fn cavalry_type(&mut self) -> Result<Type, Doubt> {
        let catalogue = self.catalogue;
        let mut nearest_weight: Option<Found<Weight>> = None;
        for depth in 0..self.ledger.tiers().len() {
            let tier = self.ledger.tiers()[depth];
            let tier_weight = self.ledger.take_from(tier, weight)?;
            nearest_weight = nearest_weight.or(tier_weight);

            if let Some(named) = self.type_word(tier)? {
                let type_weight = catalogue.cavalry.types[named.value].weight;
                if let Some(type_weight) = type_weight {
                    match nearest_weight.filter(|said| said.value != type_weight) {
                        Some(said) if is_own(tier.origin) => {
                            return Err(Doubt::conflict(said.span, named.span));
                        }
                        Some(_) => continue,
                        None => self
                            .ledger
                            .accept(|value| weight(value) == Some(type_weight)),
                    }
                }
                return self.graded(named, depth);
            }

            let Some(said) = tier_weight else { continue };
            if nearest_weight.is_some_and(|nearest| nearest.value != said.value) {
                continue;
            }
            let table = match said.value {
                Weight::Light => &catalogue.assume.light_cavalry,
                _ => &catalogue.assume.heavy_cavalry,
            };
            if let Some(kind) = self.type_for_grade(table, tier.origin)? {
                return Ok(kind);
            }
        }
        if nearest_weight.is_some() {
            return Err(self.doubt(Cause::NoType { is_heavy: true }));
        }
        let by_grade = self.type_for_grade(&catalogue.assume.other_cavalry, Origin::Catalogue)?;
        by_grade.ok_or_else(|| self.doubt(Cause::NoType { is_heavy: false }))
    }

    /// The type in `table` for the nearest grade. `weighed_by` is where the weight came from.
    fn type_for_grade(
        &mut self,
        table: &Graded,
        weighed_by: Origin,
    ) -> Result<Option<Type>, Doubt> {
        let found = self.nearest_grade()?;
        let grade = found.map_or(Grade::Line, |grade| grade.value);
        let graded_by = found.map(|grade| grade.origin);
        let Some(&kind) = table.get(&grade) else {
            return Ok(None);
        };
        self.accept_grade(grade);
        self.settle_vague_cavalry(graded_by, weighed_by);
        // The type is credited to the weight, unless only the grade came from a name or a default.
        let origin = match graded_by {
            Some(Origin::Stated) | None => weighed_by,
            Some(graded_by) if matches!(weighed_by, Origin::Stated | Origin::Catalogue) => {
                graded_by
            }
            Some(_) => weighed_by,
        };
        let kind = self.use_fact(Found::new(kind, origin), Assumed::CavalryType);
        Ok(Some(kind))
    }

    fn settle_vague_cavalry(&mut self, graded_by: Option<Origin>, typed_by: Origin) {
        if let Some(origin) = graded_by {
            self.settle_vague_grades(origin);
        }
        if typed_by == Origin::Stated {
            self.settle_vague_name();
        }
    }

    /// "Life Guard Hussars" are hussars: a word that is only usually a type gives way.
    fn type_word(&mut self, tier: Tier) -> Result<Option<Found<Type>>, Doubt> {
        let firm = pick!(Value::Type(kind, Firmness::Always | Firmness::IfMounted) => kind);
        if let Some(kind) = self.ledger.take_from(tier, firm)? {
            return Ok(Some(kind));
        }
        if tier.facts.has(Value::Light) {
            return Ok(None);
        }
        let usual = tier.facts.first(pick!(Value::Type(kind, _) => kind));
        Ok(usual.map(|kind| tier.found(kind)))
    }

    /// Applies the nearest grade to a type that was named in the tier at `depth`.
    fn graded(&mut self, named: Found<Type>, depth: usize) -> Result<Type, Doubt> {
        let mut kind = named;
        let mut graded_by = None;
        for index in 0..self.ledger.tiers().len() {
            let tier = self.ledger.tiers()[index];
            let grades = self.grades_in(tier);
            let before = kind.value;
            // A grade from further off than the type, such as a heading's, applies only if it can.
            let is_optional = index > depth;
            for &grade in &grades {
                kind.value = self.with_grade(kind.value, tier.found(grade), is_optional)?;
            }
            let has_changed = kind.value != before;
            if has_changed && tier.origin != named.origin && tier.origin != Origin::Stated {
                self.assume(Assumed::Grade(grades[0].value), tier.origin);
            }
            if !grades.is_empty() {
                graded_by.get_or_insert(tier.origin);
            }
            // "Elite" does not change cuirassiers, so a heading may still make them Guard.
            if has_changed || grades.iter().any(|grade| grade.value != Grade::Elite) {
                break;
            }
        }
        self.accept_grade(Grade::Line);
        self.settle_vague_cavalry(graded_by, named.origin);
        Ok(self.use_fact(kind, Assumed::CavalryType))
    }

    fn with_grade(
        &mut self,
        kind: Type,
        grade: Found<Grade>,
        is_optional: bool,
    ) -> Result<Type, Doubt> {
        let row = &self.catalogue.cavalry.types[kind];
        let graded = row.graded.get(&grade.value).copied();
        if graded.is_none() && grade.value != Grade::Line && !is_optional {
            let span = if grade.origin == Origin::Stated {
                grade.span
            } else {
                self.purchase.span
            };
            let message = format!("{} cavalry cannot also be {}", row.name, grade.value.name());
            let help = format!("keep one of the two{}", Hint::CavalryTypes);
            return Err(Code::Conflict.at(span, message).help(help).into());
        }
        if graded == Some(kind) && grade.value == Grade::Elite && grade.origin == Origin::Stated {
            self.note(format!(
                "{} cavalry always counts as Elite, so the word costs nothing",
                row.name
            ));
        }
        if graded.is_some() {
            self.accept_grade(grade.value);
        }
        Ok(graded.unwrap_or(kind))
    }
}
