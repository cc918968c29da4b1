//! Defaults: what each is for, and which of them a unit may use.

use std::mem::discriminant;

use super::Context;
use super::ledger::{Found, Tier};
use super::resolver::Resolver;
use crate::base::diagnostic::{Code, Span};
use crate::base::english::cite;
use crate::catalogue::{Arm, Weapon};
use crate::notation::doubt::{Cause, Doubt, Subunit};
use crate::notation::facts::{Amount, Facts, Position, Purchase, Spread, UnitWord, Value, pick};
use crate::roster::{Kind, Origin};

/// The most figures that stand on one base, or in one company.
pub const LARGEST_SUBUNIT: u32 = 16;

/// The facts that a `Default:` or a heading gives to the units below it.
#[derive(Clone, Debug)]
pub struct InForce {
    pub applies_to: AppliesTo,
    pub facts: Facts,
    pub origin: Origin,
}

/// What a default is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AppliesTo {
    /// A heading's grade, which is for troops of every kind.
    Troops,
    Kind(Kind),
    /// The bases of one arm, or of every arm.
    Bases(Option<Arm>),
    Companies,
}

impl AppliesTo {
    fn of(facts: &Facts) -> Option<AppliesTo> {
        let arm = facts.certain_arm().or(facts.likely_arm());
        let is_staff =
            facts.any(|value| matches!(value, Value::Title | Value::Rating(_) | Value::Signed(_)));
        let kind = match arm {
            Some(Arm::Artillery) => Kind::Artillery,
            _ if facts.has_unit(UnitWord::Base) => return Some(AppliesTo::Bases(arm)),
            _ if facts.has_unit(UnitWord::Company) => return Some(AppliesTo::Companies),
            _ if facts.has_unit(UnitWord::Squad) || facts.has(Value::Skirmishers) => Kind::Squad,
            _ if is_staff => Kind::General,
            Some(Arm::Infantry) => Kind::Battalion,
            Some(_) => Kind::Cavalry,
            None if facts.has_unit(UnitWord::Regiment) => Kind::Cavalry,
            None if facts.has(Value::Line) || facts.has(Value::Light) => Kind::Battalion,
            None => return None,
        };
        Some(AppliesTo::Kind(kind))
    }
}

impl InForce {
    fn figures(&self) -> Option<u32> {
        self.facts
            .first(Value::possible_figures)
            .map(|size| size.value)
    }

    fn is_for(&self, kind: Kind) -> bool {
        match self.applies_to {
            AppliesTo::Troops => kind != Kind::General,
            AppliesTo::Kind(own) => own == kind,
            AppliesTo::Companies => kind == Kind::Squad,
            AppliesTo::Bases(_) => false,
        }
    }

    fn has_size(&self) -> bool {
        self.figures().is_some() || self.facts.has_guns()
    }

    /// Whether it gives every kind of fact that an `older` default does, so that it replaces it.
    pub fn hides(&self, older: &InForce) -> bool {
        // A squadron's size does not replace a regiment's.
        let is_small = |default: &InForce| default.figures().map(|figures| figures <= 10);
        let mut pairs = self.facts.iter().zip(older.facts.iter());
        matches!(older.origin, Origin::Default(_))
            && self.applies_to == older.applies_to
            && is_small(self) == is_small(older)
            && self.facts.iter().len() == older.facts.iter().len()
            && pairs.all(|(own, other)| is_same_kind_of_fact(own.value, other.value))
    }
}

fn is_same_kind_of_fact(one: Value, other: Value) -> bool {
    match one {
        // These say which units a default is for, so a different one makes a different default.
        Value::Weapon(_) | Value::Unit { .. } => one == other,
        _ => discriminant(&one) == discriminant(&other),
    }
}

/// Settles what a default is for, and refuses one that no unit could use.
pub fn default(
    mut said: Purchase,
    origin: Origin,
    context: Context,
) -> Result<InForce, Vec<Doubt>> {
    simplify(&mut said.stated);
    if let Some(puzzle) = said.stated.first(pick!(Value::Puzzle(puzzle) => puzzle)) {
        return Err(vec![Cause::Puzzle(puzzle.value).at(puzzle.span)]);
    }
    let applies_to = AppliesTo::of(&said.stated).ok_or_else(|| vec![for_no_unit(said.span)])?;
    let unfit = said
        .stated
        .find(|value| !may_be_default(value, applies_to, &said.stated));
    let profile = said.profile.is_some().then_some(said.span);
    if let Some(span) = unfit.map(|fact| fact.span).or(profile) {
        let message = format!("{} cannot be a default", cite(span.text(context.text)));
        let help = "write it on each entry; a size is written as `24 figure battalions`";
        return Err(vec![Code::Conflict.at(span, message).help(help).into()]);
    }
    let default = InForce {
        applies_to,
        facts: said.stated.clone(),
        origin,
    };
    match applies_to {
        AppliesTo::Kind(kind) => try_as_unit(said, kind, context)?,
        // `Default: rifle companies` describes squads.
        AppliesTo::Companies if default.figures().is_none() => {
            try_as_unit(said, Kind::Squad, context)?
        }
        _ => check_subunit_size(default.figures(), said.span).map_err(|doubt| vec![doubt])?,
    }
    Ok(default)
}

fn check_subunit_size(figures: Option<u32>, span: Span) -> Result<(), Doubt> {
    if matches!(figures, Some(1..=LARGEST_SUBUNIT)) {
        return Ok(());
    }
    let message = format!("a base or company has 1 to {LARGEST_SUBUNIT} figures");
    let help = "write, for example, `6 figure bases` or `4 figure companies`";
    Err(Code::OutOfRange.at(span, message).help(help).into())
}

