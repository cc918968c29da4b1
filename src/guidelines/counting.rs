//! The guidelines that count, stated once as values.
//!
//! Each gives alternatives and holds when any one does. An alternative is a list of linear limits
//! on the tally, so `check` can evaluate it and `fit` can solve it.

use super::tally::{Count, Tally};
use crate::catalogue::{Arm, Catalogue, Rank, RuleId, Threshold};

/// The sum of each count times its factor must not pass `most`.
#[derive(Clone, Debug, PartialEq)]
pub struct Limit {
    pub terms: Vec<(Count, i64)>,
    pub most: i64,
}

impl Limit {
    fn at_most(count: Count, most: i64) -> Limit {
        Limit {
            terms: vec![(count, 1)],
            most,
        }
    }

    pub fn any_of(counts: impl IntoIterator<Item = Count>) -> Limit {
        Limit {
            terms: counts.into_iter().map(|count| (count, -1)).collect(),
            most: -1,
        }
    }

    /// At most `allowed` of `count` for every `per` of `support`.
    fn ratio(count: Count, allowed: i64, support: Count, per: i64) -> Limit {
        Limit {
            terms: vec![(count, per), (support, -allowed)],
            most: 0,
        }
    }

    /// Negative when the limit is passed.
    pub fn slack(&self, tally: &Tally) -> i64 {
        self.most
            - self
                .terms
                .iter()
                .map(|&(count, factor)| factor * tally.get(count))
                .sum::<i64>()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guideline {
    pub rule: RuleId,
    /// The contingent, where the rule is for each one.
    pub contingent: Option<usize>,
    /// The first is the rule's own demand; the others excuse a force from it.
    pub alternatives: Vec<Vec<Limit>>,
}

impl Guideline {
    /// How far the nearest alternative is from holding.
    pub fn excess(&self, tally: &Tally) -> i64 {
        let excess = |limits: &Vec<Limit>| {
            limits
                .iter()
                .map(|limit| (-limit.slack(tally)).max(0))
                .sum()
        };
        self.alternatives.iter().map(excess).min().unwrap_or(0)
    }

    pub fn holds(&self, tally: &Tally) -> bool {
        self.excess(tally) == 0
    }
}

/// Every counting guideline for a force with this tally, or for any part of that force.
pub fn guidelines(catalogue: &Catalogue, tally: &Tally) -> Vec<Guideline> {
    use {Count::*, Threshold as T};
    let number = |threshold| catalogue.guidelines[threshold];
    let no = |count| Limit::at_most(count, 0);
    let general = |rank| vec![Limit::any_of([Generals(rank)])];
    let ratio = |count, allowed, support, per| {
        vec![vec![Limit::ratio(
            count,
            number(allowed),
            support,
            number(per),
        )]]
    };

    // A force is not all arms if it lacks one arm or, where any two will do, if it lacks two.
    let lacking = |arm: Arm| match catalogue.rulings.arms_needed {
        3 => vec![no(Units(arm))],
        _ => Arm::FIGHTING
            .into_iter()
            .filter(|&other| other != arm)
            .map(|other| no(Units(other)))
            .collect(),
    };
    let if_all_arms = |demand: Vec<Vec<Limit>>| {
        demand
            .into_iter()
            .chain(Arm::FIGHTING.map(lacking))
            .collect()
    };
    // In one player's share of a side, his Ally-General stands for the CinC.
    let a_cinc = || {
        vec![
            general(Rank::Cinc),
            vec![no(OwnTroops), Limit::any_of([Generals(Rank::AllyGeneral)])],
        ]
    };
    let or_a_cinc = |demand: Vec<Vec<Limit>>| demand.into_iter().chain(a_cinc()).collect();
    let small = vec![
        Limit::at_most(Battalions, number(T::BattalionsUnled)),
        Limit::at_most(Batteries, number(T::BatteriesUnled)),
    ];

    let whole_force = [
        (RuleId::Cinc, if_all_arms(a_cinc())),
        (
            RuleId::BrilliantGenerals,
            vec![vec![Limit::at_most(
                BrilliantGenerals,
                number(T::MostBrilliant),
            )]],
        ),
        (
            RuleId::CavalryGeneral,
            vec![
                vec![Limit::at_most(Squadrons, number(T::SquadronsUnled))],
                general(Rank::CavalryGeneral),
            ],
        ),
        (
            RuleId::DivisionGeneral,
            or_a_cinc(vec![small, general(Rank::DivisionGeneral)]),
        ),
        (
            RuleId::CavalryRegiments,
            if_all_arms(ratio(Regiments, T::Regiments, Battalions, T::RegimentsPer)),
        ),
        (
            RuleId::SkirmishSquads,
            ratio(Squads, T::Squads, LineBattalions, T::SquadsPer),
        ),
        (
            RuleId::FootGuns,
            if_all_arms(ratio(FootGuns, T::FootGuns, Battalions, T::FootGunsPer)),
        ),
        (
            RuleId::HorseGuns,
            if_all_arms(ratio(HorseGuns, T::HorseGuns, Squadrons, T::HorseGunsPer)),
        ),
        (
            RuleId::OneCinc,
            vec![vec![Limit::at_most(
                Generals(Rank::Cinc),
                number(T::MostCincs),
            )]],
        ),
        (
            RuleId::SpareGeneral,
            or_a_cinc(vec![vec![no(Generals(Rank::SpareGeneral))]]),
        ),
        (
            RuleId::DispersedLights,
            vec![vec![Limit::ratio(
                DispersedLights,
                1,
                LineBattalions,
                number(T::DispersedSupport),
            )]],
        ),
    ];
    let each_command = tally.present().filter_map(|count| match count {
        Deputies(contingent) => Some((
            RuleId::SecondInCommand,
            contingent,
            vec![vec![Limit::at_most(count, number(T::MostDeputies))]],
        )),
        Members(contingent) => Some((
            RuleId::AllyGeneral,
            Some(contingent),
            vec![
                vec![Limit::any_of([AllyGenerals(contingent)])],
                vec![no(count)],
            ],
        )),
        _ => None,
    });
    let all = whole_force
        .into_iter()
        .map(|(rule, alternatives)| (rule, None, alternatives))
        .chain(each_command);
    all.map(|(rule, contingent, alternatives)| Guideline {
        rule,
        contingent,
        alternatives,
    })
    .collect()
}
