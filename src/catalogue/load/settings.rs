//! Rulings, ratios, guidelines and assumptions.

use super::cells::sizes;
use super::{Layer, small};
use crate::base::diagnostic::{Code, Problem};
use crate::base::english::suggest;
use crate::base::keyword::Keyword;
use crate::base::tree::{Fields, Key, Node};
use crate::catalogue::{
    Bound, Catalogue, CavalryType, Graded, Guidelines, Portion, Rows, RuleId, Scenario, Severity,
    Shares,
};

pub fn rulings(catalogue: &mut Catalogue, table: &mut Fields) {
    let rulings = &mut catalogue.rulings;
    table.set("odd_sizes", &mut rulings.odd_sizes, Node::keyword);
    table.set("arms_needed", &mut rulings.arms_needed, |node| {
        node.whole(2..=3)
    });
    table.set("teams_per_gun", &mut rulings.teams_per_gun, |node| {
        node.whole(0..=100)
    });
    table.set("tolerance", &mut rulings.tolerance, |node| {
        node.whole(0..=100)
    });
}

pub fn scenarios(catalogue: &mut Catalogue, table: &mut Fields) {
    for &scenario in Scenario::ALL {
        let ratio = table.get(scenario.id(), |node| match node.list()? {
            [attacker, defender] => Ok([small(attacker)?, small(defender)?]),
            _ => Err(Code::Syntax
                .at(node.span, "a ratio is two numbers")
                .help("write the attacker first, as `[3, 2]`")),
        });
        catalogue
            .scenarios
            .extend(ratio.map(|ratio| (scenario, ratio)));
    }
}

pub fn guidelines(catalogue: &mut Catalogue, table: &mut Fields) {
    for &rule in RuleId::ALL {
        table.table(rule.id(), |row| {
            guideline(&mut catalogue.guidelines, rule, row)
        });
    }
}

fn guideline(guidelines: &mut Guidelines, rule: RuleId, row: &mut Fields) {
    match row.get("severity", |node| node.one_of(severity)) {
        Some(Some(severity)) => guidelines.severities.insert(rule, severity),
        Some(None) => guidelines.severities.remove(&rule),
        None => None,
    };
    for &(key, threshold) in rule.thresholds() {
        // "1 for every 0 battalions" would mean nothing.
        let least = i64::from(key.starts_with("per_"));
        if let Some(number) = row.get(key, |node| node.whole(least..=10_000)) {
            guidelines.numbers.insert(threshold, number);
        }
    }
}

/// `None` turns the rule off. The error is help.
fn severity(text: &str) -> Result<Option<Severity>, String> {
    match text {
        "error" => Ok(Some(Severity::Error)),
        "warning" => Ok(Some(Severity::Warning)),
        "off" => Ok(None),
        _ => Err(suggest(text, ["error", "warning", "off"])),
    }
}

pub fn shares(catalogue: &mut Catalogue, file: &mut Fields) {
    let problems = file.problems;
    for (key, node) in file.pairs("share") {
        if let Some(portion) = problems.keep(portion(key, catalogue)) {
            node.fields(problems, |row| share(&mut catalogue.shares, portion, row));
        }
    }
}

fn portion(key: &Key, catalogue: &Catalogue) -> Result<Portion, Problem> {
    let portions = Portion::all(catalogue);
    let keys = portions.iter().map(|portion| portion.key(catalogue));
    let found = keys.clone().position(|own| own == key.text);
    let found = found.ok_or_else(|| key.unknown(suggest(&key.text, keys)))?;
    Ok(portions[found])
}

fn share(shares: &mut Shares, portion: Portion, row: &mut Fields) {
    let mut lowest = 0;
    for &bound in Bound::ALL {
        if let Some(percent) = row.get(bound.id(), |node| node.whole(lowest..=100)) {
            shares.insert((portion, bound), percent);
            lowest = percent;
        }
    }
}

pub fn assume(catalogue: &mut Catalogue, table: &mut Fields) {
    let Catalogue {
        assume,
        infantry,
        cavalry,
        artillery,
        vocabulary,
        ..
    } = catalogue;
    let class = |node: &Node| node.one_of(|key| infantry.classes.find(key));
    table.set("class", &mut assume.class, class);
    for (key, node) in table.pairs("national_class") {
        let known = vocabulary
            .meaning(&key.text)
            .and_then(|meaning| meaning.nation);
        let nation = known.unwrap_or_else(|| vocabulary.add_nation(&key.text));
        if known.is_none() {
            vocabulary.teach(&key.text, Layer::BuiltIn, |meaning| {
                meaning.nation = Some(nation)
            });
        }
        if let Some(class) = table.problems.keep(class(node)) {
            assume.national_class.insert(nation, class);
        }
    }
    let types = &cavalry.types;
    graded(table, "light_cavalry", &mut assume.light_cavalry, types);
    graded(table, "heavy_cavalry", &mut assume.heavy_cavalry, types);
    graded(table, "other_cavalry", &mut assume.other_cavalry, types);
    table.set("howitzer", &mut assume.howitzer, |node| {
        node.one_of(|key| artillery.guns.find(key))
    });
    table.set("howitzer_inches", &mut assume.howitzer_inches, sizes);
}

pub fn graded(
    table: &mut Fields,
    key: &'static str,
    graded: &mut Graded,
    types: &Rows<CavalryType>,
) {
    let problems = table.problems;
    for (grade, node) in table.pairs(key) {
        let grade = problems.keep(grade.keyword());
        let kind = problems.keep(node.one_of(|key| types.find(key)));
        graded.extend(grade.zip(kind));
    }
}
