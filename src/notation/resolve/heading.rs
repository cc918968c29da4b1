//! What a heading passes to the units under it: its grade, its troop type and its nation.

use super::Context;
use super::defaults::{AppliesTo, InForce};
use super::ledger::{Found, Ledger};
use super::leftovers::{self, Fate, NoteKind};
use super::resolver::sole_nation;
use super::second_readings::{mend, slips_that_matter};
use crate::base::diagnostic::Span;
use crate::base::english::cite;
use crate::catalogue::{Arm, Catalogue, Class, Grade, Id, Meaning, NationId, Weapon, Weight};
use crate::notation::doubt::{Cause, Doubt};
use crate::notation::facts::{Fact, Facts, Heading, Puzzle, Value, pick};
use crate::notation::senses;
use crate::roster::{Assumed, Entry, Kind, Origin, Unit};

#[derive(Default)]
pub struct Passed {
    pub defaults: Vec<InForce>,
    pub nation: Option<NationId>,
    pub is_cavalry: bool,
    pub notes: Vec<String>,
    pub doubts: Vec<Doubt>,
    /// Words such as `redoubt`, which are asked about if they would change some entry.
    pub options: Vec<Fact>,
}

impl Passed {
    /// The facts that could change a price. Troops are taken for infantry anyway.
    fn priced_facts(&self) -> Vec<Value> {
        let facts = self
            .defaults
            .iter()
            .flat_map(|default| default.facts.iter());
        facts
            .map(|fact| fact.value)
            .filter(|&value| value != Value::Arm(Arm::Infantry))
            .collect()
    }

    fn usual_class(&self, context: Context) -> Id<Class> {
        let nation = self.nation.or(context.nation);
        context.catalogue.usual_class(nation)
    }
}

pub fn heading(heading: &Heading, context: Context) -> Passed {
    let (mut passed, leftovers) = pass_on(&heading.facts, heading);
    passed.options = options(&leftovers, heading);
    let matters = |slip, meant: &Meaning| mending_matters(heading, slip, meant, &passed, context);
    passed.doubts = slips_that_matter(heading.facts.iter(), context, matters);
    match leftovers::settle(&leftovers, context.text, |fact| fate(fact.value)) {
        Ok(notes) => passed.notes = notes,
        Err(doubts) => passed.doubts.extend(doubts),
    }
    if let Some(class) = heading.summary.first(pick!(Value::Class(_) => ())) {
        let word = cite(class.span.text(context.text));
        passed.notes.push(NoteKind::NotAppliedBelow.about(&word));
    }
    passed
}

/// What the facts pass on, and those that are left over.
fn pass_on(facts: &Facts, heading: &Heading) -> (Passed, Vec<Found<Value>>) {
    let no_name = Facts::default();
    let mut ledger = Ledger::new(facts, &no_name);
    let arm = arm(facts);
    let first_word = facts
        .iter()
        .next()
        .map(|fact| fact.span)
        .unwrap_or_default();

    let mut for_all = take_class(&mut ledger, facts, heading);
    if let Some(arm @ (Arm::Infantry | Arm::Cavalry)) = arm {
        for_all.push(Value::Arm(arm), first_word);
    }
    let mut for_arm = take_troop_type(&mut ledger, facts, arm);
    if let Some(level) = heading.level
        && !for_arm.is_empty()
    {
        for_arm.push(Value::Formation(level), first_word);
    }

    let kinds: &[Kind] = match arm {
        Some(Arm::Artillery) => &[Kind::Artillery],
        Some(Arm::Cavalry) => &[Kind::Cavalry],
        _ => &[Kind::Squad, Kind::Battalion],
    };
    let in_force = |applies_to, facts| InForce {
        applies_to,
        facts,
        origin: Origin::Heading,
    };
    let mut defaults = vec![in_force(AppliesTo::Troops, for_all)];
    for &kind in kinds {
        defaults.push(in_force(AppliesTo::Kind(kind), for_arm.clone()));
    }
    defaults.retain(|default| !default.facts.is_empty());

    let passed = Passed {
        defaults,
        nation: sole_nation(facts),
        is_cavalry: facts.says_mounted() && !facts.says_on_foot() && arm != Some(Arm::Artillery),
        ..Passed::default()
    };
    (passed, ledger.close())
}

/// The options that a heading may mean for its units. That of a Redoubt Brigade is only a name.
fn options(leftovers: &[Found<Value>], heading: &Heading) -> Vec<Fact> {
    let formation = heading.facts.first(pick!(Value::Formation(_) => ()));
    let follows_name = |fact: &&Found<Value>| formation.is_none_or(|word| word.span < fact.span);
    let is_option =
        |fact: &&Found<Value>| matches!(fate(fact.value), Fate::Note(NoteKind::NotAppliedBelow));
    let options = leftovers.iter().filter(follows_name).filter(is_option);
    options
        .map(|fact| Fact::new(fact.value, fact.span))
        .collect()
}

