//! Cavalry: its type, from a type word or a weight, and from its grade.

use super::ledger::{Found, Layer};
use super::organisation::Organisation;
use super::resolver::{Resolver, Units};
use crate::base::diagnostic::Code;
use crate::base::keyword::Keyword;
use crate::catalogue::{CavalryType, Grade, Graded, Id, Weapon, Weight};
use crate::list::doubt::{Cause, Doubt};
use crate::list::facts::{Fact, Firmness, UnitWord, Value, pick};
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
        // A default need not give a type, but its sizes must still be sound.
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
        self.ledger.accept(|value| {
            matches!(
                value,
                Value::Horse | Value::StaffFigures | Value::Weapon(Weapon::Musket)
            )
        });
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

    /// `7th Hussars: 24 elite light cavalry` has a name that agrees with its description.
    fn accept_words_for(&mut self, kind: Type) {
        let types = &self.catalogue.cavalry.types;
        let agrees = |named: Type| {
            named == kind || types[named].graded.values().any(|graded| *graded == kind)
        };
        self.ledger
            .accept(|value| matches!(value, Value::Type(named, _) if agrees(named)));
    }

    fn pickets(&mut self, kind: Type, figures: u32) -> Result<u32, Doubt> {
        if let Some(pickets) = self
            .ledger
            .take_only(pick!(Value::Pickets(Some(pickets)) => pickets))?
        {
            self.ledger
                .accept(|value| value == Value::Pickets(None) && pickets.value > 0);
            return Ok(pickets.value);
        }
        // A default's pickets are for the types that may have them.
        let all = Value::Pickets(None);
        let may_picket = self.catalogue.cavalry.types[kind].may_picket || self.stated.has(all);
        Ok(if may_picket && self.take_flag(all, Assumed::Pickets)? {
            figures
        } else {
            0
        })
    }

    /// The type that the nearest layer names, or that its weight and the grade come to.
    fn cavalry_type(&mut self) -> Result<Type, Doubt> {
        let assume = &self.catalogue.assume;
        let mut nearest_weight: Option<Fact<Weight>> = None;
        for depth in 0..self.ledger.layers().len() {
            let layer = self.ledger.layers()[depth];
            let own_weight = self.ledger.take_from(layer, weight)?;
            let own_weight = own_weight.map(|found| Fact {
                value: found.value,
                span: found.span,
            });
            nearest_weight = nearest_weight.or(own_weight);
            if let Some(named) = self.type_word(layer)? {
                let weighs = self.catalogue.cavalry.types[named.value].weight;
                match nearest_weight.filter(|said| weighs.is_some_and(|own| own != said.value)) {
                    Some(said) if layer.is_own() => {
                        return Err(Doubt::conflict(said.span, named.span));
                    }
                    Some(_) => continue,
                    None => {
                        self.ledger
                            .accept(|value| weight(value).is_some() && weight(value) == weighs);
                        return self.graded(named, depth);
                    }
                }
            }
            let table = match own_weight
                .filter(|own| nearest_weight.is_some_and(|said| said.value == own.value))
            {
                Some(own) if own.value == Weight::Light => &assume.light_cavalry,
                Some(_) => &assume.heavy_cavalry,
                None => continue,
            };
            if let Some(kind) = self.type_for_grade(table, layer.origin)? {
                return Ok(kind);
            }
        }
        let is_heavy = nearest_weight.is_some();
        let untyped = if is_heavy {
            None
        } else {
            self.type_for_grade(&assume.other_cavalry, Origin::Catalogue)?
        };
        untyped.ok_or_else(|| self.doubt(Cause::NoType { is_heavy }))
    }

    /// The type in `table` for the nearest grade. `origin` is where the weight came from.
    fn type_for_grade(&mut self, table: &Graded, origin: Origin) -> Result<Option<Type>, Doubt> {
        let grade = self.nearest_grade()?;
        let Some(&kind) = table.get(&grade.map_or(Grade::Line, |grade| grade.value)) else {
            return Ok(None);
        };
        self.accept_grade(grade.map_or(Grade::Line, |grade| grade.value));
        let graded_by = grade.map(|grade| grade.origin);
        self.settle_vague_cavalry(graded_by, origin);
        let origin = match origin {
            Origin::Stated => graded_by.unwrap_or(origin),
            Origin::Catalogue => graded_by
                .filter(|by| *by != Origin::Stated)
                .unwrap_or(origin),
            _ => origin,
        };
        Ok(Some(self.use_fact(
            Found {
                origin,
                ..Found::usual(kind)
            },
            Assumed::CavalryType,
        )))
    }

    fn settle_vague_cavalry(&mut self, graded_by: Option<Origin>, typed_by: Origin) {
        if let Some(origin) = graded_by {
            self.settle_vague_grades(origin);
        }
        if typed_by == Origin::Stated {
            self.settle_vague_by_description();
        }
    }

    /// "Life Guard Hussars" are hussars: a word that is only usually a type gives way.
    fn type_word(&mut self, layer: Layer) -> Result<Option<Found<Type>>, Doubt> {
        let firm = pick!(Value::Type(kind, Firmness::Always | Firmness::IfMounted) => kind);
        if let Some(kind) = self.ledger.take_from(layer, firm)? {
            return Ok(Some(kind));
        }
        let usual = layer.facts.first(pick!(Value::Type(kind, _) => kind));
        Ok(usual
            .filter(|_| !layer.facts.has(Value::Light))
            .map(|kind| layer.found(kind)))
    }

    /// Applies the nearest grade that makes a difference to a type found at this `depth`.
    fn graded(&mut self, named: Found<Type>, depth: usize) -> Result<Type, Doubt> {
        let mut kind = named;
        let mut graded_by = None;
        for index in 0..self.ledger.layers().len() {
            let layer = self.ledger.layers()[index];
            let grades = self.grades_in(layer);
            let before = kind.value;
            for &grade in &grades {
                // A heading's grade is only for the troops that can have it.
                kind.value = self.with_grade(kind.value, layer.found(grade), index > depth)?;
            }
            let has_changed = kind.value != before;
            if has_changed && layer.origin != named.origin && layer.origin != Origin::Stated {
                self.assume(Assumed::Grade(grades[0].value), layer.origin);
            }
            graded_by = graded_by.or(grades.first().map(|_| layer.origin));
            // Elite cuirassiers may still be Guard by their heading.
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
            let help = "keep one of the two; `muster catalogue cavalry` lists the types";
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
