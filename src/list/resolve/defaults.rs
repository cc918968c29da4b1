//! Defaults: what each is for, and which of them a unit may use.

use super::Context;
use super::ledger::{Found, Layer};
use super::resolver::Resolver;
use crate::base::diagnostic::{Code, Span};
use crate::base::english::cite;
use crate::catalogue::{Arm, Weapon};
use crate::list::doubt::{Cause, Doubt, Part};
use crate::list::facts::{Amount, Facts, Position, Purchase, Spread, UnitWord, Value, pick};
use crate::roster::{Kind, Origin};

/// The most figures that stand on one base, or in one company.
pub const LARGEST_PART: u32 = 16;

/// A default or a heading, while it holds.
#[derive(Clone, Debug)]
pub struct InForce {
    pub subject: Subject,
    pub facts: Facts,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// A heading's grade, which is for troops of every kind.
    Troops,
    Kind(Kind),
    /// With no arm, the bases of any.
    Bases(Option<Arm>),
    Companies,
}

impl InForce {
    fn figures(&self) -> Option<u32> {
        self.facts
            .first(Value::possible_figures)
            .map(|size| size.value)
    }

    fn has_size(&self) -> bool {
        self.figures().is_some() || self.facts.any(|value| matches!(value, Value::Guns(_)))
    }

