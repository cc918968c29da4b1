//! The guidelines that count, stated once as values, for `check` to evaluate and `fit` to solve.

use super::demand::Allowance;
use super::demand::Demand::{self, AtMost, Needs};
use super::share::Share;
use super::tally::Counted::{self, Generals};
use super::tally::{Limit, Tally};
use crate::catalogue::{Arm, Catalogue, Points, Rank, RuleId, Threshold};

/// It holds if all its demands are met, or all those of any one excuse.
#[derive(Clone, Debug, PartialEq)]
pub struct Guideline {
    pub rule: RuleId,
    /// The contingent, where the rule is for each one.
    pub contingent: Option<usize>,
    /// There is at least one.
    pub demands: Vec<Demand>,
    pub excuses: Vec<Vec<Demand>>,
    /// The demands and then each excuse, as linear limits.
    pub alternatives: Vec<Vec<Limit>>,
}

impl Guideline {
    fn new(rule: RuleId, demands: &[Demand]) -> Guideline {
        Guideline {
            rule,
            contingent: None,
            demands: demands.to_vec(),
            excuses: Vec::new(),
            alternatives: vec![limits(demands)],
        }
    }

    fn unless(mut self, excuse: &[Demand]) -> Guideline {
        self.excuses.push(excuse.to_vec());
        self.alternatives.push(limits(excuse));
        self
    }

    /// In one player's share of a side, his Ally-General stands for the CinC.
    fn unless_an_ally_leads(self) -> Guideline {
        self.unless(&[
            AtMost(Counted::OwnTroops, 0),
            Needs(Generals(Rank::AllyGeneral)),
        ])
    }

    fn unless_a_cinc_leads(self) -> Guideline {
        self.unless(&[Needs(Generals(Rank::Cinc))])
            .unless_an_ally_leads()
    }

    /// A force is not all arms if it lacks one arm or, where any two will do, if it has only one.
    fn if_all_arms(mut self, catalogue: &Catalogue) -> Guideline {
        let lacks = |arm: Arm| AtMost(Counted::Units(arm), 0);
        for arm in Arm::FIGHTING {
            let others = Arm::FIGHTING.into_iter().filter(|&other| other != arm);
            let excuse: Vec<Demand> = match catalogue.rulings.arms_needed {
                3 => vec![lacks(arm)],
                _ => others.map(lacks).collect(),
            };
            self = self.unless(&excuse);
        }
        self
    }

    fn within(self, contingent: Option<usize>) -> Guideline {
        Guideline { contingent, ..self }
    }

    /// How far its own demands are from being met, whatever the excuses.
    pub fn own_excess(&self, tally: &Tally) -> i64 {
        excess(&self.alternatives[0], tally)
    }

    /// The same, as a number of what it limits: "2 guns too many".
    pub fn too_many(&self, tally: &Tally) -> u32 {
        let per = match self.demands[0] {
            Demand::Ratio(ratio) => ratio.per.max(1),
            AtMost(..) | Needs(_) | Demand::Share(_) => 1,
        };
        let rounded_up = (self.own_excess(tally) + per - 1) / per;
        u32::try_from(rounded_up).unwrap_or(u32::MAX)
    }

    pub fn holds(&self, tally: &Tally) -> bool {
        let mut alternatives = self.alternatives.iter();
        alternatives.any(|limits| excess(limits, tally) == 0)
    }
}

fn excess(limits: &[Limit], tally: &Tally) -> i64 {
    limits
        .iter()
        .map(|limit| (-limit.slack(tally)).max(0))
        .sum()
}

fn limits(demands: &[Demand]) -> Vec<Limit> {
    demands.iter().map(|demand| demand.limit()).collect()
}

