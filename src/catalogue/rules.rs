//! The rules' ids, and the numbers and severities that house rules may change.

use std::collections::BTreeMap;
use std::ops::Index;

use crate::base::english::nearest;
use crate::base::hint::Hint;
use crate::base::keyword::{Keyword, keywords};
use crate::base::text::fold;

keywords! {
    pub enum RuleId {
        Cinc = "cinc",
        BrilliantGenerals = "brilliant-generals",
        AllyGeneral = "ally-general",
        CavalryGeneral = "cavalry-general",
        DivisionGeneral = "division-general",
        CavalryRegiments = "cavalry-regiments",
        SkirmishSquads = "skirmish-squads",
        FootGuns = "foot-guns",
        HorseGuns = "horse-guns",
        Adcs = "adcs",
        Bodyguards = "bodyguards",
        OneCinc = "one-cinc",
        SpareGeneral = "spare-general",
        SecondInCommand = "second-in-command",
        DispersedLights = "dispersed-lights",
        Pickets = "pickets",
        Share = "share",
        PointsLimit = "points-limit",
        StatedPoints = "stated-points",
    }
}

impl RuleId {
    /// The guideline that makes brigade generals optional. Nothing can break it, so it has no id.
    pub const OPTIONAL_STAFF: u32 = 10;

    /// Its number among the twelve Manx guidelines.
    pub fn number(self) -> Option<u32> {
        Some(match self {
            RuleId::Cinc => 1,
            RuleId::BrilliantGenerals => 2,
            RuleId::AllyGeneral => 3,
            RuleId::CavalryGeneral => 4,
            RuleId::DivisionGeneral => 5,
            RuleId::CavalryRegiments => 6,
            RuleId::SkirmishSquads => 7,
            RuleId::FootGuns => 8,
            RuleId::HorseGuns => 9,
            RuleId::Adcs => 11,
            RuleId::Bodyguards => 12,
            _ => return None,
        })
    }

    /// Reads an id or a guideline's number. `Ok(None)` is guideline 10; the error is help.
    pub fn parse(text: &str) -> Result<Option<RuleId>, String> {
        let text = fold(text.trim()).replace([' ', '_'], "-");
        let number = text
            .trim_start_matches("guideline")
            .trim_start_matches('-')
            .parse()
            .ok();
        let is_meant =
            |rule: &&RuleId| rule.id() == text || (number.is_some() && rule.number() == number);
        match RuleId::ALL.iter().find(is_meant) {
            Some(&rule) => Ok(Some(rule)),
            None if number == Some(RuleId::OPTIONAL_STAFF) => Ok(None),
            None => Err(help_for(&text)),
        }
    }
}

fn help_for(unknown: &str) -> String {
    let hint = Hint::RuleIds;
    match nearest(unknown, RuleId::ALL.iter().map(|rule| rule.id())) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("use a guideline's number from 1 to 12, or an id{hint}"),
    }
}

keywords! {
    /// How much a finding matters. Only an error makes a force illegal.
    #[non_exhaustive]
    pub enum Severity {
        /// The force is illegal.
        Error = "error",
        /// Worth a word with the umpire.
        Warning = "warning",
        /// Broken, but the umpire allows it.
        Waived = "waived",
    }
}

/// A number in a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threshold {
    MostBrilliant,
    SquadronsUnled,
    BattalionsUnled,
    BatteriesUnled,
    Regiments,
    RegimentsPer,
    Squads,
    SquadsPer,
    FootGuns,
    FootGunsPer,
    HorseGuns,
    HorseGunsPer,
    FreeOrders,
    MostCincs,
    MostDeputies,
    DispersedSupport,
}

impl RuleId {
    /// The rule's numbers, each with its key in a house-rules file.
    pub fn thresholds(self) -> &'static [(&'static str, Threshold)] {
        use Threshold::*;
        match self {
            RuleId::BrilliantGenerals => &[("most", MostBrilliant)],
            RuleId::CavalryGeneral => &[("squadrons", SquadronsUnled)],
            RuleId::DivisionGeneral => &[
                ("battalions", BattalionsUnled),
                ("batteries", BatteriesUnled),
            ],
            RuleId::CavalryRegiments => {
                &[("regiments", Regiments), ("per_battalions", RegimentsPer)]
            }
            RuleId::SkirmishSquads => &[("squads", Squads), ("per_line_battalions", SquadsPer)],
            RuleId::FootGuns => &[("guns", FootGuns), ("per_battalions", FootGunsPer)],
            RuleId::HorseGuns => &[("guns", HorseGuns), ("per_squadrons", HorseGunsPer)],
            RuleId::Adcs => &[("free_orders", FreeOrders)],
            RuleId::OneCinc => &[("most", MostCincs)],
            RuleId::SecondInCommand => &[("most", MostDeputies)],
            RuleId::DispersedLights => &[("line_battalions", DispersedSupport)],
            _ => &[],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guidelines {
    /// A rule that is off has no entry.
    pub severities: BTreeMap<RuleId, Severity>,
    pub(super) numbers: BTreeMap<Threshold, i64>,
}

impl Guidelines {
    /// The severity as a house-rules file spells it.
    pub fn setting(&self, rule: RuleId) -> &'static str {
        self.severities
            .get(&rule)
            .map_or("off", |severity| severity.id())
    }
}

impl Index<Threshold> for Guidelines {
    type Output = i64;

    fn index(&self, threshold: Threshold) -> &i64 {
        &self.numbers[&threshold]
    }
}
