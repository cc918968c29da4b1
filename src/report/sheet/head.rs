//! The head of a sheet: the army, its points, and its verdict.

use maud::{Markup, html};

use super::seen::without_grades;
use super::{Page, SheetOptions, Shown};
use crate::base::keyword::Keyword;
use crate::catalogue::{RuleId, Severity};
use crate::price::Priced;
use crate::report::breakdown::{arms_shown, share};
use crate::report::{game, guesses, verdict};
use crate::verdict::{Finding, Force};

pub fn title(force: &Force, options: SheetOptions) -> String {
    let roster = force.roster();
    // Files are often named for their points.
    if options.hides_points() && roster.goes_by_file() {
        return "Order of battle".to_owned();
    }
    let title = options.text(roster.short_title());
    match options.shown {
        Shown::AsSeen => without_grades(&title, &roster.catalogue),
        Shown::Everything | Shown::NoPoints => title.into_owned(),
    }
}

/// A finding's words, or `None` if it is about nothing but points that are to be hidden.
fn breach(finding: &Finding, options: SheetOptions) -> Option<String> {
    let breach = &finding.breach;
    match breach.rule {
        RuleId::PointsLimit if options.hides_points() => Some("over the agreed limit".to_owned()),
        RuleId::Share if options.hides_points() => Some("outside an agreed share".to_owned()),
        RuleId::StatedPoints if options.hides_points() => {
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
    for waiver in &force.judged().roster().header.waivers {
        let rule = waiver.rule;
        let is_broken = force.findings.iter().any(|own| own.breach.rule == rule);
        let is_about_points = matches!(rule, RuleId::PointsLimit | RuleId::StatedPoints);
        if is_broken || (is_about_points && options.hides_points()) {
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
fn points_and_verdict(force: &Force, options: SheetOptions) -> String {
    if !options.hides_points() {
        return verdict::Verdict::of(force).words;
    }
    let part = force.side.as_ref().map_or("", |_| "Part of a side. ");
    format!("{part}{}.", verdict::legality(force))
}

pub fn head(page: &Page, options: SheetOptions) -> Markup {
    let force = &page.force;
    let roster = force.roster();
    let priced = &force.priced;
    let findings = findings(force, options);
    let waves = game::waves(priced).filter(|_| !options.hides_points());
    // A player's own line may have his points in it, in any form.
    let guessed = if options.hides_points() {
        &[]
    } else {
        &roster.guesses[..]
    };
    html! {
        header {
            div {
                h1 { (title(force, options)) }
                p.verdict { (points_and_verdict(force, options)) }
                @if let Some(waves) = waves { p { (options.text(&waves)) } }
                p.aside {
                    @if let Some(side) = page.side { strong { (side.title()) ". " } }
                    @if let Some(nation) = &roster.header.nation { (options.text(nation)) ". " }
                    "Rules: " (options.text(&roster.catalogue.name))
                }
            }
            @if !options.hides_points() && !page.is_in_a_game() { (chart(priced)) }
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
