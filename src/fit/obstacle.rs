//! What stands in the way, when a collection has no legal force.

use super::chooser::{self, Arms};
use super::model::Model;
use super::search;
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::{counted, series};
use crate::base::keyword::Keyword;
use crate::catalogue::{Points, RuleId};
use crate::guidelines::{Tally, binding, disqualification};
use crate::price::Priced;
use crate::roster::Waiver;

fn refusal(message: String, help: impl Into<String>) -> Problem {
    Code::NoSolution.nowhere(message).help(help)
}

/// A fault in an entry that `keep` would put in every force.
pub fn kept_fault(collection: &Priced) -> Option<Problem> {
    let roster = &collection.roster;
    roster
        .entries
        .iter()
        .enumerate()
        .filter(|(_, entry)| entry.keep)
        .find_map(|(index, entry)| {
            let (rule, fault) = disqualification(collection, index)?;
            let message = format!(
                "{} is marked `keep`, but breaks `{}`: {fault}",
                entry.label(&roster.catalogue),
                rule.id()
            );
            Some(refusal(
                message,
                "mend the entry, take out `keep`, or waive the rule",
            ))
        })
}

pub fn obstacle(collection: &Priced, model: &Model, budget: Points, is_proved: bool) -> Problem {
    let (kept, everything) = model.span();
    if !is_proved {
        return refusal(
            format!(
                "no legal force was found within {}, though there may be one",
                counted(budget, "point")
            ),
            "try a few more points, or a smaller collection",
        );
    }
    if !collection
        .roster
        .entries
        .iter()
        .any(|entry| entry.unit.arm().is_fighting())
    {
        return refusal(
            "the collection has no troops".to_owned(),
            "add some infantry, cavalry or artillery",
        );
    }
    if let Some(cheapest) = search::lowest(model, 0, everything).choice {
        let because = if kept > 0 {
            format!(", with {kept} of them marked `keep`")
        } else {
            String::new()
        };
        let message = format!(
            "the cheapest legal force costs {}{because}, and there are only {budget}",
            counted(cheapest.total, "point")
        );
        return refusal(
            message,
            format!(
                "allow at least {}{}",
                counted(cheapest.total, "point"),
                if kept > 0 { ", or keep less" } else { "" }
            ),
        );
    }
    // Rules are let go one by one. Those that cannot be put back are the obstacle.
    let mut rules: Vec<RuleId> = binding(&collection.roster, &Tally::of(&collection.roster))
        .iter()
        .map(|guideline| guideline.rule)
        .collect();
    rules.sort_unstable();
    rules.dedup();
    let is_possible_without = |waived: &[RuleId]| {
        let mut lenient = collection.clone();
        lenient
            .roster
            .header
            .waivers
            .extend(waived.iter().map(|&rule| Waiver { rule, reason: None }));
        search::lowest(&chooser::model(&lenient, Arms::Any), 0, collection.total)
            .choice
            .is_some()
    };
    if !is_possible_without(&rules) {
        return refusal(
            "every unit that could go breaks a rule of its own, or leaves a general with no troops"
                .to_owned(),
            "`muster check` shows the faults",
        );
    }
    for rule in rules.clone() {
        let others: Vec<_> = rules
            .iter()
            .copied()
            .filter(|&other| other != rule)
            .collect();
        if is_possible_without(&others) {
            rules = others;
        }
    }
    let rules = series(rules.iter().map(|rule| format!("`{}`", rule.id())), "and");
    let scope = if kept > 0 {
        " that has every `keep` entry"
    } else {
        ""
    };
    refusal(
        format!("no force{scope} can satisfy {rules}, at any points"),
        "add what it asks for, keep less, or waive it; `muster explain` says what that is",
    )
}
