//! The guidelines in force, each with the cells that house rules can change.

use serde::Serialize;

use super::grid::Cell;
use super::prices::plain;
use crate::base::keyword::Keyword;
use crate::catalogue::{Catalogue, RuleId, RuleValue};
use crate::report::explain;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GuidelineRow {
    /// Among the twelve.
    pub number: Option<u32>,
    /// Guideline 10 has no id and no severity, since no list can break it.
    pub id: Option<&'static str>,
    pub severity: Option<Cell>,
    pub asks: String,
    /// Each with its name.
    pub numbers: Vec<(String, Cell)>,
    /// Whether what it asks differs from the Manx rules.
    pub is_changed: bool,
}

pub fn rows(catalogue: &Catalogue) -> Vec<GuidelineRow> {
    let mut rows = Vec::new();
    for rule in catalogue.rules() {
        if rule.number() == Some(RuleId::OPTIONAL_STAFF + 1) {
            rows.push(GuidelineRow {
                number: Some(RuleId::OPTIONAL_STAFF),
                id: None,
                severity: None,
                asks: explain::OPTIONAL_STAFF.to_owned(),
                numbers: Vec::new(),
                is_changed: false,
            });
        }
        rows.push(row(rule, catalogue));
    }
    rows
}

fn row(rule: RuleId, catalogue: &Catalogue) -> GuidelineRow {
    let manx = Catalogue::manx();
    let compared = |cell_of: &dyn Fn(&Catalogue) -> Cell| {
        let mut cell = cell_of(catalogue);
        cell.compare_with([cell_of(&manx)].iter());
        cell
    };
    let mut numbers = Vec::new();
    for &(key, threshold) in rule.thresholds() {
        let path = ["guideline", rule.id(), key];
        let cell = compared(&|own| Cell::number(&path, own.guidelines[threshold], plain));
        numbers.push((key.replace('_', " "), cell));
    }
    let asks = explain::asks(rule, catalogue);
    GuidelineRow {
        number: rule.number(),
        id: Some(rule.id()),
        severity: Some(compared(&|own| severity(rule, own))),
        is_changed: asks != explain::asks(rule, &manx),
        asks,
        numbers,
    }
}

fn severity(rule: RuleId, catalogue: &Catalogue) -> Cell {
    let word = |word: &str| RuleValue::Word(word.to_owned());
    let options = ["error", "warning", "off"].map(|own| (word(own), own.to_owned()));
    let path = ["guideline", rule.id(), "severity"];
    Cell::choice(
        &path,
        word(catalogue.guidelines.setting(rule)),
        options.into(),
    )
}
