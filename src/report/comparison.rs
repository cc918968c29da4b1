//! Two forces side by side, against their ratio.

use super::breakdown::{arms_shown, rules_used, share};
use super::verdict::{findings, tone, verdict};
use super::{Document, Table, Tone};
use crate::catalogue::Points;
use crate::compare::{Ratio, Side};
use crate::force::Force;
use crate::guidelines::Count;
use crate::keyword::Keyword;
use crate::repair::{Fix, to_be_fair};
use crate::words::counted;

pub struct Game<'a> {
    pub forces: [&'a Force; 2],
    pub ratio: Ratio,
    /// What the stronger side could drop, if the game is unfair.
    pub fixes: Vec<Fix>,
}

impl<'a> Game<'a> {
    pub fn new(forces: [&'a Force; 2], ratio: Ratio) -> Game<'a> {
        Game {
            forces,
            ratio,
            fixes: to_be_fair(forces.map(|force| (&force.priced, &force.tally)), ratio).into_iter().collect(),
        }
    }

    pub fn totals(&self) -> [Points; 2] {
        self.forces.map(|force| force.priced.total)
    }

    pub fn is_fair(&self) -> bool {
        let [attacker, defender] = self.totals();
        self.ratio.is_fair(attacker, defender)
    }

    /// What this side must add, or drop if it is negative, for the ratio to be exact.
    pub fn to_exact(&self, side: Side) -> Points {
        let totals = self.totals();
        self.ratio.exact(side, totals[side.other() as usize]) - totals[side as usize]
    }

    /// "2.94:2", with the defender's part as it was agreed.
    pub fn actual(&self) -> String {
        let ([attacker, defender], part) = (self.totals().map(i128::from), self.ratio.parts[1]);
        match (attacker * i128::from(part) * 200 + defender).checked_div(2 * defender) {
            Some(hundredths) => format!("{}.{:02}:{part}", hundredths / 100, hundredths % 100),
            None => format!("{attacker}:0"),
        }
    }

    /// How far from exact, in tenths of a per cent. Rounded up, so that it never hides a miss.
    fn miss(&self) -> i128 {
        let [x, y] = self.ratio.weights(self.totals());
        ((x - y).abs() * 1000 + x.max(y) - 1).checked_div(x.max(y)).unwrap_or(0)
    }
}

/// The lists that make up a side, with their points, if there are several.
pub fn lists(force: &Force) -> Vec<(&str, Points)> {
    let formations = force.roster().formations.iter().zip(force.priced.subtotals());
    formations
        .filter(|(formation, _)| formation.line.is_none())
        .map(|(formation, points)| (formation.name.as_str(), points))
        .collect()
}

pub fn comparison(document: &mut Document, game: &Game) {
    let [attacker, defender] = game.forces;
    document.line(Tone::Strong, format!("{} against {}", attacker.roster().title(), defender.roster().title()));
    rules_used(document, attacker.roster());
    document.table(side_by_side(game));

    let (fair, miss) = (if game.is_fair() { "Fair" } else { "Not fair" }, game.miss());
    document.line(tone(game.is_fair()), format!("{fair}: {} against the agreed {}.", game.actual(), game.ratio));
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
        document.text(format!("That is {}.{}% out, and {}% is allowed.", miss / 10, miss % 10, game.ratio.tolerance));
    }
    if !changes.is_empty() {
        document.text(format!("To be exact, {}.", changes.join(", or ")));
    }
    for fix in &game.fixes {
        document.text(format!("To be fair, the {} can {}.", game.ratio.stronger(game.totals()).name(), fix.action));
    }
    for (name, force) in ["Attacker", "Defender"].into_iter().zip(game.forces) {
        document.gap().line(tone(force.is_legal()), format!("{name}, {}: {}.", force.roster().title(), verdict(force)));
        findings(document, force);
    }
}

fn side_by_side(game: &Game) -> Table {
    let mut table = Table::new(&["Points"], &["Attacker", "Share", "Defender", "Share"]);
    let pair = |cells: &dyn Fn(&Force) -> [String; 2]| game.forces.into_iter().flat_map(cells).collect::<Vec<_>>();
    let with_share =
        |points: Points, force: &Force| [points.to_string(), format!("{}%", share(points, force.priced.total))];
    for (side, force) in game.forces.into_iter().enumerate() {
        for (name, points) in lists(force) {
            table
                .row(
                    [name.to_owned()].into_iter().chain(vec![String::new(); 2 * side]).chain(with_share(points, force)),
                )
                .tone = Tone::Faint;
        }
    }
    let is_joint = game.forces.iter().any(|force| !lists(force).is_empty());
    for (index, arm) in arms_shown(&game.forces.map(|force| &force.priced)).into_iter().enumerate() {
        table
            .row([arm.name().to_owned()].into_iter().chain(pair(&|force| with_share(force.priced.arm(arm), force))))
            .is_total = is_joint && index == 0;
    }
    table
        .row(["Total".to_owned()].into_iter().chain(pair(&|force| [force.priced.total.to_string(), String::new()])))
        .total();
    let strengths = [
        ("Battalions", &[Count::Battalions][..]),
        ("Squads", &[Count::Squads]),
        ("Squadrons", &[Count::Squadrons]),
        ("Guns", &[Count::FootGuns, Count::HorseGuns]),
    ];
    for (index, (name, counts)) in strengths.into_iter().enumerate() {
        let row = table.row([name.to_owned()].into_iter().chain(pair(&|force| {
            [counts.iter().map(|&count| force.tally.get(count)).sum::<i64>().to_string(), String::new()]
        })));
        (row.tone, row.is_total) = (Tone::Faint, index == 0);
    }
    table
}
