//! What a rule asks, how it is counted, and how to change it.

use serde::Serialize;

use super::{Document, Hint, Look, Report};
use crate::base::diagnostic::Code;
use crate::base::english::cite;
use crate::base::tree::FORMAT;
use crate::catalogue::{Catalogue, RuleId, Section};
use crate::error::Error;
use crate::report::catalogue::write;
use crate::report::explain::Explanation;

#[derive(Serialize)]
struct Json<'a> {
    format: u32,
    rules: &'a str,
    explanations: Vec<Explanation>,
}

/// Explains one rule, by its id or its guideline's number, or else lists them all.
pub fn run(catalogue: &Catalogue, rule: Option<&str>, look: Look) -> Result<Report, Error> {
    let as_json = |explanations| Json {
        format: FORMAT,
        rules: &catalogue.name,
        explanations,
    };
    let Some(rule) = rule else {
        let explain = |rule| Explanation::of(Some(rule), catalogue);
        let all = || as_json(catalogue.rules().map(explain).collect());
        return Ok(look
            .render(all, |document| all_rules(document, catalogue, look))
            .into());
    };
    let rule = RuleId::parse(rule).map_err(|help| {
        let problem = Code::Usage.nowhere(format!("there is no rule {}", cite(rule)));
        problem.help(help)
    })?;
    let explanation = || Explanation::of(rule, catalogue);
    let as_document = |document: &mut Document| explanation().write(document, catalogue);
    Ok(look
        .render(|| as_json(vec![explanation()]), as_document)
        .into())
}

fn all_rules(document: &mut Document, catalogue: &Catalogue, look: Look) {
    write(document, catalogue, &[Section::Guidelines], look.style);
    document.text(Hint::ExplainOneRule.to_string());
}
