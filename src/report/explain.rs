//! Each rule in words: what it asks, how we count, and how to change it.

use serde::Serialize;

use super::{Document, Tone};
use crate::base::english::{counted, series};
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, RuleId, Threshold};
use crate::report::json::Object;

pub const OPTIONAL_STAFF: &str = "Generals of Brigade and Cavalry Staff Officers are optional.";

pub fn asks(rule: RuleId, catalogue: &Catalogue) -> String {
    use Threshold::*;
    let many = |threshold, noun: &str| counted(catalogue.guidelines[threshold], noun);
    let rate = |allowed, noun: &str, per, support: &str| {
        format!(
            "at most {} for every {}",
            many(allowed, noun),
            many(per, support).trim_start_matches("1 ")
        )
    };
    match rule {
        RuleId::Cinc => "An all-arms force needs a CinC.".to_owned(),
        RuleId::BrilliantGenerals => {
            format!("At most {}.", many(MostBrilliant, "Brilliant general"))
        }
        RuleId::AllyGeneral => "Each allied contingent should have an Ally-General.".to_owned(),
        RuleId::CavalryGeneral => format!(
            "More than {} need a Cavalry General.",
            many(SquadronsUnled, "squadron")
        ),
        RuleId::DivisionGeneral => format!(
            "More than {} or {} need a General of Division or a CinC.",
            many(BattalionsUnled, "battalion"),
            many(BatteriesUnled, "battery")
        ),
        RuleId::CavalryRegiments => {
            format!(
                "An all-arms force has {}.",
                rate(Regiments, "cavalry regiment", RegimentsPer, "battalion")
            )
        }
        RuleId::SkirmishSquads => format!(
            "A force has {}.",
            rate(Squads, "squad", SquadsPer, "line battalion")
        ),
        RuleId::FootGuns => format!(
            "An all-arms force has {}.",
            rate(FootGuns, "foot gun", FootGunsPer, "battalion")
        ),
        RuleId::HorseGuns => {
            format!(
                "An all-arms force has {}.",
                rate(HorseGuns, "horse gun", HorseGunsPer, "squadron")
            )
        }
        RuleId::Adcs => format!(
            "A general gives {} a turn, and 1 more for each ADC.",
            many(FreeOrders, "order")
        ),
        RuleId::Bodyguards => "Only a CinC or an Ally-General may have bodyguards.".to_owned(),
        RuleId::OneCinc => format!("At most {}.", many(MostCincs, "CinC")),
        RuleId::SpareGeneral => "A Spare General needs a CinC.".to_owned(),
        RuleId::SecondInCommand => {
            format!(
                "At most {}, a Cavalry General or General of Division.",
                many(MostDeputies, "2ic")
            )
        }
        RuleId::DispersedLights => {
            format!(
                "Each wholly dispersed light battalion needs {}.",
                many(DispersedSupport, "line battalion")
            )
        }
        RuleId::Pickets => "Only light cavalry and Cossacks may have pickets.".to_owned(),
        RuleId::PointsLimit => "The total must not pass the agreed limit.".to_owned(),
        RuleId::StatedPoints => "A list's own points should match the tables'.".to_owned(),
    }
}

