//! What keeps a line from being priced. [`ask`](super::ask) turns doubts into questions.

use super::facts::{Lean, Puzzle};
use crate::base::diagnostic::{Code, Problem, Span};
use crate::catalogue::Arm;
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
    /// There is at least one.
    pub doubts: Vec<Doubt>,
    /// How many formations are around it.
    pub depth: usize,
    /// The prices below a setting may hang on it.
    pub is_setting: bool,
}

impl Stuck {
    pub fn is_remark(&self) -> bool {
        matches!(self.doubts[0].cause, Cause::Sentence | Cause::OnlyAName)
    }
}

impl From<Problem> for Stuck {
    fn from(problem: Problem) -> Stuck {
        let doubt = Doubt::from(problem);
        Stuck {
            line: doubt.span,
            doubts: vec![doubt],
            depth: 0,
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
    /// Troops behind `##`, which is a comment in a list and a heading in Markdown.
    Hashed,
    Slip {
        meant: String,
    },
    Puzzle(Puzzle),
    VagueGrade {
        kind: Kind,
        lean: Lean,
    },
    /// Words that may stand for a size other than the default's.
    VagueSize,
    MaybeLight,
    NoSize(Unsized),
    /// Its bases or companies have no size.
    NoPartSize(Part),
    NoGuns,
    /// The guns have a number, but no calibre.
    NoCalibre,
    /// The guns have a calibre, but no number.
    NoGunCount,
    /// `is_bare` if no word says that the number is men.
    NoScale {
        men: u32,
        is_bare: bool,
    },
    NoType {
        is_heavy: bool,
    },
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
        figures: Option<Figures>,
    },
    /// `commander` is where a rating would go, if the heading or line names one.
    HeadingNumber {
        commander: Option<Span>,
    },
    /// A heading that speaks of troops, with nothing under it.
    EmptyHeading,
    /// A heading's counts or sizes, which the entries under it do not add up to.
    WrongSummary,
    /// Troops that may be the heading of those beneath. `indent` is that of the next line, if deeper.
    HeadingOrTroops {
        indent: Option<Span>,
    },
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
    /// Any other mistake. The player must write the line afresh, or leave it out.
    Mistake {
        code: Code,
        message: String,
        help: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsized {
    Battalion,
    Regiment,
    Squadron,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Base(Arm),
    Company,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    pub number: u32,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DoubtfulNumber {
    pub number: u32,
    pub dilemma: Dilemma,
    pub kind: Kind,
    /// It stands before its troops, as in `9 Line Infantry`.
    pub leads: bool,
}

/// The readings that a number has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dilemma {
    UnitsOrFigures,
    NameOrFigures,
    UnitsOrName,
    /// Six light infantry.
    SquadOrUnits,
    PointsOrFigures,
    MenOrFigures,
    BatteriesOrGuns,
    /// Too small to be figures, or in a list whose other such numbers are.
    Small,
    /// The unit has no use for it.
    Stray,
}

impl Cause {
    /// Whether the line only leaves something out, and has nothing wrong in it.
    pub fn is_missing_fact(&self) -> bool {
        use Cause::{NoCalibre, NoGunCount, NoGuns, NoPartSize, NoRank, NoSize, NoType};
        matches!(
            self,
            NoSize(_)
                | NoPartSize(_)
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
        Cause::Conflict {
            other: one.min(other),
        }
        .at(one.max(other))
    }
}

impl From<Problem> for Doubt {
    fn from(problem: Problem) -> Doubt {
        let Problem {
            code,
            span,
            message,
            help,
        } = problem;
        Cause::Mistake {
            code,
            message,
            help,
        }
        .at(span.unwrap_or_default())
    }
}
