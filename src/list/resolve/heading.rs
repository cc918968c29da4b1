//! What a heading passes to the units under it: its grade, its troop type and its nation.

use super::Context;
use super::defaults::{InForce, Subject};
use super::ledger::{Found, Ledger};
use super::leftovers::{self, Fate, Remark};
use super::resolver::sole_nation;
use super::second_readings::mend;
use crate::catalogue::{Arm, NationId, Weapon, Weight};
use crate::list::doubt::{Cause, Doubt};
use crate::list::facts::{Facts, Firmness, Heading, Puzzle, Value, pick};
use crate::list::slips::near_words;
use crate::roster::{Kind, Level, Origin};

#[derive(Default)]
pub struct Passed {
    pub defaults: Vec<InForce>,
    pub nation: Option<NationId>,
    pub is_cavalry: bool,
    pub notes: Vec<String>,
    pub doubts: Vec<Doubt>,
}

pub fn heading(heading: &Heading, context: Context) -> Passed {
    let (mut passed, leftovers) = pass_on(&heading.facts, heading.level);

    let fate = |fact: Found<Value>| fate(fact.value);
    passed.doubts = slips(heading, &passed, context);
    match leftovers::settle(&leftovers, context.text, fate) {
        Ok(notes) => passed.notes = notes,
        Err(doubts) => passed.doubts.extend(doubts),
    }
    if let Some(class) = heading
        .summary
        .find(|value| matches!(value, Value::Class(_)))
    {
        passed.notes.push(
            Remark::NotAppliedBelow
                .about(&crate::base::english::cite(class.span.text(context.text))),
        );
    }
    passed
}

fn pass_on(facts: &Facts, level: Option<Level>) -> (Passed, Vec<Found<Value>>) {
    let no_name = Facts::default();
    let mut ledger = Ledger::new(facts, &no_name);
    let mut passed = Passed {
        nation: sole_nation(facts),
        ..Passed::default()
    };
    let arm = arm(facts);
    passed.is_cavalry =
        facts.says_mounted() && !facts.says_on_foot() && arm != Some(Arm::Artillery);

    // "Guard and Line Infantry" holds both, so it passes on neither.
    let mut for_all = Facts::default();
    if !facts.has(Value::Line) {
        take_sole(&mut ledger, &mut for_all, |value| {
            matches!(value, Value::Class(_))
        });
    }
    let is_graded = !for_all.is_empty();
    ledger.accept(|value| is_graded && matches!(value, Value::VagueGrade(_)));
    let mut for_arm = Facts::default();
    let kind = match arm {
        Some(Arm::Artillery) => {
            take_sole(&mut ledger, &mut for_arm, |value| {
                matches!(value, Value::Horse | Value::Foot)
            });
            take_sole(
                &mut ledger,
                &mut for_arm,
                |value| matches!(value, Value::Guns(guns) if guns.count.is_none()),
            );
            Kind::Artillery
        }
        Some(Arm::Cavalry) => {
            take_sole(&mut ledger, &mut for_arm, |value| {
                matches!(value, Value::Type(..))
            });
            take_sole(&mut ledger, &mut for_arm, |value| {
                matches!(value, Value::Weight(_))
            });
            Kind::Cavalry
        }
        // A Light Division may hold anything, but "Light Infantry" and "95th Rifles" say what.
        Some(_) if !facts.has(Value::Line) => {
            take_sole(&mut ledger, &mut for_arm, |value| value == Value::Light);
            take_sole(&mut ledger, &mut for_arm, |value| {
                value == Value::Weapon(Weapon::Rifle)
            });
            Kind::Battalion
        }
        _ => Kind::Battalion,
    };
    let whole = facts
        .iter()
        .next()
        .map(|fact| fact.span)
        .unwrap_or_default();
    if let Some(level) = level.filter(|_| !for_arm.is_empty()) {
        for_arm.push(Value::Formation(level), whole);
    }
    if let Some(arm) = arm.filter(|arm| *arm != Arm::Artillery) {
        for_all.push(Value::Arm(arm), whole);
    }
    let mut subjects = vec![(Subject::Troops, for_all)];
    if kind == Kind::Battalion {
        subjects.push((Subject::Kind(Kind::Squad), for_arm.clone()));
    }
    subjects.push((Subject::Kind(kind), for_arm));
    for (subject, facts) in subjects.into_iter().filter(|(_, facts)| !facts.is_empty()) {
        passed.defaults.push(InForce {
            subject,
            facts,
            origin: Origin::Heading,
        });
    }
    (passed, ledger.close())
}

