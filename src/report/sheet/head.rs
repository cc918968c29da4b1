//! The head of a sheet: the army, its points, and its verdict.

use maud::{Markup, html};

use super::SheetOptions;
use crate::base::keyword::Keyword;
use crate::catalogue::{RuleId, Severity};
use crate::report::breakdown::{arms_shown, share};
use crate::report::verdict;
use crate::verdict::{Finding, Force};

pub fn title(force: &Force, options: SheetOptions) -> String {
    let (title, file) = (force.roster().title(), force.roster().file.as_deref());
    match Some(title) == file {
        // Files are often named for their points.
        true if options.hide_points => "Order of battle".to_owned(),
        true => options
            .text(title.rsplit(['/', '\\']).next().unwrap_or_default())
            .into_owned(),
        false => options.text(title).into_owned(),
    }
}

/// A finding's words, or `None` if it is about nothing but points that are to be hidden.
fn breach(finding: &Finding, options: SheetOptions) -> Option<String> {
    match finding.breach.rule {
        RuleId::PointsLimit if options.hide_points => Some("over the agreed limit".to_owned()),
        RuleId::StatedPoints if options.hide_points => (finding.breach.severity == Severity::Error)
            .then(|| "the list's own sums are wrong".to_owned()),
        _ => Some(options.text(&finding.breach.message).into_owned()),
    }
}

pub fn head(force: &Force, options: SheetOptions) -> Markup {
    let (roster, priced) = (force.roster(), &force.priced);
    let mut items: Vec<(Severity, String)> = force
        .findings
        .iter()
        .filter_map(|finding| Some((finding.breach.severity, breach(finding, options)?)))
        .collect();
    let is_unused = |rule: RuleId| {
        force
            .findings
            .iter()
            .all(|finding| finding.breach.rule != rule)
    };
    let is_shown = |rule: RuleId| {
        !options.hide_points || !matches!(rule, RuleId::PointsLimit | RuleId::StatedPoints)
    };
    for waiver in roster
        .header
        .waivers
        .iter()
        .filter(|waiver| is_unused(waiver.rule) && is_shown(waiver.rule))
    {
        let reason = waiver
            .reason
            .as_deref()
            .map(|reason| format!(": {}", options.text(reason)))
            .unwrap_or_default();
        items.push((
            Severity::Waived,
            format!("{}, though it is not broken{reason}", waiver.rule.id()),
        ));
    }
    let widest = arms_shown(&[priced])
        .into_iter()
        .map(|arm| priced.arm(arm))
        .max()
        .unwrap_or(0);
    html! {
        header {
            div {
                h1 { (title(force, options)) }
                p.verdict {
                    @if options.hide_points {
                        (if force.is_legal() { "Legal." } else { "Not legal." })
                    } @else {
                        (verdict::points(priced)) ". " (verdict::verdict(force)) "."
                    }
                }
                p.aside {
                    @if let Some(nation) = &roster.header.nation { (options.text(nation)) ". " }
                    "Rules: " (options.text(&roster.catalogue.name))
                }
            }
            @if !options.hide_points {
                div.chart {
                    @for arm in arms_shown(&[priced]) {
                        span { (arm.name()) }
                        span.figure { (priced.arm(arm)) }
                        span.figure { (share(priced.arm(arm), priced.total)) "%" }
                        b style={ "width:" (share(priced.arm(arm), widest)) "%" } {}
                    }
                }
            }
            @if !items.is_empty() {
                ul { @for (severity, text) in items { li { strong { (severity.id()) ": " } (text) } } }
            }
        }
    }
}
