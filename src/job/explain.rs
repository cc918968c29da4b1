//! What a rule asks, how it is counted, and how to change it.

use serde::Serialize;

use super::{Hint, Look, Report};
use crate::base::diagnostic::Code;
use crate::base::english::cite;
use crate::base::tree::FORMAT;
use crate::catalogue::{Catalogue, RuleId, Section};
use crate::error::Error;
use crate::report::catalogue::section;
use crate::report::explain::Explanation;
use crate::report::{Document, Tone};

#[derive(Serialize)]
struct Json<'a> {
    format: u32,
    rules: &'a str,
    explanations: Vec<Explanation>,
}

/// Explains one rule, by its id or its guideline's number, or else lists them all.
pub fn run(catalogue: &Catalogue, rule: Option<&str>, look: Look) -> Result<Report, Error> {
    let Some(rule) = rule else {
        return Ok(all_rules(catalogue, look).into());
    };
    let rule = RuleId::parse(rule).map_err(|help| {
        let problem = Code::Usage.nowhere(format!("there is no rule {}", cite(rule)));
        problem.help(help)
    })?;
    let explanation = || Explanation::of(rule, catalogue);
    let as_json = || json(catalogue, vec![explanation()]);
    let as_document = |document: &mut Document| explanation().write(document, catalogue);
    Ok(look.render(as_json, as_document).into())
}

fn all_rules(catalogue: &Catalogue, look: Look) -> String {
    let explain = |rule: RuleId| Explanation::of(Some(rule), catalogue);
    let as_json = || json(catalogue, catalogue.rules().map(explain).collect());
    look.render(as_json, |document: &mut Document| {
        document.line(Tone::Faint, format!("Rules: {}", catalogue.name));
        section(document, catalogue, Section::Guidelines);
        document.text(Hint::ExplainOneRule.to_string());
    })
}

fn json(catalogue: &Catalogue, explanations: Vec<Explanation>) -> Json<'_> {
    Json {
        format: FORMAT,
        rules: &catalogue.name,
        explanations,
    }
}