    /// Whether it says the same kinds of thing as an `older` default, which is then never reached.
    pub fn hides(&self, older: &InForce) -> bool {
        let is_small = |default: &InForce| default.figures().map(|figures| figures <= 10);
        let says_the_same = |own: Value, other: Value| match (own, other) {
            (Value::Weapon(_) | Value::Unit { .. }, _) => own == other,
            _ => std::mem::discriminant(&own) == std::mem::discriminant(&other),
        };
        let mut pairs = self.facts.iter().zip(older.facts.iter());
        matches!(older.origin, Origin::Default(_))
            && self.subject == older.subject
            && is_small(self) == is_small(older)
            && self.facts.iter().len() == older.facts.iter().len()
            && pairs.all(|(own, other)| says_the_same(own.value, other.value))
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
    let subject = subject(&said.stated).ok_or_else(|| vec![no_subject(said.span)])?;
    let unfit = said
        .stated
        .find(|value| !may_be_default(value, subject, &said.stated));
    if let Some(span) = unfit
        .map(|fact| fact.span)
        .or(said.profile.as_ref().map(|_| said.span))
    {
        let message = format!("{} cannot be a default", cite(span.text(context.text)));
        let help = "write it on each entry; a size is written as `24 figure battalions`";
        return Err(vec![Code::Conflict.at(span, message).help(help).into()]);
    }
    let default = InForce {
        subject,
        facts: said.stated.clone(),
        origin,
    };
    match subject {
        Subject::Kind(kind) => try_as_unit(said, kind, context)?,
        Subject::Companies if default.figures().is_none() => {
            try_as_unit(said, Kind::Squad, context)?
        }
        _ if default
            .figures()
            .is_some_and(|figures| (1..=LARGEST_PART).contains(&figures)) => {}
        _ => {
            let message = format!("a base or company has 1 to {LARGEST_PART} figures");
            let help = "write, for example, `6 figure bases` or `4 figure companies`";
            return Err(vec![
                Code::OutOfRange.at(said.span, message).help(help).into(),
            ]);
        }
    }
    Ok(default)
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

fn no_subject(span: Span) -> Doubt {
    let help = "write, for example, `24 figure battalions`, `18 figure regiments` or `batteries of 3 x 9pdr`";
    Code::Missing
        .at(span, "a default must say what kind of unit it is for")
        .help(help)
        .into()
}

fn subject(facts: &Facts) -> Option<Subject> {
    let arm = facts.certain_arm().or(facts.likely_arm());
    let is_staff =
        facts.any(|value| matches!(value, Value::Title | Value::Rating(_) | Value::Signed(_)));
    let kind = match arm {
        Some(Arm::Artillery) => Kind::Artillery,
        _ if facts.has_unit(UnitWord::Base) => return Some(Subject::Bases(arm)),
        _ if facts.has_unit(UnitWord::Company) => return Some(Subject::Companies),
        _ if facts.has_unit(UnitWord::Squad) || facts.has(Value::Skirmishers) => Kind::Squad,
        _ if is_staff => Kind::General,
        Some(Arm::Infantry) => Kind::Battalion,
        Some(_) => Kind::Cavalry,
        None if facts.has_unit(UnitWord::Regiment) => Kind::Cavalry,
        None if facts.has(Value::Line) || facts.has(Value::Light) => Kind::Battalion,
        None => return None,
    };
    Some(Subject::Kind(kind))
}

fn may_be_default(value: Value, subject: Subject, facts: &Facts) -> bool {
    match value {
        // The only counts are those of a unit's own parts.
        Value::Count(count) if subject == Subject::Kind(Kind::Cavalry) => {
            count.is_of(UnitWord::Squadron) || facts.any(Value::is_size)
        }
        Value::Count(count) => count.is_of(UnitWord::Gun),
        Value::Men(_) | Value::Bare(_) | Value::Points { .. } | Value::Pickets(Some(_)) => false,
        Value::Keep | Value::Rank(_) | Value::Staff(..) | Value::Kind(_) => false,
        Value::Harmless | Value::Measure | Value::Included => false,
        // A base has a size and an arm, and gives its unit nothing else.
        _ if matches!(subject, Subject::Bases(_)) => {
            use Value::{Arm, Figures, Foot, Horse, Models, Unit};
            matches!(
                value,
                Arm(_) | Figures(_) | Models(_) | Foot | Horse | Unit { .. }
            )
        }
        _ => true,
    }
}

/// A default may leave facts out, but those that it has must agree.
fn try_as_unit(mut said: Purchase, kind: Kind, context: Context) -> Result<(), Vec<Doubt>> {
    said.stated.push(Value::Kind(kind), said.span.before());
    let Err(mut doubts) = Resolver::run(
        &said,
        Context {
            defaults: &[],
            ..context
        },
    ) else {
        return Ok(());
    };
    doubts.retain(|doubt| !doubt.cause.is_missing_fact());
    if doubts.is_empty() {
        Ok(())
    } else {
        Err(doubts)
    }
}

impl<'a> Resolver<'a> {
    /// Puts the defaults for this kind of unit into the ledger.
    ///
    /// Beside a plain default, one for "light battalions" or "horse batteries" is for those alone.
    pub fn use_defaults(&mut self, kind: Kind) {
        let applies = |default: &&InForce| match default.subject {
            Subject::Troops => kind != Kind::General,
            Subject::Kind(own) => own == kind,
            Subject::Companies => kind == Kind::Squad,
            Subject::Bases(_) => false,
        };
        let mut defaults: Vec<&InForce> =
            self.context.defaults.iter().rev().filter(applies).collect();
        let is_mark = |value: Value| match kind {
            Kind::Battalion => matches!(value, Value::Light | Value::Weapon(Weapon::Rifle)),
            Kind::Artillery => value == Value::Horse,
            _ => false,
        };
        let is_marked = |default: &&InForce| default.has_size() && default.facts.any(is_mark);
        let is_plain = |default: &&InForce| default.has_size() && !default.facts.any(is_mark);
        let by_heading =
            |default: &&InForce| default.origin == Origin::Heading && default.facts.any(is_mark);
        if !self.purchase.any(is_mark) && !defaults.iter().any(by_heading) {
            if defaults.iter().any(is_plain) {
                defaults.retain(|default| !is_marked(default));
            }
        } else if defaults.iter().any(is_marked) {
            defaults.sort_by_key(is_plain);
        }
        let layer = |default: &'a InForce| Layer {
            facts: &default.facts,
            origin: default.origin,
        };
        self.ledger.add_defaults(defaults.into_iter().map(layer));
    }

    /// The figures on a base or in a company. A default for the arm's own bases comes first.
    pub fn part_size(&self, part: Part) -> Option<Found<u32>> {
        let subjects: &[Subject] = match part {
            Part::Base(arm) => &[Subject::Bases(Some(arm)), Subject::Bases(None)],
            Part::Company => &[Subject::Companies],
        };
        subjects.iter().find_map(|subject| {
            let mut defaults = self
                .context
                .defaults
                .iter()
                .rev()
                .filter(|default| default.subject == *subject);
            defaults.find_map(|default| {
                Some(Found {
                    origin: default.origin,
                    ..Found::usual(default.figures()?)
                })
            })
        })
    }

    /// Whether some default would give this kind of unit a size.
    pub fn has_default_size(&self, kind: Kind) -> bool {
        let mut defaults = self.context.defaults.iter();
        defaults.any(|default| default.subject == Subject::Kind(kind) && default.has_size())
    }
}
