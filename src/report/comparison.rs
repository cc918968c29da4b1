//! Two forces side by side, against their ratio.

use super::breakdown::{arms_shown, rules_used, share};
use super::verdict::{findings, tone, verdict};
use super::{Document, Table, Tone};
use crate::catalogue::Points;
use crate::game::{Game, Side};
use crate::verdict::Force;

use crate::base::keyword::Keyword;

use crate::base::english::counted;

pub fn comparison(document: &mut Document, game: &Game) {
    let [attacker, defender] = game.forces;
    document.line(
        Tone::Strong,
        format!(
            "{} against {}",
            attacker.roster().title(),
            defender.roster().title()
        ),
    );
    rules_used(document, attacker.roster());
    document.table(side_by_side(game));

    let (fair, miss) = (
        if game.is_fair() { "Fair" } else { "Not fair" },
        game.miss(),
    );
    document.line(
        tone(game.is_fair()),
        format!(
            "{fair}: {} against the agreed {}.",
            game.actual(),
            game.ratio
        ),
    );
    let change = |side: Side| match game.to_exact(side) {
        0 => None,
        points => Some(format!(
            "the {} {} {}",
            side.name(),
            if points > 0 { "adds" } else { "drops" },
            counted(points.abs(), "point")
        )),
    };
    let changes: Vec<String> = Side::BOTH.into_iter().filter_map(change).collect();
    if miss == 0 {
        document.text("The ratio is exact.");
    } else if game.ratio.or_more && game.ratio.stronger(game.totals()) == Side::Attacker {
        document.text("Against a fortified position, any stronger attack is fair.");
    } else {
        document.text(format!(
            "That is {}.{}% out, and {}% is allowed.",
            miss / 10,
            miss % 10,
            game.ratio.tolerance
        ));
    }
    if !changes.is_empty() {
        document.text(format!("To be exact, {}.", changes.join(", or ")));
    }
    for fix in &game.fixes {
        document.text(format!(
            "To be fair, the {} can {}.",
            game.ratio.stronger(game.totals()).name(),
            fix.action
        ));
    }
    for (name, force) in ["Attacker", "Defender"].into_iter().zip(game.forces) {
        document.gap().line(
            tone(force.is_legal()),
            format!("{name}, {}: {}.", force.roster().title(), verdict(force)),
        );
        findings(document, force);
    }
}

fn side_by_side(game: &Game) -> Table {
    let mut table = Table::new(&["Points"], &["Attacker", "Share", "Defender", "Share"]);
    let pair = |cells: &dyn Fn(&Force) -> [String; 2]| {
        game.forces.into_iter().flat_map(cells).collect::<Vec<_>>()
    };
    let with_share = |points: Points, force: &Force| {
        [
            points.to_string(),
            format!("{}%", share(points, force.priced.total)),
        ]
    };
    for (side, force) in game.forces.into_iter().enumerate() {
        for (name, points) in force.lists() {
            table
                .row(
                    [name.to_owned()]
                        .into_iter()
                        .chain(vec![String::new(); 2 * side])
                        .chain(with_share(points, force)),
                )
                .tone = Tone::Faint;
        }
    }
    let is_joint = game.forces.iter().any(|force| !force.lists().is_empty());
    for (index, arm) in arms_shown(&game.forces.map(|force| &force.priced))
        .into_iter()
        .enumerate()
    {
        table
            .row(
                [arm.name().to_owned()]
                    .into_iter()
                    .chain(pair(&|force| with_share(force.priced.arm(arm), force))),
            )
            .is_total = is_joint && index == 0;
    }
    table
        .row(["Total".to_owned()].into_iter().chain(pair(&|force| {
            [force.priced.total.to_string(), String::new()]
        })))
        .total();
    for (index, name) in ["Battalions", "Squads", "Squadrons", "Guns"]
        .into_iter()
        .enumerate()
    {
        let cells = pair(&|force| [force.tally.strengths()[index].to_string(), String::new()]);
        let row = table.row([name.to_owned()].into_iter().chain(cells));
        (row.tone, row.is_total) = (Tone::Faint, index == 0);
    }
    table
}
