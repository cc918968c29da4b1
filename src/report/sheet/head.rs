//! The head of a sheet: the army, its points, and its verdict.

use maud::{Markup, html};

use super::{Page, SheetOptions};
use crate::base::keyword::Keyword;
use crate::catalogue::{RuleId, Severity};
use crate::price::Priced;
use crate::report::breakdown::{arms_shown, share};
use crate::report::{guesses, verdict};
use crate::verdict::{Finding, Force};

pub fn title(force: &Force, options: SheetOptions) -> String {
    let roster = force.roster();
    // Files are often named for their points.
    if options.hide_points && roster.goes_by_file() {
        return "Order of battle".to_owned();
    }
    options.text(roster.short_title()).into_owned()
}

/// A finding's words, or `None` if it is about nothing but points that are to be hidden.
fn breach(finding: &Finding, options: SheetOptions) -> Option<String> {
    let breach = &finding.breach;
    match breach.rule {
        RuleId::PointsLimit if options.hide_points => Some("over the agreed limit".to_owned()),
        RuleId::Share if options.hide_points => Some("outside an agreed share".to_owned()),
        RuleId::StatedPoints if options.hide_points => {
            let is_error = breach.severity == Severity::Error;
            is_error.then(|| "the list's own sums are wrong".to_owned())
        }
        _ => Some(options.text(&breach.message).into_owned()),
    }
}

/// The findings, and then the waivers of rules that are not broken.
fn findings(force: &Force, options: SheetOptions) -> Vec<(Severity, String)> {
    let mut items = Vec::new();
    for finding in &force.findings {
        if let Some(text) = breach(finding, options) {
            items.push((finding.breach.severity, text));
        }
    }
    for waiver in &force.roster().header.waivers {
        let rule = waiver.rule;
        let is_broken = force.findings.iter().any(|own| own.breach.rule == rule);
        let is_about_points = matches!(rule, RuleId::PointsLimit | RuleId::StatedPoints);
        if is_broken || (is_about_points && options.hide_points) {
            continue;
        }
        let mut text = format!("{rule}, though it is not broken");
        if let Some(reason) = &waiver.reason {
            text += &format!(": {}", options.text(reason));
        }
        items.push((Severity::Waived, text));
    }
    items
}

/// "379 points. Legal.", where the verdict is the side's if the list is part of one.
fn points_and_verdict(page: Page, options: SheetOptions) -> String {
    let judged = page.side.unwrap_or(page.force);
    if options.hide_points {
        let part = page.side.map_or("", |_| "Part of a side. ");
        return format!("{part}{}.", verdict::legality(judged));
    }
    let mut points = verdict::points(&page.force.priced);
    if let Some(side) = page.side {
        points += &format!(", in a side of {}", verdict::points(&side.priced));
    }
    let summary = format!("{points}. {}.", verdict::verdict(judged));
    guesses::with_count(summary, page.force.roster())
}

pub fn head(page: Page, options: SheetOptions) -> Markup {
    let force = page.force;
    let roster = force.roster();
    let priced = &force.priced;
    let findings = findings(page.side.unwrap_or(force), options);
    // A player's own line may have his points in it, in any form.
    let guessed = if options.hide_points {
        &[]
    } else {
        &roster.guesses[..]
    };
    html! {
        header {
            div {
                h1 { (title(force, options)) }
                p.verdict { (points_and_verdict(page, options)) }
                p.aside {
                    @if let Some(nation) = &roster.header.nation { (options.text(nation)) ". " }
                    "Rules: " (options.text(&roster.catalogue.name))
                }
            }
            @if !options.hide_points { (chart(priced)) }
            @if !findings.is_empty() || !guessed.is_empty() {
                ul {
                    @for (severity, text) in findings {
                        li { strong { (severity.id()) ": " } (text) }
                    }
                    @for guess in guessed {
                        li { strong { "guess: " } (options.text(&guesses::quotation(guess))) }
                    }
                }
            }
        }
    }
}

/// A bar for each arm. The dearest arm's fills the width.
fn chart(priced: &Priced) -> Markup {
    let arms = arms_shown(&[priced]);
    let dearest = arms.iter().map(|&arm| priced.arm(arm)).max().unwrap_or(0);
    html! {
        div.chart {
            @for arm in arms {
                @let points = priced.arm(arm);
                span { (arm.name()) }
                span.figure { (points) }
                span.figure { (share(points, priced.total)) "%" }
                b style={ "width:" (share(points, dearest)) "%" } {}
            }
        }
    }
}
