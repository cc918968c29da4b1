//! Proposals for a number that could count more than one thing. Each writes the word beside it.

use super::{Doubted, Proposal};
use crate::base::english::counted;
use crate::notation::doubt::{Dilemma, DoubtfulNumber};
use crate::notation::facts::Fact;
use crate::price::rounded;
use crate::roster::Kind;

/// Fewer men than this make no unit at any scale.
const FEWEST_MEN: u32 = 40;

/// What a number may be taken for.
#[derive(Clone, Copy)]
enum TakenFor {
    Units,
    /// Battalions of a regiment, or its squadrons.
    Parts,
    Bases,
    Figures,
    Men,
    Guns,
    Squad,
    Points,
    Name,
    Nothing,
}

fn likeliest_first(dilemma: Dilemma) -> &'static [TakenFor] {
    use TakenFor::*;
    match dilemma {
        Dilemma::UnitsOrFigures => &[Units, Figures, Name],
        Dilemma::NameOrFigures => &[Name, Figures, Men],
        Dilemma::UnitsOrName => &[Name, Units],
        Dilemma::SquadOrUnits => &[Squad, Units, Bases, Nothing],
        Dilemma::PointsOrFigures => &[Points, Figures],
        Dilemma::MenOrFigures => &[Men, Figures, Nothing],
        Dilemma::BatteriesOrGuns => &[Guns, Units, Nothing],
        Dilemma::Small => &[Parts, Bases, Figures, Units, Nothing],
        Dilemma::Stray => &[Nothing, Units, Figures, Men, Points, Name],
    }
}

impl Doubted<'_> {
    pub(super) fn numbers(&self, doubtful: DoubtfulNumber) -> Vec<Proposal> {
        let ways = likeliest_first(doubtful.dilemma).iter();
        ways.map(|&way| self.number_as(doubtful, way)).collect()
    }

    fn number_as(&self, doubtful: DoubtfulNumber, taken_for: TakenFor) -> Proposal {
        let DoubtfulNumber { number, kind, .. } = doubtful;
        let counting = |label, noun| self.counting(doubtful, label, &counted(number, noun));
        match taken_for {
            TakenFor::Nothing => self.pass_over(),
            TakenFor::Men if number < FEWEST_MEN => self.pass_over(),
            TakenFor::Men => self.counting(doubtful, "men", &format!("{number} men")),
            TakenFor::Squad => self.squads(Fact::new(number, self.doubt.span)),
            TakenFor::Name => self.rewording("it is part of the name", format!("No. {number}")),
            TakenFor::Parts if kind == Kind::Cavalry => counting("squadrons", "squadron"),
            TakenFor::Parts if kind == Kind::Battalion => counting("battalions", "battalion"),
            TakenFor::Units | TakenFor::Parts => counting("whole units", unit_noun(kind)),
            TakenFor::Bases => counting("bases", "base"),
            TakenFor::Figures => counting("figures", "figure"),
            TakenFor::Guns => counting("guns", "gun"),
            TakenFor::Points => counting("your own points", "pt"),
        }
    }

    /// Writes `amount` for the number: `9 Line` becomes `9 battalions of Line`.
    fn counting(&self, doubtful: DoubtfulNumber, label: &str, amount: &str) -> Proposal {
        let before = &self.text[..self.doubt.span.start];
        let touches_word = before.ends_with(|c: char| c.is_alphanumeric() || c == ')');
        let space = if touches_word { " " } else { "" };
        let of = if doubtful.precedes_troops { " of" } else { "" };
        self.rewording(format!("it counts {label}"), format!("{space}{amount}{of}"))
    }

    /// Writes the nearest number of squads for so many figures.
    pub(super) fn squads(&self, figures: Fact<u32>) -> Proposal {
        let six = self.catalogue.squads.figures;
        let squads = rounded(figures.value.into(), six.into()).max(1);
        let mut written = counted(squads, "squad");
        let after = self.text[figures.span.end..].trim_start_matches(' ');
        if after.starts_with(char::is_alphabetic) {
            written += " of";
        }
        Proposal::replacing(format!("skirmish squads of {six}"), figures.span, written)
    }
}

pub fn unit_noun(kind: Kind) -> &'static str {
    match kind {
        Kind::Battalion => "battalion",
        Kind::Cavalry => "regiment",
        Kind::Artillery => "battery",
        Kind::Squad => "squad",
        Kind::General | Kind::Special => "unit",
    }
}
