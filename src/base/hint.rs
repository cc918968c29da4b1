//! The part of a message that names a flag or a command.
//!
//! Only the command line has those, so it supplies the words when it starts, as a program sets its
//! language. In the page and the library a hint is empty, so a message must be whole without it.

use std::fmt;
use std::sync::OnceLock;

/// What a player could be told how to do. It is written into a message with `format!`.
#[derive(Clone, Copy)]
pub enum Hint<'a> {
    // Reading and writing lists.
    StarterList,
    OtherSheet,
    LeaveOutHidden { rows: usize },
    SourceOfDefaults,
    Answer { file: &'a str, is_strict: bool },
    AcceptGuesses { file: &'a str },
    SeeAssumptions { entries: usize },
    SeeWorking,
    OtherFormat,
    PassOnList,
    PrintSheet,
    // The rules.
    SameRules,
    CavalryTypes,
    RowKeys,
    RuleIds,
    ExplainOneRule,
    ExplainObstacle,
    Limit,
    // Games.
    PointsToSpend,
    WholeFormations,
    MoreTolerance,
    Tolerance { percent: i128 },
    TwoSides,
    Players,
    ListsOnEachSide,
    // Aids.
    EveryDie,
    DiceInOrder,
    ScoreToHit,
    Profiles,
    AdjustMusketry,
    NotForGuns,
    NoChoice,
}

static WORDING: OnceLock<fn(Hint) -> String> = OnceLock::new();

impl Hint<'_> {
    /// Gives every hint its words, for the rest of the process. Only the first call counts.
    pub fn word_with(wording: fn(Hint) -> String) {
        WORDING.get_or_init(|| wording);
    }
}

impl fmt::Display for Hint<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match WORDING.get() {
            Some(wording) => out.write_str(&wording(*self)),
            None => Ok(()),
        }
    }
}
