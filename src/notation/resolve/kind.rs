//! Which kind of unit a purchase is.
//!
//! The line itself must show that it is troops. A default may then say which arm they are.

use super::defaults::AppliesTo;
use super::resolver::Resolver;
use crate::base::diagnostic::Code;
use crate::catalogue::Arm;
use crate::notation::doubt::{Cause, Doubt};
use crate::notation::facts::{UnitWord, Value, pick};
use crate::roster::{Assumed, Kind, Origin};

impl Resolver<'_> {
    pub fn kind(&mut self) -> Result<Kind, Doubt> {
        let given = self.ledger.take_nearest(
            |origin| origin == Origin::Stated,
            pick!(Value::Kind(kind) => kind),
        )?;
        if let Some(kind) = given {
            return Ok(kind.value);
        }
        let arm = match self.described_arm() {
            Some(arm) => arm,
            None => self.arm_by_other_signs()?,
        };
        self.check_has_a_row(arm)?;
        self.ledger.accept(|value| value == Value::Arm(arm));
        Ok(match arm {
            Arm::Artillery => Kind::Artillery,
            Arm::Cavalry => Kind::Cavalry,
            _ if self.is_squad() => Kind::Squad,
            _ => Kind::Battalion,
        })
    }

    fn described_arm(&self) -> Option<Arm> {
        let on_foot = self.stated.likely_arm().filter(|arm| *arm == Arm::Infantry);
        self.stated.certain_arm().or(on_foot)
    }

    fn arm_by_other_signs(&mut self) -> Result<Arm, Doubt> {
        let name = self.name;
        if name.says_on_foot() && name.says_mounted() && !name.any(Value::is_gunnery) {
            return Err(self.doubt(Cause::FootOrHorse));
        }
        let likely = self.stated.likely_arm().or(name.likely_arm());
        match name.certain_arm().or(likely) {
            Some(arm) => Ok(arm),
            None => self.unspoken_arm(),
        }
    }

    /// The arm when no word of the line points to one.
    fn unspoken_arm(&mut self) -> Result<Arm, Doubt> {
        let purchase = self.purchase;
        let is_troops = purchase.any(Value::is_evidence_of_troops);
        if !is_troops && !self.may_be_troops() {
            return Err(self.not_an_entry());
        }
        let has_pickets = self.stated.any(|value| matches!(value, Value::Pickets(_)));
        if self.has_infantry_sign() && !has_pickets {
            return Ok(Arm::Infantry);
        }
        if let Some((arm, origin)) = self.arm_in_force() {
            self.assume(Assumed::Arm(arm), origin);
            return Ok(arm);
        }
        if has_pickets {
            return Ok(Arm::Cavalry);
        }
        let either = Value::FootOrHorse;
        if let Some(word) = self.stated.span_of(either).or(self.name.span_of(either)) {
            return Err(Cause::FootOrHorse.at(word));
        }
        if purchase.has(Value::Light) {
            return Ok(Arm::Infantry);
        }
        if !is_troops || self.is_unknown_regiment() {
            return Err(self.doubt(Cause::FootOrHorse));
        }
        self.assume(Assumed::Arm(Arm::Infantry), Origin::Catalogue);
        Ok(Arm::Infantry)
    }

    /// `79th Cameron (24)` and `2 x 24 Bavarians` are surely units, though of no known arm.
    fn may_be_troops(&self) -> bool {
        let is_numbered = self.purchase.has(Value::Ordinal);
        let is_counted = self.stated.any(|value| matches!(value, Value::Count(_)));
        let has_nation = self.purchase.any(|value| matches!(value, Value::Nation(_)));
        is_numbered || is_counted || has_nation && self.stated.any(Value::is_amount)
    }

    /// "Line", "company", or a class that no other arm has, such as "2nd class".
    fn has_infantry_sign(&self) -> bool {
        let classes = &self.catalogue.infantry.classes;
        let is_sign = |value| match value {
            Value::Class(class) => classes[class].grade.is_none(),
            _ => value == Value::Line,
        };
        self.purchase.any(is_sign) || self.purchase.has_unit(UnitWord::Company)
    }

    /// The arm of the nearest heading that has one, or of a default such as `hussar regiments`.
    fn arm_in_force(&self) -> Option<(Arm, Origin)> {
        let nearest_first = || self.context.defaults.iter().rev();
        let mut headings = nearest_first().filter(|default| default.origin == Origin::Heading);
        let arm = pick!(Value::Arm(arm) => arm);
        if let Some(arm) = headings.find_map(|heading| heading.facts.first(arm)) {
            return Some((arm.value, Origin::Heading));
        }
        // A nearer default for battalions hides the one for cavalry.

        let default = nearest_first()
            .take_while(|default| default.applies_to != AppliesTo::Kind(Kind::Battalion))
            .find(|default| default.facts.any(Value::is_always_cavalry))?;
        self.purchase
            .has_unit(UnitWord::Regiment)
            .then_some((Arm::Cavalry, default.origin))
    }

    /// A regiment with only a name, such as `Regiment Kaiser`, where a default could make it
    /// cavalry.
    fn is_unknown_regiment(&self) -> bool {
        let purchase = self.purchase;
        let is_named = purchase.has_unit(UnitWord::Regiment) && purchase.has(Value::NameWord);
        let says_troops =
            purchase.any(Value::is_troop_word) || purchase.has(Value::BattalionNumber);
        let has_size = self.stated.any(Value::may_be_size);
        is_named && !says_troops && !has_size && self.has_default_size(Kind::Cavalry)
    }

    fn not_an_entry(&self) -> Doubt {
        let is_staff = |value| matches!(value, Value::Staff(..) | Value::SecondInCommand);
        if !self.stated.any(is_staff) {
            return self.doubt(Cause::OnlyAName);
        }
        let help = "put them on his line, with his role: `Lannes: CinC, 2 ADCs`";
        Code::Syntax
            .at(self.purchase.span, "these staff have no general")
            .help(help)
            .into()
    }

    /// "Rocket troop" has no price, but "Sapper battalion" and "Sappers: 12 elite" do.
    fn check_has_a_row(&mut self, arm: Arm) -> Result<(), Doubt> {
        let stated = self.stated;
        let has_class = stated.any(|value| matches!(value, Value::Class(_)));
        let is_described =
            self.described_arm().is_some() || has_class && stated.any(Value::is_amount);
        let lacks_guns = arm == Arm::Artillery && !stated.has_guns();
        let in_name = self
            .name
            .span_of(Value::NoRow)
            .filter(|_| !is_described || lacks_guns);
        if let Some(word) = stated.span_of(Value::NoRow).or(in_name)
            && !stated.has_unit(UnitWord::Battalion)
        {
            let message = format!("the tables have no price for {}", self.quote(word));
            let help = "agree one, and write `special, 15 pts`; or buy the nearest row, as `Rockets: 2 x light 6pdr`";
            return Err(Code::NoPrice.at(word, message).help(help).into());
        }
        self.ledger.accept(|value| value == Value::NoRow);
        Ok(())
    }
}
