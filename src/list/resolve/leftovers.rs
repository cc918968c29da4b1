//! What becomes of the facts that no resolver took.
//!
//! A fact is a question unless a rule here says that it is a name or a note. So a resolver that
//! forgets a fact asks too much; it cannot give a wrong price in silence.

use super::ledger::Found;
use crate::base::diagnostic::Span;
use crate::base::english::{cite, series};
use crate::catalogue::Weight;
use crate::list::doubt::{Cause, Dilemma, Doubt, DoubtfulNumber};
use crate::list::facts::{Bare, Firmness, Lean, Position, Value};
use crate::roster::{Kind, Origin};

/// A bare number in a name is the regiment's. One this small could also be meant as a count.
const LIKELY_COUNT: u32 = 4;

pub enum Fate {
    Name,
    Note(Remark),
    Question(Cause),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Remark {
    PassedOver,
    Overruled,
    NotApplied,
    NotAppliedBelow,
    NumberInName,
}

impl Remark {
    const ALL: [Remark; 5] = [
        Remark::PassedOver,
        Remark::Overruled,
        Remark::NotApplied,
        Remark::NotAppliedBelow,
        Remark::NumberInName,
    ];

    pub fn about(self, words: &str) -> String {
        match self {
            Remark::PassedOver => format!("passed over, as no part of the price: {words}"),
            Remark::Overruled => format!("the description overrules {words} in the name"),
            Remark::NotApplied => {
                format!("{words} in a name is not applied; to buy it, write it after the colon")
            }
            Remark::NotAppliedBelow => format!(
                "{words} in a heading is not applied to its entries; say it on each, or in a `Default:`"
            ),
            Remark::NumberInName => {
                format!(
                    "{words} is read as part of the name; a count goes after the colon, as `3 x`"
                )
            }
        }
    }
}

/// The notes that the leftovers earn, or else the doubts that they raise.
pub fn settle(
    leftovers: &[Found<Value>],
    text: &str,
    fate: impl Fn(Found<Value>) -> Fate,
) -> Result<Vec<String>, Vec<Doubt>> {
    let mut doubts: Vec<Doubt> = Vec::new();
    let mut noted: Vec<(Remark, Span)> = Vec::new();
    for &fact in leftovers {
        match fate(fact) {
            Fate::Name => {}
            Fate::Note(remark) => noted.push((remark, fact.span)),
            Fate::Question(cause) => doubts.push(cause.at(fact.span)),
        }
    }
    if !doubts.is_empty() {
        doubts.dedup_by_key(|doubt| doubt.span);
        return Err(doubts);
    }
    noted.dedup();
    let note = |remark: Remark| {
        let spans = noted.iter().filter(|(own, _)| *own == remark);
        let words = series(spans.map(|(_, span)| cite(span.text(text))), "and");
        (!words.is_empty()).then(|| remark.about(&words))
    };
    Ok(Remark::ALL.into_iter().filter_map(note).collect())
}

/// The fate of a fact that a unit of this kind did not take.
pub fn of_unit(fact: Found<Value>, kind: Kind) -> Fate {
    if is_only_a_name(fact.value) {
        Fate::Name
    } else if fact.origin == Origin::Name {
        in_name(fact.value, kind)
    } else {
        in_description(fact.value, kind)
    }
}

/// Words that give way to any other, and the signs of a name.
pub fn is_only_a_name(value: Value) -> bool {
    use Value::*;
    matches!(
        value,
        NameWord
            | Ordinal
            | BattalionNumber
            | Year(_)
            | Slip
            | Title
            | Brigadier
            | Nation(_)
            | Formation(_)
            | UsualArm(_)
            | FootOrHorse
            | HeavyIfMounted
            | Type(_, Firmness::IfMounted | Firmness::Usually)
    )
}

fn in_description(value: Value, kind: Kind) -> Fate {
    let is_general = kind == Kind::General;
    match value {
        Value::Harmless | Value::MaybeLight => Fate::Note(Remark::PassedOver),
        // Beside troops these are another game's modifiers and special rules.
        Value::Signed(_) | Value::VagueRating(_) if !is_general => Fate::Note(Remark::PassedOver),
        Value::VagueGrade(lean) | Value::VagueRating(lean) => {
            Fate::Question(Cause::VagueGrade { kind, lean })
        }
        Value::Rating(rating) => Fate::Question(Cause::VagueGrade {
            kind,
            lean: lean_of(rating),
        }),
        Value::VagueSize | Value::Measure => Fate::Question(Cause::VagueSize),
        Value::Included => Fate::Question(Cause::Puzzle(crate::list::facts::Puzzle::Unclear)),
        Value::Puzzle(puzzle) => Fate::Question(Cause::Puzzle(puzzle)),
        Value::Bare(bare) => Fate::Question(stray(bare, kind)),
        _ => Fate::Question(Cause::Misplaced(kind)),
    }
}

fn in_name(value: Value, kind: Kind) -> Fate {
    use Value::*;
    match value {
        // A description says what the unit is, so these may be anything: `Horse: 24 dragoons`.
        Arm(_) | Unit { .. } | Foot | Horse | Line | Grade(_) | NoRow | Skirmishers => Fate::Name,
        Weight(self::Weight::Heavy) | Kind(_) | Allied | Each | StaffFigures | VagueRating(_) => {
            Fate::Name
        }
        Class(_) | Type(..) | Light | Weight(_) | Weapon(_) | Guns(_) => match kind {
            self::Kind::Special => Fate::Name,
            self::Kind::General if !matches!(value, Class(_)) => Fate::Name,
            _ => Fate::Note(Remark::Overruled),
        },
        VagueGrade(_) if kind == self::Kind::General => Fate::Note(Remark::PassedOver),
        Bare(bare) if bare.number <= LIKELY_COUNT => Fate::Note(Remark::NumberInName),
        Bare(_) | Points { .. } => Fate::Name,
        Count(_) | Figures(_) | Models(_) | Men(_) => Fate::Note(Remark::NumberInName),
        Draft(_) | Pickets(_) | Cornet | Dispersed | Isolated | Keep | SecondInCommand => {
            Fate::Note(Remark::NotApplied)
        }
        Rank(_) | Rating(_) | Signed(_) | Staff(..) => Fate::Note(Remark::NotApplied),
        _ => in_description(value, kind),
    }
}

pub fn stray(bare: Bare, kind: Kind) -> Cause {
    Cause::Number(DoubtfulNumber {
        number: bare.number,
        dilemma: Dilemma::Stray,
        kind,
        leads: bare.position == Position::Leading,
    })
}

fn lean_of(rating: crate::catalogue::Rating) -> Lean {
    match rating.cmp(&crate::catalogue::Rating::Average) {
        std::cmp::Ordering::Less => Lean::Worse,
        std::cmp::Ordering::Equal => Lean::Middling,
        std::cmp::Ordering::Greater => Lean::Better,
    }
}
