//! Two forces side by side, against their ratio.

use super::breakdown::{arms_shown, share};
use super::verdict::{Verdict, findings, tone, verdict};
use super::{Document, Table, Tone, guesses};
use crate::base::english::counted;
use crate::base::keyword::Keyword;
use crate::catalogue::Points;
use crate::game::{Game, Side};
use crate::verdict::Force;

pub fn comparison(document: &mut Document, game: &Game) {
    let [attacker, defender] = game.forces.map(Force::roster);
    let title = format!("{} against {}", attacker.title(), defender.title());
    document.line(Tone::Strong, title);
    document.rules_used(&attacker.catalogue.name);
    document.table(side_by_side(game.forces));
    fairness(document, game);
    for (side, force) in Side::BOTH.map(Side::title).into_iter().zip(game.forces) {
        let summary = format!("{side}, {}: {}.", force.roster().title(), verdict(force));
        guesses::guesses(document, &force.roster().guesses);
        let summary = guesses::with_count(summary, force.roster());
        document.line(tone(force.is_legal()), summary);
        findings(document, force);
    }
}

pub fn verdict_on(game: &Game) -> Verdict {
    let fair = if game.is_fair() { "Fair" } else { "Not fair" };
    let ratio = &game.ratio;
    Verdict {
        is_good: game.is_fair(),
        words: format!("{fair}: {} against the agreed {ratio}.", game.actual()),
    }
}

/// Whether the game is fair, by how much it misses the ratio, and what would mend it.
pub fn fairness(document: &mut Document, game: &Game) {
    document.line(tone(game.is_fair()), verdict_on(game).words);
    margin(document, game);
}

pub fn margin(document: &mut Document, game: &Game) {
    let ratio = &game.ratio;
    let stronger = ratio.stronger(game.totals());
    let tenths = game.miss();
    if tenths == 0 {
        document.text("The ratio is exact.");
    } else if ratio.or_more && stronger == Side::Attacker {
        document.text("Against a fortified position, any stronger attack is fair.");
    } else {
        let miss = format!("{}.{}%", tenths / 10, tenths % 10);
        let allowed = ratio.tolerance;
        document.text(format!("That is {miss} out, and {allowed}% is allowed."));
    }

    let changes = Side::BOTH.map(|side| change_to_be_exact(game, side));
    let changes: Vec<String> = changes.into_iter().flatten().collect();
    if !changes.is_empty() {
        document.text(format!("To be exact, {}.", changes.join(", or ")));
    }
    for fix in &game.fixes {
        let side = stronger.name();
        document.text(format!("To be fair, the {side} can {}.", fix.action));
    }
}

/// "the attacker adds 12 points".
fn change_to_be_exact(game: &Game, side: Side) -> Option<String> {
    let change = game.to_exact(side);
    let verb = if change > 0 { "adds" } else { "drops" };
    let points = counted(change.abs(), "point");
    (change != 0).then(|| format!("the {} {verb} {points}", side.name()))
}

/// Each side has two columns: a number, and its share of that side's total.
pub fn side_by_side(forces: [&Force; 2]) -> Table {
    let mut table = Table::new(&["Points"], &["Attacker", "Share", "Defender", "Share"]);
    let mut is_joint = false;
    for (side, force) in forces.into_iter().enumerate() {
        for (name, points) in &force.lists {
            let mut cells: [[String; 2]; 2] = Default::default();
            cells[side] = with_share(*points, force);
            table.named_row(name, cells.concat()).tone = Tone::Faint;
            is_joint = true;
        }
    }
    let arms = arms_shown(&forces.map(|force| &force.priced));
    for (index, arm) in arms.into_iter().enumerate() {
        let cells = forces.map(|force| with_share(force.priced.arm(arm), force));
        let row = table.named_row(arm.name(), cells.concat());
        row.is_ruled_off = is_joint && index == 0;
    }
    let totals = forces.map(|force| without_share(force.priced.total));
    table.named_row("Total", totals.concat()).total();
    let strengths = forces.map(|force| force.tally.strengths());
    let names = ["Battalions", "Squads", "Squadrons", "Guns"];
    for (index, name) in names.into_iter().enumerate() {
        let cells = strengths.map(|own| without_share(own[index]));
        let row = table.named_row(name, cells.concat());
        row.tone = Tone::Faint;
        row.is_ruled_off = index == 0;
    }
    table
}

fn with_share(points: Points, force: &Force) -> [String; 2] {
    let share = share(points, force.priced.total);
    [points.to_string(), format!("{share}%")]
}

fn without_share(number: i64) -> [String; 2] {
    [number.to_string(), String::new()]
}
