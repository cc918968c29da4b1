//! A counting guideline in words, with the force's own counts.

use super::counting::Guideline;
use super::demand::{Allowance, Demand};
use super::tally::{Counted, Tally};
use crate::base::english::{counted, series};
use crate::catalogue::{Catalogue, RuleId};
use crate::roster::Roster;

/// "13 squadrons".
fn amount(count: Counted, tally: &Tally) -> String {
    counted(tally.get(count), count.noun())
}

impl Demand {
    fn in_words(self, catalogue: &Catalogue) -> String {
        match self {
            Demand::Share(share) => share.in_words(catalogue),
            Demand::AtMost(count, most) => format!("at most {}", counted(most, count.noun())),
            Demand::Needs(count) => format!("at least 1 {}", count.noun()),
            Demand::Ratio(ratio) => {
                let allowed = counted(ratio.allowed, ratio.count.noun());
                format!("at most {allowed} {}", for_every(ratio))
            }
        }
    }
}

/// "for every 2 battalions", or "for every battalion".
fn for_every(ratio: Allowance) -> String {
    let every = counted(ratio.per, ratio.support.noun());
    format!("for every {}", every.trim_start_matches("1 "))
}

impl Guideline {
    fn command<'a>(&self, roster: &'a Roster) -> &'a str {
        match self.contingent {
            Some(index) => &roster.formations[index].name,
            None => "the main army",
        }
    }

    /// What it asks, from its demands alone: "At most 1 CinC."
    pub fn sentence(&self, catalogue: &Catalogue) -> String {
        let demands = self.demands.iter().map(|demand| demand.in_words(catalogue));
        let demands = series(demands, "and");
        let lacks_an_arm = |demand: &Demand| matches!(demand.count(), Counted::Units(_));
        match self.demands[0] {
            _ if self.excuses.iter().flatten().any(lacks_an_arm) => {
                format!("An all-arms force has {demands}.")
            }
            Demand::Ratio(_) => format!("A force has {demands}."),
            _ => format!("{}.", demands.replacen("at", "At", 1)),
        }
    }

    /// What is wrong, for a guideline that does not hold.
    pub fn breach(&self, tally: &Tally, roster: &Roster) -> String {
        let command = self.command(roster);
        let demand = self.demands[0];
        let held = amount(demand.count(), tally);
        match (self.rule, demand) {
            (_, Demand::Share(share)) => share.breach(tally, &roster.catalogue),
            (RuleId::Cinc, _) => "an all-arms force, but no CinC".to_owned(),
            (RuleId::AllyGeneral, _) => format!("{command} is allied, but has no Ally-General"),
            (RuleId::CavalryGeneral, _) => {
                format!("{}, but no Cavalry General", self.excesses(tally))
            }
            (RuleId::DivisionGeneral, _) => {
                format!(
                    "{}, but no General of Division or CinC",
                    self.excesses(tally)
                )
            }
            (RuleId::SpareGeneral, _) => format!("{held}, but no CinC to attend"),
            (RuleId::SecondInCommand, Demand::AtMost(_, most)) => {
                format!("{held} in {command}, but the limit is {most}")
            }
            (_, Demand::AtMost(_, most)) => format!("{held}, but the limit is {most}"),
            (_, Demand::Needs(count)) => format!("there is no {}", count.noun()),
            (_, Demand::Ratio(ratio)) => format!("{held}, but {}", too_few(ratio, tally)),
        }
    }

    /// "10 battalions (more than 9) and 3 batteries (more than 2)".
    fn excesses(&self, tally: &Tally) -> String {
        let mut passed = Vec::new();
        for &demand in &self.demands {
            if let Demand::AtMost(count, most) = demand
                && !demand.is_met(tally)
            {
                passed.push(format!("{} (more than {most})", amount(count, tally)));
            }
        }
        series(passed, "and")
    }

    /// The counts that the guideline's own demands look at.
    pub fn counts(&self, tally: &Tally, roster: &Roster) -> String {
        let mut counts = Vec::new();
        for &demand in &self.demands {
            counts.push(match demand {
                Demand::Share(share) => share.held(tally, &roster.catalogue),
                _ => amount(demand.count(), tally),
            });
            if let Demand::Ratio(ratio) = demand {
                counts.push(amount(ratio.support, tally));
            }
        }
        let counts = counts.join(", ");
        match self.contingent {
            Some(_) => format!("{counts} in {}", self.command(roster)),
            None => counts,
        }
    }

    /// What more the force could take, for a guideline that holds.
    pub fn room(&self, tally: &Tally, roster: &Roster) -> String {
        let room = |demand: &Demand| {
            if let Demand::Share(share) = demand {
                return share.room(tally, &roster.catalogue);
            }
            let more = format!("more {}", demand.count().noun());
            Some(counted(demand.room(tally)?, &more))
        };
        match self.excused_by(tally) {
            Some(Counted::Units(_)) => "no limit: not all arms".to_owned(),
            Some(general @ Counted::Generals(_)) if self.rule == RuleId::Cinc => {
                format!("the {} stands for him", general.noun())
            }
            Some(general @ Counted::Generals(_)) => format!("no limit with the {}", general.noun()),
            _ => series(self.demands.iter().filter_map(room), "and"),
        }
    }

    /// The general whom the force has, or the arm that it lacks, if that excuses it.
    fn excused_by(&self, tally: &Tally) -> Option<Counted> {
        let applies = |excuse: &&Vec<Demand>| excuse.iter().all(|demand| demand.is_met(tally));
        let excuse = self.excuses.iter().find(applies)?;
        Some(excuse.last()?.count())
    }
}

/// "only 3 battalions; the limit is 1 for every 2 battalions". One for one goes without saying.
fn too_few(ratio: Allowance, tally: &Tally) -> String {
    let support = ratio.support;
    let held = match tally.get(support) {
        0 => format!("no {}s", support.noun()),
        _ => format!("only {}", amount(support, tally)),
    };
    if ratio.allowed == ratio.per {
        return held;
    }
    format!(
        "{held}; the limit is {} {}",
        ratio.allowed,
        for_every(ratio)
    )
}