fn counting(rule: RuleId, catalogue: &Catalogue) -> String {
    let all_arms = match catalogue.rulings.arms_needed {
        3 => "A force is all arms when it has infantry (a squad will do), cavalry and artillery.",
        _ => "A force is all arms when it has any two of infantry, cavalry and artillery.",
    };
    let ally =
        "Where all the troops are in allied contingents, an Ally-General counts as the CinC.";
    match rule {
        RuleId::Cinc => format!("{all_arms} {ally}"),
        RuleId::BrilliantGenerals => "Every general rated +3 counts, allies too. The Manx rules ask for few and give no number; this one is our ruling.".to_owned(),
        RuleId::AllyGeneral => "A contingent is the outermost formation marked `allied`. The Ally-General must stand inside it.".to_owned(),
        RuleId::CavalryGeneral => "Isolated squadrons count, and so do the squadrons of every regiment, allies too.".to_owned(),
        RuleId::DivisionGeneral => format!("Line and light battalions count, but not squads. Any artillery unit is a battery, unless it has only battalion guns. {ally}"),
        RuleId::CavalryRegiments => format!("{all_arms} Isolated squadrons are not regiments, and squads are not battalions."),
        RuleId::SkirmishSquads => "Only squads that are bought as squads count. A line battalion is one of any class that is not light.".to_owned(),
        RuleId::FootGuns => format!("{all_arms} Gun models count, static and battalion guns among them, against line and light battalions."),
        RuleId::HorseGuns => format!("{all_arms} Gun models count, against all squadrons, isolated or in regiments."),
        RuleId::Adcs => "Only a general who states his orders, as `3 orders`, is tested.".to_owned(),
        RuleId::Bodyguards => "An Ally-General is the CinC of his contingent, so he may have them too.".to_owned(),
        RuleId::OneCinc => "Where a side has several lists, each may have its own.".to_owned(),
        RuleId::SpareGeneral => format!("He waits with the CinC until a general falls. {ally}"),
        RuleId::SecondInCommand => "The main army and each allied contingent are counted apart.".to_owned(),
        RuleId::DispersedLights => "Only battalions marked `dispersed` count, against battalions of any class that are not light.".to_owned(),
        RuleId::Pickets => {
            let types = catalogue.cavalry.types.iter().filter(|(_, kind)| kind.may_picket).map(|(_, kind)| &kind.name);
            format!("The types with `may_picket` set in the tables: {}.", series(types, "and"))
        }
        RuleId::PointsLimit => "The limit is the list's `Limit:`, or --limit. With neither, nothing is tested.".to_owned(),
        RuleId::StatedPoints => "An entry's `42 pts` is checked against all its units, and `Total:` against the whole list. The tables' price always stands.".to_owned(),
    }
}

#[derive(Serialize)]
pub struct Explanation {
    rule: Option<&'static str>,
    guideline: Option<u32>,
    severity: &'static str,
    asks: String,
    counting: String,
    settings: Object<&'static str, i64>,
}

impl Explanation {
    /// `None` is guideline 10.
    pub fn of(rule: Option<RuleId>, catalogue: &Catalogue) -> Explanation {
        let Some(rule) = rule else {
            let (asks, counting) = (
                OPTIONAL_STAFF.to_owned(),
                "No list can break this guideline.".to_owned(),
            );
            return Explanation {
                rule: None,
                guideline: Some(RuleId::OPTIONAL_STAFF),
                severity: "off",
                asks,
                counting,
                settings: Object(Vec::new()),
            };
        };
        let settings = Object(
            rule.thresholds()
                .iter()
                .map(|&(key, threshold)| (key, catalogue.guidelines[threshold]))
                .collect(),
        );
        let severity = catalogue.guidelines.setting(rule);
        Explanation {
            rule: Some(rule.id()),
            guideline: rule.number(),
            severity,
            asks: asks(rule, catalogue),
            counting: counting(rule, catalogue),
            settings,
        }
    }

    pub fn write(&self, document: &mut Document, catalogue: &Catalogue) {
        let title = [
            self.guideline.map(|number| format!("Guideline {number}")),
            self.rule.map(str::to_owned),
        ];
        document.line(
            Tone::Strong,
            title.into_iter().flatten().collect::<Vec<_>>().join(": "),
        );
        document
            .line(Tone::Faint, format!("Rules: {}", catalogue.name))
            .gap()
            .text(&self.asks)
            .gap()
            .text(&self.counting)
            .gap();
        let Some(id) = self.rule else { return };
        document.text(format!("For one game, an umpire can set it aside with `Waive: {id}` in the list. For every game, change these lines in a house-rules file:"));
        document
            .gap()
            .text(format!("    [guideline.{id}]"))
            .text(format!(
                "    severity = \"{}\"  # \"error\", \"warning\" or \"off\"",
                self.severity
            ));
        for (key, number) in &self.settings.0 {
            document.text(format!("    {key} = {number}"));
        }
    }
}