/// The kind of an entry that would be different with this option, and leaves room for it.
pub fn would_change(option: Value, entry: &Entry, catalogue: &Catalogue) -> Option<Kind> {
    let assumes = |is: fn(Assumed) -> bool| entry.assumptions.iter().any(|own| is(own.fact));
    let would_change = match (option, &entry.unit) {
        (Value::Class(class), Unit::Battalion(unit)) => {
            class != unit.class
                && assumes(|fact| matches!(fact, Assumed::Class(_)))
                && !matches!(
                    catalogue.infantry.classes[class].grade,
                    Some(Grade::Guard | Grade::Militia)
                )
        }
        (Value::Draft(draft), Unit::Artillery(unit)) => {
            draft != unit.draft && assumes(|fact| matches!(fact, Assumed::Draft(_)))
        }
        (Value::Pickets(_), Unit::Cavalry(unit)) => unit.pickets == 0,
        (Value::Isolated, Unit::Cavalry(unit)) => unit.squadrons > 1,
        (Value::Cornet, Unit::Squad(unit)) => unit.elite && !unit.cornet,
        _ => false,
    };
    (would_change && assumes(|_| true)).then(|| entry.unit.kind())
}

/// The class that the heading gives to troops of every arm.
fn take_class(ledger: &mut Ledger, facts: &Facts, heading: &Heading) -> Facts {
    // "Guard and Line Infantry" holds both, so it passes on neither. So may a whole formation
    // of the line, where one regiment does not.
    if facts.has(Value::Line) && (heading.is_mixed || heading.level.is_some()) {
        return Facts::default();
    }
    let class = take_sole(ledger, |value| matches!(value, Value::Class(_)));
    if class.is_some() {
        ledger.accept(|value| matches!(value, Value::VagueGrade(_)));
    }
    class.into_iter().collect()
}

/// What the heading says of the troops of its own arm.
fn take_troop_type(ledger: &mut Ledger, facts: &Facts, arm: Option<Arm>) -> Facts {
    let taken = match arm {
        Some(Arm::Artillery) => [
            take_sole(ledger, |value| matches!(value, Value::Horse | Value::Foot)),
            take_sole(
                ledger,
                |value| matches!(value, Value::Guns(guns) if guns.count.is_none()),
            ),
        ],
        Some(Arm::Cavalry) => [
            take_sole(ledger, |value| matches!(value, Value::Type(..))),
            take_sole(ledger, |value| matches!(value, Value::Weight(_))),
        ],
        Some(_) if !facts.has(Value::Line) => [
            take_sole(ledger, |value| value == Value::Light),
            take_sole(ledger, |value| value == Value::Weapon(Weapon::Rifle)),
        ],
        // A "Light Division" names no arm, and may hold anything.
        _ => return Facts::default(),
    };
    taken.into_iter().flatten().collect()
}

/// The arm of a heading's troops, if it names only one. Guns may be attached to cavalry.
fn arm(facts: &Facts) -> Option<Arm> {
    let names_horsemen = facts.has(Value::Arm(Arm::Cavalry)) || facts.any(Value::is_always_cavalry);
    match facts.certain_arm() {
        Some(Arm::Artillery) if names_horsemen => Some(Arm::Cavalry),
        Some(Arm::Infantry) if facts.says_mounted() => None,
        None => facts.likely_arm().filter(|arm| *arm == Arm::Infantry),
        certain => certain,
    }
}

/// Takes such a fact, unless there are two that differ.
fn take_sole(ledger: &mut Ledger, is: impl Fn(Value) -> bool) -> Option<Fact> {
    let found = ledger.take(|value| is(value).then_some(value)).ok()??;
    Some(Fact::new(found.value, found.span))
}

/// The fate of a fact that the heading does not pass on.
fn fate(value: Value) -> Fate {
    match value {
        _ if leftovers::is_only_a_name(value) => Fate::Name,
        Value::Arm(_)
        | Value::Unit { .. }
        | Value::Foot
        | Value::Horse
        | Value::Line
        | Value::Light => Fate::Name,
        Value::Weight(Weight::Light | Weight::Heavy) | Value::Grade(_) | Value::Skirmishers => {
            Fate::Name
        }
        Value::NoRow | Value::Kind(_) | Value::Allied | Value::Men(_) => Fate::Name,
        Value::VagueRating(_) | Value::VagueSize | Value::StaffFigures => Fate::Name,
        Value::Harmless
        | Value::Included { .. }
        | Value::Measure
        | Value::MaybeLight
        | Value::Points { .. } => Fate::Note(NoteKind::PassedOver),
        Value::Class(_)
        | Value::Type(..)
        | Value::Weapon(_)
        | Value::Draft(_)
        | Value::Pickets(None)
        | Value::Dispersed
        | Value::Cornet
        | Value::Isolated => Fate::Note(NoteKind::NotAppliedBelow),
        Value::Puzzle(Puzzle::NotWhole) | Value::Bare(_) => Fate::Question(Cause::HeadingNumber {
            has_commander: false,
        }),
        Value::Puzzle(puzzle) => Fate::Question(Cause::Puzzle(puzzle)),
        Value::VagueGrade(lean) => Fate::Question(Cause::VagueGrade {
            kind: Kind::Battalion,
            lean,
        }),
        _ => Fate::Question(Cause::Puzzle(Puzzle::Unclear)),
    }
}

/// Whether mending a slip would change the price of what is under the heading.
fn mending_matters(
    heading: &Heading,
    slip: Span,
    meant: &Meaning,
    as_written: &Passed,
    context: Context,
) -> bool {
    // Mending `Brigdae` would give the commander his rank, and so his price.
    let lacks_rank = heading.commander.is_some() && heading.level.is_none();
    if lacks_rank && senses::level(meant).is_some() {
        return true;
    }
    let mut facts = heading.facts.clone();
    mend(&mut facts, slip, meant);
    let (mended, _) = pass_on(&facts, heading);
    mended.priced_facts() != as_written.priced_facts()
        || mended.usual_class(context) != as_written.usual_class(context)
}