/// In a default a bare number can only be a size, and a plural counts nothing.
fn simplify(facts: &mut Facts) {
    facts.retain(|fact| fact.value != Value::Each);
    for fact in facts.iter_mut() {
        fact.value = match fact.value {
            Value::Bare(bare) if bare.position != Position::Stray => Value::Figures(Amount {
                number: bare.number,
                spread: Spread::Each,
            }),
            Value::Unit { word, .. } => Value::Unit {
                word,
                is_plural: false,
            },
            other => other,
        };
    }
}

fn for_no_unit(span: Span) -> Doubt {
    let help = "write, for example, `24 figure battalions`, `18 figure regiments` or `batteries of 3 x 9pdr`";
    Code::Missing
        .at(span, "a default must say what kind of unit it is for")
        .help(help)
        .into()
}

fn may_be_default(value: Value, applies_to: AppliesTo, facts: &Facts) -> bool {
    match value {
        // The only counts are those of a unit's own parts.
        Value::Count(count) if applies_to == AppliesTo::Kind(Kind::Cavalry) => {
            count.is_of(UnitWord::Squadron) || facts.any(Value::is_size)
        }
        Value::Count(count) => count.is_of(UnitWord::Gun),
        Value::Men(_) | Value::Bare(_) | Value::Points { .. } | Value::Pickets(Some(_)) => false,
        Value::Keep | Value::Rank(_) | Value::Staff(..) | Value::Kind(_) => false,
        Value::Harmless | Value::Measure | Value::Included { .. } => false,
        // A base has a size and an arm, and gives its unit nothing else.
        _ if matches!(applies_to, AppliesTo::Bases(_)) => {
            use Value::{Arm, Figures, Foot, Horse, Models, Unit};
            matches!(
                value,
                Arm(_) | Figures(_) | Models(_) | Foot | Horse | Unit { .. }
            )
        }
        _ => true,
    }
}

/// Resolves a default as if it were a unit. It may leave facts out, but may have no other fault.
fn try_as_unit(mut said: Purchase, kind: Kind, context: Context) -> Result<(), Vec<Doubt>> {
    said.stated.push(Value::Kind(kind), said.span.before());
    let alone = Context {
        defaults: &[],
        ..context
    };
    let mut doubts = Resolver::run(&said, alone).err().unwrap_or_default();
    doubts.retain(|doubt| !doubt.cause.is_missing_fact());
    if doubts.is_empty() {
        Ok(())
    } else {
        Err(doubts)
    }
}

impl<'a> Resolver<'a> {
    /// Puts the defaults for this kind of unit into the ledger, nearest first.
    pub fn use_defaults(&mut self, kind: Kind) {
        let nearest_first = self.context.defaults.iter().rev();
        let mut defaults: Vec<&InForce> = nearest_first
            .filter(|default| default.is_for(kind))
            .collect();
        self.choose_variety(&mut defaults, kind);
        let tier = |default: &'a InForce| Tier {
            facts: &default.facts,
            origin: default.origin,
        };
        self.ledger.add_defaults(defaults.into_iter().map(tier));
    }

    /// A list may give one size for "battalions" and another for "light battalions". Light
    /// battalions then prefer theirs, and the rest ignore it. So it is with horse batteries.
    fn choose_variety(&self, defaults: &mut Vec<&InForce>, kind: Kind) {
        let is_variety = |value: Value| match kind {
            Kind::Battalion => matches!(value, Value::Light | Value::Weapon(Weapon::Rifle)),
            Kind::Artillery => value == Value::Horse,
            _ => false,
        };
        let sizes_variety =
            |default: &&InForce| default.has_size() && default.facts.any(is_variety);
        let sizes_plain = |default: &&InForce| default.has_size() && !default.facts.any(is_variety);
        let mut headings = defaults
            .iter()
            .filter(|default| default.origin == Origin::Heading);
        let is_of_variety =
            self.purchase.any(is_variety) || headings.any(|heading| heading.facts.any(is_variety));
        if is_of_variety && defaults.iter().any(sizes_variety) {
            defaults.sort_by_cached_key(sizes_plain);
        } else if !is_of_variety && defaults.iter().any(sizes_plain) {
            defaults.retain(|default| !sizes_variety(default));
        }
    }

    /// The figures on a base or in a company. A default for the arm's own bases comes first.
    pub fn subunit_size(&self, subunit: Subunit) -> Option<Found<u32>> {
        match subunit {
            Subunit::Base(arm) => self
                .nearest_size(AppliesTo::Bases(Some(arm)))
                .or_else(|| self.nearest_size(AppliesTo::Bases(None))),
            Subunit::Company => self.nearest_size(AppliesTo::Companies),
        }
    }

    fn nearest_size(&self, applies_to: AppliesTo) -> Option<Found<u32>> {
        let nearest_first = self.context.defaults.iter().rev();
        nearest_first
            .filter(|default| default.applies_to == applies_to)
            .find_map(|default| Some(Found::new(default.figures()?, default.origin)))
    }

    /// Whether some default would give this kind of unit a size.
    pub fn has_default_size(&self, kind: Kind) -> bool {
        let mut defaults = self.context.defaults.iter();
        defaults.any(|default| default.applies_to == AppliesTo::Kind(kind) && default.has_size())
    }
}
