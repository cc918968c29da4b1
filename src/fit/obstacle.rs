//! What stands in the way, when a collection has no legal force.

use super::model::{self, Arms, Model};
use super::search;
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::{counted, series};
use crate::base::hint::Hint;
use crate::catalogue::{Points, RuleId};
use crate::guidelines::{Tally, binding, disqualification};
use crate::price::Priced;
use crate::roster::Waiver;

pub fn refusal(message: impl Into<String>, help: impl Into<String>) -> Problem {
    Code::NoSolution.nowhere(message).help(help)
}

/// A fault in an entry that `keep` would put in every force.
pub fn kept_fault(collection: &Priced) -> Option<Problem> {
    let roster = &collection.roster;
    for (index, entry) in roster.entries.iter().enumerate() {
        if entry.keep
            && let Some((rule, fault)) = disqualification(collection, index)
        {
            let name = entry.called(&roster.catalogue);
            let message = format!("{name} is marked `keep`, but breaks `{rule}`: {fault}");
            return Some(refusal(
                message,
                "mend the entry, take out `keep`, or waive the rule",
            ));
        }
    }
    None
}

/// Why no force was found within `budget`. `is_proved` if the search showed that there is none.
pub fn obstacle(
    collection: &Priced,
    limit: Option<Points>,
    model: &Model,
    budget: Points,
    is_proved: bool,
) -> Problem {
    let (kept, everything) = model.span();
    if !is_proved {
        let points = counted(budget, "point");
        let message = format!("no legal force was found within {points}, though there may be one");
        return refusal(message, "try a few more points, or a smaller collection");
    }
    let entries = &collection.roster.entries;
    if !entries.iter().any(|entry| entry.unit.arm().is_fighting()) {
        let message = "the collection has no troops";
        return refusal(message, "add some infantry, cavalry or artillery");
    }
    match search::lowest(model, 0, everything).pick {
        Some(cheapest) => too_few_points(cheapest.total, kept, budget),
        None => rules_in_the_way(collection, limit, kept),
    }
}

/// `kept` is the points of the entries that are marked `keep`.
fn too_few_points(cheapest: Points, kept: Points, budget: Points) -> Problem {
    let points = counted(cheapest, "point");
    let mut message = format!("the cheapest legal force costs {points}");
    let mut help = format!("allow at least {points}");
    if kept > 0 {
        message += &format!(", with {kept} of them marked `keep`");
        help += ", or keep less";
    }
    refusal(format!("{message}, and there are only {budget}"), help)
}

/// Every rule is waived, and then each is put back. Those that cannot be are the obstacle.
fn rules_in_the_way(collection: &Priced, limit: Option<Points>, kept: Points) -> Problem {
    let guidelines = binding(&collection.roster, limit, &Tally::of(&collection.roster));
    let mut waived: Vec<RuleId> = guidelines.iter().map(|guideline| guideline.rule).collect();
    waived.sort_unstable();
    waived.dedup();
    if !has_a_force(collection, limit, &waived) {
        let message =
            "every unit that could go breaks a rule of its own, or leaves a general with no troops";
        return refusal(message, "check the collection for faults");
    }
    for rule in waived.clone() {
        let mut others = waived.clone();
        others.retain(|&other| other != rule);
        if has_a_force(collection, limit, &others) {
            waived = others;
        }
    }
    let rules = series(waived.iter().map(|rule| format!("`{rule}`")), "and");
    let scope = if kept > 0 {
        " that has every `keep` entry"
    } else {
        ""
    };
    // A share of other points might be met.
    let points = match limit.filter(|_| waived.contains(&RuleId::Share)) {
        Some(limit) => format!("in a game of {}", counted(limit, "point")),
        None => "at any points".to_owned(),
    };
    let hint = Hint::ExplainObstacle;
    refusal(
        format!("no force{scope} can satisfy {rules}, {points}"),
        format!("add what it asks for, keep less, or waive it{hint}"),
    )
}

fn has_a_force(collection: &Priced, limit: Option<Points>, waived: &[RuleId]) -> bool {
    let mut lenient = collection.clone();
    let waivers = waived.iter().map(|&rule| Waiver { rule, reason: None });
    lenient.roster.header.waivers.extend(waivers);
    let model = model::of_collection(&lenient, limit, Arms::Any);
    search::lowest(&model, 0, collection.total).pick.is_some()
}
