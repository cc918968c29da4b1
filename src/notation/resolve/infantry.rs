//! Battalions.

use super::ledger::{Found, Tier, is_own};
use super::resolver::{Resolver, Units};
use crate::base::diagnostic::Span;
use crate::catalogue::{Class, Grade, Id, NationId, Weapon, Weight};
use crate::notation::doubt::{Cause, Doubt, Unsized};
use crate::notation::facts::{UnitWord, Value, pick};
use crate::price::price;
use crate::roster::{Assumed, Battalion, Kind, Origin, Unit};

impl<'a> Resolver<'a> {
    pub fn battalion(&mut self, nation: Option<NationId>) -> Result<Units, Doubt> {
        let usual_class = self.catalogue.usual_class(nation);
        let class = self.class(usual_class)?;
        let light = if self.is_light()? {
            Some(self.weapon()?)
        } else {
            None
        };
        // A default's `dispersed` is only for light battalions.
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
        self.ledger.accept_words(&[
            Value::Foot,
            Value::StaffFigures,
            Value::Grade(Grade::Line),
            Value::Weight(Weight::Heavy),
            Value::Weapon(Weapon::Musket),
        ]);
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
        let class = class.filter(|&class| !self.is_line_under_guard_heading(class));
        let class = class.unwrap_or(Found::new(usual_class, origin));
        self.settle_vague_grades(class.origin);
        Ok(self.use_fact(class, Assumed::Class))
    }

    /// `5th Line` is not Guard, even in a Guard Division.
    fn is_line_under_guard_heading(&self, class: Found<Id<Class>>) -> bool {
        let is_guard = self.grade_of(Value::Class(class.value)) == Some(Grade::Guard);
        is_guard && class.origin == Origin::Heading && self.purchase.has(Value::Line)
    }

    /// A British list's `1st class` is priced as written, though British 1st class may be meant.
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
        let size = self.ledger.defaults().iter().find_map(Tier::figures)?;
        Some(self.use_fact(size, Assumed::Figures))
    }

    fn is_light(&mut self) -> Result<bool, Doubt> {
        let line = self.stated.span_of(Value::Line);
        if let Some(line) = line
            && let Some(light) = self.stated.light_word()
            && !self.is_only_a_grade(line, light.span)
        {
            return Err(Doubt::conflict(line, light.span));
        }
        self.ledger.accept_words(&[Value::Line]);
        let Some(light) = self.tier_that_says_light() else {
            return match self.stated.span_of(Value::MaybeLight) {
                Some(word) if line.is_none() => Err(Cause::MaybeLight.at(word)),
                _ => Ok(false),
            };
        };
        self.ledger.accept_words(&[Value::Light, Value::MaybeLight]);
        // Rifles are always light, so showing the weapon as assumed says enough.
        if light.origin != Origin::Stated && !light.facts.has(Value::Weapon(Weapon::Rifle)) {
            self.assume(Assumed::Light, light.origin);
        }
        Ok(true)
    }

    /// The nearest tier that says light or line, if it says light and applies to this battalion.
    fn tier_that_says_light(&mut self) -> Option<Tier<'a>> {
        let mut tiers = self.ledger.tiers().iter().copied();
        let tier =
            tiers.find(|tier| tier.facts.light_word().is_some() || tier.facts.has(Value::Line))?;
        let word = tier.facts.light_word()?;
        // A Light Infantry Brigade may also hold the `43rd Foot`, or grenadiers.
        let names_its_troops = self
            .purchase
            .any(|value| matches!(value, Value::Foot | Value::UsualArm(_)));
        let names_formation = tier.facts.any(|value| matches!(value, Value::Formation(_)));
        if names_its_troops && names_formation && !is_own(tier.origin) {
            let word = self.quote(word.span);
            self.note(format!(
                "{word} in the heading is not applied to this; if it is light, say so"
            ));
            return None;
        }
        Some(tier)
    }

    /// In `52nd Light Infantry (Line)`, the last word is another game's grade.
    fn is_only_a_grade(&self, line: Span, light: Span) -> bool {
        let before = self.context.text[..line.start].trim_end();
        let is_set_off = before.ends_with(|c: char| c.is_ascii_digit() || ",([-–)".contains(c));
        is_set_off && light < line
    }

    pub fn weapon(&mut self) -> Result<Weapon, Doubt> {
        let weapon = self.ledger.take(pick!(Value::Weapon(weapon) => weapon))?;
        let weapon = weapon.unwrap_or(Found::usual(Weapon::Musket));
        Ok(self.use_fact(weapon, Assumed::Weapon))
    }
}