/// The arm of a heading's troops, if it names only one. Guns may be attached to cavalry.
fn arm(facts: &Facts) -> Option<Arm> {
    let names_horsemen = facts.any(|value| {
        matches!(
            value,
            Value::Arm(Arm::Cavalry) | Value::Type(_, Firmness::Always)
        )
    });
    match facts.certain_arm() {
        Some(Arm::Artillery) if names_horsemen => Some(Arm::Cavalry),
        Some(Arm::Infantry) if facts.says_mounted() => None,
        None => facts.likely_arm().filter(|arm| *arm == Arm::Infantry),
        certain => certain,
    }
}

/// Moves such facts into `passed`, unless there are two that differ.
fn take_sole(ledger: &mut Ledger, passed: &mut Facts, is: impl Fn(Value) -> bool) {
    if let Ok(Some(found)) = ledger.take(|value| is(value).then_some(value)) {
        passed.push(found.value, found.span);
    }
}

fn fate(value: Value) -> Fate {
    match value {
        _ if leftovers::is_only_a_name(value) => Fate::Name,
        Value::Arm(_) | Value::Unit { .. } | Value::Foot | Value::Horse | Value::Line => Fate::Name,
        Value::Light | Value::Weight(Weight::Light | Weight::Heavy) | Value::Grade(_) => Fate::Name,
        Value::Skirmishers | Value::NoRow | Value::Kind(_) | Value::Allied | Value::Men(_) => {
            Fate::Name
        }
        Value::VagueRating(_) | Value::VagueSize | Value::StaffFigures => Fate::Name,
        Value::Harmless | Value::Included | Value::Measure | Value::MaybeLight => {
            Fate::Note(Remark::PassedOver)
        }
        Value::Points { .. } => Fate::Note(Remark::PassedOver),
        Value::Puzzle(Puzzle::NotWhole) | Value::Bare(_) => {
            Fate::Question(Cause::HeadingNumber { commander: None })
        }
        Value::Puzzle(puzzle) => Fate::Question(Cause::Puzzle(puzzle)),
        Value::VagueGrade(lean) => Fate::Question(Cause::VagueGrade {
            kind: Kind::Battalion,
            lean,
        }),
        Value::Class(_) | Value::Type(..) | Value::Weapon(_) | Value::Draft(_) => {
            Fate::Note(Remark::NotAppliedBelow)
        }
        Value::Pickets(None) | Value::Dispersed | Value::Cornet | Value::Isolated => {
            Fate::Note(Remark::NotAppliedBelow)
        }
        _ => Fate::Question(Cause::Puzzle(Puzzle::Unclear)),
    }
}

/// The unknown words whose mending would change the price of what is under the heading.
fn slips(heading: &Heading, as_written: &Passed, context: Context) -> Vec<Doubt> {
    let priced = |passed: &Passed| {
        let facts = passed
            .defaults
            .iter()
            .flat_map(|default| default.facts.iter());
        let values: Vec<Value> = facts
            .map(|fact| fact.value)
            .filter(|value| *value != Value::Arm(Arm::Infantry))
            .collect();
        (
            values,
            context
                .catalogue
                .usual_class(passed.nation.or(context.nation)),
        )
    };
    let mut doubts = Vec::new();
    for slip in heading.facts.all(pick!(Value::Slip => ())).take(4) {
        let near = near_words(slip.span.text(context.text), &context.catalogue.vocabulary);
        let matters = near.into_iter().find(|near| {
            let mut mended = heading.facts.clone();
            mend(&mut mended, slip.span, &near.meaning);
            let gives_rank = heading.commander.is_some()
                && heading.level.is_none()
                && crate::list::senses::level(&near.meaning).is_some();
            gives_rank || priced(&pass_on(&mended, heading.level).0) != priced(as_written)
        });
        doubts.extend(matters.map(|near| {
            Cause::Slip {
                meant: near.spelling,
            }
            .at(slip.span)
        }));
    }
    doubts
}
