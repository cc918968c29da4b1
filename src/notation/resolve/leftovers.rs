//! What becomes of the facts that no resolver took.
//!
//! A fact is a question unless a rule here says that it is a name or a note. So a resolver that
//! forgets a fact usually asks too much, instead of giving a wrong price.

use std::cmp::Ordering;

use super::ledger::Found;
use crate::base::diagnostic::Span;
use crate::base::english::{cite, series};
use crate::catalogue::{Rating, Weight};
use crate::notation::doubt::{Cause, Dilemma, Doubt, DoubtfulNumber};
use crate::notation::facts::{Bare, Firmness, Lean, Position, Puzzle, Value};
use crate::roster::{Kind, Origin};

/// A bare number in a name is the regiment's. One up to this gets a note, as it may be a count.
const LIKELY_COUNT: u32 = 4;

pub enum Fate {
    /// It is part of a name, and nothing is said of it.
    Name,
    Note(NoteKind),
    Question(Cause),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteKind {
    PassedOver,
    Overruled,
    NotApplied,
    NotAppliedBelow,
    NumberInName,
}

impl NoteKind {
    pub fn about(self, words: &str) -> String {
        match self {
            NoteKind::PassedOver => format!("passed over, as no part of the price: {words}"),
            NoteKind::Overruled => format!("the description overrules {words} in the name"),
            NoteKind::NotApplied => {
                format!("{words} in a name is not applied; to buy it, write it after the colon")
            }
            NoteKind::NotAppliedBelow => format!(
                "{words} in a heading is not applied to its entries; say it on each, or in a `Default:`"
            ),
            NoteKind::NumberInName => {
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
    let mut noted: Vec<(NoteKind, Span)> = Vec::new();
    for &fact in leftovers {
        match fate(fact) {
            Fate::Name => {}
            Fate::Note(note_kind) => noted.push((note_kind, fact.span)),
            Fate::Question(cause) => doubts.push(cause.at(fact.span)),
        }
    }
    if !doubts.is_empty() {
        doubts.dedup_by_key(|doubt| doubt.span);
        return Err(doubts);
    }
    noted.dedup();
    // One note of each kind names all its words.
    noted.sort_by_cached_key(|&(note_kind, _)| note_kind);
    let mut notes = Vec::new();
    for alike in noted.chunk_by(|one, next| one.0 == next.0) {
        let words = alike.iter().map(|(_, span)| cite(span.text(text)));
        notes.push(alike[0].0.about(&series(words, "and")));
    }
    Ok(notes)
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

/// Whether it can be ignored wherever it stands: a part of a name, or a mere hint of the troops.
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
        Value::Harmless | Value::MaybeLight => Fate::Note(NoteKind::PassedOver),
        // Beside troops these are another game's modifiers and special rules.
        Value::Signed(_) | Value::VagueRating(_) if !is_general => Fate::Note(NoteKind::PassedOver),
        Value::VagueGrade(lean) | Value::VagueRating(lean) => {
            Fate::Question(Cause::VagueGrade { kind, lean })
        }
        Value::Rating(rating) => Fate::Question(Cause::VagueGrade {
            kind,
            lean: lean_of(rating),
        }),
        Value::VagueSize | Value::Measure => Fate::Question(Cause::VagueSize),
        Value::Included { .. } => Fate::Question(Cause::Puzzle(Puzzle::Unclear)),
        Value::Puzzle(puzzle) => Fate::Question(Cause::Puzzle(puzzle)),
        Value::Bare(bare) => Fate::Question(stray(bare, kind)),
        _ => Fate::Question(Cause::Misplaced(kind)),
    }
}

fn in_name(value: Value, kind: Kind) -> Fate {
    use Value::*;
    match value {
        // The description says what the unit is, so these need no note: `Horse: 24 dragoons`.
        Arm(_) | Unit { .. } | Foot | Horse | Line | Grade(_) | NoRow | Skirmishers => Fate::Name,
        Weight(self::Weight::Heavy) | Kind(_) | Allied | Each | StaffFigures | VagueRating(_) => {
            Fate::Name
        }
        Class(_) | Type(..) | Light | Weight(_) | Weapon(_) | Guns(_) => match kind {
            self::Kind::Special => Fate::Name,
            self::Kind::General if !matches!(value, Class(_)) => Fate::Name,
            _ => Fate::Note(NoteKind::Overruled),
        },
        VagueGrade(_) if kind == self::Kind::General => Fate::Note(NoteKind::PassedOver),
        Bare(bare) if bare.number <= LIKELY_COUNT => Fate::Note(NoteKind::NumberInName),
        Bare(_) | Points { .. } => Fate::Name,
        Count(_) | Figures(_) | Models(_) | Men(_) => Fate::Note(NoteKind::NumberInName),
        Draft(_) | Pickets(_) | Cornet | Dispersed | Isolated | Keep | SecondInCommand => {
            Fate::Note(NoteKind::NotApplied)
        }
        Rank(_) | Rating(_) | Signed(_) | Staff(..) => Fate::Note(NoteKind::NotApplied),
        _ => in_description(value, kind),
    }
}

fn stray(bare: Bare, kind: Kind) -> Cause {
    Cause::Number(DoubtfulNumber {
        number: bare.number,
        dilemma: Dilemma::Stray,
        kind,
        precedes_troops: bare.position == Position::Leading,
    })
}

fn lean_of(rating: Rating) -> Lean {
    match rating.cmp(&Rating::Average) {
        Ordering::Less => Lean::Worse,
        Ordering::Equal => Lean::Middling,
        Ordering::Greater => Lean::Better,
    }
}
