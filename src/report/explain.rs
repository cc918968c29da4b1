//! Each rule in words: what it asks, how we count, and how to change it.

use serde::Serialize;

use super::{Document, Tone};
use crate::base::english::{counted, series};
use crate::base::hint::Hint;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, RuleId, Threshold};
use crate::guidelines::{Tally, guidelines};
use crate::report::json::Object;

pub const OPTIONAL_STAFF: &str = "Generals of Brigade and Cavalry Staff Officers are optional.";

pub fn asks(rule: RuleId, catalogue: &Catalogue) -> String {
    use Threshold::*;
    let many = |threshold, noun: &str| counted(catalogue.guidelines[threshold], noun);
    match rule {
        RuleId::Cinc => "An all-arms force needs a CinC.".to_owned(),
        RuleId::AllyGeneral => "Each allied contingent should have an Ally-General.".to_owned(),
        RuleId::CavalryGeneral => {
            let squadrons = many(SquadronsUnled, "squadron");
            format!("More than {squadrons} need a Cavalry General.")
        }
        RuleId::DivisionGeneral => {
            let battalions = many(BattalionsUnled, "battalion");
            let batteries = many(BatteriesUnled, "battery");
            format!("More than {battalions} or {batteries} need a General of Division or a CinC.")
        }
        RuleId::Adcs => {
            let orders = many(FreeOrders, "order");
            format!("A general gives {orders} a turn, and 1 more for each ADC.")
        }
        RuleId::Bodyguards => "Only a CinC or an Ally-General may have bodyguards.".to_owned(),
        RuleId::SpareGeneral => "A Spare General needs a CinC.".to_owned(),
        RuleId::SecondInCommand => {
            let deputies = many(MostDeputies, "2ic");
            format!("At most {deputies}, a Cavalry General or General of Division.")
        }
        RuleId::DispersedLights => {
            let support = many(DispersedSupport, "line battalion");
            format!("Each wholly dispersed light battalion needs {support}.")
        }
        RuleId::Pickets => "Only light cavalry and Cossacks may have pickets.".to_owned(),
        RuleId::PointsLimit => "The total must not pass the agreed limit.".to_owned(),
        RuleId::StatedPoints => "A list's own points should match the tables'.".to_owned(),
        RuleId::Share if catalogue.shares.is_empty() => {
            "House rules may bound a share of the points, but these set none.".to_owned()
        }
        // A plain most or ratio says itself.
        _ => {
            let all = guidelines(catalogue, None, &Tally::default());
            let own = all.iter().filter(|guideline| guideline.rule == rule);
            let sentences: Vec<String> = own.map(|own| own.sentence(catalogue)).collect();
            sentences.join(" ")
        }
    }
}

/// How muster counts, where the rules leave room for doubt.
fn counting(rule: RuleId, catalogue: &Catalogue) -> String {
    let all_arms = match catalogue.rulings.arms_needed {
        3 => "A force is all arms when it has infantry (a squad will do), cavalry and artillery.",
        _ => "A force is all arms when it has any two of infantry, cavalry and artillery.",
    };
    let ally =
        "Where all the troops are in allied contingents, an Ally-General counts as the CinC.";
    let remark = match rule {
        RuleId::Cinc => &format!("{all_arms} {ally}"),
        RuleId::DivisionGeneral => &format!(
            "Line and light battalions count, but not squads. Any artillery unit is a battery, \
             unless it has only battalion guns. {ally}"
        ),
        RuleId::CavalryRegiments => &format!(
            "{all_arms} Isolated squadrons are not regiments, and squads are not battalions."
        ),
        RuleId::FootGuns => &format!(
            "{all_arms} Gun models count, static and battalion guns among them, against line \
             and light battalions."
        ),
        RuleId::HorseGuns => &format!(
            "{all_arms} Gun models count, against all squadrons, isolated or in regiments."
        ),
        RuleId::PointsLimit => &format!(
            "The limit is the list's `Limit:`{}. With neither, nothing is tested.",
            Hint::Limit
        ),
        RuleId::SpareGeneral => &format!("He waits with the CinC until a general falls. {ally}"),
        RuleId::Pickets => {
            let types = catalogue.cavalry.types.iter().map(|(_, kind)| kind);
            let names = types.filter(|kind| kind.may_picket).map(|kind| &kind.name);
            let names = series(names, "and");
            &format!("The types with `may_picket` set in the tables: {names}.")
        }
        RuleId::BrilliantGenerals => {
            "Every general rated +3 counts, allies too. The Manx rules ask for few and give no \
             number; this one is our ruling."
        }
        RuleId::AllyGeneral => {
            "A contingent is the outermost formation marked `allied`. The Ally-General must \
             stand inside it."
        }
        RuleId::CavalryGeneral => {
            "Isolated squadrons count, and so do the squadrons of every regiment, allies too."
        }
        RuleId::SkirmishSquads => {
            "Only squads that are bought as squads count. A line battalion is one of any class \
             that is not light."
        }
        RuleId::Adcs => "Only a general who states his orders, as `3 orders`, is tested.",
        RuleId::Bodyguards => {
            "An Ally-General is the CinC of his contingent, so he may have them too."
        }
        RuleId::OneCinc => "Where a side has several lists, each may have its own.",
        RuleId::SecondInCommand => "The main army and each allied contingent are counted apart.",
        RuleId::DispersedLights => {
            "Only battalions marked `dispersed` count, against battalions of any class that are \
             not light."
        }
        RuleId::Share => {
            "A share is per cent of the limit, or of the total where there is no limit. Under \
             `[share]`, give an arm, an infantry class or a cavalry type a `least` or a `most`, \
             as `artillery = { most = 20 }`."
        }
        RuleId::StatedPoints => {
            "An entry's `42 pts` is checked against all its units, and `Total:` against the \
             whole list. The tables' price always stands."
        }
    };
    remark.to_owned()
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
            return Explanation {
                rule: None,
                guideline: Some(RuleId::OPTIONAL_STAFF),
                severity: "off",
                asks: OPTIONAL_STAFF.to_owned(),
                counting: "No list can break this guideline.".to_owned(),
                settings: Object(Vec::new()),
            };
        };
        let setting =
            |&(key, threshold): &(&'static str, Threshold)| (key, catalogue.guidelines[threshold]);
        Explanation {
            rule: Some(rule.id()),
            guideline: rule.number(),
            severity: catalogue.guidelines.setting(rule),
            asks: asks(rule, catalogue),
            counting: counting(rule, catalogue),
            settings: Object(rule.thresholds().iter().map(setting).collect()),
        }
    }

    pub fn write(&self, document: &mut Document, catalogue: &Catalogue) {
        let number = self.guideline.map(|number| format!("Guideline {number}"));
        let title: Vec<&str> = number.as_deref().into_iter().chain(self.rule).collect();
        document.line(Tone::Strong, title.join(": "));
        document.rules_used(&catalogue.name);
        document.gap().text(&self.asks).gap();
        document.text(&self.counting).gap();
        let Some(id) = self.rule else { return };
        document.text(format!(
            "For one game, an umpire can set it aside with `Waive: {id}` in the list. \
             For every game, change these lines in a house-rules file:"
        ));
        let severity = self.severity;
        document.gap().text(format!("    [guideline.{id}]"));
        document.text(format!(
            r#"    severity = "{severity}"  # "error", "warning" or "off""#
        ));
        for (key, number) in &self.settings.0 {
            document.text(format!("    {key} = {number}"));
        }
    }
}