/// Every counting guideline for a force with this tally, or for any part of that force.
/// `limit` is the agreed points, if there are any.
pub fn guidelines(catalogue: &Catalogue, limit: Option<Points>, tally: &Tally) -> Vec<Guideline> {
    let mut all = of_whole_force(catalogue);
    for (&(portion, bound), &percent) in &catalogue.shares {
        let share = Share {
            portion,
            bound,
            percent,
            of_limit: limit,
        };
        all.push(Guideline::new(RuleId::Share, &[Demand::Share(share)]));
    }
    all.extend(
        tally
            .present()
            .filter_map(|count| of_command(count, catalogue)),
    );
    all
}

fn of_whole_force(catalogue: &Catalogue) -> Vec<Guideline> {
    use Counted::*;
    use Threshold as T;
    let rule = Guideline::new;
    let number = |threshold: Threshold| catalogue.guidelines[threshold];
    let at_most = |most: Threshold, count: Counted| AtMost(count, number(most));
    let ratio = |allowed, count, per, support| {
        Demand::Ratio(Allowance {
            count,
            allowed: number(allowed),
            support,
            per: number(per),
        })
    };

    let few_squadrons = at_most(T::SquadronsUnled, Squadrons);
    let few_battalions = at_most(T::BattalionsUnled, Battalions);
    let few_batteries = at_most(T::BatteriesUnled, Batteries);
    let brilliant = at_most(T::MostBrilliant, BrilliantGenerals);
    let cincs = at_most(T::MostCincs, Generals(Rank::Cinc));
    let no_spare = AtMost(Generals(Rank::SpareGeneral), 0);
    let regiments = ratio(T::Regiments, Regiments, T::RegimentsPer, Battalions);
    let squads = ratio(T::Squads, Squads, T::SquadsPer, LineBattalions);
    let foot_guns = ratio(T::FootGuns, FootGuns, T::FootGunsPer, Battalions);
    let horse_guns = ratio(T::HorseGuns, HorseGuns, T::HorseGunsPer, Squadrons);
    let dispersed = Demand::Ratio(Allowance {
        count: DispersedLights,
        allowed: 1,
        support: LineBattalions,
        per: number(T::DispersedSupport),
    });
    vec![
        rule(RuleId::Cinc, &[Needs(Generals(Rank::Cinc))])
            .unless_an_ally_leads()
            .if_all_arms(catalogue),
        rule(RuleId::BrilliantGenerals, &[brilliant]),
        rule(RuleId::CavalryGeneral, &[few_squadrons])
            .unless(&[Needs(Generals(Rank::CavalryGeneral))]),
        rule(RuleId::DivisionGeneral, &[few_battalions, few_batteries])
            .unless(&[Needs(Generals(Rank::DivisionGeneral))])
            .unless_a_cinc_leads(),
        rule(RuleId::CavalryRegiments, &[regiments]).if_all_arms(catalogue),
        rule(RuleId::SkirmishSquads, &[squads]),
        rule(RuleId::FootGuns, &[foot_guns]).if_all_arms(catalogue),
        rule(RuleId::HorseGuns, &[horse_guns]).if_all_arms(catalogue),
        rule(RuleId::OneCinc, &[cincs]),
        rule(RuleId::SpareGeneral, &[no_spare]).unless_a_cinc_leads(),
        rule(RuleId::DispersedLights, &[dispersed]),
    ]
}

/// The guideline for a count that is kept for the main army, or for one allied contingent.
fn of_command(count: Counted, catalogue: &Catalogue) -> Option<Guideline> {
    match count {
        Counted::Deputies(contingent) => {
            let most = catalogue.guidelines[Threshold::MostDeputies];
            let guideline = Guideline::new(RuleId::SecondInCommand, &[AtMost(count, most)]);
            Some(guideline.within(contingent))
        }
        Counted::Members(contingent) => {
            let led = Needs(Counted::AllyGenerals(contingent));
            let guideline = Guideline::new(RuleId::AllyGeneral, &[led]);
            let guideline = guideline.unless(&[AtMost(count, 0)]);
            Some(guideline.within(Some(contingent)))
        }
        _ => None,
    }
}
