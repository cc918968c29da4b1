//! A counting guideline in words, with the force's own counts.

use super::counting::Guideline;
use super::tally::{Count, Tally};
use crate::base::english::{counted, series};
use crate::catalogue::{Rank, RuleId};
use crate::roster::Roster;

impl Guideline {
    fn command(&self, roster: &Roster) -> String {
        self.contingent.map_or("the main army".to_owned(), |index| {
            roster.formations[index].name.clone()
        })
    }

    /// What is wrong, for a guideline that does not hold.
    pub fn breach(&self, tally: &Tally, roster: &Roster) -> String {
        let amount = |count: Count| counted(tally.get(count), count.noun());
        let passed = || {
            self.alternatives[0]
                .iter()
                .filter(|limit| limit.slack(tally) < 0)
        };
        let over = || {
            series(
                passed().map(|limit| {
                    format!("{} (more than {})", amount(limit.terms[0].0), limit.most)
                }),
                "and",
            )
        };
        let limit = &self.alternatives[0][0];
        match (self.rule, limit.terms.as_slice()) {
            (RuleId::Cinc, _) => "an all-arms force, but no CinC".to_owned(),
            (RuleId::AllyGeneral, _) => format!(
                "{} is allied, but has no Ally-General",
                self.command(roster)
            ),
            (RuleId::CavalryGeneral, _) => format!("{}, but no Cavalry General", over()),
            (RuleId::DivisionGeneral, _) => {
                format!("{}, but no General of Division or CinC", over())
            }
            (RuleId::SpareGeneral, _) => {
                format!(
                    "{}, but no CinC to attend",
                    amount(Count::Generals(Rank::SpareGeneral))
                )
            }
            (_, &[(count, per), (support, allowed)]) => {
                let have = if tally.get(support) == 0 {
                    format!("no {}s", support.noun())
                } else {
                    format!("only {}", amount(support))
                };
                let rate = format!(
                    "; the limit is {} for every {}",
                    -allowed,
                    counted(per, support.noun()).trim_start_matches("1 ")
                );
                format!(
                    "{}, but {have}{}",
                    amount(count),
                    if per == -allowed { "" } else { &rate }
                )
            }
            (RuleId::SecondInCommand, _) => {
                format!(
                    "{} in {}, but the limit is {}",
                    amount(limit.terms[0].0),
                    self.command(roster),
                    limit.most
                )
            }
            _ => format!(
                "{}, but the limit is {}",
                amount(limit.terms[0].0),
                limit.most
            ),
        }
    }

    /// The counts that the guideline's own demand looks at.
    pub fn counts(&self, tally: &Tally, roster: &Roster) -> String {
        let counts = self.alternatives[0].iter().flat_map(|limit| &limit.terms);
        let counts = counts
            .map(|&(count, _)| counted(tally.get(count), count.noun()))
            .collect::<Vec<_>>()
            .join(", ");
        if self.contingent.is_some() {
            format!("{counts} in {}", self.command(roster))
        } else {
            counts
        }
    }

    /// What more the force could take, for a guideline that holds.
    pub fn room(&self, tally: &Tally) -> String {
        let holding = |limits: &&Vec<_>| {
            limits
                .iter()
                .all(|limit: &super::Limit| limit.slack(tally) >= 0)
        };
        let excuse = self.alternatives[1..]
            .iter()
            .find(holding)
            .and_then(|limits| limits.last())
            .map(|limit| limit.terms[0].0);
        let capped = self.alternatives[0]
            .iter()
            .filter(|limit| limit.terms[0].1 > 0);
        let room = capped.map(|limit| {
            counted(
                limit.slack(tally) / limit.terms[0].1,
                &format!("more {}", limit.terms[0].0.noun()),
            )
        });
        match excuse {
            Some(Count::Units(_)) => "no limit: not all arms".to_owned(),
            Some(count @ Count::Generals(_)) if self.rule == RuleId::Cinc => {
                format!("the {} stands for him", count.noun())
            }
            Some(count @ Count::Generals(_)) => format!("no limit with the {}", count.noun()),
            _ => series(room, "and"),
        }
    }
}
