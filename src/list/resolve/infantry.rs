//! Battalions.

use super::ledger::{Found, Layer};
use super::resolver::{Resolver, Units};
use crate::catalogue::{Class, Grade, Id, NationId, Weapon, Weight};
use crate::list::doubt::{Cause, Doubt, Unsized};
use crate::list::facts::{Fact, UnitWord, Value, pick};
use crate::price::price;
use crate::roster::{Assumed, Battalion, Kind, Origin, Unit};

impl Resolver<'_> {
    pub fn battalion(&mut self, nation: Option<NationId>) -> Result<Units, Doubt> {
        let usual_class = self.catalogue.usual_class(nation);
        let class = self.class(usual_class)?;
        let light = if self.is_light()? {
            Some(self.weapon()?)
        } else {
            None
        };
        // A default's `dispersed` is for the battalions that can be.
        let may_disperse = light.is_some() || self.stated.has(Value::Dispersed);
        let dispersed = may_disperse && self.take_flag(Value::Dispersed, Assumed::Dispersed)?;

        let amounts = self.amounts(Kind::Battalion)?;
        let count = self.count(&amounts.counts, Kind::Battalion)?;
        let figures = match amounts.size {
            Some(size) => self.size_of_each(size, count)?,
            None => self
                .default_figures()
                .ok_or_else(|| self.doubt(Cause::NoSize(Unsized::Battalion)))?,
        };
        self.accept_unit_words(&[UnitWord::Battalion, UnitWord::Regiment, UnitWord::Troop]);
        self.ledger.accept(|value| {
            use Value::{Foot, StaffFigures};
            matches!(value, Foot | StaffFigures | Value::Grade(Grade::Line))
                || matches!(
                    value,
                    Value::Weight(Weight::Heavy) | Value::Weapon(Weapon::Musket)
                )
        });
        let battalion = Battalion {
            figures,
            class,
            light,
            dispersed,
        };
        self.note_national_price(battalion, usual_class);
        Ok(Units {
            count,
            unit: Unit::Battalion(battalion),
        })
    }

    fn class(&mut self, usual_class: Id<Class>) -> Result<Id<Class>, Doubt> {
        let is_national = usual_class != self.catalogue.assume.class;
        let origin = if is_national {
            Origin::Nation
        } else {
            Origin::Catalogue
        };
        let class = self.ledger.take(pick!(Value::Class(class) => class))?;
        // `5th Line` is no Guard, whatever its division is called.
        let is_line = self.purchase.any(|value| value == Value::Line);
        let class = class.filter(|class| {
            let is_guard = self.grade_of(Value::Class(class.value)) == Some(Grade::Guard);
            !(is_line && is_guard && class.origin == Origin::Heading)
        });
        let class = class.unwrap_or(Found {
            origin,
            ..Found::usual(usual_class)
        });
        self.settle_vague_grades(class.origin);
        Ok(self.use_fact(class, Assumed::Class))
    }

    /// `1st class` under Britain is priced as written, which the player may not have meant.
    fn note_national_price(&mut self, battalion: Battalion, usual_class: Id<Class>) {
        let catalogue = self.catalogue;
        let national = Unit::Battalion(Battalion {
            class: usual_class,
            ..battalion
        });
        let is_plain = battalion.class == catalogue.assume.class;
        if is_plain && battalion.class != usual_class && national.check(catalogue).is_ok() {
            let written = &catalogue.infantry.classes[battalion.class].name;
            let usual = &catalogue.infantry.classes[usual_class].name;
            let points = price(&national, catalogue).each;
            self.note(format!(
                "{written} is priced as written; as {usual} it would cost {points}"
            ));
        }
    }

    pub fn default_figures(&mut self) -> Option<u32> {
        let mut defaults = self.ledger.defaults().iter();
        let size = defaults
            .find_map(|layer| Some(layer.found(layer.facts.first(Value::possible_figures)?)))?;
        Some(self.use_fact(size, Assumed::Figures))
    }

    fn is_light(&mut self) -> Result<bool, Doubt> {
        let line = self.stated.find(|value| value == Value::Line);
        if let Some((line, light)) = line.zip(self.stated.light_word())
            && !self.is_only_a_grade(line)
        {
            return Err(Doubt::conflict(line.span, light.span));
        }
        self.ledger.accept(|value| value == Value::Line);
        let mut layers = self.ledger.layers().iter().copied();
        let deciding =
            layers.find(|layer| layer.facts.light_word().is_some() || layer.facts.has(Value::Line));
        let light = deciding.filter(|layer| layer.facts.light_word().is_some());
        // `Light Infantry Brigade` may hold line regiments, which are named as such.
        let names_its_troops = self
            .purchase
            .any(|value| value == Value::Foot || matches!(value, Value::UsualArm(_)));
        let is_of_formation = |layer: &Layer| {
            !layer.is_own()
                && layer
                    .facts
                    .any(|value| matches!(value, Value::Formation(_)))
        };
        let overruled = light.filter(|layer| names_its_troops && is_of_formation(layer));
        if let Some(word) = overruled.and_then(|heading| heading.facts.light_word()) {
            self.note(format!(
                "{} in the heading is not applied to this; if it is light, say so",
                self.quote(word.span)
            ));
        }
        let Some(light) = light.filter(|_| overruled.is_none()) else {
            return match self.stated.find(|value| value == Value::MaybeLight) {
                Some(word) if line.is_none() => Err(Cause::MaybeLight.at(word.span)),
                _ => Ok(false),
            };
        };
        self.ledger
            .accept(|value| matches!(value, Value::Light | Value::MaybeLight));
        // Rifles are light as a matter of course, and are shown as the weapon.
        if light.origin != Origin::Stated && !light.facts.has(Value::Weapon(Weapon::Rifle)) {
            self.assume(Assumed::Light, light.origin);
        }
        Ok(true)
    }

    /// In `52nd Light Infantry (Line)`, the last word is another game's grade.
    fn is_only_a_grade(&self, line: Fact) -> bool {
        let before = self.context.text[..line.span.start].trim_end();
        let is_set_off = before.ends_with(|c: char| c.is_ascii_digit() || ",([-–)".contains(c));
        is_set_off
            && self
                .stated
                .light_word()
                .is_some_and(|light| light.span < line.span)
    }

    pub fn weapon(&mut self) -> Result<Weapon, Doubt> {
        let weapon = self.ledger.take(pick!(Value::Weapon(weapon) => weapon))?;
        Ok(self.use_fact(
            weapon.unwrap_or(Found::usual(Weapon::Musket)),
            Assumed::Weapon,
        ))
    }
}
