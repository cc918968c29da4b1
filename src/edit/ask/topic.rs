//! Which doubts share a question, and how that question is put.

use crate::base::diagnostic::Code;
use crate::notation::doubt::{Cause, Dilemma, Subunit, Unsized};
use crate::notation::facts::Puzzle;
use crate::roster::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Remarks,
    Hashed,
    Slips,
    UnknownWords,
    UnclearWords,
    Absent,
    Grades,
    Ratings,
    VagueSizes,
    MaybeLight,
    BattalionSizes,
    CavalrySizes,
    Bases,
    Companies,
    Guns,
    Men,
    HeavyTypes,
    Types,
    Ranks,
    FootOrHorse,
    Numbers(Dilemma),
    EachOrAll,
    Counts,
    CountsOfEach,
    OnlyPoints,
    AnotherPurchase,
    LoneCompanies,
    HeadingNumbers,
    EmptyHeadings,
    Summaries,
    HeadingOptions,
    HeadingOrTroops,
    Conflicts,
    Calibres,
    Guesses,
    Mistakes(Code),
}

impl Topic {
    pub fn of(cause: &Cause) -> Topic {
        match cause {
            Cause::Sentence | Cause::OnlyAName => Topic::Remarks,
            Cause::OnlyPoints(_) => Topic::OnlyPoints,
            Cause::Puzzle(Puzzle::CountOfEach { .. }) => Topic::CountsOfEach,
            Cause::Hashed => Topic::Hashed,
            Cause::Slip { .. } => Topic::Slips,
            Cause::Puzzle(Puzzle::UnknownWord) => Topic::UnknownWords,
            Cause::Puzzle(Puzzle::SeveralUnits(_)) | Cause::NoCount => Topic::Counts,
            Cause::Puzzle(Puzzle::AnotherPurchase) => Topic::AnotherPurchase,
            Cause::Puzzle(Puzzle::Absent) => Topic::Absent,
            Cause::Puzzle(_) | Cause::Misplaced(_) => Topic::UnclearWords,
            Cause::VagueGrade {
                kind: Kind::General,
                ..
            } => Topic::Ratings,
            Cause::VagueGrade { .. } => Topic::Grades,
            Cause::VagueSize => Topic::VagueSizes,
            Cause::MaybeLight => Topic::MaybeLight,
            Cause::NoSize(Unsized::Battalion) => Topic::BattalionSizes,
            Cause::NoSize(_) => Topic::CavalrySizes,
            Cause::NoSubunitSize(Subunit::Base(_)) => Topic::Bases,
            Cause::NoSubunitSize(Subunit::Company) => Topic::Companies,
            Cause::NoGuns | Cause::NoCalibre | Cause::NoGunCount => Topic::Guns,
            Cause::NoScale { .. } => Topic::Men,
            Cause::NoType { is_heavy: true } => Topic::HeavyTypes,
            Cause::NoType { is_heavy: false } => Topic::Types,
            Cause::NoRank { .. } => Topic::Ranks,
            Cause::FootOrHorse => Topic::FootOrHorse,
            Cause::Number(number) => Topic::Numbers(number.dilemma),
            Cause::EachOrAll => Topic::EachOrAll,
            Cause::LoneCompany { .. } => Topic::LoneCompanies,
            Cause::HeadingNumber { .. } => Topic::HeadingNumbers,
            Cause::EmptyHeading => Topic::EmptyHeadings,
            Cause::WrongSummary => Topic::Summaries,
            Cause::HeadingOption(_) => Topic::HeadingOptions,
            Cause::HeadingOrTroops { .. } => Topic::HeadingOrTroops,
            Cause::Conflict { .. } => Topic::Conflicts,
            Cause::NoSuchGun { .. } => Topic::Calibres,
            Cause::Guess {
                is_always_asked: true,
                ..
            } => Topic::HeadingOrTroops,
            Cause::Guess { .. } => Topic::Guesses,
            Cause::Mistake { code, .. } => Topic::Mistakes(*code),
        }
    }

    /// The question for several lines or rows, after "14 lines".
    pub fn of_several(self) -> &'static str {
        match self {
            Topic::Remarks => "look like remarks, and not like settings, headings or entries",
            Topic::Hashed => "start with `##`, and could be comments or Markdown headings",
            Topic::Slips => "have a word that looks misspelt",
            Topic::UnknownWords => "have an unknown word after the colon",
            Topic::UnclearWords => "have words that may change what is bought",
            Topic::Absent => "have troops that may not be fielded",
            Topic::Grades => "have a grade that could be more than one Manx grade",
            Topic::Ratings => "have a rating that could be more than one Manx rating",
            Topic::VagueSizes => "give a size, but not in figures",
            Topic::MaybeLight => "skirmish, and could be light infantry or line",
            Topic::BattalionSizes => "give no size for their battalions",
            Topic::CavalrySizes => "give no size for their cavalry",
            Topic::Bases => "count bases, but not the figures on a base",
            Topic::Companies => "count companies, but not the figures in a company",
            Topic::Guns => "do not say what guns they have, or how many",
            Topic::Men => "give men, and the list has no scale to turn them into figures",
            Topic::HeavyTypes => "have heavy cavalry, which could be dragoons or cuirassiers",
            Topic::Types => "have cavalry of no type",
            Topic::Ranks => "have a general, but do not say what he commands",
            Topic::FootOrHorse => "could be infantry or cavalry",
            Topic::Numbers(Dilemma::UnitsOrFigures) => {
                "have a number that could be units or figures"
            }
            Topic::Numbers(Dilemma::NameOrFigures) => {
                "have a number that could be the regiment's, or its size"
            }
            Topic::Numbers(Dilemma::UnitsOrName) => {
                "have a number that could be the regiment's, or a count"
            }
            Topic::Numbers(Dilemma::SquadOrUnits) => {
                "have light infantry that could be one squad, or several battalions"
            }
            Topic::Numbers(Dilemma::PointsOrFigures) => {
                "have a number that could be points or figures"
            }
            Topic::Numbers(Dilemma::MenOrFigures) => "have a number that could be men",
            Topic::Numbers(Dilemma::BatteriesOrGuns) => {
                "have a number that could be guns or batteries"
            }
            Topic::Numbers(Dilemma::Small) => "have a number that looks too small to be figures",
            Topic::Numbers(Dilemma::Stray) => "have a number with nothing to say what it counts",
            Topic::EachOrAll => "have a size that could be for each unit, or for all of them",
            Topic::Counts => "name several units, but give no count",
            Topic::CountsOfEach => "have a count that could be for each unit named, or for all",
            Topic::OnlyPoints => "give only some points, which could be a limit or a total",
            Topic::AnotherPurchase => "may have another purchase on them",
            Topic::LoneCompanies => {
                "have companies or skirmishers, which could be squads or a battalion"
            }
            Topic::HeadingNumbers => {
                "name a formation or a commander, with a number that is not understood"
            }
            Topic::EmptyHeadings => "speak of troops like headings, but have nothing under them",
            Topic::Summaries => "are headings with numbers that their entries do not add up to",
            Topic::HeadingOptions => "are headings with a word that may be meant for their units",
            Topic::HeadingOrTroops => "could be units, or the headings of the units below",
            Topic::Conflicts => "say two things that cannot both hold",
            Topic::Guesses => "are guesses",
            Topic::Calibres => "have guns that the tables lack",
            Topic::Mistakes(Code::NoPrice) => "have something that the tables have no price for",
            Topic::Mistakes(Code::OutOfRange) => "have a number that is out of range",
            Topic::Mistakes(_) => "cannot be priced as they stand",
        }
    }
}
