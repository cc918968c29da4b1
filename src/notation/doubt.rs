//! What keeps a line from being priced.
//!
//! A new [`Cause`] needs its words in [`message`](super::message) and its choices in
//! `edit/ask/proposals/causes.rs`. The compiler asks for both.

use super::facts::{Fact, Lean, Puzzle, UnitWord};
use crate::base::diagnostic::{Code, Problem, Span};
use crate::catalogue::{Arm, Points};
use crate::plain::Why;
use crate::roster::Kind;

#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub cause: Cause,
    /// The words at fault.
    pub span: Span,
}

/// A line, or a unit's few lines, that cannot be priced as it stands.
#[derive(Clone, Debug)]
pub struct Stuck {
    pub line: Span,
    /// Never empty.
    pub doubts: Vec<Doubt>,
    /// How many formations are around it.
    pub depth: usize,
    /// The lines of those formations' headings, and of the defaults in force.
    pub under: Vec<usize>,
    /// It is a setting, so the prices below it may depend on the answer.
    pub is_setting: bool,
}

impl Stuck {
    pub fn is_remark(&self) -> bool {
        matches!(
            self.doubts[0].cause,
            Cause::Sentence | Cause::OnlyAName | Cause::OnlyPoints(_)
        )
    }
}

impl From<Problem> for Stuck {
    fn from(problem: Problem) -> Stuck {
        let doubt = Doubt::from(problem);
        Stuck {
            line: doubt.span,
            doubts: vec![doubt],
            depth: 0,
            under: Vec::new(),
            is_setting: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// A line that reads as prose.
    Sentence,
    /// A line that is only a name: perhaps a title, a heading, a commander or a unit.
    OnlyAName,
    /// A line such as `800 pts`.
    OnlyPoints(Points),
    /// Troops behind `##`, which is a comment in a list and a heading in Markdown.
    Hashed,
    /// A word that looks like a misspelling of `meant`.
    Slip {
        meant: String,
    },
    Puzzle(Puzzle),
    /// Another game's grade or rating, such as "raw".
    VagueGrade {
        kind: Kind,
        lean: Lean,
    },
    /// Words that may stand for a size other than the default's.
    VagueSize,
    /// "Skirmish" among a battalion's special rules.
    MaybeLight,
    NoSize(Unsized),
    /// Its bases or companies have no size.
    NoSubunitSize(Subunit),
    /// Artillery with neither a calibre nor a number of guns.
    NoGuns,
    /// The guns have a number, but no calibre.
    NoCalibre,
    /// The guns have a calibre, but no number.
    NoGunCount,
    /// A number of men, in a list with no scale. `is_bare` if only its size suggests that it is
    /// men.
    NoScale {
        men: u32,
        is_bare: bool,
    },
    /// Cavalry of no known type.
    NoType {
        is_heavy: bool,
    },
    /// A general with no role. If he `is_first` in the list, he is most likely the CinC.
    NoRank {
        is_first: bool,
    },
    FootOrHorse,
    Number(DoubtfulNumber),
    /// A size that may be for each unit or for all of them.
    EachOrAll,
    /// A plural, or "each", with no count.
    NoCount,
    /// A company or some skirmishers, with their figures if the line gives them.
    LoneCompany {
        figures: Option<Fact<u32>>,
    },
    /// A number that is not understood, on a heading or after a commander's name.
    HeadingNumber {
        has_commander: bool,
    },
    /// A heading that speaks of troops, with nothing under it.
    EmptyHeading,
    /// A heading's counts or sizes, which the entries under it do not add up to.
    WrongSummary,
    /// A word on a heading that may be meant for the units of this kind under it.
    HeadingOption(Kind),
    /// Troops that may be the heading of the lines below. `indent` is the next line's, if deeper.
    HeadingOrTroops {
        indent: Option<Span>,
    },
    /// These words contradict those at `other`.
    Conflict {
        other: Span,
    },
    /// A word that this kind of unit has no use for.
    Misplaced(Kind),
    /// A calibre that the tables lack, with the nearest that they have.
    NoSuchGun {
        calibre: String,
        nearest: Vec<String>,
    },
    /// A line that is not plain, by its `index` among the reading's records.
    Guess {
        index: usize,
        why: Why,
        /// It is asked about even where guesses are not.
        is_always_asked: bool,
        message: String,
        help: String,
    },
    /// Any other mistake. It has no readings of its own to choose between.
    Mistake {
        code: Code,
        message: String,
        help: Option<String>,
    },
}

/// What a line gives no size for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsized {
    Battalion,
    Regiment,
    Squadron,
}

/// What a unit may be counted in, instead of figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subunit {
    Base(Arm),
    Company,
}

impl Subunit {
    pub fn word(self) -> UnitWord {
        match self {
            Subunit::Base(_) => UnitWord::Base,
            Subunit::Company => UnitWord::Company,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DoubtfulNumber {
    pub number: u32,
    pub dilemma: Dilemma,
    pub kind: Kind,
    /// It stands before its troops, as in `9 Line Infantry`.
    pub precedes_troops: bool,
}

impl DoubtfulNumber {
    pub fn at(self, span: Span) -> Doubt {
        Cause::Number(self).at(span)
    }
}

/// The readings that a number has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dilemma {
    UnitsOrFigures,
    NameOrFigures,
    UnitsOrName,
    /// `6 light infantry`.
    SquadOrUnits,
    PointsOrFigures,
    MenOrFigures,
    BatteriesOrGuns,
    /// `Line (3)`: too small to be figures. In such a list, `Line (8)` is doubtful too.
    Small,
    /// The unit has no use for it.
    Stray,
}

impl Cause {
    /// Whether the line only leaves something out, and has nothing wrong in it.
    pub fn is_missing_fact(&self) -> bool {
        use Cause::{NoCalibre, NoGunCount, NoGuns, NoRank, NoSize, NoSubunitSize, NoType};
        matches!(
            self,
            NoSize(_)
                | NoSubunitSize(_)
                | NoGuns
                | NoCalibre
                | NoGunCount
                | NoType { .. }
                | NoRank { .. }
        )
    }

    pub fn at(self, span: Span) -> Doubt {
        Doubt { cause: self, span }
    }
}

impl Doubt {
    /// Marks the later of two facts that cannot both hold.
    pub fn conflict(one: Span, other: Span) -> Doubt {
        let earlier = one.min(other);
        let later = one.max(other);
        Cause::Conflict { other: earlier }.at(later)
    }
}

impl From<Problem> for Doubt {
    fn from(problem: Problem) -> Doubt {
        let cause = Cause::Mistake {
            code: problem.code,
            message: problem.message,
            help: problem.help,
        };
        cause.at(problem.span.unwrap_or_default())
    }
}
